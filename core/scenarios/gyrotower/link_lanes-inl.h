// The force law of a link, for as many links as a vector has lanes. Highway compiles this once for each target, which
// is what the unusual guard is for.
#if defined(KINELAB_LINK_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KINELAB_LINK_LANES_INL_H
#undef KINELAB_LINK_LANES_INL_H
#else
#define KINELAB_LINK_LANES_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kinelab::gyrotower::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::ScalableTag<double>;
using Lanes = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int laneCount = hn::MaxLanes(tag);

/// One number a lane, in memory.
struct alignas(laneCount * sizeof(double)) Row {
    double lane[laneCount] = {};

    HWY_INLINE Lanes load() const { return hn::Load(tag, lane); }
    HWY_INLINE void store(Lanes value) { hn::Store(value, tag, lane); }
};

/// One vector in space a lane, in registers.
struct Triple {
    Lanes x, y, z;
};

/// One vector in space a lane, in memory.
struct TripleRow {
    Row axis[3];

    HWY_INLINE Triple load() const { return {axis[0].load(), axis[1].load(), axis[2].load()}; }
    HWY_INLINE void store(const Triple& value) {
        axis[0].store(value.x);
        axis[1].store(value.y);
        axis[2].store(value.z);
    }
};

HWY_INLINE Triple minus(const Triple& a, const Triple& b) {
    return {hn::Sub(a.x, b.x), hn::Sub(a.y, b.y), hn::Sub(a.z, b.z)};
}

HWY_INLINE Triple times(Lanes factor, const Triple& a) {
    return {hn::Mul(factor, a.x), hn::Mul(factor, a.y), hn::Mul(factor, a.z)};
}

/// sum + factor × a
HWY_INLINE Triple plusTimes(const Triple& sum, Lanes factor, const Triple& a) {
    return {hn::MulAdd(factor, a.x, sum.x), hn::MulAdd(factor, a.y, sum.y), hn::MulAdd(factor, a.z, sum.z)};
}

HWY_INLINE Lanes dot(const Triple& a, const Triple& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, hn::Mul(a.z, b.z)));
}

HWY_INLINE Triple choose(hn::Mask<Tag> first, const Triple& a, const Triple& b) {
    return {hn::IfThenElse(first, a.x, b.x), hn::IfThenElse(first, a.y, b.y), hn::IfThenElse(first, a.z, b.z)};
}

template <class Indices>
HWY_INLINE Triple shuffled(const Triple& a, Indices indices) {
    return {hn::TableLookupLanes(a.x, indices), hn::TableLookupLanes(a.y, indices), hn::TableLookupLanes(a.z, indices)};
}

/// The constants of one link a lane. A lane that is left at zero has no link, and gives no force.
struct LinkRow {
    Row present;
    Row inverseRest;
    Row inverseRestSquared;

    void set(int lane, double rest) {
        present.lane[lane] = 1;
        inverseRest.lane[lane] = 1 / rest;
        inverseRestSquared.lane[lane] = 1 / (rest * rest);
    }
};

/// 1 − rest / length, by a root and a division. A link of no length gets a finite value, and so no force.
HWY_INLINE Lanes stretchAtAnyLength(const LinkRow& links, Lanes lengthSquared) {
    const Lanes ratio = hn::Max(hn::Mul(lengthSquared, links.inverseRestSquared.load()), hn::Set(tag, 1e-300));
    const Lanes present = links.present.load();
    return hn::Sub(present, hn::Div(present, hn::Sqrt(ratio)));
}

/// 1 − rest / length, for links that are mostly near their rest length. With e = length² / rest² − 1 it is
///   1 − (1 + e)^(−1/2) = e/2 − 3e²/8 + 5e³/16 − 35e⁴/128 + 63e⁵/256 − 231e⁶/1024 + 429e⁷/2048 − ...
/// While |e| < 0.0058 the seventh term is under 2⁻⁵⁴, which is less than the rounding of the quotient itself.
/// Six terms cost a fraction of a root and a division, and those take over if any lane is further out.
HWY_INLINE Lanes stretchNearRest(const LinkRow& links, Lanes lengthSquared) {
    const Lanes e = hn::MulSub(lengthSquared, links.inverseRestSquared.load(), links.present.load());
    if (HWY_UNLIKELY(!hn::AllFalse(tag, hn::Gt(hn::Abs(e), hn::Set(tag, 0.0058))))) {
        return stretchAtAnyLength(links, lengthSquared);
    }
    Lanes sum = hn::MulAdd(e, hn::Set(tag, -231.0 / 1024), hn::Set(tag, 63.0 / 256));
    sum = hn::MulAdd(e, sum, hn::Set(tag, -35.0 / 128));
    sum = hn::MulAdd(e, sum, hn::Set(tag, 5.0 / 16));
    sum = hn::MulAdd(e, sum, hn::Set(tag, -3.0 / 8));
    sum = hn::MulAdd(e, sum, hn::Set(tag, 1.0 / 2));
    return hn::Mul(e, sum);
}

/// The dampers' part of a step, in units of the links' stiffness S.
struct Dampers {
    Lanes ratio;     ///< D / S
    Lanes timeStep;  ///< h
    Lanes absorbed;  ///< the work so far, as SpringKernel::step defines it, over S

    /// Adds the damper to a link's `stretch`, which gives its tension over S × length.
    HWY_INLINE Lanes add(const LinkRow& links, Lanes stretch, const Triple& span, const Triple& spanRate,
                         Lanes strength) {
        const Lanes inverseRest = links.inverseRest.load();
        const Lanes inverseLength = hn::NegMulAdd(stretch, inverseRest, inverseRest);
        const Lanes resistance = hn::Mul(hn::Mul(ratio, inverseLength), dot(span, spanRate));
        const Triple before = plusTimes(span, hn::Neg(timeStep), spanRate);
        const Lanes lengthening = hn::MulSub(dot(span, span), inverseLength, hn::Sqrt(dot(before, before)));
        absorbed = hn::MulAdd(hn::Mul(strength, resistance), lengthening, absorbed);
        return hn::MulAdd(resistance, inverseLength, stretch);
    }
};

}  // namespace kinelab::gyrotower::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
