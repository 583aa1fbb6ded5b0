#include <gmock/gmock.h>

#include "core/model/scenario.h"
#include "tests/support/oscillator.h"
#include "tests/support/refusal.h"

namespace kinelab::test {
namespace {

using testing::HasSubstr;

std::string refusalAfter(const std::function<void(Description&)>& change) {
    Description description{.name = "toy",
                            .parameters = {{.name = "span",
                                            .role = ParameterRole::duration,
                                            .unit = units::seconds,
                                            .allowed = positive,
                                            .defaultValue = 1.0}},
                            .channels = {{.name = "x", .unit = units::meters}}};
    change(description);
    return refusalOf([&] { Scenario::make(description, [](const Values&, const ModelInputs&) { return nullptr; }); });
}

TEST(Description, ASoundOneIsTaken) {
    EXPECT_EQ(refusalAfter([](Description&) {}), "accepted");
}

TEST(Description, ANameStandsOnce) {
    EXPECT_THAT(refusalAfter([](Description& d) { d.parameters.push_back(d.parameters[0]); }),
                HasSubstr("'toy': the parameter 'span'"));
    EXPECT_THAT(refusalAfter([](Description& d) { d.channels[0].name = "energy_total"; }),
                HasSubstr("channel 'energy_total'"));
    EXPECT_THAT(refusalAfter([](Description& d) { d.results = {{"energy_error"}}; }),
                HasSubstr("result 'energy_error'"));
}

TEST(Description, EveryReferenceResolves) {
    EXPECT_THAT(refusalAfter([](Description& d) { d.charts = {{.name = "c", .channels = {"y"}}}; }),
                HasSubstr("unknown channel 'y'"));
    EXPECT_THAT(refusalAfter([](Description& d) { d.charts = {{.name = "c", .channels = {"x", "energy_total"}}}; }),
                HasSubstr("no single unit"));
    EXPECT_THAT(refusalAfter([](Description& d) { d.trails = {{.x = "z"}}; }), HasSubstr("unknown channel 'z'"));
    EXPECT_THAT(refusalAfter([](Description& d) { d.chartsOpenUntil = "bang"; }), HasSubstr("unknown event 'bang'"));
    EXPECT_THAT(refusalAfter([](Description& d) { d.presets = {{.name = "p", .settings = {{"spam", 1.0}}}}; }),
                HasSubstr("did you mean 'span'"));
}

TEST(Description, DefaultsPresetsSlidersAndRolesMakeSense) {
    EXPECT_THAT(refusalAfter([](Description& d) { d.parameters[0].defaultValue = -1.0; }), HasSubstr("span = '-1'"));
    EXPECT_THAT(refusalAfter([](Description& d) { d.presets = {{.name = "p", .settings = {{"span", 0.0}}}}; }),
                HasSubstr("span = '0'"));
    EXPECT_THAT(refusalAfter([](Description& d) { d.parameters[0].slider = logarithmic(0, 1); }),
                HasSubstr("slider of span"));
    EXPECT_THAT(refusalAfter([](Description& d) { d.parameters[0].unit = units::meters; }),
                HasSubstr("span cannot be the duration"));
}

TEST(Description, GeneralCodeFindsThingsByTheirRoles) {
    EXPECT_EQ(oscillator().parameterWith(ParameterRole::timeStep), oscillator().parameterIndex("time_step"));
    EXPECT_EQ(oscillator().parameterWith(ParameterRole::start), std::nullopt);
    EXPECT_EQ(oscillator().energyErrorIndex(), oscillator().resultIndex("energy_error"));
}

}  // namespace
}  // namespace kinelab::test
