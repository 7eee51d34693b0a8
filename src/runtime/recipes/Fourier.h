// Recipes for complex numbers, which are tensors of two channels.
#pragma once

#include "arm_compute/runtime/FunctionDescriptors.h"
#include "src/runtime/recipes/Recipe.h"

namespace arm_compute::recipes {

Recipe complex_product(Value input1, Value input2, Value output, const ActivationLayerInfo &activation);
Recipe fft(Value input, Value output, const FFT1DInfo &info);
Recipe fft(Value input, Value output, const FFT2DInfo &info);

} // namespace arm_compute::recipes
