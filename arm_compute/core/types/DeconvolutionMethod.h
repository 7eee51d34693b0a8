#pragma once

namespace arm_compute {

enum class DeconvolutionMethod { GEMM, DIRECT, UPSCALE_CONV2D };

} // namespace arm_compute
