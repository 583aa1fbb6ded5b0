// Runs every case in tests/cases. A case gives a scenario, parameters, and either `refused` or `expect`. An expected
// number holds within atol + rtol × |expected|; {"min", "max"} is a band; anything else must be equal.

#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/scenarios/registry.h"
#include "tests/support/paths.h"
#include "tests/support/runs.h"

namespace kinelab {
namespace {

using Json = nlohmann::json;

struct ReferenceCase {
    std::string name;
    Json definition;
};

void PrintTo(const ReferenceCase& reference, std::ostream* out) {
    *out << reference.name;
}

std::vector<ReferenceCase> referenceCases() {
    std::vector<ReferenceCase> cases;
    for (const auto& file : std::filesystem::directory_iterator(test::sourcePath("tests/cases"))) {
        for (const Json& definition : Json::parse(test::readFile(file.path()))) {
            std::string name = file.path().stem().string() + "_" + definition.at("name").get<std::string>();
            std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
            cases.push_back({name, definition});
        }
    }
    std::ranges::sort(cases, {}, &ReferenceCase::name);
    return cases;
}

test::FinishedRun runCase(const Json& definition) {
    Experiment experiment(builtInScenarios().find(definition.at("scenario").get<std::string>()));
    for (const auto& [name, value] : definition.at("parameters").items()) {
        experiment.assign(name + "=" + (value.is_string() ? value.get<std::string>() : value.dump()));
    }
    return test::FinishedRun(experiment);
}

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

bool holds(const Json& got, const Json& expected, const Json& definition) {
    if (!expected.is_number() && !expected.is_object()) {
        return got == expected;
    }
    if (!got.is_number()) {
        return false;
    }
    if (expected.is_object()) {
        return expected.at("min") <= got && got <= expected.at("max");
    }
    const auto wanted = expected.get<double>();
    return std::abs(got.get<double>() - wanted) <=
           definition.at("atol").get<double>() + definition.at("rtol").get<double>() * std::abs(wanted);
}

class Reference : public testing::TestWithParam<ReferenceCase> {};

TEST_P(Reference, Holds) {
    const Json& definition = GetParam().definition;
    if (definition.value("refused", false)) {
        EXPECT_THROW(runCase(definition), InputError);
        return;
    }
    const test::FinishedRun run = runCase(definition);
    ASSERT_FALSE(run.summary.diverged()) << run.summary.message;
    for (const auto& [name, expected] : definition.at("expect").items()) {
        const Json got = reported(run, name);
        EXPECT_TRUE(holds(got, expected, definition)) << name << " is " << got << ", expected " << expected;
    }
}

INSTANTIATE_TEST_SUITE_P(Cases, Reference, testing::ValuesIn(referenceCases()),
                         [](const auto& instance) { return instance.param.name; });

}  // namespace
}  // namespace kinelab
