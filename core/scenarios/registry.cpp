#include "core/scenarios/registry.h"

#include "core/scenarios/gyrotower/gyrotower.h"
#include "core/scenarios/mechanism/mechanism.h"
#include "core/scenarios/slinky/slinky.h"
#include "core/scenarios/square/square.h"
#include "core/scenarios/trebuchet/trebuchet.h"

namespace kinelab {

const Catalog& builtInScenarios() {
    static const Catalog catalog{{
                                     gyrotower::scenario(),
                                     trebuchet::scenario(),
                                     slinky::scenario(),
                                     square::scenario(),
                                 },
                                 mechanism::scenario(),
                                 {
#include "machines.inc"
                                 }};
    return catalog;
}

}  // namespace kinelab
