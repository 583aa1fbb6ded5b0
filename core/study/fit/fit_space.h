#pragma once

#include <Eigen/Core>

#include "core/study/fit/fit.h"

namespace kinelab {

inline constexpr std::string_view timeShiftName = "data.time_shift";

/// "data.CHANNEL.offset"
std::string offsetName(const Measurement& measurement);

/// A parameter's number as it stands, be it typed, tied or chosen by the model. For a setting of the data, its own.
std::optional<double> presentValue(const Parameter& parameter, const Experiment& experiment);

/// Lays a fit's unknowns on the unit box. Bounds that span more than a factor of ten are laid out by the logarithm.
class FitSpace {
public:
    /// Throws InputError unless each unknown can be fitted, once, between allowed bounds.
    FitSpace(const Scenario& scenario, std::span<const Measurement> data, std::span<const Unknown> unknowns);

    Eigen::Index size() const { return static_cast<Eigen::Index>(unknowns_.size()); }
    const Unknown& unknown(Eigen::Index axis) const { return unknowns_[axis]; }
    const Parameter& parameter(Eigen::Index axis) const { return parameters_[axis]; }
    std::optional<Eigen::Index> axisOf(std::string_view name) const;

    double valueAt(Eigen::Index axis, const Eigen::VectorXd& point) const;
    /// The value's change for a unit of the coordinate.
    double slopeAt(Eigen::Index axis, const Eigen::VectorXd& point) const;
    /// The nearest within the bounds.
    double coordinateOf(Eigen::Index axis, double value) const;

    /// See LeastSquares.
    Eigen::VectorXd scalesAt(const Eigen::VectorXd& point) const;

    /// The values that the user has set, as far as the bounds allow.
    Eigen::VectorXd presentPoint(const Experiment& experiment) const;

    /// Sets those unknowns that are the scenario's parameters.
    void apply(const Eigen::VectorXd& point, Experiment& experiment) const;
    /// The value of the named unknown, or `otherwise` if it is not one.
    double valueOr(std::string_view name, const Eigen::VectorXd& point, double otherwise) const;

private:
    std::vector<Unknown> unknowns_;
    std::vector<Parameter> parameters_;
};

}  // namespace kinelab
