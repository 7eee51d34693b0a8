#pragma once

#include "arm_compute/core/CL/OpenCL.h"

namespace arm_compute {

/// Names a context and a device. A function accepts one only if it names those of CLScheduler.
class CLCompileContext final {
public:
    CLCompileContext() = default;
    CLCompileContext(cl::Context context, const cl::Device &device) : context_(std::move(context)), device_(device) {}

    cl::Context &context() { return context_; }
    const cl::Context &context() const { return context_; }
    const cl::Device &get_device() const { return device_; }

private:
    cl::Context context_;
    cl::Device device_;
};

} // namespace arm_compute
