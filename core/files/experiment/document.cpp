#include "core/files/experiment/document.h"

#include "core/base/text.h"
#include "core/model/bounds.h"

namespace kinelab {
namespace {

template <class Check>
bool isRefused(const Check& check) {
    try {
        check();
        return false;
    } catch (const InputError&) {
        return true;
    }
}

}  // namespace

namespace {

void keepWhatSuits(const Scenario& scenario, ScatterSettings& scatter) {
    std::erase_if(scatter.tolerances, [&](const Tolerance& tolerance) {
        return isRefused([&] { ScatterSettings{{tolerance}}.check(scenario); });
    });
    scatter = scatter.tolerances.empty() ? ScatterSettings() : scatter;
}

void keepWhatSuits(const Scenario& scenario, Search& search) {
    std::erase_if(search.ranges, [&](const SearchRange& range) {
        return isRefused(
            [&] { checkRange(scenario.parameters[scenario.parameterIndex(range.name)], range.low, range.high); });
    });
    std::erase_if(search.requirements, [&](const Requirement& limit) {
        return isRefused([&] { Requirement::parse(limit.spelled(), scenario); });
    });
    std::erase_if(search.targets, [&](const Target& target) { return !findNamed(scenario.results, target.result); });
    keepWhatSuits(scenario, search.builds);
    if (!findNamed(scenario.results, search.goal())) {
        search.result = scenario.mainResult().name;
    }
    search = search.ranges.empty() ? Search() : search;
}

}  // namespace

std::vector<FittedValue> fittedValuesOf(const Fit& fit) {
    std::vector<FittedValue> values;
    values.reserve(fit.estimates.size());
    for (const Estimate& estimate : fit.estimates) {
        values.push_back({estimate.name, estimate.value, estimate.standardError});
    }
    return values;
}

Document movedTo(const Scenario& scenario, Document document) {
    const ScenarioPtr before = document.experiment.scenario;
    document.experiment = document.experiment.movedTo(scenario);
    for (Experiment& pin : document.pins) {
        pin = pin.movedTo(scenario);
    }
    std::erase_if(document.pins, [&](const Experiment& pin) {
        return scenario.shaper() == nullptr && isRefused([&] { pin.build(); });
    });
    std::erase_if(document.data, [&](const Measurement& measurement) {
        const auto channel = findNamed(scenario.channels, measurement.channel);
        return !channel || scenario.channels[*channel].unit.si !=
                               before->channels[before->channelIndex(measurement.channel)].unit.si;
    });
    if (!document.trials.empty() && isRefused([&] { document.trials.check(scenario); })) {
        document.trials = {};
    }
    if (document.cursors && !findNamed(scenario.channels, document.cursors->channel)) {
        document.cursors.reset();
    }
    std::erase_if(document.study.panels,
                  [&](const StudyPanel& panel) { return isRefused([&] { panel.check(scenario); }); });
    if (document.study.panels.empty()) {
        document.study = {};
    }
    std::erase_if(document.lesson.sliders,
                  [&](const std::string& name) { return !findNamed(scenario.parameters, name); });
    keepWhatSuits(scenario, document.search);
    keepWhatSuits(scenario, document.scatter);
    return document;
}

}  // namespace kinelab
