#include "core/study/sweep/study.h"

#include "core/base/text.h"

namespace kinelab {

void StudyPanel::check(const Scenario& scenario) const {
    sweepOf(Experiment(scenario));
}

Sweep StudyPanel::sweepOf(const Experiment& base) const {
    const Scenario& scenario = *base.scenario;
    if (axes.empty() || axes.size() > 2) {
        throw InputError({KL_TEXT("a panel varies {} parameters. Allowed: 1 or 2"), axes.size()});
    }
    if (result.empty() == channel.empty()) {
        throw InputError(
            result.empty() ? KL_TEXT("a panel draws nothing. Allowed: one result, or one channel")
                           : KL_TEXT("a panel draws both a result and a channel. Allowed: one result, or one channel"));
    }
    Experiment experiment = base;
    experiment.apply(settings);
    Sweep sweep(experiment, axes, channel.empty() ? repeats : 1);
    if (channel.empty()) {
        scenario.resultIndex(result);
    } else {
        const Channel& drawn = scenario.channels[scenario.channelIndex(channel)];
        if (sweep.size() > maxHistories) {
            throw InputError({KL_TEXT("a panel draws {} for {} runs. Allowed: at most {} time histories"),
                              fieldOf(drawn), sweep.size(), maxHistories},
                             namesOf(axes));
        }
    }
    if (!overlay.empty() && !overlayAxis(scenario) && !overlaysCurves(scenario)) {
        throw InputError(
            {KL_TEXT("overlay = {} has no axis here. Allowed: on a map of a result over two parameters, a result "
                     "with the unit of one of them; beside curves, a result with their unit"),
             inQuotes(overlay)});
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

bool StudyPanel::overlaysCurves(const Scenario& scenario) const {
    const auto isNumber = [&](const Axis& axis) {
        return scenario.parameters[scenario.parameterIndex(axis.name)].isNumber();
    };
    return !overlay.empty() && !result.empty() && overlay != result && std::ranges::count_if(axes, isNumber) == 1 &&
           scenario.results[scenario.resultIndex(overlay)].unit.si ==
               scenario.results[scenario.resultIndex(result)].unit.si;
}

std::vector<Sweep> Study::sweepsOf(const Experiment& base) const {
    if (panels.size() > maxStudyPanels) {
        throw InputError({KL_TEXT("the study has {} panels. Allowed: up to {}"), panels.size(), maxStudyPanels});
    }
    std::vector<Sweep> sweeps;
    std::size_t runs = 0;
    for (const StudyPanel& panel : panels) {
        runs += sweeps.emplace_back(panel.sweepOf(base)).size();
    }
    if (runs > maxSweepRuns) {
        throw InputError({KL_TEXT("the study takes {} runs. Allowed: at most {}"), runs, maxSweepRuns});
    }
    return sweeps;
}

}  // namespace kinelab
