#pragma once

#include <nvector/nvector_serial.h>

#include <cstddef>
#include <memory>
#include <new>
#include <span>

namespace kinelab {

/// Owns a SUNDIALS object, which `destroy` takes either by value or by address.
template <class Pointer, auto destroy>
struct Destroyer {
    void operator()(Pointer object) const {
        if constexpr (std::is_invocable_v<decltype(destroy), Pointer>) {
            destroy(object);
        } else {
            destroy(&object);
        }
    }
};

template <class Pointer, auto destroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Pointer>, Destroyer<Pointer, destroy>>;

/// With the arguments used here, setting up fails only for lack of memory.
inline void require(bool succeeded) {
    if (!succeeded) {
        throw std::bad_alloc();
    }
}

/// SUNDIALS' serial vector, with Eigen's arithmetic in it and in its clones. Debian builds the library without
/// optimization, and its own loops make a long chain several times slower. The caller destroys it.
N_Vector newSundialsVector(std::size_t size, SUNContext context);

inline std::span<double> elementsOf(N_Vector vector) {
    return {NV_DATA_S(vector), static_cast<std::size_t>(NV_LENGTH_S(vector))};
}

}  // namespace kinelab
