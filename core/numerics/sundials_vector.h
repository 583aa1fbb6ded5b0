#pragma once

#include <nvector/nvector_serial.h>

#include <cstddef>
#include <span>

namespace kinelab {

/// SUNDIALS' serial vector, with Eigen's arithmetic in it and in its clones. Debian builds the library without
/// optimization, and its own loops make a long chain several times slower. The caller destroys it.
N_Vector newSundialsVector(std::size_t size, SUNContext context);

inline std::span<double> elementsOf(N_Vector vector) {
    return {NV_DATA_S(vector), static_cast<std::size_t>(NV_LENGTH_S(vector))};
}

}  // namespace kinelab
