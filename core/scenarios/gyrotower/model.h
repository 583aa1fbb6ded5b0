#pragma once

#include <memory>
#include <vector>

#include "core/model/model.h"
#include "core/scenarios/gyrotower/kernels.h"

namespace kinelab::gyrotower {

/// Throws InputError if the values do not go together.
std::shared_ptr<const Model> buildModel(const Parameters& parameters, const std::vector<Drag>& drags,
                                        KernelMaker makeKernel);

}  // namespace kinelab::gyrotower
