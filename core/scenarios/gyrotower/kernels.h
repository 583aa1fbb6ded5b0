#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/mechanics/spring_kernel.h"
#include "core/scenarios/gyrotower/structure.h"

namespace kinelab::gyrotower {

using KernelMaker = std::unique_ptr<SpringKernel> (*)(const Structure& structure, double timeStep, const Motion& start);

/// One way to take the tower's steps. All solve the same equations, and differ only in round-off.
struct KernelChoice {
    std::string name;  ///< "AVX-512", "AVX2", "portable", "plain", or another of Highway's targets
    KernelMaker make;
};

/// Those that this processor can run: the fastest first, and the plain one last.
const std::vector<KernelChoice>& availableKernels();

}  // namespace kinelab::gyrotower
