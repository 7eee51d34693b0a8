#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// An IComposedFunction on OpenCL. `configure` compiles, `run` enqueues, and `validate` needs no device.
class ICLComposedFunction : public IComposedFunction {
protected:
    static void require_current(const CLCompileContext &compile_context);
};

} // namespace arm_compute
