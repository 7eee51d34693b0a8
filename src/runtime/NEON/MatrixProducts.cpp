#include "arm_compute/runtime/NEON/functions/NEFullyConnectedLayer.h"
#include "arm_compute/runtime/NEON/functions/NEGEMM.h"
#include "arm_compute/runtime/NEON/functions/NEGEMMLowpMatrixMultiplyCore.h"
#include "arm_compute/runtime/NEON/functions/NEMatMul.h"
#include "src/runtime/NEON/BoundOperator.h"
#include "src/runtime/NEON/WeightFormats.h"

namespace arm_compute {
namespace {

constexpr const char *gemm = "NEGEMM";
constexpr const char *lowp = "NEGEMMLowpMatrixMultiplyCore";
constexpr const char *matmul = "NEMatMul";
constexpr const char *fully_connected = "NEFullyConnectedLayer";

Status matmul_format(const ITensorInfo *lhs, const CpuMatMulSettings &settings, WeightFormat &format)
{
    format = WeightFormat::UNSPECIFIED;
    if (!lhs || !settings.fixed_format()) return {};
    return choose_weight_format(matmul, WeightFormat::ANY, lhs->data_type(), settings.fast_math(), true, format);
}

} // namespace

void NEGEMM::configure(const ITensor *a, const ITensor *b, const ITensor *c, ITensor *d, float alpha, float beta,
                       const GEMMInfo &gemm_info)
{
    bound_ = bind_operator(gemm, describe::gemm(info_of(a), info_of(b), info_of(d), alpha, beta, gemm_info),
                           {a, b, beta == 0 ? nullptr : c}, d);
}

Status NEGEMM::validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, const ITensorInfo *d,
                        float alpha, float beta, const GEMMInfo &gemm_info)
{
    return validate_operator(gemm, describe::gemm(a, b, d, alpha, beta, gemm_info), {a, b, beta == 0 ? nullptr : c}, d);
}

Status NEGEMM::has_opt_impl(WeightFormat &expected_weight_format, const ITensorInfo *a, const ITensorInfo *b,
                            const ITensorInfo *c, const ITensorInfo *d, float alpha, float beta,
                            const GEMMInfo &gemm_info)
{
    return query_weight_format(gemm, describe::gemm(a, b, d, alpha, beta, as_format_query(gemm_info)),
                               {a, b, beta == 0 ? nullptr : c}, d, expected_weight_format);
}

void NEGEMMLowpMatrixMultiplyCore::configure(const ITensor *a, const ITensor *b, const ITensor *c, ITensor *output,
                                             const GEMMInfo &gemm_info)
{
    bound_ =
        bind_operator(lowp, describe::gemm_lowp(info_of(a), info_of(b), info_of(output), gemm_info), {a, b, c}, output);
}

Status NEGEMMLowpMatrixMultiplyCore::validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c,
                                              const ITensorInfo *output, const GEMMInfo &gemm_info)
{
    return validate_operator(lowp, describe::gemm_lowp(a, b, output, gemm_info), {a, b, c}, output);
}

void NEGEMMLowpMatrixMultiplyCore::update_quantization_parameters()
{
    configured(bound_).requantize();
}

void NEMatMul::configure(ITensor *lhs, ITensor *rhs, ITensor *dst, const MatMulInfo &info,
                         const CpuMatMulSettings &settings, const ActivationLayerInfo &act_info)
{
    WeightFormat format{};
    matmul_format(info_of(lhs), settings, format).throw_if_error();
    bound_ = bind_operator(matmul, describe::matmul(info, act_info, settings.fast_math(), format), {lhs, rhs}, dst);
}

Status NEMatMul::validate(const ITensorInfo *lhs, const ITensorInfo *rhs, const ITensorInfo *dst,
                          const MatMulInfo &info, const CpuMatMulSettings &settings,
                          const ActivationLayerInfo &act_info)
{
    WeightFormat format{};
    ARM_COMPUTE_RETURN_ON_ERROR(matmul_format(lhs, settings, format));
    return validate_operator(matmul, describe::matmul(info, act_info, settings.fast_math(), format), {lhs, rhs}, dst);
}

void NEFullyConnectedLayer::configure(const ITensor *input, const ITensor *weights, const ITensor *biases,
                                      ITensor *output, FullyConnectedLayerInfo fc_info, const WeightsInfo &weights_info)
{
    bound_ = bind_operator(fully_connected, describe::fully_connected(fc_info, weights_info), {input, weights, biases},
                           output);
}

Status NEFullyConnectedLayer::validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                                       const ITensorInfo *output, FullyConnectedLayerInfo fc_info,
                                       const WeightsInfo &weights_info)
{
    return validate_operator(fully_connected, describe::fully_connected(fc_info, weights_info),
                             {input, weights, biases}, output);
}

Status NEFullyConnectedLayer::has_opt_impl(WeightFormat &expected_weight_format, const ITensorInfo *input,
                                           const ITensorInfo *weights, const ITensorInfo *biases,
                                           const ITensorInfo *output, const FullyConnectedLayerInfo &fc_info,
                                           const WeightsInfo &weights_info)
{
    return query_weight_format(fully_connected, describe::fully_connected(fc_info, weights_info),
                               {input, weights, biases}, output, expected_weight_format);
}

} // namespace arm_compute
