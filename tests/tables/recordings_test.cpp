// Tables as instruments write them: their clocks, runs, units and forms.

#include <gmock/gmock.h>

#include "core/tables/column_match.h"
#include "tests/support/mutation.h"
#include "tests/support/oscillator.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"
#include "tests/support/soak.h"
#include "tests/support/zip_file.h"

namespace kinelab::test {
namespace {

using testing::AllOf;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pointwise;

MeasuredPoints recorded(const std::string& bytes, ColumnMatch match = {}, const TableOptions& options = {}) {
    DataTable table = parseTable(bytes, "a", options);
    if (match.run) {
        joinRuns(table);
    }
    match.channel = "x";
    match.column = findColumn(table, "x");
    return measuredPoints(matchColumn(table, match, oscillator()).measurement, oscillator());
}

/// A date's seconds since 1970 are rounded to 2e-7.
void expectTheThreePoints(const MeasuredPoints& points) {
    EXPECT_THAT(points.times, Pointwise(DoubleNear(1e-6), std::vector{0.0, 0.5, 1.0}));
    EXPECT_THAT(points.values, Pointwise(DoubleNear(1e-12), std::vector{1.5, -2.0, 3.0}));
}

std::string openDocument(const std::string& tables) {
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"content.xml", "<office:document-content><office:body><office:spreadsheet>" + tables +
                                      "</office:spreadsheet></office:body></office:document-content>"}});
}

std::string sheetOf(const std::string& name, const std::vector<std::array<std::string, 2>>& rows) {
    std::string xml = "<table:table table:name='" + name + "'>";
    for (const auto& row : rows) {
        xml += "<table:table-row>";
        for (const std::string& cell : row) {
            xml += std::isalpha(cell[0]) != 0
                       ? "<table:table-cell office:value-type='string'><text:p>" + cell + "</text:p></table:table-cell>"
                       : "<table:table-cell table:formula='of:=99' office:value-type='float' office:value='" + cell +
                             "'><text:p>rounded</text:p></table:table-cell>";
        }
        xml += "<table:table-cell table:number-columns-repeated='16000'/></table:table-row>";
    }
    return xml + "</table:table>";
}

TEST(Recordings, EveryClockAndUnitGivesTheSamePoints) {
    for (const char* text : {
             "T,Zeit,x\n21,0,1.5\n21.5,0.5,-2\n22,1,3",
             "时间,x\n0,1.5\n0.5,-2\n1,3",
             "Time (s),y,Time (speed) (s),x\n0.25,7,0,1.5\n0.75,8,0.5,-2\n1.25,9,1,3",
             "millis,x\n7000,1.5\n7500,-2\n8000,3",
             "timestamp,x\n1700000000000,1.5\n1700000000500,-2\n1700000001000,3",
             "when,x\n23:59:59.5,1.5\n00:00:00.0,-2\n00:00:00.5,3",
             "date,x\n2024-02-29T23:59:59.5Z,1.5\n2024-03-01T00:00:00Z,-2\n2024-03-01T01:00:00.5+01:00,3",
             "t;x / cm ± 0.1\n0;150\n0,5;-200\n1;300",
             "t（s）,x（cm）\n0,150\n0.5,-200\n1,300",
             "time (milliseconds),x (centimetres)\n0,150\n500,-200\n1000,300",
             "t\tx\n0\t15e−1\n5E−1\t−2\n1\t3",
         }) {
        SCOPED_TRACE(text);
        MeasuredPoints points;
        ASSERT_EQ(refusalOf([&] { points = recorded(text); }), "accepted");
        expectTheThreePoints(points);
    }
    const MeasuredPoints lone = recorded("x\n1,5\n1,25\n1,75", {.rate = 2});
    EXPECT_THAT(lone.times, ElementsAre(0, 0.5, 1));
    EXPECT_THAT(lone.values, ElementsAre(1.5, 1.25, 1.75));
}

TEST(Recordings, AClockThatStartsAgainNeedsAChoice) {
    const std::string twice = "t,x\n0,9\n0.5,8\n1,7\n0,1.5\n0.5,-2\n1,3";
    EXPECT_THAT(refusalOf([&] { recorded(twice); }), AllOf(HasSubstr("line 5"), HasSubstr("--run")));
    expectTheThreePoints(recorded(twice, {.run = 2}));
    EXPECT_EQ(recorded(twice, {.run = allRuns}).times.size(), 6);
    EXPECT_THAT(refusalOf([&] { recorded(twice, {.run = 3}); }), HasSubstr("2"));
    expectTheThreePoints(recorded("t,x\n0,9\n1,7\nt,x\n0,1.5\n0.5,-2\n1,3", {.run = 2}));
}

TEST(Recordings, AWorkbookGivesItsStoredValues) {
    const std::string book = openDocument(sheetOf("Notes", {{"made", "today"}}) +
                                          sheetOf("First", {{"t", "x"}, {"0", "1.5"}, {"0.5", "-2"}, {"1", "3"}}) +
                                          sheetOf("Second", {{"t", "x"}, {"0", "4"}, {"1", "5"}}));
    expectTheThreePoints(recorded(book));
    EXPECT_THAT(recorded(book, {}, {.sheet = "Second"}).values, ElementsAre(4, 5));
    EXPECT_THAT(refusalOf([&] { recorded(book, {}, {.sheet = "Third"}); }),
                AllOf(HasSubstr("Third"), HasSubstr("Second")));
}

TEST(Recordings, AnotherEncodingIsNamedOrCanBeGiven) {
    const std::string cyrillic = "\xc2\xf0\xe5\xec\xff,x\n0,1.5\n0.5,-2\n1,3";
    expectTheThreePoints(recorded(cyrillic, {}, {.encoding = "Windows-1251"}));
    EXPECT_THAT(readingNote(parseTable(cyrillic, "a"), {}).english(), HasSubstr("not UTF-8"));
    EXPECT_THAT(refusalOf([&] { recorded(cyrillic, {}, {.encoding = "runes"}); }), HasSubstr("runes"));
}

TEST(Recordings, OtherFilesSayWhatToDo) {
    using namespace std::string_literals;
    EXPECT_THAT(refusalOf([] { recorded("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0"s); }), HasSubstr("xlsx"));
    EXPECT_THAT(refusalOf([] { recorded("\0\0\0\x20"s + "ftypisom" + "\0\0\2\0"s); }), HasSubstr("Tracker"));
}

TEST(Recordings, AMutatedWorkbookIsReadOrRefused) {
    std::mt19937 random(5);
    const std::string book = readFile(sourcePath("tests/cases/tables/throw.xlsx"));
    const std::string sheet = sheetOf("First", {{"t", "x"}, {"0", "1.5"}, {"0.5", "-2"}});
    int read = 0;
    for (int round = 0; round < rounds(300, 20'000); ++round) {
        const std::string bytes = round % 2 == 0 ? mutated(book, random) : openDocument(mutated(sheet, random));
        read += refusalOf([&] { parseTable(bytes, "a"); }) == "accepted" ? 1 : 0;
    }
    EXPECT_GT(read, 0);
}

}  // namespace
}  // namespace kinelab::test
