#include "core/run/extremes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/model/scene.h"

namespace kinelab {
namespace {

std::vector<const Parameter*> beyondTheirSliders(const Experiment& experiment) {
    std::vector<const Parameter*> found;
    for (const Parameter& parameter : experiment.scenario->parameters) {
        const auto* number = std::get_if<double>(&experiment.get(parameter.name));
        if (number != nullptr && (*number < parameter.slider.low || *number > parameter.slider.high)) {
            found.push_back(&parameter);
        }
    }
    return found;
}

}  // namespace

InputError tooExtreme(const Experiment& experiment) {
    std::vector<std::string> names;
    std::vector<std::string> values;
    std::vector<std::string> ranges;
    for (const Parameter* parameter : beyondTheirSliders(experiment)) {
        names.push_back(parameter->name);
        values.push_back(parameter->name + " = " + parameter->format(experiment.get(parameter->name)));
        ranges.push_back(fmt::format("{} to {}", parameter->format(parameter->slider.low),
                                     parameter->format(parameter->slider.high)));
    }
    if (names.empty()) {
        return InputError("the experiment is too extreme to compute with. Allowed: values nearer the defaults");
    }
    return InputError(
        fmt::format("{}: too extreme to compute with, as the numbers overflow. Allowed: nearer the usual {}",
                    fmt::join(values, ", "), fmt::join(ranges, ", and ")),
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
