// The files in version1/ were written by the first release. Every later one has to read them as they stand.
#include "arm_compute/runtime/CL/CLTuner.h"
#include "src/gpu/Store.h"
#include "src/gpu/Tuner.h"
#include "tests/support/TemporaryFolder.h"
#include "tests/validation/gpu/GpuTest.h"

#include <fstream>

namespace arm_compute::test {
namespace {

class GpuVersion1 : public testing::Test {
protected:
    void SetUp() override
    {
        if (!std::getenv("ARMATURE_TEST_OPENCL"))
            GTEST_SKIP()
                << "it needs SQLite and the sources as its working folder, and ARMATURE_TEST_OPENCL is not set";
    }

    /// Gives the path of a writable copy.
    std::string copy_of(const std::string &name) const
    {
        std::ifstream file("tests/validation/gpu/version1/" + name, std::ios::binary);
        EXPECT_TRUE(file) << "run this from the root of the sources";
        return folder.write(name, {std::istreambuf_iterator<char>(file), {}});
    }

    TemporaryFolder folder;
};

TEST_F(GpuVersion1, TheCacheIsReadAndExtended)
{
    const std::string path = copy_of("opencl.sqlite");
    const gpu::Device device{"a device", "its driver"};
    gpu::Store store(path);
    EXPECT_EQ(store.program(device, "a source"), std::string("a\0binary\xff", 9));
    const gpu::Store::Tuned tuned = store.tuning(device, "templates", "gemm_f32_m4_n5_k6").value();
    EXPECT_EQ(tuned.tuning, (gpu::Tuning{4, 2, 8, 4, 16, 0, 0, 2, 1, 4, 8}));
    EXPECT_EQ(tuned.effort, 3);
    EXPECT_EQ(tuned.seconds, 0.5);

    store.save_program(device, "another source", "new");
    store.save_tuning(device, "templates", "another problem", tuned);
    gpu::Store later(path);
    EXPECT_EQ(later.program(device, "another source"), "new");
    EXPECT_TRUE(later.tuning(device, "templates", "another problem"));
    EXPECT_TRUE(later.tuning(device, "templates", "gemm_f32_m4_n5_k6"));
}

TEST_F(GpuVersion1, TheTunerFileNamesTheSameProblemsAndKernels)
{
    CLTuner tuner(false);
    tuner.load_from_file(copy_of("tuner.csv"));
    EXPECT_EQ(tuner.tuning_params_table().count("gemm_native_f32_G610_MP4"), 1U);

    gpu::Device device;
    device.image_width = device.image_height = 2048;
    const auto tuning_of = [&](const ops::Description &op, DataType type, const TensorShape &a, const TensorShape &b) {
        const auto info = [&](const TensorShape &shape) {
            TensorInfo made(shape, 1, type, DataLayout::NHWC);
            if (type == DataType::QASYMM8) made.set_quantization_info({0.5f, 3});
            return made;
        };
        const TensorInfo src = info(a), weights = info(b);
        TensorInfo result;
        ops::infer_output(op, {&src, &weights}, result).throw_if_error();
        const gpu::Problem problem{{gpu::Step(op, {&src, &weights}, info(result.tensor_shape()))}};
        gpu::Plan plan;
        gpu::make_plan(problem, device, {}, plan).throw_if_error();
        gpu::make_plan(problem, device, gpu::best_tuning(problem, plan, &tuner), plan).throw_if_error();
        return plan.tuning;
    };

    ops::MatMul product;
    EXPECT_EQ(tuning_of(product, DataType::F32, {6U, 4U}, {5U, 6U}), (gpu::Tuning{1, 3, 4, 1, 0, 0, 0, 0, 0, 2, 1}));
    EXPECT_EQ(tuning_of(product, DataType::QASYMM8, {6U, 4U}, {5U, 6U}),
              (gpu::Tuning{8, 1, 4, 4, 0, 0, 1, 0, 0, 16, 4}));
    product.wide_sums = true;
    EXPECT_EQ(tuning_of(product, DataType::F16, {6U, 4U, 3U}, {5U, 6U, 3U}),
              (gpu::Tuning{2, 1, 16, 1, 0, 0, 0, 0, 0, 1, 4}));

    const TensorShape image(16U, 8U, 8U), filters(16U, 3U, 3U, 32U);
    ops::Convolution layer;
    layer.window = {2, 2, 1, 1};
    EXPECT_EQ(tuning_of(layer, DataType::F16, image, filters), (gpu::Tuning{4, 2, 4, 4, 0, 1, 0, 0, 0, 4, 8}));
    layer.window = {1, 1, 1, 1};
    EXPECT_EQ(tuning_of(layer, DataType::F32, image, filters), (gpu::Tuning{3, 1, 8, 4, 8, 0, 0, 2, 1, 2, 3}));
    layer.method = ops::Convolution::Method::Winograd;
    EXPECT_EQ(tuning_of(layer, DataType::F32, image, filters), (gpu::Tuning{5, 2, 4, 1, 0, 0, 0, 4, 0, 8, 2}));
}

} // namespace
} // namespace arm_compute::test
