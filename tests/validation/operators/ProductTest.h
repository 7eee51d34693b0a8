// The fixture of the convolutions and matrix products. Each test runs once for each type that has kernels.
#pragma once

#include "tests/support/Activations.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Operands.h"
#include "tests/support/ProductReferences.h"

#include <gtest/gtest.h>

namespace arm_compute::test {

class ProductTest : public testing::TestWithParam<DataType> {
protected:
    DataLayout any_layout() { return random.pick({DataLayout::NHWC, DataLayout::NHWC, DataLayout::NCHW}); }

    /// None, one that kernels apply in registers, or one that they do not.
    ActivationLayerInfo any_activation()
    {
        using Function = ActivationLayerInfo::ActivationFunction;
        return random.pick<ActivationLayerInfo>(
            {{}, {}, {Function::LU_BOUNDED_RELU, 3.f, -2.f}, {Function::LEAKY_RELU, 0.5f}});
    }

    /// The square root is defined only if no sum is negative.
    static bool needs_positive_operands(const ActivationLayerInfo &activation)
    {
        return activation.enabled() && activation.activation() == ActivationLayerInfo::ActivationFunction::SQRT;
    }

    Random random{1};
};

#define ARMATURE_FOR_EACH_PRODUCT_TYPE(suite)                                                                          \
    INSTANTIATE_TEST_SUITE_P(, suite, testing::ValuesIn(product_types()),                                              \
                             [](const auto &instance) { return ops::Text(instance.param).value; })

} // namespace arm_compute::test
