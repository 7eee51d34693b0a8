// The functions that the device works out on pairs of floats, on the arguments that are hardest for them.
#include "arm_compute/runtime/CL/functions/CLElementwiseOperations.h"
#include "arm_compute/runtime/CL/functions/CLElementwiseUnaryLayer.h"
#include "tests/support/Expected.h"
#include "tests/support/Functions.h"
#include "tests/validation/gpu/GpuTest.h"

namespace arm_compute::test {
namespace {

using GpuPairs = GpuTest;

Approximate nearly_rounded(double exact)
{
    return {exact, 0.51 * std::ldexp(1., std::max(std::ilogb(exact), -126) - 23)};
}

TEST_F(GpuPairs, SinesOfHugeAnglesAndNearTheirZeros)
{
    Random random(1);
    TestTensor angles(TensorShape(20000U)), sines(angles.shape());
    for (size_t i = 0; i < angles.size(); ++i)
        angles.set(i, i % 2 == 0 ? random.real() * std::exp2(random.real(-3, 127)) : double(i) * std::acos(-1.));
    // This one is within 2^-28 of a multiple of pi.
    angles.set(0, 0x1.f37c8ap96);
    OnDevice in(angles), out(sines);
    run_once<CLSinLayer>(&in, &out);
    Expected expected;
    for (const double angle : angles.values()) expected.push_back(nearly_rounded(std::sin(angle)));
    EXPECT_EQ(mismatch(out.read_into(sines), expected), "");
}

TEST_F(GpuPairs, PowersOfEverySize)
{
    Random random(2);
    TestTensor bases(TensorShape(20000U)), exponents(bases.shape()), powers(bases.shape());
    Expected expected;
    for (size_t i = 0; i < bases.size(); ++i) {
        const double reach = i % 3 == 0 ? 127 : i % 3 == 1 ? 1 : 0x1p-18;
        bases.set(i, std::exp2(random.real(-1.1, 1) * reach));
        exponents.set(i, bases.get(i) == 1 ? 1e30 : random.real(-152, 127.9) / std::log2(bases.get(i)));
        expected.push_back(nearly_rounded(std::pow(bases.get(i), exponents.get(i))));
    }
    OnDevice x(bases), y(exponents), out(powers);
    run_once<CLElementwisePower>(&x, &y, &out);
    EXPECT_EQ(mismatch(out.read_into(powers), expected), "");
}

} // namespace
} // namespace arm_compute::test
