#include "core/study/study.h"

#include <fmt/core.h>

#include "core/model/text.h"

namespace kinelab {

void StudyPanel::check(const Scenario& scenario) const {
    sweepOf(Experiment(scenario));
}

Sweep StudyPanel::sweepOf(const Experiment& base) const {
    const Scenario& scenario = *base.scenario;
    if (axes.empty() || axes.size() > 2) {
        throw InputError(fmt::format("a panel varies {} parameters. Allowed: 1 or 2", axes.size()));
    }
    if (result.empty() == channel.empty()) {
        throw InputError(fmt::format("a panel draws {}. Allowed: one result, or one channel",
                                     result.empty() ? "nothing" : "both a result and a channel"));
    }
    Experiment experiment = base;
    experiment.apply(settings);
    Sweep sweep(experiment, axes);
    if (channel.empty()) {
        scenario.resultIndex(result);
    } else {
        scenario.channelIndex(channel);
        if (sweep.size() > maxHistories) {
            throw InputError(fmt::format("a panel draws {} for {} runs. Allowed: at most {} time histories", channel,
                                         sweep.size(), maxHistories),
                             namesOf(axes));
        }
    }
    if (!overlay.empty() && !overlayAxis(scenario)) {
        throw InputError(
            fmt::format("overlay = {} has no axis here. Allowed: on a map of a result over two parameters, a result "
                        "with the unit of one of them",
                        inQuotes(overlay)));
    }
    return sweep;
}

std::optional<std::size_t> StudyPanel::overlayAxis(const Scenario& scenario) const {
    if (overlay.empty() || result.empty() || axes.size() != 2) {
        return std::nullopt;
    }
    const Unit& unit = scenario.results[scenario.resultIndex(overlay)].unit;
    const Parameter& across = scenario.parameters[scenario.parameterIndex(axes[0].name)];
    const Parameter& up = scenario.parameters[scenario.parameterIndex(axes[1].name)];
    if (!across.isNumber() || !up.isNumber() || (across.unit != unit && up.unit != unit)) {
        return std::nullopt;
    }
    return up.unit == unit ? 1 : 0;
}

std::vector<Sweep> Study::sweepsOf(const Experiment& base) const {
    if (panels.size() > maxStudyPanels) {
        throw InputError(fmt::format("the study has {} panels. Allowed: up to {}", panels.size(), maxStudyPanels));
    }
    std::vector<Sweep> sweeps;
    std::size_t runs = 0;
    for (const StudyPanel& panel : panels) {
        runs += sweeps.emplace_back(panel.sweepOf(base)).size();
    }
    if (runs > maxSweepRuns) {
        throw InputError(fmt::format("the study takes {} runs. Allowed: at most {}", runs, maxSweepRuns));
    }
    return sweeps;
}

}  // namespace kinelab
