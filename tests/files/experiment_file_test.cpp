#include "core/files/experiment/experiment_file.h"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>

#include "core/files/experiment/source.h"
#include "tests/support/mutation.h"
#include "tests/support/oscillator.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"
#include "tests/support/soak.h"

namespace kinelab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const Catalog& oscillatorCatalog() {
    static const Catalog catalog{{oscillator().shared_from_this()}};
    return catalog;
}

Document parsed(std::string_view text) {
    return parseDocument(text, oscillatorCatalog(), "a.toml");
}

/// Four lines, so that what follows is on the fifth.
const std::string fileHead = "format = 1\nscenario = \"oscillator\"\n\n[parameters]\n";

Document documentWithEveryPart() {
    const Scenario& scenario = oscillator();
    Document document{.experiment = Experiment(scenario, {{"frequency", 0.1 + 0.2}})};
    document.experiment.drags = {{"mass", 12.5, {{0.1, {1, -0.0, 1e-300}}, {1.0 / 3, {1e22, 2, 3}}}}};
    document.pins = {Experiment(scenario, {{"duration", 3.0}}), document.experiment};
    document.data = {{.channel = "x",
                      .column = "=\"x\" (cm)",
                      .times = {0, 0.1},
                      .values = {1.5, -2},
                      .unit = "cm",
                      .scale = -1,
                      .offset = 0.2,
                      .timeShift = 0.3,
                      .windowTo = 4}};
    document.view = {{"title", std::string("a \"b\" \\ \n\x01 é")},
                     {"odd key.", true},
                     {"time", 2.5},
                     {"charts", std::vector<std::string>{"x", "energy"}}};
    return document;
}

TEST(ExperimentFile, EveryPartReadsBack) {
    EXPECT_EQ(parsed(formatDocument(documentWithEveryPart())), documentWithEveryPart());
}

TEST(ExperimentFile, EveryNumberReadsBackToTheBit) {
    std::mt19937_64 random(1);
    Document document = documentWithEveryPart();
    for (int i = 1; i < 3000; ++i) {
        const double any = std::bit_cast<double>(random());
        document.experiment.drags[0].samples.push_back(
            {1.0 * i, {std::isfinite(any) ? any : 0, std::ldexp(1.0 * i, i % 70), 5e-324 * i}});
    }
    EXPECT_TRUE(parsed(formatDocument(document)) == document);
}

TEST(ExperimentFile, SavingWritesEveryParameter) {
    EXPECT_EQ(formatDocument(parsed(fileHead)),
              fileHead + "frequency = 2  # rad/s\nduration = 10  # s\ntime_step = 0.001  # s\n");
}

TEST(ExperimentFile, ReadsFilesAsPeopleTypeThem) {
    const std::string plain = "scenario = 'Oscillator'  # ours\r\n[parameters]\r\n\tduration=\"2 min\"";
    std::string utf16 = "\xff\xfe";
    for (const char letter : plain) {
        utf16 += {letter, '\0'};
    }
    for (const std::string& text :
         {plain, "\ufeff" + plain, utf16, plain + " # 20 \xb0 in Windows-1252", fileHead + "duration = 120",
          fileHead + "duration = '1.2e2'\n[view]\nfuture = {a = [1]}\nlist = [1]",
          std::string("scenario = \"oscillator\"\rparameters.duration = 120.0\r")}) {
        EXPECT_EQ(parsed(text).experiment.get("duration"), Value(120.0)) << text;
    }
}

TEST(ExperimentFile, ErrorsNameTheLineAndTheCause) {
    const std::string drag = "[[inputs]]\nkind = 'drag'\npoint = 'mass'\nstiffness = 1\n";
    const std::vector<std::array<std::string, 3>> cases{
        {"frequncy = 1", "line 5", "did you mean 'frequency'"},
        {"duration = 4000", "line 5", "up to 3600 s"},
        {"duration = nan", "line 5", "not a finite number"},
        {"duration = '2 kg'", "line 5", "wrong kind"},
        {"duration = [1]", "line 5", "is a list"},
        {"duration = 2 min", "line 5", "in quotes"},
        {"duration = 2,5", "line 5", "decimal point"},
        {"duration = “2 min”", "line 5", "straight quotes"},
        {"duration = 1\nduration = 2", "line 6", "each name once"},
        {"duration = 1\nfrequency = 13", "line 6", "13 is refused"},
        {"[veiw]", "line 5", "did you mean 'view'"},
        {"[inputs]", "line 5", "[[inputs]]"},
        {drag, "line 5", "'samples' is missing"},
        {drag + "samples = [\n[0, 1, 2]]", "line 10", "[t, x, y, z]"},
        {drag + "samples = [[1, 0, 0, 0], [1, 0, 0, 0]]", "line 5", "rising times"},
        {"[[data]]\nchannel = 'x'\ntimes = [0, 1]\nvalues = [2]", "line 5", "2 times and 1 values"},
        {"[[pins]]\n[pins.parameters]\nfrequency = 13", "line 7", "13 is refused"},
    };
    for (const auto& c : cases) {
        EXPECT_THAT(refusalOf([&] { parsed(fileHead + c[0]); }), AllOf(HasSubstr("a.toml, " + c[1]), HasSubstr(c[2])));
    }
    EXPECT_THAT(refusalOf([] { parsed("format = 3\nscenario = 'new'\nnew = 1"); }), HasSubstr("format = 3"));
    EXPECT_THAT(refusalOf([] { parsed("scenario = 'oscillator'\nduration = 1"); }), HasSubstr("[parameters]"));
    EXPECT_THAT(refusalOf([] { parsed(""); }), HasSubstr("no scenario"));
    EXPECT_THAT(refusalOf([] { parsed("\x89PNG\r\n\x1a\n"); }), HasSubstr("not a text file"));
}

TEST(ExperimentFile, RefusesWhatIsTooLargeOrTooDeep) {
    std::string dotted = "a";
    std::string wide = "a = [";
    for (int i = 0; i < 3'000'000; ++i) {
        dotted += ".a";
        wide += "1,";
    }
    for (const std::string& deep : {dotted + " = 1", "[" + dotted + "]", "a = " + std::string(100'000, '[')}) {
        EXPECT_THAT(refusalOf([&] { parsed(fileHead + deep); }), HasSubstr("line 5: it is nested too deeply"));
    }
    EXPECT_THAT(refusalOf([&] { parsed(fileHead + wide); }), HasSubstr("too many values"));
    EXPECT_THAT(refusalOf([] { parsed(fileHead + std::string(16 << 20, '\n')); }), HasSubstr("16 MB"));
    const std::string marks = std::string(30, '.') + std::string(30, '[');
    EXPECT_NO_THROW(parsed(fileHead + "# " + marks + "\n[view]\na = \"\\\"" + marks + "\"\nb = '''\n" + marks + "'''"));
}

TEST(ExperimentFile, SaveNeverWritesWhatOpenWouldRefuse) {
    const ScratchFolder folder;
    writeFile(folder / "a.toml", "old");
    std::vector<Document> documents(4, documentWithEveryPart());
    documents[0].experiment.set("frequency", 13.0);
    documents[1].pins.resize(maxPins + 1, documents[1].experiment);
    documents[2].pins[1].drags[0].point = "nowhere";
    documents[3].view["huge"] = std::string(16 << 20, 'a');
    for (const Document& document : documents) {
        EXPECT_THROW(saveDocument(folder / "a.toml", document), InputError);
    }
    EXPECT_EQ(readFile(folder / "a.toml"), "old");
}

TEST(ExperimentFile, AMutatedFileIsReadOrRefused) {
    std::mt19937 random(2);
    const std::string text = formatDocument(documentWithEveryPart());
    for (int i = 0; i < rounds(20'000, 300'000); ++i) {
        const std::string damaged = mutated(text, random);
        std::optional<Document> document;
        refusalOf([&] { document = parsed(damaged); });
        ASSERT_TRUE(!document || parsed(formatDocument(*document)) == *document) << damaged;
    }
}

TEST(Source, LaterWinsAndOnlyTheFinalCombinationIsChecked) {
    const ScratchFolder folder;
    const std::string file = folder / "a.toml";
    writeFile(file, fileHead + "frequency = 13\nduration = 3");
    const Catalog& catalog = oscillatorCatalog();
    EXPECT_EQ(loadSource(file, {.preset = "fast", .assignments = {}}, catalog).experiment.values,
              (Values{8.0, 3.0, 1e-3}));
    EXPECT_EQ(loadSource(file, {.preset = "fast", .assignments = {"frequency=13", "frequency=4"}}, catalog)
                  .experiment.get("frequency"),
              Value(4.0));
    EXPECT_THAT(refusalOf([&] { loadSource(file, {}, catalog); }), HasSubstr("line 5"));
    EXPECT_THROW(loadSource("oscillator", {.preset = "", .assignments = {"frequency=13"}}, catalog), InputError);
    EXPECT_THAT(refusalOf([&] { loadSource("oscilator", {}, catalog); }), HasSubstr("did you mean 'oscillator'"));
    EXPECT_THAT(refusalOf([&] { loadSource(folder / "b.toml", {}, catalog); }), HasSubstr("cannot read"));
    EXPECT_THAT(refusalOf([&] { loadSource(folder.path(), {}, catalog); }), HasSubstr("cannot read"));
}

}  // namespace
}  // namespace kinelab::test
