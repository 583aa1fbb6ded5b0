#include <gmock/gmock.h>

#include <cmath>
#include <regex>

#include "core/model/scene.h"
#include "core/scenarios/registry.h"
#include "tests/scenarios/trebuchet/second_opinion.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

Experiment trebuchetWith(const std::vector<Setting>& settings) {
    return Experiment(builtInScenarios().find("trebuchet"), settings);
}

double valueOf(const Experiment& experiment, const std::string& name) {
    return std::get<double>(experiment.get(name));
}

TEST(Trebuchet, RandomMachinesAgreeWithASecondSolver) {
    std::mt19937 random(1);
    std::set<std::string> outcomes;
    for (int machine = 0; machine < 60; ++machine) {
        SCOPED_TRACE(machine);
        const FinishedRun run(randomTrebuchet(random));
        const SecondOpinion second = secondOpinion(run.experiment, 4e-3);
        ASSERT_EQ(run.summary.outcome, second.outcome);
        outcomes.insert(second.outcome);
        std::vector<std::string> warnings(second.warnings.begin(), second.warnings.end());
        if (valueOf(run.experiment, "wind_speed") != 0 && valueOf(run.experiment, "drag_coefficient") == 0) {
            warnings.emplace_back("no_drag");
        }
        EXPECT_THAT(run.warningCodes(), testing::UnorderedElementsAreArray(warnings));
        // The second solver's own error, (4e-3)⁴ a radian and more in a whip, sets these.
        EXPECT_NEAR(run.maybeResult("roller_contact_time").value_or(-1), second.contactTime.value_or(-1), 1e-7);
        EXPECT_NEAR(run.maybeResult("liftoff_time").value_or(-1), second.liftoffTime.value_or(-1), 1e-7);
        EXPECT_NEAR(run.result("impact_energy_loss"), second.impactLoss, 1e-6);
        if (run.maybeResult("release_time")) {
            EXPECT_NEAR(run.result("release_time"), second.endTime, 1e-7);
            EXPECT_NEAR(run.result("release_speed") / second.endSpeed, 1, 1e-6);
        }
        // It sees the forces only at its steps.
        EXPECT_NEAR(run.result("sling_tension_max"), second.mostTension, 1e-3 * second.mostTension);
        EXPECT_NEAR(run.result("roller_force_max"), second.mostRollerForce, 1e-3 * second.mostRollerForce);
        EXPECT_LT(run.result("energy_error"), 1e-6);
    }
    EXPECT_EQ(outcomes.size(), 6);
}

TEST(Trebuchet, EverySampleMeetsItsConstraints) {
    for (const std::string method : {"auto", "rk4", "symplectic_euler"}) {
        const FinishedRun run(
            trebuchetWith({{"ramp_angle", 0.15}, {"rail_height", 0.36}, {"method", method}, {"tolerance", 1e-5}}));
        const auto h = run.history("counterweight_height");
        const auto theta = run.history("arm_angle");
        const auto psi = run.history("sling_angle");
        const auto x = run.history("projectile_x");
        const auto y = run.history("projectile_y");
        double worst = 0;
        for (std::size_t i = 0; run.times[i] < run.result("release_time"); ++i) {
            // The moment of contact has two rows, from before and after.
            const bool onRail = i > 0 && run.times[i - 1] >= run.result("roller_contact_time");
            const bool onRamp = run.times[i] < run.result("liftoff_time");
            worst = std::max({worst, std::abs(x[i] + 0.6 * std::cos(theta[i]) - 0.5 * std::cos(psi[i])),
                              std::abs(y[i] - h[i] + 0.6 * std::sin(theta[i]) - 0.5 * std::sin(psi[i])),
                              std::abs(h[i] - 0.36 - (onRail ? 0.12 * std::sin(theta[i]) : 0.15 * std::tan(theta[i]))),
                              onRamp ? std::abs(y[i] + x[i] * std::tan(0.15)) : 0});
        }
        EXPECT_LT(worst, 1e-13) << method;  // Round-off, however coarse the steps.
    }
}

TEST(Trebuchet, RangeScalesWithSizeAndNotWithGravity) {
    const double range = FinishedRun(trebuchetWith({})).result("range");
    Experiment large = trebuchetWith({{"gravity", 1.62}, {"arm_inertia", 0.015 * 49}});
    for (const char* length : {"arm_length", "sling_length", "roller_offset", "rail_height", "fixed_roller_offset"}) {
        large.set(length, 7 * valueOf(large, length));
    }
    EXPECT_NEAR(FinishedRun(large).result("range") / range, 7, 7e-8);  // A hundred steps of 1e-10.
}

TEST(Trebuchet, Rk4KeepsItsFourthOrderThroughTheEvents) {
    const double exact = FinishedRun(trebuchetWith({{"tolerance", 1e-13}})).result("range");
    const auto error = [&](double step) {
        return FinishedRun(trebuchetWith({{"method", std::string("rk4")}, {"time_step", step}})).result("range") -
               exact;
    };
    // Events fall at other places within the steps, which moves the error's constant a little.
    EXPECT_NEAR(std::log2(error(8e-4) / error(2e-4)) / 2, 4, 0.3);
}

TEST(Trebuchet, AFeatherDriftsDownWithTheWindAtItsTerminalSpeed) {
    const FinishedRun run(
        trebuchetWith({{"drag_coefficient", 1.0}, {"projectile_diameter", 2.0}, {"wind_speed", -0.2}}));
    const double terminal = std::sqrt(0.046 * 9.81 / (1.225 * std::acos(-1) / 2));
    // The fall lasts some sixty times as long as the drag needs to settle.
    EXPECT_NEAR(run.final("projectile_speed"), std::hypot(terminal, 0.2), 1e-8);
    EXPECT_LT(run.result("energy_error"), 1e-6);
}

TEST(Trebuchet, AProjectileThatNeverRisesHasNoRange) {
    const FinishedRun run(trebuchetWith({{"start_angle", 0.4}, {"sling_length", 0.3}, {"hook_angle", 2.294}}));
    EXPECT_EQ(run.summary.outcome, "thrown_backwards");
    EXPECT_FALSE(run.maybeResult("liftoff_time"));
    EXPECT_FALSE(run.maybeResult("range"));
    EXPECT_NEAR(run.summary.endTime, run.result("release_time"), 1e-12);
}

TEST(Trebuchet, SkippingTheLastSwingKeepsTheResults) {
    const Experiment experiment = trebuchetWith({{"drag_coefficient", 0.47}});
    Sink nobody;
    const Summary quick = simulate(experiment, nobody, {}, {.resultsOnly = true});
    const Summary whole = simulate(experiment);
    for (std::size_t i = 0; i + 1 < whole.results.size(); ++i) {
        EXPECT_NEAR(quick.results[i].value(), whole.results[i].value(), 1e-7);  // The flight takes other steps.
    }
}

TEST(Trebuchet, EachPieceOfAdviceInARefusalMendsThatFault) {
    const auto refusal = [](const Experiment& experiment) -> std::string {
        try {
            experiment.build();
            return "";
        } catch (const InputError& error) {
            return error.what();
        }
    };
    const std::regex advice(R"((\w+) to at (?:least|most) (-?[\d.]+(?: m|°)))");
    for (const Setting& fault : std::vector<Setting>{{"roller_offset", 0.7},
                                                     {"fixed_roller_offset", 0.4},
                                                     {"rail_height", 0.2},
                                                     {"sling_length", 0.03},
                                                     {"hook_angle", 2.5}}) {
        const Experiment faulty = trebuchetWith({fault});
        const std::string message = refusal(faulty);
        const std::string field = message.substr(0, message.find(' '));
        ASSERT_TRUE(std::regex_search(message, advice)) << fault.name << ": " << message;
        for (std::sregex_iterator match(message.begin(), message.end(), advice); match != std::sregex_iterator();
             ++match) {
            Experiment mended = faulty;
            mended.assign((match->str(1) == "it" ? field : match->str(1)) + "=" + match->str(2));
            EXPECT_THAT(refusal(mended), testing::Not(testing::StartsWith(field))) << message;
        }
    }
}

TEST(Trebuchet, DraggingTheTipCocksItNoFurtherThanItCanGo) {
    Experiment experiment = trebuchetWith({});
    const Handle goal = trebuchetWith({{"start_angle", 0.7}}).build()->startHandles().front();
    experiment.apply(experiment.build()->moveStart(goal.name, goal.position));
    EXPECT_NEAR(valueOf(experiment, "start_angle"), 0.7, 0.0022);  // It moves by quarters of a degree.

    experiment.apply(experiment.build()->moveStart("counterweight", {0, 50, 0}));
    EXPECT_NEAR(valueOf(experiment, "start_angle"), std::acos(0.15 / 0.6), 0.0044);
    EXPECT_NO_THROW(experiment.build());
}

TEST(Trebuchet, ThePictureFollowsTheProjectileWithoutJumping) {
    struct Viewer : Sink {
        void begin(const std::shared_ptr<const Model>& built) override { model = built; }
        void scanned(const State& state, std::span<const double> channels) override {
            last = model->scene(state);
            const Vec3 ball(channels[3], channels[4], 0);
            EXPECT_TRUE((ball - last.framing.low).minCoeff() > 0 && (last.framing.high - ball).minCoeff() > 0);
            sizes.push_back(last.framing.diagonal());
        }
        std::shared_ptr<const Model> model;
        Scene last;
        std::vector<double> sizes;
    } viewer;
    const Summary summary = simulate(trebuchetWith({{"drag_coefficient", 0.47}}), viewer);
    for (std::size_t i = 1; i < viewer.sizes.size(); ++i) {
        ASSERT_NEAR(viewer.sizes[i] / viewer.sizes[i - 1], 1, 0.05);
    }
    EXPECT_EQ(viewer.last.labels.front().text.english(), "Range");
    EXPECT_EQ(viewer.last.labels.front().quantity->value, summary.results.front());
}

}  // namespace
}  // namespace kinelab::test
