#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <span>

#include "core/planar/algebra/motion.h"

namespace kinelab::planar {

/// One condition f(q, t) = 0, in meters, so that its multiplier is a force. With J its blocks,
///   f' = J v + drive,   f'' = J a + bias.
struct Row {
    std::uint32_t begin = 0;  ///< its blocks
    std::uint32_t end = 0;
    double gap = 0;   ///< f
    double rate = 0;  ///< f'
    double bias = 0;
    double drive = 0;
};

/// A row's part on one mover.
struct Block {
    std::size_t mover = 0;
    Eigen::Vector3d slope;
};

/// The rows of all that holds the machine now. Parts append to them.
class Rows {
public:
    void clear() {
        rows_.clear();
        blocks_.clear();
    }

    /// Starts a row, to which the calls below add.
    void open(double gap = 0) {
        const auto next = static_cast<std::uint32_t>(blocks_.size());
        rows_.push_back({next, next, gap});
    }

    /// Adds direction · the spot's position, for a direction that is held still.
    void along(const Spot& spot, const Vec2& direction) {
        add(spot.mover, spot.wrench(direction), direction.dot(spot.velocity));
        bend(-spot.omega * spot.omega * direction.dot(spot.arm));
    }

    /// Two rows, for x and y, that hold one spot to another. It is `along`, written out for speed.
    void pin(const Spot& own, const Spot& held) {
        const Vec2 gap = own.at - held.at;
        const Vec2 rate = own.velocity - held.velocity;
        const Vec2 bias = held.omega * held.omega * held.arm - own.omega * own.omega * own.arm;
        const std::uint32_t count = held.mover == theFrame ? 1 : 2;
        const auto first = static_cast<std::uint32_t>(blocks_.size());
        blocks_.resize(first + 2 * count);
        blocks_[first] = {own.mover, {1, 0, -own.arm.y()}};
        blocks_[first + count] = {own.mover, {0, 1, own.arm.x()}};
        if (count == 2) {
            blocks_[first + 1] = {held.mover, {-1, 0, held.arm.y()}};
            blocks_[first + 3] = {held.mover, {0, -1, -held.arm.x()}};
        }
        rows_.push_back({first, first + count, gap.x(), rate.x(), bias.x()});
        rows_.push_back({first + count, first + 2 * count, gap.y(), rate.y(), bias.y()});
    }

    /// Adds lever × the mover's angle.
    void turning(const Motion& motion, std::size_t mover, double lever) {
        add(mover, {0, 0, lever}, lever * motion.movers[mover].omega);
    }

    /// Adds how far a spot lies in a direction that turns with another mover. With w its velocity against that mover,
    /// the turning gives the Coriolis term −2 ω direction · leftOf(w).
    void against(const Motion& motion, const Spot& spot, std::size_t mover, const Vec2& direction) {
        const Spot under = motion.spotAt(mover, spot.at);
        along(spot, direction);
        along(under, -direction);
        bend(-2 * under.omega * direction.dot(leftOf(spot.velocity - under.velocity)));
    }

    /// Adds sign × |d|, with d = b − a:   J v = d̂ · d',   bias = (d̂ × d')² / |d|.
    void distance(const Spot& a, const Spot& b, double sign = 1) {
        const double length = (b.at - a.at).norm();
        const Vec2 unit = length > 0 ? Vec2((b.at - a.at) / length) : Vec2::UnitX();
        const double sideways = moment(unit, b.velocity - a.velocity);
        along(b, sign * unit);
        along(a, -sign * unit);
        bend(length > 0 ? sign * sideways * sideways / length : 0);
        rows_.back().gap += sign * length;
    }

    void bend(double bias) { rows_.back().bias += bias; }

    void drive(double rate) {
        rows_.back().drive += rate;
        rows_.back().rate += rate;
    }

    std::size_t size() const { return rows_.size(); }
    const Row& operator[](std::size_t row) const { return rows_[row]; }
    const std::vector<Block>& blocks() const { return blocks_; }
    std::span<const Block> blocksOf(std::size_t row) const {
        return {blocks_.data() + rows_[row].begin, blocks_.data() + rows_[row].end};
    }

    /// J × these.
    double times(std::size_t row, const Triples& movers) const {
        double sum = 0;
        for (const Block& block : blocksOf(row)) {
            sum += block.slope.dot(movers[block.mover]);
        }
        return sum;
    }

private:
    void add(std::size_t mover, const Eigen::Vector3d& slope, double rate) {
        if (mover != theFrame) {
            blocks_.push_back({mover, slope});
            ++rows_.back().end;
            rows_.back().rate += rate;
        }
    }

    std::vector<Row> rows_;
    std::vector<Block> blocks_;
};

/// What a bond does. Friction that is `held` is at its static limit, but does not slip, since other bonds prevent that.
enum class Grip { open, stuck, heldForward, heldBackward, slidingForward, slidingBackward };

/// Which of a part's bonds: a side of a hinge's limits, or a corner against an edge.
using Feature = std::int64_t;

inline constexpr std::size_t noRow = std::numeric_limits<std::size_t>::max();

/// A condition that may let go or slip. It has a normal row, a row along which friction acts, or both in this order.
struct Bond {
    std::size_t part = 0;
    Feature feature = 0;
    bool hasNormal = true;
    bool oneSided = false;  ///< it can only push
    double restitution = 0;
    /// Friction is up to `dryForce` + a coefficient × the load: the normal force, or the size of the force in a pin.
    double friction = 0;
    double staticFriction = 0;
    double dryForce = 0;
    std::size_t pinRow = noRow;  ///< the first of that pin's two rows

    Grip grip = Grip::stuck;
    std::size_t normal = noRow;
    std::size_t tangent = noRow;

    bool hasFriction() const { return staticFriction > 0 || friction > 0 || dryForce > 0; }
    bool isSliding() const { return grip == Grip::slidingForward || grip == Grip::slidingBackward; }
    /// The way in which it slips, or would slip: 1, −1, or 0 if it is open or stuck.
    double slipSign() const {
        return grip <= Grip::stuck ? 0 : (grip == Grip::heldForward || grip == Grip::slidingForward ? 1 : -1);
    }

    template <class Forces>
    double load(const Forces& forces) const {
        if (hasNormal) {
            return oneSided ? forces[normal] : std::abs(forces[normal]);
        }
        return pinRow == noRow ? 0 : std::hypot(forces[pinRow], forces[pinRow + 1]);
    }
};

}  // namespace kinelab::planar
