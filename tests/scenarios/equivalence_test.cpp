// Experiments that are the same physics must agree.

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <numbers>

#include "core/base/text.h"
#include "core/scenarios/registry.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

/// Each run keeps to 1e-10 a step, over some thousand steps, and the square's chaos grows that tenfold in 3 s.
constexpr double agreement = 1e-6;

/// Short enough that chaos has not yet grown round-off to a size that matters.
Experiment briefly(const Scenario& scenario, const std::vector<Setting>& settings = {}) {
    Experiment experiment(scenario, settings);
    if (findNamed(scenario.parameters, "duration")) {
        experiment.set("duration", std::min(std::get<double>(experiment.get("duration")), 2.0));
    }
    return experiment;
}

/// New sizes of all masses, lengths and times.
struct Scaling {
    double mass = 1;
    double length = 1;
    double time = 1;

    double factorOf(const Unit& unit) const {
        static const std::map<std::string_view, std::array<int, 3>> powers{
            {"", {0, 0, 0}},        {"rad", {0, 0, 0}},        {"kg", {1, 0, 0}},        {"m", {0, 1, 0}},
            {"s", {0, 0, 1}},       {"rad/s", {0, 0, -1}},     {"m/s", {0, 1, -1}},      {"m/s^2", {0, 1, -2}},
            {"N", {1, 1, -2}},      {"J", {1, 2, -2}},         {"N/m", {1, 0, -2}},      {"N s/m", {1, 0, -1}},
            {"N s", {1, 1, -1}},    {"kg m/s", {1, 1, -1}},    {"kg m^2", {1, 2, 0}},    {"kg/m^2", {1, -2, 0}},
            {"kg/m^3", {1, -3, 0}}, {"N m s/rad", {1, 2, -1}}, {"kg m^2/s", {1, 2, -1}}, {"N m", {1, 2, -2}},
            {"Hz", {0, 0, -1}},     {"rad/s^2", {0, 0, -2}}};
        const auto [m, l, t] = powers.at(unit.si);
        return std::pow(mass, m) * std::pow(length, l) * std::pow(time, t);
    }

    Experiment of(Experiment experiment) const {
        for (const Parameter& parameter : experiment.scenario->parameters) {
            if (const auto* number = std::get_if<double>(&experiment.get(parameter.name))) {
                experiment.set(parameter.name, *number * factorOf(parameter.unit));
            }
        }
        return experiment;
    }
};

/// The results of `b` are those of `a`, scaled; and so is each channel's last value, as a part of its largest.
void expectAlike(const Experiment& a, const Experiment& b, const Scaling& scaling = {}) {
    const FinishedRun first(a);
    const FinishedRun second(b);
    const Scenario& scenario = *a.scenario;
    EXPECT_EQ(second.summary.outcome, first.summary.outcome);
    EXPECT_EQ(namesOf(second.summary.events), namesOf(first.summary.events));
    for (const Result& result : scenario.results) {
        const auto expected = first.maybeResult(result.name);
        ASSERT_EQ(second.maybeResult(result.name).has_value(), expected.has_value()) << result.name;
        if (expected) {
            EXPECT_NEAR(second.result(result.name) / scaling.factorOf(result.unit), *expected,
                        agreement * std::max(1.0, std::abs(*expected)))
                << result.name;
        }
    }
    for (const std::size_t index : scenario.publicChannels()) {
        const Channel& channel = scenario.channels[index];
        double largest = 1;
        for (const double value : first.history(channel.name)) {
            largest = std::max(largest, std::abs(value));
        }
        EXPECT_NEAR(second.final(channel.name) / scaling.factorOf(channel.unit), first.final(channel.name),
                    agreement * largest)
            << channel.name;
    }
}

TEST(Equivalent, OtherUnits) {
    const Scenario& trebuchet = builtInScenarios().find("trebuchet");
    Experiment typed(trebuchet);
    for (const char* assignment : {"counterweight_mass=12 lb", "projectile_mass=1.5oz", "arm_length=2ft",
                                   "sling_length=18 in", "rail_height=305mm", "hook_angle=0.1 rev", "wind_speed=-5mph",
                                   "drag_coefficient=47%", "gravity=32 ft/s²", "air_density=1.2e-3 g/cm^3"}) {
        typed.assign(assignment);
    }
    expectAlike(Experiment(trebuchet, {{"counterweight_mass", 5.44310844},
                                       {"projectile_mass", 0.0425242846875},
                                       {"arm_length", 0.6096},
                                       {"sling_length", 0.4572},
                                       {"rail_height", 0.305},
                                       {"hook_angle", std::numbers::pi / 5},
                                       {"wind_speed", -2.2352},
                                       {"drag_coefficient", 0.47},
                                       {"gravity", 9.7536},
                                       {"air_density", 1.2}}),
                typed);
}

TEST(Equivalent, AllMassesAndStiffnessesDoubled) {
    const Scaling doubled{.mass = 2};
    for (const ScenarioPtr& listed : builtInScenarios().scenarios) {
        const Scenario& scenario = *listed;
        for (const Preset& preset : scenario.presets) {
            SCOPED_TRACE(scenario.name + " " + preset.name);
            const Experiment experiment = briefly(scenario, preset.settings);
            expectAlike(experiment, doubled.of(experiment), doubled);
        }
    }
}

TEST(Equivalent, ALargerTrebuchetUnderTheSameGravityInTheSameAir) {
    const Scenario& trebuchet = builtInScenarios().find("trebuchet");
    const Scaling larger{.mass = 125, .length = 5, .time = std::sqrt(5.0)};
    const Experiment small(trebuchet, {{"arm_mass", 0.2}, {"drag_coefficient", 0.47}, {"wind_speed", 3.0}});
    const Experiment large = larger.of(small);
    EXPECT_DOUBLE_EQ(std::get<double>(large.get("gravity")), 9.81);
    expectAlike(small, large, larger);
}

TEST(Equivalent, ASquareAndASlinkyOfAnotherSizeAndPace) {
    const Scaling other{.mass = 0.3, .length = 7, .time = 1.9};
    for (const Experiment& experiment : {briefly(builtInScenarios().find("square")),
                                         briefly(builtInScenarios().find("slinky"), {{"coil_contact", true}})}) {
        expectAlike(experiment, other.of(experiment), other);
    }
}

TEST(Equivalent, AMirroredSquare) {
    const Experiment experiment = briefly(builtInScenarios().find("square"),
                                          {{"anchor_angle", 1.1}, {"pin_y", 0.05}, {"vx0", 1.5}, {"omega0", 3.0}});
    Experiment mirrored = experiment;
    mirrored.set("anchor_angle", std::numbers::pi - 1.1);
    for (const char* name : {"pin_x", "x0", "theta0", "vx0", "omega0"}) {
        mirrored.set(name, -std::get<double>(experiment.get(name)));
    }
    const FinishedRun left(experiment);
    const FinishedRun right(mirrored);
    for (const char* odd : {"x", "theta", "vx", "omega", "angular_momentum"}) {
        EXPECT_NEAR(right.final(odd), -left.final(odd), agreement) << odd;
    }
    for (const char* even : {"y", "vy", "spring_force", "energy_total", "energy_dissipated"}) {
        EXPECT_NEAR(right.final(even), left.final(even), agreement) << even;
    }
}

}  // namespace
}  // namespace kinelab::test
