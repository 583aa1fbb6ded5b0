#include "core/numerics/quintic_interpolant.h"

namespace kinelab {
namespace {

std::span<double> spanOf(Eigen::ArrayXd& array) {
    return {array.data(), static_cast<std::size_t>(array.size())};
}

}  // namespace

/// With s the part of the step, Δ = y1 − y0, A = h f0 − Δ and B = Δ − h f1, the cubic that has the right values and
/// slopes at both ends is
///   C = y0 + s Δ + s (1 − s) ((1 − s) A + s B).
/// Adding s² (1 − s)² (a + b (s − ½)) keeps those. a and b make the sum obey the equations at s = ⅓ and ⅔ too, where
/// the defects d = h f − dC/ds are
///   d(⅓) = 4a/27 + 2b/81,    d(⅔) = −4a/27 + 2b/81.
/// Each h f is one order better than the curve that it is taken on, so a first fit of a alone comes before.
void QuinticInterpolant::fit(double startTime, std::span<const double> start, double endTime,
                             std::span<const double> end) {
    const auto size = static_cast<Eigen::Index>(start.size());
    startTime_ = startTime;
    length_ = endTime - startTime;
    start_ = Eigen::Map<const Eigen::ArrayXd>(start.data(), size);
    change_ = Eigen::Map<const Eigen::ArrayXd>(end.data(), size) - start_;
    for (Eigen::ArrayXd* array : {&even_, &odd_, &trial_, &early_, &late_}) {
        array->setZero(size);
    }
    rates_(startTime, start, spanOf(early_));
    rates_(endTime, end, spanOf(late_));
    startBend_ = length_ * early_ - change_;
    endBend_ = change_ - length_ * late_;

    defectAt(1.0 / 3, early_);
    even_ = 27.0 / 4 * early_;
    defectAt(1.0 / 3, early_);
    defectAt(2.0 / 3, late_);
    even_ = 27.0 / 8 * (early_ - late_);
    odd_ = 81.0 / 4 * (early_ + late_);
}

void QuinticInterpolant::defectAt(double s, Eigen::ArrayXd& defect) {
    valueAtPart(s, spanOf(trial_));
    rates_(startTime_ + s * length_, spanOf(trial_), spanOf(defect));
    defect = length_ * defect - change_ - (1 - s) * (1 - 3 * s) * startBend_ - s * (2 - 3 * s) * endBend_;
}

void QuinticInterpolant::valueAt(double time, std::span<double> y) const {
    valueAtPart((time - startTime_) / length_, y);
}

void QuinticInterpolant::valueAtPart(double s, std::span<double> y) const {
    const double bump = s * (1 - s);
    Eigen::Map<Eigen::ArrayXd>(y.data(), start_.size()) =
        start_ + (s * change_ + bump * ((1 - s) * startBend_ + s * endBend_ + bump * (even_ + (s - 0.5) * odd_)));
}

}  // namespace kinelab
