#include "src/core/kernels/BatchNormalization.h"
#include "src/cpu/Kernels.h"
#include "tests/support/Layers.h"
#include "tests/support/Planes.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(BatchNormalizationKernel, MatchesTheReferenceAtEveryTail)
{
    Random random(1);
    const ActivationLayerInfo clamp(ActivationFunction::LU_BOUNDED_RELU, 1.f, -0.75f);
    for (const auto *kernel : cpu::usable_kernels<kernels::BatchNormalizationKernel>()) {
        for (size_t trial = 0; trial < 2 * longest_row; ++trial) {
            const bool repeats = trial % 2 != 0;
            const TensorShape shape(trial / 2 + 1, random.between(1, 3));
            const TensorShape parameters = repeats ? TensorShape(1U, shape[1]) : TensorShape(shape[0]);
            TestTensor src(shape, kernel->type, DataLayout::NCHW, dense_rows(random)),
                dst(*src.info(), dense_rows(random));
            TestTensor mean(parameters), scale(parameters), shift(parameters);
            for (TestTensor *tensor : {&src, &mean, &scale, &shift}) tensor->fill(random);

            Expected expected(src.size());
            for (size_t i = 0; i < expected.size(); ++i) {
                const size_t channel = index_of(position_of(i, shape), parameters);
                expected[i] =
                    normalized(src.get(i), mean.get(channel), scale.get(channel), shift.get(channel), kernel->type);
            }
            const auto floats = [](const ITensor &tensor) { return reinterpret_cast<const float *>(data_of(tensor)); };
            kernel->run({data_of(src), data_of(dst), stride_of(src), stride_of(dst), shape[1], shape[0], floats(mean),
                         floats(scale), floats(shift), repeats ? ptrdiff_t(sizeof(float)) : 0, repeats, clamp.b(),
                         clamp.a()});
            ASSERT_EQ(mismatch(dst, activated(clamp, expected, kernel->type)), "") << kernel->name;
        }
    }
}

} // namespace
} // namespace arm_compute::test
