#pragma once

#include <Eigen/Core>
#include <functional>
#include <span>

namespace kinelab {

/// The solution within one step, to O(h⁶), from its values at both ends and five evaluations of the rates.
///
/// ARKODE 6.4 offers a quintic too, but with Verner's method its error falls only like h⁴. That would leave samples and
/// event times a thousand times worse than the steps around them.
class QuinticInterpolant {
public:
    using Rates = std::function<void(double time, std::span<const double> y, std::span<double> rates)>;

    explicit QuinticInterpolant(Rates rates) : rates_(std::move(rates)) {}

    void fit(double startTime, std::span<const double> start, double endTime, std::span<const double> end);

    void valueAt(double time, std::span<double> y) const;

private:
    void valueAtPart(double s, std::span<double> y) const;
    void defectAt(double s, Eigen::ArrayXd& defect);

    Rates rates_;
    double startTime_ = 0;
    double length_ = 1;
    Eigen::ArrayXd start_, change_, startBend_, endBend_, even_, odd_;
    Eigen::ArrayXd trial_, early_, late_;
};

}  // namespace kinelab
