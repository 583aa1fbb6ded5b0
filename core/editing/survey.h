#pragma once

#include <map>
#include <optional>

#include "core/editing/pieces.h"
#include "core/run/experiment.h"

namespace kinelab::editing {

/// A point, where it starts.
struct Station {
    std::string name;
    Vec2 at = Vec2::Zero();
    bool fixed = false;
    bool hasMass = false;
    bool collides = false;
    bool setAside = false;           ///< its keys do not place it
    std::vector<std::size_t> parts;  ///< the bodies, rods, ropes, springs and tracks that it joins
};

/// A part, as it starts.
struct Figure {
    std::string name;
    std::string kind;
    std::vector<std::size_t> points;  ///< those that move with it
    /// A body's hull, a strand's or a track's line, or the one place where the part acts. A contact has none.
    std::vector<Vec2> outline;
    double radius = 0;
    bool isObstacle = false;
    bool collides = false;

    bool isBody() const { return kind == "body"; }
    bool isStrand() const { return kind == "rod" || kind == "rope" || kind == "spring"; }
    bool isBar() const { return isBody() && outline.size() == 2; }
    /// The nearest place on its line or rim. It must have an outline.
    Vec2 nearestEdgePoint(const Vec2& to, Vec2* direction = nullptr) const;
    bool contains(const Vec2& place) const;
};

using Constants = std::map<std::string, double>;

/// The experiment's parameters and variables.
Constants constantsOf(const Experiment& experiment);

/// Where everything of a machine is at the start, however faulty the machine is. A point that cannot be placed stands
/// beside the origin. The stations and figures are in the order of the points and parts.
class Survey {
public:
    explicit Survey(Definition itsDefinition = {}, Constants itsConstants = {});

    /// Null if there is none.
    const Station* station(const std::string& name) const;
    const Figure* figure(const std::string& name) const;
    /// What a key's word comes to at the start, if it does come to a number.
    std::optional<double> number(const std::string& word, const Unit& unit) const;
    /// The points that are selected, or that move with selected parts.
    std::set<std::string> pointsOf(const Selection& selection) const;
    /// The point nearest to a place, or else the part there.
    std::optional<Thing> thingAt(const Vec2& place, double reach) const;
    /// A place at which to show something about it.
    std::optional<Vec2> placeOf(const Thing& thing) const;

    Definition definition;
    Constants constants;
    std::vector<Station> stations;
    std::vector<Figure> figures;

private:
    void placePoints();
    Figure figureOf(const Piece& part) const;

    std::map<std::string, std::size_t> stationIndex_;
};

}  // namespace kinelab::editing
