#include "core/planar/run/step_taker.h"

#include <algorithm>

#include "core/planar/run/projection.h"
#include "core/planar/run/settle.h"

namespace kinelab::planar {

StepTaker::StepTaker(Dynamics& dynamics)
    : dynamics_(dynamics),
      startRates_(dynamics.assembly().lossIndex() + 1),
      // At a loose tolerance it is stability that bounds the step, and order 4 goes further for each evaluation.
      step_(
          startRates_.size(), dynamics.assembly().tolerance > 2e-6 ? 4 : 6,
          [this](double elapsed, std::span<const double> y, std::span<double> out) {
              return !stop_.stop_requested() && ratesAt(from_->time + elapsed, y, out);
          },
          std::bind_front(&StepTaker::allowance, this)),
      interpolant_(std::bind_front(&StepTaker::ratesAt, this)) {}

void StepTaker::begin(const State& from) {
    from_ = &from;
    startSolved_ = dynamics_.solve();
    dynamics_.rates(startRates_);
    const RowSystem& system = dynamics_.system();
    use_ = system.use();
    clearances_[0] = std::sqrt(system.leastPivot());
    rowRates_.resize(use_.size());
    for (std::size_t row = 0; row < use_.size(); ++row) {
        rowRates_[row] = system.rows[row].rate;
    }
}

bool StepTaker::ratesAt(double time, std::span<const double> y, std::span<double> out) {
    bool solved = startSolved_;
    if (time == from_->time && std::ranges::equal(y, from_->y)) {
        std::ranges::copy(startRates_, out.begin());
    } else {
        ++evaluations_;
        dynamics_.move(time, y);
        solved = dynamics_.solve(&use_);
        dynamics_.rates(out);
    }
    return solved && std::abs(Eigen::Map<Eigen::ArrayXd>(out.data(), std::ssize(out)).sum()) < 1e150;
}

/// Positions and angles are held to the machine's size, wherever it has got to. Rates and energies may err in
/// proportion.
void StepTaker::allowance(std::span<const double> y, std::span<double> errors) const {
    const Scales& scales = dynamics_.scales();
    const double tolerance = dynamics_.assembly().tolerance;
    const std::size_t count = dynamics_.assembly().workIndex() / 2;
    for (std::size_t i = 0; i < count; ++i) {
        const double unit = i % 3 == 2 ? 1 : 0.1 * scales.size;
        errors[i] = tolerance * unit + 1e-15 * std::abs(y[i]);
        errors[count + i] = tolerance * (unit / scales.time() + std::abs(y[count + i]));
    }
    for (std::size_t i = 2 * count; i < y.size(); ++i) {
        errors[i] = tolerance * (0.1 * scales.energy() + std::abs(y[i]));
    }
}

double StepTaker::longestStep() {
    const Assembly& assembly = dynamics_.assembly();
    double fastest = 0;
    for (const Mover& mover : dynamics_.motion().movers) {
        fastest = std::max(fastest, std::abs(mover.omega));
    }
    for (const Shake& shake : assembly.structure.shakes) {
        fastest = std::max(fastest, std::abs(shake.rate));
    }
    // A formula may switch on for a moment, which a long step would not see.
    double longest = std::min(0.7 / fastest, assembly.plan->live.empty() ? INFINITY : assembly.duration / 500);
    for (std::size_t part = 0; part < assembly.members.size(); ++part) {
        longest = std::min(longest, assembly.members[part].part->longestStep(dynamics_.now(part)));
    }
    return longest;
}

/// A row that was dropped near a dead point holds nothing, so the step must be short enough for it not to drift.
bool StepTaker::staysOnRows(State& to) {
    if (!project(dynamics_, to.time, to.y)) {
        return false;
    }
    clearances_[1] = std::sqrt(dynamics_.system().leastPivot());
    double speed = dynamics_.scales().speed;
    for (const Mover& mover : dynamics_.motion().movers) {
        speed = std::max(speed, mover.velocity.lpNorm<Eigen::Infinity>());
    }
    const double most = std::max(1e-9, 10 * dynamics_.assembly().tolerance) * speed;
    const RowSystem& system = dynamics_.system();
    for (std::size_t row = 0; row < use_.size(); ++row) {
        // One that holds again has just been projected, so its drift is its rate from before that.
        const double rate = system.use()[row] == Use::on ? system.rows[row].rate : dynamics_.rowScratch().data()[row];
        if (use_[row] == Use::dropped && std::abs(rate - rowRates_[row]) > most) {
            return false;
        }
    }
    return true;
}

bool StepTaker::take(double until, State& to, const std::stop_token& stop) {
    const State& from = *from_;
    stop_ = stop;
    to = from;
    evaluations_ = 8;
    dynamics_.move(from.time, from.y);
    const double shortest =
        std::max(1e-13 * std::min(dynamics_.scales().time(), dynamics_.assembly().duration), 1e-15 * from.time);
    double wanted = std::max(from.memory[nextStep], 100 * shortest);
    const double longest = longestStep();
    bool done = false;
    // Near a lock, or where friction wedges, the steps may shrink to a crawl without ever failing.
    const bool strained =
        std::ranges::count(use_, Use::dropped) > 0 || std::ranges::any_of(dynamics_.system().bonds, &Bond::isSliding);
    const double crawl = strained ? 1e7 * shortest : 0;
    while (!done && std::min(wanted, longest) > shortest && !stop.stop_requested()) {
        const double left = until - from.time;
        const double end = std::min(wanted, longest) < 0.99 * left ? from.time + std::min(wanted, longest) : until;
        const double asked = end - from.time;
        to.y = from.y;
        const auto taken = step_.take(to.y, asked);
        to.time = taken && taken->length < asked ? from.time + taken->length : end;
        done = taken && (taken->length > shortest || to.time == until) && staysOnRows(to);
        if (done) {
            wanted = taken->length == asked && taken->next > asked ? std::max(wanted, taken->next) : taken->next;
        } else {
            wanted = (to.time - from.time) / 3;
        }
    }
    const double length = to.time - from.time;
    to.memory[crawls] = length < crawl ? from.memory[crawls] + (length < 1e-3 * crawl ? 30 : 1) : 0;
    done = done && to.memory[crawls] < 2000;
    to.memory[nextStep] = std::min(wanted, dynamics_.assembly().duration);
    to.effort += evaluations_ * (effortOfSolve(dynamics_) + static_cast<double>(from.memory.size()) / 400);
    endTime_ = to.time;
    end_ = to.y;
    fitted_ = false;
    return done;
}

void StepTaker::solutionAt(double time, std::span<double> y) {
    if (time == endTime_) {
        std::ranges::copy(end_, y.begin());
        return;
    }
    if (!std::exchange(fitted_, true)) {
        interpolant_.fit(from_->time, from_->y, endTime_, end_);
    }
    interpolant_.valueAt(time, y);
}

}  // namespace kinelab::planar
