// Fuzzing of what people type: quantities and ranges.

#include <gmock/gmock.h>

#include <cmath>

#include "core/base/text.h"
#include "core/scenarios/registry.h"
#include "core/study/search/search.h"
#include "core/study/sweep/axis.h"
#include "core/system/text_file.h"
#include "tests/support/mutation.h"
#include "tests/support/refusal.h"
#include "tests/support/soak.h"

namespace kinelab::test {
namespace {

/// Calls `read` on damaged samples, and on pairs of them spliced. It either returns, or refuses in one short line.
template <class Read>
void fuzz(const std::vector<std::string>& samples, unsigned seed, const Read& read) {
    std::mt19937 random(seed);
    const auto sample = [&] { return samples[random() % samples.size()]; };
    const int count = rounds(20'000, 1'000'000);
    int accepted = 0;
    for (int round = 0; round < count && !testing::Test::HasFailure(); ++round) {
        std::string text = sample();
        if (round % 2 == 0) {
            text = mutated(text, random);
        } else {
            const std::string other = sample();
            text.resize(random() % (text.size() + 1));
            text += other.substr(random() % other.size());
        }
        const std::string answer = refusalOf([&] { read(text); });
        accepted += answer == "accepted" ? 1 : 0;
        EXPECT_TRUE(answer.size() < 1000 && answer.find('\n') == std::string::npos) << answer;
        EXPECT_TRUE(isUtf8(answer) || !isUtf8(text)) << answer;
    }
    EXPECT_GT(accepted, count / 100) << "the faults are so harsh that the reader's later parts go untried";
}

TEST(TypedText, AMutatedQuantityIsReadOrRefused) {
    const std::vector<Unit> kinds{units::none, units::meters, units::radians, units::acceleration,
                                  units::linearDamping};
    std::size_t turn = 0;
    fuzz({"0.5", "-30deg", "4.5 ft", "1e-3 km", "−981 cm/s²", "2 m s^-2", "3 N/(cm/s)", "+1.7e308 in", "12 %",
          "5 lbf·s/ft", "4.9e-324 mm", "2 km^3/mm^2"},
         6, [&](const std::string& text) {
             const Unit& kind = kinds[turn++ % kinds.size()];
             const double value = parseQuantity(text, kind);
             EXPECT_TRUE(std::isfinite(value)) << text;
             EXPECT_EQ(parseQuantity(exactNumber(value) + " " + std::string(kind.si), kind), value) << text;
         });
}

TEST(TypedText, AMutatedAxisIsRefusedOrHasOnlyAllowedValuesInOrder) {
    const Scenario& tower = builtInScenarios().find("gyrotower");
    fuzz({"radius=0.2:0.8:50", "radius=1cm:2 ft:7:log", "gyroscopes=1:100:12:log", "gyroscopes=2,3,5", "gravity=1:1:1",
          "spin_pattern=same,alternating", "stiffness=auto,1e4", "spin_rate=-1e308:1e308:1e6",
          "damping=4.9e-324:1.7e308:9:log", "push_force=-3:3:7"},
         7, [&](const std::string& text) {
             const Axis axis = Axis::parse(text, tower);
             const Parameter& parameter = tower.parameters[tower.parameterIndex(axis.name)];
             EXPECT_EQ(Axis::parse(axis.spelled(), tower), axis) << text;
             Values values;
             for (std::size_t i = 0; i < axis.size(); i += 1 + axis.size() / 20) {
                 EXPECT_NO_THROW(parameter.check(values.emplace_back(axis.at(i, parameter)))) << text;
             }
             EXPECT_TRUE(!std::holds_alternative<Spacing>(axis.values) ||
                         std::ranges::is_sorted(values, {}, [](const Value& v) { return std::get<double>(v); }))
                 << text;
         });
}

TEST(TypedText, AMutatedRangeOrRequirementIsReadOrRefused) {
    const Scenario& trebuchet = builtInScenarios().find("trebuchet");
    fuzz({"sling_length=0.2:0.8", "hook_angle=0:90deg", "wind_speed=-1e308:5 mph"}, 8, [&](const std::string& text) {
        const SearchRange range = SearchRange::parse(text, trebuchet);
        Search{.result = "range", .ranges = {range}}.check(trebuchet);
        EXPECT_TRUE(std::isfinite(range.low) && std::isfinite(range.high) && range.low < range.high) << text;
    });
    fuzz({"release_speed<=25", "range >= 100 ft", "efficiency>=50%"}, 9, [&](const std::string& text) {
        EXPECT_TRUE(std::isfinite(Requirement::parse(text, trebuchet).limit)) << text;
    });
}

}  // namespace
}  // namespace kinelab::test
