// A fit's standard errors, on the real models.

#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "core/scenarios/registry.h"
#include "core/study/fit/fit.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

/// Every `stride`th scan point of a channel, with Gaussian noise.
std::vector<Measurement> withNoise(const FinishedRun& run, const std::string& channel, std::size_t stride, double noise,
                                   std::mt19937& random) {
    std::normal_distribution<double> normal(0, noise);
    const std::vector<double> history = run.history(channel);
    std::vector<double> times;
    std::vector<double> values;
    for (std::size_t i = 0; i < history.size(); i += stride) {
        times.push_back(run.times[i]);
        values.push_back(history[i] + normal(random));
    }
    return {{.channel = channel, .times = times, .values = values}};
}

TEST(FitErrors, DoNotDependOnTheBounds) {
    const FinishedRun truth(Experiment(builtInScenarios().find("square"), {{"duration", 20.0}}));
    std::mt19937 random(1);
    const auto data = withNoise(truth, "y", 4, 0.003, random);
    const auto within = [&](const std::vector<Unknown>& bounds) {
        return fitNearby(truth.experiment, data, bounds).estimates;
    };
    const auto narrow = within({{"spring_stiffness", 24, 26}, {"linear_damping", 0.04, 0.06}});
    for (const auto& other : {within({{"spring_stiffness", 5, 60}, {"linear_damping", 0, 2}}),
                              within({{"spring_stiffness", 0.01, 1e4}, {"linear_damping", 0, 100}}),
                              within({{"spring_stiffness", 24.999, 25.001}, {"linear_damping", 0.0499, 0.0501}})}) {
        for (std::size_t i = 0; i < narrow.size(); ++i) {
            // Errors are quoted to two digits.
            EXPECT_NEAR(other[i].standardError.value() / narrow[i].standardError.value(), 1, 0.02) << narrow[i].name;
        }
    }
}

struct CoverageCase {
    std::string name;
    std::string scenario;
    std::vector<Setting> settings;
    std::string channel;
    double noise;
    std::vector<Unknown> unknowns;
};

class FitCoverage : public testing::TestWithParam<CoverageCase> {};

TEST_P(FitCoverage, NineteenInTwentyIntervalsHoldTheTruth) {
    const CoverageCase& tried = GetParam();
    const FinishedRun truth(Experiment(builtInScenarios().find(tried.scenario), tried.settings));
    constexpr int fits = 60;
    std::mt19937 random(7);
    std::vector<int> covered(tried.unknowns.size());
    std::vector<double> squares(tried.unknowns.size());
    for (int round = 0; round < fits; ++round) {
        const auto data = withNoise(truth, tried.channel, truth.times.size() / 150, tried.noise, random);
        const auto estimates = fitNearby(truth.experiment, data, tried.unknowns).estimates;
        for (std::size_t i = 0; i < estimates.size(); ++i) {
            const double off = (estimates[i].value - std::get<double>(truth.experiment.get(estimates[i].name))) /
                               estimates[i].standardError.value();
            covered[i] += std::abs(off) < 1.96 ? 1 : 0;
            squares[i] += off * off;
        }
    }
    for (std::size_t i = 0; i < covered.size(); ++i) {
        // 57 ± 1.7 are expected, and an rms of 1 ± 0.09, which also catches errors that are too large. Both at 3.3 σ.
        EXPECT_GE(covered[i], 52) << tried.unknowns[i].name;
        EXPECT_NEAR(std::sqrt(squares[i] / fits), 1, 0.3) << tried.unknowns[i].name;
    }
}

INSTANTIATE_TEST_SUITE_P(
    , FitCoverage,
    testing::Values(
        CoverageCase{"tumbling",
                     "square",
                     {{"duration", 12.0}},
                     "y",
                     0.003,
                     {{"spring_stiffness", 5, 60}, {"linear_damping", 0, 2}}},
        CoverageCase{
            "slinky", "slinky", {{"masses", 10.0}}, "top_depth", 0.002, {{"stiffness", 0.5, 20}, {"gravity", 0.1, 10}}},
        CoverageCase{"trebuchet", "trebuchet", {}, "projectile_x", 0.01, {{"hook_angle", 0, 1.5}}},
        CoverageCase{"gyrotower",
                     "gyrotower",
                     {{"gyroscopes", 1.0}, {"duration", 3.0}, {"time_step", 0.0005}},
                     "top_x",
                     0.001,
                     {{"spin_rate", 5, 60}}}),
    [](const auto& instance) { return instance.param.name; });

TEST(FitErrors, AnEstimateHasTheDigitsThatItsErrorNeeds) {
    EXPECT_EQ(formatWithError(24.999984, 1.3e-5, units::newtonsPerMeter), "24.999984 ± 0.000013 N/m");
    EXPECT_EQ(formatWithError(123456, 2500, units::none), "1.235e5 ± 2.5e3");
    EXPECT_EQ(formatWithError(2.5e-10, 1e-12, units::meters), "2.500e-10 ± 1.0e-12 m");
}

}  // namespace
}  // namespace kinelab::test
