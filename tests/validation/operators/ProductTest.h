// The fixture of the convolutions and matrix products. Each test runs once for each type and way of summing.
#pragma once

#include "tests/support/Activations.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Operands.h"
#include "tests/support/ProductReferences.h"

#include <gtest/gtest.h>

namespace arm_compute::test {

struct ProductKind {
    const char *name;
    DataType type;
    bool fast_math = false, wide_sums = false;

    bool is_quantized() const { return type == DataType::QASYMM8 || type == DataType::QASYMM8_SIGNED; }
    bool has_winograd() const { return type == DataType::F32 || type == DataType::F16; }
    /// The ISAs that bring a product for this kind.
    Isas isas() const;
};

std::ostream &operator<<(std::ostream &stream, const ProductKind &kind);

enum class Kinds { All, Floats, Types };
std::vector<ProductKind> product_kinds(Kinds which);

class ProductTest : public testing::TestWithParam<ProductKind> {
protected:
    ProductTest();

    static DataType type() { return GetParam().type; }
    /// For a function that is given no options.
    static ProductKind defaults() { return {"", type()}; }

    /// The kinds share most of their code, so where the CPU may be emulated each takes only a share of the cases.
    int cases(int count) const { return (count + shares_ - 1) / shares_; }
    int fixed_format_cases(int count) const { return GetParam().is_quantized() ? 1 : cases(count); }
    template <typename T>
    std::vector<T> some_of(const std::vector<T> &all)
    {
        std::vector<T> some;
        for (size_t i = turn_++ % std::min(all.size(), size_t(shares_)); i < all.size(); i += size_t(shares_))
            some.push_back(all[i]);
        return some;
    }

    /// For large cases, which test how work is divided: the kinds share out the ISAs too.
    void share_out_isas();

    DataLayout any_layout() { return random.pick({DataLayout::NHWC, DataLayout::NHWC, DataLayout::NCHW}); }
    /// None, one that kernels apply in registers, or one that they do not.
    ActivationLayerInfo any_activation();
    /// The square root is defined only if no sum is negative.
    static bool needs_positive_operands(const ActivationLayerInfo &activation);
    /// Whether has_opt_impl gave a format. It must for F32, and for any type whose own kernels are in use.
    static bool offers_format(const Status &status, WeightFormat format);

    std::string mismatch_anywhere(TestTensor &output, const Expected &expected, const std::function<void()> &compute)
    {
        return test::mismatch_anywhere(output, expected, compute, isas);
    }

    Random random{1};
    Isas isas = GetParam().isas();

private:
    int shares_;
    size_t turn_ = 0;
};

#define ARMATURE_FOR_EACH_OF(suite, which)                                                                             \
    INSTANTIATE_TEST_SUITE_P(, suite, testing::ValuesIn(product_kinds(Kinds::which)), testing::PrintToStringParamName())
#define ARMATURE_FOR_EACH_PRODUCT_KIND(suite) ARMATURE_FOR_EACH_OF(suite, All)
#define ARMATURE_FOR_EACH_FLOAT_KIND(suite) ARMATURE_FOR_EACH_OF(suite, Floats)
#define ARMATURE_FOR_EACH_PRODUCT_TYPE(suite) ARMATURE_FOR_EACH_OF(suite, Types)

} // namespace arm_compute::test
