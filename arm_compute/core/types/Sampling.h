#pragma once

namespace arm_compute {

enum class InterpolationPolicy { NEAREST_NEIGHBOR, BILINEAR, AREA };

/// What lies beyond the edge of an image.
enum class BorderMode { UNDEFINED, CONSTANT, REPLICATE };

/// Which point of a pixel its coordinates stand for.
enum class SamplingPolicy { CENTER, TOP_LEFT };

} // namespace arm_compute
