#include "core/editing/adding.h"

#include <algorithm>
#include <numbers>

#include "core/base/text.h"
#include "core/editing/contacts.h"
#include "core/editing/placement.h"
#include "core/planar/layout/hull.h"

namespace kinelab::editing {
namespace {

/// Of pine, 3 cm square and 2 cm thick.
constexpr double kilogramsPerMeter = 0.5;
constexpr double kilogramsPerSquareMeter = 10;

std::string roughly(double value) {
    return tidy(parseQuantity(shortNumber(value, 2), units::none));
}

class Pen {
public:
    Pen(Definition& definition, const Survey& survey, const std::vector<Snap>& places)
        : definition_(definition), machine_(definition.machine), survey_(survey), places_(places) {}

    Thing bar() {
        const std::vector<std::string> ends = pointsAt(places_);
        return body("bar", ends, kilogramsPerMeter * length());
    }

    /// An end in the open is a pivot if nothing else holds the strand, and otherwise a mass.
    Thing strand(const std::string& kind) {
        const auto isHeld = [&](const Snap& place) { return !place.point.empty() || onMovingBody(place); };
        const std::vector<std::string> points = pointsAt(places_);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const bool isEnd = i == 0 || i + 1 == points.size();
            const Station* known = survey_.station(points[i]);
            const bool endsFixed = survey_.station(points.back()) != nullptr && survey_.station(points.back())->fixed;
            if (!isHeld(places_[i]) && (!isEnd || (i == 0 && points.size() == 2 && !endsFixed))) {
                point(points[i]).set("fixed", "true");
            } else if (!isHeld(places_[i]) ||
                       (known != nullptr && !known->fixed && !known->hasMass && known->parts.empty())) {
                particle(points[i]);
            }
        }
        Piece& made = part(kind, kind).setList("points", points);
        if (kind == "spring") {
            made.set("stiffness", roughly(40 / length()));  // A kilogram stretches it by a quarter.
        }
        return finished({Sort::part, made.name});
    }

    Thing track() {
        const std::string slider = pointAt(places_[0]);
        const Station* known = survey_.station(slider);
        if (known != nullptr && known->fixed) {
            throw InputError({KL_TEXT("{} is fixed. Start the track at a point that can slide"), slider});
        }
        if (known == nullptr && !onMovingBody(places_[0])) {
            point(slider).set("mass", "1");
        }
        const std::string name = freshName(definition_, "track");
        std::vector<std::string> line;
        for (const Vec2& end : outlineFor(Tool::track, survey_, places_)) {
            line.push_back(newPoint(name + "_end", end).set("fixed", "true").name);
        }
        machine_.parts.push_back(Piece{name}.set("kind", "track").set("point", slider).setList("line", line));
        return {Sort::part, name};
    }

    Thing plate() {
        std::vector<Snap> corners = places_;
        const std::vector<Vec2> outline = outlineFor(Tool::plate, survey_, places_);
        if (corners.size() == 2) {
            corners = {places_[0], {outline[1]}, places_[1], {outline[3]}};
        }
        const std::vector<Vec2> hull = planar::convexHull(outline);
        double area = 0;
        for (std::size_t i = 0; i < hull.size(); ++i) {
            area += moment(hull[i] - hull[0], hull[(i + 1) % hull.size()] - hull[0]) / 2;
        }
        if (hull.size() < 3) {
            throw InputError(KL_TEXT("a plate needs corners that are not in line"));
        }
        return body("plate", pointsAt(corners), kilogramsPerSquareMeter * area);
    }

    Thing disk() {
        Snap center = places_[0];
        const double radius = parseQuantity(shortNumber(length(), 3), units::none);
        if (center.point.empty() && !onMovingBody(center)) {
            center.at += shiftOntoGround(survey_, {center.at}, radius, 0.3 * radius);
        }
        return body("disk", {pointAt(center)}, kilogramsPerSquareMeter * std::numbers::pi * radius * radius, radius);
    }

    Thing ground() {
        std::vector<Snap> corners = places_;
        if (corners.size() == 1) {
            const std::vector<Vec2> ends = outlineFor(Tool::ground, survey_, places_);
            corners = {{ends[0]}, {ends[1]}};
        }
        std::vector<std::string> points;
        for (const Snap& corner : corners) {
            const bool shared = !corner.point.empty() && survey_.station(corner.point)->fixed;
            points.push_back(shared ? corner.point : newPoint("g", corner.at).set("fixed", "true").name);
        }
        std::vector<std::string> made;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const bool leftward = corners[i].at.x() < corners[i - 1].at.x();
            made.push_back(part("ground", "body")
                               .setList("points", {points[leftward ? i : i - 1], points[leftward ? i - 1 : i]})
                               .name);
        }
        meetNewGround(definition_, survey_.constants, made);
        return {Sort::part, made.back()};
    }

    Thing mass() {
        const std::string name = pointAt(places_[0]);
        if (point(name).find("mass") == nullptr) {
            particle(name);
        }
        return finished({Sort::point, name});
    }

    Thing anchor() {
        Piece& made = point(pointAt(places_[0]));
        made.word("fixed") == "true" ? made.erase("fixed") : made.set("fixed", "true");
        return {Sort::point, made.name};
    }

    Thing pushOn(const std::string& kind) {
        if (places_[0].point.empty() && !onMovingBody(places_[0])) {
            throw InputError(KL_TEXT("there is nothing to act on. Click a point or a body"));
        }
        const std::string name = pointAt(places_[0]);
        Piece& made = part(kind == "drag" ? "air" : kind, kind).set("point", name);
        kind == "drag" ? made.set("quadratic", "0.01") : made.setList("force", {"5", "0"});
        return {Sort::part, made.name};
    }

private:
    double length() const { return (places_[1].at - places_[0].at).norm(); }
    Piece& point(const std::string& name) { return *findPiece(machine_, {Sort::point, name}); }

    bool onMovingBody(const Snap& place) const {
        return !place.body.empty() && !survey_.figure(place.body)->isObstacle;
    }

    Piece& newPoint(const std::string& stem, const Vec2& at) {
        Piece& made = machine_.points.emplace_back(Piece{freshName(definition_, stem)});
        placeAt(made, at);
        return made;
    }

    std::string pointAt(const Snap& place) {
        if (!place.point.empty()) {
            return place.point;
        }
        std::string name = newPoint("p", place.at).name;
        if (onMovingBody(place)) {
            attach(definition_, survey_, name, place);
        }
        return name;
    }

    std::vector<std::string> pointsAt(const std::vector<Snap>& places) {
        std::vector<std::string> names;
        for (std::size_t i = 0; i < places.size(); ++i) {
            names.push_back(pointAt(places[i]));
            const bool isRound =
                std::ranges::all_of(tidy(places[i].at), [](const std::string& word) { return word.size() < 9; });
            if (i > 0 && places[i].atRoundAngle && !isRound) {
                placeFrom(point(names[i]), names[i - 1], places[i].at - places[i - 1].at);
            }
        }
        return names;
    }

    void particle(const std::string& name) {
        point(name).set("mass", "1");
        colliders_.push_back(name);
    }

    Piece& part(const std::string& stem, const std::string& kind) {
        return machine_.parts.emplace_back(Piece{freshName(definition_, stem)}).set("kind", kind);
    }

    Thing body(const std::string& stem, const std::vector<std::string>& points, double mass, double radius = 0) {
        Piece& made = part(stem, "body").setList("points", points).set("mass", roughly(mass));
        if (radius > 0) {
            made.set("radius", tidy(radius));
        }
        colliders_.push_back(made.name);
        return finished({Sort::part, made.name});
    }

    Thing finished(Thing made) {
        meetGround(definition_, survey_.constants, colliders_);
        return made;
    }

    Definition& definition_;
    Machine& machine_;
    const Survey& survey_;
    const std::vector<Snap>& places_;
    std::vector<std::string> colliders_;
};

}  // namespace

std::size_t leastPlaces(Tool tool) {
    return tool <= Tool::disk ? 2 : 1;
}

std::size_t mostPlaces(Tool tool) {
    return tool == Tool::rope || tool == Tool::plate || tool == Tool::ground ? 100 : leastPlaces(tool);
}

std::vector<Vec2> outlineFor(Tool tool, const Survey& survey, const std::vector<Snap>& places) {
    const Vec2 first = places.front().at;
    const Vec2 span = places.back().at - first;
    if (tool == Tool::plate && places.size() == 2) {
        // A box that is begun on a slope lies along it.
        const Figure* under = survey.figure(places[0].body);
        const Vec2 way = under != nullptr && under->isObstacle ? places[0].edge : Vec2::UnitX();
        return {first, first + span.dot(way) * way, first + span, first + span - span.dot(way) * way};
    }
    if (tool == Tool::track) {
        return {first - span, first + span};
    }
    if (tool == Tool::ground && places.size() == 1) {
        return {Vec2(-200, first.y()), Vec2(200, first.y())};
    }
    std::vector<Vec2> outline(places.size());
    std::ranges::transform(places, outline.begin(), &Snap::at);
    return outline;
}

Thing draw(Definition& definition, const Survey& survey, Tool tool, const std::vector<Snap>& places) {
    if (places.size() < leastPlaces(tool) || std::ranges::adjacent_find(places, {}, &Snap::at) != places.end()) {
        throw InputError(KL_TEXT("it needs two ends that are apart"));
    }
    Pen pen(definition, survey, places);
    switch (tool) {
        case Tool::bar:
            return pen.bar();
        case Tool::rod:
            return pen.strand("rod");
        case Tool::rope:
            return pen.strand("rope");
        case Tool::spring:
            return pen.strand("spring");
        case Tool::track:
            return pen.track();
        case Tool::plate:
            return pen.plate();
        case Tool::disk:
            return pen.disk();
        case Tool::mass:
            return pen.mass();
        case Tool::ground:
            return pen.ground();
        case Tool::anchor:
            return pen.anchor();
        case Tool::force:
            return pen.pushOn("force");
        case Tool::drag:
            return pen.pushOn("drag");
        case Tool::motor:
            break;
    }
    addHinge(definition, survey, places[0]);
    Piece& motor = definition.machine.parts.back();
    motor.name = freshName(definition, "motor");
    return {Sort::part, motor.set("speed", "3").name};
}

void attach(Definition& definition, const Survey& survey, const std::string& point, const Snap& place) {
    Machine& machine = definition.machine;
    const Figure& body = *survey.figure(place.body);
    Piece& piece = *findPiece(machine, {Sort::part, place.body});
    std::vector<std::string> points = piece.words("points");
    if (body.isBar()) {
        const Station& a = survey.stations[body.points[0]];
        const Station& b = survey.stations[body.points[1]];
        if (!followsFrom(machine, a.name, point) && !followsFrom(machine, b.name, point)) {
            placeAlong(*findPiece(machine, {Sort::point, point}), a.name, b.name,
                       (place.at - a.at).dot((b.at - a.at).normalized()));
        }
    }
    points.push_back(point);
    piece.setList("points", points);
}

Thing addHinge(Definition& definition, const Survey& survey, const Snap& place) {
    const auto movingBodiesAt = [&](const Station& point) {
        std::vector<std::string> bodies;
        for (const std::size_t i : point.parts) {
            bodies.insert(bodies.end(), survey.figures[i].isBody() && !survey.figures[i].isObstacle ? 1 : 0,
                          survey.figures[i].name);
        }
        return bodies;
    };
    std::vector<std::string> bodies;
    if (const Station* pin = survey.station(place.point)) {
        bodies = movingBodiesAt(*pin);
        std::ranges::reverse(bodies);
        bodies.resize(std::min<std::size_t>(bodies.size(), pin->fixed ? 1 : 2));
    } else if (const Figure* body = survey.figure(place.body); body != nullptr && !body->isObstacle) {
        bodies = {body->name};
        const bool onFrame = std::ranges::any_of(body->points, [&](std::size_t i) { return survey.stations[i].fixed; });
        for (const std::size_t i : body->points) {
            for (const std::string& other : movingBodiesAt(survey.stations[i])) {
                bodies.insert(bodies.end(), !onFrame && bodies.size() == 1 && other != body->name ? 1 : 0, other);
            }
        }
    }
    if (bodies.empty()) {
        throw InputError(KL_TEXT("there is nothing to turn. Click a bar, a plate or a disk, or its pin"));
    }
    const std::string name = freshName(definition, "hinge");
    definition.machine.parts.push_back(Piece{name}.set("kind", "hinge").setList("bodies", bodies));
    return {Sort::part, name};
}

}  // namespace kinelab::editing
