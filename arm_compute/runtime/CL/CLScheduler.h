#pragma once

#include "arm_compute/core/CL/CLKernelLibrary.h"
#include "arm_compute/core/Error.h"
#include "arm_compute/core/GPUTarget.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/runtime/CL/CLDevices.h"
#include "arm_compute/runtime/CL/CLTypes.h"
#include "arm_compute/runtime/CL/ICLTuner.h"

namespace arm_compute {

class CLGEMMHeuristicsHandle;

/// The process's OpenCL device and queue. Whatever needs them first opens the default device, so the `init` functions
/// are optional. `gemm_h` must be null. Clvk chooses the platform of that name.
class CLScheduler final {
public:
    static CLScheduler &get();

    /// Keeps a device that is already open.
    void default_init(ICLTuner *cl_tuner = nullptr, CLGEMMHeuristicsHandle *gemm_h = nullptr,
                      CLBackendType cl_backend_type = CLBackendType::Native);
    /// Goes back to the default device.
    void default_reinit(ICLTuner *cl_tuner = nullptr, CLGEMMHeuristicsHandle *gemm_h = nullptr,
                        CLBackendType cl_backend_type = CLBackendType::Native);
    void default_init_with_context(cl::Device &device, cl::Context &ctx, ICLTuner *cl_tuner = nullptr,
                                   CLGEMMHeuristicsHandle *gemm_h = nullptr);
    /// The queue must run commands in order.
    void init(cl::Context context, cl::CommandQueue queue, const cl::Device &device, ICLTuner *cl_tuner = nullptr,
              CLGEMMHeuristicsHandle *gemm_h = nullptr, CLBackendType cl_backend_type = CLBackendType::Native);
    bool is_initialised() const;

    cl::Context &context();
    cl::CommandQueue &queue();
    /// Waits for the old queue first.
    void set_queue(cl::CommandQueue queue);
    /// MIDGARD, BIFROST or VALHALL, which stands for every later Mali too; UNKNOWN for any other device.
    GPUTarget target() const;
    void set_tuner(ICLTuner *tuner);

    /// Waits for all that has been run.
    void sync();
    cl::Event enqueue_sync_event();

private:
    CLScheduler() = default;
    CLScheduler(const CLScheduler &) = delete;
};

} // namespace arm_compute
