#include "arm_compute/core/Window.h"
#include "arm_compute/runtime/CL/CLFunctions.h"
#include "tests/validation/gpu/GpuTest.h"

#define FACE(name) CL##name
#define FACE_TEST(name) TEST_F(GpuComposedFunctions, name)

namespace arm_compute::test::composed {
namespace {

constexpr bool on_cpu = false;
using FaceInterface = ICLTensor;
using FaceTensor = CLTensor;
using Comparison = CLComparison;
using Division = CLArithmeticDivision;
using GpuComposedFunctions = GpuTest;

struct Mapping {
    explicit Mapping(CLTensor &mapped) : tensor(mapped) { tensor.map(); }
    ~Mapping() { tensor.unmap(); }

    CLTensor &tensor;
};

} // namespace
} // namespace arm_compute::test::composed

#include "tests/validation/composed/Cases.h"
#include "tests/validation/composed/NumberCases.h"

namespace arm_compute::test::composed {
namespace {

FACE_TEST(NormalizePlanarYuv)
{
    for (const Images images : both_layouts) {
        Operand in(images.shape(3, 5, 4, 2), F32, images.layout), mean(TensorShape(3U)), deviation({3U}, F32, NCHW, 1),
            out;
        compute<CLNormalizePlanarYUVLayer>(&in, &out, &mean, &deviation);
        const Formula formula = images.each(
            [&](int c, int x, int y, int n) { return (in(images.at(c, x, y, n)) - mean({c})) / deviation({c}); });
        EXPECT_TRUE(out.holds(in.shape(), formula, rounded));
    }
}

FACE_TEST(FillsAWindowInAGivenContext)
{
    Operand tensor({5U, 4U});
    Window window;
    window.set(0, {1, 4});
    window.set(1, {2, 4});
    configure_and_run<CLFill>(CLKernelLibrary::get().get_compile_context(), &tensor, PixelValue(9.f), &window);
    EXPECT_TRUE(tensor.holds(tensor.shape(), [&](At p) { return p[0] >= 1 && p[0] < 4 && p[1] >= 2 ? 9 : tensor(p); }));
}

} // namespace
} // namespace arm_compute::test::composed
