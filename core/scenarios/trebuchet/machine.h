#pragma once

#include <span>

#include "core/scenarios/trebuchet/constraints.h"

namespace kinelab::trebuchet {

/// What the frame and the arm have to bear.
struct Loads {
    double slot = 0;     ///< N, on the counterweight along +x
    double axle = 0;     ///< N, the size of the force between the counterweight and the arm
    double bending = 0;  ///< N m, in the arm at the roller that bears
};

/// The machine and its projectile at one instant. Refers to the parameters.
class Machine {
public:
    Machine(const Parameters& p, Mode mode, std::span<const double> y);

    /// The point of the arm at this distance from the counterweight, and its velocity.
    Vec2 armPoint(double distance) const { return Vec2(0, q[height]) - distance * arm_; }
    Vec2 armVelocity(double distance) const { return Vec2(0, v[height]) - distance * v[armAngle] * leftOf(arm_); }
    Vec2 ball() const { return {q[ballX], q[ballY]}; }
    Vec2 ballVelocity() const { return {v[ballX], v[ballY]}; }
    Vec2 airForce() const;
    /// Along the arm at the fixed roller, and along the rail afterwards.
    Vec2 rollerTangent() const { return mode_.onRail ? Vec2(1, 0) : arm_; }

    Response acceleration() const;
    Loads loads(const Response& response) const;
    /// The rate at which friction turns motion into heat, in W.
    double frictionPower(const Response& response) const;

    /// The plastic impact that makes the velocities obey this mode's constraints.
    Response impact() const;

    double kineticEnergy(const Coordinates& velocity) const;
    double gravityEnergy() const;
    double angularMomentum() const;

    /// Moves `y` onto this mode's constraints.
    void project(std::span<double> y) const;

    const Coordinates q;
    const Coordinates v;

private:
    Coordinates appliedForce() const;
    /// Row k, times the velocities, is the slip at contact k.
    Eigen::Matrix<double, 3, coordinates> slipRows() const;
    double slotForce(const Response& response) const;
    Response withFriction(const Coordinates& force) const;

    const Parameters& p_;
    Mode mode_;
    Constraints constraints_;
    Vec2 arm_ = constraints_.arm();
};

/// ½ ρ Cd π d²/4, in kg/m: the drag is this times the square of the speed through the air.
double dragFactor(const Parameters& p);

}  // namespace kinelab::trebuchet
