#include "arm_compute/runtime/CL/CLSubTensor.h"
#include "arm_compute/runtime/CL/functions/CLActivationLayer.h"
#include "src/gpu/Context.h"
#include "tests/support/Functions.h"
#include "tests/support/TemporaryFolder.h"
#include "tests/validation/gpu/GpuTest.h"
#include "tests/validation/operators/Refusals.h"

namespace arm_compute::test {
namespace {

using GpuRuntime = GpuTest;

const TensorInfo four_floats(TensorShape(4U), 1, DataType::F32);

std::vector<float> mapped_floats(CLTensor &tensor)
{
    tensor.map();
    const auto *first = reinterpret_cast<const float *>(tensor.buffer());
    std::vector<float> values(first, first + 4);
    tensor.unmap();
    return values;
}

TEST_F(GpuRuntime, ATensorIsZerosThatTheHostSeesOnlyWhileMapped)
{
    CLTensor tensor;
    tensor.allocator()->init(four_floats);
    EXPECT_EQ(unless_refused("no memory", [&] { tensor.map(); }), "");
    tensor.allocator()->allocate();
    EXPECT_EQ(tensor.buffer(), nullptr);
    EXPECT_FALSE(tensor.info()->is_resizable());
    EXPECT_EQ(mapped_floats(tensor), std::vector<float>(4));
    const bool is_host_memory = (tensor.cl_buffer().getInfo<CL_MEM_FLAGS>() & CL_MEM_ALLOC_HOST_PTR) != 0;
    EXPECT_EQ(is_host_memory, current_opencl_device().shares_memory);

    tensor.map();
    CLTensor moved = std::move(tensor);
    EXPECT_NE(moved.buffer(), nullptr);
    EXPECT_EQ(unless_refused("unmap it first", [&] { moved.allocator()->free(); }), "");
    moved.unmap();
    moved.allocator()->free();
    EXPECT_TRUE(moved.info()->is_resizable());
}

TEST_F(GpuRuntime, ASubTensorIsABoxOfItsParent)
{
    CLTensor parent;
    parent.allocator()->init(four_floats);
    CLSubTensor first(&parent, TensorShape(2U), Coordinates(0)), last(&parent, TensorShape(2U), Coordinates(2));
    CLActivationLayer linear;
    linear.configure(&first, &last, ActivationLayerInfo(ActivationFunction::LINEAR, 2, 1));
    parent.allocator()->allocate();

    first.map();
    *reinterpret_cast<float *>(first.ptr_to_element(Coordinates(1))) = 3;
    EXPECT_EQ(last.buffer(), parent.buffer());
    EXPECT_THROW(linear.run(), std::runtime_error);
    last.unmap();
    linear.run();
    EXPECT_EQ(mapped_floats(parent), (std::vector<float>{0, 3, 1, 7}));
    first.map();
    EXPECT_NE(first.buffer(), nullptr);
    first.unmap();
}

TEST_F(GpuRuntime, ImportsABuffer)
{
    std::vector<float> values{-1, 2, -3, 4};
    const cl::Buffer buffer(CLScheduler::get().context(), cl_mem_flags(CL_MEM_COPY_HOST_PTR), size_t(16),
                            values.data());
    CLTensor tensor;
    tensor.allocator()->init(four_floats);
    ASSERT_TRUE(tensor.allocator()->import_memory(buffer));
    run_once<CLActivationLayer>(&tensor, nullptr, ActivationLayerInfo(ActivationFunction::RELU));
    CLScheduler::get().enqueue_sync_event().wait();
    CLScheduler::get().queue().enqueueReadBuffer(buffer, CL_TRUE, 0, 16, values.data());
    EXPECT_EQ(values, (std::vector<float>{0, 2, 0, 4}));

    const cl::Context other(CLKernelLibrary::get().get_device());
    EXPECT_TRUE(refuses(tensor.allocator()->import_memory({}), {"null"}));
    EXPECT_TRUE(refuses(tensor.allocator()->import_memory({CLScheduler::get().context(), 0, 12}), {"12 bytes", "16"}));
    EXPECT_TRUE(refuses(tensor.allocator()->import_memory({other, 0, 16}), {"another context"}));
    EXPECT_TRUE(refuses(tensor.allocator()->import_dma_buf(-1),
                        {current_opencl_device().imports_dma_buf ? "descriptor" : "cl_arm_import_memory"}));
    EXPECT_EQ(mapped_floats(tensor), values);
}

TEST_F(GpuRuntime, AnAllocationOverTheLimitNamesIt)
{
    const uint64_t limit = current_opencl_device().max_allocation_bytes;
    CLTensor tensor;
    tensor.allocator()->init(TensorInfo(TensorShape(size_t(limit / 1024 + 1), 1024U), 1, DataType::U8));
    EXPECT_EQ(unless_refused("at most " + std::to_string(limit), [&] { tensor.allocator()->allocate(); }), "");
}

TEST_F(GpuRuntime, AFailedBuildGivesItsLog)
{
    const auto build = [] { gpu::Context::get().program("broken", "kernel void broken() { undeclared_name = 1; }"); };
    errors_written_by([&] { EXPECT_EQ(unless_refused("undeclared_name", build), ""); });
}

TEST_F(GpuRuntime, TheUserChoosesTheDevice)
{
    const std::string name = current_opencl_device().name;
    const std::string past_the_last = std::to_string(opencl_devices().size());
    EXPECT_EQ(unless_refused(name, [] { select_opencl_device("no such GPU"); }), "");
    EXPECT_EQ(unless_refused("The devices are 0: ", [&] { select_opencl_device(past_the_last); }), "");
    select_opencl_device(name.substr(1));
    EXPECT_EQ(current_opencl_device().name, name);
}

TEST_F(GpuRuntime, RunsOnTheUsersQueue)
{
    CLScheduler &scheduler = CLScheduler::get();
    const cl::CommandQueue before = scheduler.queue(), own(scheduler.context(), CLKernelLibrary::get().get_device());
    scheduler.init(scheduler.context(), own, CLKernelLibrary::get().get_device());
    EXPECT_EQ(scheduler.queue()(), own());
    TestTensor values(four_floats);
    values.assign({-1, 2, -3, 4});
    OnDevice tensor(values);
    run_once<CLActivationLayer>(&tensor, nullptr, ActivationLayerInfo(ActivationFunction::RELU));
    scheduler.set_queue(before);
    EXPECT_EQ(mapped_floats(tensor), (std::vector<float>{0, 2, 0, 4}));
}

} // namespace
} // namespace arm_compute::test
