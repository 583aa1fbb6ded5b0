#pragma once

#include <vector>

#include "ui/charts/plot.h"
#include "ui/studies/figures/sweep_runs.h"

namespace kinelab::ui {

/// Lays the values of one of a sweep's axes along an axis of a plot. Rising numbers lie where they belong; anything
/// else is a row of named places.
class Ruler {
public:
    Ruler(const Sweep& sweep, std::size_t axis, UnitSystem units);

    std::size_t size() const { return positions_.size(); }
    double position(std::size_t place) const { return positions_[place]; }
    std::size_t nearest(double position) const;
    bool isScale() const { return isScale_; }

    /// The borders of a map's cells: halfway between the places, and as far beyond the first and the last.
    std::vector<double> edges() const;
    /// With its title and ticks, spanning those borders.
    Axis plotAxis() const;

private:
    std::vector<double> positions_;
    bool isScale_ = true;
    Axis axis_;
};

}  // namespace kinelab::ui
