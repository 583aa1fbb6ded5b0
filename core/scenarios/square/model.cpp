#include "core/scenarios/square/model.h"

#include <algorithm>
#include <array>

#include "core/numerics/ode_stepper.h"
#include "core/scenarios/square/picture.h"
#include "core/scenarios/square/workload.h"

namespace kinelab::square {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

struct NamedPoint {
    std::string name;
    Vec2 local;  ///< in the square's frame
};

std::vector<NamedPoint> namedPoints(const Parameters& p) {
    const double half = p.width / 2;
    return {{"center", {0, 0}},           {"pin", p.pin()},
            {"corner_1", {half, half}},   {"corner_2", {-half, half}},
            {"corner_3", {-half, -half}}, {"corner_4", {half, -half}}};
}

double bearing(const Vec2& vector) {
    return std::atan2(vector.y(), vector.x());
}

class SquareModel : public Model {
public:
    SquareModel(const Parameters& p, const std::vector<Drag>& drags)
        : p_(p), scales_(p), points_(namedPoints(p)), shortcut_(shortcutFor(p)) {
        for (const Drag& drag : drags) {
            grips_.push_back({drag, points_[indexOfNamed(points_, drag.point, KL_TEXT("point"))].local});
        }
    }

    Plan plan() const override {
        Plan plan{.duration = p_.duration, .energyScale = scales_.energy, .shortcut = shortcut_};
        if (p_.givenMass) {
            plan.unused = {"density"};
        } else {
            plan.resolved = {{"mass", p_.mass()}};
        }
        return plan;
    }

    Cadence cadence(const State& /*state*/) const override {
        return {.scan = scanInterval(p_.duration, std::max(0.1 / scales_.frequency, p_.duration / 5e4)),
                .checkpoint = p_.checkpointInterval(std::clamp(100 / scales_.frequency, 0.01, 0.5)),
                // A short run, or a fast spring, would be over before the eye could follow it.
                .pace = std::clamp(p_.duration / 5, 1e-3, 1.0)};
    }

    State initialState() const override { return startOf(p_); }

    std::unique_ptr<Stepper> stepper(const State& from, double until) const override {
        return odeStepper(std::make_unique<Dynamics>(p_, grips_, from.time), p_, from, until);
    }

    Energy measure(const State& state, std::span<double> channels) const override {
        const Motion motion(state.y);
        const Spring spring = springOf(p_, motion, state.time);
        std::array<double, 8> rates{};
        Dynamics(p_, grips_, state.time).rates(Instant::of(state), rates);
        std::ranges::copy(std::array{motion.center.x(), motion.center.y(), motion.theta, motion.velocity.x(),
                                     motion.velocity.y(), motion.omega, spring.length, spring.tension,
                                     angularMomentum(p_, motion), rates[3], rates[4], rates[5], motion.velocity.norm()},
                          channels.begin());
        const double stretch = spring.length - p_.springRestLength;
        return {.kinetic = (p_.mass() * motion.velocity.squaredNorm() + p_.inertia() * motion.omega * motion.omega) / 2,
                .gravity = p_.mass() * p_.gravity * motion.center.y(),
                .elastic = p_.springStiffness * stretch * stretch / 2,
                .workInput = motion.work,
                .dissipated = motion.dissipated};
    }

    Conclusion conclude(const Ending& ending, const std::stop_token& /*stop*/) const override {
        const std::vector<double>& extremes = ending.last.memory;
        Conclusion conclusion{.results = {extremes[largestForce], extremes[lowestY], extremes[largestSpeed],
                                          (Motion(ending.last.y).theta - p_.theta0) / fullTurn, p_.inertia()},
                              .warnings = p_.warnings()};
        if (p_.pinIsOffSquare()) {
            conclusion.warnings.push_back(Warning::disqualifying(
                "pin_off_square", KL_TEXT("pin off square"),
                {KL_TEXT("The pin lies outside the square, so it acts as if on a weightless bracket. Keep {} and {} "
                         "within half the width to put it on the square."),
                 Field{"pin_x"}, Field{"pin_y"}}));
        }
        if (springOf(p_, Motion(startOf(p_).y)).hasNoDirection) {
            conclusion.warnings.push_back(Warning::disqualifying(
                "pin_on_anchor", KL_TEXT("pin on anchor"),
                KL_TEXT("The pin starts on the anchor, where the spring has no direction and exerts no force. The "
                        "slightest move decides which way it pushes.")));
        }
        return conclusion;
    }

    Scene scene(const State& state) const override { return picture(p_, scales_, grips_, state); }

    std::vector<Setting> refinement() const override { return p_.refinement(); }

    std::vector<Handle> grabHandles(const State& state) const override {
        const Motion motion(state.y);
        std::vector<Handle> handles;
        for (const NamedPoint& point : points_) {
            // Off the center the square gives way by turning too, so the point seems lighter.
            const double mass = 1 / (1 / p_.mass() + point.local.squaredNorm() / p_.inertia());
            // Enough to carry the weight and to overcome the spring, within a small part of the ring.
            const double brisk = 100 * p_.mass() + 3 * p_.springStiffness + 10 * p_.linearDamping;
            const Vec2 place = motion.center + motion.turned(point.local);
            handles.push_back({point.name, {place.x(), place.y(), 0}, std::min(brisk, p_.stiffestDrag(mass))});
        }
        return handles;
    }

    std::vector<Handle> startHandles() const override {
        std::vector<Handle> handles = grabHandles(initialState());
        handles.push_back({"anchor", {p_.anchor().x(), p_.anchor().y(), 0}});
        return handles;
    }

    std::vector<Setting> moveStart(const std::string& handle, const Position& target) const override {
        const Vec2 place(target[0], target[1]);
        const Vec2 offset = place - Vec2(p_.x0, p_.y0);
        if (handle == "center") {
            return {{"x0", place.x()}, {"y0", place.y()}};
        }
        if (handle == "anchor") {
            return {{"anchor_angle", place.isZero(0) ? p_.anchorAngle : bearing(place)}};
        }
        if (handle == "pin") {
            const Vec2 axis = Motion(initialState().y).axis;
            const double half = p_.width / 2;
            return {{"pin_x", std::clamp(axis.dot(offset), -half, half)},
                    {"pin_y", std::clamp(moment(axis, offset), -half, half)}};
        }
        const Vec2& corner = points_[indexOfNamed(points_, handle, KL_TEXT("handle"))].local;
        return {{"theta0", std::remainder(bearing(offset) - bearing(corner), fullTurn)}};
    }

private:
    Parameters p_;
    Scales scales_;
    std::vector<NamedPoint> points_;
    std::vector<Grip> grips_;
    Message shortcut_;
};

}  // namespace

std::shared_ptr<const Model> buildModel(const Parameters& p, const std::vector<Drag>& drags) {
    if (!std::isnormal(p.inertia())) {
        throw InputError(
            {KL_TEXT("{} = {} and {} = {} give a moment of inertia too extreme to compute with. Allowed: "
                     "values nearer the defaults"),
             Field{"width"}, Quantity{p.width, units::meters}, Field{p.givenMass ? "mass" : "density"},
             p.givenMass ? Quantity{*p.givenMass, units::kilograms} : Quantity{p.density, units::areaDensity}},
            {"width", p.givenMass ? "mass" : "density"});
    }
    if (p.hasFixedSteps()) {
        checkStepCount(p.duration, p.timeStep);
    } else {
        checkWorkload(p);
    }
    return std::make_shared<SquareModel>(p, drags);
}

}  // namespace kinelab::square
