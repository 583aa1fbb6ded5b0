#include "core/tables/data_table.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/files/results/run_csv.h"
#include "core/tables/column_match.h"
#include "tests/support/mutation.h"
#include "tests/support/oscillator.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"
#include "tests/support/soak.h"

namespace kinelab::test {
namespace {

using testing::AllOf;
using testing::DoubleEq;
using testing::ElementsAre;
using testing::HasSubstr;

MatchedColumn matched(const std::string& text, std::string_view column, const TableOptions& options = {}) {
    const DataTable table = parseTable(text, "a.csv", options);
    return matchColumn(table, {.channel = "x", .column = findColumn(table, column)}, oscillator());
}

MeasuredPoints pointsIn(const std::string& text, std::string_view column, const TableOptions& options = {}) {
    return measuredPoints(matched(text, column, options).measurement, oscillator());
}

TEST(DataTable, EveryLayoutGivesTheSameNumbers) {
    const std::vector<std::array<std::string, 2>> layouts{
        {"t,x\n0,1.5\n0.5,-2\n1,3\n", "x"},
        {"t, x\r0, 1.5\r0.5, −2\r1, +3", "X"},
        {"0 1.5\n.5\t -2\n  1   3e0", "2"},
        {"sep=;\nt;x;\n0;1,5;\n;;\n0,5;-2;\n0,7;NaN;\n0,8;#DIV/0!\n1;3;\nMean;0,8", "x"},
        {"\"t\",\"x\"\n\"0\",\"1,5\"\n\"0,5\",\"-2\"\n\"1\",\"3\"", "x"},
        {"\"Time\n(ms)\",\"x\n(cm)\"\n0,150\n500,-200\n1000,300", "x"},
        {"Lab 3, \"bounce\nRate,30\nRun,1,2\n\nt,x\ns,mm\n0,1500\n500e-3,-2000\n1,3000", "x"},
        {"t\tx\n[ms]\t[cm]\n1000\t300\n0\t150\n500\t-200", "x"},
        {"# made by a script, it's true\n# t x\n0 1.5\n# paused\n0.5 -2\n1 3", "x"},
        {"time (s)   Position x (cm)\n0 150\n0.5 -200\n1 300", "Position x"},
        {"frame t [s] x [cm]\n1 0 150\n2 0.5 -200\n3 1 300", "x"},
        {"note,t_ms,x_cm\nfirst one,0,150\n\"a, b\",500,-200\nlast,1000,300", "x"},
        {"t / s|x in cm\n0|150\n0.5|-200\n1|300", "x"},
        {"Run 1 of 2\nTIME (S)\tV\tX (CM)\n0\t\t150\n0.5\t7\t-200\n1\t7\t300", "x"},
        {"t,x\n0,1.5\nt,x\n0.5,-2\nt,x\n1,3", "x"},
        {"x,t\n1.5,0\n-2,0.5\n3,1", "x"},
        {"t,T (\xb0"
         "C),x (\xb5m)\n0,20,1.5e6\n0.5,20,-2e6\n1,21,3e6",
         "x"},
        {"t;x (mm)\n0;1.500,0\n0,5;-2 000\n1;3000", "x"},
        {"Vernier Format 2\nRun 1\nTime\tPosition\nt\tx\ns\tcm\n\n0\t150\n0.5\t-200\n1\t300", "Position"},
        {",A,,B\nt,x,t,x\n7,7,0,1.5\n8,8,0.5,-2\n,,1,3", "B: x"},
        {"Run 1\nt,x\n0,7\n1,8\n\nRun 2\nt,x\n0,1.5\n0.5,-2\n1,3", "Run 2: x"},
        {"t,x\n0,1.5\n0.5,-2\nt,x\n1,3", "x"},
    };
    for (const auto& layout : layouts) {
        SCOPED_TRACE(layout[0]);
        MeasuredPoints points;
        EXPECT_EQ(refusalOf([&] { points = pointsIn(layout[0], layout[1]); }), "accepted");
        EXPECT_THAT(points.times, ElementsAre(0, 0.5, 1));
        EXPECT_THAT(points.values, ElementsAre(DoubleEq(1.5), DoubleEq(-2), DoubleEq(3)));
    }
}

TEST(DataTable, CountsTheRowsThatItSkips) {
    const DataTable table = parseTable("Title\nt,x\n0,1\n\n0.1,\noops\n0.2,1,5\n,4\n0.3,2\n", "a.csv");
    EXPECT_EQ(describeMatch(table, matchColumn(table, {.channel = "x", .column = 1}, oscillator())).english(),
              "'x', taken as m, against 't': 2 rows used, 4 skipped (the first is line 5)");
    EXPECT_EQ(matched("t,x\n0,#REF!\n0.1,\n0.2,1\n0.3,2\n0.4,3", "x").skippedRows, 2);
    EXPECT_EQ(matched("0,#REF!\n0.2,1\n0.3,2\n0.4,3", "2").skippedRows, 1);
}

TEST(DataTable, RefusalsNameTheCauseAndTheFix) {
    const std::vector<std::array<std::string, 3>> cases{
        {"t;x\n0;1,250\n1;2,500", "line 2: '1,250'", "--decimal"},
        {"t;x\n0,25;1,5\n0,75;2.5\n1,25;3,5", "line 3: '2.5'", "--decimal"},
        {"t,x\n0,0,1,5\n0,5,2,5", "line 2: its commas", "semicolons"},
        {"0,00,1,5\n0,05,2,5", "line 1: its commas", "--decimal"},
        {"t\tx\n1\t0.5\t7\n2\t0.6\t8", "line 1 has 2 names", "number"},
        {"t,x,t,x\n0,1,0,1\n1,2,1,2", "line 1: 'x' fits more than one", "2 'x', 4 'x'"},
        {"t,x\n0,1\n1,2\nt,x\n0,3\n1,4", "line 4: 'x' fits more than one", "2 'x', 4 'x'"},
        {"t,xs\n0,1\n1,2", "no column 'x'", "1 't', 2 'xs'"},
        {"frame,x\n0,1\n1,2", "no time column", "--time"},
        {"t,x (px)\n0,1\n1,2", "'px' is not a known unit", "--unit x=UNIT"},
        {"t,x (kg)\n0,1\n1,2", "wrong kind", "--unit x=UNIT"},
        {"t (frames),x\n0,1\n1,2", "'frames'", "--unit time=UNIT"},
        {"t,x,y\n0,a,1\n1,b,2", "'x' has no plain numbers", "3 'y'"},
        {"t,x\nnone,here", "no rows of numbers", "--delimiter"},
        {"", "no rows of numbers", "a.csv"},
        {"PK\x03\x04 a workbook", "a.csv", "damaged"},
        {"1,2" + std::string(5000, ','), "line 1", "too many columns"},
    };
    for (const auto& c : cases) {
        EXPECT_THAT(refusalOf([&] { matched(c[0], "x"); }), AllOf(HasSubstr(c[1]), HasSubstr(c[2]))) << c[0];
    }
}

TEST(DataTable, TheUserSettlesWhatIsAmbiguous) {
    const std::string text = "t;x\n0;1,250\n1;2,500";
    EXPECT_THAT(pointsIn(text, "x", {.decimal = ','}).values, ElementsAre(1.25, 2.5));
    EXPECT_THAT(pointsIn(text, "x", {.decimal = '.'}).values, ElementsAre(1250, 2500));
    EXPECT_THAT(pointsIn("t:x\n0:1\n1:2", "x", {.delimiter = ':'}).values, ElementsAre(1, 2));
}

TEST(DataTable, AFilePastTheLimitIsRefusedUnread) {
    const ScratchFolder folder;
    writeFile(folder / "a.csv", "t,x\n");
    std::filesystem::resize_file(folder / "a.csv", (100 << 20) + 1);
    EXPECT_THAT(refusalOf([&] { readTable(folder / "a.csv"); }), HasSubstr("100 MB"));
}

TEST(DataTable, OurOwnCsvReadsBackExactly) {
    for (const bool decimalComma : {false, true}) {
        std::string text;
        const Summary summary = writeRunCsv(Experiment(oscillator()), {.decimalComma = decimalComma},
                                            [&](std::string_view piece) { text += piece; });
        const DataTable table = parseTable(text, "a.csv");
        ASSERT_EQ(table.columns.size(), summary.final.size() + 1);
        for (std::size_t i = 0; i < summary.final.size(); ++i) {
            EXPECT_EQ(table.columns[i + 1].name, oscillator().channels[i].name);
            EXPECT_EQ(table.columns[i + 1].values.size(), 1001);
            EXPECT_EQ(table.columns[i + 1].values.back(), summary.final[i]);
        }
    }
}

/// Writes the points as one of some thousands of combinations of habits.
std::string inRandomLayout(const MeasuredPoints& points, bool withHeader, std::mt19937& random) {
    const auto pick = [&](const std::vector<std::string>& options) { return options[random() % options.size()]; };
    const std::string delimiter = pick({",", ";", "\t", " ", ", ", "   "});
    const bool spaces = delimiter.starts_with(' ');
    const bool decimalComma = random() % 2 == 0;
    const std::string quote = (decimalComma && delimiter.starts_with(',')) || random() % 4 == 0 ? "\"" : "";
    const std::string end = pick({"", delimiter}) + pick({"\n", "\r\n", "\r"});
    const auto row = [&](std::vector<std::string> cells) {
        for (std::string& cell : cells) {
            std::ranges::replace(cell, '.', decimalComma ? ',' : '.');
            cell.insert(0, quote).append(quote);
        }
        return joined(cells, delimiter) + end;
    };
    std::string text = pick({"", "Bounce 2" + end, "# one, two; three" + end + end});
    if (withHeader) {
        text += pick({row({"t", "v", "x"}), row({"Time (s)", "v (m/s)", "x [m]"}),
                      row({"time", "v", "x"}) + row({"s", "m/s", "m"})});
    }
    std::vector<std::string> rows;
    for (std::size_t i = 0; i < points.times.size(); ++i) {
        const double value = points.values[i];
        rows.push_back(row({exactNumber(points.times[i]), pick({"0.25", "NaN", spaces ? "7" : ""}),
                            pick({exactNumber(value), fmt::format("{:.16E}", value)})}) +
                       pick({"", "", "", end, "# note" + end, row({"99", "1", "NaN"})}));
    }
    std::shuffle(rows.begin(), rows.end(), random);
    text += joined(rows, "");
    if (random() % 4 != 0) {
        return pick({"", "\ufeff"}) + text;
    }
    const bool bigEndian = random() % 2 == 0;
    std::string wide = pick({"", bigEndian ? "\xfe\xff" : "\xff\xfe"});
    for (const char letter : text) {
        wide += {bigEndian ? '\0' : letter, bigEndian ? letter : '\0'};
    }
    return wide;
}

TEST(DataTable, RandomLayoutsReadBack) {
    std::mt19937 random(3);
    for (int round = 0; round < 3000; ++round) {
        MeasuredPoints points;
        for (unsigned i = 0, count = 3 + random() % 20; i < count; ++i) {
            points.times.push_back(i + (random() % 1000) / 1024.0);
            points.values.push_back(std::ldexp(1.0 * random() - 2e9, static_cast<int>(random() % 60) - 60));
        }
        const bool withHeader = round % 4 != 0;
        const std::string text = inRandomLayout(points, withHeader, random);
        MeasuredPoints read;
        ASSERT_EQ(refusalOf([&] { read = pointsIn(text, withHeader ? "x" : "3"); }), "accepted") << text;
        ASSERT_EQ(read.times, points.times) << text;
        ASSERT_EQ(read.values, points.values) << text;
    }
}

TEST(DataTable, AMutatedFileIsReadOrRefused) {
    std::mt19937 random(4);
    for (const char* name :
         {"plain.csv", "tracker.txt", "tracker_tabs.txt", "semicolons.csv", "vernier.csv", "capstone.csv"}) {
        const std::string start = readFile(sourcePath("tests/measurements/bounce_").concat(name)).substr(0, 300);
        int read = 0;
        for (int round = 0; round < rounds(2'000, 50'000); ++round) {
            const std::string damaged = mutated(mutated(start, random), random);
            const TableOptions options{.delimiter = round % 5 == 0 ? std::optional(' ') : std::nullopt};
            refusalOf([&] {
                const MeasuredPoints points = pointsIn(damaged, round % 2 == 0 ? "2" : "y", options);
                EXPECT_TRUE(std::ranges::is_sorted(points.times)) << damaged;
                EXPECT_TRUE(std::ranges::all_of(points.values, [](double x) { return std::isfinite(x); })) << damaged;
                ++read;
            });
        }
        EXPECT_GT(read, 100) << "the faults are so harsh that the reader's later parts go untried";
    }
}

}  // namespace
}  // namespace kinelab::test
