#include "tests/support/contract.h"

#include "core/scenarios/registry.h"

namespace kinelab {

KINELAB_CONTRACT_TESTS(Contract, builtInScenarios());

}  // namespace kinelab
