#include <gmock/gmock.h>

#include <cmath>
#include <complex>
#include <random>

#include "core/base/text.h"
#include "core/model/scene.h"
#include "core/scenarios/registry.h"
#include "tests/support/runs.h"

namespace kinelab {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Experiment towerWith(const std::vector<Setting>& settings) {
    return Experiment(builtInScenarios().find("gyrotower"), settings);
}

double automaticStepOf(const std::vector<Setting>& settings) {
    return towerWith(settings).build()->plan().quantum;
}

TEST(Gyrotower, OneWheelPrecessesAtTheRateOfARigidTop) {
    for (const std::string pattern : {"same", "alternating"}) {
        const test::FinishedRun run(towerWith({{"gyroscopes", 1.0},
                                               {"spin_pattern", pattern},
                                               {"spin_rate", 30.0},
                                               {"push_force", 2.0},
                                               {"duration", 42.0}}));
        // The angular momentum circles with the axle, and is free of its nutation.
        const std::vector<double> x = run.history("angular_momentum_x");
        const std::vector<double> y = run.history("angular_momentum_y");
        double turned = 0;
        for (std::size_t i = 1; i < x.size(); ++i) {
            turned +=
                run.times[i - 1] > 1.999 ? std::arg(std::complex(x[i], y[i]) / std::complex(x[i - 1], y[i - 1])) : 0;
        }
        // The slow root of I Ω² − L Ω + m g a/2 = 0.
        const double inertia = 0.5 + 0.25 * 0.25 + 0.5 * 0.5 * 0.5;
        const double rate = (30 - std::sqrt(30 * 30 - 4 * inertia * 2 * 9.8 * 0.25)) / (2 * inertia);
        // The spin shortens the axle by 0.3%, and the torque with it.
        EXPECT_NEAR(turned / 40, pattern == "same" ? rate : -rate, 0.005 * rate);
    }
}

TEST(Gyrotower, TheDrawnTheoryFollowsOneStiffWheel) {
    for (const double gravity : {9.8, 0.0}) {
        const test::FinishedRun run(towerWith(
            {{"gyroscopes", 1.0}, {"stiffness", 5e5}, {"push_force", 0.5}, {"gravity", gravity}, {"duration", 5.0}}));
        for (const std::string channel : {"top_x", "top_y"}) {
            // The top moves 8 mm. Nutation is 5% of that, so this tolerance holds its phase too.
            EXPECT_THAT(run.history(channel),
                        testing::Pointwise(testing::DoubleNear(4e-5), run.history("theory_" + channel)));
        }
    }
    EXPECT_TRUE(
        std::isnan(test::FinishedRun(towerWith({{"spin_rate", 5.0}, {"duration", 0.1}})).final("theory_top_x")));
}

TEST(Gyrotower, KeepsItsVerticalAngularMomentumUnlessPushed) {
    const test::FinishedRun run(
        towerWith({{"damping", 1.0}, {"push_start", 0.0}, {"push_stop", 0.5}, {"duration", 3.0}}));
    const std::vector<double> momentum = run.history("angular_momentum_z");
    // Symplectic Euler conserves it exactly, so only round-off is left.
    EXPECT_NEAR(momentum.back(), momentum[momentum.size() / 2], 1e-10);
    EXPECT_THAT(run.summary.events, ElementsAre(Event{"push_start", 0}, Event{"push_stop", 0.5}));
}

TEST(Gyrotower, DampersBookNoLossForASteadySpin) {
    const test::FinishedRun run(
        towerWith({{"gyroscopes", 1.0}, {"spin_rate", 30.0}, {"damping", 10.0}, {"push_force", 0.0}}));
    // The 0.2 J that settle out of the first vibration are all that is lost, of 455 J.
    EXPECT_LT(run.final("energy_dissipated"), 0.3);
    EXPECT_LT(run.result("energy_error"), 1e-4);
}

TEST(Gyrotower, TheAutomaticStepIsThePapersUpTo30RadiansASecond) {
    for (const double spinRate : {0.0, 8.0, 15.0, 30.0, -30.0}) {
        EXPECT_EQ(automaticStepOf({{"spin_rate", spinRate}, {"gyroscopes", 7.0}, {"radius", 2.0}}), 2e-4);
    }
    EXPECT_LT(automaticStepOf({{"spin_rate", 50.0}}), 2e-4);
    EXPECT_LT(automaticStepOf({{"damping", 100.0}}), 2e-4);
}

TEST(Gyrotower, AFallenTowerKeepsItsEnergy) {
    // With the step that serves it upright, this one gains several percent.
    const Summary summary = simulate(towerWith({{"gyroscopes", 9.0},
                                                {"stiffness", 5e5},
                                                {"axle_mass", 0.3},
                                                {"axle_length", 0.2},
                                                {"radius", 0.2},
                                                {"rim_points", 3.0},
                                                {"duration", 20.0}}));
    EXPECT_LT(summary.results.back(), 0.005);  // Half the level of the warning.
}

TEST(Gyrotower, KeepsItsEnergyAtTheSlidersEnds) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 30; ++trial) {
        Experiment experiment = towerWith({{"duration", 2.5}});
        for (const Parameter& parameter : experiment.scenario->parameters) {
            const bool free = parameter.isNumber() && parameter.name != "time_step" && parameter.name != "duration" &&
                              parameter.name != "push_level";
            if (free && random() % 3 == 0) {
                experiment.set(parameter.name, random() % 2 == 0 ? parameter.slider.low : parameter.slider.high);
            }
        }
        EXPECT_LT(simulate(experiment).results.back().value_or(1), 0.01) << "trial " << trial;
    }
}

TEST(Gyrotower, KeepsItsEnergyWhileASlenderTowerWhipsAbout) {
    const Experiment slender = towerWith({{"gravity", 22.7},
                                          {"push_stop", 0.0},
                                          {"radius", 0.269},
                                          {"axle_length", 0.436},
                                          {"stiffness", 1.84e5},
                                          {"duration", 20.0}});
    EXPECT_LT(simulate(slender).results.back().value_or(1), 0.01);
}

TEST(Gyrotower, WarnsOfWhatWentWrong) {
    const auto warnings = [](const std::vector<Setting>& settings) {
        return test::FinishedRun(towerWith(settings)).warningCodes();
    };
    EXPECT_THAT(warnings({}), IsEmpty());
    EXPECT_THAT(warnings({{"spin_rate", -15.0}}), IsEmpty());
    EXPECT_THAT(warnings({{"spin_rate", 0.0}, {"gravity", 0.0}, {"push_force", 0.0}}), IsEmpty());
    EXPECT_THAT(warnings({{"spin_rate", 12.0}}), ElementsAre("below_critical_spin"));
    EXPECT_THAT(warnings({{"spin_rate", 2.0}}), ElementsAre("below_critical_spin", "below_floor"));
    EXPECT_THAT(warnings({{"push_start", 3.0}}), ElementsAre("no_push"));
    EXPECT_THAT(warnings({{"spin_rate", 55.0}, {"time_step", 2e-4}}), ElementsAre("energy_drift"));
}

TEST(Gyrotower, ALongStepDiverges) {
    EXPECT_TRUE(simulate(towerWith({{"time_step", 0.01}})).diverged());
}

TEST(Gyrotower, RefusesWhatCannotBeRun) {
    for (const Setting& setting : std::vector<Setting>{{"push_level", 4.0},
                                                       {"time_step", 1e-12},
                                                       {"time_step", 100.0},
                                                       {"spin_rate", 1e200},
                                                       {"stiffness", 1e300},
                                                       {"radius", 1e200},
                                                       {"axle_mass", 1e-300}}) {
        EXPECT_THROW(simulate(towerWith({setting})), InputError) << setting.name;
    }
}

TEST(Gyrotower, NamesItsHandlesFromTheBottom) {
    const auto model = towerWith({{"gyroscopes", 2.0}, {"rim_points", 3.0}}).build();
    EXPECT_THAT(namesOf(model->grabHandles(model->initialState())),
                ElementsAre("wheel1.top", "wheel1.rim1", "wheel1.rim2", "wheel1.rim3", "wheel2.bottom", "wheel2.top",
                            "wheel2.rim1", "wheel2.rim2", "wheel2.rim3"));
}

TEST(Gyrotower, DrawsAnyTowerWithAboutThreeThousandShapes) {
    for (const double wheels : {1.0, 25.0, 50.0, 100.0}) {
        for (const double rimPoints : {3.0, 5.0, 12.0, 20.0, 500.0}) {
            const auto model = towerWith({{"gyroscopes", wheels}, {"rim_points", rimPoints}}).build();
            const Scene scene = model->scene(model->initialState());
            EXPECT_LT(scene.links.size() + scene.spheres.size() + scene.arrows.size(), 3100)
                << wheels << " × " << rimPoints;
        }
    }
}

}  // namespace
}  // namespace kinelab
