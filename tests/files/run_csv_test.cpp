#include "core/files/results/run_csv.h"

#include <gmock/gmock.h>

#include <cmath>
#include <sstream>

#include "core/files/results/csv_writer.h"
#include "tests/support/oscillator.h"
#include "tests/support/refusal.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

std::vector<std::string> csvLines(const std::vector<Setting>& settings, const CsvOptions& options) {
    const Experiment experiment(oscillator(), settings);
    std::stringstream text;
    const Summary summary = writeRunCsv(experiment, options, [&](std::string_view piece) { text << piece; });
    EXPECT_TRUE(identical(summary, simulate(experiment)));
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::vector<std::string> csvTimes(const std::vector<Setting>& settings, double interval) {
    std::vector<std::string> lines = csvLines(settings, {.interval = interval});
    for (std::string& line : lines) {
        line.erase(line.find(','));
    }
    return {lines.begin() + 1, lines.end()};
}

TEST(RunCsv, RowsFollowTheClosedForm) {
    const auto lines = csvLines({}, {.channels = {"x"}});
    ASSERT_EQ(lines.size(), 1002);
    EXPECT_EQ(lines[0], "time (s),x (m)");
    for (std::size_t i = 1; i < lines.size(); ++i) {
        // Leapfrog's phase error is (ω h)² ω t / 24, at most 3.4e-6 here.
        EXPECT_NEAR(std::stod(lines[i].substr(lines[i].find(',') + 1)), std::cos(2 * std::stod(lines[i])), 4e-6);
        EXPECT_LE(lines[i].find(','), 4) << lines[i];
    }
}

TEST(RunCsv, RowsAreWholeStepsApartAndEndWithTheRun) {
    using testing::ElementsAre;
    EXPECT_THAT(csvTimes({{"duration", 0.01}}, 0.0032), ElementsAre("0", "0.003", "0.006", "0.009", "0.01"));
    EXPECT_THAT(csvTimes({{"duration", 0.002}}, 1e-12), ElementsAre("0", "0.001", "0.002"));
    EXPECT_THAT(csvTimes({}, 1e308), ElementsAre("0", "10"));
}

TEST(RunCsv, TheDefaultIntervalGivesOneToFiveThousandRows) {
    for (const double step : {1e-3, 7e-4, 4e-4, 1.3e-4}) {
        for (const double duration : {1.001, 1.99, 4.99, 5.0, 9.99, 21.0}) {
            EXPECT_THAT(csvLines({{"duration", duration}, {"time_step", step}}, {.channels = {"x"}}).size() - 1,
                        testing::AllOf(testing::Ge(1000), testing::Le(5000)))
                << step << " " << duration;
        }
    }
}

TEST(RunCsv, ADivergedRunEndsAtItsLastSoundState) {
    const std::vector<Setting> unstable{{"frequency", 2000.01}};
    const Summary summary = simulate(Experiment(oscillator(), unstable));
    ASSERT_TRUE(summary.diverged());
    EXPECT_EQ(std::stod(csvTimes(unstable, 1e-3).back()), tidyTime(summary.endTime));
    const auto lines = csvLines(unstable, {.interval = 1e-3});
    for (const std::string& line : std::span(lines).subspan(1)) {
        EXPECT_THAT(line, testing::MatchesRegex("[-+.e0-9]+(,[-+.e0-9]+)*"));
    }
}

TEST(RunCsv, RefusesBeforeWriting) {
    const Experiment fine(oscillator(), {{"time_step", 1e-8}});
    const auto refusal = [&](const CsvOptions& options) {
        return refusalOf([&] { writeRunCsv(fine, options, [](std::string_view) { ADD_FAILURE(); }); });
    };
    EXPECT_THAT(refusal({.interval = 1e-8}), testing::HasSubstr("10^8 rows"));
    EXPECT_THAT(refusal({.interval = 0}), testing::HasSubstr("above 0"));
    EXPECT_THAT(refusal({.channels = {"y"}}), testing::HasSubstr("unknown oscillator channel"));
}

TEST(RunCsv, CanBeStopped) {
    const std::stop_source source;
    const auto stopHalfway = [&](double part) { part > 0.5 && source.request_stop(); };
    EXPECT_THROW(writeRunCsv(
                     Experiment(oscillator()), {}, [](std::string_view) {}, source.get_token(), stopHalfway),
                 Interrupted);
}

TEST(CsvRow, TextStaysTextAndNumbersStayNumbers) {
    CsvRow row;
    EXPECT_EQ(row.text("=1+1").text("a,\"b\"").text("").number(-1.5).number(missing).number({}).finish(),
              "'=1+1,\"a,\"\"b\"\"\",,-1.5,,\n");
    EXPECT_EQ(row.header("x", units::meters).header("n", units::none).finish(), "x (m),n\n");
    EXPECT_EQ(CsvRow(true).number(-1.5e-7).text("-a;b.c").finish(), "-1,5e-07;\"'-a;b.c\"\n");
}

}  // namespace
}  // namespace kinelab::test
