#pragma once

#include "tests/driver/Flags.h"

namespace arm_compute::test {

constexpr const char *googletest_prefix = "--gtest_";

/// Runs the registered tests as the flags say, and returns the program's status.
int run_tests(const Flags &flags);

} // namespace arm_compute::test
