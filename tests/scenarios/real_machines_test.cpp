// Rigid and unequal wheels, friction and loads, pre-tension, and the drive, against facts that the models do not use.

#include <gmock/gmock.h>

#include <numbers>

#include "core/files/experiment/experiment_file.h"
#include "core/model/scene.h"
#include "core/run/recorder.h"
#include "core/scenarios/registry.h"
#include "core/study/signal/spectrum.h"
#include "tests/support/paths.h"
#include "tests/support/random_settings.h"
#include "tests/support/refusal.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

Experiment machine(const char* scenario, const std::vector<std::string>& assignments) {
    Experiment experiment(builtInScenarios().find(scenario));
    std::ranges::for_each(assignments, [&](const std::string& text) { experiment.assign(text); });
    return experiment;
}

Experiment example(const std::string& name) {
    return readDocument(sourcePath("resources/examples/" + name + ".toml"), builtInScenarios()).experiment;
}

double largestGap(const FinishedRun& run, const char* one, const char* other) {
    const std::vector<double> a = run.history(one);
    const std::vector<double> b = run.history(other);
    return std::transform_reduce(
        a.begin(), a.end(), b.begin(), 0.0, [](double x, double y) { return std::max(x, y); },
        [](double x, double y) { return std::abs(x - y); });
}

TEST(RigidWheels, StiffSpringsApproachThem) {
    const FinishedRun rigid(machine("gyrotower", {"gyroscopes=1", "duration=3", "wheel_model=rigid"}));
    const auto miss = [&](const char* stiffness) {
        const FinishedRun springs(machine("gyrotower", {"gyroscopes=1", "duration=3", stiffness}));
        return std::hypot(springs.final("top_x") - rigid.final("top_x"), springs.final("top_y") - rigid.final("top_y"));
    };
    // The strain, and with it the gap, falls like 1 / stiffness.
    EXPECT_LT(miss("stiffness=1e6"), miss("stiffness=1e5") / 5);
    EXPECT_LT(miss("stiffness=1e7"), 1e-4);
}

TEST(RigidWheels, SmallMotionsHaveTheEigenproblemsFrequenciesAndShape) {
    const Experiment experiment = machine(
        "gyrotower", {"wheel_model=rigid", "wheel1.radius=1.2", "push_force=0.001", "push_stop=1.05", "duration=300"});
    const auto run = record(experiment, {});
    const std::vector<double> theory = run->model->theoryFrequencies();
    const Spectrum spectrum = spectrumOf(sampleChannel(*run, experiment.scenario->channelIndex("top_x"), {2, 300}));
    ASSERT_THAT(theory, testing::SizeIs(6));
    ASSERT_THAT(spectrum.peaks, testing::SizeIs(testing::Ge(3)));
    for (const SpectralPeak& peak : spectrum.peaks) {
        EXPECT_THAT(theory, testing::Contains(testing::DoubleNear(peak.frequency, 0.1 * spectrum.resolution)));
    }
    // Tilts are 1e-5, so what the linear theory leaves out is below the solver's own error.
    EXPECT_LT(largestGap(FinishedRun(experiment), "top_x", "theory_top_x"), 1e-8);
}

TEST(RigidWheels, TheirExtremesAreFoundBetweenTheSamples) {
    const Document document = parseDocument(
        "scenario = 'gyrotower'\nparameters.wheel_model = 'rigid'\n"
        "results = {lean = {max = 'tilt'}, low = {min = 'top_height'}}",
        builtInScenarios(), "watched");
    const FinishedRun run(document.experiment);
    EXPECT_NEAR(run.result("tilt_max"), run.result("lean"), 1e-6);
    EXPECT_NEAR(run.result("top_height_min"), run.result("low"), 1e-6);
}

TEST(RigidWheels, ADragsWorkIsInTheBalance) {
    for (const char* model : {"wheel_model=rigid", "wheel_model=one_shaft"}) {
        Experiment experiment = machine("gyrotower", {model, "spin_pattern=same", "push_force=0", "duration=2"});
        experiment.drags = {{"wheel2.top", 50, {{0.3, {0, 0, 1}}, {1, {0.3, 0.2, 1}}}}};
        const FinishedRun run(experiment);
        EXPECT_GT(std::abs(run.final("work_input")), 0.01);
        EXPECT_NEAR(run.final("energy_residual"), 0, 1e-6);  // Of 340 J, at a tolerance of 1e-10 a step.
    }
}

TEST(SingleWheels, ThosePastTheTopAreKeptAndIgnored) {
    const std::string file = "scenario = 'gyrotower'\n[parameters]\nduration = 1\nwheel9.radius = 3\n";
    const Document document = parseDocument(file, builtInScenarios(), "typed");
    EXPECT_EQ(parseDocument(formatDocument(document), builtInScenarios(), "saved").experiment.get("wheel9.radius"),
              Value(3.0));
    const FinishedRun run(document.experiment);
    EXPECT_TRUE(identical(run.summary, simulate(machine("gyrotower", {"duration=1"}))));
    EXPECT_TRUE(std::isnan(run.final("wheel9.tilt")));
    EXPECT_NEAR(run.history("wheel1.spin").front(), -15, 1e-12);
}

TEST(SingleWheels, AStandingTowersFootCarriesItsWeightAndNoVibration) {
    const auto run = record(machine("gyrotower", {"push_force=0", "duration=1"}), {});
    const std::vector<Vec3> arrows = pointsOf(run->model->scene(run->newest), Layer::force);
    const Vec3 wheelsWeight = arrows[1] - arrows[0];
    EXPECT_LT((arrows.back() + 3 * wheelsWeight).norm(), 0.1 * wheelsWeight.norm());
}

TEST(Friction, EnergyBalancesAndEfficiencyStaysUnderOneOnRandomMachines) {
    std::mt19937 random(14);
    int thrown = 0;
    for (int round = 0; round < 300; ++round) {
        Experiment experiment = withinSliders(builtInScenarios().find("trebuchet"), random);
        experiment.apply(std::vector<Setting>{{"ramp_angle", 0.0}, {"start_angle", Auto{}}, {"tolerance", 1e-10}});
        if (refusalOf([&] { experiment.build(); }) != "accepted") {
            continue;
        }
        const FinishedRun run(experiment);
        ASSERT_FALSE(run.summary.diverged()) << commandFor(experiment);
        thrown += run.maybeResult("efficiency") ? 1 : 0;
        EXPECT_LE(run.maybeResult("efficiency").value_or(0), 1) << commandFor(experiment);
        EXPECT_LT(run.result("energy_error"), 1e-5) << commandFor(experiment);  // Friction's sense jumps within steps.
        EXPECT_GE(run.final("energy_dissipated"), 0) << commandFor(experiment);
    }
    EXPECT_GT(thrown, 60);
}

TEST(Friction, EnoughOfItHoldsTheMachine) {
    EXPECT_EQ(simulate(machine("trebuchet", {"slot_friction=1", "roller_friction=1", "ramp_friction=900"})).outcome,
              "stalled");
}

TEST(TrebuchetLoads, AWeightlessArmOnTheRailIsALever) {
    const FinishedRun run(machine("trebuchet", {"arm_inertia=1e-9", "roller_offset=0.15"}));
    const std::size_t row = std::ranges::lower_bound(run.times, run.result("release_time") - 0.02) - run.times.begin();
    const auto at = [&](const char* channel) { return run.history(channel)[row]; };
    // With no inertia, the sling's moment about the roller is the axle's, and the three forces on the arm cancel.
    const double tension = at("sling_tension");
    EXPECT_NEAR(at("arm_moment"), (0.6 - 0.15) * tension * std::sin(at("arm_angle") - at("sling_angle")), 1e-4);
    EXPECT_NEAR(
        at("axle_force"),
        std::hypot(tension * std::cos(at("sling_angle")), at("roller_force") + tension * std::sin(at("sling_angle"))),
        1e-4);
    EXPECT_NEAR(at("slot_force"), -tension * std::cos(at("sling_angle")), 1e-4);
}

TEST(TrebuchetSize, TheAutomaticStartIsTheSteepestThatCocks) {
    const Experiment automatic =
        machine("trebuchet", {"start_angle=auto", "arm_length=0.7", "fixed_roller_offset=0.12", "rail_height=0.45"});
    const double angle = std::get<double>(automatic.build()->plan().resolved.at(0).value);
    Experiment steeper = automatic;
    steeper.set("start_angle", angle + 1e-6);
    EXPECT_TRUE(std::abs(angle - 75 * std::numbers::pi / 180) < 1e-12 ||
                refusalOf([&] { steeper.build(); }) != "accepted");

    const FinishedRun run(machine("trebuchet", {}));
    EXPECT_NEAR(run.result("counterweight_clearance"), 0.3 - 0.12, 1e-9);
    EXPECT_NEAR(run.result("cocked_length"), run.history("projectile_x").front() + 0.6 * 0.5, 1e-12);
    const double upward = run.result("release_speed") * std::sin(run.result("release_angle"));
    EXPECT_NEAR(run.result("flight_height"), run.result("release_y") + upward * upward / (2 * 9.81), 1e-7);
    Sink nobody;
    EXPECT_NEAR(simulate(run.experiment, nobody, {}, {.resultsOnly = true})
                    .results[run.experiment.scenario->resultIndex("counterweight_clearance")]
                    .value(),
                0.18, 1e-9);
}

TEST(RealSlinky, ManyMassesFollowTheContinuousSpring) {
    for (const char* contact : {"coil_contact=false", "coil_contact=true"}) {
        const FinishedRun run(machine("slinky", {"masses=300", "duration=2", "collapsed_length=0.55", contact}));
        // The chain rounds off each front over some N^(1/3) of its masses; the hanging length is 0.6 m.
        EXPECT_LT(largestGap(run, "top_depth", "theory_top_depth"), 0.005) << contact;
        EXPECT_LT(largestGap(run, "bottom_depth", "theory_bottom_depth"), 0.005) << contact;
        EXPECT_EQ(run.final("mass_299.depth"), run.final("bottom_depth"));
    }
    EXPECT_NEAR(FinishedRun(machine("slinky", {})).history("top_acceleration").front(), 40, 1e-12);  // N g
}

TEST(RealSlinky, YourOwnHangsAsItWasMeasured) {
    EXPECT_NEAR(FinishedRun(example("slinky_your_own")).result("initial_length"), 1.26, 1.26 / 86);
    EXPECT_THAT(refusalOf([] { machine("slinky", {"rest_length=-0.1"}).build(); }), testing::HasSubstr("coil_contact"));
    EXPECT_THAT(refusalOf([] { machine("slinky", {"rest_length=-0.1", "coil_contact=true"}).build(); }),
                testing::HasSubstr("collapsed_length"));
}

TEST(DrivenSquare, FollowsTheResonanceCurveAndBalancesItsEnergy) {
    Experiment experiment = example("square_resonance");
    for (const double frequency : {0.3, 0.7958, 1.5}) {
        experiment.set("drive_frequency", frequency);
        const FinishedRun run(experiment);
        EXPECT_NEAR(run.result("amplitude") / run.result("theory"), 1, 1e-4);  // The start has died away to 4e-6.
        EXPECT_LT(run.result("energy_error"), 1e-7);
    }
}

}  // namespace
}  // namespace kinelab::test
