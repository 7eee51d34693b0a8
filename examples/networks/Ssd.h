#pragma once

#include "examples/networks/Networks.h"

namespace examples {

/// The input's width and height.
constexpr unsigned int ssd_size = 300;

/// As `add_network`, for SSD on MobileNet v1 with the 20 classes of PASCAL VOC after the background. It ends in a
/// DetectionOutputLayer that keeps `top_k` detections of each image.
void add_ssd_mobilenet(arm_compute::graph::frontend::IStream &stream, const NetworkSettings &settings,
                       arm_compute::graph::ITensorAccessorUPtr input, int top_k);

} // namespace examples
