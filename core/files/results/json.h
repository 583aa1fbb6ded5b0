#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "core/run/simulate.h"
#include "core/study/accuracy/accuracy.h"
#include "core/study/fit/fit.h"
#include "core/study/search/optimize.h"
#include "core/study/signal/spectrum.h"

namespace kinelab {

/// Keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Null unless it exists and is finite.
Json numberJson(std::optional<double> value);

/// What `run --json` prints. Other commands add keys to it.
Json runJson(const Experiment& experiment, const Summary& summary);

/// Appends to the run's `warnings`.
void addWarnings(Json& run, const std::vector<Warning>& warnings);

/// What `optimize --json` prints: the best run, with the search's sensitivities and warnings.
Json optimumJson(const Optimum& optimum);

/// What `scatter --json` adds to the nominal run.
Json scatterJson(const Tally& tally);

/// What `--spectrum` adds for a channel.
Json peaksJson(const Spectrum& spectrum);

/// What `--check-accuracy` adds.
Json accuracyJson(const Scenario& scenario, const AccuracyReport& report);

/// What `fit --json` prints: the fitted run, with the fit's estimates and warnings.
Json fitJson(const Fit& fit);

/// What `list --json` prints.
Json catalogJson(const Catalog& catalog);

/// What `describe --json` prints.
Json scenarioJson(const Experiment& defaults);

/// Indented, with a final line feed.
std::string formatJson(const Json& json);

}  // namespace kinelab
