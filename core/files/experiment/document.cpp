#include "core/files/experiment/document.h"

#include "core/base/text.h"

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
    return document;
}

}  // namespace kinelab
