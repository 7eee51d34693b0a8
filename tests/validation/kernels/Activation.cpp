#include "src/cpu/Activator.h"
#include "src/cpu/Kernels.h"
#include "tests/support/Activations.h"
#include "tests/support/Elements.h"
#include "tests/support/Layers.h"
#include "tests/support/Planes.h"

#include <gtest/gtest.h>

#include <cstring>
#include <limits>
#include <numeric>

namespace arm_compute::test {
namespace {

using Function = ActivationFunction;

std::vector<const kernels::ActivationKernel *> kernels_for(const ActivationLayerInfo &activation)
{
    std::vector<const kernels::ActivationKernel *> result;
    for (const auto *kernel : cpu::usable_kernels<kernels::ActivationKernel>())
        if (kernel->curve == cpu::Formula::of(activation).curve) result.push_back(kernel);
    EXPECT_FALSE(result.empty());
    return result;
}

TEST(ActivationKernel, MatchesTheDefinitionAtEveryTail)
{
    Random random(1);
    for (const ActivationLayerInfo &activation : all_activations()) {
        const auto formula = cpu::Formula::of(activation);
        for (const auto *kernel : kernels_for(activation)) {
            for (size_t columns = 1; columns <= longest_row; columns += columns < 65 ? 1 : 22) {
                const TensorShape shape(columns, random.between(1, 2));
                TestTensor src(shape, kernel->type, DataLayout::NCHW, dense_rows(random)),
                    dst(*src.info(), dense_rows(random));
                src.fill(random, -5, 5);
                kernel->run({data_of(src), data_of(dst), stride_of(src), stride_of(dst), shape[1], columns, formula.a,
                             formula.b});
                ASSERT_EQ(mismatch(dst, activated(activation, within(src.values()), kernel->type)), "")
                    << kernel->name << " function " << int(activation.activation());
            }
        }
    }
}

/// Floats of both signs and every exponent, many more where the functions bend, and the special values.
std::vector<float> sampled_floats()
{
    using Limits = std::numeric_limits<float>;
    std::vector<float> samples;
    for (const float special :
         {0.f, Limits::denorm_min(), Limits::min(), Limits::max(), Limits::infinity(), Limits::quiet_NaN()})
        samples.insert(samples.end(), {special, -special});
    for (uint64_t bits = 0; bits <= UINT32_MAX; bits += 400009) {
        const auto word = uint32_t(bits);
        std::memcpy(&samples.emplace_back(), &word, sizeof word);
    }
    Random random(2);
    for (const double reach : {1., 4., 16., 120.})
        for (int i = 0; i < 3000; ++i) samples.push_back(float(random.real(-reach, reach)));
    return samples;
}

double definition(const ActivationLayerInfo &activation, float x)
{
    // At minus infinity, a definition of the form x * gate(x) has only a limit.
    const bool gated = activation.activation() == Function::HARD_SWISH || activation.activation() == Function::SWISH ||
                       activation.activation() == Function::GELU;
    return gated && x == -HUGE_VALF ? 0 : activate(activation, double(x));
}

double error_in_ulps(const ActivationLayerInfo &activation, float x, float actual)
{
    const double exact = definition(activation, x);
    if (std::isnan(exact) || std::isnan(actual)) return std::isnan(exact) == std::isnan(actual) ? 0 : HUGE_VAL;
    if (float(exact) == actual) return 0;
#ifdef __arm__
    // Its vector unit takes subnormals for zero.
    if (std::fabs(actual - exact) < std::numeric_limits<float>::min()) return 0;
#endif
    return std::fabs(actual - exact) / std::ldexp(1., std::max(std::ilogb(exact), -126) - 23);
}

// The bounds of docs/numerics.md. Only a result that is not the nearest float counts as an error.
TEST(ActivationKernel, StaysWithinItsBoundOverAllF32)
{
    const std::pair<ActivationLayerInfo, double> bounds[] = {
        {{Function::IDENTITY}, 0},
        {{Function::RELU}, 0},
        {{Function::BOUNDED_RELU, 6.f}, 0},
        {{Function::LU_BOUNDED_RELU, 6.f, -1.f}, 0},
        {{Function::LEAKY_RELU, 0.1f}, 0},
        {{Function::ABS}, 0},
        {{Function::SQUARE}, 0},
        {{Function::SQRT}, 0},
        {{Function::LINEAR, 0.5f, 3.f}, 0},
        {{Function::ELU, 1.f}, 2},
        {{Function::HARD_SWISH}, 3},
        {{Function::LOGISTIC}, 3},
        {{Function::TANH, 1.f, 1.f}, 3},
        {{Function::SOFT_RELU}, 3},
        {{Function::SWISH, 1.f}, 4},
        {{Function::GELU}, 8},
    };
    const std::vector<float> samples = sampled_floats();
    std::vector<float> results(samples.size());
    for (const auto &[activation, bound] : bounds) {
        const auto formula = cpu::Formula::of(activation);
        for (const auto *kernel : kernels_for(activation)) {
            if (kernel->type != DataType::F32) continue;
            kernel->run({samples.data(), results.data(), 0, 0, 1, samples.size(), formula.a, formula.b});
            for (size_t i = 0; i < samples.size(); ++i)
                ASSERT_LE(error_in_ulps(activation, samples[i], results[i]), bound)
                    << kernel->name << " function " << int(activation.activation()) << " of " << samples[i] << " is "
                    << results[i];
        }
    }
}

// The bound of docs/numerics.md: a result is the F16 nearest to a value within 0.01 ulps of the exact one.
TEST(ActivationKernel, StaysWithinItsBoundOnEveryF16)
{
    std::vector<uint16_t> inputs(65536), results(inputs.size()), previous;
    std::iota(inputs.begin(), inputs.end(), 0);
    const auto value_of = [](const uint16_t &bits) { return load_element(&bits, DataType::F16); };
    for (const ActivationLayerInfo &activation : all_activations()) {
        const auto formula = cpu::Formula::of(activation);
        previous.clear();
        for (const auto *kernel : kernels_for(activation)) {
            if (kernel->type != DataType::F16) continue;
            kernel->run({inputs.data(), results.data(), 0, 0, 1, inputs.size(), formula.a, formula.b});
            for (size_t i = 0; i < inputs.size(); ++i) {
                if (!previous.empty() && results[i] == previous[i]) continue;
                const double x = value_of(inputs[i]), exact = definition(activation, float(x)),
                             actual = value_of(results[i]);
                if (std::isnan(exact) && std::isnan(actual)) continue;
                if (std::fabs(exact) >= 65520 && actual == exact * HUGE_VAL) continue;
                const double ulp = std::ldexp(1., std::max(std::ilogb(exact), -14) - 10);
                if (!(std::fabs(actual - exact) <= 0.51 * ulp))
                    FAIL() << kernel->name << " function " << int(activation.activation()) << " of " << x << " is "
                           << actual << ", not " << exact;
            }
            previous = results;
        }
    }
}

} // namespace
} // namespace arm_compute::test
