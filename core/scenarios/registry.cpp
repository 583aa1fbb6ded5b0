#include "core/scenarios/registry.h"

namespace kinelab {

const Catalog& builtInScenarios() {
    static const Catalog catalog{};
    return catalog;
}

}  // namespace kinelab
