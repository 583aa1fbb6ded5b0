#pragma once

#include <memory>
#include <span>

#include "core/mechanics/spring_network.h"

namespace kinelab {

/// A force from outside the network.
struct PointLoad {
    int point = 0;
    Eigen::Vector3d force;  ///< N
};

/// Holds a network's motion, and advances it by symplectic Euler steps of one length h:
///   v' = v + h F(x, v) / m,   x' = x + h v'
/// A kernel that starts from what another of its kind has written goes on exactly as that one would.
class SpringKernel {
public:
    virtual ~SpringKernel() = default;

    /// Takes one step, and returns the work that the dampers absorbed, in J.
    ///
    /// That work is each damper's force times the change of its length over the last step, |Δx| − |Δx − h Δv|.
    /// The shorter D (dl/dt)² h would not do: v lags x by half a step, so that a rigidly turning link seems to
    /// lengthen at h ω² l / 2, and would book a loss that never takes place.
    virtual double step(std::span<const PointLoad> loads) = 0;

    virtual Eigen::Vector3d position(int point) const = 0;

    /// Writes all positions and then all velocities, as Motion reads them.
    virtual void write(std::span<double> numbers) const = 0;
};

/// One spring at a time, for any network: the reference for faster kernels. It refers to the network.
std::unique_ptr<SpringKernel> plainKernel(const SpringNetwork& network, double timeStep, const Motion& start);

}  // namespace kinelab
