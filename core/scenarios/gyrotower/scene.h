#pragma once

#include "core/model/scene.h"
#include "core/scenarios/gyrotower/model.h"
#include "core/scenarios/gyrotower/tower.h"

namespace kinelab::gyrotower {

/// A tower of any model, at one moment.
struct Snapshot {
    const Parameters& p;
    const Structure& structure;
    const RigidTower& rigid;
    const LinearTheory* theory;  ///< may be null
    Motion motion;
    double time;
    double lowestTop;  ///< so far
    bool pushed;
    std::vector<WheelMotion> wheels;
};

/// A large tower is drawn with fewer rim points and spokes than it has, to stay within about 3,000 shapes.
Scene drawTower(const Snapshot& now, const std::vector<Grip>& grips);

}  // namespace kinelab::gyrotower
