#include "core/scenarios/trebuchet/machine.h"

#include <Eigen/LU>

#include <algorithm>

namespace kinelab::trebuchet {
namespace {

Coordinates coordinatesFrom(std::span<const double> y, std::size_t first) {
    return Eigen::Map<const Eigen::Matrix<double, coordinates, 1>>(&y[first]);
}

}  // namespace

double dragFactor(const Parameters& p) {
    return p.airDensity * p.dragCoefficient * std::numbers::pi * p.projectileDiameter * p.projectileDiameter / 8;
}

Machine::Machine(const Parameters& p, Mode mode, std::span<const double> y)
    : q(coordinatesFrom(y, 0)), v(coordinatesFrom(y, coordinates)), p_(p), mode_(mode), constraints_(p, mode, q) {}

Vec2 Machine::airForce() const {
    if (!mode_.released || p_.dragCoefficient == 0) {
        return Vec2::Zero();
    }
    const Vec2 throughAir = ballVelocity() - Vec2(p_.windSpeed, 0);
    return -dragFactor(p_) * throughAir.norm() * throughAir;
}

///   Q = (−(m1 + ma) g − ma c θ'² sin θ,   ma c g cos θ,   drag x,   drag y − m2 g,   0)
Coordinates Machine::appliedForce() const {
    Coordinates force = Coordinates::Zero();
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
    const Coordinates force = appliedForce();
    if (mode_.parked) {
        return {force / p_.projectileMass, {}};
    }
    return p_.hasFriction() ? withFriction(force) : constraints_.solve(force, constraints_.gamma(q, v));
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
           response.friction[1] * tangent.x() - response.reactions.sling * constraints_.sling().x();
}

/// The three normal forces N are linear in the three friction forces f, and f = −μ |N| × (the sense of the slip). So
/// each choice of the signs of N gives a linear system. The motion is that of a choice which comes true and is stable.
Response Machine::withFriction(const Coordinates& force) const {
    const auto rows = slipRows();
    const Constraints::Rows curvature = constraints_.gamma(q, v);
    const auto respond = [&](const Eigen::Vector3d& friction) {
        Response response = constraints_.solve(force + rows.transpose() * friction, curvature);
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
    const Vec2& sling = constraints_.sling();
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

/// The velocity nearest the old one, in the mass metric, that the constraints allow. Solving for the change keeps a
/// small impulse from drowning in the round-off of a large momentum.
Response Machine::impact() const {
    Response response = constraints_.solve(Coordinates::Zero(), -constraints_.rate(v));
    response.motion += v;
    return response;
}

/// Newton's method squares the error, so a move of 1e-8 leaves only round-off. After a step of the automatic method
/// the first move is already that small.
void Machine::project(std::span<double> y) const {
    if (mode_.parked) {
        return;
    }
    constexpr int mostMoves = 12;
    Coordinates position = q;
    const auto move = [&](const Constraints& at) {
        const Coordinates step = at.solve(Coordinates::Zero(), -at.residual(position)).motion;
        position += step;
        return step.lpNorm<Eigen::Infinity>();
    };
    double moved = move(constraints_);
    for (int moves = 1; moved > 1e-8 && moves < mostMoves; ++moves) {
        moved = move(Constraints(p_, mode_, position));
    }
    const Constraints there(p_, mode_, position);
    Eigen::Map<Coordinates>{y.data()} = position;
    Eigen::Map<Coordinates>(y.data() + coordinates) = v + there.solve(Coordinates::Zero(), -there.rate(v)).motion;
}

double Machine::kineticEnergy(const Coordinates& velocity) const {
    return (velocity.head<2>().dot(constraints_.armMass() * velocity.head<2>()) +
            p_.projectileMass * velocity.segment<2>(ballX).squaredNorm()) /
           2;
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
