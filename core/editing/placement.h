#pragma once

#include "core/editing/survey.h"

namespace kinelab::editing {

bool isPlacingKey(std::string_view key);

/// Each replaces what placed the point before.
void placeAt(Piece& point, const Vec2& place);
void placeFrom(Piece& point, const std::string& origin, const Vec2& offset);
/// On the line from one point toward another, where it stays when they move.
void placeAlong(Piece& point, const std::string& origin, const std::string& toward, double distance);

/// The points that its place is taken from.
std::set<std::string> placersOf(const Piece& point);
/// Whether it is that other point, or is placed from it through any number of others.
bool followsFrom(const Machine& machine, const std::string& point, const std::string& other);

using Targets = std::map<std::string, Vec2>;

/// Moves these points, and leaves the others where they are. A formula is never changed, so what it places stays or
/// follows. Gives the reason if that keeps a point further than `slack` from its target.
Message movePoints(Definition& definition, const Survey& survey, const Targets& targets, double slack);

/// From left to right, about the selection's middle. Throws InputError if a formula holds a point.
void mirror(Definition& definition, const Survey& survey, const Selection& selection);

/// The two points of a part that its length and its angle are typed for.
struct Span {
    std::string origin;
    std::string end;
};

/// Empty if the part has no such two, or formulas place them in another way.
std::optional<Span> spanOf(const Survey& survey, const std::string& part);

/// After a bar was given another length: if a point on it would be past its end, all on it keep their parts of the way.
void keepPointsOnBar(Definition& definition, const Survey& before, const std::string& bar);

/// Places the end by its `distance` and `angle` from the origin, where it is.
void measureFromOrigin(Definition& definition, const Survey& survey, const Span& span);

}  // namespace kinelab::editing
