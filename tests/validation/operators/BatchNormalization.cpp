#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Activations.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Functions.h"
#include "tests/support/Layers.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(BatchNormalization, MatchesTheReferenceInBothLayouts)
{
    Random random(1);
    constexpr float epsilon = 0.01f;
    for (size_t trial = 0; trial < 64; ++trial) {
        const DataLayout layout = random.pick({DataLayout::NHWC, DataLayout::NCHW});
        const size_t axis = layout == DataLayout::NHWC ? 0 : 2;
        TensorShape shape = random.shape(4, trial == 0 ? 2 : 5);
        shape.set(axis, trial == 0 ? 2100 : random.between(1, 20));
        const TensorShape channels(shape[axis]);
        const DataType type = trial % 3 == 2 ? DataType::F16 : DataType::F32;
        TestTensor input(shape, type, layout, Storage::any(random)), output(*input.info(), Storage::any(random));
        TestTensor mean(channels, type, layout, Storage::any(random)), variance(*mean.info(), Storage::any(random)),
            beta(channels, type), gamma(channels, type);
        for (TestTensor *tensor : {&input, &mean, &beta, &gamma}) tensor->fill(random);
        variance.fill(random, 0, 2);
        const ITensor *given_beta = random.one_in(3) ? nullptr : &beta,
                      *given_gamma = random.one_in(3) ? nullptr : &gamma;
        const ActivationLayerInfo activation =
            trial % 2 == 0 ? ActivationLayerInfo() : all_activations()[trial / 2 % 16];

        Expected expected(input.size());
        for (size_t i = 0; i < expected.size(); ++i) {
            const size_t c = position_of(i, shape)[axis];
            const double scale = (given_gamma ? gamma.get(c) : 1) / std::sqrt(variance.get(c) + epsilon);
            expected[i] = normalized(input.get(i), mean.get(c), scale, given_beta ? beta.get(c) : 0, input.type());
        }
        expected = activated(activation, expected, input.type());
        const auto run = [&](ITensor *target) {
            run_once<NEBatchNormalizationLayer>(&input, target, &mean, &variance, given_beta, given_gamma, epsilon,
                                                activation);
        };
        ASSERT_EQ(mismatch_anywhere(output, expected, [&] { run(&output); }), "") << "trial " << trial;
        run(nullptr);
        ASSERT_EQ(mismatch(input, expected), "") << "in place, trial " << trial;
    }
}

} // namespace
} // namespace arm_compute::test
