#include "core/scenarios/gyrotower/time_step.h"

#include <algorithm>
#include <cmath>

#include "core/scenarios/gyrotower/critical_spin.h"

namespace kinelab::gyrotower {
namespace {

constexpr double papersStep = 2e-4;

/// The longest step within the limit that divides a power of ten, so that round times fall on steps.
double evenStepBelow(double limit) {
    const double decade = std::pow(10.0, std::floor(-std::log10(limit)));
    for (const double parts : {1.0, 1.25, 2.0, 2.5, 4.0, 5.0, 6.25, 8.0}) {
        if (1 / (parts * decade) <= limit) {
            return 1 / (parts * decade);
        }
    }
    return 1 / (10 * decade);
}

/// The paper varies the number of wheels, their spin and their radius. Only the ratio of the masses bears on the
/// motion.
bool hasThePapersWheels(const Parameters& p) {
    const Parameters paper;
    const auto differs = [](const OwnWheel& own) { return own.radius || own.rimMass || own.spinRate; };
    return std::ranges::none_of(p.own, differs) && p.radius >= 0.8 && p.axleLength == paper.axleLength &&
           p.rimMass == p.axleMass && p.rimPoints == paper.rimPoints && !p.stiffness && p.gravity <= paper.gravity;
}

/// A tower that topples swings on like a chain, and its whip shakes the joints far harder than any push.
bool mayTopple(const Parameters& p) {
    const std::optional<double> critical = criticalSpinRate(p, {});
    return !critical || p.fastestSpin() <= 1.1 * *critical;
}

}  // namespace

// The method is stable while (h ω)² + 2 h γ < 4, for the highest frequency ω and damping rate γ. Accuracy asks for
// more, and the two limits on frequencies are those that the paper's tower just meets at 30 rad/s.
double automaticTimeStep(const Parameters& p, const Structure& structure) {
    double rate = structure.network.highestFrequency() / 0.76;
    if (p.gyroscopes > 1) {
        // A joint swings through lengths near zero, where its force turns abruptly. Steps that are too long for that
        // pump energy into it, well before they are unstable.
        const double jointFrequency = std::sqrt(jointStrength * structure.stiffness / (p.axleMass / 4));
        rate = std::max(rate, jointFrequency / 0.38);
        rate *= !hasThePapersWheels(p) && mayTopple(p) ? 4 : 1;
    }
    return evenStepBelow(
        1 / std::max({1 / papersStep, rate, structure.network.highestDampingRate() / 0.5, p.fastestSpin() / 0.01}));
}

}  // namespace kinelab::gyrotower
