#pragma once

#include <cstdint>

namespace arm_compute::test {

/// Changes what every Random gives. It is 0 at first, and is set before any test runs.
void set_program_seed(uint64_t seed);

} // namespace arm_compute::test
