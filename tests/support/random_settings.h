#pragma once

#include <random>
#include <string>
#include <vector>

#include "core/run/experiment.h"

namespace kinelab::test {

/// The defaults, with one slider at one of its ends, for each slider and end.
std::vector<Experiment> sliderEnds(const Scenario& scenario);

/// Some or all sliders moved, often to their ends. The solver stays automatic.
Experiment withinSliders(const Scenario& scenario, std::mt19937& random);

/// The same, with any solver, and a few allowed numbers that only typing gives: 0, and up to 300 decades from 1.
Experiment withTypedExtremes(const Scenario& scenario, std::mt19937& random);

/// The command that repeats the experiment.
std::string commandFor(const Experiment& experiment);

}  // namespace kinelab::test
