#include "tests/support/oscillator.h"

#include <cmath>
#include <utility>

#include "core/model/parameter_table.h"
#include "core/model/scene.h"

namespace kinelab::test {
namespace {

struct OscillatorParameters {
    double frequency = 2;
    double duration = 10;
    double timeStep = 1e-3;
};

/// y is (x, v, work); memory is the step count.
class OscillatorStepper : public Stepper {
public:
    OscillatorStepper(const OscillatorParameters& p, const std::vector<Drag>& drags, State from)
        : p_(p), drags_(drags), state_(std::move(from)) {}

    Arrival advance(double time, const std::stop_token& stop) override {
        const double h = p_.timeStep;
        double& x = state_.y[0];
        double& v = state_.y[1];
        for (double& step = state_.memory[0]; step < std::round(time / h);) {
            if (stop.stop_requested()) {
                return {.kind = Arrival::Kind::stopped};
            }
            double pull = 0;
            for (const Drag& drag : drags_) {
                pull += drag.actsAt(state_.time) ? drag.stiffness * (drag.targetAt(state_.time)[0] - x) : 0;
            }
            v += h / 2 * (pull - p_.frequency * p_.frequency * x);
            x += h * v;
            state_.y[2] += pull * h * v;
            v += h / 2 * (pull - p_.frequency * p_.frequency * x);
            state_.time = ++step * h;
            if (step == std::round(p_.duration / h / 2)) {
                return {.kind = Arrival::Kind::event, .events = {"half_time"}};
            }
        }
        return {};
    }

    const State& state() override { return state_; }

private:
    const OscillatorParameters& p_;
    const std::vector<Drag>& drags_;
    State state_;
};

class OscillatorModel : public Model {
public:
    OscillatorModel(const OscillatorParameters& p, std::vector<Drag> drags) : p_(p), drags_(std::move(drags)) {
        if (p.frequency == 13) {
            throw InputError(KL_TEXT("frequency = 13 is refused"), {"frequency"});
        }
    }

    Plan plan() const override {
        return {.duration = std::round(p_.duration / p_.timeStep) * p_.timeStep, .quantum = p_.timeStep};
    }
    Cadence cadence(const State& /*state*/) const override { return {.scan = scanInterval(p_.duration, 0.01)}; }
    State initialState() const override { return {.y = {1, 0, 0}, .memory = {0}}; }
    std::unique_ptr<Stepper> stepper(const State& from, double /*until*/) const override {
        return std::make_unique<OscillatorStepper>(p_, drags_, from);
    }
    Energy measure(const State& state, std::span<double> channels) const override {
        channels[0] = state.y[0];
        return {.kinetic = state.y[1] * state.y[1] / 2,
                .elastic = std::pow(p_.frequency * state.y[0], 2) / 2,
                .workInput = state.y[2]};
    }
    Conclusion conclude(const Ending& ending, const std::stop_token& /*stop*/) const override {
        return {.results = {ending.extents[0].low}};
    }
    Scene scene(const State& state) const override {
        return {.spheres = {{.center = {state.y[0], 0, 0}, .radius = 0.1}}, .framing = {{-1, -1, -1}, {1, 1, 1}}};
    }
    std::vector<Setting> refinement() const override { return {{"time_step", p_.timeStep / 2}}; }
    std::vector<Handle> grabHandles(const State& state) const override { return {{"mass", {state.y[0], 0, 0}, 10}}; }

private:
    OscillatorParameters p_;
    std::vector<Drag> drags_;
};

ScenarioPtr describeOscillator() {
    using P = OscillatorParameters;
    ParameterTable<P> table;
    table.add(&P::frequency,
              {.name = "frequency", .unit = units::radiansPerSecond, .allowed = positive, .slider = linear(1, 10)});
    table.add(&P::duration, {.name = "duration",
                             .role = ParameterRole::duration,
                             .unit = units::seconds,
                             .allowed = allowedDuration,
                             .slider = linear(1, 60)});
    table.add(&P::timeStep, {.name = "time_step",
                             .role = ParameterRole::timeStep,
                             .unit = units::seconds,
                             .allowed = positive,
                             .slider = logarithmic(1e-4, 0.1)});
    return Scenario::make({.name = "oscillator",
                           .title = KL_TEXT("Oscillator"),
                           .parameters = table.parameters(),
                           .channels = {{.name = "x", .label = KL_TEXT("x"), .unit = units::meters}},
                           .results = {{.name = "x_min", .label = KL_TEXT("Least x"), .unit = units::meters}},
                           .events = {{"half_time", KL_TEXT("Half time")}},
                           .presets = {{.name = "default"}, {.name = "fast", .settings = {{"frequency", 8.0}}}},
                           .trails = {{.x = "x", .seconds = 1}}},
                          [table](const Values& values, const ModelInputs& inputs) {
                              return std::make_shared<OscillatorModel>(table.read(values), inputs.drags);
                          });
}

}  // namespace

const Scenario& oscillator() {
    static const ScenarioPtr scenario = describeOscillator();
    return *scenario;
}

}  // namespace kinelab::test
