#include "core/scenarios/gyrotower/model.h"

#include <numbers>

#include "core/scenarios/gyrotower/critical_spin.h"

namespace kinelab::gyrotower {

double tiltOf(const Vec3& axis) {
    return std::atan2(axis.head<2>().norm(), axis.z());
}

TowerModel::TowerModel(Parameters p, const std::vector<Drag>& drags)
    : p_(std::move(p)), draggedFrom_(agreeUntil({}, drags)) {
    if (p_.pushLevel > p_.gyroscopes) {
        throw InputError({KL_TEXT("{} = {}: there is no such wheel. Allowed: a whole number from 1 to {}, which is {}"),
                          Field{"push_level"}, p_.pushLevel, Field{"gyroscopes"},
                          Remedy{"push_level", {static_cast<double>(p_.gyroscopes)}}},
                         {"push_level", "gyroscopes"});
    }
}

void TowerModel::prepareTheory() const {
    std::call_once(prepared_, [this] { theory_ = LinearTheory::of(p_, rigid_.emplace(p_)); });
}

const RigidTower& TowerModel::rigid() const {
    prepareTheory();
    return rigid_.value();
}

const LinearTheory* TowerModel::theoryAt(double time) const {
    prepareTheory();
    return theory_ && time <= draggedFrom_ ? &*theory_ : nullptr;
}

std::vector<double> TowerModel::theoryFrequencies() const {
    std::vector<double> frequencies;
    if (const LinearTheory* theory = theoryAt(0)) {
        for (const double rate : theory->rates()) {
            frequencies.push_back(std::abs(rate) / (2 * std::numbers::pi));
        }
    }
    std::ranges::sort(frequencies);
    return frequencies;
}

Plan TowerModel::commonPlan() const {
    Plan plan{.duration = p_.duration,
              .energyScale = (p_.weight() + std::abs(p_.pushForce)) * p_.height(),
              .parts = static_cast<std::size_t>(p_.gyroscopes)};
    for (int i = 0; i < p_.gyroscopes; ++i) {
        const Wheel wheel = p_.wheel(i);
        plan.energyScale += wheel.spinInertia * wheel.spinRate * wheel.spinRate / 2;
        const std::string name = "wheel" + std::to_string(i + 1);
        plan.followed.insert(plan.followed.end(), {{name + ".radius", wheel.radius},
                                                   {name + ".rim_mass", wheel.rimMass},
                                                   {name + ".spin_rate", wheel.spinRate}});
    }
    return plan;
}

Cadence TowerModel::commonCadence() const {
    const double spinRate = p_.fastestSpin();
    // Nutation is up to twice as fast as the spin, and gets at least ten scan points a period. The pace is slow enough
    // that the eye follows a wheel's marker: at most 15 rad/s on the screen.
    return {.scan = scanInterval(p_.duration, 0.3 / std::max(spinRate, 30.0)),
            .pace = spinRate <= 10 ? 1 : std::min(0.5, 15 / spinRate)};
}

void TowerModel::measureWheel(int wheel, const WheelMotion& motion, std::span<double> channels) {
    const Vec3& l = motion.momentum;
    const double tilt = tiltOf(motion.axis);
    std::ranges::copy(std::array{tilt, motion.spin, motion.top.x(), motion.top.y(), l.x(), l.y(), l.z()},
                      channels.subspan(towerChannels + channelsPerWheel * wheel).begin());
    channels[tiltChannel] = wheel == 0 ? tilt : std::max(channels[tiltChannel], tilt);
}

void TowerModel::measureWhole(double time, const Vec3& top, const Vec3& momentum, std::span<double> channels) const {
    const LinearTheory* theory = theoryAt(time);
    const std::complex<double> predicted = theory != nullptr ? theory->topAt(time) : std::complex(missing, missing);
    std::ranges::copy(std::array{top.x(), top.y(), top.z(), momentum.norm(), momentum.x(), momentum.y(), momentum.z(),
                                 predicted.real(), predicted.imag()},
                      channels.begin());
}

Conclusion TowerModel::conclusionOf(const Sway& sway, const std::stop_token& stop) const {
    const std::optional<double> critical = criticalSpinRate(p_, stop);
    Conclusion conclusion{.results = {critical, sway.lowestTop,
                                      std::sqrt(std::max(sway.heightVariance, 0.0)) / p_.height(), sway.mostTilt}};
    const Quantity sank{std::max(0.0, p_.height() - sway.lowestTop), units::meters, 2};
    if (critical && p_.fastestSpin() < *critical) {
        conclusion.warnings.push_back(Warning::disqualifying(
            "below_critical_spin", KL_TEXT("below critical spin"),
            {KL_TEXT("The wheels spin at {}, below the critical {}, so a small lean grows. A little below that rate "
                     "the tower only buckles and climbs back; far below, it falls. Here its top sank by up to {}."),
             Quantity{p_.fastestSpin(), units::radiansPerSecond}, Quantity{*critical, units::radiansPerSecond}, sank}));
    } else if (!critical && theoryAt(0) == nullptr) {
        conclusion.warnings.push_back(Warning::disqualifying(
            "below_critical_spin", KL_TEXT("below critical spin"),
            {KL_TEXT("No spin rate holds this tower up, since a part that tilts by itself has no angular momentum. "
                     "Its top sank by up to {}."),
             sank}));
    }
    if (sway.lowestTop < 0) {
        conclusion.warnings.push_back(
            Warning::disqualifying("below_floor", KL_TEXT("below floor"),
                                   KL_TEXT("The tower fell through the floor: nothing collides in this model.")));
    }
    if (p_.pushForce != 0 && p_.pushStop < p_.pushStart) {
        conclusion.warnings.push_back(Warning::disqualifying(
            "no_push", KL_TEXT("no push"), KL_TEXT("There is no push, because it stops before it starts.")));
    }
    return conclusion;
}

}  // namespace kinelab::gyrotower
