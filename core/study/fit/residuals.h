#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "core/run/experiment.h"
#include "core/tables/measurement.h"

namespace kinelab {

/// How one measurement differs from a run, at those of its points that the run covers.
struct Residuals {
    std::vector<double> times;   ///< s, of the model
    std::vector<double> values;  ///< measured less computed, in SI
    std::optional<double> rms;   ///< empty if there are no such points
    /// The points in the window at which the run has no value, as before its start or after its end.
    std::size_t leftOut = 0;
};

/// One for each measurement, from one run. Throws InputError, or Interrupted if it is stopped.
std::vector<Residuals> residualsOf(const Experiment& experiment, std::span<const Measurement> data,
                                   const std::stop_token& stop = {});

}  // namespace kinelab
