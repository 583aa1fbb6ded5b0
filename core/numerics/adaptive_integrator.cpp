#include <arkode/arkode_arkstep.h>
#include <cvode/cvode.h>
#include <sunlinsol/sunlinsol_dense.h>
#include <sunmatrix/sunmatrix_dense.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <type_traits>

#include "core/numerics/integrator.h"
#include "core/numerics/sundials_vector.h"

namespace kinelab {
namespace {

/// Owns a SUNDIALS object, which `destroy` takes either by value or by address.
template <class Pointer, auto destroy>
struct Destroyer {
    void operator()(Pointer object) const {
        if constexpr (std::is_invocable_v<decltype(destroy), Pointer>) {
            destroy(object);
        } else {
            destroy(&object);
        }
    }
};

template <class Pointer, auto destroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Pointer>, Destroyer<Pointer, destroy>>;

/// With the arguments used here, setting up fails only for lack of memory.
void require(bool succeeded) {
    if (!succeeded) {
        throw std::bad_alloc();
    }
}

/// A step across a jump in a force, as when a spring passes through zero length, has to shrink many times over.
constexpr int mostRetries = 40;

/// What ARKODE and CVODE share: the callbacks, and the reading of a step's outcome.
class SundialsIntegrator : public Integrator {
public:
    Stride stride() final {
        Stride stride;
        const int flag = takeStep(stride.end);
        if (flag < 0) {
            return {.failure = "no step was short enough to meet the tolerance"};
        }
        if (flag == ARK_ROOT_RETURN) {
            readRoots(roots_.data());
            const auto guards = std::span(roots_).first(shape_.guards);
            if (const auto fallen = std::ranges::find(guards, -1); fallen != guards.end()) {
                stride.guard = fallen - guards.begin();
            }
        }
        end_ = stride.end;
        return stride;
    }

    void solutionAt(double time, std::span<double> y) final {
        if (time != end_) {
            interpolate(time, sample_.get());
        }
        std::ranges::copy(elementsOf(time == end_ ? y_.get() : sample_.get()), y.begin());
    }

protected:
    explicit SundialsIntegrator(const Task& task)
        : task_(task), shape_(task.system.shape()), roots_(shape_.guards + shape_.turns) {
        static_assert(ARK_ROOT_RETURN == CV_ROOT_RETURN);
        SUNContext made = nullptr;
        require(SUNContext_Create(nullptr, &made) == 0);
        context_.reset(made);
        y_.reset(newSundialsVector(task.state.y.size(), made));
        sample_.reset(newSundialsVector(task.state.y.size(), made));
    }

    virtual int takeStep(double& end) = 0;
    virtual void interpolate(double time, N_Vector into) = 0;
    virtual void readRoots(int* directions) = 0;

    const Task& task() const { return task_; }
    SUNContext context() const { return context_.get(); }
    N_Vector solution() const { return y_.get(); }
    int rootCount() const { return static_cast<int>(roots_.size()); }

    N_Vector loadState() {
        std::ranges::copy(task_.state.y, elementsOf(y_.get()).begin());
        return y_.get();
    }

    /// Guards count when they fall, and turns either way.
    std::vector<int> rootDirections() const {
        std::vector<int> directions(roots_.size(), 0);
        std::fill_n(directions.begin(), shape_.guards, -1);
        return directions;
    }

    static int rates(double time, N_Vector y, N_Vector rates, void* self) {
        const Task& task = static_cast<SundialsIntegrator*>(self)->task_;
        task.system.rates({time, elementsOf(y), task.state.memory}, elementsOf(rates));
        return 0;
    }

    static int watch(double time, N_Vector y, double* values, void* self) {
        const auto& integrator = *static_cast<SundialsIntegrator*>(self);
        const std::span all(values, integrator.roots_.size());
        integrator.task_.system.watch({time, elementsOf(y), integrator.task_.state.memory}, all);
        // SUNDIALS ignores a function that starts at zero, gives up on one that stays there, and compares signs by a
        // product, which may underflow. Here zero is on the positive side, like any other number.
        constexpr double least = 1e-150;
        for (double& value : all) {
            value = value < 0 ? std::min(value, -least) : std::max(least, value);
        }
        return 0;
    }

    static void keepQuiet(int /*code*/, const char* /*module*/, const char* /*function*/, char* /*message*/,
                          void* /*data*/) {}

private:
    Task task_;
    OdeSystem::Shape shape_;
    std::vector<int> roots_;
    double end_ = 0;
    Owned<SUNContext, SUNContext_Free> context_;
    Owned<N_Vector, N_VDestroy> y_;
    Owned<N_Vector, N_VDestroy> sample_;
};

/// Verner's pair of orders 6 and 5. It runs in ARKStep with no implicit part, since ERKStep's method of this order is
/// faulty in SUNDIALS 6.4.
class ExplicitIntegrator final : public SundialsIntegrator {
public:
    ExplicitIntegrator(const Task& task, double tolerance)
        : SundialsIntegrator(task), memory_(ARKStepCreate(rates, nullptr, task.state.time, loadState(), context())) {
        void* const ark = memory_.get();
        require(ark != nullptr);
        ARKStepSetErrHandlerFn(ark, keepQuiet, nullptr);
        ARKStepSetUserData(ark, static_cast<SundialsIntegrator*>(this));
        ARKStepSetOrder(ark, 6);
        ARKStepSStolerances(ark, tolerance, tolerance);
        ARKStepSetMaxErrTestFails(ark, mostRetries);
        if (rootCount() > 0) {
            require(ARKStepRootInit(ark, rootCount(), watch) == ARK_SUCCESS);
            ARKStepSetRootDirection(ark, rootDirections().data());
        }
    }

    void restart() override {
        void* const ark = memory_.get();
        double lastStep = 0;
        ARKStepGetLastStep(ark, &lastStep);
        if (lastStep > 0) {
            // A chain of a thousand impacts cannot afford to find its step size afresh after each.
            ARKStepReset(ark, task().state.time, loadState());
            ARKStepSetInitStep(ark, lastStep);
        }
        ARKStepSetStopTime(ark, task().until);
    }

private:
    static void destroy(void* memory) { ARKStepFree(&memory); }

    int takeStep(double& end) override {
        return ARKStepEvolve(memory_.get(), task().until, solution(), &end, ARK_ONE_STEP);
    }
    void interpolate(double time, N_Vector into) override { ARKStepGetDky(memory_.get(), time, 0, into); }
    void readRoots(int* directions) override { ARKStepGetRootInfo(memory_.get(), directions); }

    Owned<void*, destroy> memory_;
};

/// CVODE's backward differences, with a dense Jacobian from difference quotients.
class StiffIntegrator final : public SundialsIntegrator {
public:
    StiffIntegrator(const Task& task, double tolerance)
        : SundialsIntegrator(task),
          matrix_(SUNDenseMatrix(N_VGetLength(solution()), N_VGetLength(solution()), context())),
          solver_(matrix_ ? SUNLinSol_Dense(solution(), matrix_.get(), context()) : nullptr),
          memory_(CVodeCreate(CV_BDF, context())) {
        void* const cvode = memory_.get();
        require(cvode != nullptr && solver_ != nullptr);
        CVodeSetErrHandlerFn(cvode, keepQuiet, nullptr);
        require(CVodeInit(cvode, rates, task.state.time, loadState()) == CV_SUCCESS);
        CVodeSetUserData(cvode, static_cast<SundialsIntegrator*>(this));
        CVodeSStolerances(cvode, tolerance, tolerance);
        require(CVodeSetLinearSolver(cvode, solver_.get(), matrix_.get()) == CV_SUCCESS);
        CVodeSetMaxErrTestFails(cvode, mostRetries);
        CVodeSetMaxConvFails(cvode, mostRetries);
        if (rootCount() > 0) {
            require(CVodeRootInit(cvode, rootCount(), watch) == CV_SUCCESS);
            CVodeSetRootDirection(cvode, rootDirections().data());
        }
    }

    void restart() override {
        CVodeReInit(memory_.get(), task().state.time, loadState());
        CVodeSetStopTime(memory_.get(), task().until);
    }

private:
    static void destroy(void* memory) { CVodeFree(&memory); }

    int takeStep(double& end) override { return CVode(memory_.get(), task().until, solution(), &end, CV_ONE_STEP); }
    void interpolate(double time, N_Vector into) override { CVodeGetDky(memory_.get(), time, 0, into); }
    void readRoots(int* directions) override { CVodeGetRootInfo(memory_.get(), directions); }

    Owned<SUNMatrix, SUNMatDestroy> matrix_;
    Owned<SUNLinearSolver, SUNLinSolFree> solver_;
    Owned<void*, destroy> memory_;
};

}  // namespace

std::unique_ptr<Integrator> adaptiveIntegrator(const Integrator::Task& task, double tolerance) {
    if (task.system.shape().stiff) {
        return std::make_unique<StiffIntegrator>(task, tolerance);
    }
    return std::make_unique<ExplicitIntegrator>(task, tolerance);
}

}  // namespace kinelab
