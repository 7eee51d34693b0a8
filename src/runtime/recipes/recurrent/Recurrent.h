// Recipes for one step of a recurrent layer. The public headers say what each function means.
#pragma once

#include "src/runtime/recipes/recurrent/Lstm.h"

namespace arm_compute::recipes {

// Floats.cpp
Recipe rnn(Value input, Value weights, Value recurrent_weights, Value bias, Value state, Value output,
           const ActivationLayerInfo &activation);
Recipe float_lstm(const Lstm &lstm, const ActivationLayerInfo &activation, float cell_clip, float projection_clip);

// Quantized.cpp
/// LSTMLayerQuantized
Recipe unsigned_lstm(const Lstm &lstm);
/// QLSTMLayer
Recipe signed_lstm(const Lstm &lstm);

} // namespace arm_compute::recipes
