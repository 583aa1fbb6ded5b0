#pragma once

#include <random>
#include <string>

namespace kinelab::test {

/// The file of a synthetic machine. A chain has bars, rods, ropes and springs; a loop is closed linkages, some with
/// motors and sliders; a pile is disks, boxes, triangles and bars that fall into a trough at y = 0.
std::string randomChain(std::mt19937& random);
std::string randomLoop(std::mt19937& random);
std::string randomPile(std::mt19937& random);

/// 1 m and 1 kg of equal bars, let go 10° from hanging, for 2 s. Its points are p0 to pN.
std::string hangingChain(int bars);

}  // namespace kinelab::test
