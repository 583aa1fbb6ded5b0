#include "core/run/event_log.h"

#include <gmock/gmock.h>

#include <thread>

namespace kinelab::test {
namespace {

TEST(EventLog, CopiesThatGoDifferentWaysLeaveEachOtherAlone) {
    EventLog run;
    run.add({"a", 1});
    const EventLog checkpoint = run;
    EventLog resumed = checkpoint;
    std::jthread([&] { run.add({"b", 2}); }).join();
    resumed.add({"c", 3});
    EXPECT_THAT(checkpoint.list(), testing::ElementsAre(Event{"a", 1}));
    EXPECT_THAT(run.list(), testing::ElementsAre(Event{"a", 1}, Event{"b", 2}));
    EXPECT_THAT(resumed.list(), testing::ElementsAre(Event{"a", 1}, Event{"c", 3}));
}

TEST(EventLog, ACheckpointIsReadWhileItsRunGoesOn) {
    EventLog run;
    run.add({"a", 1});
    const EventLog checkpoint = run;
    const std::jthread going([&] {
        for (int i = 0; i < 10'000; ++i) {
            run.add({"b", 2.0 + i});
        }
    });
    for (int i = 0; i < 1000; ++i) {
        ASSERT_EQ(checkpoint.list(), (std::vector<Event>{{"a", 1}}));
    }
}

}  // namespace
}  // namespace kinelab::test
