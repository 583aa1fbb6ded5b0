#pragma once

#include "ui/charts/figure.h"
#include "ui/studies/scatter/scatter_job.h"

namespace kinelab::ui {

/// The pictures of a scatter, for one of its results and one of its sampled channels.
struct ScatterPlots {
    const ScatterState& state;
    std::size_t result = 0;
    std::size_t channel = 0;  ///< among the sampled ones
    const Theme& theme;
    UnitSystem units = UnitSystem::metric;

    /// The histogram, the outcomes, the shares and the band.
    std::vector<Plot> all() const;
    Figure figure() const;

    /// The run that a click on one of those stands for, if any does.
    std::optional<std::size_t> runAt(std::size_t plot, QPointF value) const;
    /// The run whose result is nearest to this value in SI, which may be infinite.
    std::optional<std::size_t> runNearest(double value) const;
};

}  // namespace kinelab::ui
