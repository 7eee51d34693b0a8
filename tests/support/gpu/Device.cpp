#include "tests/support/gpu/Device.h"

#include "arm_compute/runtime/CL/CLDevices.h"
#include "src/gpu/Operator.h"

namespace arm_compute::test {

bool open_test_device()
{
    if (!std::getenv("ARMATURE_TEST_OPENCL") && opencl_devices().empty()) return false;
    set_opencl_cache_path("");
    if (!gpu::Context::get().is_open()) select_opencl_device(std::getenv("ARM_COMPUTE_CL_DEVICE") ? "" : "0");
    return true;
}

gpu::Device device_as(gpu::Family family)
{
    gpu::Device device = gpu::Context::ready().traits;
    device.family = family;
    device.dot_product = true;
    // Small tests would otherwise never get the whole register block.
    device.compute_units = 0;
    return device;
}

void run_plan(gpu::Plan plan, const gpu::Device &device, const std::vector<const ITensor *> &inputs, ITensor &output)
{
    gpu::Context &gpu = gpu::Context::ready();
    gpu::Operator op(std::move(plan), device);
    // Tensors that share memory do so on the device too.
    std::map<const uint8_t *, cl::Buffer> buffers;
    const auto upload = [&](const ITensor *tensor) -> gpu::Region {
        if (!tensor || !tensor->buffer()) return {};
        cl::Buffer &buffer = buffers[tensor->buffer()];
        if (!buffer()) buffer = gpu.allocate(tensor->info()->total_size(), tensor->buffer());
        return {buffer()};
    };
    const cl::Buffer scratch = gpu.allocate(op.plan().scratch_bytes);
    gpu::Regions regions{{}, upload(&output), {scratch()}};
    for (const ITensor *input : inputs) regions.inputs.push_back(upload(input));
    op.prepare(regions);
    op.run(regions);
    gpu.queue.enqueueReadBuffer(buffers[output.buffer()], CL_TRUE, 0, output.info()->total_size(), output.buffer());
}

} // namespace arm_compute::test
