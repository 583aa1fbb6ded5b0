#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/model/scenario.h"

namespace kinelab {

/// All that a run depends on.
struct Experiment {
    const Scenario* scenario = nullptr;
    Values values;
    std::vector<Drag> drags;

    Experiment() = default;
    /// The scenario's defaults, with these settings.
    explicit Experiment(const Scenario& of, const std::vector<Setting>& settings = {});

    /// These throw InputError for an unknown name or a value that is not allowed, and then change nothing.
    const Value& get(std::string_view name) const;
    void set(std::string_view name, const Value& value);
    void apply(std::span<const Setting> settings);
    /// From "NAME=VALUE", as `--set` takes it.
    void assign(std::string_view assignment);

    /// Throws InputError if the values do not go together.
    std::shared_ptr<const Model> build() const { return scenario->build(values, {.drags = drags}); }

    bool operator==(const Experiment&) const = default;
};

}  // namespace kinelab
