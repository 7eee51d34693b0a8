#include "src/core/kernels/Pooling.h"
#include "src/cpu/Kernels.h"
#include "tests/support/Layers.h"
#include "tests/support/Planes.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(PoolingKernel, MatchesTheReferenceAtEveryTail)
{
    Random random(1);
    for (const auto *kernel : cpu::usable_kernels<kernels::PoolingKernel>()) {
        const PoolingType mean = kernel->reduction == kernels::Reduction::Mean ? PoolingType::AVG : PoolingType::L2;
        const PoolingType type = kernel->reduction == kernels::Reduction::Max ? PoolingType::MAX : mean;
        // Four of the longest vectors make a block.
        for (size_t channels = 1; channels <= 330; channels += channels < 70 ? 1 : 37) {
            const size_t width = random.between(1, 4), height = random.one_in(3) ? random.between(1, 4) : width;
            const size_t pixels = random.between(1, 3), stride = random.between(1, 3);
            TestTensor src(TensorShape(channels, (pixels - 1) * stride + width, height), kernel->type, DataLayout::NHWC,
                           dense_rows(random));
            TestTensor dst(TensorShape(channels, pixels), kernel->type, DataLayout::NHWC, dense_rows(random));
            src.fill(random);
            kernel->run({data_of(src), data_of(dst), stride_of(src), stride_of(src, 2),
                         ptrdiff_t(stride) * stride_of(src), stride_of(dst), pixels, channels, width, height,
                         -HUGE_VALF, 1.f / float(width * height)});
            const PoolingLayerInfo info(type, Size2D(width, height), DataLayout::NHWC,
                                        PadStrideInfo(unsigned(stride), 1));
            ASSERT_EQ(mismatch(dst, pooling_reference(info, src, dst.shape())), "")
                << kernel->name << " reduction " << int(kernel->reduction);
        }
    }
}

} // namespace
} // namespace arm_compute::test
