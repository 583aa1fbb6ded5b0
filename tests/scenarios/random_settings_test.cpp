// Whatever is set, a run ends in a refusal, a reported divergence, or a finite result that balances its energy or
// warns.

#include "tests/support/random_settings.h"

#include <gmock/gmock.h>

#include <cmath>

#include <iostream>
#include <map>

#include "core/base/text.h"
#include "core/model/scene.h"
#include "core/run/simulate.h"
#include "core/scenarios/registry.h"
#include "tests/support/soak.h"

namespace kinelab::test {
namespace {

/// Notes whether anything that a chart or a view would be given is unfit to draw. An allowed run may take hours, so it
/// stops one that has taken `mostSteps`, counted in steps of a small system. That is the same place on any machine.
struct Onlooker : Sink {
    Onlooker(const Experiment& watched, double budget) : scenario(*watched.scenario), mostSteps(budget) {
        const auto step = scenario.parameterWith(ParameterRole::timeStep);
        const auto* fixed = step ? std::get_if<double>(&watched.values[*step]) : nullptr;
        timeStep = fixed != nullptr ? *fixed : INFINITY;
    }
    void begin(const std::shared_ptr<const Model>& built) override { model = built; }
    void scanned(const State& state, std::span<const double> channels) override {
        finite = finite && std::ranges::none_of(channels, [](double value) { return std::isinf(value); });
        last = state;
        const auto energy = [&](EnergyChannel part) { return channels[scenario.channelIndex(part)]; };
        firstGravity = firstGravity.value_or(energy(EnergyChannel::gravity));
        residual = std::max(residual, std::abs(energy(EnergyChannel::residual)));
        inPlay = std::max(inPlay, energy(EnergyChannel::kinetic) + energy(EnergyChannel::elastic) +
                                      std::abs(energy(EnergyChannel::gravity) - *firstGravity));
        const double quantum = model->plan().quantum;
        const double fixedSteps = state.time / (quantum > 0 ? quantum : timeStep) * (0.2 + state.y.size() / 1000.0);
        if (std::max(state.effort, fixedSteps) + ++points > mostSteps) {
            stop.request_stop();
        }
    }

    /// As `energy_error`, of the part that was computed.
    double energyError() const { return inPlay > 1e-12 * model->plan().energyScale ? residual / inPlay : 0; }

    bool sawOnlyNumbers() const {
        const Scene scene = model->scene(last);
        return finite && std::ranges::all_of(pointsOf(scene), [](const Vec3& point) { return point.allFinite(); }) &&
               scene.framing.low.allFinite() && scene.framing.high.allFinite();
    }

    const Scenario& scenario;
    double mostSteps;
    double timeStep;
    std::stop_source stop;
    double points = 0;
    std::optional<double> firstGravity;
    double residual = 0;
    double inPlay = 0;
    std::shared_ptr<const Model> model;
    State last;
    bool finite = true;
};

class RandomSettings : public testing::TestWithParam<std::string> {
protected:
    const Scenario& scenario() const { return builtInScenarios().find(GetParam()); }

    void TearDown() override {
        for (const auto& [ending, count] : endings_) {
            std::cout << GetParam() << ": " << count << " " << ending << "\n";
        }
        EXPECT_GT(endings_["balanced"], 0);
    }

    std::string endingOf(const Experiment& experiment, double mostSteps) {
        SCOPED_TRACE(commandFor(experiment));
        std::string ending = "refused";
        try {
            Onlooker onlooker(experiment, mostSteps);
            ending = judged(simulate(experiment, onlooker, onlooker.stop.get_token()), onlooker);
            EXPECT_TRUE(onlooker.sawOnlyNumbers());
        } catch (const InputError& refusal) {
            EXPECT_FALSE(refusal.fields().empty()) << refusal.what();
            EXPECT_THAT(refusal.what(), testing::Not(testing::ContainsRegex("\\b(nan|inf)\\b")));
        }
        ++endings_[ending];
        return ending;
    }

    /// A soak waits for each run's end.
    void expectSound(const Experiment& experiment) {
        const std::string ending = endingOf(experiment, soaking() ? INFINITY : 100'000);
        EXPECT_TRUE(ending == "balanced" || ending == "refused" || ending == "balanced until it was stopped")
            << ending << ": " << commandFor(experiment);
    }

private:
    static std::string judged(const Summary& summary, const Onlooker& onlooker) {
        if (summary.stopped) {
            return onlooker.energyError() <= 0.01 ? "balanced until it was stopped" : "drifted before it was stopped";
        }
        if (summary.diverged()) {
            EXPECT_THAT(summary.message.english(), testing::HasSubstr("time_step"));
            return "diverged";
        }
        for (const Warning& warning : summary.warnings) {
            EXPECT_THAT(warning.message.english(), testing::Not(testing::ContainsRegex("\\b(nan|inf)\\b")));
        }
        if (std::ranges::count(summary.warnings, "energy_drift", &Warning::code) != 0) {
            return "drifted, with a warning";
        }
        EXPECT_LE(summary.results.back().value_or(1), 0.01);  // The contract's level for that warning.
        return "balanced";
    }

    std::map<std::string, int> endings_;
};

TEST_P(RandomSettings, NothingWithinTheSlidersDivergesOrDrifts) {
    for (const Experiment& experiment : sliderEnds(scenario())) {
        expectSound(experiment);
    }
    std::mt19937 random(1);
    for (int left = rounds(15, 1'250); left > 0; --left) {
        expectSound(withinSliders(scenario(), random));
    }
}

TEST_P(RandomSettings, TypedExtremesEndInAnAnswerOrAReason) {
    std::mt19937 random(2);
    for (int left = rounds(40, 1'250); left > 0; --left) {
        endingOf(withTypedExtremes(scenario(), random), rounds(30'000, 100'000));
    }
}

TEST(TypedExtremes, AnOverflowIsBlamedOnTheValuesThatCauseIt) {
    for (const auto& [scenario, name] : {std::pair("square", "vx0"), std::pair("trebuchet", "sling_length"),
                                         std::pair("gyrotower", "spin_rate"), std::pair("slinky", "gravity")}) {
        EXPECT_THAT([&] { simulate(Experiment(builtInScenarios().find(scenario), {{name, 1e245}})); },
                    testing::Throws<InputError>(testing::AllOf(
                        testing::Property(&InputError::fields, testing::Contains(name)),
                        testing::Property(&InputError::what, testing::HasSubstr(name + std::string(" = 1e245"))))));
    }
}

TEST(TypedExtremes, AStepThatUnderflowsToZeroEndsTheRun) {
    const Summary summary =
        simulate(Experiment(builtInScenarios().find("square"),
                            {{"linear_damping", 4.171711466289446e297}, {"theta0", 2.6383547657232427}, {"vy0", 5.0}}));
    EXPECT_TRUE(summary.diverged());
    EXPECT_THAT(summary.message.english(), testing::HasSubstr("no step was short enough"));
}

INSTANTIATE_TEST_SUITE_P(, RandomSettings, testing::ValuesIn(builtInScenarios().names()),
                         [](const auto& instance) { return instance.param; });

}  // namespace
}  // namespace kinelab::test
