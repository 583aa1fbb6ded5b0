// The tower's step in vectors, without gather or scatter. Highway compiles this once for each target.
//
// A rim is cut into one arc a lane, and row j holds the j-th point of every arc. A point's neighbor is then in the same
// lane of the next row, and only the link that closes an arc needs a shuffle. With 10 points in 4 lanes:
//
//   row 0     0    3    6    8
//   row 1     1    4    7    9
//   row 2     2    5   (8)  (0)      in brackets: ghosts, copied from row 0 at each step
//   row 3    (3)  (6)  (8)  (0)
//
// The axles' ends form one chain, whose links are axles and joints in turn. Forces are in units of the stiffness S.
#if defined(KINELAB_VECTOR_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KINELAB_VECTOR_KERNEL_INL_H
#undef KINELAB_VECTOR_KERNEL_INL_H
#else
#define KINELAB_VECTOR_KERNEL_INL_H
#endif

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/scenarios/gyrotower/kernels.h"
#include "core/scenarios/gyrotower/link_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinelab::gyrotower::HWY_NAMESPACE {

/// Adds up the lanes of `a` and of `b`, into two numbers.
template <class D>
HWY_INLINE void storeSums(D d, hn::Vec<D> a, hn::Vec<D> b, double* sums) {
#if HWY_TARGET == HWY_SCALAR
    hn::StoreU(a, d, sums);
    hn::StoreU(b, d, sums + 1);
#else
    // Pairing them first lets each later addition serve both.
    const auto pairs = hn::Add(hn::InterleaveLower(d, a, b), hn::InterleaveUpper(d, a, b));
    const auto fold = [](auto self, auto whole, auto v) HWY_ATTR {
        if constexpr (hn::MaxLanes(whole) == 2) {
            return v;
        } else {
            const hn::Half<decltype(whole)> half;
            return self(self, half, hn::Add(hn::LowerHalf(half, v), hn::UpperHalf(half, v)));
        }
    };
    hn::StoreU(fold(fold, d, pairs), hn::FixedTag<double, 2>(), sums);
#endif
}

template <bool damped>
class VectorKernel final : public SpringKernel {
public:
    VectorKernel(const Structure& structure, double timeStep, const Motion& start)
        : structure_(structure),
          h_(timeStep),
          rows_((structure.rimPoints + laneCount - 1) / laneCount),
          chainRows_((2 * structure.wheels + laneCount - 1) / laneCount),
          chainStride_((chainRows_ + 1) * laneCount),
          rims_(static_cast<std::size_t>(structure.wheels) * (rows_ + 1)),
          rimLinks_(rows_),
          spokes_(rows_),
          rimPulls_(rows_ + 1),
          chainLinks_(chainRows_),
          chainStrengths_(chainRows_),
          chain_(static_cast<std::size_t>(chainArrays) * chainStride_),
          slots_(structure.network.pointCount()) {
        layOutRims();
        layOutChain();
        for (std::size_t point = 0; point < slots_.size(); ++point) {
            for (int axis = 0; axis < 3; ++axis) {
                slots_[point].position(axis) = start.positions(axis, static_cast<Eigen::Index>(point));
                slots_[point].velocity(axis) = start.velocities(axis, static_cast<Eigen::Index>(point));
            }
        }
    }

    double step(std::span<const PointLoad> loads) override {
        Dampers dampers{hn::Set(tag, structure_.axle(0).damping / structure_.stiffness), hn::Set(tag, h_),
                        hn::Zero(tag)};
        pullChain(dampers);
        for (int wheel = 0; wheel < structure_.wheels; ++wheel) {
            pullRim(rimOf(wheel), dampers);
            moveWheel(wheel, dampers);
        }
        // The step is linear in the forces, so a load's share can follow the rest.
        for (const PointLoad& load : loads) {
            for (int axis = 0; axis < 3; ++axis) {
                const double kick = h_ / structure_.network.masses[load.point] * load.force[axis];
                slots_[load.point].velocity(axis) += kick;
                slots_[load.point].position(axis) += h_ * kick;
            }
        }
        return damped ? structure_.stiffness * hn::GetLane(hn::SumOfLanes(tag, dampers.absorbed)) : 0;
    }

    Eigen::Vector3d position(int point) const override {
        const Slot& slot = slots_[point];
        return {slot.position(0), slot.position(1), slot.position(2)};
    }

    void write(std::span<double> numbers) const override {
        double* x = numbers.data();
        double* v = x + 3 * slots_.size();
        for (const Slot& slot : slots_) {
            for (int axis = 0; axis < 3; ++axis) {
                *x++ = slot.position(axis);
                *v++ = slot.velocity(axis);
            }
        }
    }

private:
    /// Where a point's x, y, z and three velocities lie.
    struct Slot {
        double* first;
        std::ptrdiff_t stride;

        double& position(int axis) const { return first[axis * stride]; }
        double& velocity(int axis) const { return first[(3 + axis) * stride]; }
    };

    struct RimRow {
        TripleRow x;
        TripleRow v;
    };

    /// The arrays in `chain_`. Entry i of the pulls is that of the link below point i.
    enum ChainArray { chainX = 0, chainV = 3, chainPull = 6, chainKick = 9, chainFall = 10, chainArrays = 11 };

    RimRow* rimOf(int wheel) { return &rims_[static_cast<std::size_t>(wheel) * (rows_ + 1)]; }
    double* chain(int array, int point) { return &chain_[static_cast<std::size_t>(array) * chainStride_ + point]; }

    HWY_INLINE Triple loadChain(int array, int point) {
        return {hn::LoadU(tag, chain(array, point)), hn::LoadU(tag, chain(array + 1, point)),
                hn::LoadU(tag, chain(array + 2, point))};
    }

    HWY_INLINE Triple broadcastChain(int array, int point) {
        return {hn::Set(tag, *chain(array, point)), hn::Set(tag, *chain(array + 1, point)),
                hn::Set(tag, *chain(array + 2, point))};
    }

    void layOutRims() {
        const int arcs = std::min(laneCount, structure_.rimPoints);
        const int longArcs = structure_.rimPoints - (rows_ - 1) * laneCount;
        for (int lane = 0, i = 0; lane < arcs; ++lane) {
            nextArc_[lane] = (lane + 1) % arcs;
            previousArc_[lane] = (lane + arcs - 1) % arcs;
            for (int row = 0; row < (lane < longArcs ? rows_ : rows_ - 1); ++row, ++i) {
                rimLinks_[row].set(lane, structure_.rimLink(0, 0).rest);
                spokes_[row].set(lane, structure_.lowerSpoke(0, 0).rest);
                for (int wheel = 0; wheel < structure_.wheels; ++wheel) {
                    slots_[structure_.rim(wheel, i)] = {reinterpret_cast<double*>(rimOf(wheel) + row) + lane,
                                                        laneCount};
                }
            }
        }
        rimKick_ = h_ * structure_.stiffness / structure_.network.masses[structure_.rim(0, 0)];
    }

    void layOutChain() {
        for (int i = 0; i < 2 * structure_.wheels; ++i) {
            const int point = structure_.bottom(i / 2) + i % 2;
            slots_[point] = {chain(chainX, i), chainStride_};
            if (i > 0) {  // The foot is fixed.
                *chain(chainKick, i) = h_ * structure_.stiffness / structure_.network.masses[point];
                *chain(chainFall, i) = h_ * structure_.network.gravity.z();
            }
            if (point != structure_.summit()) {
                const Spring& link = i % 2 == 0 ? structure_.axle(i / 2) : structure_.joint(i / 2);
                chainLinks_[i / laneCount].set(i % laneCount, link.rest);
                chainStrengths_[i / laneCount].lane[i % laneCount] = i % 2 == 0 ? 1 : jointStrength;
            }
        }
    }

    HWY_INLINE void pullChain(Dampers& dampers) {
        for (int row = 0; row < chainRows_; ++row) {
            const int first = row * laneCount;
            const Triple span = minus(loadChain(chainX, first + 1), loadChain(chainX, first));
            const Lanes strength = chainStrengths_[row].load();
            Lanes stretch = stretchAtAnyLength(chainLinks_[row], dot(span, span));
            if constexpr (damped) {
                const Triple spanRate = minus(loadChain(chainV, first + 1), loadChain(chainV, first));
                stretch = dampers.add(chainLinks_[row], stretch, span, spanRate, strength);
            }
            const Triple pull = times(hn::Mul(strength, stretch), span);
            hn::StoreU(pull.x, tag, chain(chainPull, first + 1));
            hn::StoreU(pull.y, tag, chain(chainPull + 1, first + 1));
            hn::StoreU(pull.z, tag, chain(chainPull + 2, first + 1));
        }
    }

    /// Leaves the pull of the link behind row j in `rimPulls_[j]`, and of the link ahead in `rimPulls_[j + 1]`.
    HWY_INLINE void pullRim(RimRow* rim, Dampers& dampers) {
        const int rows = rows_;
        const LinkRow* links = rimLinks_.data();
        TripleRow* pulls = rimPulls_.data();
        const auto longArc = hn::Gt(links[rows - 1].present.load(), hn::Zero(tag));
        const auto next = hn::SetTableIndices(tag, nextArc_.data());
        const Triple ghosts = shuffled(rim[0].x.load(), next);
        rim[rows].x.store(ghosts);
        rim[rows - 1].x.store(choose(longArc, rim[rows - 1].x.load(), ghosts));
        if constexpr (damped) {
            const Triple ghostRates = shuffled(rim[0].v.load(), next);
            rim[rows].v.store(ghostRates);
            rim[rows - 1].v.store(choose(longArc, rim[rows - 1].v.load(), ghostRates));
        }
        for (int row = 0; row < rows; ++row) {
            const Triple span = minus(rim[row + 1].x.load(), rim[row].x.load());
            Lanes stretch = stretchNearRest(links[row], dot(span, span));
            if constexpr (damped) {
                const Triple spanRate = minus(rim[row + 1].v.load(), rim[row].v.load());
                stretch = dampers.add(links[row], stretch, span, spanRate, hn::Set(tag, 1));
            }
            pulls[row + 1].store(times(stretch, span));
        }
        const Triple closing = choose(longArc, pulls[rows].load(), pulls[rows - 1].load());
        pulls[0].store(shuffled(closing, hn::SetTableIndices(tag, previousArc_.data())));
    }

    /// Adds the spokes' pull toward one end of the axle both to `force` and to `total`.
    HWY_INLINE void pullSpokes(const LinkRow& links, const RimRow& rim, const Triple& end, const Triple& endRate,
                               Triple& force, Triple& total, Dampers& dampers) {
        const Triple span = minus(end, rim.x.load());
        Lanes stretch = stretchNearRest(links, dot(span, span));
        if constexpr (damped) {
            stretch = dampers.add(links, stretch, span, minus(endRate, rim.v.load()), hn::Set(tag, 1));
        }
        force = plusTimes(force, stretch, span);
        total = plusTimes(total, stretch, span);
    }

    HWY_INLINE void moveWheel(int wheel, Dampers& dampers) {
        const int rows = rows_;
        const LinkRow* spokes = spokes_.data();
        const TripleRow* pulls = rimPulls_.data();
        RimRow* rim = rimOf(wheel);
        const Triple bottom = broadcastChain(chainX, 2 * wheel);
        const Triple top = broadcastChain(chainX, 2 * wheel + 1);
        const Triple bottomRate = broadcastChain(chainV, 2 * wheel);
        const Triple topRate = broadcastChain(chainV, 2 * wheel + 1);
        const Lanes kick = hn::Set(tag, rimKick_);
        const Lanes fall = hn::Set(tag, h_ * structure_.network.gravity.z());
        Triple lower{hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
        Triple upper = lower;
        for (int row = 0; row < rows; ++row) {
            Triple force = minus(pulls[row + 1].load(), pulls[row].load());
            pullSpokes(spokes[row], rim[row], bottom, bottomRate, force, lower, dampers);
            pullSpokes(spokes[row], rim[row], top, topRate, force, upper, dampers);
            Triple v = rim[row].v.load();
            v.z = hn::Add(v.z, fall);
            v = plusTimes(v, kick, force);
            rim[row].v.store(v);
            rim[row].x.store(plusTimes(rim[row].x.load(), dampers.timeStep, v));
        }
        moveEnds(2 * wheel, 0, lower.x, upper.x);
        moveEnds(2 * wheel, 1, lower.y, upper.y);
        moveEnds(2 * wheel, 2, lower.z, upper.z);
    }

    /// Moves both ends of an axle along one axis, given what their spokes have pulled on the rim.
    HWY_INLINE void moveEnds(int bottom, int axis, Lanes lower, Lanes upper) {
        const hn::CappedTag<double, 2> two;
        double spokePulls[2];
        storeSums(tag, lower, upper, spokePulls);
        for (int end = 0; end < 2; end += hn::MaxLanes(two)) {
            const int i = bottom + end;
            const auto links =
                hn::Sub(hn::LoadU(two, chain(chainPull + axis, i + 1)), hn::LoadU(two, chain(chainPull + axis, i)));
            auto v = hn::LoadU(two, chain(chainV + axis, i));
            if (axis == 2) {
                v = hn::Add(v, hn::LoadU(two, chain(chainFall, i)));
            }
            v = hn::MulAdd(hn::LoadU(two, chain(chainKick, i)), hn::Sub(links, hn::LoadU(two, spokePulls + end)), v);
            hn::StoreU(v, two, chain(chainV + axis, i));
            hn::StoreU(hn::MulAdd(hn::Set(two, h_), v, hn::LoadU(two, chain(chainX + axis, i))), two,
                       chain(chainX + axis, i));
        }
    }

    const Structure& structure_;
    double h_;
    double rimKick_ = 0;  ///< h S / m: the change of velocity for a unit of force
    int rows_;
    int chainRows_;
    int chainStride_;
    std::array<std::int64_t, laneCount> nextArc_{};
    std::array<std::int64_t, laneCount> previousArc_{};
    std::vector<RimRow> rims_;
    std::vector<LinkRow> rimLinks_;
    std::vector<LinkRow> spokes_;
    std::vector<TripleRow> rimPulls_;
    std::vector<LinkRow> chainLinks_;
    std::vector<Row> chainStrengths_;
    std::vector<double> chain_;
    std::vector<Slot> slots_;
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
