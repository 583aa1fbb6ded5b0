#include "core/files/results/sweep_csv.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/files/results/csv_writer.h"

namespace kinelab {

SweepCsv::SweepCsv(const std::vector<Sweep>& sweeps, bool decimalComma)
    : sweeps_(sweeps), scenario_(*sweeps.front().base().scenario), decimalComma_(decimalComma) {
    const auto list = [&](std::size_t parameter) {
        if (std::ranges::count(parameters_, parameter) == 0) {
            parameters_.push_back(parameter);
        }
    };
    std::size_t parts = 0;
    for (const Sweep& sweep : sweeps) {
        repeated_ = repeated_ || sweep.repeats() > 1;
        parts = std::max({parts, sweep.experimentOf(0).partCount(), sweep.experimentOf(sweep.size() - 1).partCount()});
        for (const Axis& axis : sweep.axes()) {
            list(scenario_.parameterIndex(axis.name));
        }
        for (std::size_t i = 0; i < scenario_.parameters.size(); ++i) {
            if (sweep.base().values[i] != sweeps.front().base().values[i]) {
                list(i);
            }
        }
    }
    listChannels(parts);
}

SweepCsv::SweepCsv(const Scatter& scatter, bool decimalComma)
    : scenario_(*scatter.nominal().scenario), decimalComma_(decimalComma) {
    for (const Tolerance& tolerance : scatter.settings().tolerances) {
        parameters_.push_back(scenario_.parameterIndex(tolerance.name));
    }
    listChannels(scatter.nominal().partCount());
}

void SweepCsv::listChannels(std::size_t parts) {
    channels_ = scenario_.writtenChannels(parts);
    std::erase_if(channels_,
                  [&](std::size_t i) { return findNamed(scenario_.results, scenario_.channels[i].name).has_value(); });
}

std::size_t SweepCsv::runsBefore(std::size_t panel) const {
    std::size_t runs = 0;
    for (std::size_t i = 0; i < panel; ++i) {
        runs += sweeps_[i].size();
    }
    return runs;
}

std::string SweepCsv::header() const {
    CsvRow row(decimalComma_);
    row.text("run");
    if (sweeps_.size() > 1) {
        row.text("panel");
    }
    for (const std::size_t i : parameters_) {
        row.header(scenario_.parameters[i].name, scenario_.parameters[i].unit);
    }
    row.text("outcome");
    for (const Result& result : scenario_.results) {
        row.header(result.name, result.unit);
    }
    row.header("time", units::seconds);
    for (const std::size_t i : channels_) {
        const Channel& channel = scenario_.channels[i];
        const bool taken = std::ranges::any_of(
            parameters_, [&](std::size_t p) { return scenario_.parameters[p].name == channel.name; });
        row.header(taken ? "final_" + channel.name : channel.name, channel.unit);
    }
    row.text("warnings").text("message");
    for (std::size_t i = 0; repeated_ && i < scenario_.results.size(); ++i) {
        row.header(scenario_.results[i].name + ".mean", scenario_.results[i].unit);
        row.header(scenario_.results[i].name + ".std", scenario_.results[i].unit);
    }
    return row.finish();
}

std::string SweepCsv::row(std::size_t panel, const SweepRun& run) const {
    return row(sweeps_[panel].experimentOf(run.run), run, panel);
}

std::string SweepCsv::row(const Experiment& experiment, const SweepRun& run, std::size_t panel) const {
    CsvRow row(decimalComma_);
    row.text(std::to_string(runsBefore(panel) + run.run + 1));
    if (sweeps_.size() > 1) {
        row.text(std::to_string(panel + 1));
    }

    for (const std::size_t i : parameters_) {
        if (const auto number = experiment.number(scenario_.parameters[i].name)) {
            row.number(number);
        } else {
            row.text(spell(experiment.values[i]));
        }
    }
    const Summary& summary = run.summary;
    row.text(summary.outcome);
    for (std::size_t i = 0; i < scenario_.results.size(); ++i) {
        row.number(run.result(i));
    }
    row.number(run.refused() ? missing : summary.endTime);
    for (const std::size_t i : channels_) {
        row.number(channelValue(summary.final, i));
    }
    std::vector<std::string> codes;
    std::ranges::transform(summary.warnings, std::back_inserter(codes), &Warning::code);
    row.text(joined(codes, " ")).text(summary.message.english());
    for (std::size_t i = 0; repeated_ && i < scenario_.results.size(); ++i) {
        const Spread spread = i < run.spreads.size() ? run.spreads[i] : Spread();
        row.number(spread.mean).number(spread.deviation);
    }
    return row.finish();
}

}  // namespace kinelab
