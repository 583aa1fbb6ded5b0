#include "core/run/user_results.h"

#include <cmath>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/run/channel_reader.h"
#include "core/run/watchers.h"

namespace kinelab {
namespace {

/// `missing` if the event never happened.
double timeOf(const RunMoment& moment, const Summary& summary, double quantum) {
    if (const auto* time = std::get_if<double>(&moment)) {
        const double snapped = quantum > 0 ? std::round(*time / quantum) * quantum : *time;
        return std::abs(snapped - summary.endTime) <= 1e-12 * snapped ? summary.endTime : snapped;
    }
    if (std::get<std::string>(moment) == "end") {
        return summary.endTime;
    }
    const auto event = findNamed(summary.events, std::get<std::string>(moment));
    return event ? summary.events[*event].time : missing;
}

/// One for each of the definition's results; `missing` for those that do not watch the run.
std::vector<double> watchedValues(const Summary& summary, const Experiment& experiment,
                                  const std::shared_ptr<const Model>& model, const State& start,
                                  const std::stop_token& stop) {
    const std::vector<UserResult>& results = definitionOf(*experiment.scenario).results;
    const double quantum = model->plan().quantum;
    std::vector<Watch> watches;
    std::vector<std::size_t> owners;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const UserResult& result = results[i];
        const double from = timeOf(result.at.value_or(result.from.value_or(0.0)), summary, quantum);
        const double to = timeOf(result.at.value_or(result.to.value_or("end")), summary, quantum);
        const double until = std::min(to, summary.endTime);
        if (result.watchesTheRun() && (result.at ? to <= summary.endTime : from < until)) {
            const bool atTheEnd = result.at == RunMoment("end");
            watches.push_back({result.kind, result.formula, from, until, atTheEnd});
            owners.push_back(i);
        }
    }
    std::vector<double> values(results.size(), missing);
    const std::vector<double> found = watchRun(watches, {experiment, model, start, summary.endTime, stop});
    for (std::size_t i = 0; i < owners.size(); ++i) {
        values[owners[i]] = found[i];
    }
    return values;
}

}  // namespace

void addUserResults(Summary& summary, const Experiment& experiment, const std::shared_ptr<const Model>& model,
                    const std::optional<State>& start, const std::stop_token& stop) {
    const Scenario& scenario = *experiment.scenario;
    const Extension& extension = *scenario.extension();
    std::vector<double> values;
    values.reserve(scenario.results.size());
    for (const std::size_t kept : extension.keptResults) {
        values.push_back(summary.results[kept].value_or(missing));
    }
    if (start && !summary.diverged()) {
        std::ranges::copy(watchedValues(summary, experiment, model, *start, stop), std::back_inserter(values));
        const std::vector<double> parameters = parameterNumbers(experiment, *model);
        for (const std::size_t index : extension.resultOrder) {
            const UserResult& result = extension.definition.results[index];
            bool allExist = true;
            const auto addressOf = [&](const std::string& name) {
                const auto other = findNamed(scenario.results, name);
                const double* address = other ? &values[*other] : &parameters[scenario.parameterIndex(name)];
                allExist = allExist && !std::isnan(*address);
                return address;
            };
            if (!result.watchesTheRun()) {
                const Evaluator formula(result.formula, addressOf);
                values[extension.keptResults.size() + index] = allExist ? formula() : missing;
            }
        }
    }
    summary.results.assign(scenario.results.size(), std::nullopt);
    for (std::size_t i = 0; i < values.size(); ++i) {
        summary.results[i] = std::isfinite(values[i]) ? std::optional(values[i]) : std::nullopt;
    }
}

}  // namespace kinelab
