#pragma once

namespace kinelab::gyrotower {

/// How a tower is spread over the lanes of vectors, so that its step needs no gather or scatter.
///
/// A group of wheels shares the lanes, and each rim is cut into as many arcs as that leaves it. Row j holds the j-th
/// point of every arc, so a point's neighbor is in the same lane of the next row, and only the link that closes an arc
/// needs a shuffle. Wheels A and B, of five points each, in four lanes:
///
///     row 0     A0    B0    A3    B3
///     row 1     A1    B1    A4    B4
///     row 2     A2    B2   (A0)  (B0)     in brackets: ghosts, copied from row 0 at each step
///     row 3    (A3)  (B3)  (A0)  (B0)
struct LaneLayout {
    /// The one that takes the least work. `lanes` is a power of two.
    static LaneLayout best(int lanes, int wheels, int rimPoints);

    int lane(int arc, int wheelInGroup) const { return arc * wheelsPerGroup + wheelInGroup; }
    int pointsInArc(int arc) const { return arc < longArcs ? rows : rows - 1; }

    int wheelsPerGroup = 1;
    int arcs = 1;
    int groups = 1;
    int rows = 1;      ///< without the last row of ghosts
    int longArcs = 1;  ///< how many arcs reach the last row
};

}  // namespace kinelab::gyrotower
