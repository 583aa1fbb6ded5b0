#include "core/scenarios/registry.h"

#include <gtest/gtest.h>

#include "core/base/error.h"

namespace kinelab {

TEST(Registry, RefusesAnUnknownScenario) {
    EXPECT_THROW(builtInScenarios().find("perpetuum_mobile"), InputError);
}

}  // namespace kinelab
