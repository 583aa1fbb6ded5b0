#pragma once

#include <optional>

#include "core/model/parameter_table.h"

namespace kinelab::gyrotower {

enum class SpinPattern { alternating, same };

enum class WheelModel { springs, rigid, oneShaft };

inline constexpr int mostWheels = 100;

/// What one wheel has in place of the tower's values.
struct OwnWheel {
    std::optional<double> radius;
    std::optional<double> rimMass;
    std::optional<double> spinRate;
};

struct Wheel {
    double radius = 0;       ///< m
    double rimMass = 0;      ///< kg
    double mass = 0;         ///< kg, with the axle
    double spinRate = 0;     ///< rad/s, counterclockwise from above
    double spinInertia = 0;  ///< kg m², about the axle
    double tiltInertia = 0;  ///< kg m², about a diameter
};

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

    WheelModel wheelModel = WheelModel::springs;
    double tolerance = 1e-10;
    std::vector<OwnWheel> own;  ///< from the bottom; it may be shorter than the tower

    /// Wheel 0 is the lowest.
    Wheel wheel(int index) const;
    double height() const { return gyroscopes * axleLength; }
    double mass() const;
    double weight() const { return mass() * gravity; }
    double fastestSpin() const;
    double widestRadius() const;
    bool hasPush() const { return pushForce != 0 && pushStart < pushStop; }
    int pushedWheel() const { return gyroscopes - pushLevel; }

    /// 1 if a positive spin rate turns this wheel counterclockwise from above, and otherwise −1. Wheel 0 is the lowest.
    int sense(int wheel) const { return spinPattern == SpinPattern::alternating && wheel % 2 == 0 ? -1 : 1; }
};

ParameterTable<Parameters> parameterTable();

/// Those of each single wheel, which follow the table's.
std::vector<Parameter> wheelParameters();
std::vector<OwnWheel> readOwnWheels(std::span<const Value> values, int wheels);

}  // namespace kinelab::gyrotower
