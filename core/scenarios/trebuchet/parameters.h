#pragma once

#include <numbers>

#include "core/numerics/solver.h"

namespace kinelab::trebuchet {

struct Parameters : SolverParameters {
    double counterweightMass = 5;              ///< m1, kg
    double projectileMass = 0.046;             ///< m2, kg
    double armInertia = 0.015;                 ///< I, kg m², about the arm's center of mass
    double armLength = 0.6;                    ///< L2, m
    double slingLength = 0.5;                  ///< L3, m
    double rollerOffset = 0.12;                ///< D, m
    double railHeight = 0.3;                   ///< H, m
    double fixedRollerOffset = 0.15;           ///< W, m
    double rampAngle = 0;                      ///< α, rad
    double startAngle = std::numbers::pi / 3;  ///< θ0, rad
    double hookAngle = std::numbers::pi / 6;   ///< rad
    double gravity = 9.81;                     ///< g, m/s²
    double armMass = 0;                        ///< ma, kg
    double armCenter = 0.3;                    ///< c, m
    double projectileDiameter = 0.043;         ///< m
    double dragCoefficient = 0;
    double airDensity = 1.225;  ///< kg/m³
    double slotFriction = 0;
    double rollerFriction = 0;
    double rampFriction = 0;
    /// What the user gave. The model settles `startAngle` from it.
    std::optional<double> givenStartAngle = startAngle;
    double windSpeed = 0;  ///< m/s, along +x
    bool hasFriction() const { return slotFriction + rollerFriction + rampFriction > 0; }
};

ParameterTable<Parameters> parameterTable();

}  // namespace kinelab::trebuchet
