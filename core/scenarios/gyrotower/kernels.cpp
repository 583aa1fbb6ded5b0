#include "core/scenarios/gyrotower/kernels.h"

// The kernel keeps vectors in structs, which those of a length unknown to the compiler cannot be.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// foreach_target.h includes this file again for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/scenarios/gyrotower/kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/scenarios/gyrotower/vector_kernel-inl.h"

#if HWY_ONCE
namespace kinelab::gyrotower {
namespace {

HWY_EXPORT(makeVectorKernel);

std::string nameOfTarget(std::int64_t target) {
    if (target == HWY_SCALAR || target == HWY_EMU128) {
        return "portable";
    }
    return target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target);
}

KernelMaker makerFor([[maybe_unused]] std::int64_t target) {
#if (HWY_TARGETS & (HWY_TARGETS - 1)) == 0
    return &HWY_STATIC_DISPATCH(makeVectorKernel);
#else
    hwy::ChosenTarget chosen;
    chosen.Update(target);
    return HWY_DISPATCH_TABLE(makeVectorKernel)[chosen.GetIndex()];
#endif
}

std::vector<KernelChoice> findKernels() {
    std::vector<KernelChoice> kernels;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        kernels.push_back({nameOfTarget(target), makerFor(target)});
    }
    kernels.push_back({"plain", [](const Structure& structure, double timeStep, const Motion& start) {
                           return plainKernel(structure.network, timeStep, start);
                       }});
    return kernels;
}

}  // namespace

const std::vector<KernelChoice>& availableKernels() {
    static const std::vector<KernelChoice> kernels = findKernels();
    return kernels;
}

}  // namespace kinelab::gyrotower
#endif
