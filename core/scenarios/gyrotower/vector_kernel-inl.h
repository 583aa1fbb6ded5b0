// The tower's step in vectors, laid out as LaneLayout describes. Highway compiles this once for each target.
//
// Every arc of a wheel carries its own copy of the axle's ends. Forces are counted as the change of velocity that they
// give a rim point in one step: one of their own wheel within its rim and spokes, and else one of the lowest wheel.
// Lanes that the last group has to spare hold a wheel that is joined to nothing.
#if defined(KINELAB_VECTOR_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KINELAB_VECTOR_KERNEL_INL_H
#undef KINELAB_VECTOR_KERNEL_INL_H
#else
#define KINELAB_VECTOR_KERNEL_INL_H
#endif

#include <memory>
#include <vector>

#include "core/scenarios/gyrotower/kernels.h"
#include "core/scenarios/gyrotower/lane_layout.h"
#include "core/scenarios/gyrotower/link_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinelab::gyrotower::HWY_NAMESPACE {

/// One moving point a lane.
struct PointRow {
    TripleRow x;
    TripleRow v;
};

/// What the pass over the links leaves for the pass over the points.
struct PullRow {
    TripleRow span;
    Row grip;  ///< while the links are only measured: a rim link's size, or a spoke's excess
};

struct RimPulls {
    PullRow behind;  ///< of the rim link that ends at this row's point
    PullRow lower;
    PullRow upper;
};

struct WheelGroup {
    PointRow bottom;
    PointRow top;
    LinkRow joints;  ///< to the wheel above
    LinkRow rimLinks;
    LinkRow spokes;
    GripSeries<ShortSeries> standingSpokes;
    GripSeries<WideSeries> fallenSpokes;
    Row rimMass;     ///< against the lowest wheel's
    Row real;        ///< 0 for a spare wheel
    Row freeBottom;  ///< 0 for the foot
};

template <bool damped>
class VectorKernel final : public SpringKernel {
public:
    VectorKernel(const Structure& structure, double timeStep, const Motion& start)
        : structure_(structure),
          layout_(LaneLayout::best(laneCount, structure.wheels, structure.rimPoints)),
          h_(timeStep),
          groups_(layout_.groups + 1),
          rims_(static_cast<std::size_t>(layout_.groups) * (layout_.rows + 1)),
          pulls_(layout_.rows + 1),
          slots_(structure.network.pointCount()) {
        planLanes();
        for (int wheel = 0; wheel < layout_.groups * layout_.wheelsPerGroup; ++wheel) {
            placeWheel(wheel, start);
        }
    }

    double step(std::span<const PointLoad> loads) override {
        const Lanes zero = hn::Zero(tag);
        Lanes absorbed = zero;
        Triple jointPulls{zero, zero, zero};
        for (int index = 0; index < layout_.groups; ++index) {
            WheelGroup& group = groups_[index];
            Dampers ofRims{hn::Set(tag, dampingRatio_), hn::Set(tag, h_), zero};
            Dampers ofEnds = ofRims;
            const Triple below = jointPulls;
            jointPulls = pullJoints(group, groups_[index + 1], ofEnds);
            Triple onTop = pullAxles(group, ofEnds);
            Triple onBottom = minus(onTop, wheelBelow_.of(jointPulls, below));
            onTop = minus(jointPulls, onTop);
            pullRims(group, rimsOf(index), ofRims);
            moveRims(group, rimsOf(index), onBottom, onTop);
            moveEnds(group.bottom, onBottom, group.freeBottom.load());
            moveEnds(group.top, onTop, hn::Set(tag, 1));
            if constexpr (damped) {
                const Lanes work = hn::MulAdd(ofEnds.absorbed, hn::Set(tag, 1.0 / layout_.arcs),
                                              hn::Mul(group.rimMass.load(), ofRims.absorbed));
                absorbed = hn::MulAdd(group.real.load(), work, absorbed);
            }
        }
        // The step is linear in the forces, so a load's share can follow the rest.
        for (const PointLoad& load : loads) {
            const Eigen::Vector3d kick = h_ / structure_.network.masses[load.point] * load.force;
            add(slots_[load.point], h_ * kick, kick);
        }
        return damped ? rimMass_ / h_ * hn::GetLane(hn::SumOfLanes(tag, absorbed)) : 0;
    }

    Eigen::Vector3d position(int point) const override {
        const auto [row, lane, copies] = slots_[point];
        return {row->x.axis[0].lane[lane], row->x.axis[1].lane[lane], row->x.axis[2].lane[lane]};
    }

    void write(std::span<double> numbers) const override {
        double* x = numbers.data();
        double* v = x + 3 * slots_.size();
        for (const auto [row, lane, copies] : slots_) {
            for (int axis = 0; axis < 3; ++axis) {
                *x++ = row->x.axis[axis].lane[lane];
                *v++ = row->v.axis[axis].lane[lane];
            }
        }
    }

private:
    /// Where one of the network's points is kept.
    struct Slot {
        PointRow* row;
        int lane;
        int copies;
    };

    PointRow* rimsOf(int group) { return &rims_[static_cast<std::size_t>(group) * (layout_.rows + 1)]; }

    void add(const Slot& slot, const Eigen::Vector3d& x, const Eigen::Vector3d& v) const {
        for (int copy = 0; copy < slot.copies; ++copy) {
            for (int axis = 0; axis < 3; ++axis) {
                slot.row->x.axis[axis].lane[layout_.lane(copy, slot.lane)] += x[axis];
                slot.row->v.axis[axis].lane[layout_.lane(copy, slot.lane)] += v[axis];
            }
        }
    }

    void planLanes() {
        const int wheels = layout_.wheelsPerGroup;
        for (int lane = 0; lane < laneCount; ++lane) {
            const int arc = lane / wheels;
            const int wheel = lane % wheels;
            nextArc_.source[lane] = (lane + wheels) % laneCount;
            previousArc_.source[lane] = (lane + laneCount - wheels) % laneCount;
            previousArc_.fromOther.lane[lane] = arc >= layout_.longArcs;
            wheelAbove_.source[lane] = layout_.lane(arc, (wheel + 1) % wheels);
            wheelAbove_.fromOther.lane[lane] = wheel == 0;
            wheelBelow_.source[lane] = layout_.lane(arc, (wheel + wheels - 1) % wheels);
            wheelBelow_.fromOther.lane[lane] = wheel == wheels - 1;
            axles_.set(lane, gain_, structure_.axle(0).rest);
        }
        for (int distance = wheels; distance < laneCount; distance *= 2) {
            Shuffle& swap = arcSwaps_.emplace_back();
            for (int lane = 0; lane < laneCount; ++lane) {
                swap.source[lane] = lane ^ distance;
            }
        }
    }

    void placeWheel(int wheel, const Motion& start) {
        const bool real = wheel < structure_.wheels;
        const auto place = [&](int pointOfWheel, const Slot& slot) {
            if (const int point = structure_.bottom(wheel) + pointOfWheel; real) {
                slots_[point] = slot;
                add(slot, start.positions.col(point), start.velocities.col(point));
            } else {
                add(slot, structure_.motionIn(structure_.start).positions.col(pointOfWheel), Eigen::Vector3d::Zero());
            }
        };
        const int index = wheel / layout_.wheelsPerGroup;
        const int first = wheel % layout_.wheelsPerGroup;
        WheelGroup& group = groups_[index];
        place(structure_.bottom(0), {&group.bottom, first, layout_.arcs});
        place(structure_.top(0), {&group.top, first, layout_.arcs});
        for (int arc = 0, i = 0; arc < layout_.arcs; ++arc) {
            const int lane = layout_.lane(arc, first);
            for (int row = 0; row < layout_.pointsInArc(arc); ++row, ++i) {
                place(structure_.rim(0, i), {rimsOf(index) + row, lane, 1});
            }
            const int model = real ? wheel : 0;
            const double pointMass = structure_.network.masses[structure_.rim(model, 0)];
            const double gain = h_ * structure_.stiffness / pointMass;
            group.rimLinks.set(lane, gain, structure_.rimLink(model, 0).rest);
            group.spokes.set(lane, gain, structure_.lowerSpoke(model, 0).rest);
            group.standingSpokes.set(lane, gain, structure_.lowerSpoke(model, 0).rest);
            group.fallenSpokes.set(lane, gain, structure_.lowerSpoke(model, 0).rest);
            group.rimMass.lane[lane] = pointMass / rimMass_;
            group.real.lane[lane] = real;
            group.freeBottom.lane[lane] = wheel > 0;
            if (wheel + 1 < structure_.wheels) {
                group.joints.set(lane, jointStrength * gain_, structure_.joint(wheel).rest);
            }
        }
    }

    static HWY_INLINE Lanes withDamper(const LinkRow& links, Lanes grip, const Triple& span, const Triple& toRate,
                                       const PointRow& from, Dampers& dampers) {
        return damped ? dampers.add(links, grip, span, minus(toRate, from.v.load())) : grip;
    }

    HWY_INLINE Triple pullAxles(const WheelGroup& group, Dampers& dampers) const {
        const Triple span = minus(group.top.x.load(), group.bottom.x.load());
        return times(withDamper(axles_, gripOf(axles_, span), span, group.top.v.load(), group.bottom, dampers), span);
    }

    HWY_INLINE Triple pullJoints(const WheelGroup& group, const WheelGroup& above, Dampers& dampers) const {
        const Triple span = minus(wheelAbove_.of(group.bottom.x.load(), above.bottom.x.load()), group.top.x.load());
        const Triple toRate = wheelAbove_.of(group.bottom.v.load(), above.bottom.v.load());
        return times(withDamper(group.joints, gripOf(group.joints, span), span, toRate, group.top, dampers), span);
    }

    /// How a spoke's grip is found. Rim links never take a series, so that the processor's divider works beside its
    /// multipliers. Beyond the short series, a spoke takes the wide one, or with AVX-512 a root of its measured square.
    enum class Way { direct, shortSeries, beyondShortSeries };

    /// Returns the greatest excess of a spoke, without its sign.
    HWY_INLINE Lanes measureLinks(const WheelGroup& group, const PointRow* rims) {
        const int rows = layout_.rows;
        RimPulls* pulls = pulls_.data();
        const Triple bottom = group.bottom.x.load();
        const Triple top = group.top.x.load();
        Lanes greatest = hn::Zero(tag);
        for (int row = 0; row < rows; ++row) {
            const Triple x = rims[row].x.load();
            const Triple ahead = minus(rims[row + 1].x.load(), x);
            pulls[row + 1].behind.span.store(ahead);
            pulls[row + 1].behind.grip.store(sizeOf(ahead));
            greatest = hn::Max(greatest, hn::Max(measureSpoke(group, minus(bottom, x), pulls[row].lower),
                                                 measureSpoke(group, minus(top, x), pulls[row].upper)));
        }
        return greatest;
    }

    static HWY_INLINE Lanes measureSpoke(const WheelGroup& group, const Triple& span, PullRow& result) {
        const Lanes excess = group.standingSpokes.excessOf(span);
        result.grip.store(excess);
        return hn::Abs(excess);
    }

    template <Way way, bool spoke>
    static HWY_INLINE void pull(const WheelGroup& group, const PointRow& from, const PointRow& to, PullRow& result,
                                Dampers& dampers) {
        const LinkRow& links = spoke ? group.spokes : group.rimLinks;
        const Triple span = minus(to.x.load(), from.x.load());
        Lanes grip = result.grip.load();
        if constexpr (way == Way::direct) {
            result.span.store(span);
            grip = gripOf(links, span);
        } else if constexpr (!spoke) {
            grip = gripAtSize(links, grip);
        } else if constexpr (way == Way::shortSeries) {
            grip = group.standingSpokes.grip(grip);
        } else if constexpr (sizeIsSquare) {
            grip = gripAtSize(links, group.standingSpokes.squareAt(grip));
        } else {
            grip = HWY_LIKELY(group.fallenSpokes.reaches(grip)) ? group.fallenSpokes.grip(grip) : gripOf(links, span);
        }
        result.grip.store(withDamper(links, grip, span, to.v.load(), from, dampers));
    }

    template <Way way>
    HWY_INLINE void pullLinks(const WheelGroup& group, const PointRow* rims, Dampers& dampers) {
        const int rows = layout_.rows;
        RimPulls* pulls = pulls_.data();
        Lanes absorbedBefore = dampers.absorbed;
        for (int row = 0; row < rows; ++row) {
            absorbedBefore = dampers.absorbed;
            pull<way, false>(group, rims[row], rims[row + 1], pulls[row + 1].behind, dampers);
            pull<way, true>(group, rims[row], group.bottom, pulls[row].lower, dampers);
            pull<way, true>(group, rims[row], group.top, pulls[row].upper, dampers);
        }
        dampers.absorbed = hn::IfThenElse(shortArcs(), absorbedBefore, dampers.absorbed);
    }

    /// The lanes in which the last row holds ghosts.
    HWY_INLINE hn::Mask<Tag> shortArcs() const { return hn::Gt(previousArc_.fromOther.load(), hn::Zero(tag)); }

    HWY_INLINE void copyGhosts(const TripleRow& first, TripleRow& last, TripleRow& beyond) const {
        const Triple ghosts = nextArc_.of(first.load());
        const auto ghost = shortArcs();
        const Triple own = last.load();
        last.store({hn::IfThenElse(ghost, ghosts.x, own.x), hn::IfThenElse(ghost, ghosts.y, own.y),
                    hn::IfThenElse(ghost, ghosts.z, own.z)});
        beyond.store(ghosts);
    }

    /// A link's force is one long chain of dependent operations. Cut into passes, which measure the links, find their
    /// grips and move the points, it lets the processor overlap several links.
    HWY_INLINE void pullRims(const WheelGroup& group, PointRow* rims, Dampers& dampers) {
        const int rows = layout_.rows;
        RimPulls* pulls = pulls_.data();
        copyGhosts(rims[0].x, rims[rows - 1].x, rims[rows].x);
        if constexpr (damped) {
            copyGhosts(rims[0].v, rims[rows - 1].v, rims[rows].v);
        }
        if constexpr (!seriesPays) {
            pullLinks<Way::direct>(group, rims, dampers);
        } else if (group.standingSpokes.reaches(measureLinks(group, rims))) {
            pullLinks<Way::shortSeries>(group, rims, dampers);
        } else {
            pullLinks<Way::beyondShortSeries>(group, rims, dampers);
        }
        // Ghosts have no spokes.
        for (PullRow* spoke : {&pulls[rows - 1].lower, &pulls[rows - 1].upper}) {
            spoke->grip.store(hn::IfThenZeroElse(shortArcs(), spoke->grip.load()));
        }
        const PullRow& ofLongArcs = pulls[rows].behind;
        const PullRow& ofShortArcs = pulls[rows - 1].behind;
        pulls[0].behind.span.store(previousArc_.of(ofLongArcs.span.load(), ofShortArcs.span.load()));
        pulls[0].behind.grip.store(previousArc_.of(ofLongArcs.grip.load(), ofShortArcs.grip.load()));
    }

    /// Where links are measured apart, to store a spoke's span takes longer than to find it again.
    static HWY_INLINE Triple spanOf(const PullRow& spoke, const PointRow& from, const PointRow& to) {
        return seriesPays ? minus(to.x.load(), from.x.load()) : spoke.span.load();
    }

    /// Also adds the pull of the spokes to the forces on the axles' ends.
    HWY_INLINE void moveRims(const WheelGroup& group, PointRow* rims, Triple& onBottom, Triple& onTop) const {
        const int rows = layout_.rows;
        const RimPulls* pulls = pulls_.data();
        const Lanes h = hn::Set(tag, h_);
        const Lanes fall = hn::Set(tag, fall_);
        Triple lower{hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
        Triple upper = lower;
        for (int row = 0; row < rows; ++row) {
            const RimPulls& here = pulls[row];
            Triple v = rims[row].v.load();
            v.z = hn::Add(v.z, fall);
            const Triple toBottom = spanOf(here.lower, rims[row], group.bottom);
            v = plusTimes(v, here.lower.grip.load(), toBottom);
            lower = plusTimes(lower, here.lower.grip.load(), toBottom);
            const Triple toTop = spanOf(here.upper, rims[row], group.top);
            v = plusTimes(v, here.upper.grip.load(), toTop);
            upper = plusTimes(upper, here.upper.grip.load(), toTop);
            v = plusTimes(v, pulls[row + 1].behind.grip.load(), pulls[row + 1].behind.span.load());
            v = minusTimes(v, here.behind.grip.load(), here.behind.span.load());
            rims[row].v.store(v);
            rims[row].x.store(plusTimes(rims[row].x.load(), h, v));
        }
        for (const Shuffle& swap : arcSwaps_) {
            lower = plus(lower, swap.of(lower));
            upper = plus(upper, swap.of(upper));
        }
        onBottom = minusTimes(onBottom, group.rimMass.load(), lower);
        onTop = minusTimes(onTop, group.rimMass.load(), upper);
    }

    HWY_INLINE void moveEnds(PointRow& ends, const Triple& force, Lanes free) const {
        Triple v = plusTimes(ends.v.load(), hn::Mul(free, hn::Set(tag, rimToEndMass_)), force);
        v.z = hn::MulAdd(free, hn::Set(tag, fall_), v.z);
        ends.v.store(v);
        ends.x.store(plusTimes(ends.x.load(), hn::Set(tag, h_), v));
    }

    const Structure& structure_;
    LaneLayout layout_;
    double h_;
    double rimMass_ = structure_.network.masses[structure_.rim(0, 0)];
    double rimToEndMass_ = rimMass_ / structure_.network.masses[structure_.top(0)];
    double gain_ = h_ * structure_.stiffness / rimMass_;
    double dampingRatio_ = structure_.axle(0).damping / structure_.stiffness;
    double fall_ = h_ * structure_.network.gravity.z();

    std::vector<WheelGroup> groups_;  ///< with an empty one on top
    std::vector<PointRow> rims_;
    std::vector<RimPulls> pulls_;
    std::vector<Slot> slots_;

    std::vector<Shuffle> arcSwaps_;  ///< adding a vector to each of these swaps of itself sums it over the arcs
    Shuffle nextArc_;
    Shuffle previousArc_;  ///< takes the short arcs from its other vector
    Shuffle wheelAbove_;
    Shuffle wheelBelow_;
    LinkRow axles_;
};

inline std::unique_ptr<SpringKernel> makeVectorKernel(const Structure& structure, double timeStep,
                                                      const Motion& start) {
    if (structure.axle(0).damping != 0) {
        return std::make_unique<VectorKernel<true>>(structure, timeStep, start);
    }
    return std::make_unique<VectorKernel<false>>(structure, timeStep, start);
}

}  // namespace kinelab::gyrotower::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
