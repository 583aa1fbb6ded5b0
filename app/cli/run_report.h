#pragma once

#include <string>

#include "core/run/simulate.h"
#include "core/study/accuracy/accuracy.h"
#include "core/study/scatter/tally.h"
#include "core/study/signal/spectrum.h"

namespace kinelab::cli {

/// For people: the outcome, the results and the events.
std::string runText(const Experiment& experiment, const Summary& summary,
                    const std::optional<AccuracyReport>& accuracy = {});

/// The outcomes of the builds, and each result's spread.
std::string scatterText(const Tally& tally, const Summary& nominal);

/// On standard error.
void printWarnings(const std::vector<Warning>& warnings);

/// Each with its channel's name.
using Spectra = std::vector<std::pair<std::string, Spectrum>>;

std::string spectraText(const Scenario& scenario, const Spectra& spectra);

}  // namespace kinelab::cli
