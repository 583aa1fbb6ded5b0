#pragma once

#include <numbers>

#include "core/mechanics/plane.h"
#include "core/numerics/solver.h"

namespace kinelab::square {

struct Parameters : SolverParameters {
    double width = 0.4;                         ///< m
    double density = 6.25;                      ///< kg/m²
    double ringRadius = 1;                      ///< m
    double anchorAngle = std::numbers::pi / 2;  ///< rad
    double pinX = 0.15;                         ///< m, in the square's frame
    double pinY = 0.15;                         ///< m
    double springStiffness = 25;                ///< N/m
    double springRestLength = 0.5;              ///< m
    double linearDamping = 0.05;                ///< N s/m
    double angularDamping = 0.001;              ///< N m s/rad
    double gravity = 9.81;                      ///< m/s², toward −y
    double x0 = 0.4;                            ///< m
    double y0 = 0;                              ///< m
    double theta0 = -1;                         ///< rad
    double vx0 = 0;                             ///< m/s
    double vy0 = 0;                             ///< m/s
    double omega0 = 0;                          ///< rad/s
    double duration = 20;                       ///< s

    std::optional<double> givenMass;  ///< kg, in place of the density
    double driveAmplitude = 0;        ///< m
    double driveFrequency = 1;        ///< Hz

    double mass() const { return givenMass.value_or(density * width * width); }
    double inertia() const { return mass() * width * width / 6; }
    Vec2 pin() const { return {pinX, pinY}; }
    Vec2 anchor() const { return ringRadius * direction(anchorAngle); }
    /// In rad/s; 0 without a drive.
    double driveRate() const { return driveAmplitude == 0 ? 0 : 2 * std::numbers::pi * driveFrequency; }
    Vec2 anchorAt(double time) const {
        return driveAmplitude == 0 ? anchor() : anchor() + Vec2(0, driveAmplitude * std::sin(driveRate() * time));
    }
    Vec2 anchorVelocity(double time) const {
        return {0, driveAmplitude == 0 ? 0 : driveAmplitude * driveRate() * std::cos(driveRate() * time)};
    }
    bool pinIsOffSquare() const { return pin().cwiseAbs().maxCoeff() > width / 2; }
};

ParameterTable<Parameters> parameterTable();

}  // namespace kinelab::square
