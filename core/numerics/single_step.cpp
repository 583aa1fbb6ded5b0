#include "core/numerics/single_step.h"

#include <algorithm>

#include "core/numerics/sundials_vector.h"
#include "core/numerics/sundials_versions.h"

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

    static void destroy(void* ark) { ARKodeFree(&ark); }

    Rates rates;
    Allowance allowance;
    Owned<SUNContext, SUNContext_Free> context;
    Owned<N_Vector, N_VDestroy> solution;
    Owned<void*, destroy> memory;
};

SingleStep::SingleStep(std::size_t size, int order, Rates rates, Allowance allowance)
    : solver_(std::make_unique<Solver>(std::move(rates), std::move(allowance))) {
    SUNContext context = newSundialsContext();
    solver_->context.reset(context);
    solver_->solution.reset(newSundialsVector(size, context));
    N_VConst(0, solver_->solution.get());
    void* const ark = ARKStepCreate(Solver::callRates, nullptr, 0, solver_->solution.get(), context);
    require(ark != nullptr);
    solver_->memory.reset(ark);
    silenceArkode(ark);
    ARKodeSetUserData(ark, solver_.get());
    ARKodeSetOrder(ark, order);
    ARKodeSetInterpolantType(ark, ARK_INTERP_LAGRANGE);  // It is never asked, and this kind costs no evaluation.
    ARKodeSetInterpolantDegree(ark, 1);
    ARKodeWFtolerances(ark, Solver::callWeights);
    ARKodeSetMaxErrTestFails(ark, 10);
    forgetEarlierSteps(ark);
    ARKodeSetFixedStepBounds(ark, 1, 1);
    ARKodeSetSafetyFactor(ark, 0.9);
    ARKodeSetMaxFirstGrowth(ark, 5);
    ARKodeSetMaxGrowth(ark, 5);
}

SingleStep::~SingleStep() = default;

std::optional<SingleStep::Taken> SingleStep::take(std::span<double> y, double length) {
    void* const ark = solver_->memory.get();
    N_Vector solution = solver_->solution.get();
    std::ranges::copy(y, elementsOf(solution).begin());
    ARKodeReset(ark, 0, solution);
    ARKodeSetInitStep(ark, length);
    Taken taken;
    if (ARKodeEvolve(ark, 2 * length, solution, &taken.length, ARK_ONE_STEP) < 0) {
        return std::nullopt;
    }
    ARKodeGetCurrentStep(ark, &taken.next);
    std::ranges::copy(elementsOf(solution), y.begin());
    return taken;
}

}  // namespace kinelab
