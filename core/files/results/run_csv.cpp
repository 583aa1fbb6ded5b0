#include "core/files/results/run_csv.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "core/base/text.h"
#include "core/files/results/csv_writer.h"

namespace kinelab {
namespace {

/// Rows wait until the run is known to go on beyond them, as a run that diverges ends at its last sound scan point.
class CsvSink : public Sink {
public:
    CsvSink(const Scenario& scenario, std::vector<std::size_t> columns, bool decimalComma, double interval,
            const std::function<void(std::string_view)>& write, std::function<void(double)> reached)
        : columns_(std::move(columns)),
          row_(decimalComma),
          interval_(interval),
          write_(write),
          reached_(std::move(reached)) {
        row_.header("time", units::seconds);
        for (const std::size_t column : columns_) {
            row_.header(scenario.channels[column].name, scenario.channels[column].unit);
        }
        ready_ = row_.finish();
    }

    double nextSampleTime() const override { return nextTime_; }

    void sampled(const State& state, std::span<const double> channels) override {
        waiting_.emplace_back(state.time, rowAt(state.time, channels));
        nextTime_ = tidyTime(++samples_ * interval_);
    }

    void scanned(const State& state, std::span<const double> /*channels*/) override {
        releaseBefore(state.time);
        reached_(state.time);
    }

    void finish(const Summary& summary) {
        releaseBefore(summary.endTime);
        write_(ready_ + rowAt(summary.endTime, summary.final));
    }

private:
    std::string rowAt(double time, std::span<const double> channels) {
        row_.number(tidyTime(time));
        for (const std::size_t column : columns_) {
            row_.number(channelValue(channels, column));
        }
        return row_.finish();
    }

    void releaseBefore(double time) {
        constexpr std::size_t pieceSize = 1 << 16;
        for (; !waiting_.empty() && waiting_.front().first < time * (1 - 1e-12); waiting_.pop_front()) {
            ready_ += waiting_.front().second;
            if (ready_.size() >= pieceSize) {
                write_(ready_);
                ready_.clear();
            }
        }
    }

    std::vector<std::size_t> columns_;
    CsvRow row_;
    double interval_;
    const std::function<void(std::string_view)>& write_;
    std::function<void(double)> reached_;
    double samples_ = 0;
    double nextTime_ = 0;
    std::deque<std::pair<double, std::string>> waiting_;
    std::string ready_;
};

double defaultCsvInterval(double length, double quantum) {
    const double round = length > 0 ? roundNumberBelow(length / 1000) : 1;
    if (quantum == 0) {
        return round;
    }
    const auto isWholeSteps = [&](double interval) {
        return std::abs(std::remainder(interval, quantum)) < 1e-9 * interval;
    };
    if (const double finer = roundNumberBelow(0.9 * round);
        !isWholeSteps(round) && isWholeSteps(finer) && length / finer < 4999) {
        return finer;
    }
    return std::max(1.0, std::floor(round / quantum + 1e-6)) * quantum;  // down, to keep 1,000 rows
}

double csvInterval(std::optional<double> wanted, double length, double quantum) {
    if (!wanted) {
        return defaultCsvInterval(length, quantum);
    }
    const double steps = quantum > 0 ? std::round(std::min(*wanted, 2 * length) / quantum) : 0;
    const double interval = quantum > 0 ? std::max(1.0, steps) * quantum : *wanted;
    if (length / interval + 1 > maxCsvRows) {
        throw InputError({KL_TEXT("a sample interval{} of {} gives {} rows. Allowed: up to 10^8 rows, so above {}"),
                          PerFrontEnd{.commandLine = KL_TEXT(" (--sample-interval)")},
                          Quantity{*wanted, units::seconds}, shortNumber(length / interval),
                          Quantity{length / maxCsvRows, units::seconds}});
    }
    return interval;
}

Summary unlessStopped(Summary summary) {
    if (summary.stopped) {
        throw Interrupted();
    }
    return summary;
}

}  // namespace

Summary writeRunCsv(const Experiment& experiment, const CsvOptions& options,
                    const std::function<void(std::string_view)>& write, const std::stop_token& stop,
                    const std::function<void(double)>& progress) {
    const Scenario& scenario = *experiment.scenario;
    std::vector<std::size_t> columns =
        options.channels.empty() ? scenario.writtenChannels(experiment.partCount()) : std::vector<std::size_t>();
    for (const std::string& name : options.channels) {
        if (name != "time") {
            columns.push_back(scenario.channelIndex(name));
        }
    }
    if (options.interval) {
        Parameter{
            .name = "the sample interval", .label = KL_TEXT("Interval"), .unit = units::seconds, .allowed = positive}
            .check(*options.interval);
    }
    const Plan plan = experiment.build()->plan();
    double length = plan.duration;
    if (std::isinf(length)) {
        length = unlessStopped(simulate(experiment, stop)).endTime;
    }
    CsvSink sink(scenario, std::move(columns), options.decimalComma,
                 csvInterval(options.interval, length, plan.quantum), write, [&](double time) {
                     if (progress) {
                         progress(time < length ? time / length : 1);
                     }
                 });
    Summary summary = unlessStopped(simulate(experiment, sink, stop));
    sink.finish(summary);
    return summary;
}

}  // namespace kinelab
