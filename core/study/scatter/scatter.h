#pragma once

#include "core/study/scatter/tolerance.h"
#include "core/study/sweep/sweep.h"

namespace kinelab {

/// Many builds of one design, spread over its tolerances by Sobol's sequence with a seeded digital shift. Runs count
/// from 0, and each depends on its number and the seed alone.
class Scatter {
public:
    /// Throws InputError for faulty settings, or a design that is refused.
    Scatter(Experiment nominal, ScatterSettings settings);

    const Experiment& nominal() const { return nominal_; }
    const ScatterSettings& settings() const { return settings_; }
    std::size_t size() const { return settings_.runs; }

    /// For each tolerance, in its widths: from −1 to 1, or in standard deviations.
    std::vector<double> offsetsOf(std::size_t run) const;
    /// A tied or automatic parameter with a tolerance is spread around its nominal number; the others follow the build.
    /// Its values may not be allowed.
    Experiment buildWith(std::span<const double> offsets) const;
    Experiment experimentOf(std::size_t run) const { return buildWith(offsetsOf(run)); }

private:
    Experiment nominal_;
    ScatterSettings settings_;
    std::vector<double> centers_;
    std::vector<std::uint64_t> shifts_;
};

struct ScatterRun : SweepRun {
    /// For each of the options' channels, its values at their times; `missing` after the run's end.
    std::vector<std::vector<double>> curves;
};

struct ScatterOptions {
    int jobs = 0;
    bool resultsOnly = false;
    /// Only the runs `first`, `first + step` and so on.
    std::size_t first = 0;
    std::size_t step = 1;
    /// The first few runs sample these channels at these rising times.
    std::size_t sampledRuns = 0;
    std::vector<std::size_t> channels;
    std::vector<double> times;
};

/// As runSweep.
void runScatter(const Scatter& scatter, const ScatterOptions& options, const std::function<void(ScatterRun)>& take,
                const std::stop_token& stop = {});

}  // namespace kinelab
