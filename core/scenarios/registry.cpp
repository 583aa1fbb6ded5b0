#include "core/scenarios/registry.h"

#include "core/scenarios/gyrotower/gyrotower.h"

namespace kinelab {

const Catalog& builtInScenarios() {
    static const Catalog catalog{{
        gyrotower::scenario(),
    }};
    return catalog;
}

}  // namespace kinelab
