#pragma once

#include "core/planar/build/assembly.h"

namespace kinelab::mechanism {

/// Lets a point be dragged at time zero, by finding values of the variables that are marked `start`.
class StartMover {
public:
    /// All three must outlive it.
    StartMover(const planar::Assembly& assembly, const std::vector<Variable>& variables,
               const std::vector<double>& constants);

    /// The moving points that those variables place.
    std::vector<Handle> handles() const;
    std::vector<Setting> move(const std::string& point, const Vec2& target) const;

private:
    /// Each point's x and y; empty if they have no places.
    Eigen::VectorXd placesAt(const std::vector<double>& constants) const;
    /// Of those, by a whole slider's travel of each variable.
    Eigen::MatrixXd slopesAt(const std::vector<double>& constants) const;

    const planar::Assembly& assembly_;
    const std::vector<double>& constants_;
    std::vector<std::pair<std::size_t, Parameter>> free_;  ///< with their places among the constants
};

}  // namespace kinelab::mechanism
