#pragma once

#include <cstdlib>

namespace kinelab::test {

/// Whether `./dev soak` is running the tests.
inline bool soaking() {
    return std::getenv("KINELAB_SOAK") != nullptr;
}

/// The size of a random test: small for `./dev test`, and large for `./dev soak`. The seeds are the same.
inline int rounds(int quick, int thorough) {
    return soaking() ? thorough : quick;
}

}  // namespace kinelab::test
