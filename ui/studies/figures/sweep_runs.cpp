#include "ui/studies/figures/sweep_runs.h"

#include <algorithm>

#include "core/base/text.h"

namespace kinelab::ui {

SweepRuns::SweepRuns(Sweep of, std::string historyOf)
    : sweep(std::move(of)), channel(std::move(historyOf)), runs(sweep.size()) {}

bool SweepRuns::answers(const Sweep& other, const std::string& otherChannel) const {
    return channel == otherChannel && sweep.axes() == other.axes() && sweep.repeats() == other.repeats() &&
           sweep.experimentOf(0) == other.experimentOf(0);
}

std::optional<std::size_t> SweepRuns::runOf(const Experiment& experiment) const {
    if (experiment.scenario != sweep.base().scenario) {
        return std::nullopt;
    }
    std::size_t run = 0;
    for (std::size_t i = 0; i < sweep.axes().size(); ++i) {
        const SweepAxis& axis = sweep.axes()[i];
        const Parameter& parameter = sweep.parameterOf(i);
        const Value& value = experiment.get(axis.name);
        std::size_t place = 0;
        while (place + 1 < axis.size() && axis.at(place, parameter) != value) {
            ++place;
        }
        run = run * axis.size() + place;
    }
    return sweep.experimentOf(run) == experiment ? std::optional(run) : std::nullopt;
}

void SweepRuns::keep(SweepRun run) {
    // Only time histories show events, and a bouncing body has many. Numbered parts have many final values.
    run.summary.events.resize(std::min<std::size_t>(run.summary.events.size(), channel.empty() ? 0 : 10));
    run.summary.events.shrink_to_fit();
    if (scenario().parts.onRequest) {
        run.summary.final.resize(std::min(run.summary.final.size(), scenario().firstPartChannel()));
        run.summary.final.shrink_to_fit();
    }
    run.summary.resolved = std::vector<Setting>();
    auto& place = runs[run.run];
    done += place ? 0 : 1;
    place = std::make_shared<const SweepRun>(std::move(run));
}

std::vector<PanelRuns> matchPanels(const Study& study, const Experiment& base,
                                   std::vector<std::shared_ptr<SweepRuns>> known) {
    const std::vector<Sweep> sweeps = study.sweepsOf(base);
    std::vector<PanelRuns> panels;
    for (std::size_t i = 0; i < sweeps.size(); ++i) {
        const StudyPanel& panel = study.panels[i];
        auto found =
            std::ranges::find_if(known, [&](const auto& runs) { return runs->answers(sweeps[i], panel.channel); });
        if (found == known.end()) {
            found = known.insert(found, std::make_shared<SweepRuns>(sweeps[i], panel.channel));
        }
        panels.push_back({panel, *found});
    }
    return panels;
}

std::vector<PanelRuns> computeStudy(const Study& study, const Experiment& base, const std::stop_token& stop) {
    std::vector<PanelRuns> panels = matchPanels(study, base);
    for (const PanelRuns& panel : panels) {
        if (SweepRuns& runs = *panel.runs; !runs.complete()) {
            runSweep(
                runs.sweep, RunOrder::stepping(runs.sweep), {.channel = runs.channel},
                [&](SweepRun run) { runs.keep(std::move(run)); }, stop);
        }
    }
    return panels;
}

Study withSameRuns(Study study, const StudyPanel& played, const Experiment& before, const Experiment& run) {
    for (std::size_t i = 0; i < before.values.size(); ++i) {
        const std::string& name = before.scenario->parameters[i].name;
        const auto sets = [&](const StudyPanel& panel) {
            return findNamed(panel.axes, name) || findNamed(panel.settings, name);
        };
        for (StudyPanel& panel : study.panels) {
            if (before.values[i] != run.values[i] && sets(played) && !sets(panel)) {
                panel.settings.push_back({name, before.values[i]});
            }
        }
    }
    return study;
}

}  // namespace kinelab::ui
