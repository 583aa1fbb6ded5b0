#include "ui/forms/slider_scale.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace kinelab::ui {

SliderScale::SliderScale(const Parameter& parameter, UnitSystem units)
    : parameter_(parameter), unit_(shownUnit(parameter.unit, units)) {
    const Slider& slider = parameter.slider;
    if (!slider.logarithmic && !slider.cubic) {
        grain_ = roundNumberBelow(unit_.fromSi(slider.high - slider.low) / 150);
        grain_ = parameter.type == ParameterType::integer ? std::max(1.0, grain_) : grain_;
        first_ = std::floor(unit_.fromSi(slider.low) / grain_ + 1e-6);
        steps_ = static_cast<int>(std::ceil(unit_.fromSi(slider.high) / grain_ - 1e-6) - first_);
    }
}

int SliderScale::position(double value) const {
    const Slider& slider = parameter_.slider;
    value = std::clamp(value, slider.low, slider.high);
    if (slider.cubic) {
        return static_cast<int>(std::lround(steps_ * std::cbrt(value / slider.high)));
    }
    return static_cast<int>(std::lround(slider.logarithmic
                                            ? steps_ * std::log(value / slider.low) / std::log(slider.high / slider.low)
                                            : unit_.fromSi(value) / grain_ - first_));
}

double SliderScale::value(int position) const {
    const Slider& slider = parameter_.slider;
    if (position <= 0 || position >= steps_) {
        return position <= 0 ? slider.low : slider.high;
    }
    const bool curved = slider.logarithmic || slider.cubic;
    const double shown =
        curved ? unit_.fromSi(slider.valueAt(static_cast<double>(position) / steps_)) : (first_ + position) * grain_;
    // Through text, so that the value is the one that typing the box's number would give.
    const double value = parseQuantity(shortNumber(shown, curved ? 3 : 10), parameter_.unit, unit_.size);
    return std::clamp(parameter_.type == ParameterType::integer ? std::round(value) : value, slider.low, slider.high);
}

}  // namespace kinelab::ui
