#pragma once

#include <functional>
#include <string_view>

namespace kinelab {

/// Runs a program's work. Prints what it throws, after the program's name, and gives the exit code for that.
int exitStatusOf(std::string_view program, const std::function<void()>& work);

}  // namespace kinelab
