#pragma once

#include <span>

#include "core/mechanics/constraints.h"
#include "core/scenarios/trebuchet/geometry.h"

namespace kinelab::trebuchet {

/// The places in State::y: q = (h, θ, xp, yp, ψ), then q', then two running totals.
enum Slot : int { height, armAngle, ballX, ballY, slingAngle, coordinates, work = 2 * coordinates, loss, slotCount };

/// Which constraints hold.
struct Mode {
    bool onRail = false;  ///< otherwise the arm rides on the fixed roller
    bool onRamp = true;
    bool released = false;
    bool turnsBack = false;  ///< θ rises, as far as friction is concerned
    bool parked = false;     ///< after release, the arm has come to a stop
};

/// What the constraints exert: forces in N, or the impulses of an impact in N s. Each is positive if a real part can
/// do it: a sling pulls, and the roller and the ramp push.
struct Reactions {
    double sling = 0;
    double roller = 0;
    double ramp = 0;
};

/// Accelerations, or velocities after an impact, with what the constraints exert to bring them about.
struct Response {
    SmallVector motion;
    Reactions reactions;
    /// In the slot, at the roller and on the ramp: the force of friction along each one's own direction, in N.
    Eigen::Vector3d friction = Eigen::Vector3d::Zero();
    /// Friction wedges the machine, so that no motion obeys it.
    bool wedged = false;
};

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

    double kineticEnergy(const SmallVector& velocity) const;
    double gravityEnergy() const;
    double angularMomentum() const;

    /// Moves `y` onto this mode's constraints.
    void project(std::span<double> y) const;

    const SmallVector q;
    const SmallVector v;

private:
    Mechanism mechanismAt(const SmallVector& at) const;
    SmallMatrix massAt(double cosine) const;
    SmallVector gamma() const;
    SmallVector appliedForce() const;
    /// Row k, times the velocities, is the slip at contact k.
    Eigen::Matrix<double, 3, coordinates> slipRows() const;
    double slotForce(const Response& response) const;
    Response withFriction(const Mechanism& mechanism, const SmallVector& force) const;
    Response responseOf(const Constrained& solved) const;

    const Parameters& p_;
    Mode mode_;
    Vec2 arm_;  ///< u = (cos θ, sin θ), from the tip toward the counterweight
};

/// ½ ρ Cd π d²/4, in kg/m: the drag is this times the square of the speed through the air.
double dragFactor(const Parameters& p);

}  // namespace kinelab::trebuchet
