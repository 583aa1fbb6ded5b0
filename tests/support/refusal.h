#pragma once

#include <string>

#include "core/base/error.h"

namespace kinelab::test {

/// The message of the InputError that `action` throws, or "accepted".
template <class Action>
std::string refusalOf(const Action& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace kinelab::test
