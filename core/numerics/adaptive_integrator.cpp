#include <cvode/cvode.h>
#include <sunlinsol/sunlinsol_dense.h>
#include <sunmatrix/sunmatrix_dense.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <type_traits>
#include <utility>

#include "core/numerics/integrator.h"
#include "core/numerics/quintic_interpolant.h"
#include "core/numerics/sundials_vector.h"
#include "core/numerics/sundials_versions.h"

namespace kinelab {
namespace {

/// A step across a jump in a force, as when a spring passes through zero length, has to shrink many times over.
constexpr int mostRetries = 40;

/// Far more than those retries can take. CVODE tries forever once its step has underflowed to zero.
constexpr int mostRatesInAStep = 50 * mostRetries;

/// What ARKODE and CVODE share: the callbacks, and the reading of a step's outcome.
class SundialsIntegrator : public Integrator {
public:
    SolverStep nextStep() final {
        SolverStep step;
        ratesInThisStep_ = 0;
        const int flag = takeStep(step.end);
        if (flag < 0) {
            return {.failure = KL_TEXT("no step was short enough to meet the tolerance")};
        }
        if (flag == ARK_ROOT_RETURN) {
            readRoots(roots_.data());
            const auto guards = std::span(roots_).first(shape_.guards);
            if (const auto fallen = std::ranges::find(guards, -1); fallen != guards.end()) {
                step.guard = fallen - guards.begin();
            }
        }
        return step;
    }

protected:
    explicit SundialsIntegrator(const Task& task)
        : task_(task), shape_(task.system.shape()), roots_(shape_.guards + shape_.turns), trial_(task.state.y.size()) {
        static_assert(ARK_ROOT_RETURN == CV_ROOT_RETURN);
        SUNContext made = newSundialsContext();
        context_.reset(made);
        y_.reset(newSundialsVector(task.state.y.size(), made));
        sample_.reset(newSundialsVector(task.state.y.size(), made));
    }

    virtual int takeStep(double& end) = 0;
    virtual void readRoots(int* directions) = 0;
    /// The end of the last step, which may lie past a root.
    virtual double currentTime() const = 0;

    void ratesAt(double time, std::span<const double> y, std::span<double> out) const {
        task_.system.rates({time, y, task_.state.memory}, out);
    }

    const Task& task() const { return task_; }
    SUNContext context() const { return context_.get(); }
    N_Vector solution() const { return y_.get(); }
    N_Vector sample() const { return sample_.get(); }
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
        auto& integrator = *static_cast<SundialsIntegrator*>(self);
        integrator.ratesAt(time, elementsOf(y), elementsOf(rates));
        return ++integrator.ratesInThisStep_ > mostRatesInAStep ? -1 : 0;
    }

    static int watch(double time, N_Vector y, double* values, void* self) {
        auto& integrator = *static_cast<SundialsIntegrator*>(self);
        // Roots are sought on the curve that samples come from. Before the first step there is only the start.
        if (time == integrator.currentTime()) {
            std::ranges::copy(elementsOf(y), integrator.trial_.begin());
        } else {
            integrator.solutionAt(time, integrator.trial_);
        }
        const std::span all(values, integrator.roots_.size());
        integrator.task_.system.watch({time, integrator.trial_, integrator.task_.state.memory}, all);
        // SUNDIALS ignores a function that starts at zero, gives up on one that stays there, and compares signs by a
        // product, which may underflow. Here zero is on the positive side, like any other number.
        constexpr double least = 1e-150;
        for (double& value : all) {
            value = value < 0 ? std::min(value, -least) : std::max(least, value);
        }
        return 0;
    }

private:
    Task task_;
    OdeSystem::Shape shape_;
    std::vector<int> roots_;
    std::vector<double> trial_;
    int ratesInThisStep_ = 0;
    Owned<SUNContext, SUNContext_Free> context_;
    Owned<N_Vector, N_VDestroy> y_;
    Owned<N_Vector, N_VDestroy> sample_;
};

/// Verner's pair of orders 6 and 5. It runs in ARKStep with no implicit part, since ERKStep's method of this order is
/// faulty in SUNDIALS 6.4.
class ExplicitIntegrator final : public SundialsIntegrator {
public:
    ExplicitIntegrator(const Task& task, double tolerance)
        : SundialsIntegrator(task),
          memory_(ARKStepCreate(rates, nullptr, task.state.time, loadState(), context())),
          interpolant_(std::bind_front(&ExplicitIntegrator::ratesAt, this)) {
        void* const ark = memory_.get();
        require(ark != nullptr);
        silenceArkode(ark);
        ARKodeSetUserData(ark, static_cast<SundialsIntegrator*>(this));
        ARKodeSetOrder(ark, 6);
        ARKodeSetInterpolantDegree(ark, 1);  // It only has to give back the ends of a step.
        ARKodeSStolerances(ark, tolerance, tolerance);
        ARKodeSetMaxErrTestFails(ark, mostRetries);
        if (rootCount() > 0) {
            require(ARKodeRootInit(ark, rootCount(), watch) == ARK_SUCCESS);
            ARKodeSetRootDirection(ark, rootDirections().data());
        }
    }

    void restart() override {
        void* const ark = memory_.get();
        double lastStep = 0;
        ARKodeGetLastStep(ark, &lastStep);
        if (lastStep > 0) {
            // A chain of a thousand impacts cannot afford to find its step size afresh after each.
            ARKodeReset(ark, task().state.time, loadState());
            ARKodeSetInitStep(ark, lastStep);
        }
        ARKodeSetStopTime(ark, task().until);
        fittedEnd_.reset();
    }

    /// Many steps are never looked into, so the interpolant is fitted on demand.
    void solutionAt(double time, std::span<double> y) override {
        const double end = currentTime();
        if (time >= end) {
            ARKodeGetDky(memory_.get(), end, 0, sample());
            std::ranges::copy(elementsOf(sample()), y.begin());
            return;
        }
        if (std::exchange(fittedEnd_, end) != end) {
            double length = 0;
            ARKodeGetLastStep(memory_.get(), &length);
            ARKodeGetDky(memory_.get(), end - length, 0, sample());
            std::ranges::copy(elementsOf(sample()), y.begin());
            ARKodeGetDky(memory_.get(), end, 0, sample());
            interpolant_.fit(end - length, y, end, elementsOf(sample()));
        }
        interpolant_.valueAt(time, y);
    }

private:
    static void destroy(void* memory) { ARKodeFree(&memory); }

    int takeStep(double& end) override {
        return ARKodeEvolve(memory_.get(), task().until, solution(), &end, ARK_ONE_STEP);
    }
    void readRoots(int* directions) override { ARKodeGetRootInfo(memory_.get(), directions); }
    double currentTime() const override {
        double time = 0;
        ARKodeGetCurrentTime(memory_.get(), &time);
        return time;
    }

    Owned<void*, destroy> memory_;
    QuinticInterpolant interpolant_;
    std::optional<double> fittedEnd_;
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
        silenceCvode(cvode);
        require(CVodeInit(cvode, rates, task.state.time, loadState()) == CV_SUCCESS);
        CVodeSetUserData(cvode, static_cast<SundialsIntegrator*>(this));
        CVodeSStolerances(cvode, tolerance, tolerance);
        require(CVodeSetLinearSolver(cvode, solver_.get(), matrix_.get()) == CV_SUCCESS);
        CVodeSetJacFn(cvode, jacobian);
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

    void solutionAt(double time, std::span<double> y) override {
        CVodeGetDky(memory_.get(), time, 0, sample());
        std::ranges::copy(elementsOf(sample()), y.begin());
    }

private:
    static void destroy(void* memory) { CVodeFree(&memory); }

    /// CVODE's own differences shrink with each number, so for a body at rest they are all round-off, and its Newton
    /// iteration keeps failing. These never shrink below 1e-8 in SI.
    static int jacobian(double time, N_Vector y, N_Vector slope, SUNMatrix matrix, void* self, N_Vector nudged,
                        N_Vector nudgedSlope, N_Vector /*spare*/) {
        const auto& integrator = static_cast<StiffIntegrator&>(*static_cast<SundialsIntegrator*>(self));
        const auto values = elementsOf(y);
        for (std::size_t column = 0; column < values.size(); ++column) {
            N_VScale(1, y, nudged);
            const double nudge = 1e-8 * std::max(1.0, std::abs(values[column]));
            elementsOf(nudged)[column] += nudge;
            integrator.ratesAt(time, elementsOf(nudged), elementsOf(nudgedSlope));
            std::ranges::transform(elementsOf(nudgedSlope), elementsOf(slope), SM_COLUMN_D(matrix, column),
                                   [&](double after, double before) { return (after - before) / nudge; });
        }
        return 0;
    }

    int takeStep(double& end) override { return CVode(memory_.get(), task().until, solution(), &end, CV_ONE_STEP); }
    void readRoots(int* directions) override { CVodeGetRootInfo(memory_.get(), directions); }
    double currentTime() const override {
        double time = 0;
        CVodeGetCurrentTime(memory_.get(), &time);
        return time;
    }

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
