// The force law of a link, for as many links as a vector has lanes. Highway compiles this once for each target, which
// is what the unusual guard is for.
#if defined(KINELAB_LINK_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KINELAB_LINK_LANES_INL_H
#undef KINELAB_LINK_LANES_INL_H
#else
#define KINELAB_LINK_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <cstdint>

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

HWY_INLINE Triple plus(const Triple& a, const Triple& b) {
    return {hn::Add(a.x, b.x), hn::Add(a.y, b.y), hn::Add(a.z, b.z)};
}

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

/// sum − factor × a
HWY_INLINE Triple minusTimes(const Triple& sum, Lanes factor, const Triple& a) {
    return {hn::NegMulAdd(factor, a.x, sum.x), hn::NegMulAdd(factor, a.y, sum.y), hn::NegMulAdd(factor, a.z, sum.z)};
}

HWY_INLINE Lanes dot(const Triple& a, const Triple& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, hn::Mul(a.z, b.z)));
}

/// Fills each lane from a lane of one of two vectors.
struct Shuffle {
    std::int64_t source[laneCount] = {};  ///< for each lane of the result
    Row fromOther;                        ///< for each source lane: 1 to take it from `other`

    HWY_INLINE Lanes of(Lanes own) const { return hn::TableLookupLanes(own, hn::SetTableIndices(tag, source)); }
    HWY_INLINE Lanes of(Lanes own, Lanes other) const {
        return of(hn::IfThenElse(hn::Gt(fromOther.load(), hn::Zero(tag)), other, own));
    }
    HWY_INLINE Triple of(const Triple& own) const { return {of(own.x), of(own.y), of(own.z)}; }
    HWY_INLINE Triple of(const Triple& own, const Triple& other) const {
        return {of(own.x, other.x), of(own.y, other.y), of(own.z, other.z)};
    }
};

/// The constants of one link a lane. A lane that is left at zero has no link, and gives no force.
///
/// A link pulls with its span times a "grip", gain × (1 − rest / length). The gain is its stiffness, in any unit.
struct LinkRow {
    Row gain;
    Row gainTimesRest;
    Row inverseGainTimesRest;

    void set(int lane, double linkGain, double rest) {
        gain.lane[lane] = linkGain;
        gainTimesRest.lane[lane] = linkGain * rest;
        inverseGainTimesRest.lane[lane] = 1 / (linkGain * rest);
    }
};

/// The square of a link's length, plus `offset`. By default it is never quite 0, so that a link of no length gets a
/// finite grip, and no force.
HWY_INLINE Lanes squareOf(const Triple& span, Lanes offset = hn::Set(tag, 1e-300)) {
    return hn::MulAdd(span.x, span.x, hn::MulAdd(span.y, span.y, hn::MulAdd(span.z, span.z, offset)));
}

// A grip is found in two halves, which a kernel may take in separate passes: a link's size, and the grip at that size.
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX3_DL

constexpr bool sizeIsSquare = true;

HWY_INLINE Lanes sizeOf(const Triple& span) {
    return squareOf(span);
}

/// The processor gives y ≈ 1 / length to 14 bits, so e = 1 − length² y² is within 2⁻¹³, and
///   1 / length = y (1 − e)^(−1/2) = y (1 + e/2 + 3e²/8 + 5e³/16 + 35e⁴/128 + ...)
/// The last term shown is about 2⁻⁵⁴, and left out. Highway 1.0 has this instruction for floats only.
HWY_INLINE Lanes gripAtSize(const LinkRow& links, Lanes square) {
    const Lanes y{_mm512_maskz_rsqrt14_pd(0xff, square.raw)};
    const Lanes one = hn::Set(tag, 1);
    const Lanes e = hn::NegMulAdd(hn::Mul(square, y), y, one);
    Lanes sum = hn::MulAdd(e, hn::Set(tag, 5.0 / 16), hn::Set(tag, 3.0 / 8));
    sum = hn::MulAdd(e, sum, hn::Set(tag, 1.0 / 2));
    sum = hn::MulAdd(e, sum, one);
    return hn::NegMulAdd(hn::Mul(links.gainTimesRest.load(), y), sum, links.gain.load());
}

#else

constexpr bool sizeIsSquare = false;

HWY_INLINE Lanes sizeOf(const Triple& span) {
    return hn::Sqrt(squareOf(span));
}

HWY_INLINE Lanes gripAtSize(const LinkRow& links, Lanes length) {
    return hn::Sub(links.gain.load(), hn::Div(links.gainTimesRest.load(), length));
}

#endif

HWY_INLINE Lanes gripOf(const LinkRow& links, const Triple& span) {
    return gripAtSize(links, sizeOf(span));
}

constexpr bool seriesPays = laneCount > 1;

/// The grip of links that are mostly near their rest length. With e = length² / rest² − 1,
///   1 − rest / length = e/2 − 3e²/8 + 5e³/16 − 35e⁴/128 + 63e⁵/256 − 231e⁶/1024 + 429e⁷/2048 − ...
/// A few terms cost a fraction of a root and a division. Within the series' reach, the error is under 2⁻⁵⁴, which is
/// less than the rounding of the quotient itself.
template <class Series>
class GripSeries {
public:
    void set(int lane, double gain, double rest) {
        offset_.lane[lane] = -rest * rest;
        leastSquare_.lane[lane] = 1e-15 * rest * rest;
        reach_.lane[lane] = Series::reach * rest * rest;
        double scale = gain;
        for (int i = 0; i < termCount; ++i) {
            scale /= rest * rest;
            terms_[i].lane[lane] = Series::terms[i] * scale;
        }
    }

    /// e rest², which is the same for every series.
    HWY_INLINE Lanes excessOf(const Triple& span) const { return squareOf(span, offset_.load()); }
    /// The square of the length, but no less than what rounding leaves uncertain of it, so that a force stays bounded.
    HWY_INLINE Lanes squareAt(Lanes excess) const {
        return hn::Max(hn::Sub(excess, offset_.load()), leastSquare_.load());
    }
    HWY_INLINE bool reaches(Lanes excess) const { return hn::AllFalse(tag, hn::Gt(hn::Abs(excess), reach_.load())); }
    HWY_INLINE Lanes grip(Lanes excess) const { return hn::Mul(excess, sumFrom<0>(excess)); }

private:
    static constexpr int termCount = std::size(Series::terms);

    template <int first>
    HWY_INLINE Lanes sumFrom(Lanes excess) const {
        if constexpr (first + 1 == termCount) {
            return terms_[first].load();
        } else {
            return hn::MulAdd(excess, sumFrom<first + 1>(excess), terms_[first].load());
        }
    }

    Row offset_;
    Row leastSquare_;
    Row reach_;
    Row terms_[termCount];
};

/// Six terms, which cover the spokes of a tower that stands.
struct ShortSeries {
    static constexpr double reach = 0.0058;
    static constexpr double terms[] = {1.0 / 2, -3.0 / 8, 5.0 / 16, -35.0 / 128, 63.0 / 256, -231.0 / 1024};
};

/// A fallen tower rings harder: a fifth of its spokes are beyond that reach at any moment. These eight terms are the
/// series economized with Chebyshev's polynomials.
struct WideSeries {
    static constexpr double reach = 0.031;
    static constexpr double terms[] = {0.4999999999999988,  -0.3749999999999947, 0.3125000000412272,
                                       -0.2734375000734489, 0.24609353554225713, -0.22558566241479966,
                                       0.20982956803231573, -0.19676210958681134};
};

/// The dampers' part of a step.
struct Dampers {
    Lanes ratio;     ///< damping over stiffness, in s
    Lanes timeStep;  ///< h
    Lanes absorbed;  ///< the work so far, as SpringKernel::step defines it, in the unit of the gain

    /// Adds the damper to a spring's grip.
    HWY_INLINE Lanes add(const LinkRow& links, Lanes grip, const Triple& span, const Triple& spanRate) {
        const Lanes gain = links.gain.load();
        const Lanes inverseLength = hn::Mul(hn::Sub(gain, grip), links.inverseGainTimesRest.load());
        const Lanes resistance = hn::Mul(hn::Mul(hn::Mul(gain, ratio), inverseLength), dot(span, spanRate));
        const Triple before = minusTimes(span, timeStep, spanRate);
        const Lanes lengthening = hn::MulSub(squareOf(span), inverseLength, hn::Sqrt(dot(before, before)));
        absorbed = hn::MulAdd(resistance, lengthening, absorbed);
        return hn::MulAdd(resistance, inverseLength, grip);
    }
};

}  // namespace kinelab::gyrotower::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
