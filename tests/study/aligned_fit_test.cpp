#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "core/base/text.h"
#include "core/scenarios/registry.h"
#include "core/study/fit/fit.h"

namespace kinelab::test {
namespace {

using testing::HasSubstr;

Experiment hangingMass() {
    return Experiment(builtInScenarios().find("square"),
                      {{"mass", 0.25}, {"pin_x", 0.0}, {"pin_y", 0.0}, {"x0", 0.0}, {"y0", 0.35}, {"theta0", 0.0}});
}

/// The closed form for 250 g, 12 N/m and 0.03 N s/m, from mid-swing, about an origin and on a clock of its own.
Measurement sensedBounce(double secondTone = 0) {
    std::mt19937 random(7);
    std::normal_distribution noise(0.0, 0.001);
    std::vector<double> times;
    std::vector<double> values;
    for (int i = 0; i < 400; ++i) {
        const double t = 0.025 * i;
        times.push_back(t + 31);
        values.push_back(0.7 + 0.05 * std::exp(-0.06 * t) * std::cos(std::sqrt(48 - 0.06 * 0.06) * t + 2) +
                         secondTone * std::sin(2 * t) + noise(random));
    }
    return {.channel = "y", .times = times, .values = values};
}

Fit alignedFitOf(const Measurement& data, const std::vector<std::string>& names) {
    const Experiment start = hangingMass();
    std::vector<Unknown> unknowns;
    unknowns.reserve(names.size());
    for (const std::string& name : names) {
        unknowns.push_back(suggestedUnknown(fittableParameter(*start.scenario, {}, name), start));
    }
    return fitAligned(start, {&data, 1}, unknowns);
}

TEST(AlignedFit, FindsTheSpringFromNoGuessAndSaysWhatItAssumed) {
    Measurement data = sensedBounce();
    data.sigma = 0.001;
    const Fit fit = alignedFitOf(data, {"spring_stiffness", "linear_damping"});
    ASSERT_EQ(fit.estimates.size(), 5);
    EXPECT_NEAR(fit.estimates[0].value, 12, 4 * fit.estimates[0].standardError.value());
    EXPECT_NEAR(fit.estimates[1].value, 0.03, 4 * fit.estimates[1].standardError.value());
    EXPECT_LT(fit.estimates[1].standardError.value(), 0.001);
    EXPECT_TRUE(fit.warnings.empty());
    EXPECT_EQ(fit.fixed.at(0).name, "mass");
    // With n degrees of freedom, χ² is n ± √(2n); this is four of those.
    EXPECT_EQ(fit.degreesOfFreedom, 395);
    EXPECT_NEAR(fit.chiSquared.value(), 395, 4 * std::sqrt(790));
}

TEST(AlignedFit, APatternNamesWhatToFreeAndWidensTheErrors) {
    const Fit undamped = alignedFitOf(sensedBounce(), {"spring_stiffness"});
    ASSERT_TRUE(findNamed(undamped.fixed, "mass"));
    EXPECT_THAT(undamped.warnings.at(0).message.english(), HasSubstr("linear_damping"));

    // The tone makes the residual 2.3 times the noise. Independent errors would grow by just that.
    const std::vector<std::string> both{"spring_stiffness", "linear_damping"};
    const Fit disturbed = alignedFitOf(sensedBounce(0.003), both);
    EXPECT_EQ(disturbed.warnings.at(0).code, "poor_fit");
    EXPECT_GT(disturbed.estimates[0].standardError.value(),
              4 * alignedFitOf(sensedBounce(), both).estimates[0].standardError.value());
}

TEST(TrialFit, GravityFromTheStretchOfASlinky) {
    // The hanging length is linear in gravity, so trials made at one value must give it back.
    const Scenario& slinky = builtInScenarios().find("slinky");
    Trials trials{.given = {{"total_mass", {0.1, 0.2, 0.3}}}, .measured = {{"initial_length", {}}}};
    for (const double mass : trials.given[0].values) {
        const Experiment made(slinky, {{"total_mass", mass}, {"gravity", 3.7}});
        trials.measured[0].values.push_back(simulate(made).results[slinky.resultIndex("initial_length")].value());
    }
    const Fit fit = fitTrials(Experiment(slinky), trials, std::vector<Unknown>{{"gravity", 1, 20}});
    EXPECT_NEAR(fit.estimates.at(0).value, 3.7, 1e-5);
    EXPECT_EQ(fit.points, 3);
}

}  // namespace
}  // namespace kinelab::test
