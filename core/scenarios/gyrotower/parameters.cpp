#include "core/scenarios/gyrotower/parameters.h"

#include <algorithm>
#include <cmath>

#include "core/numerics/solver.h"

namespace kinelab::gyrotower {

Wheel Parameters::wheel(int index) const {
    const OwnWheel its = index < std::ssize(own) ? own[index] : OwnWheel();
    const double r = its.radius.value_or(radius);
    const double rim = its.rimMass.value_or(rimMass);
    return {.radius = r,
            .rimMass = rim,
            .mass = rim + axleMass,
            .spinRate = its.spinRate.value_or(sense(index) * spinRate),
            .spinInertia = rim * r * r,
            .tiltInertia = rim * r * r / 2 + axleMass * axleLength * axleLength / 4};
}

double Parameters::mass() const {
    double sum = 0;
    for (int i = 0; i < gyroscopes; ++i) {
        sum += wheel(i).mass;
    }
    return sum;
}

double Parameters::fastestSpin() const {
    double fastest = 0;
    for (int i = 0; i < gyroscopes; ++i) {
        fastest = std::max(fastest, std::abs(wheel(i).spinRate));
    }
    return fastest;
}

double Parameters::widestRadius() const {
    double widest = 0;
    for (int i = 0; i < gyroscopes; ++i) {
        widest = std::max(widest, wheel(i).radius);
    }
    return widest;
}

std::vector<Parameter> wheelParameters() {
    std::vector<Parameter> all;
    for (std::size_t wheel = 1; wheel <= mostWheels; ++wheel) {
        const auto add = [&](Parameter parameter) {
            parameter.name = "wheel" + std::to_string(wheel) + "." + parameter.name;
            parameter.fullLabel = {KL_TEXT("Wheel {}: {}"), wheel, parameter.label};
            parameter.takesAuto = true;
            parameter.defaultValue = Auto{};
            parameter.group = KL_TEXT("Single wheels");
            parameter.sinceFormat = 2;
            parameter.part = wheel;
            all.push_back(std::move(parameter));
        };
        add({.name = "radius",
             .label = KL_TEXT("Radius"),
             .unit = units::meters,
             .allowed = positive,
             .slider = logarithmic(0.2, 2),
             .help = KL_TEXT("This wheel's own; auto follows the tower. Wheels count from 1 at the bottom.")});
        add({.name = "rim_mass",
             .label = KL_TEXT("Rim mass"),
             .unit = units::kilograms,
             .allowed = positive,
             .slider = logarithmic(0.3, 3),
             .help = KL_TEXT("This wheel's own; auto follows the tower.")});
        add({.name = "spin_rate",
             .label = KL_TEXT("Spin rate"),
             .unit = units::radiansPerSecond,
             .slider = linear(-60, 60),
             .help = KL_TEXT("This wheel's own, counterclockwise from above, whatever the pattern.")});
    }
    return all;
}

std::vector<OwnWheel> readOwnWheels(std::span<const Value> values, int wheels) {
    const auto given = [&](int index) {
        const auto* number = std::get_if<double>(&values[index]);
        return number != nullptr ? std::optional(*number) : std::nullopt;
    };
    std::vector<OwnWheel> own;
    own.reserve(wheels);
    for (int wheel = 0; wheel < wheels; ++wheel) {
        own.push_back({given(3 * wheel), given(3 * wheel + 1), given(3 * wheel + 2)});
    }
    return own;
}

ParameterTable<Parameters> parameterTable() {
    using P = Parameters;
    ParameterTable<P> table;

    // The sliders of wheels and duration end where a fallen tower still balances its energy at the paper's step.
    table.group(KL_TEXT("Tower"));
    table.add(&P::gyroscopes, {.name = "gyroscopes",
                               .label = KL_TEXT("Wheels"),
                               .allowed = between(1, mostWheels),
                               .slider = linear(1, 10),
                               .help = KL_TEXT("How many gyroscopes stand on one another.")});
    table.add(&P::spinPattern,
              {.name = "spin_pattern",
               .label = KL_TEXT("Pattern"),
               .fullLabel = KL_TEXT("Spin pattern"),
               .choices = {{"alternating", KL_TEXT("Alternating")}, {"same", KL_TEXT("Same")}},
               .help = KL_TEXT("Whether each wheel turns against its neighbors, or all turn the same way.")});
    table.add(&P::spinRate,
              {.name = "spin_rate",
               .label = KL_TEXT("Spin rate"),
               .unit = units::radiansPerSecond,
               .slider = linear(0, 60),
               .help = KL_TEXT("How fast each wheel turns at the start. A negative rate reverses them all.")});
    table.add(&P::wheelModel,
              {.name = "wheel_model",
               .label = KL_TEXT("Made of"),
               .fullLabel = KL_TEXT("Wheel model"),
               .choices = {{"springs", KL_TEXT("Springs")},
                           {"rigid", KL_TEXT("Rigid wheels")},
                           {"one_shaft", KL_TEXT("One shaft")}},
               .help = KL_TEXT("Masses and springs, as in the paper; solid wheels on ball joints; or solid wheels "
                               "that spin freely on one straight shaft."),
               .sinceFormat = 2});
    table.add(&P::gravity, {.name = "gravity",
                            .label = KL_TEXT("Gravity"),
                            .unit = units::acceleration,
                            .allowed = notNegative,
                            .slider = linear(0, 25),
                            .help = KL_TEXT("The acceleration of free fall, along −z.")});
    table.add(&P::duration, {.name = "duration",
                             .label = KL_TEXT("Duration"),
                             .role = ParameterRole::duration,
                             .unit = units::seconds,
                             .allowed = allowedDuration,
                             .slider = linear(1, 30),
                             .help = KL_TEXT("How long the run lasts.")});

    table.group(KL_TEXT("Push"));
    table.add(&P::pushForce, {.name = "push_force",
                              .label = KL_TEXT("Force"),
                              .fullLabel = KL_TEXT("Push force"),
                              .unit = units::newtons,
                              .slider = linear(0, 30),
                              .help = KL_TEXT("A steady push along +x, on the top of one axle.")});
    table.add(&P::pushStart, {.name = "push_start",
                              .label = KL_TEXT("Starts at"),
                              .unit = units::seconds,
                              .allowed = notNegative,
                              .slider = linear(0, 10),
                              .help = KL_TEXT("When the push begins.")});
    table.add(&P::pushStop, {.name = "push_stop",
                             .label = KL_TEXT("Stops at"),
                             .unit = units::seconds,
                             .allowed = notNegative,
                             .slider = linear(0, 10),
                             .help = KL_TEXT("When the push ends.")});
    table.add(&P::pushLevel,
              {.name = "push_level",
               .label = KL_TEXT("Wheel from top"),
               .allowed = between(1, 100),
               .slider = linear(1, 10),
               .help = KL_TEXT("The wheel that is pushed, counted from the top; at most the number of wheels.")});

    table.group(KL_TEXT("Each wheel"));
    table.add(&P::radius, {.name = "radius",
                           .label = KL_TEXT("Radius"),
                           .unit = units::meters,
                           .allowed = positive,
                           .slider = logarithmic(0.2, 2),
                           .help = KL_TEXT("Of the rim. A wider wheel stands at a slower spin.")});
    table.add(&P::axleLength, {.name = "axle_length",
                               .label = KL_TEXT("Axle length"),
                               .unit = units::meters,
                               .allowed = positive,
                               .slider = logarithmic(0.2, 2),
                               .help = KL_TEXT("The height that each wheel adds to the tower.")});
    table.add(&P::rimMass, {.name = "rim_mass",
                            .label = KL_TEXT("Rim mass"),
                            .unit = units::kilograms,
                            .allowed = positive,
                            .slider = logarithmic(0.3, 3),
                            .help = KL_TEXT("Shared equally by the rim's points.")});
    table.add(&P::axleMass, {.name = "axle_mass",
                             .label = KL_TEXT("Axle mass"),
                             .unit = units::kilograms,
                             .allowed = positive,
                             .slider = logarithmic(0.3, 3),
                             .help = KL_TEXT("Shared equally by the axle's two ends.")});
    table.add(&P::rimPoints, {.name = "rim_points",
                              .label = KL_TEXT("Rim points"),
                              .allowed = between(3, 500),
                              .slider = linear(3, 60),
                              .help = KL_TEXT("How many point masses make up a rim.")});
    table.add(&P::stiffness,
              {.name = "stiffness",
               .label = KL_TEXT("Stiffness"),
               .unit = units::newtonsPerMeter,
               .allowed = positive,
               .slider = logarithmic(5e3, 5e5),
               .help = KL_TEXT("Of each link; a joint between wheels has ten times as much. The automatic value "
                               "grows with the spin, to keep the wheels nearly rigid.")});
    table.add(&P::damping,
              {.name = "damping",
               .label = KL_TEXT("Damping"),
               .unit = units::linearDamping,
               .allowed = notNegative,
               .slider = linear(0, 10),
               .help = KL_TEXT(
                   "Of each link; a joint has ten times as much. It calms vibration, and does not brake the spin.")});

    table.group(KL_TEXT("Solver"));
    table.add(&P::timeStep, {.name = "time_step",
                             .label = KL_TEXT("Time step"),
                             .role = ParameterRole::timeStep,
                             .unit = units::seconds,
                             .allowed = positive,
                             .slider = logarithmic(1e-5, 1e-3),
                             .help = KL_TEXT("Of the symplectic Euler method. The automatic step is 0.0002 s, or less "
                                             "for a faster or stiffer tower.")});
    Parameter tolerance = toleranceParameter();
    tolerance.help = KL_TEXT("The error allowed in each step of rigid wheels, both relative and absolute.");
    tolerance.sinceFormat = 2;
    table.add(&P::tolerance, tolerance);
    return table;
}

}  // namespace kinelab::gyrotower
