#include "src/core/kernels/Pooling.h"
#include "src/cpu/Kernels.h"
#include "tests/support/Layers.h"
#include "tests/support/Planes.h"
#include "tests/support/Types.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(PoolingKernel, MatchesTheReferenceAtEveryTail)
{
    Random random(1);
    for (const auto *kernel : cpu::usable_kernels<kernels::PoolingKernel>()) {
        if (kernel->reduction == kernels::Reduction::IndexOfMax) continue; // Left to the operator's test.
        const PoolingType mean = kernel->reduction == kernels::Reduction::Mean ? PoolingType::AVG : PoolingType::L2;
        const PoolingType type = kernel->reduction == kernels::Reduction::Max ? PoolingType::MAX : mean;
        // Four of the longest vectors make a block.
        for (size_t channels = 1; channels <= 1400; channels += channels < 66 ? 1 : channels) {
            const size_t width = random.between(1, 4), height = random.one_in(3) ? random.between(1, 4) : width;
            const size_t pixels = random.between(1, 3), stride = random.between(1, 3);
            TestTensor src(any_info({channels, (pixels - 1) * stride + width, height}, kernel->type, random),
                           dense_rows(random));
            TestTensor dst(TensorInfo(*src.info()).set_tensor_shape({channels, pixels}), dense_rows(random));
            const int32_t zero_point = src.info()->quantization_info().uniform().offset;
            const bool is_unsigned = kernel->type == DataType::QASYMM8;
            const kernels::Narrowing narrowing{int16_t(zero_point - 128 * is_unsigned), INT8_MIN, INT8_MAX,
                                               is_unsigned};
            src.fill(random);
            kernel->run({data_of(src), data_of(dst), stride_of(src), stride_of(src, 2),
                         ptrdiff_t(stride) * stride_of(src), stride_of(dst), pixels, channels, width, height,
                         -HUGE_VALF, 1.f / float(width * height), zero_point,
                         FixedPoint::of(1. / double(width * height)), narrowing});
            const PoolingLayerInfo info(type, Size2D(width, height), DataLayout::NHWC,
                                        PadStrideInfo(unsigned(stride), 1));
            ASSERT_EQ(mismatch(dst, held_by(dst, pooling_reference(info, src, dst.shape()))), "")
                << kernel->name << " reduction " << int(kernel->reduction);
        }
    }
}

} // namespace
} // namespace arm_compute::test
