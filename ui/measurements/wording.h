#pragma once

#include <QString>
#include <span>
#include <string_view>

#include "core/model/parameter.h"

namespace kinelab::ui {

/// One of core's messages about data, for those who have controls and no command line: without its flags, and with
/// the labels of these parameters for their names.
QString windowWording(std::string_view message, std::span<const Parameter> parameters = {});

/// "21.003 ± 0.012 N/m": the error to two digits, and the value to the same decimal place.
QString valueWithError(double value, double error, const Unit& unit, UnitSystem system);

}  // namespace kinelab::ui
