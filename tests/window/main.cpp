#include <gtest/gtest.h>

#include "tests/desktop/desktop.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    return GTEST_FLAG_GET(list_tests) ? RUN_ALL_TESTS()
                                      : kinelab::desktop::runWithDesktop(argv[0], [] { return RUN_ALL_TESTS(); });
}
