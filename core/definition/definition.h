#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/definition/machine.h"
#include "core/model/parameter.h"

namespace kinelab {

/// A slider of the user's own. Its numbers are SI.
struct Variable {
    std::string name;
    double value = 0;
    Unit unit = units::none;
    std::optional<std::array<double, 2>> slider;
    std::optional<double> min;
    std::optional<double> max;
    std::string label;
    std::string help;
    bool start = false;  ///< it is a position or a velocity at time zero

    /// Throws InputError if its numbers do not go together.
    /// `title` is its definition's.
    Parameter parameter(const std::string& title = {}) const;

    bool operator==(const Variable&) const = default;
};

struct UserChannel {
    std::string name;
    Formula formula;
    Unit unit = units::none;
    std::string label;

    bool operator==(const UserChannel&) const = default;
};

/// In the order of `resultKindNames`.
enum class ResultKind { formula, max, min, mean, rms, period, value };

/// Their keys in files.
const std::vector<std::string>& resultKindNames();

/// A time in s, or the name of an event, or "end".
using RunMoment = std::variant<double, std::string>;

struct UserResult {
    std::string name;
    ResultKind kind = ResultKind::formula;
    Formula formula;
    Unit unit = units::none;
    std::string label;
    std::optional<RunMoment> from;
    std::optional<RunMoment> to;
    std::optional<RunMoment> at;

    /// Whether its formula is of the channels, rather than of other results.
    bool watchesTheRun() const { return kind != ResultKind::formula; }

    bool operator==(const UserResult&) const = default;
};

/// What a user has added to a scenario, in the order in which it is shown.
struct Definition {
    std::string title;
    std::string summary;
    std::vector<Variable> variables;
    std::vector<UserChannel> channels;
    std::vector<UserResult> results;
    Machine machine;  ///< empty unless the scenario has a shaper

    std::vector<std::string> names() const;
    /// Takes out the variable, channel or result of this name.
    void remove(std::string_view name);

    bool operator==(const Definition&) const = default;
};

/// From "NAME=F" or "NAME (UNIT)=F", as `--channel` and `--result` take them. A result may also be "NAME=max(F)" and
/// the like. Both throw InputError.
UserChannel parseUserChannel(std::string_view text);
UserResult parseUserResult(std::string_view text);

/// An event's name, "end", or a time. Throws InputError.
RunMoment parseRunMoment(std::string_view text, const Field& field, const std::vector<Option>& events);

}  // namespace kinelab
