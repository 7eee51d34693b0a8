#include "tests/validation/operators/ProductTest.h"

#include "src/common/cpuinfo/CpuInfo.h"
#include "src/core/kernels/Gemm.h"

#include <cstring>

namespace arm_compute::test {
namespace {

using Function = ActivationLayerInfo::ActivationFunction;
using kernels::GemmKernel;

constexpr ProductKind all_kinds[] = {{"F32", DataType::F32},
                                     {"QASYMM8", DataType::QASYMM8},
                                     {"QASYMM8_SIGNED", DataType::QASYMM8_SIGNED},
                                     {"F16", DataType::F16},
                                     {"BFLOAT16", DataType::BFLOAT16},
                                     {"F32_FastMath", DataType::F32, true},
                                     {"F16_FastMath", DataType::F16, true},
                                     {"F16_WideSums", DataType::F16, false, true}};

} // namespace

Isas ProductKind::isas() const
{
    if (is_quantized())
        return isas_with<GemmKernel>([](const GemmKernel &kernel) { return kernel.c_type == DataType::S32; });
    const DataType narrowest = wide_sums                            ? DataType::F32
                               : type == DataType::F32 && fast_math ? DataType::BFLOAT16
                                                                    : type;
    Isas own = isas_with<GemmKernel>([&](const GemmKernel &kernel) { return kernel.a_type == narrowest; });
    if (wide_sums)
        for (const std::string &isa :
             isas_with<GemmKernel>([](const GemmKernel &kernel) { return kernel.b_type == DataType::F16; }))
            if (std::find(own.begin(), own.end(), isa) == own.end()) own.push_back(isa);
    // One ISA is enough to test the conversions to and from F32.
    if (narrowest != DataType::F32) own.push_back(general_isas().back());
    return own;
}

std::ostream &operator<<(std::ostream &stream, const ProductKind &kind)
{
    return stream << kind.name;
}

std::vector<ProductKind> product_kinds(Kinds which)
{
    std::vector<ProductKind> kinds;
    for (const ProductKind &kind : all_kinds)
        if (which == Kinds::All || (which == Kinds::Floats ? !kind.is_quantized() : !kind.fast_math && !kind.wide_sums))
            kinds.push_back(kind);
    return kinds;
}

ProductTest::ProductTest() : shares_(cpuinfo::host().isa.avx2 ? 1 : f32_lanes() > 16 ? 12 : 5)
{
    while (std::strcmp(all_kinds[turn_].name, GetParam().name) != 0) ++turn_;
    random = Random(turn_ + 1);
}

void ProductTest::share_out_isas()
{
    if (shares_ > 1) isas = Isas{isas[turn_ % isas.size()]};
}

ActivationLayerInfo ProductTest::any_activation()
{
    return random.pick<ActivationLayerInfo>(
        {{}, {}, {Function::LU_BOUNDED_RELU, 3.f, -2.f}, {Function::LEAKY_RELU, 0.5f}});
}

bool ProductTest::needs_positive_operands(const ActivationLayerInfo &activation)
{
    return activation.enabled() && activation.activation() == Function::SQRT;
}

bool ProductTest::offers_format(const Status &status, WeightFormat format)
{
    const bool has_own_kernels =
        type() == DataType::F32 || type() == DataType::BFLOAT16 ||
        (!GetParam().is_quantized() && cpu::find_kernel<GemmKernel>([](const GemmKernel &kernel) {
            return kernel.b_type == type() && cpu::is_preferred(&kernel);
        }));
    EXPECT_EQ(bool(status), has_own_kernels) << status.error_description();
    EXPECT_EQ(bool(status), is_fixed_format(format));
    return bool(status);
}

} // namespace arm_compute::test
