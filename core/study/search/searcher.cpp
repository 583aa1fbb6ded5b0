#include "core/study/search/searcher.h"

#include <nlopt.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <memory>
#include <new>
#include <utility>

namespace kinelab {

/// One of NLopt's methods on the unit cube.
class Searcher::Method {
public:
    Method(Searcher& owner, nlopt_algorithm algorithm, int evaluations)
        : owner_(owner),
          handle_(nlopt_create(algorithm, owner.space_.dimensions()), nlopt_destroy),
          constrained_(algorithm == NLOPT_LN_COBYLA) {
        if (!handle_) {
            throw std::bad_alloc();
        }
        nlopt_set_lower_bounds1(handle_.get(), 0);
        nlopt_set_upper_bounds1(handle_.get(), 1);
        nlopt_set_maxeval(handle_.get(), evaluations);
        nlopt_set_min_objective(handle_.get(), objective, this);
        if (constrained_) {
            nlopt_add_inequality_mconstraint(handle_.get(), owner.space_.requirementCount(), constraints, this,
                                             nullptr);
        }
    }

    /// Says whether its steps shrank to nothing.
    bool descend(const Trial& start, double firstStep) {
        nlopt_set_initial_step1(handle_.get(), firstStep);
        // An equality leaves a band that steps of the usual last size would jump across.
        nlopt_set_xtol_abs1(handle_.get(),
                            owner_.space_.hasEquality() ? 1e-9 : (owner_.space_.isProbed() ? 1e-4 : 1e-7));
        const nlopt_result status = run(owner_.space_.pointOf(start.values));
        return status != NLOPT_MAXEVAL_REACHED && (status > 0 || status == NLOPT_ROUNDOFF_LIMITED);
    }

    nlopt_result run(std::vector<double> point) {
        double least = 0;
        const nlopt_result status = nlopt_optimize(handle_.get(), point.data(), &least);
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        return status;
    }

private:
    /// Into (−1, 1), in order. NLopt's methods cannot take infinities, and a huge penalty would flatten all else.
    static double squashed(double x) { return x / (1 + std::abs(x)); }

    /// No exception may pass through NLopt's C.
    const Trial* trialAt(const double* point, unsigned size) noexcept {
        try {
            return &owner_.trialOf(owner_.space_.valuesAt({point, size}));
        } catch (...) {
            failure_ = std::current_exception();
            nlopt_force_stop(handle_.get());
            return nullptr;
        }
    }

    /// Ranks as Trial::betterThan does, unless the method sees the requirements for itself.
    static double objective(unsigned size, const double* point, double* /*gradient*/, void* data) {
        auto& self = *static_cast<Method*>(data);
        const Trial* trial = self.trialAt(point, size);
        if (trial == nullptr || !trial->cost) {
            return 2;
        }
        if (!self.constrained_ && !trial->feasible()) {
            return 1 + squashed(std::min(trial->worstExcess(), 1e15));
        }
        return *trial->cost == 0 ? 0 : squashed(std::clamp(*trial->cost / self.owner_.costScale_, -1e15, 1e15));
    }

    static void constraints(unsigned count, double* values, unsigned size, const double* point, double* /*gradient*/,
                            void* data) {
        // COBYLA closes in on a limit from both sides, and with this margin it ends on the allowed one.
        constexpr double margin = 1e-7;
        const Trial* trial = static_cast<Method*>(data)->trialAt(point, size);
        for (unsigned i = 0; i < count; ++i) {
            values[i] =
                trial != nullptr && trial->cost ? squashed(std::clamp(trial->excesses[i] + margin, -1e15, 1e15)) : 1;
        }
    }

    Searcher& owner_;
    std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> handle_;
    bool constrained_;
    std::exception_ptr failure_;
};

Searcher::Searcher(const SearchSpace& space, std::function<void(const Trial&)> tried, std::stop_token stop)
    : space_(space), tried_(std::move(tried)), stop_(std::move(stop)) {}

const Trial& Searcher::trialOf(const std::vector<double>& values) {
    if (const auto known = trials_.find(values); known != trials_.end()) {
        return known->second;
    }
    const Trial& trial = trials_.emplace(values, space_.tryValues(values, stop_)).first->second;
    if (best_ == nullptr || trial.betterThan(*best_)) {
        best_ = &trial;
    }
    if (costScale_ == 0) {
        costScale_ = std::abs(trial.cost.value_or(0));
    }
    tried_(trial);
    return trial;
}

void Searcher::survey(Survey method, int evaluations) {
    nlopt_srand(1);  // NLopt keeps a generator for each thread.
    const std::vector<double> start = space_.startValues();
    trialOf(start);
    Method(*this, method == Survey::dividedRectangles ? NLOPT_GN_DIRECT : NLOPT_GN_CRS2_LM, evaluations)
        .run(space_.pointOf(start));
}

bool Searcher::refine(const Trial& start, int evaluations) {
    // COBYLA slides along a limit, where a simplex jams. The simplex copes with the cliffs around runs that do not
    // count, which mislead COBYLA. Starting it afresh also undoes a simplex that has collapsed.
    trialOf(start.values);
    Method(*this, space_.requirementCount() > 0 ? NLOPT_LN_COBYLA : NLOPT_LN_NELDERMEAD, evaluations / 2)
        .descend(start, space_.isProbed() ? 0.05 : 0.02);
    return Method(*this, NLOPT_LN_NELDERMEAD, evaluations / 2).descend(best(), space_.isProbed() ? 0.02 : 0.002);
}

}  // namespace kinelab
