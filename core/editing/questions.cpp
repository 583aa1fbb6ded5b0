#include "core/editing/questions.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "core/base/text.h"

namespace kinelab::editing {
namespace {

constexpr double halfTurn = std::numbers::pi;

/// As a file gives it back.
Unit asWritten(const Unit& unit) {
    return unitNamed(unit.metric);
}

std::string addVariable(Definition& definition, const std::string& stem, double value, const Unit& unit,
                        std::array<double, 2> slider) {
    const std::string name = freshName(definition, stem, true);
    return definition.variables.emplace_back(Variable{name, value, asWritten(unit), slider}).name;
}

/// The moving body that a strand of two points hangs from, and the strand's end on it.
std::pair<const Figure*, std::size_t> swingerOf(const Survey& survey, const Figure& strand) {
    for (std::size_t end = 0; end < 2 && strand.isStrand() && strand.points.size() == 2; ++end) {
        for (const std::size_t i : survey.stations[strand.points[end]].parts) {
            if (survey.figures[i].isBody() && !survey.figures[i].isObstacle && survey.figures[i].points.size() > 1) {
                return {&survey.figures[i], end};
            }
        }
    }
    return {};
}

/// By a cosine, so that it holds whichever way the machine throws, and however often it has turned.
std::string hookCondition(const Survey& survey, const Figure& strand, const std::string& hook) {
    const auto [arm, end] = swingerOf(survey, strand);
    const Vec2 along = survey.stations[arm->points[1]].at - survey.stations[arm->points[0]].at;
    const Vec2 outward = (survey.stations[strand.points[end]].at - survey.placeOf({Sort::part, arm->name}).value()) *
                         (end == 0 ? 1 : -1);
    const double degrees = std::round(std::atan2(moment(along, outward), along.dot(outward)) * 1800 / halfTurn) / 10;
    return fmt::format("cos({}.angle - {}.angle{}) > cos({})", strand.name, arm->name,
                       degrees == 0 ? "" : fmt::format(" {} {}deg", degrees > 0 ? '-' : '+', std::abs(degrees)), hook);
}

/// A little above the lowest ground, which a contact never lets a point pass. It follows that ground.
std::string landingHeight(const Survey& survey) {
    const Station* lowest = nullptr;
    for (const Figure& part : survey.figures) {
        for (const std::size_t i : part.isObstacle ? part.points : std::vector<std::size_t>()) {
            lowest = lowest == nullptr || survey.stations[i].at.y() < lowest->at.y() ? &survey.stations[i] : lowest;
        }
    }
    return lowest != nullptr ? lowest->name + ".y + 0.001mm" : "0";
}

}  // namespace

std::string makeSlider(Definition& definition, const Survey& survey, const Thing& thing, const planar::Key& key,
                       std::size_t index, const std::string& name) {
    Piece& piece = *findPiece(definition.machine, thing);
    Entry entry =
        piece.find(key.name) != nullptr ? *piece.find(key.name) : Entry{.key = key.name, .isList = key.least > 1};
    entry.words.resize(std::max({entry.words.size(), key.least, index + 1}),
                       key.fallback || key.least > 1 ? tidy(key.fallback.value_or(0)) : "");
    const auto value = survey.number(entry.words[index], key.unit);
    if (!value || !key.allowed.contains(*value)) {
        throw InputError(KL_TEXT("it has no number that a slider could start from. Type one first"));
    }
    std::string stem = name;
    std::ranges::replace(stem, '.', '_');
    Variable variable{.name = freshName(definition, stem, true),
                      .value = *value,
                      .unit = asWritten(key.unit),
                      .start = key.name == "angle" || key.name == "velocity" || key.name == "omega"};
    if (key.unit == units::radians) {
        variable.slider = {std::min(*value, -halfTurn), std::max(*value, halfTurn)};
    } else if (key.allowed.low == 0) {
        variable.min = 0;
        variable.max = std::isfinite(key.allowed.high) ? std::optional(key.allowed.high) : std::nullopt;
    }
    if (*value > 0 && (key.allowed.lowExcluded || key.name == "distance" || key.name == "mass")) {
        variable.slider = {roundNumberBelow(*value / 5), roundNumberBelow(*value * (key.name == "mass" ? 50 : 5))};
    }
    definition.variables.push_back(variable);
    entry.words[index] = variable.name;
    piece.put(entry);
    return variable.name;
}

void addResult(Definition& definition, const Channel& channel, ResultKind kind) {
    const bool atEnd = kind == ResultKind::value;
    std::string stem = channel.name + "_" + (atEnd ? "end" : resultKindNames()[static_cast<std::size_t>(kind)]);
    std::ranges::replace(stem, '.', '_');
    definition.results.push_back({.name = freshName(definition, kind == ResultKind::period ? "period" : stem, true),
                                  .kind = kind,
                                  .formula = Formula(channel.name),
                                  .unit = asWritten(kind == ResultKind::period ? units::seconds : channel.unit),
                                  .at = atEnd ? std::optional<RunMoment>("end") : std::nullopt});
}

std::vector<Trigger> triggersFor(const Survey& survey, const Thing& thing) {
    if (thing.sort == Sort::point && !survey.station(thing.name)->fixed) {
        return {Trigger::landing};
    }
    const Figure* part = thing.sort == Sort::part ? survey.figure(thing.name) : nullptr;
    if (part == nullptr || part->isBody()) {
        return {};
    }
    std::vector<Trigger> triggers(swingerOf(survey, *part).first != nullptr ? 1 : 0, Trigger::hook);
    triggers.insert(triggers.end(), part->isStrand() ? 1 : 0, Trigger::tension);
    triggers.push_back(Trigger::time);
    return triggers;
}

Thing addEvent(Definition& definition, const Survey& survey, const Thing& thing, Trigger trigger) {
    Machine& machine = definition.machine;
    Piece event{freshName(definition, trigger == Trigger::landing ? "landing" : "release", true)};
    if (trigger == Trigger::landing) {
        event.set("when", thing.name + ".y < " + landingHeight(survey));
        if (!machine.events.empty()) {
            event.set("after", machine.events.back().name);
        }
        event.set("ends", "true");
        definition.results.push_back({.name = freshName(definition, "range", true),
                                      .kind = ResultKind::value,
                                      .formula = Formula(thing.name + ".x"),
                                      .unit = asWritten(units::meters),
                                      .at = event.name});
    } else {
        if (trigger == Trigger::hook) {
            event.set("when", hookCondition(survey, *survey.figure(thing.name),
                                            addVariable(definition, "hook_angle", halfTurn / 6, units::radians,
                                                        {0, halfTurn / 2})));
        } else if (trigger == Trigger::tension) {
            event.set("when", thing.name + ".tension > " +
                                  addVariable(definition, thing.name + "_strength", 20, units::newtons, {1, 1000}));
        } else {
            event.set("when", "time > " + addVariable(definition, event.name + "_at", 1, units::seconds, {0, 10}));
        }
        findPiece(machine, thing)->set("until", event.name);
    }
    machine.events.push_back(event);
    return {Sort::event, event.name};
}

}  // namespace kinelab::editing
