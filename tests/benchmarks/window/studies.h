#pragma once

#include "tests/benchmarks/report/report.h"
#include "tests/desktop/open_window.h"

namespace kinelab::bench {

/// The time that `kinelab --export-examples` takes, and how long a study holds up the window.
void measureStudies(Report& report, const desktop::OpenWindow& kinelab);

}  // namespace kinelab::bench
