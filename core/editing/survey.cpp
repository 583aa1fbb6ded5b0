#include "core/editing/survey.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/editing/placement.h"
#include "core/formula/evaluator.h"
#include "core/planar/build/placing.h"
#include "core/planar/build/terms.h"
#include "core/planar/layout/hull.h"

namespace kinelab::editing {
namespace {

/// Only what places the points and fixes them.
Definition skeletonOf(const Machine& machine) {
    Definition skeleton;
    for (const Piece& point : machine.points) {
        Piece& bare = skeleton.machine.points.emplace_back(point);
        std::erase_if(bare.entries, [](const Entry& entry) { return !isPlacingKey(entry.key); });
        bare.set("fixed", point.word("fixed") == "true" ? "true" : "false");
    }
    for (const Piece& part : machine.parts) {
        std::vector<std::string> points = part.words("points");
        std::erase_if(points, [&](const std::string& name) { return !findNamed(machine.points, name); });
        if (part.word("kind") == "body" && !points.empty() && points.size() <= planar::mostPoints) {
            skeleton.machine.parts.push_back(Piece{part.name}
                                                 .set("kind", "body")
                                                 .setList("points", points)
                                                 .set("fixed", part.word("fixed") == "true" ? "true" : "false"));
        }
    }
    return skeleton;
}

}  // namespace

Vec2 Figure::nearestEdgePoint(const Vec2& to, Vec2* direction) const {
    Vec2 nearest = outline.front();
    if (radius > 0) {
        return nearest + radius * (to == nearest ? Vec2::UnitX() : (to - nearest).normalized());
    }
    const std::size_t edges = isBody() && outline.size() > 2 ? outline.size() : outline.size() - 1;
    for (std::size_t i = 0; i < edges; ++i) {
        const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        const Vec2 foot =
            outline[i] +
            std::clamp((to - outline[i]).dot(edge) / std::max(edge.squaredNorm(), 1e-300), 0.0, 1.0) * edge;
        if (i == 0 || (foot - to).norm() < (nearest - to).norm()) {
            nearest = foot;
            if (direction != nullptr) {
                *direction = edge.normalized();
            }
        }
    }
    return nearest;
}

bool Figure::contains(const Vec2& place) const {
    if (radius > 0) {
        return (place - outline.front()).norm() <= radius;
    }
    bool inside = isBody() && outline.size() > 2;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        inside = inside && moment(outline[(i + 1) % outline.size()] - outline[i], place - outline[i]) >= 0;
    }
    return inside;
}

Constants constantsOf(const Experiment& experiment) {
    Constants constants;
    for (const Parameter& parameter : experiment.scenario->parameters) {
        constants[parameter.name] = experiment.number(parameter.name).value_or(NAN);
    }
    return constants;
}

Survey::Survey(Definition itsDefinition, Constants itsConstants)
    : definition(std::move(itsDefinition)), constants(std::move(itsConstants)) {
    for (const Variable& variable : definition.variables) {
        constants.emplace(variable.name, variable.value);
    }
    placePoints();
    for (const Piece& part : definition.machine.parts) {
        const Figure& made = figures.emplace_back(figureOf(part));
        for (const std::size_t point :
             made.isBody() || made.isStrand() || made.kind == "track" ? made.points : std::vector<std::size_t>()) {
            stations[point].parts.push_back(figures.size() - 1);
        }
    }
    for (const Piece& part : definition.machine.parts) {
        for (const std::string& name : part.words("between")) {
            if (const auto body = findNamed(figures, name)) {
                figures[*body].collides = true;
            } else if (stationIndex_.contains(name)) {
                stations[stationIndex_[name]].collides = true;
            }
        }
    }
}

void Survey::placePoints() {
    std::vector<std::string> names;
    std::vector<double> values;
    for (const auto& [name, value] : constants) {
        names.push_back(name);
        values.push_back(value);
    }
    Definition skeleton = skeletonOf(definition.machine);
    std::vector<Piece>& points = skeleton.machine.points;
    // Each fault costs a pass, so after a few all points are set aside.
    constexpr int patience = 20;
    std::vector<bool> aside(points.size());
    for (int faults = 0; stations.size() < points.size(); ++faults) {
        try {
            const planar::Blueprint plan(skeleton, names);
            planar::Placing placing(plan, values);
            placing.placeAll();
            for (std::size_t i = 0; i < points.size(); ++i) {
                stationIndex_[points[i].name] = i;
                stations.push_back({points[i].name, placing.start(i),
                                    plan.points[i].mobility == planar::Mobility::fixed,
                                    definition.machine.points[i].find("mass") != nullptr, false, aside[i]});
            }
        } catch (const InputError& fault) {
            if (faults > patience) {
                throw;
            }
            for (std::size_t i = 0; i < points.size(); ++i) {
                if (faults == patience || (!fault.fields().empty() && fault.fields().front() == points[i].name)) {
                    aside[i] = true;
                    placeAt(points[i], Vec2(0.1 * static_cast<double>(1 + i), -0.1));
                }
            }
        }
    }
}

Figure Survey::figureOf(const Piece& part) const {
    Figure made{part.name, part.word("kind")};
    const auto indicesOf = [&](const std::vector<std::string>& names) {
        std::vector<std::size_t> indices;
        for (const std::string& name : names) {
            if (const auto found = stationIndex_.find(name); found != stationIndex_.end()) {
                indices.push_back(found->second);
            }
        }
        return indices;
    };
    made.points = indicesOf(part.words(part.find("point") != nullptr ? "point" : "points"));
    std::vector<std::size_t> shown = made.kind == "track" ? indicesOf(part.words("line")) : made.points;
    if (const Piece* body = findPiece(definition.machine, {Sort::part, part.word("bodies")})) {
        const Piece* other = findPiece(definition.machine, {Sort::part, part.words("bodies").back()});
        const auto others = indicesOf(other != nullptr ? other->words("points") : std::vector<std::string>());
        shown = indicesOf(body->words("points"));
        std::ranges::stable_partition(shown, [&](std::size_t i) {
            return other == body ? stations[i].fixed : std::ranges::count(others, i) > 0;
        });
        shown.resize(std::min<std::size_t>(shown.size(), 1));
    }
    std::ranges::transform(shown, std::back_inserter(made.outline), [&](std::size_t i) { return stations[i].at; });
    if (made.isBody() && !shown.empty()) {
        made.radius = std::max(0.0, number(part.word("radius"), units::meters).value_or(0));
        made.outline = made.radius > 0 ? std::vector{made.outline.front()} : planar::convexHull(made.outline);
        made.isObstacle = part.word("fixed") == "true" ||
                          std::ranges::count_if(shown, [&](std::size_t i) { return stations[i].fixed; }) > 1;
    }
    return made;
}

const Station* Survey::station(const std::string& name) const {
    const auto found = stationIndex_.find(name);
    return found == stationIndex_.end() ? nullptr : &stations[found->second];
}

const Figure* Survey::figure(const std::string& name) const {
    const auto index = findNamed(figures, name);
    return index ? &figures[*index] : nullptr;
}

std::optional<double> Survey::number(const std::string& word, const Unit& unit) const {
    static constexpr double unknown = NAN;
    const auto addressOf = [&](const std::string& name) {
        const Station* point = name.ends_with(".x") || name.ends_with(".y") ? station(ownerOf(name)) : nullptr;
        if (point != nullptr) {
            return point->at.data() + (name.back() - 'x');
        }
        return constants.contains(name) ? &constants.at(name) : &unknown;
    };
    if (word.empty()) {
        return std::nullopt;
    }
    try {
        const planar::Number read = planar::parseNumber(word, unit);
        const double value = read.formula ? Evaluator(*read.formula, addressOf)() : read.constant;
        return std::abs(value) < 1e30 ? std::optional(value) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::set<std::string> Survey::pointsOf(const Selection& selection) const {
    std::set<std::string> names;
    for (const auto& [sort, name] : selection) {
        if (const Figure* part = sort == Sort::part ? figure(name) : nullptr) {
            std::ranges::for_each(part->points, [&](std::size_t i) { names.insert(stations[i].name); });
            for (const std::string& end : findPiece(definition.machine, {sort, name})->words("line")) {
                if (station(end) != nullptr && station(end)->parts.empty()) {
                    names.insert(end);
                }
            }
        } else if (sort == Sort::point && station(name) != nullptr) {
            names.insert(name);
        }
    }
    return names;
}

std::optional<Thing> Survey::thingAt(const Vec2& place, double reach) const {
    std::optional<Thing> found;
    double nearest = reach;
    for (const Station& point : stations) {
        if (const double distance = (point.at - place).norm(); distance <= nearest) {
            nearest = distance;
            found = {Sort::point, point.name};
        }
    }
    if (found) {
        return found;
    }
    for (const Figure& part : figures) {
        if (part.outline.empty()) {
            continue;
        }
        double distance = (part.nearestEdgePoint(place) - place).norm();
        if (part.outline.size() == 1 && part.radius == 0) {
            distance = distance < 2.2 * reach ? 0 : distance;  // Its sign lies around its point.
        } else if (part.contains(place) || part.kind == "track") {
            distance = part.contains(place) ? std::min(distance, 0.9 * reach) : distance + 0.3 * reach;
        }
        if (distance <= nearest) {
            nearest = distance;
            found = {Sort::part, part.name};
        }
    }
    return found;
}

std::optional<Vec2> Survey::placeOf(const Thing& thing) const {
    if (const Station* point = thing.sort == Sort::point ? station(thing.name) : nullptr) {
        return point->at;
    }
    const Figure* part = thing.sort == Sort::part ? figure(thing.name) : nullptr;
    if (part == nullptr) {
        return std::nullopt;
    }
    if (part->outline.empty()) {
        const std::string member = findPiece(definition.machine, thing)->word("between");
        const Figure* body = figure(member);
        return placeOf({body != nullptr && !body->outline.empty() ? Sort::part : Sort::point, member});
    }
    Vec2 sum = Vec2::Zero();
    std::ranges::for_each(part->outline, [&](const Vec2& corner) { sum += corner; });
    return sum / static_cast<double>(part->outline.size());
}

}  // namespace kinelab::editing
