#pragma once

#include <Eigen/Geometry>

#include "core/planar/parts/sketch.h"
#include "core/planar/run/dynamics.h"

namespace kinelab::mechanism {

/// How a machine is best shown, from a quick and coarse run of it without the user's drags.
class Staging {
public:
    Staging(const std::shared_ptr<const planar::Blueprint>& plan, std::vector<double> constants);

    /// The framing holds still around all that the machine does, unless it throws something far. Then it draws back.
    planar::Proportions proportions(const planar::Dynamics& dynamics) const;

    double pace(const planar::Assembly& assembly, const State& state) const;

private:
    struct Glimpse {
        double time = 0;
        Eigen::AlignedBox2d soFar;
        std::size_t phase = 0;  ///< how many events have happened
        double speed = 0;
        double spin = 0;
        double force = 0;
    };

    void rehearse(const planar::Assembly& assembly);
    void findPaces();
    /// Nearly the greatest of a phase, or of all: a jam's last instant must not count.
    double typical(double Glimpse::* what, std::optional<std::size_t> phase = {}) const;

    std::vector<Glimpse> glimpses_;
    Eigen::AlignedBox2d least_;
    planar::Proportions sizes_;
    std::vector<double> paces_;
};

}  // namespace kinelab::mechanism
