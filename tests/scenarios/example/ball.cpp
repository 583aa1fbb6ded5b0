#include "tests/scenarios/example/ball.h"

#include "core/model/scene.h"
#include "core/numerics/ode_stepper.h"

namespace kinelab::ball {
namespace {

constexpr double gravity = 9.81;  // m/s², on a ball of 1 kg

struct Parameters : SolverParameters {
    double dropHeight = 2;     ///< m
    double restitution = 0.8;  ///< the part of its speed that a bounce keeps
    double duration = 3;       ///< s
};

/// State::y is the height and the velocity. State::memory is the energy lost, and whether the ball has come to rest.
class Dynamics : public OdeSystem {
public:
    explicit Dynamics(const Parameters& p) : p_(p) {}

    Shape shape() const override { return {.positions = 1, .guards = 1, .horizon = p_.duration}; }

    void rates(const Instant& now, std::span<double> rates) const override {
        rates[0] = now.y[1];
        rates[1] = now.memory[1] != 0 ? 0 : -gravity;
    }

    void watch(const Instant& now, std::span<double> values) const override { values[0] = now.y[0]; }

    Transition cross(State& state, std::size_t /*guard*/) const override {
        const double before = state.y[1];
        // Ever smaller bounces would never end, so a slow one is the last.
        const bool last = -before < 0.05;
        const double after = last ? 0 : -p_.restitution * before;
        state.y = {0, after};
        state.memory = {state.memory[0] + (before * before - after * after) / 2, last ? 1.0 : 0.0};
        return {.events = {"bounce"}};
    }

private:
    const Parameters& p_;
};

class BallModel : public Model {
public:
    explicit BallModel(const Parameters& p) : p_(p) {
        if (p.hasFixedSteps()) {
            checkStepCount(p.duration, p.timeStep);
        }
    }

    Plan plan() const override { return {.duration = p_.duration, .energyScale = gravity * p_.dropHeight}; }

    Cadence cadence(const State& /*state*/) const override {
        return {.scan = scanInterval(p_.duration, 0.01), .checkpoint = p_.checkpointInterval(0.5)};
    }

    State initialState() const override { return {.y = {p_.dropHeight, 0}, .memory = {0, 0}}; }

    std::unique_ptr<Stepper> stepper(const State& from, double until) const override {
        return odeStepper(std::make_unique<Dynamics>(p_), p_, from, until);
    }

    Energy measure(const State& state, std::span<double> channels) const override {
        channels[0] = state.y[0];
        return {.kinetic = state.y[1] * state.y[1] / 2, .gravity = gravity * state.y[0], .dissipated = state.memory[0]};
    }

    Conclusion conclude(const Ending& ending, const std::stop_token& /*stop*/) const override {
        return {.results = {ending.timeOf("bounce")}, .warnings = p_.warnings()};
    }

    Scene scene(const State& state) const override {
        return {.spheres = {{.center = {0, state.y[0] + 0.1, 0}, .radius = 0.1}},
                .framing = {{-1, 0, -1}, {1, p_.dropHeight + 0.3, 1}}};
    }

    std::vector<Setting> refinement() const override { return p_.refinement(); }

private:
    Parameters p_;
};

}  // namespace

ScenarioPtr scenario() {
    ParameterTable<Parameters> table;
    table.group(KL_TEXT("Ball"));
    table.add(&Parameters::dropHeight, {.name = "drop_height",
                                        .label = KL_TEXT("Drop height"),
                                        .unit = units::meters,
                                        .allowed = positive,
                                        .slider = logarithmic(0.5, 5),
                                        .help = KL_TEXT("Of the ball's underside.")});
    table.add(&Parameters::restitution, {.name = "restitution",
                                         .label = KL_TEXT("Bounciness"),
                                         .allowed = between(0, 1),
                                         .slider = linear(0, 1),
                                         .help = KL_TEXT("The part of its speed that a bounce keeps.")});
    table.add(&Parameters::duration, {.name = "duration",
                                      .label = KL_TEXT("Duration"),
                                      .role = ParameterRole::duration,
                                      .unit = units::seconds,
                                      .allowed = allowedDuration,
                                      .slider = linear(1, 20),
                                      .help = KL_TEXT("How long the run lasts.")});
    addSolverParameters(table);

    return Scenario::make(
        {.name = "ball",
         .title = KL_TEXT("Bouncing ball"),
         .shortTitle = KL_TEXT("Ball"),
         .summary = KL_TEXT("A ball is dropped, and each bounce is lower than the last."),
         .parameters = table.parameters(),
         .channels = {{.name = "height",
                       .label = KL_TEXT("Height"),
                       .unit = units::meters,
                       .help = KL_TEXT("Above the floor.")}},
         .results = {{"fall_time", KL_TEXT("Fall time"), units::seconds, KL_TEXT("When it first meets the floor.")}},
         .events = {{"bounce", KL_TEXT("Bounce")}},
         .presets = {{"default", KL_TEXT("Rubber"), KL_TEXT("Each bounce is 64% as high as the last."), {}},
                     {"dead", KL_TEXT("Sandbag"), KL_TEXT("It is at rest almost at once."), {{"restitution", 0.1}}}},
         .charts = {{.name = "height", .title = KL_TEXT("Height"), .channels = {"height"}, .shownAtFirst = true}}},
        [table](const Values& values, const ModelInputs& /*inputs*/) {
            return std::make_shared<BallModel>(table.read(values));
        });
}

}  // namespace kinelab::ball
