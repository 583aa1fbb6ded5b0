// How soon a request past a limit is refused.

#include "core/base/error.h"
#include "tests/benchmarks/report/report.h"
#include "tests/support/past_limits.h"

namespace kinelab::bench {
namespace {

void measureLimits(Report& report) {
    report.heading("Refusals, with 1 GB of memory");
    const test::ScratchFolder folder;
    for (const test::PastLimit& request : test::pastEveryLimit(folder.path())) {
        const double seconds = secondsOf([&] {
            if (test::runWithinAGigabyte(request, folder.path()).status != 2) {
                throw std::runtime_error("not refused: " + request.command);
            }
        });
        report.row(request.command.substr(request.command.find(' ') + 1), 1e3 * seconds, "ms", atMost(1000));
    }
}

}  // namespace
}  // namespace kinelab::bench

int main() {
    using namespace kinelab::bench;
    return exitCodeOf(measureLimits);
}
