// The reference cases that are one run.

#include "tests/support/reference_cases.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/base/text.h"
#include "core/files/experiment/source.h"
#include "core/scenarios/registry.h"
#include "tests/support/refusal.h"
#include "tests/support/runs.h"

namespace kinelab {
namespace {

using Json = nlohmann::json;

Json reported(const test::FinishedRun& run, const std::string& name) {
    if (name == "outcome") {
        return run.summary.outcome;
    }
    if (name == "warnings") {
        return run.warningCodes();
    }
    const bool isResult = findNamed(run.experiment.scenario->results, name).has_value();
    const double value = isResult         ? run.maybeResult(name).value_or(missing)
                         : name == "time" ? run.summary.endTime
                                          : run.final(name);
    return std::isnan(value) ? Json() : Json(value);
}

class Reference : public testing::TestWithParam<test::ReferenceCase> {};

TEST_P(Reference, Holds) {
    const test::ReferenceCase& reference = GetParam();
    const auto runIt = [&] {
        return test::FinishedRun(
            loadSource(reference.source(), {.assignments = reference.assignments()}, builtInScenarios()).experiment);
    };
    if (reference.refused()) {
        EXPECT_THAT(
            test::refusalOf(runIt),
            testing::AllOf(testing::Ne("accepted"), testing::HasSubstr(reference.definition.value("names", ""))));
        return;
    }
    const test::FinishedRun run = runIt();
    ASSERT_FALSE(run.summary.diverged()) << run.summary.message;
    for (const auto& [name, expected] : reference.definition.at("expect").items()) {
        const Json got = reported(run, name);
        EXPECT_TRUE(reference.holds(got, expected)) << name << " is " << got << ", expected " << expected;
    }
}

INSTANTIATE_TEST_SUITE_P(Cases, Reference, testing::ValuesIn(test::referenceCases(false)),
                         [](const auto& instance) { return instance.param.name; });

}  // namespace
}  // namespace kinelab
