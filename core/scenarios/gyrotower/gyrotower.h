#pragma once

#include "core/model/scenario.h"

namespace kinelab::gyrotower {

/// A tower of spinning wheels made of masses and springs, after Yao Xiao and Feiyang Lu, "Simulation of a Tower of
/// Gyroscopes".
ScenarioPtr scenario();

struct KernelChoice;

/// With a given kernel, rather than the fastest.
ScenarioPtr scenario(const KernelChoice& kernel);

}  // namespace kinelab::gyrotower
