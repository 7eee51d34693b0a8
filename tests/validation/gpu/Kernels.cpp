// The generated kernels under every family's defaults and under each tuning parameter.
#include "src/gpu/Context.h"
#include "tests/support/Functions.h"
#include "tests/support/Operands.h"
#include "tests/support/ProductReferences.h"
#include "tests/support/TemporaryFolder.h"
#include "tests/validation/gpu/GpuTest.h"

namespace arm_compute::test {
namespace {

using gpu::Family;
using gpu::Tuning;

/// A padded convolution whose sizes are multiples of no block.
struct OddConvolution {
    OddConvolution(DataType type, ops::Convolution::Method method = ops::Convolution::Method::Gemm)
        : make(random, type, DataLayout::NHWC), src(make.input({19U, 5U, 3U, 2U})),
          weights(make.weights({19U, 3U, 3U, 37U}, 37)), bias(make.bias(37)), dst(make.output({37U, 5U, 3U, 2U}))
    {
        op.window = PadStrideInfo(1, 1, 1, 1);
        op.method = method;
    }

    gpu::Plan plan(const gpu::Device &device, const std::optional<Tuning> &tuning = {}) const
    {
        gpu::Plan made;
        gpu::make_plan({{gpu::Step(op, {src.info(), weights.info(), bias.info()}, *dst.info())}}, device, tuning, made)
            .throw_if_error();
        return made;
    }

    std::string mismatch_on(const gpu::Device &device, const std::optional<Tuning> &tuning = {})
    {
        const gpu::Plan made = plan(device, tuning);
        if (tuning && !(made.tuning == *tuning)) return "the tuning was not used";
        dst.erase();
        run_plan(made, device, {&src, &weights, &bias}, dst);
        return mismatch(dst, reference(op, src, weights, &bias, dst));
    }

    Random random{1};
    Operands make;
    TestTensor &src, &weights, &bias, &dst;
    ops::Convolution op;
};

/// Against the CPU, byte for byte.
void expect_same_bytes(const ops::Description &op, const std::vector<const ITensor *> &inputs, TestTensor &output,
                       const gpu::Device &device)
{
    run_operator(op, inputs, output);
    const std::vector<uint8_t> expected = output.bytes();
    ops::Inputs infos;
    for (const ITensor *input : inputs) infos.push_back(input->info());
    gpu::Plan plan;
    gpu::make_plan({{gpu::Step(op, infos, *output.info())}}, device, {}, plan).throw_if_error();
    output.erase();
    run_plan(plan, device, inputs, output);
    EXPECT_TRUE(output.bytes() == expected) << ops::name_of(op);
}

using GpuKernels = GpuTest;

TEST_F(GpuKernels, EveryFamilysDefaults)
{
    for (const Family family : all_families)
        for (const DataType type : {DataType::F32, DataType::QASYMM8})
            EXPECT_EQ(OddConvolution(type).mismatch_on(device_as(family)), "") << gpu::defaults_of(family).name;
}

TEST_F(GpuKernels, WithAndWithoutImages)
{
    gpu::Device device = device_as(Family::Valhall);
    OddConvolution layer(DataType::F16);
    EXPECT_EQ(bool(layer.plan(device).image), device.image_width > 0);
    EXPECT_EQ(layer.mismatch_on(device), "");
    device.image_height = 100;
    EXPECT_FALSE(layer.plan(device).image) << "the weights are too deep for it";
    device.image_width = device.image_height = 0;
    EXPECT_FALSE(layer.plan(device).image);
    EXPECT_EQ(layer.mismatch_on(device), "");
}

TEST_F(GpuKernels, ParametersThatNoDefaultHas)
{
    const gpu::Device device = device_as(Family::Desktop);
    const auto tuning = [](const char *text) { return Tuning::parse(text).value(); };
    OddConvolution floats(DataType::F32, ops::Convolution::Method::Fastest), bytes(DataType::QASYMM8_SIGNED);
    EXPECT_EQ(
        floats.mismatch_on(device, tuning("rows3-vectors1-width8-depth4-local8-image0-dot0-winograd2-baked1-x2-y3")),
        "");
    EXPECT_EQ(
        bytes.mismatch_on(device, tuning("rows2-vectors2-width4-depth4-local8-image0-dot0-winograd0-baked1-x3-y2")),
        "");
}

TEST_F(GpuKernels, GpuVectorsAndTeams)
{
    const gpu::Device device = device_as(Family::Bifrost);
    Random random(2);
    Operands make(random, DataType::QASYMM8, DataLayout::NHWC);
    TestTensor &src = make.input({131U, 3U, 2U}), &weights = make.weights({131U, 3U, 3U}, 131), &bias = make.bias(131);
    TestTensor &dst = make.output(src.shape());
    expect_same_bytes(ops::DepthwiseConvolution{{1, 1, 1, 1}, {1, 1}, 1, {}}, {&src, &weights, &bias}, dst, device);
    expect_same_bytes(ops::Pooling{PoolingLayerInfo(PoolingType::AVG, 3, DataLayout::NHWC, {1, 1, 1, 1})}, {&src}, dst,
                      device);
    TestTensor shares(TensorInfo(src.shape(), 1, DataType::QASYMM8, QuantizationInfo(1.f / 4096, 0)));
    expect_same_bytes(ops::Softmax{}, {&src}, shares, device);

    expect_same_bytes(ops::Reduce{ops::Reduce::Kind::Mean, 5}, {&src}, make.output({1U, 3U}), device);
    TestTensor places(TensorShape(1U, 3U, 2U), DataType::S64);
    expect_same_bytes(ops::ArgExtreme{}, {&src}, places, device);
    ops::Resize larger;
    larger.axes = {{1, 4}, {2, 5}};
    expect_same_bytes(larger, {&src}, make.output({131U, 4U, 5U}), device);
    ops::Deconvolution spread;
    spread.window = {2, 2, 1, 0};
    TestTensor &filters = make.weights({131U, 3U, 1U, 5U}, 5);
    expect_same_bytes(spread, {&src, &filters}, make.output({5U, 5U, 3U}), device);
}

TEST_F(GpuKernels, TeamsSumFloats)
{
    // Whole numbers with a mean of 5 and a variance of 4, so that no order of sums rounds.
    TestTensor src(TensorShape(130U, 3U)), normalized(src.shape()), sums(TensorShape(1U, 3U));
    for (size_t i = 0; i < src.size(); ++i) src.set(i, i % 2 == 0 ? 3 : 7);
    expect_same_bytes(ops::Reduce{ops::Reduce::Kind::SumSquares}, {&src}, sums, device_as(Family::Bifrost));
    expect_same_bytes(ops::LayerNormalization{0}, {&src}, normalized, device_as(Family::Bifrost));
}

TEST_F(GpuKernels, DivisionIsMendedWhereTheDeviceRoundsItLoosely)
{
    // The quotient is moved by up to two steps, as OpenCL allows.
    gpu::Kernel kernel("Map", 1);
    kernel.define("FINISH", "");
    kernel.extents("extents", gpu::View::shape_of({}));
    std::string source = kernel.source(false);
    const std::string rough = "rough = a / b;";
    source.replace(source.find(rough), rough.size(), "rough = as_float(as_int(a / b) + (as_int(a) & 255) % 5 - 2);");
    source +=
        "kernel void quotients(global float *x) { size_t i = 2 * get_global_id(0); x[i] = divide(x[i], x[i + 1]); }";

    Random random(3);
    std::vector<float> pairs(4096), results(pairs.size());
    for (float &value : pairs) value = float(random.real(-300, 300));
    gpu::Context &gpu = gpu::Context::get();
    const cl::Buffer buffer = gpu.allocate(pairs.size() * sizeof(float), pairs.data());
    cl::Kernel quotients(gpu.program("quotients", source)->built, "quotients");
    quotients.setArg(0, buffer);
    gpu.queue.enqueueNDRangeKernel(quotients, cl::NullRange, pairs.size() / 2);
    gpu.queue.enqueueReadBuffer(buffer, CL_TRUE, 0, pairs.size() * sizeof(float), results.data());
    for (size_t i = 0; i < pairs.size(); i += 2) ASSERT_EQ(results[i], pairs[i] / pairs[i + 1]) << i;
}

TEST(GpuFamilies, AreToldByName)
{
    const std::pair<const char *, Family> names[] = {{"Mali-T860 r2p0", Family::Midgard},
                                                     {"Mali-G52 r1 (Panfrost)", Family::Bifrost},
                                                     {"Mali-G71", Family::Bifrost},
                                                     {"Mali-G710 r0p0", Family::Valhall},
                                                     {"Mali-G610 (Panfrost)", Family::Valhall},
                                                     {"Mali-G720-Immortalis", Family::Valhall},
                                                     {"QUALCOMM Adreno(TM) 740", Family::Adreno},
                                                     {"FD630", Family::Adreno},
                                                     {"NVIDIA H100 80GB HBM3", Family::Desktop}};
    for (const auto &[name, family] : names) EXPECT_EQ(gpu::family_of(name, 0), family) << name;
    EXPECT_EQ(gpu::family_of("pthread-cortex-a76", 4), Family::Cpu128);
    for (const Family family : all_families) EXPECT_EQ(gpu::defaults_of(family).family, family);
}

/// Compiles the product with Clang's OpenCL front end, and looks for `call` in the intermediate code.
void expect_clang_to_call(const char *call, DataType type, Family family, gpu::DotExtension extension = {})
{
    gpu::Device device;
    device.family = family;
    device.half_math = device.dot_product = true;
    device.dot_extension = extension;
    device.image_width = device.image_height = 2048;
    const TemporaryFolder folder;
    const std::string source =
        folder.write("k.cl", OddConvolution(type).plan(device).launches.back().kernel.source(false));
    const std::string command =
        "clang -cl-std=CL1.2 -target spir -cl-no-stdinc -include opencl-c.h -O0 -S -emit-llvm "
        "-Werror -Wno-ignored-pragmas -D__opencl_c_integer_dot_product_input_4x8bit_packed -o - " +
        source + " >" + folder.path("out") + " 2>&1";
    ASSERT_EQ(std::system(command.c_str()), 0) << folder.read("out");
    EXPECT_NE(folder.read("out").find(call), std::string::npos) << call;
}

TEST(GpuExtensions, WinogradsMethodSumsF16InF32WithAnyFilter)
{
    gpu::Device device;
    device.half_math = true;
    const auto sums_in_f16 = [&](ops::Convolution::Method method, unsigned side) {
        const auto image = [](const TensorShape &shape) {
            return TensorInfo(shape, 1, DataType::F16, DataLayout::NHWC);
        };
        const TensorInfo src = image({8U, side, side}), weights = image({8U, side, side, 4U});
        ops::Convolution op;
        op.method = method;
        gpu::Plan plan;
        gpu::make_plan({{gpu::Step(op, {&src, &weights}, image(TensorShape(4U)))}}, device, {}, plan).throw_if_error();
        return std::any_of(plan.launches.begin(), plan.launches.end(), [](const gpu::Plan::Launch &launch) {
            return launch.kernel.source(false).find("#define HalfMath 1") != std::string::npos;
        });
    };
    for (const unsigned side : {3U, 5U}) {
        EXPECT_TRUE(sums_in_f16(ops::Convolution::Method::Gemm, side));
        EXPECT_FALSE(sums_in_f16(ops::Convolution::Method::Winograd, side));
    }
}

TEST(GpuExtensions, CompileWithClang)
{
    if (!std::getenv("ARMATURE_TEST_OPENCL")) GTEST_SKIP() << "it needs Clang, and ARMATURE_TEST_OPENCL is not set";
    expect_clang_to_call("convert_half4Dv4_f", DataType::F16, Family::Valhall);
    expect_clang_to_call("fmaDv4_Dh", DataType::F16, Family::Desktop);
    expect_clang_to_call("arm_dot_acc", DataType::QASYMM8, Family::Valhall, gpu::DotExtension::ArmAccumulating);
    expect_clang_to_call("arm_dotDv4_c", DataType::QASYMM8, Family::Bifrost, gpu::DotExtension::Arm);
    expect_clang_to_call("dot_4x8packed_ss_int", DataType::QASYMM8, Family::Desktop, gpu::DotExtension::Khronos);
}

} // namespace
} // namespace arm_compute::test
