#pragma once

#include <optional>
#include <random>
#include <set>
#include <string>

#include "core/run/experiment.h"

namespace kinelab::test {

/// A launch, as a second solver sees it.
struct SecondOpinion {
    std::string outcome;
    std::optional<double> contactTime;
    std::optional<double> liftoffTime;
    double endTime = 0;
    double endSpeed = 0;  ///< of the projectile
    double impactLoss = 0;
    double mostTension = 0;
    double mostRollerForce = 0;
    std::set<std::string> warnings;
};

/// Solves a trebuchet's launch without any of the product's code: in four coordinates, with the three reactions as the
/// unknowns, by RK4 steps that each turn the arm and the sling by at most `turn` radians.
SecondOpinion secondOpinion(const Experiment& trebuchet, double turn);

/// A bench-size machine that can be cocked. Many such machines throw badly, or not at all.
Experiment randomTrebuchet(std::mt19937& random);

}  // namespace kinelab::test
