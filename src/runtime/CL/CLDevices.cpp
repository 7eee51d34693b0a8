#include "arm_compute/runtime/CL/CLDevices.h"

#include "src/gpu/Context.h"
#include "src/gpu/Devices.h"

namespace arm_compute {
namespace {

CLDeviceInfo device_info(const cl::Device &device)
{
    const gpu::Device traits = gpu::describe_device(device);
    return {traits.name,
            gpu::platform_name(device),
            traits.driver,
            gpu::defaults_of(traits.family).name,
            (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0,
            unsigned(traits.compute_units),
            device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
            traits.max_allocation,
            traits.shares_memory,
            traits.image_width > 0,
            traits.half_math,
            traits.dot_product,
            traits.imports_dma_buf};
}

} // namespace

std::vector<CLDeviceInfo> opencl_devices()
{
    std::vector<CLDeviceInfo> all;
    for (const cl::Device &device : gpu::all_devices()) all.push_back(device_info(device));
    return all;
}

void select_opencl_device(const std::string &name)
{
    gpu::Context::get().open(name);
}

CLDeviceInfo current_opencl_device()
{
    return device_info(gpu::Context::ready().device);
}

std::string opencl_cache_path()
{
    gpu::Store &store = gpu::Context::get().store();
    return store.can_write() ? store.path() : std::string();
}

void set_opencl_cache_path(const std::string &path)
{
    gpu::Context::get().use_store(path);
}

} // namespace arm_compute
