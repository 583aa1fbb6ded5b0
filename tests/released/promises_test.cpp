// What a release promises: users' files keep opening, and the names in their scripts keep working.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>
#include <set>
#include <sstream>

#include "core/definition/extension.h"
#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/support/process.h"

namespace kinelab::test {
namespace {

using Names = std::set<std::string>;
using nlohmann::json;

TEST(Released, Format1OpensWhole) {
    const Document document = readDocument(sourcePath("tests/released/format-1.toml"), builtInScenarios());
    const Scenario& square = builtInScenarios().find("square");
    EXPECT_EQ(document.experiment.get("spring_stiffness"), Value(21.0));
    EXPECT_EQ(document.experiment.get("method"), Value(std::string("rk4")));
    EXPECT_THAT(
        document.experiment.drags,
        testing::ElementsAre(Drag{"corner_1", 40, {{0.5, {0.2, 0, 0}}, {0.75, {0.5, 0.25, 0}}, {1, {0.5, 0.5, 0}}}}));

    Experiment pin(square, {{"gravity", 1.62}});
    pin.drags = {{"center", 10, {{1, {0, 0, 0}}, {2, {0, 1, 0}}}}};
    EXPECT_THAT(document.pins, testing::ElementsAre(pin));

    const auto axis = [&](const char* text) { return Axis::parse(text, square); };
    EXPECT_EQ(document.study,
              (Study{"Stiffness",
                     {{.title = "Map",
                       .settings = {{"duration", 1.5}},
                       .axes = {axis("spring_stiffness=5:50:4:log"), axis("spring_rest_length=0.2,0.5")},
                       .result = "speed_max",
                       .overlay = "y_min",
                       .logarithmic = true},
                      {.title = "Histories", .axes = {axis("gravity=0:10:3")}, .channel = "y"}}}));
    EXPECT_THAT(document.data,
                testing::ElementsAre(Measurement{
                    "y", "Position (cm)", {0, 0.1, 0.2, 0.3}, {1, 4.5, 15, 29.5}, "cm", -1, 0.01, 0.05, 0.1, 0.3}));
    EXPECT_EQ(document.view.at("charts"), ViewValue(std::vector<std::string>{"energy", "omega:theta"}));
    EXPECT_EQ(document.view.size(), 5);
    EXPECT_EQ(parseDocument(formatDocument(document), builtInScenarios(), "saved again"), document);
}

TEST(Released, Format2OpensWhole) {
    const Document document = readDocument(sourcePath("tests/released/format-2.toml"), builtInScenarios());
    const Definition& definition = definitionOf(*document.experiment.scenario);
    EXPECT_EQ(definition.title, "A mass on a spring");
    EXPECT_THAT(definition.names(), testing::ElementsAre("rate", "lift", "power", "cycle", "early", "beats"));
    EXPECT_EQ(definition.variables[0],
              (Variable{"rate", 5, units::radiansPerSecond, {{1, 10}}, 0.1, 100, "Rate", "Of the bounce"}));
    EXPECT_TRUE(definition.variables[1].start);
    EXPECT_EQ(definition.results[0],
              (UserResult{"cycle", ResultKind::period, Formula("y"), units::seconds, "", 0.5, "end"}));
    EXPECT_EQ(document.experiment.get("spring_stiffness"), Value(Formula("density * width^2 * rate^2")));
    EXPECT_EQ(document.pins.at(0).name, "Slow");
    EXPECT_EQ(document.data.at(0).sigmas, (std::vector{0.01, 0.02}));
    EXPECT_EQ(document.trials, (Trials{{{"rate", {2, 4}}}, {{"cycle", {3.1, 1.6}}}, {{"cycle", {0.1, 0.1}}}}));
    EXPECT_EQ(document.pins.at(0).get("rate"), Value(2.0));
    EXPECT_EQ(document.cursors, (Cursors{{1, 5}, "y", false, CurveKind::dampedSine}));
    EXPECT_EQ(document.report, (ReportText{"Bounce", "Two\nlines", {{"rate", 5, 0.01}}}));
    EXPECT_EQ(parseDocument(formatDocument(document), builtInScenarios(), "saved again"), document);
}

TEST(Released, AMechanismOfFormat2OpensWhole) {
    const Document document = readDocument(sourcePath("tests/released/format-2-mechanism.toml"), builtInScenarios());
    const Machine& machine = definitionOf(*document.experiment.scenario).machine;
    EXPECT_EQ(machine.points.size(), 7);
    EXPECT_EQ(machine.points[2].words("shake.amplitude"), (std::vector<std::string>{"0", "1 cm"}));
    EXPECT_EQ(machine.parts.size(), 10);
    EXPECT_EQ(machine.events.at(1).word("after"), "cut");
    EXPECT_EQ(simulate(document.experiment).outcome, "over");
    EXPECT_EQ(parseDocument(formatDocument(document), builtInScenarios(), "saved again"), document);
}

TEST(Released, ADesignOfFormat2OpensWhole) {
    const Document document = readDocument(sourcePath("tests/released/format-2-design.toml"), builtInScenarios());
    const ScatterSettings builds{{{"arm_length", 0.002}, {"counterweight_mass", 0.02, true, true}}, 500, 7};
    EXPECT_EQ(document.scatter, builds);
    EXPECT_EQ(document.search, (Search{.result = "machine_height",
                                       .maximize = false,
                                       .ranges = {{"sling_length", 0.2, 0.8}},
                                       .requirements = {{"arm_length + sling_length", true, 1.2},
                                                        {"roller_offset", true, 0, "fixed_roller_offset"}},
                                       .allowWarnings = true,
                                       .targets = {{"range", 20}},
                                       .builds = builds}));
    EXPECT_EQ(parseDocument(formatDocument(document), builtInScenarios(), "saved"), document);
}

TEST(Released, EveryTableOfFormat2OpensAndIsSavedAgain) {
    const Document document = readDocument(sourcePath("tests/released/format-2-whole.toml"), builtInScenarios());
    EXPECT_EQ(
        document.lesson,
        (Lesson{"Where does it go?", "The cord is cut.\nWhich way does the bob fly?", {"reach", "gravity"}, true}));
    const std::string saved = formatDocument(document);
    for (const std::string table :
         {"variables", "points", "parts", "events", "channels", "results", "parameters", "inputs", "pins", "study",
          "search", "scatter", "data", "trials", "cursors", "report", "lesson", "view"}) {
        EXPECT_THAT(saved, testing::HasSubstr("[" + table + "]"));
    }
    EXPECT_EQ(parseDocument(saved, builtInScenarios(), "saved"), document);
    EXPECT_EQ(simulate(document.experiment).outcome, "completed");
}

TEST(Released, AFileThatNeedsNothingNewIsSavedAsFormat1) {
    const auto saved = [](const char* sample) {
        return formatDocument(readDocument(sourcePath(sample), builtInScenarios()));
    };
    EXPECT_THAT(saved("tests/released/format-1.toml"), testing::HasSubstr("format = 1\n"));
    EXPECT_THAT(saved("tests/released/format-2.toml"), testing::HasSubstr("format = 2\n"));
}

void addKeys(Names& names, const std::string& prefix, const json& value) {
    for (const auto& item : value.items()) {
        const std::string name = value.is_object() ? prefix + "." + item.key() : prefix;
        names.insert(name);
        if (item.value().is_structured()) {
            addKeys(names, name, item.value());
        }
    }
}

void addHeaders(Names& names, const std::string& prefix, const std::string& csv) {
    std::istringstream headers(csv.substr(0, csv.find('\n')));
    for (std::string header; std::getline(headers, header, ',');) {
        names.insert(prefix + header);
    }
}

void addScenario(Names& names, const Scenario& scenario) {
    const auto add = [&](const char* kind, const auto& items) {
        for (const auto& item : items) {
            names.insert(scenario.name + " " + kind + " " + item.name);
        }
    };
    add("parameter", std::span(scenario.parameters.begin(),
                               std::ranges::upper_bound(scenario.parameters, 1U, {}, &Parameter::part)));
    add("channel", std::span(scenario.channels).first(scenario.channelCount(1)).subspan(scenario.firstPartChannel()));
    add("result", scenario.results);
    add("event", scenario.events);
    add("outcome", scenario.outcomes);
    add("preset", scenario.presets);
    add("chart", scenario.charts);
    for (const Parameter& parameter : scenario.parameters) {
        add(parameter.name.c_str(), parameter.choices);
    }
    addHeaders(names, scenario.name + " column ", runCli({"run", scenario.name, "--csv", "-"}).out);
}

bool hasWindow() {
    return std::filesystem::exists(programPath("kinelab"));
}

Names publicNames() {
    Names names;
    for (const ScenarioPtr& listed : builtInScenarios().scenarios) {
        const Scenario& scenario = *listed;
        addScenario(names, scenario);
    }
    for (const LibraryMachine& machine : builtInScenarios().machines) {
        const ScenarioPtr scenario = documentOf(machine, builtInScenarios()).experiment.scenario;
        for (const std::string& name : definitionOf(*scenario).names()) {
            names.insert("machine " + machine.name + " " + name);
        }
    }
    const std::regex flag("--[a-z][a-z-]+");
    const auto addFlags = [&](const std::string& command, const std::string& help) {
        std::for_each(std::sregex_iterator(help.begin(), help.end(), flag), {},
                      [&](const auto& match) { names.insert(command + " " + match.str()); });
    };
    for (const std::string command : {"list", "describe", "run", "sweep", "scatter", "optimize", "fit"}) {
        addFlags(command, runCli({command, "--help"}).out);
    }
    if (hasWindow()) {
        addFlags("window", runProgram({programPath("kinelab"), "--help"}).out);
    }
    const std::string sample = sourcePath("tests/released/format-1.toml");
    const auto addJson = [&](std::vector<std::string> words) {
        words.emplace_back("--json");
        addKeys(names, "json " + words.front(), json::parse(runCli(words).out));
    };
    addJson({"list"});
    addJson({"describe", "gyrotower"});
    addJson({"run", "gyrotower", "--set", "spin_rate=5", "--set", "duration=1.5", "--check-accuracy"});
    addJson({"run", "square", "--set", "pin_x=width/4", "--spectrum", "y"});
    addJson({"optimize", "square", "--set", "duration=0.1", "--maximize", "y_min", "--vary", "gravity=1:2"});
    addJson({"optimize", "square", "--set", "duration=0.1", "--maximize", "y_min", "--vary", "gravity=1:2", "--spread",
             "gravity=1%", "--runs", "20"});
    addJson({"scatter", "square", "--set", "duration=0.1", "--spread", "gravity=1%", "--runs", "20"});
    addJson({"fit", sample, "--vary", "gravity=1:20"});
    addHeaders(names, "sweep column ", runCli({"sweep", sample, "--vary", "gravity=1,2", "--csv", "-"}).out);
    return names;
}

TEST(Released, EveryPublicNameIsKeptAndListed) {
    Names pinned;
    std::istringstream lines(readFile(sourcePath("tests/released/names.txt")));
    for (std::string line; std::getline(lines, line);) {
        if (hasWindow() || !line.starts_with("window ")) {
            pinned.insert(line);
        }
    }
    const Names current = publicNames();
    for (const std::string& name : pinned) {
        EXPECT_TRUE(current.contains(name)) << "scripts depend on: " << name;
    }
    for (const std::string& name : current) {
        EXPECT_TRUE(pinned.contains(name)) << "add to names.txt: " << name;
    }
}

}  // namespace
}  // namespace kinelab::test
