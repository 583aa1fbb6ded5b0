#pragma once

#include "core/model/parameter.h"

namespace kinelab::ui {

/// Between a slider's positions and a parameter's values. The values are round in the unit shown.
class SliderScale {
public:
    SliderScale(const Parameter& parameter, UnitSystem units);

    int steps() const { return steps_; }
    /// A value beyond the slider's span sits at its end.
    int position(double value) const;
    double value(int position) const;

private:
    Parameter parameter_;
    ShownUnit unit_;
    double grain_ = 1;  ///< of a linear slider, in the unit shown
    double first_ = 0;  ///< its lowest position, in grains
    int steps_ = 200;
};

}  // namespace kinelab::ui
