#pragma once

#include "core/editing/survey.h"

namespace kinelab::editing {

/// With the parts that cannot do without them, and the points that only they used. What was placed from them, or
/// computed from their places, keeps its number.
void remove(Definition& definition, const Survey& survey, const Selection& selection);

/// Adds a copy that is joined to nothing but itself, and gives it.
Selection duplicate(Definition& definition, const Survey& survey, const Selection& selection, const Vec2& shift);

/// Makes two points one, which pins their parts together. Does nothing, and says so, if a part has both.
bool merge(Definition& definition, const Survey& survey, const std::string& point, const std::string& into);

/// Gives each part at a pin a point of its own, at the same place.
void unpin(Definition& definition, const Survey& survey, const std::string& point);

/// The definition's scenario, without the users' channels and results that it has no place for any more. Their names
/// are added to `dropped`. Throws InputError for any other fault of names.
ScenarioPtr compileWhatFits(const Scenario& scenario, Definition definition, std::vector<std::string>& dropped);

}  // namespace kinelab::editing
