#include "core/scenarios/trebuchet/machine.h"

#include <Eigen/LU>

#include <algorithm>

namespace kinelab::trebuchet {
namespace {

/// The rows of the constraints. After release the sling's two give way to one that holds ψ, which then means nothing.
enum Row : int { support, slingX, slingY, ramp, idleSling = slingX };

int rowCount(Mode mode) {
    if (mode.released) {
        return idleSling + 1;
    }
    return mode.onRamp ? ramp + 1 : slingY + 1;
}

SmallVector coordinatesFrom(std::span<const double> y, std::size_t first) {
    return Eigen::Map<const Eigen::Matrix<double, coordinates, 1>>(&y[first]);
}

}  // namespace

double dragFactor(const Parameters& p) {
    return p.airDensity * p.dragCoefficient * std::numbers::pi * p.projectileDiameter * p.projectileDiameter / 8;
}

Machine::Machine(const Parameters& p, Mode mode, std::span<const double> y)
    : q(coordinatesFrom(y, 0)), v(coordinatesFrom(y, coordinates)), p_(p), mode_(mode), arm_(direction(q[armAngle])) {}

Vec2 Machine::airForce() const {
    const Vec2 throughAir = ballVelocity() - Vec2(p_.windSpeed, 0);
    return (mode_.released ? -dragFactor(p_) * throughAir.norm() : 0) * throughAir;
}

/// The arm's center of mass is at (0, h) − c u, which couples h to θ.
SmallMatrix Machine::massAt(double cosine) const {
    const double armMoment = p_.armMass * p_.armCenter;
    SmallMatrix mass = SmallMatrix::Zero(coordinates, coordinates);
    mass(height, height) = p_.counterweightMass + p_.armMass;
    mass(armAngle, armAngle) = p_.armInertia + armMoment * p_.armCenter;
    mass(height, armAngle) = mass(armAngle, height) = -armMoment * cosine;
    mass(ballX, ballX) = mass(ballY, ballY) = p_.projectileMass;
    return mass;
}

///   fixed roller   (h − H) cos θ − W sin θ = 0
///   or rail        h − D sin θ − H = 0
///   sling          (0, h) − L2 (cos θ, sin θ) + L3 (cos ψ, sin ψ) − (xp, yp) = 0
///   ramp           xp sin α + yp cos α = 0
/// The support and the ramp grow on their free side, so each pushes with −λ.
Mechanism Machine::mechanismAt(const SmallVector& at) const {
    const Vec2 u = at[armAngle] == q[armAngle] ? arm_ : direction(at[armAngle]);
    const int rows = rowCount(mode_);
    Mechanism m{massAt(u.x()), SmallMatrix::Zero(rows, coordinates), SmallVector::Zero(rows)};
    const double rise = at[height] - p_.railHeight;
    if (mode_.onRail) {
        m.residual[support] = rise - p_.rollerOffset * u.y();
        m.jacobian(support, height) = 1;
        m.jacobian(support, armAngle) = -p_.rollerOffset * u.x();
    } else {
        m.residual[support] = rise * u.x() - p_.fixedRollerOffset * u.y();
        m.jacobian(support, height) = u.x();
        m.jacobian(support, armAngle) = -rise * u.y() - p_.fixedRollerOffset * u.x();
    }
    if (mode_.released) {
        m.jacobian(idleSling, slingAngle) = 1;
        return m;
    }
    const Vec2 ball(at[ballX], at[ballY]);
    const Vec2 sling = p_.slingLength * direction(at[slingAngle]);
    m.residual.segment<2>(slingX) = Vec2(0, at[height]) - p_.armLength * u + sling - ball;
    m.jacobian(slingY, height) = 1;
    m.jacobian.block<2, 1>(slingX, armAngle) = -p_.armLength * leftOf(u);
    m.jacobian(slingX, ballX) = m.jacobian(slingY, ballY) = -1;
    m.jacobian.block<2, 1>(slingX, slingAngle) = leftOf(sling);
    if (mode_.onRamp) {
        const Vec2 normal = rampNormal(p_);
        m.residual[ramp] = ball.dot(normal);
        m.jacobian.block<1, 2>(ramp, ballX) = normal.transpose();
    }
    return m;
}

/// Differentiating each constraint twice gives J q'' = γ.
SmallVector Machine::gamma() const {
    SmallVector gamma = SmallVector::Zero(rowCount(mode_));
    const double spin = v[armAngle];
    if (mode_.onRail) {
        gamma[support] = -p_.rollerOffset * spin * spin * arm_.y();
    } else {
        const double residual = (q[height] - p_.railHeight) * arm_.x() - p_.fixedRollerOffset * arm_.y();
        gamma[support] = 2 * v[height] * spin * arm_.y() + spin * spin * residual;
    }
    if (!mode_.released) {
        gamma.segment<2>(slingX) = p_.slingLength * v[slingAngle] * v[slingAngle] * direction(q[slingAngle]) -
                                   p_.armLength * spin * spin * arm_;
    }
    return gamma;
}

Response Machine::responseOf(const Constrained& solved) const {
    Response response{solved.motion, {.roller = -solved.reactions[support]}};
    if (!mode_.released) {
        response.reactions.sling = -direction(q[slingAngle]).dot(solved.reactions.segment<2>(slingX));
        response.reactions.ramp = mode_.onRamp ? -solved.reactions[ramp] : 0;
    }
    return response;
}

///   Q = (−(m1 + ma) g − ma c θ'² sin θ,   ma c g cos θ,   drag x,   drag y − m2 g,   0)
SmallVector Machine::appliedForce() const {
    SmallVector force = SmallVector::Zero(coordinates);
    force.segment<2>(ballX) = airForce() - Vec2(0, p_.projectileMass * p_.gravity);
    if (mode_.parked) {
        return force;
    }
    const double armMoment = p_.armMass * p_.armCenter;
    force[height] =
        -(p_.counterweightMass + p_.armMass) * p_.gravity - armMoment * v[armAngle] * v[armAngle] * arm_.y();
    force[armAngle] = armMoment * p_.gravity * arm_.x();
    return force;
}

Response Machine::acceleration() const {
    const SmallVector force = appliedForce();
    if (mode_.parked) {
        return {force / p_.projectileMass, {}};
    }
    return p_.hasFriction() ? withFriction(mechanismAt(q), force)
                            : responseOf(constrainedAcceleration(mechanismAt(q), force, gamma()));
}

Eigen::Matrix<double, 3, coordinates> Machine::slipRows() const {
    Eigen::Matrix<double, 3, coordinates> rows = Eigen::Matrix<double, 3, coordinates>::Zero();
    rows(0, height) = 1;
    if (mode_.onRail) {
        rows(1, armAngle) = p_.rollerOffset * arm_.y();
    } else {
        rows(1, height) = arm_.y();
    }
    if (mode_.onRamp) {
        rows.block<1, 2>(2, ballX) = -leftOf(rampNormal(p_)).transpose();
    }
    return rows;
}

/// The slot supplies what the other horizontal forces leave of the arm's m x''.
double Machine::slotForce(const Response& response) const {
    const double centerAcceleration =
        p_.armCenter * (response.motion[armAngle] * arm_.y() + v[armAngle] * v[armAngle] * arm_.x());
    const Vec2 tangent = rollerTangent();
    return p_.armMass * centerAcceleration - response.reactions.roller * leftOf(tangent).x() -
           response.friction[1] * tangent.x() - response.reactions.sling * std::cos(q[slingAngle]);
}

/// The three normal forces N are linear in the three friction forces f, and f = −μ |N| × (the sense of the slip). So
/// each choice of the signs of N gives a linear system. The motion is that of a choice which comes true and is stable.
Response Machine::withFriction(const Mechanism& mechanism, const SmallVector& force) const {
    const auto rows = slipRows();
    const SmallVector curvature = gamma();
    const SaddlePoint equations(mechanism);
    const auto respond = [&](const Eigen::Vector3d& friction) {
        Response response = responseOf(equations.solve(force + SmallVector(rows.transpose() * friction), curvature));
        response.friction = friction;
        return response;
    };
    const auto normals = [&](const Response& response) {
        return Eigen::Vector3d(slotForce(response), response.reactions.roller, response.reactions.ramp);
    };

    // Every slip is tied to the arm's turning, so it has a sense even at rest.
    const double turning = mode_.turnsBack ? 1 : -1;
    const double rising =
        turning * (mode_.onRail ? p_.rollerOffset * arm_.x() : p_.fixedRollerOffset / (arm_.x() * arm_.x()));
    const Vec2 sling = direction(q[slingAngle]);
    const Eigen::Vector3d slips(
        rising, rows(1, height) * rising + rows(1, armAngle) * turning,
        (Vec2(0, rising) - p_.armLength * turning * leftOf(arm_)).dot(sling) * rows.block<1, 2>(2, ballX).dot(sling));
    const Eigen::Vector3d gains =
        -Eigen::Vector3d(p_.slotFriction, p_.rollerFriction, p_.rampFriction).cwiseProduct(slips.cwiseSign());

    Response smooth = respond(Eigen::Vector3d::Zero());
    const Eigen::Vector3d free = normals(smooth);
    const double probe = free.lpNorm<1>() + p_.counterweightMass * p_.gravity;
    Eigen::Matrix3d feedback = Eigen::Matrix3d::Zero();
    for (int k = 0; k < 3; ++k) {
        if (gains[k] != 0) {
            feedback.col(k) = (normals(respond(probe * Eigen::Vector3d::Unit(k))) - free) / probe;
        }
    }
    for (const unsigned flips : {0U, 1U, 2U, 4U, 3U, 5U, 6U, 7U}) {
        Eigen::Vector3d signs;
        for (unsigned k = 0; k < 3; ++k) {
            signs[k] = (free[k] < 0) == ((flips >> k & 1U) != 0) ? 1 : -1;
        }
        const Eigen::Vector3d signedGains = gains.cwiseProduct(signs);
        const Eigen::Matrix3d system = Eigen::Matrix3d::Identity() - feedback * signedGains.asDiagonal();
        const Eigen::Vector3d normal = system.inverse() * free;
        if (system.determinant() > 0 && normal.cwiseProduct(signs).minCoeff() >= -1e-12 * probe) {
            Response response = respond(signedGains.cwiseProduct(normal));
            // The forces grow like 1 / determinant, and stop the machine within microseconds once it nears 0.
            response.wedged = system.determinant() < 1e-3;
            return response;
        }
    }
    smooth.wedged = true;
    return smooth;
}

double Machine::frictionPower(const Response& response) const {
    return p_.hasFriction() ? -response.friction.dot(slipRows() * v) : 0;
}

/// The bending is that of the axle's force, on the short stretch of arm between it and the roller.
Loads Machine::loads(const Response& response) const {
    if (mode_.parked) {
        return {};
    }
    const double slot = slotForce(response);
    const Vec2 onWeight(-slot, p_.counterweightMass * (response.motion[height] + p_.gravity) - response.friction[0]);
    const double lever = mode_.onRail ? p_.rollerOffset : p_.fixedRollerOffset / arm_.x();
    return {slot, onWeight.norm(), lever * moment(arm_, onWeight)};
}

Response Machine::impact() const {
    return responseOf(plasticImpact(mechanismAt(q), v));
}

void Machine::project(std::span<double> y) const {
    if (mode_.parked) {
        return;
    }
    SmallVector position = q;
    SmallVector velocity = v;
    projectOntoConstraints([this](const SmallVector& at) { return mechanismAt(at); }, position, velocity);
    std::ranges::copy(position, y.begin());
    std::ranges::copy(velocity, y.begin() + coordinates);
}

double Machine::kineticEnergy(const SmallVector& velocity) const {
    return velocity.dot(massAt(arm_.x()).lazyProduct(velocity)) / 2;
}

double Machine::gravityEnergy() const {
    return p_.gravity *
           (p_.counterweightMass * q[height] + p_.armMass * armPoint(p_.armCenter).y() + p_.projectileMass * q[ballY]);
}

/// The counterweight moves along a line through the origin, so it has none.
double Machine::angularMomentum() const {
    return p_.armInertia * v[armAngle] + p_.armMass * moment(armPoint(p_.armCenter), armVelocity(p_.armCenter)) +
           p_.projectileMass * moment(ball(), ballVelocity());
}

}  // namespace kinelab::trebuchet
