#pragma once

#include <vector>

#include "core/model/description.h"
#include "core/model/model.h"
#include "core/scenarios/trebuchet/parameters.h"

namespace kinelab::trebuchet {

std::vector<Result> results();
std::vector<Option> outcomes();

/// The outcome, the results in their order, and the warnings.
Conclusion report(const Parameters& p, const Ending& ending);

}  // namespace kinelab::trebuchet
