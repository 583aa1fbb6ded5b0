#include "core/base/error.h"

#include <new>

namespace kinelab {

Message messageOf(const std::exception& error) {
    if (const auto* own = dynamic_cast<const Error*>(&error)) {
        return own->message();
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return KL_TEXT("there is not enough memory");
    }
    return Message::verbatim(error.what());
}

}  // namespace kinelab
