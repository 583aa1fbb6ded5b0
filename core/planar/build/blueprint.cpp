#include "core/planar/build/blueprint.h"

#include <set>

#include "core/base/text.h"
#include "core/planar/build/terms.h"

namespace kinelab::planar {
namespace {

void checkCount(const std::vector<Piece>& pieces, std::size_t most, const Message& kind) {
    if (pieces.size() > most) {
        throw InputError({KL_TEXT("there are {} {}. Allowed: up to {}"), pieces.size(), kind, most},
                         {pieces[most].name});
    }
}

void checkPlacing(const Spec& point) {
    const auto count = [&](std::string_view key) {
        return point.has(key) ? point.terms.find(key)->second.words.size() : 0;
    };
    const std::array given{count("at"), count("from"), count("distance"), count("angle")};
    constexpr std::array<std::array<std::size_t, 4>, 4> ways{{{2, 0, 0, 0}, {2, 1, 0, 0}, {0, 1, 1, 1}, {0, 2, 2, 0}}};
    if (std::ranges::count(ways, given) == 0) {
        point.refuse(
            KL_TEXT("its keys do not place it. Allowed: at, with or without from; or from, distance and angle; or "
                    "two of from and two of distance"));
    }
    const std::size_t shakes = count("shake.amplitude") + count("shake.frequency");
    if (shakes + count("shake.phase") > 0 && (shakes < 3 || point.isOn("fixed"))) {
        point.refuse(
            KL_TEXT("its shake is not whole. Allowed: an amplitude and a frequency, on a point that is not fixed"));
    }
}

void readParts(Blueprint& plan, const Machine& machine, const TermReader& reader) {
    std::size_t pairs = 0;
    for (const Piece& piece : machine.parts) {
        const auto kind = findNamed(partKinds(), piece.word("kind"));
        if (!kind) {
            Spec{piece.name, KL_TEXT("part")}.refuse(
                unknownName(KL_TEXT("kind"), piece.word("kind"), namesOf(partKinds())).message());
        }
        const PartKind& chosen = partKinds()[*kind];
        const Blueprint::PartPlan& part =
            plan.parts.emplace_back(Blueprint::PartPlan{reader.read(piece, chosen.noun, chosen.keys), &chosen});
        const std::size_t members = part.references("between").size();
        if (pairs += (members * members - members) / 2; pairs > mostPairs) {
            part.refuse({KL_TEXT("it brings the pairs that may collide to {}. Allowed: up to {}"), pairs, mostPairs});
        }
        for (const auto& [index, isPart] : part.is("body") ? part.references("points") : std::span<const Reference>()) {
            if (std::vector<std::size_t>& bodies = plan.points[index].bodies;
                bodies.empty() || bodies.back() != plan.parts.size() - 1) {
                bodies.push_back(plan.parts.size() - 1);
            }
        }
    }
}

void findMobilities(Blueprint& plan) {
    for (const Blueprint::PartPlan& part : plan.parts) {
        for (const char* key : {"points", "point", "between"}) {
            for (const auto& [index, isPart] : part.references(key)) {
                if (!isPart) {
                    plan.points[index].mobility = Mobility::moving;
                    plan.points[index].linked |= part.has("points") && !part.is("body");
                }
            }
        }
    }
    for (Blueprint::PointPlan& point : plan.points) {
        point.mobility = point.has("mass") || point.has("velocity") ? Mobility::moving : point.mobility;
        point.mobility = point.has("shake.amplitude") ? Mobility::shaken : point.mobility;
        point.mobility = point.isOn("fixed") ? Mobility::fixed : point.mobility;
    }
    // An obstacle fixes its other points, which may make obstacles of further bodies.
    for (bool changed = true; std::exchange(changed, false);) {
        for (std::size_t i = 0; i < plan.parts.size(); ++i) {
            Blueprint::PartPlan& part = plan.parts[i];
            std::set<std::size_t> fixed;
            for (const Reference& point :
                 part.is("body") && !part.isObstacle ? part.references("points") : std::span<const Reference>()) {
                if (plan.points[point.index].mobility == Mobility::fixed) {
                    fixed.insert(point.index);
                }
            }
            if (!part.isObstacle && (part.isOn("fixed") || fixed.size() > 1)) {
                part.isObstacle = changed = true;
                for (const Reference& point : part.references("points")) {
                    if (plan.points[point.index].mobility == Mobility::shaken) {
                        part.refuse({KL_TEXT("it is fixed, but {} is shaken. Allowed: one or the other"),
                                     inQuotes(plan.points[point.index].name)});
                    }
                    plan.points[point.index].mobility = Mobility::fixed;
                }
            }
        }
    }
}

/// Gives the names of the channels that need the forces.
std::set<std::string> listChannels(Blueprint& plan) {
    const std::vector<PartChannel>& ofPoints = pointChannels();
    std::set<std::string> needForces(energyNames().begin(), energyNames().end());
    std::size_t shown = 0;
    const auto add = [&](const Spec& owner, std::span<const PartChannel> channels, bool moves) {
        const Hue hue = static_cast<Hue>((moves && !channels.empty() ? shown++ : 0) % 6);
        const Message title = plan.labelOf(owner);
        for (const PartChannel& channel : channels) {
            const std::string name = owner.name + "." + channel.name;
            plan.channels.push_back({.name = name,
                                     .label = {KL_TEXT("{}: {}"), title, channel.label},
                                     .unit = channel.unit,
                                     .hue = hue,
                                     .drawnOnly = !moves,
                                     .help = {KL_TEXT("Of the {} {}."), owner.noun, owner.name}});
            if (channel.needsForces) {
                needForces.insert(name);
            }
        }
        return plan.channels.size() - channels.size();
    };
    for (Blueprint::PointPlan& point : plan.points) {
        point.channel = add(point, std::span(ofPoints).first(point.moves() ? ofPoints.size() : 2), point.moves());
    }
    for (Blueprint::PartPlan& part : plan.parts) {
        part.channel = add(part, part.kind->channels, !part.isObstacle);
    }
    plan.channels.push_back({.name = "angular_momentum",
                             .label = KL_TEXT("Angular momentum"),
                             .unit = units::angularMomentum,
                             .hue = Hue::purple,
                             .help = KL_TEXT("Of all that moves, about the origin.")});
    return needForces;
}

/// Which names the formulas of a machine may use, and where a run finds them.
class Vocabulary {
public:
    Vocabulary(Blueprint& plan, const Definition& definition, const std::vector<std::string>& parameters,
               const TermReader& reader)
        : plan_(plan),
          definition_(definition),
          reader_(reader),
          needForces_(listChannels(plan)),
          constants_(parameters) {
        std::ranges::copy(namesOf(definition.variables), std::back_inserter(constants_));
        plan.timeSlot = plan.channels.size() + energyNames().size();
        for (const std::vector<std::string>& names :
             {namesOf(plan.channels), energyNames(), std::vector<std::string>{"time"}, constants_,
              namesOf(definition.channels)}) {
            for (const std::string& name : names) {
                plan.slots[name] = plan.slotCount++;
            }
        }
        std::vector<const Formula*> formulas;
        formulas.reserve(definition.channels.size());
        for (const UserChannel& channel : definition.channels) {
            formulas.push_back(&channel.formula);
        }
        for (const std::size_t index : evaluationOrder(namesOf(definition.channels), formulas)) {
            ordered_.push_back(definition.channels[index]);
            if (needsForces(*formulas[index])) {
                needForces_.insert(ordered_.back().name);
            }
        }
    }

    bool needsForces(const Formula& formula) const {
        return std::ranges::any_of(formula.uses(),
                                   [&](const Formula::Use& use) { return needForces_.contains(use.name); });
    }

    void checkFormulas(Spec& spec) {
        for (auto& [key, term] : spec.terms) {
            for (Number& number : term.numbers) {
                try {
                    if (number.formula && term.key->live && !isConstant(*number.formula, false)) {
                        checkRunning(*number.formula, false);
                        number.live = plan_.live.size();
                        plan_.live.push_back(*number.formula);
                    } else if (number.formula && !isConstant(*number.formula, true)) {
                        std::vector<std::string> known = constants_;
                        for (const Spec& point : plan_.points) {
                            known.insert(known.end(), {point.name + ".x", point.name + ".y"});
                        }
                        number.formula->checkNames(
                            known, KL_TEXT("variables, parameters, and a point's x and y at the start"));
                    }
                } catch (const FormulaError& fault) {
                    spec.refuse({KL_TEXT("{} = {}: {}"), key, inQuotes(number.formula->text()), fault.message()});
                }
            }
        }
    }

    /// Throws FormulaError.
    void checkRunning(const Formula& formula, bool withForces) {
        const auto suits = [&](const std::string& name) {
            return plan_.slots.contains(name) && (withForces || !needForces_.contains(name));
        };
        for (const Formula::Use& use : formula.uses()) {
            if (!suits(use.name)) {
                std::vector<std::string> known;
                for (const auto& [name, slot] : plan_.slots) {
                    known.insert(known.end(), suits(name) ? 1 : 0, name);
                }
                std::ranges::sort(known);
                formula.checkNames(
                    known, withForces ? KL_TEXT("time, channels, parameters and variables")
                                      : KL_TEXT("time, positions, angles, velocities, parameters and variables"));
            }
            if (findNamed(definition_.channels, use.name)) {
                plan_.usersChannels = ordered_;
            }
        }
    }

private:
    bool isConstant(const Formula& formula, bool withStarts) const {
        return std::ranges::all_of(formula.uses(), [&](const Formula::Use& use) {
            return std::ranges::count(constants_, use.name) > 0 || (withStarts && reader_.pointIn(use.name));
        });
    }

    Blueprint& plan_;
    const Definition& definition_;
    const TermReader& reader_;
    std::set<std::string> needForces_;
    std::vector<std::string> constants_;
    std::vector<UserChannel> ordered_;
};

void readCondition(Blueprint::EventPlan& event, Vocabulary& vocabulary) {
    const std::string typed = event.text("when");
    try {
        const Formula whole(typed);
        vocabulary.checkRunning(whole, true);
        const std::string& text = whole.text();
        std::vector<std::size_t> signs;
        int depth = 0;
        for (std::size_t i = 0; i < text.size(); ++i) {
            depth += text[i] == '(' ? 1 : (text[i] == ')' ? -1 : 0);
            signs.insert(signs.end(),
                         depth == 0 && std::string_view("<>&|?").find(text[i]) != std::string_view::npos ? 1 : 0, i);
        }
        if (signs.size() != 1 || (text[signs[0]] != '<' && text[signs[0]] != '>')) {
            throw InputError(KL_TEXT("it is not one comparison. Allowed: two formulas with < or > between them"));
        }
        event.orEqual = text[signs[0] + 1] == '=';
        const std::string left = text.substr(0, signs[0]);
        const std::string right = text.substr(signs[0] + (event.orEqual ? 2 : 1));
        event.margin = Formula(text[signs[0]] == '<' ? left + "-(" + right + ")" : right + "-(" + left + ")");
        event.needsForces = vocabulary.needsForces(whole);
    } catch (const InputError& fault) {
        event.refuse({KL_TEXT("when = {}: {}"), inQuotes(typed), fault.message()});
    }
}

void orderPlacing(Blueprint& plan, const TermReader& reader, std::size_t index, std::vector<std::size_t>& path,
                  std::vector<bool>& placed) {
    const Spec& point = plan.points[index];
    if (placed[index]) {
        return;
    }
    if (const auto member = std::ranges::find(path, index); member != path.end()) {
        std::vector<std::string> cycle;
        std::transform(member, path.end(), std::back_inserter(cycle),
                       [&](std::size_t i) { return plan.points[i].name; });
        point.refuse(
            {KL_TEXT("points are placed in a circle, each from the next: {}, {}. Allowed: none that depends on itself"),
             joined(cycle), point.name});
    }
    path.push_back(index);
    for (const Reference& from : point.references("from")) {
        orderPlacing(plan, reader, from.index, path, placed);
    }
    for (const auto& [key, term] : point.terms) {
        for (const Number& number :
             key == "at" || key == "distance" || key == "angle" ? term.numbers : std::vector<Number>()) {
            for (const Formula::Use& use : number.formula ? number.formula->uses() : std::vector<Formula::Use>()) {
                if (const auto other = reader.pointIn(use.name)) {
                    orderPlacing(plan, reader, *other, path, placed);
                }
            }
        }
    }
    path.pop_back();
    placed[index] = true;
    plan.placingOrder.push_back(index);
}

}  // namespace

const std::vector<PartChannel>& pointChannels() {
    static const std::vector<PartChannel> channels{{"x", KL_TEXT("x"), units::meters},
                                                   {"y", KL_TEXT("y"), units::meters},
                                                   {"vx", KL_TEXT("velocity x"), units::metersPerSecond},
                                                   {"vy", KL_TEXT("velocity y"), units::metersPerSecond},
                                                   {"speed", KL_TEXT("speed"), units::metersPerSecond},
                                                   {"ax", KL_TEXT("acceleration x"), units::acceleration, true},
                                                   {"ay", KL_TEXT("acceleration y"), units::acceleration, true}};
    return channels;
}

const std::vector<std::string>& energyNames() {
    static const std::vector<std::string> names{"energy_kinetic", "energy_gravity",    "energy_elastic", "energy_total",
                                                "work_input",     "energy_dissipated", "energy_residual"};
    return names;
}

Blueprint::Blueprint(const Definition& definition, const std::vector<std::string>& parameters)
    : title(definition.title) {
    const Machine& machine = definition.machine;
    checkCount(machine.points, mostPoints, KL_TEXT("points"));
    checkCount(machine.parts, mostParts, KL_TEXT("parts"));
    checkCount(machine.events, mostEvents, KL_TEXT("events"));
    const TermReader reader(machine);
    for (const Piece& piece : machine.points) {
        checkPlacing(points.emplace_back(PointPlan{reader.read(piece, KL_TEXT("point"), pointKeys())}));
    }
    readParts(*this, machine, reader);
    findMobilities(*this);

    Vocabulary vocabulary(*this, definition, parameters, reader);
    std::ranges::for_each(points, [&](Spec& spec) { vocabulary.checkFormulas(spec); });
    std::ranges::for_each(parts, [&](Spec& spec) { vocabulary.checkFormulas(spec); });
    for (const Piece& piece : machine.events) {
        readCondition(events.emplace_back(EventPlan{reader.read(piece, KL_TEXT("event"), eventKeys())}), vocabulary);
    }
    for (const EventPlan& event : events) {
        const Spec* earlier = &event;
        for (std::size_t steps = 0; earlier->has("after"); ++steps) {
            earlier = &events[earlier->references("after")[0].index];
            if (steps > events.size()) {
                earlier->refuse(KL_TEXT("it waits for itself. Allowed: after an event that can come first"));
            }
        }
    }
    std::vector<std::size_t> path;
    std::vector<bool> placed(points.size(), false);
    for (std::size_t i = 0; i < points.size(); ++i) {
        orderPlacing(*this, reader, i, path, placed);
    }
}

}  // namespace kinelab::planar
