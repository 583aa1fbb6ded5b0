#pragma once

#include <QString>

#include "core/model/description.h"

/// Labels that need no heading above them, as an axis has none.
namespace kinelab::ui {

/// "Arm length" for `arm_length`, which the form calls "Length" under "Arm".
QString standaloneLabel(const Parameter& parameter);
QString standaloneLabel(const Result& result);
/// "Total energy", which the energy chart calls "Total".
QString standaloneLabel(const Channel& channel, const Description& scenario);

}  // namespace kinelab::ui
