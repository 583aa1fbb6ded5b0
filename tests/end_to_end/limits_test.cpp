#include <gmock/gmock.h>

#include "tests/support/past_limits.h"

namespace kinelab::test {
namespace {

// How soon is measured by `./dev bench limits`.
TEST(Limits, EachIsRefusedWithinAGigabyte) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "The sanitizer needs terabytes of address space.";
#endif
    const ScratchFolder folder;
    for (const PastLimit& request : pastEveryLimit(folder.path())) {
        SCOPED_TRACE(request.command);
        const ProcessResult result = runWithinAGigabyte(request, folder.path());
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, testing::HasSubstr(request.refusal));
        EXPECT_FALSE(std::filesystem::exists(folder / "out.csv") || std::filesystem::exists(folder / "out.png"));
    }
}

}  // namespace
}  // namespace kinelab::test
