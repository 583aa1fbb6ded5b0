// Whatever is set, a run ends in a refusal, a reported divergence, or a finite result that balances its energy or
// warns.

#include "tests/support/random_settings.h"

#include <gmock/gmock.h>

#include <cmath>
#include <future>
#include <iostream>
#include <map>

#include "core/base/text.h"
#include "core/model/scene.h"
#include "core/run/simulate.h"
#include "core/scenarios/registry.h"
#include "tests/support/soak.h"

namespace kinelab::test {
namespace {

using std::chrono::milliseconds;

/// Notes whether anything that a chart or a view would be given is unfit to draw.
struct Onlooker : Sink {
    void begin(const std::shared_ptr<const Model>& built) override { model = built; }
    void scanned(const State& state, std::span<const double> channels) override {
        finite = finite && std::ranges::none_of(channels, [](double value) { return std::isinf(value); });
        last = state;
    }

    bool sawOnlyNumbers() const {
        const Scene scene = model->scene(last);
        return finite && std::ranges::all_of(pointsOf(scene), [](const Vec3& point) { return point.allFinite(); }) &&
               scene.framing.low.allFinite() && scene.framing.high.allFinite();
    }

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

    /// How the run ended. An allowed run may take hours, so after `patience` it is stopped; one that hangs ignores
    /// that, and the test times out.
    std::string endingOf(const Experiment& experiment, milliseconds patience) {
        SCOPED_TRACE(commandFor(experiment));
        std::string ending = "refused";
        try {
            Onlooker onlooker;
            const std::stop_source stop;
            auto run = std::async(std::launch::async, [&] { return simulate(experiment, onlooker, stop.get_token()); });
            if (run.wait_for(patience) == std::future_status::timeout) {
                stop.request_stop();
            }
            ending = judged(run.get());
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
        const std::string ending = endingOf(experiment, milliseconds(rounds(300, 600'000)));
        EXPECT_TRUE(ending == "balanced" || ending == "refused" || (ending == "stopped" && !soaking()))
            << ending << ": " << commandFor(experiment);
    }

private:
    static std::string judged(const Summary& summary) {
        if (summary.stopped) {
            return "stopped";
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
        endingOf(withTypedExtremes(scenario(), random), milliseconds(rounds(100, 300)));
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

INSTANTIATE_TEST_SUITE_P(, RandomSettings, testing::ValuesIn(builtInScenarios().names()),
                         [](const auto& instance) { return instance.param; });

}  // namespace
}  // namespace kinelab::test
