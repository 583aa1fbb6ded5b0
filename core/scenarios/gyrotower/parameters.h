#pragma once

#include <optional>

#include "core/model/parameter_table.h"

namespace kinelab::gyrotower {

enum class SpinPattern { alternating, same };

/// The defaults are the tower of Xiao and Lu.
struct Parameters {
    int gyroscopes = 3;
    SpinPattern spinPattern = SpinPattern::alternating;
    double spinRate = 15;     ///< rad/s
    double radius = 1;        ///< m
    double axleLength = 0.5;  ///< m
    int rimPoints = 20;
    double rimMass = 1;               ///< kg a wheel
    double axleMass = 1;              ///< kg a wheel
    std::optional<double> stiffness;  ///< N/m
    double damping = 0;               ///< N s/m
    double gravity = 9.8;             ///< m/s², along −z
    double pushForce = 4.9;           ///< N, along +x
    double pushStart = 1;             ///< s
    double pushStop = 2;              ///< s
    int pushLevel = 1;                ///< counted from the top
    double duration = 10;             ///< s
    std::optional<double> timeStep;   ///< s

    double wheelMass() const { return rimMass + axleMass; }
    double height() const { return gyroscopes * axleLength; }
    double weight() const { return gyroscopes * wheelMass() * gravity; }

    /// A wheel's moment of inertia about its axle, and about a diameter.
    double spinInertia() const { return rimMass * radius * radius; }
    double tiltInertia() const { return spinInertia() / 2 + axleMass * axleLength * axleLength / 4; }

    /// 1 if a positive spin rate turns this wheel counterclockwise from above, and otherwise −1. Wheel 0 is the lowest.
    int sense(int wheel) const { return spinPattern == SpinPattern::alternating && wheel % 2 == 0 ? -1 : 1; }
};

ParameterTable<Parameters> parameterTable();

}  // namespace kinelab::gyrotower
