#include "core/run/extremes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/model/scene.h"

namespace kinelab {
namespace {

std::vector<const Parameter*> beyondTheirSliders(const Experiment& experiment) {
    std::vector<const Parameter*> found;
    for (const std::size_t index : experiment.listedParameters()) {
        const Parameter& parameter = experiment.scenario->parameters[index];
        const auto number = experiment.number(parameter.name);
        if (number && (*number < parameter.slider.low || *number > parameter.slider.high)) {
            found.push_back(&parameter);
        }
    }
    return found;
}

}  // namespace

InputError tooExtreme(const Experiment& experiment) {
    std::vector<std::string> names;
    std::vector<Message> values;
    std::vector<Message> ranges;
    for (const Parameter* parameter : beyondTheirSliders(experiment)) {
        names.push_back(parameter->name);
        values.emplace_back(KL_TEXT("{} = {}"), fieldOf(*parameter), parameter->shown(experiment.get(parameter->name)));
        ranges.emplace_back(KL_TEXT("{} to {}"), parameter->shown(parameter->slider.low),
                            parameter->shown(parameter->slider.high));
    }
    if (names.empty()) {
        return InputError(
            KL_TEXT("the experiment is too extreme to compute with. Allowed: values nearer the defaults"));
    }
    return InputError(
        {KL_TEXT("{}: too extreme to compute with, as the numbers overflow. Allowed: nearer the usual {}"),
         Message::list(values), Message::list(ranges, KL_TEXT(", and "))},
        std::move(names));
}

void checkDrawable(const Experiment& experiment, const Model& model) {
    if (beyondTheirSliders(experiment).empty()) {
        return;
    }
    const Scene scene = model.scene(model.initialState());
    if (!std::isfinite(scene.framing.diagonal()) ||
        !std::ranges::all_of(pointsOf(scene), [](const Vec3& point) { return point.allFinite(); })) {
        throw tooExtreme(experiment);
    }
}

}  // namespace kinelab
