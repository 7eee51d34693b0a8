#include "arm_compute/runtime/CPP/CPPFunctions.h"
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "arm_compute/runtime/Tensor.h"

#define FACE(name) NE##name
#define FACE_TEST(name) TEST(ComposedFunctions, name)

namespace arm_compute::test::composed {
namespace {

constexpr bool on_cpu = true;
using FaceInterface = ITensor;
using FaceTensor = Tensor;
using Comparison = NEElementwiseComparison;
using Division = NEElementwiseDivision;

struct Mapping {
    explicit Mapping(Tensor &) {}
};

} // namespace
} // namespace arm_compute::test::composed

#include "tests/validation/composed/Cases.h"
#include "tests/validation/composed/NumberCases.h"

namespace arm_compute::test::composed {
namespace {

FACE_TEST(CppPermute)
{
    Operand base({19U, 3U}), turned;
    compute<CPPPermute>(&base, &turned, PermutationVector(1U, 0U));
    EXPECT_TRUE(turned.holds({3U, 19U}, [&](At p) { return base({p[1], p[0]}); }));
}

FACE_TEST(AddMulAdd)
{
    const ActivationLayerInfo relu(ActivationLayerInfo::ActivationFunction::RELU);
    for (const DataType type : {F32, F16, Q8})
        for (const bool keeps_sum : {true, false}) {
            Operand a({19U, 3U}, type), b(a.shape(), type), factor({19U}, type, NCHW, -1, 1), shift({19U}, type);
            Operand sum(a.shape(), type), out;
            compute<NEAddMulAdd>(&a, &b, &factor, &shift, keeps_sum ? &sum : absent, &out, ConvertPolicy::SATURATE,
                                 relu);
            EXPECT_TRUE(sum.holds(a.shape(), [&](At p) { return keeps_sum ? a(p) + b(p) : sum(p); }));
            EXPECT_TRUE(out.holds(
                a.shape(), [&](At p) { return std::max(0., (a(p) + b(p)) * factor(p) + shift(p)); }, rounded));
        }
}

/// Calls `visit` with each tap of a 2x3x2 window that lies in a 5x4x3 volume, at these strides and this padding.
const Size3D volume_stride(2, 1, 1);
const Padding3D volume_padding(1, 0, 0, 1, 1, 0);
void for_each_tap(const At &output, const std::function<void(const At &tap, const At &input)> &visit)
{
    for (int i = 0; i < 12; ++i) {
        const At tap(i % 2, i / 2 % 3, i / 6);
        const At input(output[0], 2 * output[1] + tap[0] - 1, output[2] + tap[1], output[3] + tap[2] - 1, output[4]);
        if (input[1] >= 0 && input[2] < 4 && input[3] >= 0) visit(tap, input);
    }
}

FACE_TEST(Conv3D)
{
    Operand in({3U, 5U, 4U, 3U, 2U}, F32, DataLayout::NDHWC), weights({4U, 3U, 2U, 3U, 2U}, F32, DataLayout::NDHWC),
        bias(TensorShape(4U)), out;
    compute<NEConv3D>(&in, &weights, &bias, &out,
                      Conv3dInfo(volume_stride, volume_padding, {}, {1, 1, 1}, DimensionRoundingType::FLOOR, false));
    EXPECT_TRUE(out.holds({4U, 3U, 3U, 3U, 2U}, [&](At p) {
        double sum = bias(p);
        for_each_tap(p, [&](const At &tap, const At &from) {
            for (size_t c = 0; c < 3; ++c) sum += in(with(from, 0, c)) * weights({p[0], c, tap[0], tap[1], tap[2]});
        });
        return sum;
    }));
}

FACE_TEST(Pooling3d)
{
    Operand in({3U, 5U, 4U, 3U, 2U}, F32, DataLayout::NDHWC);
    for (const bool excludes : {true, false}) {
        Operand out;
        compute<NEPooling3dLayer>(
            &in, &out, Pooling3dLayerInfo(PoolingType::AVG, Size3D(2, 3, 2), volume_stride, volume_padding, excludes));
        const Formula mean = [&](At p) {
            double sum = 0, count = 0;
            for_each_tap(p, [&](const At &, const At &from) { sum += in(from), ++count; });
            return sum / (excludes ? count : 12);
        };
        EXPECT_TRUE(out.holds({3U, 3U, 3U, 3U, 2U}, mean, rounded));
    }
    Operand largest;
    compute<NEPooling3dLayer>(&in, &largest, Pooling3dLayerInfo(PoolingType::MAX));
    EXPECT_TRUE(largest.holds({3U, 1U, 1U, 1U, 2U}, [&](At p) {
        double most = -4;
        for (int i = 0; i < 60; ++i) most = std::max(most, in({p[0], i % 5, i / 5 % 4, i / 20, p[4]}));
        return most;
    }));
}

} // namespace
} // namespace arm_compute::test::composed
