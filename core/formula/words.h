#pragma once

#include <optional>
#include <string_view>

/// The words of a formula. Each function looks at the start of its text.
namespace kinelab {

struct NumberWord {
    double value = 0;  ///< in SI; not finite if it is out of range or its unit is unknown
    std::string_view unit;
    std::size_t length = 0;  ///< in bytes, with the unit
};

std::optional<NumberWord> numberAt(std::string_view text);

/// Empty if no name starts there. It may have dots, as `wheel2.tilt` has.
std::string_view nameAt(std::string_view text);

/// Of UTF-8.
std::size_t charactersIn(std::string_view text);

}  // namespace kinelab
