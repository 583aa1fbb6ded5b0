#include "core/scenarios/registry.h"

#include "core/scenarios/gyrotower/gyrotower.h"
#include "core/scenarios/square/square.h"

namespace kinelab {

const Catalog& builtInScenarios() {
    static const Catalog catalog{{
        gyrotower::scenario(),
        square::scenario(),
    }};
    return catalog;
}

}  // namespace kinelab
