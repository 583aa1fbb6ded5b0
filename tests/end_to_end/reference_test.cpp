#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace kinelab::test {
namespace {

TEST(Manual, TheReferenceTablesAreCurrent) {
    for (const nlohmann::json& scenario : nlohmann::json::parse(runCli({"list", "--json"}).out)) {
        const std::string name = scenario.at("name");
        const std::string tables = runCli({"describe", name, "--markdown"}).out;
        const std::string page = readFile(sourcePath("docs/models/" + name + ".md"));
        EXPECT_THAT(tables, testing::HasSubstr("| `gravity` |"));
        EXPECT_TRUE(page.find("<!-- reference -->\n" + tables + "<!-- /reference -->") != std::string::npos)
            << "run ./dev docs to renew the page of " << name;
    }
}

}  // namespace
}  // namespace kinelab::test
