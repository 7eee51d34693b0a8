#pragma once

#include <cstddef>

namespace arm_compute::test {

/// How many times any thread has called the plain `operator new`.
size_t allocation_count();

} // namespace arm_compute::test
