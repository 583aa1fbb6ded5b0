// The example of docs/adding-a-scenario.md.

#include "tests/scenarios/example/ball.h"

#include <gmock/gmock.h>

#include <cmath>

#include "tests/support/contract.h"
#include "tests/support/paths.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

const Catalog& exampleCatalog() {
    static const Catalog catalog{{ball::scenario()}};
    return catalog;
}

KINELAB_CONTRACT_TESTS(ExampleContract, exampleCatalog());

TEST(Ball, BouncesAtTheTimesOfAGeometricSeries) {
    const FinishedRun run{Experiment(exampleCatalog().find("ball"))};
    const double fall = std::sqrt(2 * 2 / 9.81);
    // The solver follows a parabola exactly, so only round-off is left.
    EXPECT_NEAR(run.result("fall_time"), fall, 1e-12);
    EXPECT_NEAR(run.summary.events.at(2).time, fall * (1 + 2 * 0.8 + 2 * 0.64), 1e-12);
}

TEST(Ball, TheManualShowsThisCode) {
    const std::string manual = readFile(sourcePath("docs/adding-a-scenario.md"));
    const std::string code = readFile(sourcePath("tests/scenarios/example/ball.cpp")) +
                             readFile(sourcePath("tests/scenarios/example/ball_test.cpp"));
    const std::string fence = "```cpp\n";
    int blocks = 0;
    for (std::size_t at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at), ++blocks) {
        at += fence.size();
        EXPECT_THAT(code, testing::HasSubstr(manual.substr(at, manual.find("```", at) - at)));
    }
    EXPECT_GE(blocks, 4);
}

}  // namespace
}  // namespace kinelab::test
