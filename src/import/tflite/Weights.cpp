#include "src/import/tflite/Weights.h"

namespace armature::importer::tflite {
namespace {

/// The first dynamic-range files called their symmetric int8 weights uint8.
Value stored_weights(const Call &call, size_t input, bool meets_floats)
{
    Value weights = call.input(input);
    if (!meets_floats || weights.type != DataType::QASYMM8 || weights.quantization.uniform().offset != 0)
        return weights;
    return reinterpret(weights, DataType::QASYMM8_SIGNED, weights.quantization);
}

/// Absent if the kernels cannot take them.
Value quantized_weights(const Call &call, size_t input, size_t filter_axis, bool meets_floats)
{
    const Tensor &tensor = call.input_tensor(input);
    Value weights = stored_weights(call, input, meets_floats);
    if (!weights.quantization.empty()) return weights;
    if (weights.type != DataType::S8 || !tensor.is_quantized() || tensor.quantized_axis != filter_axis ||
        weights.shape != tensor.shape || zero_points_of(call.builder(), tensor))
        return {};
    std::vector<float> scales(tensor.scales.size);
    for (size_t i = 0; i < scales.size(); ++i) scales[i] = tensor.scales[i];
    return reinterpret(weights, DataType::QSYMM8_PER_CHANNEL, scales);
}

} // namespace

Factors factors_of(const Call &call, FactorInputs inputs, size_t filter_axis, bool keeps_int8_weights)
{
    const Value x = call.input(inputs.x),
                weights = quantized_weights(call, inputs.weights, filter_axis, is_float(x.type));
    const Value bias = call.has(inputs.bias) ? call.input(inputs.bias) : Value();
    const Tensor &output = call.output_tensor();
    const bool per_channel = weights.type == DataType::QSYMM8_PER_CHANNEL;
    if (weights && !x.quantization.empty() && value_type(output) == x.type && (per_channel || weights.type == x.type) &&
        (!bias || bias.type == DataType::S32))
        return {x, weights, bias, value_levels(output)};

    const bool symmetric =
        per_channel || (weights.type == DataType::QASYMM8_SIGNED && weights.quantization.uniform().offset == 0);
    const bool keeps = keeps_int8_weights && symmetric && x.type == DataType::F32;
    const Value real =
        keeps ? weights
              : to_real(stored_weights(call, inputs.weights, is_float(x.type)), call.input_tensor(inputs.weights));
    return {call.real(inputs.x), real, call.real_or_absent(inputs.bias), {}};
}

Value real_weights(const Call &call, size_t input)
{
    if (!call.has(input)) return {};
    return to_real(stored_weights(call, input, is_float(call.input(0).type)), call.input_tensor(input));
}

} // namespace armature::importer::tflite
