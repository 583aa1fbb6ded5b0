#include "core/scenarios/gyrotower/lane_layout.h"

#include <cmath>

namespace kinelab::gyrotower {
namespace {

/// In vector operations a step, as counted in the kernel. Long arcs overflow the first-level cache.
double workOf(const LaneLayout& layout) {
    const double perRow = layout.rows <= 32 ? 70 : 90;
    return layout.groups * (perRow * layout.rows + 90 + 12 * std::log2(layout.arcs));
}

}  // namespace

LaneLayout LaneLayout::best(int lanes, int wheels, int rimPoints) {
    LaneLayout best;
    for (int arcs = 1; arcs <= lanes && arcs <= rimPoints; arcs *= 2) {
        const int together = lanes / arcs;
        const int rows = (rimPoints + arcs - 1) / arcs;
        const LaneLayout layout{together, arcs, (wheels + together - 1) / together, rows,
                                rimPoints - (rows - 1) * arcs};
        if (arcs == 1 || workOf(layout) < workOf(best)) {
            best = layout;
        }
    }
    return best;
}

}  // namespace kinelab::gyrotower
