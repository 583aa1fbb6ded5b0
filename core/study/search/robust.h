#pragma once

#include "core/study/search/campaign.h"

namespace kinelab {

/// The best design of which 95% of the builds work, given the plain optimum. Its trial is that of the nominal run.
/// Throws Failure, with the design that came nearest, if there is none.
std::pair<Finding, Robustness> findRobust(const Experiment& base, const SearchSpace& plainSpace, const Finding& plain,
                                          SearchLog& log, const std::stop_token& stop);

}  // namespace kinelab
