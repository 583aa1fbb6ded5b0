#pragma once

#include <memory>

#include "core/scenarios/slinky/parameters.h"

namespace kinelab::slinky {

/// The most masses that the space-time chart follows.
inline constexpr std::size_t tracedMasses = 40;

/// Throws InputError if the values do not go together.
std::shared_ptr<const Model> buildModel(const Parameters& p, const std::vector<Drag>& drags);

}  // namespace kinelab::slinky
