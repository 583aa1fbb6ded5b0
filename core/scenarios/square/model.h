#pragma once

#include <memory>

#include "core/scenarios/square/parameters.h"

namespace kinelab::square {

std::shared_ptr<const Model> buildModel(const Parameters& p, const std::vector<Drag>& drags);

}  // namespace kinelab::square
