#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

#include "core/model/scenario.h"

namespace kinelab::test {

/// One thing that every scenario promises, for one scenario.
struct Promise {
    std::string name;
    const Scenario* scenario;
    void (*check)(const Scenario&);  ///< reports through GoogleTest
};

/// The contract of each scenario in the catalog, which must outlive the tests.
std::vector<Promise> contractOf(const Catalog& catalog);

/// The promises about runs alone, which hold for a user's mechanism too.
void checkRunContract(const Scenario& scenario);

inline void PrintTo(const Promise& promise, std::ostream* out) {
    *out << promise.name;
}

}  // namespace kinelab::test

/// Adds the test suite `Suite`, which holds every scenario of a catalog to the contract.
// NOLINTBEGIN(bugprone-macro-parentheses): `Suite` is a class name.
#define KINELAB_CONTRACT_TESTS(Suite, catalog)                                               \
    class Suite : public testing::TestWithParam<kinelab::test::Promise> {};                  \
    TEST_P(Suite, IsKept) {                                                                  \
        GetParam().check(*GetParam().scenario);                                              \
    }                                                                                        \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(kinelab::test::contractOf(catalog)), \
                             [](const auto& instance) { return instance.param.name; })
// NOLINTEND(bugprone-macro-parentheses)
