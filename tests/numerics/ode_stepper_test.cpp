#include "core/numerics/ode_stepper.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

namespace kinelab {
namespace {

/// x'' = −ω² x from x = 1, with an elastic wall at x = `wall`. memory holds the least x.
struct Bouncer : OdeSystem {
    double frequency = 1;
    double wall = -2;
    double restitution = 1;
    bool stiff = false;

    Shape shape() const override { return {.positions = 1, .guards = 1, .turns = 1, .stiff = stiff, .horizon = 10}; }
    void rates(const Instant& now, std::span<double> rates) const override {
        rates[0] = now.y[1];
        rates[1] = -frequency * frequency * now.y[0];
    }
    void watch(const Instant& now, std::span<double> values) const override {
        values[0] = now.y[0] - wall;
        values[1] = now.y[1];
    }
    Transition cross(State& state, std::size_t /*guard*/) const override {
        state.y = {wall, -restitution * state.y[1]};
        return {.events = {"bounce"}};
    }
    void note(State& state) const override { state.memory[0] = std::min(state.memory[0], state.y[0]); }
};

struct Journey {
    State last{.y = {1, 0}, .memory = {1}};
    std::vector<double> bounces;
    double worstSample = 0;  ///< against cos t
    Arrival end;
};

/// Through legs that end at these times, with a sample at every `interval`.
Journey travel(const Bouncer& system, const SolverParameters& solver, const std::vector<double>& legEnds,
               double interval = 1e9) {
    Journey journey;
    for (const double until : legEnds) {
        const auto stepper = odeStepper(std::make_unique<Bouncer>(system), solver, journey.last, until);
        while (journey.last.time < until) {
            journey.end = stepper->advance(std::min(until, journey.last.time + interval), {});
            if (journey.end.kind == Arrival::Kind::failed) {
                return journey;
            }
            journey.last = stepper->state();
            journey.worstSample =
                std::max(journey.worstSample, std::abs(journey.last.y[0] - std::cos(journey.last.time)));
            if (journey.end.kind == Arrival::Kind::event) {
                journey.bounces.push_back(journey.last.time);
            }
        }
    }
    return journey;
}

struct Way {
    const char* name;
    SolverParameters solver;
    bool stiff;
    double accuracy;  ///< what the method's order promises over a few radians
};

void PrintTo(const Way& way, std::ostream* out) {
    *out << way.name;
}

class EachMethod : public testing::TestWithParam<Way> {
protected:
    EachMethod() { system.stiff = GetParam().stiff; }

    Bouncer system;
    const SolverParameters& solver = GetParam().solver;
    double accuracy = GetParam().accuracy;
};

TEST_P(EachMethod, SamplesBetweenStepsAreAsGoodAsTheSteps) {
    EXPECT_LT(travel(system, solver, {3}, 0.0137).worstSample, accuracy);
}

TEST_P(EachMethod, LocatesEvents) {
    system.wall = 0.5;
    constexpr double third = std::numbers::pi / 3;
    EXPECT_THAT(travel(system, solver, {2, 4}).bounces,
                testing::Pointwise(testing::DoubleNear(2 * accuracy), {third, 3 * third}));
}

TEST_P(EachMethod, FindsAnExtremeBetweenSteps) {
    EXPECT_NEAR(travel(system, solver, {4}).last.memory[0], -1, accuracy);
}

TEST_P(EachMethod, FindsADipThatIsShorterThanAStep) {
    system.wall = travel(system, solver, {4}).last.memory[0] + 1e-8;  // Below the wall for 0.3 ms.
    EXPECT_EQ(travel(system, solver, {4}).bounces.size(), 1);
}

TEST_P(EachMethod, SamplesChangeNothing) {
    system.wall = -0.3;
    const Journey plain = travel(system, solver, {2.5, 7});
    const Journey sampled = travel(system, solver, {2.5, 7}, 0.0007);
    EXPECT_EQ(plain.last, sampled.last);
    EXPECT_EQ(plain.bounces, sampled.bounces);
}

TEST_P(EachMethod, CrossesALegThatIsOnlyRoundOffLong) {
    EXPECT_NEAR(travel(system, solver, {1, std::nextafter(1.0, 2.0), 1 + 1e-12, 2}).last.y[0], std::cos(2), accuracy);
}

TEST_P(EachMethod, AGuardThatStartsBrokenFiresAtOnce) {
    system.wall = 1.5;
    const auto stepper = odeStepper(std::make_unique<Bouncer>(system), solver, Journey().last, 1);
    EXPECT_EQ(stepper->advance(1, {}).kind, Arrival::Kind::event);
    EXPECT_EQ(stepper->state().time, 0);
}

TEST_P(EachMethod, EndlessEventsFail) {
    system.wall = 0.5;
    system.restitution = 0;
    EXPECT_THAT(travel(system, solver, {5}).end.message.english(), testing::HasSubstr("events"));
}

TEST_P(EachMethod, OverflowFailsWithoutPrinting) {
    system.frequency = 1e200;
    system.wall = -std::numeric_limits<double>::infinity();
    testing::internal::CaptureStderr();
    EXPECT_EQ(travel(system, solver, {1}).end.kind, Arrival::Kind::failed);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST_P(EachMethod, HeedsAStop) {
    std::stop_source source;
    source.request_stop();
    const auto stepper = odeStepper(std::make_unique<Bouncer>(system), solver, Journey().last, 1);
    EXPECT_EQ(stepper->advance(1, source.get_token()).kind, Arrival::Kind::stopped);
}

// The tolerance of 1e-10 holds for each step: some thirty explicit ones, or a few hundred of BDF.
INSTANTIATE_TEST_SUITE_P(, EachMethod,
                         testing::Values(Way{"Explicit", {}, false, 2e-9}, Way{"Stiff", {}, true, 2e-8},
                                         Way{"Rk4", {.method = Method::rk4, .timeStep = 0.01}, false, 1e-9},
                                         Way{"Euler", {.method = Method::symplecticEuler}, false, 1e-3}),
                         [](const auto& instance) { return instance.param.name; });

TEST(FixedSteps, StayOnTheirGridAcrossLegs) {
    // The leg's end at 0.25 splits one step, and the next ends at 0.3 again.
    double x = 1;
    double v = 0;
    for (const double h : {0.1, 0.1, 0.05, 0.05, 0.1, 0.1}) {
        v -= h * x;
        x += h * v;
    }
    const Journey journey = travel({}, {.method = Method::symplecticEuler, .timeStep = 0.1}, {0.25, 0.5});
    EXPECT_THAT(journey.last.y, testing::Pointwise(testing::DoubleNear(1e-15), {x, v}));
}

TEST(AdaptiveSteps, GiveUpOnAHopelessRun) {
    Bouncer system;
    system.frequency = 1e9;
    State tired = Journey().last;
    tired.effort = 0.99e6;  // Most of the first allowance, to keep the test short.
    const Arrival arrival = odeStepper(std::make_unique<Bouncer>(system), {}, tired, 10)->advance(10, {});
    EXPECT_EQ(arrival.kind, Arrival::Kind::failed);
    EXPECT_THAT(arrival.message.english(), testing::HasSubstr("too many steps"));
}

}  // namespace
}  // namespace kinelab
