#pragma once

#include "arm_compute/core/CL/CLCompileContext.h"

#include <map>
#include <string>

namespace arm_compute {

/// The programs that have been built for CLScheduler's device. Any query opens the default device if none is open.
class CLKernelLibrary final {
public:
    static CLKernelLibrary &get();

    /// Makes these CLScheduler's too. Kernels are generated, so nothing is read from `kernel_path`.
    void init(std::string kernel_path, cl::Context context, cl::Device device);

    cl::Context &context();
    const cl::Device &get_device();
    CLCompileContext &get_compile_context();
    std::string get_device_version();
    cl_uint get_num_compute_units();
    /// Whether the device has F16 arithmetic. F16 tensors work without it.
    bool fp16_supported() const;
    size_t max_local_workgroup_size(const cl::Kernel &kernel) const;

    /// Valid until the next call.
    const std::map<std::string, cl::Program> &get_built_programs() const;
    /// Configured functions keep theirs, and so does the cache file.
    void clear_programs_cache();

private:
    CLKernelLibrary() = default;
    CLKernelLibrary(const CLKernelLibrary &) = delete;

    CLCompileContext compile_context_;
    mutable std::map<std::string, cl::Program> built_;
};

} // namespace arm_compute
