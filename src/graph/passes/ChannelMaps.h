// The arithmetic of folding. A channel map is an F32 constant of shape (channels, 2): first each channel's factor,
// then each channel's term. Chaining maps rather than weights means that F16 weights are rounded only once.
#pragma once

#include "src/graph/Network.h"

namespace arm_compute::graph::channel_map {

// Operands are F32 or F16, and one of a single element serves every channel.

/// From {bias or null}.
Recipe start();
/// From the inputs of a BatchNormalization, with a map in the place of Src.
Recipe normalize(float epsilon);
/// From {map, factors}.
Recipe multiply();
/// From {map, terms}.
Recipe add();

/// Weights from {map, weights}, whose output channel is their fastest dimension or else their slowest.
Recipe scaled_weights(bool channel_is_fastest);
/// A bias from {map}.
Recipe bias();

} // namespace arm_compute::graph::channel_map
