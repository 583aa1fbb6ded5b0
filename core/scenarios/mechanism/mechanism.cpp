#include "core/scenarios/mechanism/mechanism.h"

#include "core/base/text.h"
#include "core/numerics/solver.h"
#include "core/planar/build/terms.h"
#include "core/scenarios/mechanism/model.h"

namespace kinelab::mechanism {
namespace {

using planar::Blueprint;
using planar::Mobility;

/// In the order in which an Assembly takes them.
std::vector<Parameter> ownParameters() {
    Parameter tolerance = toleranceParameter();
    tolerance.group = KL_TEXT("Solver");
    tolerance.help = KL_TEXT("The error allowed in each step, as a part of the machine's size and speed.");
    tolerance.slider = logarithmic(1e-12, 1e-8);
    tolerance.defaultValue = 1e-10;
    return {{.name = "gravity",
             .label = KL_TEXT("Gravity"),
             .unit = units::acceleration,
             .slider = linear(0, 25),
             .group = KL_TEXT("Run"),
             .help = KL_TEXT("Downward; a negative one pulls up."),
             .defaultValue = 9.81},
            {.name = "duration",
             .label = KL_TEXT("Duration"),
             .role = ParameterRole::duration,
             .unit = units::seconds,
             .allowed = allowedDuration,
             .slider = logarithmic(0.1, 60),
             .group = KL_TEXT("Run"),
             .help = KL_TEXT("How long the run lasts, unless an event ends it."),
             .defaultValue = 10.0},
            tolerance};
}

/// Those that ask for one; or else a few that have a mass, or are the free end of a body.
std::vector<const Blueprint::PointPlan*> trailingPoints(const Blueprint& plan) {
    const bool chosen = std::ranges::any_of(plan.points, [](const planar::Spec& point) { return point.has("trail"); });
    std::vector<const Blueprint::PointPlan*> points;
    for (std::size_t i = plan.points.size(); i-- > 0;) {
        const Blueprint::PointPlan& point = plan.points[i];
        const planar::Spec* body = point.bodies.size() == 1 ? &plan.parts[point.bodies[0]] : nullptr;
        const bool isTip = body != nullptr && body->references("points").back().index == i;
        if (chosen ? point.isOn("trail") && point.moves()
                   : point.mobility == Mobility::moving && (point.has("mass") || isTip) && points.size() < 3) {
            points.push_back(&point);
        }
    }
    return points;
}

std::vector<Chart> chartsOf(const Blueprint& plan) {
    std::vector<Chart> charts;
    const auto add = [&](std::string name, Message title, std::initializer_list<std::string_view> endings,
                         bool ofPoints) {
        Chart chart{std::move(name), std::move(title)};
        const std::size_t firstOfParts = plan.parts.empty() ? plan.channels.size() : plan.parts.front().channel;
        for (const Channel& channel :
             ofPoints ? std::span(plan.channels).first(firstOfParts) : std::span(plan.channels).subspan(firstOfParts)) {
            const auto fits = [&](std::string_view ending) { return channel.name.ends_with(ending); };
            if (!channel.drawnOnly && chart.channels.size() < 6 && std::ranges::any_of(endings, fits)) {
                chart.channels.push_back(channel.name);
            }
        }
        chart.shownAtFirst = charts.size() < 2;
        charts.insert(charts.end(), chart.channels.empty() ? 0 : 1, chart);
    };
    add("angles", KL_TEXT("Angles"), {".angle"}, false);
    add("heights", KL_TEXT("Heights"), {".y"}, true);
    add("speeds", KL_TEXT("Speeds"), {".speed"}, true);
    add("spins", KL_TEXT("Spins"), {".omega"}, false);
    add("forces", KL_TEXT("Forces"), {".tension", ".force"}, false);
    charts.push_back(
        {"energy", KL_TEXT("Energy"), {"energy_kinetic", "energy_gravity", "energy_elastic", "energy_total"}, true});
    return charts;
}

Description bareDescription() {
    return {.name = "mechanism",
            .title = KL_TEXT("Mechanism"),
            .shortTitle = KL_TEXT("Mechanisms"),
            .summary = KL_TEXT("A machine of your own, from points and the parts that join them."),
            .parameters = ownParameters(),
            .outcomes = {{"jammed", KL_TEXT("Jammed")}},
            .layers = {Layer::trails, Layer::velocity, Layer::force, Layer::centerOfMass, Layer::tension},
            .layersAtFirst = {Layer::trails},
            .hasDrawing = true};
}

/// With every channel that the machine may come to have, so that results and data keep their places meanwhile.
Description describeFaulty(const Machine& machine, const InputError& fault) {
    if (machine.points.size() > planar::mostPoints || machine.parts.size() > planar::mostParts ||
        machine.events.size() > planar::mostEvents) {
        throw fault;
    }
    const planar::TermReader namesAreSound(machine);
    Description description = bareDescription();
    const auto add = [&](const Piece& owner, const std::vector<planar::PartChannel>& channels) {
        for (const planar::PartChannel& channel : channels) {
            description.channels.push_back({.name = owner.name + "." + channel.name,
                                            .label = {KL_TEXT("{}: {}"), owner.name, channel.label},
                                            .unit = channel.unit});
        }
    };
    std::ranges::for_each(machine.points, [&](const Piece& point) { add(point, planar::pointChannels()); });
    for (const Piece& part : machine.parts) {
        if (const auto kind = findNamed(planar::partKinds(), part.word("kind"))) {
            add(part, planar::partKinds()[*kind].channels);
        }
    }
    description.channels.push_back(Blueprint({}, {}).channels.back());
    for (const Piece& event : machine.events) {
        description.events.push_back({event.name, Message::verbatim(event.name)});
    }
    description.fault = fault;
    return description;
}

Description describe(const Blueprint& plan) {
    Description description = bareDescription();
    description.channels = plan.channels;
    description.charts = chartsOf(plan);
    for (const Blueprint::EventPlan& event : plan.events) {
        description.events.push_back({event.name, Message::authored(event.name, plan.title)});
        description.outcomes.insert(description.outcomes.end(), event.isOn("ends") ? 1 : 0, description.events.back());
    }
    for (const Blueprint::PointPlan* point : trailingPoints(plan)) {
        description.trails.push_back(
            {point->name + ".x", point->name + ".y", "", description.outcomes.size() > 1 ? INFINITY : 4});
    }
    return description;
}

ScenarioPtr shapeAfresh(const Definition& definition, Scenario::Shaper shaper) {
    std::shared_ptr<const Blueprint> plan;
    try {
        plan = std::make_shared<Blueprint>(definition, namesOf(ownParameters()));
    } catch (const InputError& fault) {
        return Scenario::make(describeFaulty(definition.machine, fault), {}, shaper);
    }
    const auto design = std::make_shared<Design>(plan, definition.variables);
    const auto build = [design](const Values& values, const ModelInputs& inputs) {
        std::vector<double> constants;
        std::ranges::transform(values, std::back_inserter(constants),
                               [](const Value& value) { return std::get<double>(value); });
        for (std::size_t i = 0; i < design->variables.size(); ++i) {
            constants.push_back(i < inputs.variables.size() ? inputs.variables[i] : design->variables[i].value);
        }
        return makeModel(design, std::move(constants), inputs.drags);
    };
    return Scenario::make(describe(*plan), build, shaper);
}

ScenarioPtr shape(const Definition& definition) {
    static const ScenarioPtr empty = shapeAfresh({}, shape);
    return definition == Definition() ? empty : shapeAfresh(definition, shape);
}

}  // namespace

ScenarioPtr scenario() {
    return shape({});
}

}  // namespace kinelab::mechanism
