#include "src/runtime/NEON/WeightFormats.h"

#include "src/core/ops/QuantizedWeights.h"
#include "src/cpu/MatrixQueries.h"
#include "src/cpu/Reduced.h"
#include "src/runtime/NEON/BoundOperator.h"

namespace arm_compute {
namespace {

template <typename Op>
Status query_for(const char *function, Op op, ops::Inputs inputs, const ITensorInfo *output, WeightFormat &chosen)
{
    const WeightFormat asked = std::exchange(op.weight_format, WeightFormat::UNSPECIFIED);
    ARM_COMPUTE_RETURN_ON_ERROR(validate_operator(function, op, inputs, output));
    TensorInfo weights(*inputs[1]);
    inputs[1] = &weights;
    const DataType plain_type = weights.data_type();
    // Quantized weights have no fixed format.
    const DataType type = ops::has_only_weights_quantized(*inputs[0], weights) ? plain_type : inputs[0]->data_type();
    const auto attempt = [&](bool in_blocks) {
        ARM_COMPUTE_RETURN_ON_ERROR(
            choose_weight_format(function, asked, type, op.fast_math, in_blocks, op.weight_format));
        weights.set_data_type(is_fixed_format_fast_math(op.weight_format) ? DataType::BFLOAT16 : plain_type);
        return validate_operator(function, op, inputs, output);
    };
    if (!attempt(true)) ARM_COMPUTE_RETURN_ON_ERROR(attempt(false));
    chosen = op.weight_format;
    return {};
}

} // namespace

Status choose_weight_format(const char *function, WeightFormat asked, DataType type, bool fast_math, bool in_blocks,
                            WeightFormat &chosen)
{
    if (asked != WeightFormat::UNSPECIFIED) {
        ARM_COMPUTE_RETURN_ON_ERROR(cpu::require_fixed_formats());
        const WeightFormat best = cpu::fixed_weight_format(type, fast_math, in_blocks);
        ARMATURE_REQUIRE(is_fixed_format(best), function, ": there is no fixed weight format for ", type);
        if (asked == WeightFormat::ANY) asked = best;
        ARMATURE_REQUIRE(asked == best, function,
                         ": this CPU has no kernel for the weight format asked for; ask for ANY");
    }
    chosen = asked;
    return {};
}

Status query_weight_format(const char *function, const Request &request, const ops::Inputs &inputs,
                           const ITensorInfo *output, WeightFormat &chosen)
{
    ARM_COMPUTE_RETURN_ON_ERROR(named(function, request.status));
    if (const auto *op = std::get_if<ops::Convolution>(&request.op))
        return query_for(function, *op, inputs, output, chosen);
    if (const auto *op = std::get_if<ops::MatMul>(&request.op)) return query_for(function, *op, inputs, output, chosen);
    return query_for(function, std::get<ops::FullyConnected>(request.op), inputs, output, chosen);
}

GEMMInfo as_format_query(GEMMInfo info)
{
    info.set_fixed_format(info.weight_format() != WeightFormat::UNSPECIFIED);
    return info;
}

} // namespace arm_compute
