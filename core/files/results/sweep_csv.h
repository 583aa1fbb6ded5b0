#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/study/scatter/scatter.h"

namespace kinelab {

/// The CSV of one sweep, or of a study's several. Their runs are numbered on from one to the next; with more than one,
/// there is a column `panel`, and a column for each parameter in which they differ. It refers to the sweeps.
class SweepCsv {
public:
    explicit SweepCsv(const std::vector<Sweep>& sweeps, bool decimalComma = false);

    /// A scatter's, whose rows take their experiments.
    explicit SweepCsv(const Scatter& scatter, bool decimalComma = false);

    /// These end with a line feed.
    std::string header() const;
    std::string row(std::size_t panel, const SweepRun& run) const;

    std::string row(const Experiment& experiment, const SweepRun& run, std::size_t panel = 0) const;
    /// How many runs the panels before this one have.
    std::size_t runsBefore(std::size_t panel) const;

private:
    void listChannels(std::size_t parts);

    std::span<const Sweep> sweeps_;
    const Scenario& scenario_;
    bool decimalComma_;
    std::vector<std::size_t> parameters_;
    std::vector<std::size_t> channels_;
    bool repeated_ = false;
};

}  // namespace kinelab
