#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

namespace kinelab {

/// Positions or velocities: one column a point.
using PointColumns = Eigen::Map<const Eigen::Matrix3Xd>;

/// Where a network's points are and how they move, seen in an array of all positions and then all velocities.
struct Motion {
    Motion(std::span<const double> numbers, Eigen::Index points)
        : positions(numbers.data(), 3, points), velocities(numbers.data() + 3 * points, 3, points) {}

    PointColumns positions;
    PointColumns velocities;
};

/// A spring and a damper side by side, between two points.
struct Spring {
    int from = 0;
    int to = 0;
    double rest = 0;       ///< m
    double stiffness = 0;  ///< N/m
    double damping = 0;    ///< N s/m

    /// stiffness × (length − rest) + damping × d(length)/dt, in N.
    double tension(const Motion& motion) const;
};

/// Point masses joined by springs, in uniform gravity.
struct SpringNetwork {
    std::vector<double> masses;  ///< kg
    std::vector<int> fixedPoints;
    std::vector<Spring> springs;
    Eigen::Vector3d gravity = Eigen::Vector3d::Zero();  ///< m/s²

    int pointCount() const { return static_cast<int>(masses.size()); }

    double elasticEnergy(const Motion& motion) const;

    /// A bound on the angular frequency of every small vibration, in rad/s.
    double highestFrequency() const;

    /// A bound on the rate at which the dampers slow any motion, in 1/s.
    double highestDampingRate() const;
};

/// Sums over some of a network's points.
struct MassSums {
    double mass = 0;
    double kineticEnergy = 0;
    Eigen::Vector3d moment = Eigen::Vector3d::Zero();           ///< Σ m x
    Eigen::Vector3d angularMomentum = Eigen::Vector3d::Zero();  ///< about the origin

    Eigen::Vector3d momentum = Eigen::Vector3d::Zero();

    Eigen::Vector3d center() const { return moment / mass; }
};

MassSums sumOverPoints(const SpringNetwork& network, const Motion& motion, int first, int count);

}  // namespace kinelab
