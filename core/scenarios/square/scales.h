#pragma once

#include "core/scenarios/square/parameters.h"

namespace kinelab::square {

/// The frequency of a damped oscillator; 0 if it only creeps.
double ringing(double stiffness, double damping, double inertia);

/// The rough size of the motion to come, from the parameters alone. All are positive.
struct Scales {
    explicit Scales(const Parameters& p);

    double frequency;  ///< rad/s, of the fastest swing that outlasts the damping
    double energy;     ///< J
    double speed;      ///< m/s
    double force;      ///< N
    double stretch;    ///< m, of the spring
};

}  // namespace kinelab::square
