#pragma once

#include <random>
#include <string>

namespace kinelab::test {

/// The bytes with a few random faults: changed, lost, repeated and inserted pieces, or a cut end.
std::string mutated(std::string bytes, std::mt19937& random);

}  // namespace kinelab::test
