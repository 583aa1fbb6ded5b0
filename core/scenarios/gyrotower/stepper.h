#pragma once

#include <memory>

#include "core/mechanics/spring_kernel.h"
#include "core/scenarios/gyrotower/tower.h"

namespace kinelab::gyrotower {

/// Drives a kernel that holds the motion of `from`: it applies the push and the drags, and keeps the accounts of work
/// and of the top's height. It refers to the tower.
std::unique_ptr<Stepper> makeStepper(const Tower& tower, const State& from, std::unique_ptr<SpringKernel> kernel);

}  // namespace kinelab::gyrotower
