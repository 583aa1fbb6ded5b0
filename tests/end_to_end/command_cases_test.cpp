// The reference cases that need flags of the command line.

#include <gmock/gmock.h>

#include "tests/support/process.h"
#include "tests/support/reference_cases.h"

namespace kinelab::test {
namespace {

std::vector<std::string> wordsOf(const ReferenceCase& reference) {
    const nlohmann::json& definition = reference.definition;
    std::vector<std::string> words{definition.value("command", "run"), reference.source(), "--json"};
    for (const std::string& assignment : reference.assignments()) {
        words.insert(words.end(), {"--set", assignment});
    }
    if (definition.contains("data")) {
        words.insert(words.end(), {"--data", sourcePath("tests/cases") / definition.at("data").get<std::string>()});
    }
    for (const std::string& word : definition.value("arguments", std::vector<std::string>())) {
        words.push_back(word);
    }
    return words;
}

/// By name: a fit's estimates, over the results, over the final values.
nlohmann::json valuesOf(const nlohmann::json& run) {
    nlohmann::json values = run.at("final");
    values.update(run.at("results"));
    if (run.contains("fit")) {
        for (const auto& [name, estimate] : run.at("fit").at("estimates").items()) {
            values[name] = estimate.at("value");
        }
    }
    values["outcome"] = run.at("outcome");
    std::multiset<std::string> codes;
    for (const auto& warning : run.at("warnings")) {
        codes.insert(warning.at("code").get<std::string>());
    }
    values["warnings"] = codes;
    return values;
}

class CommandCase : public testing::TestWithParam<ReferenceCase> {};

TEST_P(CommandCase, Holds) {
    const ReferenceCase& reference = GetParam();
    const ProcessResult result = runCli(wordsOf(reference));
    ASSERT_EQ(result.status, reference.refused() ? 2 : 0) << result.err;
    if (reference.refused()) {
        EXPECT_THAT(result.err, testing::HasSubstr(reference.definition.value("names", "")));
        return;
    }
    const nlohmann::json values = valuesOf(nlohmann::json::parse(result.out));
    for (const auto& [name, expected] : reference.definition.at("expect").items()) {
        EXPECT_TRUE(reference.holds(values.at(name), expected))
            << name << " is " << values.at(name) << ", expected " << expected;
    }
}

INSTANTIATE_TEST_SUITE_P(Cases, CommandCase, testing::ValuesIn(referenceCases(true)),
                         [](const auto& instance) { return instance.param.name; });

}  // namespace
}  // namespace kinelab::test
