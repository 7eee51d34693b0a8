#include "arm_compute/runtime/NEON/functions/NEFFT1D.h"
#include "arm_compute/runtime/NEON/functions/NEFFT2D.h"
#include "arm_compute/runtime/NEON/functions/NEFFTConvolutionLayer.h"
#include "arm_compute/runtime/NEON/functions/NEPixelWiseMultiplication.h"
#include "arm_compute/runtime/Tensor.h"

#define FACE(name) NE##name
#define FACE_TEST(name) TEST(FourierFunctions, name)

namespace arm_compute::test::fourier {
namespace {

using FaceTensor = Tensor;

} // namespace
} // namespace arm_compute::test::fourier

#include "tests/validation/fourier/Cases.h"
