#pragma once

#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "core/run/simulate.h"
#include "core/study/fit/residuals.h"
#include "core/tables/measurement.h"

namespace kinelab {

/// Something to estimate, and the bounds to search, in SI.
struct Unknown {
    std::string name;
    double low = 0;
    double high = 0;
};

/// What can be an unknown: the scenario's real parameters, `data.time_shift`, and each `data.CHANNEL.offset`.
/// Their sliders suggest bounds.
std::vector<Parameter> fittableParameters(const Scenario& scenario, std::span<const Measurement> data);

/// One of those. Throws InputError for any other name.
Parameter fittableParameter(const Scenario& scenario, std::span<const Measurement> data, std::string_view name);

struct Estimate {
    std::string name;
    Unit unit = units::none;
    double value = 0;
    std::optional<double> standardError;  ///< empty if the data does not fix the value
};

struct Fit {
    /// With the estimates in place, and long enough to cover the data.
    Experiment experiment;
    /// With the fitted offsets and time shift in place.
    std::vector<Measurement> data;
    Summary summary;                   ///< of `experiment`
    std::vector<Estimate> estimates;   ///< in the order of the unknowns
    std::vector<Residuals> residuals;  ///< in the order of the data
    std::size_t points = 0;
    bool converged = false;
    /// The fit's own: at_bound, indistinguishable, undetermined, poor_fit, points_left_out and not_converged.
    std::vector<Warning> warnings;
};

/// Least squares at the data's own times: a search of the whole bounds in parallel, then Levenberg-Marquardt.
/// The outcome does not depend on the number of threads. `progress` gets the part that is done, from any thread but
/// from one at a time. Throws InputError, Failure if every trial diverges, or Interrupted if it is stopped.
Fit fit(const Experiment& experiment, std::span<const Measurement> data, std::span<const Unknown> unknowns,
        const std::stop_token& stop = {}, const std::function<void(double)>& progress = {});

/// As `fit`, without the search: it goes downhill from the experiment's own values.
Fit fitNearby(const Experiment& experiment, std::span<const Measurement> data, std::span<const Unknown> unknowns,
              const std::stop_token& stop = {});

}  // namespace kinelab
