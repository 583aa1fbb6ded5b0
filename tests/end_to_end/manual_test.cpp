// The manual is true: its commands run, its files open, its links lead somewhere, and its tables are the program's.

#include <gmock/gmock.h>

#include <iterator>
#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>

#include "tests/support/process.h"

namespace kinelab::test {
namespace {

namespace fs = std::filesystem;

/// Relative to the checkout.
std::vector<std::string> manualPages() {
    std::vector<std::string> pages{"README.md"};
    for (const auto& entry : fs::recursive_directory_iterator(sourcePath("docs"))) {
        if (entry.path().extension() == ".md") {
            pages.push_back(entry.path().lexically_relative(sourcePath("")));
        }
    }
    std::ranges::sort(pages);
    return pages;
}

struct Block {
    std::string language;
    std::string text;
};

std::vector<Block> fencedBlocks(const std::string& page) {
    std::vector<Block> blocks;
    std::istringstream lines(page);
    bool inside = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) {
            inside = !inside;
            if (inside) {
                blocks.push_back({line.substr(3), ""});
            }
        } else if (inside) {
            blocks.back().text += line + "\n";
        }
    }
    return blocks;
}

/// Whether some line of the output has the same words. Its numbers may differ by 1e-4, as the last of six digits does
/// from one processor to another.
bool hasLineLike(const std::string& output, const std::string& shown) {
    const auto same = [](const std::string& one, const std::string& other) {
        char* end = nullptr;
        char* otherEnd = nullptr;
        const double number = std::strtod(one.c_str(), &end);
        const double otherNumber = std::strtod(other.c_str(), &otherEnd);
        return std::abs(number - otherNumber) <= 1e-4 * std::abs(number) && std::string_view(end) == otherEnd;
    };
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::istringstream shownWords(shown);
        using Words = std::istream_iterator<std::string>;
        if (std::equal(Words(words), Words(), Words(shownWords), Words(), same)) {
            return true;
        }
    }
    return false;
}

class ManualPage : public testing::TestWithParam<std::string> {
protected:
    fs::path path = sourcePath(GetParam());
    std::string page = readFile(path);
};

// A `toml` block is an experiment, which the page's commands know by the name in its first comment. A `text` block is
// an excerpt of what the commands before it print. Setting up is left to `./dev clean-debian`.
TEST_P(ManualPage, CommandsRunAndPrintWhatIsShown) {
    if (!fs::exists(programPath("kinelab"))) {
        GTEST_SKIP() << "The window is not built.";
    }
    const ScratchFolder folder;
    for (const char* shipped : {"docs", "resources"}) {
        fs::copy(sourcePath(shipped), folder / shipped, fs::copy_options::recursive);
    }
    const ProcessOptions options{.environment = {{"PATH", pathWithPrograms()},
                                                 {"HOME", folder.path()},
                                                 {"DISPLAY", ""},
                                                 {"SLURM_CPUS_PER_TASK", "1"},
                                                 {"SLURM_ARRAY_TASK_ID", "1"},
                                                 {"SLURM_ARRAY_TASK_COUNT", "20"}},
                                 .folder = folder.path(),
                                 .timeout = std::chrono::seconds(240)};
    const std::vector<Block> blocks = fencedBlocks(page);
    for (const auto& [language, text] : blocks) {
        if (language == "toml") {
            const std::string name = text.starts_with("# ") ? text.substr(2, text.find('\n') - 2) : "shown.toml";
            writeFile(folder / name, text);
            EXPECT_EQ(runCli({"run", folder / name}).status, 0) << text;
        }
    }
    std::string printed;
    for (const auto& [language, text] : blocks) {
        if (language == "sh" && text.find("./dev ") == std::string::npos) {
            const ProcessResult result = runProgram({"bash", "-e", "-o", "pipefail", "-c", text}, options);
            EXPECT_EQ(result.status, 0) << text << result.err;
            printed = result.err + result.out;
        } else if (language == "text") {
            std::istringstream lines(text);
            for (std::string line; std::getline(lines, line);) {
                EXPECT_TRUE(hasLineLike(printed, line)) << line << "\nis not in\n" << printed;
            }
        }
    }
}

TEST_P(ManualPage, LinksLeadSomewhere) {
    const std::regex link(R"(\]\(([^):# ]*)#?([a-z0-9-]*)\))");
    for (auto match = std::sregex_iterator(page.begin(), page.end(), link); match != std::sregex_iterator(); ++match) {
        const fs::path target = match->length(1) == 0 ? path : path.parent_path() / match->str(1);
        ASSERT_TRUE(fs::exists(target)) << match->str();
        if (match->length(2) > 0) {
            const std::regex heading("\n#+ " + std::regex_replace(match->str(2), std::regex("-"), "[ -]") + "\n",
                                     std::regex::icase);
            EXPECT_TRUE(std::regex_search(readFile(target), heading)) << match->str();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, ManualPage, testing::ValuesIn(manualPages()), [](const auto& instance) {
    return std::regex_replace(instance.param, std::regex("\\W"), "_");
});

TEST(Manual, TheReferenceTablesAreCurrent) {
    for (const nlohmann::json& scenario : nlohmann::json::parse(runCli({"list", "--json"}).out)) {
        const std::string name = scenario.at("name");
        if (std::filesystem::exists(sourcePath("resources/machines/" + name + ".toml"))) {
            continue;  // The library's machines share one page.
        }
        const std::string tables = runCli({"describe", name, "--markdown"}).out;
        const std::string page = readFile(sourcePath("docs/models/" + name + ".md"));
        EXPECT_THAT(tables, testing::HasSubstr("| `gravity` |"));
        EXPECT_TRUE(page.find("<!-- reference -->\n" + tables + "<!-- /reference -->") != std::string::npos)
            << "run ./dev docs to renew the page of " << name;
    }
}

}  // namespace
}  // namespace kinelab::test
