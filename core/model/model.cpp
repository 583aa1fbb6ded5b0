#include "core/model/model.h"

#include <algorithm>
#include <cassert>

#include "core/base/text.h"

namespace kinelab {

double scanInterval(double duration, double wanted) {
    assert(duration > 0);
    return std::clamp(wanted, duration / 1e6, duration / 1e3);
}

std::optional<double> Ending::timeOf(std::string_view event) const {
    const auto index = findNamed(events, event);
    return index ? std::optional(events[*index].time) : std::nullopt;
}

}  // namespace kinelab
