#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "core/scenarios/gyrotower/critical_spin.h"

namespace kinelab::gyrotower {

TEST(CriticalSpin, MatchesTheEigenvaluesOfThePapersTower) {
    // From bisection on the eigenvalues of the full 2N × 2N problem, to three decimals.
    constexpr std::array same{3.671, 8.513, 14.176, 20.893, 28.557, 37.067, 46.344};
    constexpr std::array alternating{3.671, 8.291, 12.531, 17.125, 21.901, 27.109, 32.530};
    for (int wheels = 1; wheels <= 7; ++wheels) {
        EXPECT_NEAR(*criticalSpinRate({.gyroscopes = wheels, .spinPattern = SpinPattern::same}), same[wheels - 1],
                    5e-4);
        EXPECT_NEAR(*criticalSpinRate({.gyroscopes = wheels}), alternating[wheels - 1], 5e-4);
    }
}

TEST(CriticalSpin, OfOneWheelIsThatOfASleepingTop) {
    for (const double radius : {1e-3, 0.3, 50.0}) {
        const Parameters p{.gyroscopes = 1, .radius = radius, .axleLength = 0.7, .rimMass = 2, .axleMass = 0.3};
        const double aboutFoot = 2 * (radius * radius / 2 + 0.35 * 0.35) + 0.15 * 0.7 * 0.7;
        const double expected = std::sqrt(4 * aboutFoot * 2.3 * 9.8 * 0.35) / (2 * radius * radius);
        EXPECT_NEAR(*criticalSpinRate(p), expected, 1e-11 * expected);  // The bisection stops at 1e-13.
    }
}

TEST(CriticalSpin, GoesAsTheRootOfGravity) {
    const double earth = *criticalSpinRate({.gyroscopes = 100});
    EXPECT_NEAR(*criticalSpinRate({.gyroscopes = 100, .gravity = 9.8e-6}), 1e-3 * earth, 1e-11 * earth);
    EXPECT_EQ(criticalSpinRate({.gravity = 0}), 0);
}

TEST(CriticalSpin, RisesWithEveryWheel) {
    for (const SpinPattern pattern : {SpinPattern::alternating, SpinPattern::same}) {
        double before = 0;
        for (int wheels = 1; wheels <= 100; ++wheels) {
            const double rate = criticalSpinRate({.gyroscopes = wheels, .spinPattern = pattern}).value();
            EXPECT_GT(rate, before) << wheels;
            before = rate;
        }
    }
}

TEST(CriticalSpin, IsAbsentWhenStoppedOrBeyondDoublePrecision) {
    const std::stop_source source;
    source.request_stop();
    EXPECT_FALSE(criticalSpinRate({}, source.get_token()));
    EXPECT_FALSE(criticalSpinRate({.radius = 1e-200}));
}

}  // namespace kinelab::gyrotower
