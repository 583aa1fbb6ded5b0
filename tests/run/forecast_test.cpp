#include "core/run/forecast.h"

#include <gtest/gtest.h>

namespace kinelab {
namespace {

using namespace std::chrono_literals;

TEST(Forecast, FollowsThePaceSinceItWasFirstAsked) {
    TimeLeft left;
    const TimeLeft::Clock::time_point start;
    EXPECT_FALSE(left.at(0.5, start));
    EXPECT_FALSE(left.at(0.6, start + 10ms));
    EXPECT_DOUBLE_EQ(left.at(0.625, start + 40s).value(), 120);
    EXPECT_EQ(timeLeftText(120).english(), "about 2 min left");
    EXPECT_EQ(timeLeftText(43).english(), "about 45 s left");
}

}  // namespace
}  // namespace kinelab
