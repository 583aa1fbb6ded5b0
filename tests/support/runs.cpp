#include "tests/support/runs.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kinelab::test {

FinishedRun::FinishedRun(Experiment toRun) : experiment(std::move(toRun)) {
    struct Keeper : Sink {
        explicit Keeper(FinishedRun& owner) : run(owner) {}
        void scanned(const State& state, std::span<const double> channels) override {
            run.times.push_back(state.time);
            run.rows.emplace_back(channels.begin(), channels.end());
        }
        FinishedRun& run;
    } keeper(*this);
    summary = simulate(experiment, keeper);
}

std::optional<double> FinishedRun::maybeResult(std::string_view name) const {
    return summary.results.at(experiment.scenario->resultIndex(name));
}

double FinishedRun::final(std::string_view channel) const {
    return channelValue(summary.final, experiment.scenario->channelIndex(channel));
}

std::vector<double> FinishedRun::history(std::string_view channel) const {
    const std::size_t index = experiment.scenario->channelIndex(channel);
    std::vector<double> values;
    values.reserve(rows.size());
    for (const auto& row : rows) {
        values.push_back(row[index]);
    }
    return values;
}

std::vector<std::string> FinishedRun::warningCodes() const {
    std::vector<std::string> codes;
    codes.reserve(summary.warnings.size());
    for (const Warning& warning : summary.warnings) {
        codes.push_back(warning.code);
    }
    std::ranges::sort(codes);
    return codes;
}

bool identical(const Summary& a, const Summary& b) {
    const auto same = [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); };
    return a.outcome == b.outcome && a.endTime == b.endTime && a.results == b.results && a.events == b.events &&
           a.warnings == b.warnings && std::ranges::equal(a.final, b.final, same);
}

}  // namespace kinelab::test
