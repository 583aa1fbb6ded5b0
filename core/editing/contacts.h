#pragma once

#include "core/editing/survey.h"

namespace kinelab::editing {

/// Each body or particle has a contact of its own with the ground, which is all obstacles. So each has its own
/// friction, and those that are pinned together do not collide with each other.

bool hasGround(const Survey& survey);

/// The contact between this body or point and the ground alone. Empty if there is none.
std::string groundContactOf(const Survey& survey, const std::string& collider);

/// Lets each collide with the ground, except where it lies across it or is pinned to it.
void meetGround(Definition& definition, const Constants& constants, const std::vector<std::string>& colliders);

/// For obstacles that have just been added: what collides with other ground does so with them, and everything does if
/// they are the first.
void meetNewGround(Definition& definition, const Constants& constants, const std::vector<std::string>& grounds);

/// Lets the selected bodies and points collide with each other. Throws InputError if there are not two.
Thing addContact(Definition& definition, const Survey& survey, const Selection& selection);

}  // namespace kinelab::editing
