// Lets the CPU's operator fixtures run on OpenCL as they are.
#pragma once

#include "tests/support/Expected.h"

#include <functional>

namespace arm_compute::test {

/// Whether ARMATURE_TEST_OPENCL is set: to 1, or to the family whose defaults the device is to take.
bool fixtures_use_opencl();

/// Calls `compute` with OpenCL doing the work of each operator that it has kernels for. `output` comes holding the
/// CPU's result, which integers must equal. Returns a complaint, or nothing.
std::string mismatch_on_opencl(TestTensor &output, const Expected &expected, const std::function<void()> &compute);

} // namespace arm_compute::test
