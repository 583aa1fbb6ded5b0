#pragma once

#include <functional>

#include "core/model/model.h"
#include "core/model/scene.h"

namespace kinelab {

/// What a builder needs of a machine at its start, in the plane of its first projection. All numbers are SI, and those
/// that do not apply are `missing`.
struct Drawing {
    /// The distance between two places.
    struct Dimension {
        Eigen::Vector2d from;
        Eigen::Vector2d to;
    };

    /// The angle of a line against the horizontal, at its start.
    struct Slope {
        Eigen::Vector2d from;
        Eigen::Vector2d to;
    };

    struct Outline {
        enum class Kind { solid, line, guide, ground, mass, pin };

        Kind kind = Kind::line;
        std::vector<Eigen::Vector2d> points;
        double radius = 0;  ///< of a disk about its one point
    };

    struct Part {
        Message name;
        Eigen::Vector2d at;  ///< where its number points
        double length = missing;
        double mass = missing;
        double load = missing;     ///< the peak force, apart from impacts
        double impulse = missing;  ///< of the hardest impact
        Message remark;
    };

    std::vector<Outline> outlines;
    std::vector<Dimension> dimensions;
    std::vector<Slope> slopes;
    std::vector<Part> parts;
    /// For loads that no channel has: raises the parts' to what they are in a state. It may be empty.
    std::function<void(const State&, std::vector<Part>&)> raiseLoads;
};

}  // namespace kinelab
