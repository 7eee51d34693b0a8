#include "arm_compute/runtime/NEON/functions/NEFullyConnectedLayer.h"
#include "arm_compute/runtime/NEON/functions/NEGEMM.h"
#include "arm_compute/runtime/NEON/functions/NEGEMMLowpMatrixMultiplyCore.h"
#include "arm_compute/runtime/NEON/functions/NEMatMul.h"
#include "src/core/ops/QuantizedWeights.h"
#include "src/cpu/MatrixQueries.h"
#include "src/runtime/NEON/BoundOperator.h"
#include "src/runtime/NEON/WeightFormats.h"

namespace arm_compute {
namespace {

constexpr const char *gemm = "NEGEMM";
constexpr const char *lowp = "NEGEMMLowpMatrixMultiplyCore";
constexpr const char *matmul = "NEMatMul";
constexpr const char *fully_connected = "NEFullyConnectedLayer";

Status check_layout(const char *function, const GEMMInfo &info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_not_reshaped(function, "is_a_reshaped", info.is_a_reshaped()));
    ARM_COMPUTE_RETURN_ON_ERROR(require_not_reshaped(function, "is_b_reshaped", info.is_b_reshaped()));
    ARMATURE_REQUIRE(info.depth_output_gemm3d() >= 0, function, ": depth_output_gemm3d is ", info.depth_output_gemm3d(),
                     ", but must not be negative");
    return {};
}

Status check(const GEMMInfo &info)
{
    ARMATURE_REQUIRE(info.gemmlowp_output_stage().type == GEMMLowpOutputStageType::NONE, gemm,
                     ": an output stage is set, but only ", lowp, " has one");
    ARMATURE_REQUIRE(!info.fixed_format() || info.weight_format() != WeightFormat::UNSPECIFIED, gemm,
                     ": fixed_format is true, but there is no weight format; pass the one that has_opt_impl gives");
    return check_layout(gemm, info);
}

Status check_lowp(const GEMMInfo &info)
{
    const GEMMLowpOutputStageType stage = info.gemmlowp_output_stage().type;
    ARMATURE_REQUIRE(
        stage == GEMMLowpOutputStageType::NONE || stage == GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT, lowp,
        ": only a QUANTIZE_DOWN_FIXEDPOINT stage can be fused; for another, pass an S32 output to "
        "NEGEMMLowpOutputStage");
    ARMATURE_REQUIRE(!info.fixed_format(), lowp, ": fixed_format is true, but 8-bit weights must be plain");
    return check_layout(lowp, info);
}

bool sums_wide(const GEMMInfo &info)
{
    return info.use_fp32_acc() || info.fp_mixed_precision();
}

Packing packing_of(const GEMMInfo &info)
{
    return info.reshape_b_only_on_first_run() ? Packing::Once : Packing::EveryRun;
}

/// Whether B's batch reappears in dimension 3 of A or, if A has none there, as the same dimension of the output.
bool has_batch_in_dimension_3(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *d, const GEMMInfo &info)
{
    if (!a || !b || info.reinterpret_input_as_3d()) return false;
    const size_t batch = b->dimension(2);
    if (batch == 1 || b->tensor_shape().total_size_upper(3) != 1) return false;
    if (a->dimension(3) != 1) return a->dimension(3) == batch;
    return d && d->dimension(info.depth_output_gemm3d() == 0 ? 3 : 4) == batch;
}

ops::MatMul describe(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *d, float alpha, float beta,
                     const GEMMInfo &info)
{
    ops::MatMul op;
    op.transpose_a = info.pretranspose_A();
    op.transpose_b = info.pretranspose_B();
    op.alpha = alpha;
    op.beta = beta;
    op.accumulate = info.accumulate();
    op.a_is_image = info.reinterpret_input_as_3d();
    op.batch_in_dimension_3 = has_batch_in_dimension_3(a, b, d, info);
    op.output_height = size_t(info.depth_output_gemm3d());
    op.activation = info.activation_info();
    op.fast_math = info.fast_math();
    op.wide_sums = sums_wide(info);
    if (a && d && a->data_type() == DataType::BFLOAT16) op.output_type = d->data_type();
    if (info.fixed_format()) op.weight_format = info.weight_format();
    return op;
}

ops::MatMul describe_lowp(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *output, const GEMMInfo &info)
{
    ops::MatMul op = describe(a, b, output, 1, 1, info);
    op.lowp = info.gemmlowp_output_stage();
    const bool has_type = output && output->data_type() != DataType::UNKNOWN;
    op.output_type = has_type ? output->data_type() : op.lowp->output_data_type;
    return op;
}

Status check(const ITensorInfo *lhs, const CpuMatMulSettings &settings)
{
    if (!lhs || !settings.fixed_format()) return {};
    WeightFormat unused = WeightFormat::ANY;
    return choose_weight_format(matmul, WeightFormat::ANY, lhs->data_type(), settings.fast_math(), false, unused);
}

ops::MatMul describe(const ITensorInfo *lhs, const MatMulInfo &info, const CpuMatMulSettings &settings,
                     const ActivationLayerInfo &activation)
{
    ops::MatMul op;
    op.transpose_a = info.adj_lhs();
    op.transpose_b = info.adj_rhs();
    op.activation = activation;
    op.fast_math = settings.fast_math();
    if (lhs && settings.fixed_format()) op.weight_format = cpu::fixed_weight_format(lhs->data_type(), op.fast_math);
    return op;
}

ops::FullyConnected describe(const FullyConnectedLayerInfo &info, const WeightsInfo &weights_info)
{
    return {info.transpose_weights && !info.are_weights_reshaped,
            info.weights_trained_layout,
            info.activation_info,
            info.enable_fast_math,
            weights_info.weight_format(),
            info.fp_mixed_precision};
}

/// The type that decides which fixed formats there are. Quantized weights have none.
DataType format_type(const ITensorInfo &src, const ITensorInfo &weights)
{
    return (ops::has_only_weights_quantized(src, weights) ? weights : src).data_type();
}

} // namespace

void NEGEMM::configure(const ITensor *a, const ITensor *b, const ITensor *c, ITensor *d, float alpha, float beta,
                       const GEMMInfo &gemm_info)
{
    check(gemm_info).throw_if_error();
    bound_ = bind_operator(gemm, describe(info_of(a), info_of(b), info_of(d), alpha, beta, gemm_info),
                           {a, b, beta == 0 ? nullptr : c}, d, packing_of(gemm_info));
}

Status NEGEMM::validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, const ITensorInfo *d,
                        float alpha, float beta, const GEMMInfo &gemm_info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(check(gemm_info));
    return validate_operator(gemm, describe(a, b, d, alpha, beta, gemm_info), {a, b, beta == 0 ? nullptr : c}, d);
}

Status NEGEMM::has_opt_impl(WeightFormat &expected_weight_format, const ITensorInfo *a, const ITensorInfo *b,
                            const ITensorInfo *c, const ITensorInfo *d, float alpha, float beta,
                            const GEMMInfo &gemm_info)
{
    GEMMInfo plain = gemm_info;
    plain.set_fixed_format(false);
    ARM_COMPUTE_RETURN_ON_ERROR(validate(a, b, c, d, alpha, beta, plain));
    const WeightFormat asked = gemm_info.weight_format();
    ARMATURE_REQUIRE(asked == WeightFormat::UNSPECIFIED || !gemm_info.pretranspose_B(), gemm,
                     ": pretranspose_B is true, but must be false with a fixed weight format");
    return choose_weight_format(gemm, asked, format_type(*a, *b), gemm_info.fast_math(), sums_wide(gemm_info),
                                expected_weight_format);
}

void NEGEMMLowpMatrixMultiplyCore::configure(const ITensor *a, const ITensor *b, const ITensor *c, ITensor *output,
                                             const GEMMInfo &gemm_info)
{
    check_lowp(gemm_info).throw_if_error();
    bound_ = bind_operator(lowp, describe_lowp(info_of(a), info_of(b), info_of(output), gemm_info), {a, b, c}, output,
                           packing_of(gemm_info));
}

Status NEGEMMLowpMatrixMultiplyCore::validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c,
                                              const ITensorInfo *output, const GEMMInfo &gemm_info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(check_lowp(gemm_info));
    return validate_operator(lowp, describe_lowp(a, b, output, gemm_info), {a, b, c}, output);
}

void NEMatMul::configure(ITensor *lhs, ITensor *rhs, ITensor *dst, const MatMulInfo &info,
                         const CpuMatMulSettings &settings, const ActivationLayerInfo &act_info)
{
    check(info_of(lhs), settings).throw_if_error();
    bound_ =
        bind_operator(matmul, describe(info_of(lhs), info, settings, act_info), {lhs, rhs}, dst, Packing::EveryRun);
}

Status NEMatMul::validate(const ITensorInfo *lhs, const ITensorInfo *rhs, const ITensorInfo *dst,
                          const MatMulInfo &info, const CpuMatMulSettings &settings,
                          const ActivationLayerInfo &act_info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(check(lhs, settings));
    return validate_operator(matmul, describe(lhs, info, settings, act_info), {lhs, rhs}, dst);
}

void NEFullyConnectedLayer::configure(const ITensor *input, const ITensor *weights, const ITensor *biases,
                                      ITensor *output, FullyConnectedLayerInfo fc_info, const WeightsInfo &weights_info)
{
    bound_ = bind_operator(fully_connected, describe(fc_info, weights_info), {input, weights, biases}, output);
}

Status NEFullyConnectedLayer::validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                                       const ITensorInfo *output, FullyConnectedLayerInfo fc_info,
                                       const WeightsInfo &weights_info)
{
    return validate_operator(fully_connected, describe(fc_info, weights_info), {input, weights, biases}, output);
}

Status NEFullyConnectedLayer::has_opt_impl(WeightFormat &expected_weight_format, const ITensorInfo *input,
                                           const ITensorInfo *weights, const ITensorInfo *biases,
                                           const ITensorInfo *output, const FullyConnectedLayerInfo &fc_info,
                                           const WeightsInfo &weights_info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(validate(input, weights, biases, output, fc_info));
    const WeightFormat asked = weights_info.weight_format();
    ARMATURE_REQUIRE(asked == WeightFormat::UNSPECIFIED || !describe(fc_info, weights_info).transpose_weights,
                     fully_connected, ": transpose_weights is true, but must be false with a fixed weight format");
    return choose_weight_format(fully_connected, asked, format_type(*input, *weights), fc_info.enable_fast_math,
                                fc_info.fp_mixed_precision, expected_weight_format);
}

} // namespace arm_compute
