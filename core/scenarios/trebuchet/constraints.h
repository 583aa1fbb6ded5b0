#pragma once

#include "core/scenarios/trebuchet/geometry.h"

namespace kinelab::trebuchet {

/// The places in State::y: q = (h, θ, xp, yp, ψ), then q', then two running totals.
enum Slot : int { height, armAngle, ballX, ballY, slingAngle, coordinates, work = 2 * coordinates, loss, slotCount };

using Coordinates = Eigen::Matrix<double, coordinates, 1>;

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
    Coordinates motion;
    Reactions reactions;
    /// In the slot, at the roller and on the ramp: the force of friction along each one's own direction, in N.
    Eigen::Vector3d friction = Eigen::Vector3d::Zero();
    /// Friction wedges the machine, so that no motion obeys it.
    bool wedged = false;
};

/// The constraints f(q) = 0 at one position, with J = ∂f/∂q:
///   fixed roller   (h − H) cos θ − W sin θ = 0
///   or rail        h − D sin θ − H = 0
///   sling          (0, h) − L2 (cos θ, sin θ) + L3 (cos ψ, sin ψ) − (xp, yp) = 0
///   ramp           xp sin α + yp cos α = 0
/// After release only the first holds, and ψ stays as it is. Refers to the parameters.
class Constraints {
public:
    /// One number for each row of f.
    struct Rows {
        double support = 0;
        Vec2 sling = Vec2::Zero();
        double ramp = 0;

        Rows operator-() const { return {-support, -sling, -ramp}; }
    };

    Constraints(const Parameters& p, Mode mode, const Coordinates& q);

    /// u = (cos θ, sin θ), from the tip toward the counterweight.
    const Vec2& arm() const { return arm_; }
    /// (cos ψ, sin ψ), from the tip toward the projectile; 0 after release.
    const Vec2& sling() const { return sling_; }
    /// The part of M that belongs to h and θ. It is singular for an arm without mass.
    const Eigen::Matrix2d& armMass() const { return armMass_; }

    /// f, at the position that it was made for.
    Rows residual(const Coordinates& q) const;
    /// J v
    Rows rate(const Coordinates& v) const;
    /// γ = −J' q', so that J q'' = γ.
    Rows gamma(const Coordinates& q, const Coordinates& v) const;

    /// Solves M x + Jᵀ λ = force and J x = rows, where no force acts on ψ. With γ, these are Lagrange's equations with
    /// multipliers. With no force, x is the least change in the mass metric that gives the rows.
    Response solve(const Coordinates& force, const Rows& rows) const;

private:
    const Parameters& p_;
    Mode mode_;
    Vec2 arm_;
    Vec2 sling_;
    Vec2 ramp_;     ///< its normal; 0 off the ramp
    Vec2 support_;  ///< the first row of J, over h and θ
    Eigen::Matrix2d armMass_;
};

}  // namespace kinelab::trebuchet
