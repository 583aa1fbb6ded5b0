#pragma once

namespace kinelab {

/// What the user can switch on and off in the views and charts.
enum class Layer { always, trails, velocity, force, angularMomentum, centerOfMass, tension, theory };

}  // namespace kinelab
