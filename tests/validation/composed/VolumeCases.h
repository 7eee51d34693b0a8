#pragma once

#include "tests/validation/composed/Cases.h"

namespace arm_compute::test::composed {
namespace {

/// Calls `visit` with each tap of a 2x3x2 window that lies in a 5x4x3 volume, at these strides and this padding.
inline const Size3D volume_stride(2, 1, 1);
inline const Padding3D volume_padding(1, 0, 0, 1, 1, 0);
inline void for_each_tap(const At &output, const std::function<void(const At &tap, const At &input)> &visit)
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
    compute<FACE(Conv3D)>(
        &in, &weights, &bias, &out,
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
        compute<FACE(Pooling3dLayer)>(
            &in, &out, Pooling3dLayerInfo(PoolingType::AVG, Size3D(2, 3, 2), volume_stride, volume_padding, excludes));
        const Formula mean = [&](At p) {
            double sum = 0, count = 0;
            for_each_tap(p, [&](const At &, const At &from) { sum += in(from), ++count; });
            return sum / (excludes ? count : 12);
        };
        EXPECT_TRUE(out.holds({3U, 3U, 3U, 3U, 2U}, mean, rounded));
    }
    Operand largest;
    compute<FACE(Pooling3dLayer)>(&in, &largest, Pooling3dLayerInfo(PoolingType::MAX));
    EXPECT_TRUE(largest.holds({3U, 1U, 1U, 1U, 2U}, [&](At p) {
        double most = -4;
        for (int i = 0; i < 60; ++i) most = std::max(most, in({p[0], i % 5, i / 5 % 4, i / 20, p[4]}));
        return most;
    }));
}

} // namespace
} // namespace arm_compute::test::composed
