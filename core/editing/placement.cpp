#include "core/editing/placement.h"

#include <fmt/format.h>

#include <Eigen/Geometry>
#include <algorithm>
#include <numbers>

#include "core/base/text.h"

namespace kinelab::editing {
namespace {

void replacePlacing(Piece& point, const std::vector<Entry>& entries) {
    std::erase_if(point.entries, [](const Entry& entry) { return isPlacingKey(entry.key); });
    point.entries.insert(point.entries.begin(), entries.begin(), entries.end());
}

/// The first formula that places it, as "angle = swing"; empty if it has only numbers.
std::string formulaPlacing(const Piece& point) {
    for (const Entry& entry : point.entries) {
        for (const std::string& word :
             isPlacingKey(entry.key) && entry.key != "from" ? entry.words : std::vector<std::string>()) {
            if (!isPlain(word)) {
                return entry.key + " = " + word;
            }
        }
    }
    return "";
}

bool isPolar(const Piece& point) {
    return point.words("from").size() == 1 && point.words("distance").size() == 1 && point.words("angle").size() == 1;
}

/// Rewrites one point's plain numbers. Its origins have their places already.
class Mover {
public:
    Mover(Piece& point, const Survey& survey) : point_(point), survey_(survey) {}

    void toward(const Vec2& target, const std::vector<Vec2>& origins) {
        const Vec2 offset = target - (origins.empty() ? Vec2::Zero() : origins.front());
        if (point_.words("at").size() == 2) {
            put("at", 0, offset.x(), units::meters);
            put("at", 1, offset.y(), units::meters);
        } else if (isPolar(point_) && origins.size() == 1) {
            const double angle = survey_.number(point_.word("angle"), units::radians).value_or(0);
            const bool turns = isPlain(point_.word("angle"));
            put("distance", 0, turns ? offset.norm() : offset.dot(direction(angle)), units::meters);
            put("angle", 0, angle + std::remainder(std::atan2(offset.y(), offset.x()) - angle, 2 * std::numbers::pi),
                units::radians);
        } else if (origins.size() == 2 && point_.words("distance").size() == 2) {
            put("distance", 0, offset.norm(), units::meters);
            put("distance", 1, (target - origins[1]).norm(), units::meters);
            if (moment(origins[1] - origins[0], offset) < 0) {
                for (Entry& entry : point_.entries) {
                    if (isPlacingKey(entry.key)) {
                        std::ranges::reverse(entry.words);
                    }
                }
            }
        } else {
            placeAt(point_, target);
        }
    }

private:
    void put(std::string_view key, std::size_t index, double value, const Unit& unit) {
        std::string& word = std::ranges::find(point_.entries, key, &Entry::key)->words[index];
        // A number that stays keeps its spelling.
        if (isPlain(word) && !(std::abs(survey_.number(word, unit).value_or(NAN) - value) <= 1e-11 * std::abs(value))) {
            word = tidy(value, unit);
        }
    }

    Piece& point_;
    const Survey& survey_;
};

bool isRound(const Vec2& place) {
    return std::ranges::all_of(tidy(place), [](const std::string& word) { return word.size() < 9; });
}

}  // namespace

bool isPlacingKey(std::string_view key) {
    return key == "at" || key == "from" || key == "distance" || key == "angle";
}

void placeAt(Piece& point, const Vec2& place) {
    replacePlacing(point, {{"at", tidy(place), true}});
}

void placeFrom(Piece& point, const std::string& origin, const Vec2& offset) {
    replacePlacing(point, {{"from", {origin}},
                           {"distance", {tidy(offset.norm())}},
                           {"angle", {tidy(std::atan2(offset.y(), offset.x()), units::radians)}}});
}

void placeAlong(Piece& point, const std::string& origin, const std::string& toward, double distance) {
    replacePlacing(point, {{"from", {origin}},
                           {"distance", {tidy(distance)}},
                           {"angle", {fmt::format("atan2({1}.y - {0}.y, {1}.x - {0}.x)", origin, toward)}}});
}

std::set<std::string> placersOf(const Piece& point) {
    std::set<std::string> placers;
    for (const Entry& entry : point.entries) {
        for (const std::string& word : isPlacingKey(entry.key) ? entry.words : std::vector<std::string>()) {
            for (const std::string& name : entry.key == "from" ? std::vector{word + "."} : namesIn(word)) {
                placers.insert(ownerOf(name));
            }
        }
    }
    placers.erase("");
    return placers;
}

bool followsFrom(const Machine& machine, const std::string& point, const std::string& other) {
    std::set<std::string> seen{point};
    for (std::vector open{point}; !open.empty();) {
        const Piece* piece = findPiece(machine, {Sort::point, open.back()});
        open.pop_back();
        for (const std::string& placer : piece != nullptr ? placersOf(*piece) : std::set<std::string>()) {
            open.insert(open.end(), seen.insert(placer).second ? 1 : 0, placer);
        }
    }
    return seen.contains(other);
}

Message movePoints(Definition& definition, const Survey& survey, const Targets& targets, double slack) {
    // A formula's point goes where the others take it, which shows only afterwards; a second pass builds on that.
    const Definition before = definition;
    const bool hasFormulas =
        std::ranges::any_of(before.machine.points, [](const Piece& point) { return !formulaPlacing(point).empty(); });
    Survey after;
    for (int pass = 0; pass < (hasFormulas ? 2 : 1); ++pass) {
        const auto wanted = [&](const std::string& name) {
            return targets.contains(name) ? targets.at(name) : survey.station(name)->at;
        };
        definition = before;
        for (Piece& point : definition.machine.points) {
            const bool hasFormula = !formulaPlacing(point).empty();
            // Its place is only a stand-in, which must not replace what was typed, unless it alone is moved.
            if (survey.station(point.name)->setAside &&
                (targets.size() > 1 || !targets.contains(point.name) || hasFormula)) {
                continue;
            }
            std::vector<Vec2> origins;
            for (const std::string& origin : point.words("from")) {
                if (survey.station(origin) != nullptr) {
                    origins.push_back(pass == 0 ? wanted(origin) : after.station(origin)->at);
                }
            }
            if (targets.contains(point.name) && !hasFormula && isRound(wanted(point.name)) &&
                wanted(point.name) != survey.station(point.name)->at &&
                std::ranges::none_of(point.words("from"),
                                     [&](const std::string& origin) { return targets.contains(origin); })) {
                placeAt(point, wanted(point.name));
            } else if (targets.contains(point.name) || (!hasFormula && !origins.empty())) {
                Mover(point, pass == 0 ? survey : after).toward(wanted(point.name), origins);
            }
        }
        if (hasFormulas) {
            after = Survey(definition, survey.constants);
        }
    }
    for (const auto& [name, target] : hasFormulas ? targets : Targets()) {
        const std::string formula = formulaPlacing(*findPiece(definition.machine, {Sort::point, name}));
        if (!formula.empty() && !((after.station(name)->at - target).norm() <= slack)) {
            return {KL_TEXT("{} keeps to its formula, {}, and goes only where that lets it. Move the slider, or type a "
                            "number in its place"),
                    name, inQuotes(formula)};
        }
    }
    return {};
}

void mirror(Definition& definition, const Survey& survey, const Selection& selection) {
    const std::set<std::string> points = survey.pointsOf(selection);
    Eigen::AlignedBox2d box;
    std::ranges::for_each(points, [&](const std::string& name) { box.extend(survey.station(name)->at); });
    Targets targets;
    for (const std::string& name : points) {
        const Vec2& at = survey.station(name)->at;
        targets[name] = {2 * box.center().x() - at.x(), at.y()};
    }
    if (const Message held =
            movePoints(definition, survey, targets, points.empty() ? 0 : 1e-9 * (1 + box.diagonal().norm()));
        !held.empty()) {
        throw InputError(held);
    }
    Selection all = selection;
    std::ranges::for_each(points, [&](const std::string& name) { all.insert({Sort::point, name}); });
    for (const Thing& thing : all) {
        Piece& piece = *findPiece(definition.machine, thing);
        const Figure* part = thing.sort == Sort::part ? survey.figure(thing.name) : nullptr;
        for (auto& [key, words, isList] : piece.entries) {
            const std::array sided{"velocity", "force",  "wind",       "shake.amplitude", "omega",
                                   "speed",    "torque", "rest_angle", "limits"};
            if (key == "limits" || (key == "points" && part != nullptr && part->isObstacle && part->isBar())) {
                std::ranges::reverse(words);  // Ground runs from left to right.
            }
            for (std::size_t i = 0;
                 i < words.size() && std::ranges::count(sided, key) > 0 && (i == 0 || key == "limits"); ++i) {
                if (std::ranges::any_of(namesIn(words[i]),
                                        [](const std::string& name) { return !ownerOf(name).empty(); })) {
                    throw InputError(
                        {KL_TEXT("{} follows the motion, by {}, so it cannot be mirrored. Type a number there first"),
                         piece.name, inQuotes(key + " = " + words[i])});
                }
                words[i] = !isPlain(words[i])
                               ? "-(" + words[i] + ")"
                               : (words[i][0] == '-' ? words[i].substr(1) : (words[i] == "0" ? "" : "-") + words[i]);
            }
        }
    }
}

std::optional<Span> spanOf(const Survey& survey, const std::string& part) {
    const Figure* figure = survey.figure(part);
    if (figure == nullptr || figure->points.size() < 2 ||
        !(figure->isBar() || (figure->isStrand() && figure->points.size() == 2))) {
        return std::nullopt;
    }
    const Machine& machine = survey.definition.machine;
    const Station& a = survey.stations[figure->points[0]];
    const Station& b = survey.stations[figure->points[1]];
    std::array spans{Span{a.name, b.name}, Span{b.name, a.name}};
    if (b.fixed && !a.fixed) {
        std::swap(spans[0], spans[1]);
    }
    for (const bool asItIs : {true, false}) {
        for (const Span& span : spans) {
            const Piece& end = *findPiece(machine, {Sort::point, span.end});
            if (asItIs ? isPolar(end) && end.word("from") == span.origin
                       : formulaPlacing(end).empty() && !followsFrom(machine, span.origin, span.end)) {
                return span;
            }
        }
    }
    return std::nullopt;
}

void keepPointsOnBar(Definition& definition, const Survey& before, const std::string& bar) {
    const Survey after(definition, before.constants);
    const Figure& figure = *after.figure(bar);
    const auto lengthIn = [&](const Survey& survey) {
        return (survey.stations[figure.points[1]].at - survey.stations[figure.points[0]].at).norm();
    };
    if (!figure.isBar() || (figure.outline[1] - figure.outline[0]).norm() < lengthIn(after) * (1 + 1e-9) ||
        lengthIn(after) >= lengthIn(before)) {
        return;
    }
    for (const std::size_t i : std::span(figure.points).subspan(2)) {
        if (Piece& point = definition.machine.points[i]; isPolar(point) && isPlain(point.word("distance"))) {
            point.set("distance", tidy(after.number(point.word("distance"), units::meters).value_or(0) *
                                       lengthIn(after) / lengthIn(before)));
        }
    }
}

void measureFromOrigin(Definition& definition, const Survey& survey, const Span& span) {
    Piece& end = *findPiece(definition.machine, {Sort::point, span.end});
    if (!isPolar(end) || end.word("from") != span.origin) {
        placeFrom(end, span.origin, survey.station(span.end)->at - survey.station(span.origin)->at);
    }
}

}  // namespace kinelab::editing
