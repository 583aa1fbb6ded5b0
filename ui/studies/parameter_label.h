#pragma once

#include <QString>

#include "core/model/parameter.h"

namespace kinelab::ui {

/// A label that needs no heading above it: "Arm length" for `arm_length`, which the form calls "Length" under "Arm".
QString standaloneLabel(const Parameter& parameter);

}  // namespace kinelab::ui
