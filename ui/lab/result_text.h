#pragma once

#include <QString>

#include "core/run/simulate.h"
#include "core/study/accuracy/accuracy.h"

namespace kinelab::ui {

/// The indices of the scenario's results, with the user's own first.
std::vector<std::size_t> resultsInOrderShown(const Scenario& scenario);

/// "80.42 m", with its error if the accuracy was checked, or a dash if the run has no such result.
QString resultText(const Scenario& scenario, std::size_t index, const Summary& summary, const AccuracyReport* accuracy,
                   UnitSystem units);

}  // namespace kinelab::ui
