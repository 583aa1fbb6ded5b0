#include "ui/studies/figures/ruler.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ui/style/wording.h"

namespace kinelab::ui {

Ruler::Ruler(const Sweep& sweep, std::size_t axis, UnitSystem units) {
    constexpr std::size_t mostNamedTicks = 12;
    const SweepAxis& varied = sweep.axes()[axis];
    const Parameter& parameter = sweep.parameterOf(axis);
    const ShownUnit unit = shownUnit(parameter.unit, units);
    for (std::size_t place = 0; place < varied.size(); ++place) {
        const Value value = varied.at(place, parameter);
        const auto* number = std::get_if<double>(&value);
        positions_.push_back(number != nullptr ? unit.fromSi(*number) : missing);
        isScale_ = isScale_ && number != nullptr && (place == 0 || positions_[place - 1] < positions_[place]);
    }
    isScale_ = isScale_ && size() > 1;
    const auto* spacing = std::get_if<Spacing>(&varied.values);
    axis_.logarithmic = isScale_ && spacing != nullptr && spacing->logarithmic;
    axis_.title = withUnit(fullLabel(parameter), isScale_ ? parameter.unit : units::none, units);
    if (!isScale_) {
        std::iota(positions_.begin(), positions_.end(), 0);
    }
    if (!isScale_ || (parameter.type == ParameterType::integer && size() <= mostNamedTicks)) {
        for (std::size_t place = 0; place < size(); place += (size() - 1) / mostNamedTicks + 1) {
            axis_.namedTicks.push_back(
                {positions_[place], translated(parameter.shown(varied.at(place, parameter)), units)});
        }
    }
}

std::size_t Ruler::nearest(double position) const {
    const std::vector<double> borders = edges();
    return std::upper_bound(borders.begin() + 1, borders.end() - 1, position) - borders.begin() - 1;
}

std::vector<double> Ruler::edges() const {
    if (size() == 1) {
        return {-0.5, 0.5};
    }
    const auto between = [&](std::size_t place, double part) {
        const Axis step{.low = positions_[place], .high = positions_[place + 1], .logarithmic = axis_.logarithmic};
        return step.value(part);
    };
    std::vector<double> borders{between(0, -0.5)};
    for (std::size_t place = 0; place + 1 < size(); ++place) {
        borders.push_back(between(place, 0.5));
    }
    borders.push_back(between(size() - 2, 1.5));
    return borders;
}

Axis Ruler::plotAxis() const {
    const std::vector<double> borders = edges();
    Axis axis = axis_;
    axis.low = borders.front();
    axis.high = borders.back();
    return axis;
}

}  // namespace kinelab::ui
