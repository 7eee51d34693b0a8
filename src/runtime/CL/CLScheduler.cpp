// The Compute Library's three faces of gpu::Context.
#include "arm_compute/runtime/CL/CLScheduler.h"

#include "arm_compute/runtime/CL/Utils.h"
#include "src/gpu/Context.h"
#include "src/gpu/Errors.h"

#include <unistd.h>

namespace arm_compute {
namespace {

void refuse_heuristics(const CLGEMMHeuristicsHandle *handle)
{
    if (handle) gpu::fail({"CLScheduler: gemm_h is given, but must be null; a CLTuner does that work"});
}

} // namespace

CLScheduler &CLScheduler::get()
{
    static CLScheduler scheduler;
    return scheduler;
}

void CLScheduler::default_init(ICLTuner *cl_tuner, CLGEMMHeuristicsHandle *gemm_h, CLBackendType cl_backend_type)
{
    if (!is_initialised()) return default_reinit(cl_tuner, gemm_h, cl_backend_type);
    refuse_heuristics(gemm_h);
    set_tuner(cl_tuner);
}

void CLScheduler::default_reinit(ICLTuner *cl_tuner, CLGEMMHeuristicsHandle *gemm_h, CLBackendType cl_backend_type)
{
    refuse_heuristics(gemm_h);
    gpu::Context::get().open(cl_backend_type == CLBackendType::Clvk ? "clvk" : "");
    set_tuner(cl_tuner);
}

void CLScheduler::default_init_with_context(cl::Device &device, cl::Context &ctx, ICLTuner *cl_tuner,
                                            CLGEMMHeuristicsHandle *gemm_h)
{
    init(ctx, {}, device, cl_tuner, gemm_h);
}

void CLScheduler::init(cl::Context context, cl::CommandQueue queue, const cl::Device &device, ICLTuner *cl_tuner,
                       CLGEMMHeuristicsHandle *gemm_h, CLBackendType)
{
    refuse_heuristics(gemm_h);
    gpu::Context::get().open(std::move(context), device, std::move(queue));
    set_tuner(cl_tuner);
}

bool CLScheduler::is_initialised() const
{
    return gpu::Context::get().is_open();
}

cl::Context &CLScheduler::context()
{
    return gpu::Context::ready().context;
}

cl::CommandQueue &CLScheduler::queue()
{
    return gpu::Context::ready().queue;
}

void CLScheduler::set_queue(cl::CommandQueue queue)
{
    gpu::Context &gpu = gpu::Context::ready();
    gpu.open(gpu.context, gpu.device, std::move(queue));
}

GPUTarget CLScheduler::target() const
{
    switch (gpu::Context::ready().traits.family) {
    case gpu::Family::Midgard: return GPUTarget::MIDGARD;
    case gpu::Family::Bifrost: return GPUTarget::BIFROST;
    case gpu::Family::Valhall: return GPUTarget::VALHALL;
    default: return GPUTarget::UNKNOWN;
    }
}

void CLScheduler::set_tuner(ICLTuner *tuner)
{
    gpu::Context::get().tuner = tuner;
}

void CLScheduler::sync()
{
    gpu::Context::ready().finish();
}

cl::Event CLScheduler::enqueue_sync_event()
{
    cl::Event event;
    gpu::check(clEnqueueMarkerWithWaitList(queue()(), 0, nullptr, &event()), "enqueue a marker");
    return event;
}

CLKernelLibrary &CLKernelLibrary::get()
{
    // Never destroyed: the driver may be gone by then.
    static CLKernelLibrary &library = *new CLKernelLibrary;
    return library;
}

void CLKernelLibrary::init(std::string, cl::Context context, cl::Device device)
{
    gpu::Context &gpu = gpu::Context::get();
    if (!gpu.is_open() || gpu.context() != context() || gpu.device() != device()) gpu.open(std::move(context), device);
}

cl::Context &CLKernelLibrary::context()
{
    return gpu::Context::ready().context;
}

const cl::Device &CLKernelLibrary::get_device()
{
    return gpu::Context::ready().device;
}

CLCompileContext &CLKernelLibrary::get_compile_context()
{
    if (compile_context_.context()() != context()()) compile_context_ = {context(), get_device()};
    return compile_context_;
}

std::string CLKernelLibrary::get_device_version()
{
    return get_device().getInfo<CL_DEVICE_VERSION>();
}

cl_uint CLKernelLibrary::get_num_compute_units()
{
    return cl_uint(gpu::Context::ready().traits.compute_units);
}

bool CLKernelLibrary::fp16_supported() const
{
    return gpu::Context::ready().traits.half_math;
}

size_t CLKernelLibrary::max_local_workgroup_size(const cl::Kernel &kernel) const
{
    return kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(gpu::Context::ready().device);
}

const std::map<std::string, cl::Program> &CLKernelLibrary::get_built_programs() const
{
    return built_ = gpu::Context::ready().programs().built();
}

void CLKernelLibrary::clear_programs_cache()
{
    built_.clear();
    if (gpu::Context::get().is_open()) gpu::Context::get().programs().clear();
}

void save_program_cache_to_file(const std::string &filename)
{
    gpu::Context &gpu = gpu::Context::ready();
    gpu.finish();
    gpu::Store store(filename);
    gpu.programs().save_all(store);
}

void restore_program_cache_from_file(const std::string &filename)
{
    if (access(filename.c_str(), F_OK) == 0)
        gpu::Context::get().add_store(std::make_shared<gpu::Store>(filename, false));
}

} // namespace arm_compute
