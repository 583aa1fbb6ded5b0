#pragma once

#include "core/planar/collision/outline.h"

namespace kinelab::planar {

/// Where two outlines touch: a corner of one, or its disk, on an edge or a corner of the other.
struct Touch {
    static constexpr std::size_t round = 4096;  ///< is added to `edge` where it stands for a corner

    std::size_t side = 0;  ///< the outline that has the edge
    std::size_t edge = 0;
    std::size_t corner = 0;

    static constexpr Feature codes = Feature(1) << 26;
    Feature code() const { return static_cast<Feature>(side << 25 | edge << 12 | corner); }
    static Touch of(Feature code) {
        const auto bits = static_cast<std::size_t>(code % codes);
        return {bits >> 25, bits >> 12 & 8191, bits & 4095};
    }
};

/// Two outlines that may collide.
///
/// With a disk, their distance says all. Otherwise an edge is kept that has the other outline wholly outside it: the
/// witness (Baraff, 1990). A corner must cross it before the two can meet, so nothing slips through a thin bar between
/// two steps, and a bar's sides need no other memory.
class Pair {
public:
    /// The outlines must outlive it. Where it is a tie, an edge of the first is the witness.
    Pair(const Outline& first, const Outline& second, const Scales& scales, double gravity)
        : sides_{&first, &second}, scales_(scales), gravity_(gravity) {}

    struct Distance {
        double value = std::numeric_limits<double>::infinity();
        double rate = 0;
    };

    /// The witness that parts them best, and by how much; below zero they overlap.
    std::pair<std::size_t, double> bestWitness(const Motion& motion) const;

    /// From the witness to the nearest corner that is not among these closed bonds.
    Distance distance(const Motion& motion, std::size_t witness, std::span<const Bond> closed) const;

    /// Chooses the witness that they press on least, and lists the touches on it.
    std::vector<Touch> touches(const Motion& motion, std::size_t& witness) const;

    /// The normal row, and with friction the row along it.
    void addRows(const Motion& motion, const Touch& touch, bool friction, Rows& rows) const;

    /// How far the touch is from the end of its edge, or of its corner's share of directions.
    double margin(const Motion& motion, const Touch& touch) const;

    /// Where it is on the outline that has the corner, and the normal that pushes that one.
    std::pair<Spot, Vec2> place(const Motion& motion, const Touch& touch) const;

    bool hasDisk() const { return sides_[0]->radius() > 0 || sides_[1]->radius() > 0; }

    const Outline& owner(const Touch& touch) const { return *sides_[touch.side]; }

private:
    const Outline& visitor(const Touch& touch) const { return *sides_[1 - touch.side]; }
    std::size_t witnessCount() const { return sides_[0]->edgeCount() + sides_[1]->edgeCount(); }
    Touch edgeOf(std::size_t witness) const;
    Distance distanceAt(const Motion& motion, const Touch& touch) const;
    Touch nearestToDisk(const Motion& motion) const;
    std::vector<Touch> touchesOn(const Motion& motion, const Touch& line) const;
    bool closesCorner(const Motion& motion, Touch touch) const;
    std::size_t leastPressed(const Motion& motion, std::size_t witness) const;

    std::array<const Outline*, 2> sides_;
    Scales scales_;
    double gravity_;
};

}  // namespace kinelab::planar
