#include "core/numerics/single_step.h"

#include <arkode/arkode_arkstep.h>

#include <algorithm>

#include "core/numerics/sundials_vector.h"

namespace kinelab {

struct SingleStep::Solver {
    static int callRates(double elapsed, N_Vector y, N_Vector out, void* self) {
        return static_cast<Solver*>(self)->rates(elapsed, elementsOf(y), elementsOf(out)) ? 0 : -1;
    }

    static int callWeights(N_Vector y, N_Vector weights, void* self) {
        static_cast<Solver*>(self)->allowance(elementsOf(y), elementsOf(weights));
        N_VInv(weights, weights);
        return 0;
    }

    static void destroy(void* ark) { ARKStepFree(&ark); }

    Rates rates;
    Allowance allowance;
    Owned<SUNContext, SUNContext_Free> context;
    Owned<N_Vector, N_VDestroy> solution;
    Owned<void*, destroy> memory;
};

SingleStep::SingleStep(std::size_t size, int order, Rates rates, Allowance allowance)
    : solver_(std::make_unique<Solver>(std::move(rates), std::move(allowance))) {
    SUNContext context = nullptr;
    require(SUNContext_Create(nullptr, &context) == 0);
    solver_->context.reset(context);
    solver_->solution.reset(newSundialsVector(size, context));
    N_VConst(0, solver_->solution.get());
    void* const ark = ARKStepCreate(Solver::callRates, nullptr, 0, solver_->solution.get(), context);
    require(ark != nullptr);
    solver_->memory.reset(ark);
    ARKStepSetErrHandlerFn(ark, keepQuiet, nullptr);
    ARKStepSetUserData(ark, solver_.get());
    ARKStepSetOrder(ark, order);
    ARKStepSetInterpolantType(ark, ARK_INTERP_LAGRANGE);  // It is never asked, and this kind costs no evaluation.
    ARKStepSetInterpolantDegree(ark, 1);
    ARKStepWFtolerances(ark, Solver::callWeights);
    ARKStepSetMaxErrTestFails(ark, 10);
    // The controller must not remember earlier steps.
    ARKStepSetAdaptivityMethod(ark, ARK_ADAPT_I, 1, 0, nullptr);
    ARKStepSetFixedStepBounds(ark, 1, 1);
    ARKStepSetSafetyFactor(ark, 0.9);
    ARKStepSetMaxFirstGrowth(ark, 5);
    ARKStepSetMaxGrowth(ark, 5);
}

SingleStep::~SingleStep() = default;

std::optional<SingleStep::Taken> SingleStep::take(std::span<double> y, double length) {
    void* const ark = solver_->memory.get();
    N_Vector solution = solver_->solution.get();
    std::ranges::copy(y, elementsOf(solution).begin());
    ARKStepReset(ark, 0, solution);
    ARKStepSetInitStep(ark, length);
    Taken taken;
    if (ARKStepEvolve(ark, 2 * length, solution, &taken.length, ARK_ONE_STEP) < 0) {
        return std::nullopt;
    }
    ARKStepGetCurrentStep(ark, &taken.next);
    std::ranges::copy(elementsOf(solution), y.begin());
    return taken;
}

}  // namespace kinelab
