#include "core/study/fit/fit.h"

#include <gmock/gmock.h>
#include <tbb/global_control.h>

#include <cmath>
#include <random>

#include "core/scenarios/registry.h"
#include "tests/support/oscillator.h"
#include "tests/support/refusal.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using Data = std::vector<Measurement>;
using Unknowns = std::vector<Unknown>;

/// A curve at 30 Hz or so, unevenly, with Gaussian noise.
Measurement synthetic(const std::string& channel, const std::function<double(double)>& curve, double until,
                      double noise, unsigned seed = 1) {
    std::mt19937 random(seed);
    std::normal_distribution<double> normal;
    std::vector<double> times;
    std::vector<double> values;
    for (int i = 0; i < 30 * until; ++i) {
        times.push_back((i + 0.3 * std::abs(std::sin(i))) / 30);
        values.push_back(curve(times.back()) + noise * normal(random));
    }
    return {.channel = channel, .times = times, .values = values};
}

/// A channel of a finished run, at its scan points, where the fit takes no samples of its own.
Measurement sampledRun(const Experiment& truth, const std::string& channel, std::size_t stride, double noise) {
    const FinishedRun run(truth);
    const std::vector<double> history = run.history(channel);
    std::mt19937 random(stride);
    std::normal_distribution<double> normal(0, noise);
    std::vector<double> times;
    std::vector<double> values;
    for (std::size_t i = 0; i < history.size(); i += stride) {
        times.push_back(run.times[i]);
        values.push_back(history[i] + normal(random));
    }
    return {.channel = channel, .times = times, .values = values};
}

/// The square of 1 kg, hung by its center straight below the anchor, is a damped oscillator.
Experiment bouncingSquare() {
    return Experiment(builtInScenarios().find("square"),
                      {{"pin_x", 0.0}, {"pin_y", 0.0}, {"x0", 0.0}, {"y0", -0.2}, {"duration", 1.0}});
}

/// Its height, for 21 N/m and 0.3 N s/m.
double bounce(double t) {
    const double rest = 0.5 - 9.81 / 21;
    const double decay = 0.3 / 2;
    const double omega = std::sqrt(21 - decay * decay);
    return rest + (-0.2 - rest) * std::exp(-decay * t) * (std::cos(omega * t) + decay / omega * std::sin(omega * t));
}

const Unknowns springAndDamping{{"spring_stiffness", 5, 60}, {"linear_damping", 0, 2}};

std::vector<std::string> codesOf(const Fit& fit) {
    std::vector<std::string> codes(fit.warnings.size());
    std::ranges::transform(fit.warnings, codes.begin(), &Warning::code);
    return codes;
}

/// Within four standard errors, which themselves are below `precision`.
void expectEstimate(const Estimate& estimate, double truth, double precision) {
    ASSERT_TRUE(estimate.standardError) << estimate.name;
    EXPECT_NEAR(estimate.value, truth, 4 * *estimate.standardError) << estimate.name;
    EXPECT_LT(*estimate.standardError, precision) << estimate.name;
}

TEST(Fit, RecoversTheBounceAndLengthensTheRun) {
    const Fit found = fit(bouncingSquare(), Data{synthetic("y", bounce, 6, 0.002)}, springAndDamping);
    expectEstimate(found.estimates[0], 21, 0.01);
    expectEstimate(found.estimates[1], 0.3, 0.002);
    // The rms of 180 draws varies by 1 / √360, which is 5%.
    EXPECT_NEAR(found.residuals[0].rms.value(), 0.002, 0.0004);
    EXPECT_EQ(found.points, 180);
    EXPECT_TRUE(found.converged);
    EXPECT_THAT(codesOf(found), ElementsAre());
}

TEST(Fit, RecoversATumblingSquareFromTwoChannels) {
    const Scenario& square = builtInScenarios().find("square");
    const Experiment truth(square, {{"spring_stiffness", 31.0}, {"linear_damping", 0.12}, {"duration", 5.0}});
    const Fit found =
        fit(Experiment(square), Data{sampledRun(truth, "x", 10, 0.002), sampledRun(truth, "theta", 13, 0.05)},
            springAndDamping);
    expectEstimate(found.estimates[0], 31, 0.05);
    expectEstimate(found.estimates[1], 0.12, 0.005);
    EXPECT_THAT(codesOf(found), ElementsAre());
}

TEST(Fit, RecoversTheSlinky) {
    const Scenario& slinky = builtInScenarios().find("slinky");
    const Experiment truth(slinky, {{"masses", 10.0}, {"stiffness", 3.2}, {"rest_length", 0.62}});
    const Fit found = fit(Experiment(slinky, {{"masses", 10.0}}), Data{sampledRun(truth, "bottom_depth", 10, 0.002)},
                          Unknowns{{"stiffness", 0.5, 20}, {"rest_length", 0.1, 1}});
    expectEstimate(found.estimates[0], 3.2, 0.05);
    expectEstimate(found.estimates[1], 0.62, 0.005);
}

TEST(Fit, RecoversOneWheelsSpin) {
    const Experiment wheel(builtInScenarios().find("gyrotower"),
                           {{"gyroscopes", 1.0}, {"rim_points", 6.0}, {"push_start", 0.0}, {"duration", 1.5}});
    Experiment truth = wheel;
    truth.set("spin_rate", 11.3);
    const Fit found = fit(wheel, Data{sampledRun(truth, "top_x", 10, 0.001)}, Unknowns{{"spin_rate", 5, 25}});
    expectEstimate(found.estimates[0], 11.3, 0.05);
}

TEST(Fit, FindsTheCamerasOriginAndClock) {
    // The film starts 0.4 s before the release, with y downward in centimeters from another origin.
    Measurement film = synthetic("y", [](double t) { return -100 * (bounce(std::max(0.0, t - 0.4)) - 0.7); }, 4, 0.2);
    film.unit = "cm";
    film.scale = -1;
    const Fit found =
        fit(bouncingSquare(), Data{film},
            Unknowns{springAndDamping[0], springAndDamping[1], {"data.time_shift", -1, 1}, {"data.y.offset", -2, 2}});
    expectEstimate(found.estimates[0], 21, 0.05);
    expectEstimate(found.estimates[2], -0.4, 0.002);
    expectEstimate(found.estimates[3], 0.7, 0.002);
    EXPECT_EQ(found.data[0].timeShift, found.estimates[2].value);
    EXPECT_THAT(codesOf(found), ElementsAre("points_left_out"));
}

TEST(Fit, TheTruthIsWithinTwoStandardErrorsNineteenTimesInTwenty) {
    const Experiment experiment(oscillator(), {{"time_step", 0.02}});
    int within = 0;
    constexpr int draws = 400;
    for (int seed = 0; seed < draws; ++seed) {
        const Data data{synthetic("x", [](double t) { return std::cos(3 * t) - 0.1; }, 2, 0.05, seed)};
        const auto estimates =
            fit(experiment, data, Unknowns{{"frequency", 1, 10}, {"data.x.offset", -1, 1}}).estimates;
        within += std::abs(estimates[0].value - 3) < 2 * estimates[0].standardError.value() ? 1 : 0;
        within += std::abs(estimates[1].value - 0.1) < 2 * estimates[1].standardError.value() ? 1 : 0;
    }
    // Student's t gives 95.0% for 58 degrees of freedom. A share of 800 trials varies by 0.8%; this is three times
    // that.
    EXPECT_NEAR(within / (2.0 * draws), 0.95, 0.024);
}

TEST(Fit, FindsOneValleyAmongAHundredWhateverTheThreads) {
    const Data data{synthetic("x", [](double t) { return std::cos(17.3 * t); }, 20, 0.1)};
    const Experiment experiment(oscillator(), {{"time_step", 5e-4}});
    const Unknowns frequency{{"frequency", 1, 40}};
    const Fit found = fit(experiment, data, frequency);
    expectEstimate(found.estimates[0], 17.3, 0.001);
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    EXPECT_EQ(fit(experiment, data, frequency).experiment, found.experiment);
}

TEST(Fit, WarnsOfWhatItCannotKnow) {
    const Data data{synthetic("y", bounce, 3, 0.002)};
    const Fit bounded = fit(bouncingSquare(), data, Unknowns{{"spring_stiffness", 5, 20}});
    EXPECT_NEAR(bounded.estimates[0].value, 20, 1e-4);
    EXPECT_THAT(codesOf(bounded), ElementsAre("at_bound", "poor_fit"));

    // The motion depends on k/m and b/m alone.
    const Fit scaled =
        fit(bouncingSquare(), data, Unknowns{springAndDamping[0], springAndDamping[1], {"density", 2, 12}});
    EXPECT_THAT(codesOf(scaled), Contains("indistinguishable"));
    EXPECT_FALSE(scaled.estimates[0].standardError);

    Experiment damped = bouncingSquare();
    damped.set("linear_damping", 0.3);
    const Fit pair = fit(damped, data, Unknowns{springAndDamping[0], {"density", 2, 12}});
    EXPECT_THAT(codesOf(pair), ElementsAre("indistinguishable"));

    // The square never turns.
    const Fit idle = fit(damped, data, Unknowns{springAndDamping[0], {"angular_damping", 0, 0.01}});
    EXPECT_THAT(codesOf(idle), ElementsAre("undetermined"));
    expectEstimate(idle.estimates[0], 21, 0.02);
    EXPECT_FALSE(idle.estimates[1].standardError);
}

TEST(Fit, RefusesWhatCannotBeFitted) {
    const Measurement sound = synthetic("y", bounce, 1, 0);
    Measurement narrow = sound;
    narrow.windowTo = 0.05;
    const auto refusal = [](const Data& data, const Unknowns& unknowns) {
        return refusalOf([&] { fit(bouncingSquare(), data, unknowns); });
    };
    EXPECT_THAT(refusal({}, springAndDamping), HasSubstr("no data"));
    EXPECT_THAT(refusal({narrow}, springAndDamping), HasSubstr("too few points"));
    EXPECT_THAT(refusal({sound, sound}, springAndDamping), HasSubstr("matched twice"));
    EXPECT_THAT(refusal({sound}, {}), HasSubstr("nothing to fit"));
    EXPECT_THAT(refusal({sound}, {{"method", 0, 1}}), HasSubstr("cannot be fitted"));
    EXPECT_THAT(refusal({sound}, {{"data.x.offset", 0, 1}}), HasSubstr("did you mean 'data.y.offset'"));
    EXPECT_THAT(refusal({sound}, {{"density", 2, 1}}), HasSubstr("density"));
    EXPECT_THAT(refusal({sound}, {{"density", -1, 1}}), HasSubstr("out of range"));
}

TEST(Fit, FailsIfEveryTrialDiverges) {
    const Data data{synthetic("x", [](double) { return 0; }, 1, 0.1)};
    EXPECT_THROW(fit(Experiment(oscillator()), data, Unknowns{{"frequency", 3000, 4000}}), Failure);
}

TEST(Fit, CanBeStopped) {
    const std::stop_source source;
    const auto stopEarly = [&](double part) { part > 0.1 && source.request_stop(); };
    EXPECT_THROW(
        fit(bouncingSquare(), Data{synthetic("y", bounce, 2, 0)}, springAndDamping, source.get_token(), stopEarly),
        Interrupted);
}

TEST(Residuals, AreTakenBetweenStepsAndOnlyWhereTheRunIs) {
    Measurement measurement = synthetic("x", [](double t) { return std::cos(2 * (t - 1)); }, 4, 0);
    measurement.timeShift = -1;
    measurement.offset = 0.25;
    const Residuals residuals = residualsOf(Experiment(oscillator(), {{"duration", 2.0}}), Data{measurement}).front();
    EXPECT_EQ(residuals.leftOut, 60);
    // A straight line between steps is off by (ω h)² / 8 = 5e-7, and leapfrog's phase by 7e-7.
    EXPECT_THAT(residuals.values, testing::Each(testing::DoubleNear(0.25, 2e-6)));
}

}  // namespace
}  // namespace kinelab::test
