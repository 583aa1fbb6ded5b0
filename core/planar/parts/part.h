#pragma once

#include <memory>

#include "core/planar/layout/keys.h"

namespace kinelab::planar {

class Sketch;

/// A number that may follow the motion.
struct Live {
    double constant = 0;
    std::optional<std::size_t> formula;

    double operator()(std::span<const double> values) const { return formula ? values[*formula] : constant; }
};

/// What a part is made from.
struct Site : Reading {
    const Structure& structure;
    std::size_t index = 0;

    const Point& point(std::string_view key, std::size_t which = 0) const {
        return structure.points[spec.references(key)[which].index];
    }
    Live live(std::string_view key, std::size_t which = 0) const;
    /// Its `friction`, `static_friction` and `restitution`, as far as it has them.
    Bond surface() const;
};

/// What a part sees of a moment.
struct Now {
    const Motion& motion;
    std::span<const double> memory;  ///< its own
    std::span<const double> live;
    std::span<const Bond> bonds;     ///< its own that are closed, by feature
    std::span<const double> forces;  ///< of all rows; empty if they are not known
    bool acts = true;

    double force(std::size_t row) const { return forces.empty() || row == noRow ? 0 : forces[row]; }
    /// Of a part that has at most one bond.
    double normalForce() const { return bonds.empty() ? 0 : force(bonds.front().normal); }
};

/// The forces that need no row, and their power in W.
struct Loads {
    Triples forces;
    double input = 0;
    double loss = 0;

    void add(const Spot& spot, const Vec2& force) { forces[spot.mover] += spot.wrench(force); }
};

/// How far something that is open is from closing, in m and m/s.
struct Gap {
    double value = std::numeric_limits<double>::infinity();
    double rate = 0;
};

/// One part, with one set of values. It never changes: what it must remember goes into the state.
class Part {
public:
    explicit Part(const Site& site) : scales_(site.structure.scales) {}
    virtual ~Part() = default;

    virtual std::size_t memorySize() const { return 0; }

    /// At the start of the run, whether or not it acts.
    virtual void start(const Motion& /*motion*/, std::span<double> /*memory*/) const {}
    /// When an event makes it act.
    virtual void join(const Motion& /*motion*/, std::span<double> /*memory*/) const {}
    /// After each step, whether or not it acts.
    virtual void follow(const Now& /*now*/, std::span<double> /*memory*/) const {}

    /// Appends, in rising order, the bonds that could hold now: the permanent ones, and those that touch.
    virtual void offer(const Motion& /*motion*/, std::span<double> /*memory*/,
                       std::vector<Feature>& /*features*/) const {}
    virtual Bond bond(Feature /*feature*/) const { return {}; }
    virtual void addRows(const Motion& /*motion*/, std::span<const double> /*memory*/, const Bond& /*bond*/,
                         Rows& /*rows*/) const {}
    /// For a closed bond: it falls below zero where the feature ends, as at the end of an edge.
    virtual double margin(const Motion& /*motion*/, Feature /*feature*/) const { return scales_.size; }

    /// Whether it has the next two.
    virtual bool pushes() const { return false; }
    virtual void push(const Now& /*now*/, Loads& /*loads*/) const {}
    virtual double storedEnergy(const Now& /*now*/) const { return 0; }

    virtual std::size_t gapCount() const { return 0; }
    virtual Gap gap(const Now& /*now*/, std::size_t /*index*/) const { return {}; }
    /// For a gap that has fallen to zero: whether its two sides merely go past each other. It then measures another.
    virtual bool passes(const Motion& /*motion*/, std::span<double> /*memory*/, std::size_t /*index*/) const {
        return false;
    }

    /// In s, so that a step misses nothing.
    virtual double longestStep(const Now& /*now*/) const { return std::numeric_limits<double>::infinity(); }
    /// Whether the machine cannot go on because of it.
    virtual bool isJammed(const Now& /*now*/) const { return false; }

    /// Fills in the channels of its kind.
    virtual void measure(const Now& /*now*/, std::span<double> /*channels*/) const {}
    /// The rows whose forces its channels show, if they may be undetermined.
    virtual void reportedRows(const Now& /*now*/, std::vector<std::size_t>& /*rows*/) const {}

    virtual void draw(const Now& now, Sketch& sketch) const = 0;

protected:
    const Scales& scales() const { return scales_; }

private:
    Scales scales_;
};

struct PartChannel {
    std::string name;
    Message label;
    Unit unit = units::none;
    bool needsForces = false;
};

struct PartKind {
    std::string name;
    Message noun;
    std::vector<Key> keys;  ///< besides those of every part
    std::vector<PartChannel> channels;
    /// Throws InputError.
    std::unique_ptr<const Part> (*make)(const Site& site) = nullptr;
};

template <class P>
std::unique_ptr<const Part> makePart(const Site& site) {
    return std::make_unique<P>(site);
}

/// Each with all its keys.
const std::vector<PartKind>& partKinds();

PartKind bodyKind();
PartKind rodKind();
PartKind ropeKind();
PartKind springKind();
PartKind trackKind();
PartKind contactKind();
PartKind hingeKind();
PartKind forceKind();
PartKind dragKind();

Key frictionKey();
Key staticFrictionKey();
Key restitutionKey();

}  // namespace kinelab::planar
