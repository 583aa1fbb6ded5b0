#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace kinelab {

/// Computes one piece of work, and gives the call that hands it over.
using OrderedWork = std::function<std::function<void()>(std::size_t index, const std::stop_token&)>;

/// Does the pieces from 0 to `count` on up to `jobs` threads, or one a core for 0. They are handed over in their order,
/// one at a time, from any thread, and memory does not grow with their number. Throws Interrupted if it is stopped, and
/// whatever a handing over throws.
void computeInOrder(std::size_t count, int jobs, const OrderedWork& work, const std::stop_token& stop);

}  // namespace kinelab
