#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/model/scenario.h"

namespace kinelab {

/// All that a run depends on.
struct Experiment {
    ScenarioPtr scenario;
    Values values;
    std::vector<Drag> drags;

    Experiment() = default;
    /// The scenario's defaults, with these settings.
    explicit Experiment(const Scenario& of, const std::vector<Setting>& settings = {});

    /// These throw InputError for an unknown name or a value that is not allowed, and then change nothing.
    const Value& get(std::string_view name) const;
    void set(std::string_view name, const Value& value);
    void apply(std::span<const Setting> settings);
    /// From "NAME=VALUE" or "NAME=FORMULA", as `--set` takes it.
    void assign(std::string_view assignment);

    /// The values, with what each tie comes to. Throws InputError.
    Values resolved() const;
    /// A parameter's number, or what its tie comes to. Empty if it has none, or its tie is refused.
    std::optional<double> number(std::string_view name) const;

    /// How many of the scenario's numbered parts there are.
    std::size_t partCount() const;
    /// The parameters to list: all but those of parts that do not exist, unless they were given a value.
    std::vector<std::size_t> listedParameters() const;

    /// Raises the duration, if the scenario has one, but not past what is allowed.
    void lengthenTo(double seconds);
    /// Empty if the run itself decides when it ends.
    std::optional<double> duration() const;

    /// This experiment in another scenario. A value is kept where that has a parameter of the same name and unit, which
    /// allows it, and a tie that uses what is gone becomes its number. The drags are kept if their points are there.
    Experiment movedTo(const Scenario& other) const;

    /// Clears the drags of points that the model does not have, and says whether there were any. While the values are
    /// refused, the drags stay: they may suit the next ones.
    bool dropLostDrags();

    /// Throws InputError if the values do not go together.
    std::shared_ptr<const Model> build() const { return scenario->build(values, {.drags = drags}); }

    bool operator==(const Experiment&) const = default;
};

/// What the window shows of a scenario until the user has chosen.
Experiment firstVisit(const Scenario& scenario);

}  // namespace kinelab
