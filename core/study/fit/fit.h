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
#include "core/tables/trials.h"

namespace kinelab {

/// Something to estimate, and the bounds to search, in SI.
struct Unknown {
    std::string name;
    double low = 0;
    double high = 0;
    bool aligning = false;  ///< an offset or a start value that the alignment added
};

/// Bounds around the parameter's present value that are wide, and still quick to search.
Unknown suggestedUnknown(const Parameter& parameter, const Experiment& experiment);

/// The names to offer first: the user's own variables, or else the scenario's choice.
std::vector<std::string> likelyUnknowns(const Experiment& experiment);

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

/// A value that was not fitted, and on which the estimates depend.
struct FixedValue {
    std::string name;
    Unit unit = units::none;
    double value = 0;
    bool decisive = false;  ///< it bears on more than the offsets and the start that were aligned
};

/// A channel or a result that was compared.
struct Compared {
    Field field;
    Unit unit = units::none;
    double spread = 1;  ///< of what was measured
};

struct Fit {
    /// With the estimates in place, and long enough to cover the data.
    Experiment experiment;
    /// With the fitted offsets and time shift in place.
    std::vector<Measurement> data;
    Summary summary;                   ///< of `experiment`
    std::vector<Estimate> estimates;   ///< in the order of the unknowns
    Trials trials;                     ///< in place of the data
    std::vector<Compared> compared;    ///< in the order of the data, or of the trials' results
    std::vector<Residuals> residuals;  ///< likewise; for trials, their `times` are the trials' indices
    std::vector<FixedValue> fixed;     ///< the most telling first
    std::optional<double> chiSquared;  ///< of the points that have an uncertainty
    std::ptrdiff_t degreesOfFreedom = 0;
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

/// For a recording that has its own origin and clock, and starts in mid-motion. The run starts at the first point used,
/// and each channel's offset is fitted too, with those of the start's values that the data determines.
Fit fitAligned(const Experiment& experiment, std::span<const Measurement> data, std::span<const Unknown> unknowns,
               const std::stop_token& stop = {}, const std::function<void(double)>& progress = {});

/// Each trial is a run with its settings, compared by its results.
Fit fitTrials(const Experiment& experiment, const Trials& trials, std::span<const Unknown> unknowns,
              const std::stop_token& stop = {}, const std::function<void(double)>& progress = {});

/// As `fit`, without the search: it goes downhill from the experiment's own values.
Fit fitNearby(const Experiment& experiment, std::span<const Measurement> data, std::span<const Unknown> unknowns,
              const std::stop_token& stop = {});

}  // namespace kinelab
