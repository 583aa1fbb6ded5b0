#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace kinelab {

/// Powers of mass, length, time and angle. Angle counts, so that hertz is never taken for radians a second.
using Dimension = std::array<int, 4>;

struct Measure {
    double size = 1;  ///< in SI
    Dimension dimension{};
};

/// Reads a unit such as "cm", "lbf/in" or "m/s²".
std::optional<Measure> parseUnit(std::string_view symbol);

}  // namespace kinelab
