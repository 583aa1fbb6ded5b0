#include "ui/studies/scatter/scatter_job.h"

#include "core/run/recorder.h"
#include "ui/charts/run_plots.h"

namespace kinelab::ui {
namespace {

/// The sequence's first runs are spread evenly by themselves, and so few make a band.
constexpr std::size_t bandRuns = 256;
constexpr int bandTimes = 300;

}  // namespace

ScatterJob::ScatterJob() {
    timer_.setInterval(250);
    connect(&timer_, &QTimer::timeout, this, &ScatterJob::changed);
}

void ScatterJob::start(Scatter scatter, const std::vector<std::size_t>& channels) {
    state_ = {.tally = Tally(scatter)};
    clock_.start();
    timer_.start();
    const auto work = [this, scatter = std::move(scatter), channels](const JobContext& job) {
        const RecordingPtr nominal = record(scatter.nominal(), job.stop(), pinBudget);
        ScatterOptions options{.sampledRuns = bandRuns, .channels = channels};
        std::vector<std::vector<double>> curves(channels.size());
        for (int i = 0; i <= bandTimes; ++i) {
            const double time = options.times.emplace_back(ChartSources{nominal}.openingSpan().high * i / bandTimes);
            for (std::size_t k = 0; k < channels.size(); ++k) {
                curves[k].push_back(nominal->valueAt(channels[k], time));
            }
        }
        job.deliver([this, summary = nominal->summary, options, curves] {
            state_->nominal = summary;
            state_->sampling = options;
            state_->nominalCurves = curves;
        });
        const auto take = [&](ScatterRun run) {
            job.deliver([this, run = std::move(run)] {
                state_->tally.add(run);
                if (!run.curves.empty()) {
                    state_->curves.push_back(run.curves);
                }
            });
        };
        runScatter(scatter, options, take, job.stop());
        return std::monostate();
    };
    job_.start({.work = work,
                .done = [this](std::monostate /*nothing*/) { finish(); },
                .failed =
                    [this](const std::exception& error) {
                        state_->failure = messageOf(error);
                        finish();
                    }});
    Q_EMIT changed();
}

void ScatterJob::cancel() {
    if (computing()) {
        job_.cancel();
        finish();
    }
}

void ScatterJob::clear() {
    job_.cancel();
    state_.reset();
    finish();
}

void ScatterJob::finish() {
    timer_.stop();
    Q_EMIT changed();
}

std::optional<double> ScatterJob::secondsLeft() const {
    if (!state_ || state_->tally.runs() == 0) {
        return std::nullopt;
    }
    const auto done = static_cast<double>(state_->tally.runs());
    return 1e-3 * static_cast<double>(clock_.elapsed()) * (static_cast<double>(state_->tally.scatter().size()) - done) /
           done;
}

}  // namespace kinelab::ui
