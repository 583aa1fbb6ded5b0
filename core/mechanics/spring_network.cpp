#include "core/mechanics/spring_network.h"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>

namespace kinelab {
namespace {

/// Gershgorin's bound on the eigenvalues of M⁻¹A, where each spring adds its `coefficient` to A: a spring puts at
/// most that much on the diagonal of a point's row, and as much again off it.
double gershgorinBound(const SpringNetwork& network, double Spring::* coefficient) {
    std::vector<double> sums(network.masses.size());
    for (const Spring& spring : network.springs) {
        sums[spring.from] += spring.*coefficient;
        sums[spring.to] += spring.*coefficient;
    }
    double bound = 0;
    for (std::size_t point = 0; point < sums.size(); ++point) {
        bound = std::max(bound, 2 * sums[point] / network.masses[point]);
    }
    return bound;
}

}  // namespace

double Spring::tension(const Motion& motion) const {
    const Eigen::Vector3d span = motion.positions.col(to) - motion.positions.col(from);
    const double rate = span.normalized().dot(motion.velocities.col(to) - motion.velocities.col(from));
    return stiffness * (span.norm() - rest) + damping * rate;
}

double SpringNetwork::elasticEnergy(const Motion& motion) const {
    double twice = 0;
    for (const Spring& spring : springs) {
        const double stretch =
            (motion.positions.col(spring.to) - motion.positions.col(spring.from)).norm() - spring.rest;
        twice += spring.stiffness * stretch * stretch;
    }
    return twice / 2;
}

Eigen::Vector3d SpringNetwork::springForceOn(int point, const Motion& motion) const {
    Eigen::Vector3d force = Eigen::Vector3d::Zero();
    for (const Spring& spring : springs) {
        if (spring.from == point || spring.to == point) {
            const int other = spring.from == point ? spring.to : spring.from;
            force += spring.tension(motion) * (motion.positions.col(other) - motion.positions.col(point)).normalized();
        }
    }
    return force;
}

double SpringNetwork::highestFrequency() const {
    return std::sqrt(gershgorinBound(*this, &Spring::stiffness));
}

double SpringNetwork::highestDampingRate() const {
    return gershgorinBound(*this, &Spring::damping);
}

MassSums sumOverPoints(const SpringNetwork& network, const Motion& motion, int first, int count) {
    MassSums sums;
    for (int point = first; point < first + count; ++point) {
        const double mass = network.masses[point];
        const Eigen::Vector3d moment = mass * motion.positions.col(point);
        const Eigen::Vector3d velocity = motion.velocities.col(point);
        sums.mass += mass;
        sums.kineticEnergy += mass * velocity.squaredNorm() / 2;
        sums.moment += moment;
        sums.angularMomentum += moment.cross(velocity);
    }
    return sums;
}

}  // namespace kinelab
