#include "core/scenarios/trebuchet/constraints.h"

namespace kinelab::trebuchet {

Constraints::Constraints(const Parameters& p, Mode mode, const Coordinates& q)
    : p_(p),
      mode_(mode),
      arm_(direction(q[armAngle])),
      sling_(mode.released ? Vec2(0, 0) : direction(q[slingAngle])),
      ramp_(mode.onRamp && !mode.released ? rampNormal(p) : Vec2(0, 0)),
      support_(mode.onRail ? Vec2(1, -p.rollerOffset * arm_.x())
                           : Vec2(arm_.x(), -(q[height] - p.railHeight) * arm_.y() - p.fixedRollerOffset * arm_.x())) {
    // The arm's center of mass is at (0, h) − c u, which couples h to θ.
    const double armMoment = p.armMass * p.armCenter;
    armMass_(height, height) = p.counterweightMass + p.armMass;
    armMass_(armAngle, armAngle) = p.armInertia + armMoment * p.armCenter;
    armMass_(height, armAngle) = armMass_(armAngle, height) = -armMoment * arm_.x();
}

Constraints::Rows Constraints::residual(const Coordinates& q) const {
    const double rise = q[height] - p_.railHeight;
    const Vec2 ball = q.segment<2>(ballX);
    return {mode_.onRail ? rise - p_.rollerOffset * arm_.y() : rise * arm_.x() - p_.fixedRollerOffset * arm_.y(),
            Vec2(0, q[height]) - p_.armLength * arm_ + p_.slingLength * sling_ - ball, ramp_.dot(ball)};
}

Constraints::Rows Constraints::rate(const Coordinates& v) const {
    const Vec2 ball = v.segment<2>(ballX);
    return {support_.dot(v.head<2>()),
            Vec2(0, v[height]) - p_.armLength * v[armAngle] * leftOf(arm_) +
                p_.slingLength * v[slingAngle] * leftOf(sling_) - ball,
            ramp_.dot(ball)};
}

Constraints::Rows Constraints::gamma(const Coordinates& q, const Coordinates& v) const {
    const double spin = v[armAngle];
    const double offRoller = (q[height] - p_.railHeight) * arm_.x() - p_.fixedRollerOffset * arm_.y();
    return {mode_.onRail ? -p_.rollerOffset * spin * spin * arm_.y()
                         : 2 * v[height] * spin * arm_.y() + spin * spin * offRoller,
            p_.slingLength * v[slingAngle] * v[slingAngle] * sling_ - p_.armLength * spin * spin * arm_};
}

/// In closed form, since general elimination took more than half of a run.
///
/// The support leaves z = (h, θ) one way to move: z = z0 + w t. The sling has no mass, so it can only pull along
/// itself, with a tension T, and the ramp takes the part of the projectile's force that is normal to it. What is left
/// is
///   μ w + c T = r1     the arm's equation along t
///   c w − k T = r2     the sling's row along the sling
/// Its determinant is a sum of two terms that are not negative, so nothing cancels.
Response Constraints::solve(const Coordinates& force, const Rows& rows) const {
    const double inverseMass = 1 / p_.projectileMass;
    const Vec2 onArm = force.head<2>();
    const Vec2 onBall = force.segment<2>(ballX);
    const Vec2 normal = support_ / support_.squaredNorm();
    const Vec2 t = leftOf(support_);
    const Vec2 z0 = rows.support * normal;
    const double mu = t.dot(armMass_ * t);
    const double r1 = t.dot(onArm - armMass_ * z0);

    Response response;
    if (mode_.released) {
        const Vec2 z = z0 + r1 / mu * t;
        response.motion = Coordinates(z.x(), z.y(), inverseMass * onBall.x(), inverseMass * onBall.y(), 0);
        response.reactions.roller = -normal.dot(onArm - armMass_ * z);
        return response;
    }
    const Vec2 lever(sling_.y(), -p_.armLength * sling_.dot(leftOf(arm_)));  // What a unit of tension does to z.
    const Vec2 alongRamp = sling_ - ramp_.dot(sling_) * ramp_;
    const Vec2 ballAlone = inverseMass * (onBall - ramp_.dot(onBall) * ramp_) + rows.ramp * ramp_;
    const double c = -t.dot(lever);
    const double k = inverseMass * alongRamp.squaredNorm();
    const double r2 = lever.dot(z0) - sling_.dot(rows.sling + ballAlone);
    const double inverseDeterminant = 1 / (mu * k + c * c);
    const double tension = (c * r1 - mu * r2) * inverseDeterminant;

    const Vec2 z = z0 + (k * r1 + c * r2) * inverseDeterminant * t;
    const Vec2 ball = ballAlone - inverseMass * tension * alongRamp;
    const Vec2 across = rows.sling - Vec2(0, z[height]) + p_.armLength * z[armAngle] * leftOf(arm_) + ball;
    response.motion = Coordinates(z.x(), z.y(), ball.x(), ball.y(), leftOf(sling_).dot(across) / p_.slingLength);
    response.reactions = {
        .sling = tension,
        .roller = -normal.dot(onArm - armMass_ * z + tension * lever),
        .ramp = mode_.onRamp ? p_.projectileMass * rows.ramp - ramp_.dot(onBall - tension * sling_) : 0};
    return response;
}

}  // namespace kinelab::trebuchet
