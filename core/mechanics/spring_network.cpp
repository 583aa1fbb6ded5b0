#include "core/mechanics/spring_network.h"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>

namespace kinelab {
namespace {

constexpr Spring noSpring;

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
    const auto squaredLength = [&](const Spring& spring) {
        return (motion.positions.col(spring.to) - motion.positions.col(spring.from)).squaredNorm();
    };
    // Two springs at a time, since the roots take most of the time, and two cost no more than one.
    Eigen::Array2d twice = Eigen::Array2d::Zero();
    for (std::size_t i = 0; i < springs.size(); i += 2) {
        const Spring& a = springs[i];
        const Spring& b = i + 1 < springs.size() ? springs[i + 1] : noSpring;
        const Eigen::Array2d lengths = Eigen::Array2d(squaredLength(a), squaredLength(b)).sqrt();
        twice += Eigen::Array2d(a.stiffness, b.stiffness) * (lengths - Eigen::Array2d(a.rest, b.rest)).square();
    }
    return twice.sum() / 2;
}

double SpringNetwork::highestFrequency() const {
    return std::sqrt(gershgorinBound(*this, &Spring::stiffness));
}

double SpringNetwork::highestDampingRate() const {
    return gershgorinBound(*this, &Spring::damping);
}

MassSums sumOverPoints(const SpringNetwork& network, const Motion& motion, int first, int count) {
    double total = 0;
    double twiceEnergy = 0;
    Eigen::Vector3d moments = Eigen::Vector3d::Zero();
    Eigen::Vector3d angularMomentum = Eigen::Vector3d::Zero();
    Eigen::Vector3d momentum = Eigen::Vector3d::Zero();
    for (int point = first; point < first + count; ++point) {
        const double mass = network.masses[point];
        const Eigen::Vector3d moment = mass * motion.positions.col(point);
        const Eigen::Vector3d velocity = motion.velocities.col(point);
        total += mass;
        twiceEnergy += mass * velocity.squaredNorm();
        moments += moment;
        momentum += mass * velocity;
        angularMomentum += moment.cross(velocity);
    }
    return {total, twiceEnergy / 2, moments, angularMomentum, momentum};
}

}  // namespace kinelab
