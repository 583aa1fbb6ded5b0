#pragma once

#include "core/editing/snapping.h"

namespace kinelab::editing {

enum class Tool { bar, rod, rope, spring, track, plate, disk, mass, ground, anchor, motor, force, drag };

/// How many places a tool needs, and how many it can take.
std::size_t leastPlaces(Tool tool);
std::size_t mostPlaces(Tool tool);

/// The line that the tool draws through these places: two give a plate's opposite corners, and one gives a level floor.
std::vector<Vec2> outlineFor(Tool tool, const Survey& survey, const std::vector<Snap>& places);

/// Adds what the tool makes at these places, with masses that suit its size, and colliding with the ground. Gives what
/// to select. Throws InputError, with advice, if the places do not suit the tool.
Thing draw(Definition& definition, const Survey& survey, Tool tool, const std::vector<Snap>& places);

/// Makes the point one of the body's. On a bar it keeps to the bar's line.
void attach(Definition& definition, const Survey& survey, const std::string& point, const Snap& place);

/// Adds a hinge for the body, against the frame or against what it is pinned to there.
Thing addHinge(Definition& definition, const Survey& survey, const Snap& place);

}  // namespace kinelab::editing
