#pragma once

#include <limits>
#include <string>
#include <vector>

#include "core/base/shared_numbers.h"
#include "core/model/scenario.h"

namespace kinelab {

/// One measured column, matched to a channel. A camera's axes and clock are not the model's, so
///   the channel's value = scale × (value, converted from `unit`) + offset,   the model's time = time + timeShift.
struct Measurement {
    std::string channel;
    std::string column;    ///< its header, for labels
    SharedNumbers times;   ///< s, by the data's own clock, never falling
    SharedNumbers values;  ///< as in the file; one for each time
    std::string unit;      ///< of the values, such as "cm"; empty for SI
    double scale = 1;
    double offset = 0;     ///< SI
    double timeShift = 0;  ///< s
    /// Only the times in this window are used. It is by the data's own clock, so a shift keeps the same points.
    double windowFrom = -std::numeric_limits<double>::infinity();
    double windowTo = std::numeric_limits<double>::infinity();

    /// The standard uncertainty: one for all, in the channel's SI unit; or one for each value, in its unit; or neither.
    double sigma = 0;
    SharedNumbers sigmas;

    bool hasSigma() const { return sigma != 0 || !sigmas.empty(); }

    /// Throws InputError unless it is as described above, and fits a channel of the scenario.
    void check(const Scenario& scenario) const;

    /// Its channel, as a message names it.
    Field field(const Scenario& scenario) const { return fieldOf(scenario.channels[scenario.channelIndex(channel)]); }

    bool operator==(const Measurement&) const = default;
};

/// The refusal of a column's unit. `option` is what `--unit` calls the column: its channel, or "time".
InputError unitRefusal(std::string_view column, const InputError& cause, std::string_view option);

/// Values of a channel in SI, at rising times of the model.
struct MeasuredPoints {
    std::vector<double> times;
    std::vector<double> values;
    std::vector<double> sigmas;  ///< none, or one for each
};

/// The size in SI of a column's unit. Its refusal names what a unit of that kind would fit.
double sizeAsChannel(const std::string& unit, const std::string& column, const std::string& channel,
                     const Scenario& scenario);

/// The points in the window, as they lie over the model's curve.
MeasuredPoints measuredPoints(const Measurement& measurement, const Scenario& scenario);

}  // namespace kinelab
