#pragma once

#include <string>
#include <vector>

namespace kinelab::square {

/// For Description::asParts.
std::string asParts(const std::vector<std::string>& automatic);

}  // namespace kinelab::square
