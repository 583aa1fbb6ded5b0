#pragma once

#include <string>
#include <utility>

#include "core/base/error.h"

namespace kinelab {

/// A fault in a command line. Only a terminal shows it, so it stays English.
inline InputError usageError(std::string text) {
    return InputError(Message::verbatim(std::move(text)));
}

}  // namespace kinelab
