#pragma once

#include "core/model/scenario.h"
#include "core/tables/data_table.h"

namespace kinelab {

/// A parameter or a result, with its value in each trial, in SI.
struct TrialColumn {
    std::string name;
    std::vector<double> values;

    bool operator==(const TrialColumn&) const = default;
};

/// Runs of a real machine: the settings of each, and what was measured of it. There are none without `given`.
struct Trials {
    std::vector<TrialColumn> given;
    std::vector<TrialColumn> measured;
    std::vector<TrialColumn> sigmas;  ///< the standard uncertainties of some of those

    bool empty() const { return given.empty(); }
    std::size_t size() const { return empty() ? 0 : given.front().values.size(); }
    std::vector<Setting> settingsOf(std::size_t trial) const;

    /// Throws InputError unless the names are the scenario's, the columns equally long, and the settings allowed.
    void check(const Scenario& scenario) const;

    bool operator==(const Trials&) const = default;
};

struct TrialMatch {
    enum class Role { given, measured, sigma };

    Role role = Role::given;
    std::string name;
    std::size_t column = 0;
    std::optional<std::string> unit;  ///< by default, the header's
};

struct MatchedTrials {
    Trials trials;
    Message note;  ///< how many rows were used, and which units were taken for granted
};

/// Passes over rows that lack a cell, and says so. Throws InputError.
MatchedTrials matchTrials(const DataTable& table, std::span<const TrialMatch> matches, const Scenario& scenario);

}  // namespace kinelab
