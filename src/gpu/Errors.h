#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::gpu {

[[noreturn]] void fail(std::initializer_list<ops::Text> message);
/// Throws unless `code` is CL_SUCCESS. `action` completes "OpenCL could not".
void check(int32_t code, const char *action);
/// One line on standard error.
void warn(std::initializer_list<ops::Text> message);

} // namespace arm_compute::gpu
