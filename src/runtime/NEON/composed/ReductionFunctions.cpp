#include "arm_compute/runtime/NEON/functions/NEArgMinMaxLayer.h"
#include "arm_compute/runtime/NEON/functions/NEFuseBatchNormalization.h"
#include "arm_compute/runtime/NEON/functions/NEInstanceNormalizationLayer.h"
#include "arm_compute/runtime/NEON/functions/NEL2NormalizeLayer.h"
#include "arm_compute/runtime/NEON/functions/NENormalizationLayer.h"
#include "arm_compute/runtime/NEON/functions/NEReduceMean.h"
#include "arm_compute/runtime/NEON/functions/NEReductionOperation.h"
#include "src/runtime/NEON/composed/Binding.h"

namespace arm_compute {

void NEReductionOperation::configure(ITensor *input, ITensor *output, unsigned int axis, ReductionOperation op,
                                     bool keep_dims)
{
    steps_ = bind_recipe("NEReductionOperation",
                         recipes::reduction(info_of(input), info_of(output), axis, op, keep_dims), {input, output});
}

Status NEReductionOperation::validate(const ITensorInfo *input, const ITensorInfo *output, unsigned int axis,
                                      ReductionOperation op, bool keep_dims)
{
    return validate_recipe("NEReductionOperation", recipes::reduction(input, output, axis, op, keep_dims));
}

void NEReduceMean::configure(ITensor *input, const Coordinates &reduction_axis, bool keep_dims, ITensor *output)
{
    steps_ =
        bind_recipe("NEReduceMean", recipes::reduce_mean(info_of(input), reduction_axis, keep_dims, info_of(output)),
                    {input, output});
}

Status NEReduceMean::validate(const ITensorInfo *input, const Coordinates &reduction_axis, bool keep_dims,
                              const ITensorInfo *output)
{
    return validate_recipe("NEReduceMean", recipes::reduce_mean(input, reduction_axis, keep_dims, output));
}

void NEArgMinMaxLayer::configure(ITensor *input, int axis, ITensor *output, const ReductionOperation &op)
{
    steps_ = bind_recipe("NEArgMinMaxLayer", recipes::arg_min_max(info_of(input), axis, info_of(output), op),
                         {input, output});
}

Status NEArgMinMaxLayer::validate(const ITensorInfo *input, int axis, const ITensorInfo *output,
                                  const ReductionOperation &op)
{
    return validate_recipe("NEArgMinMaxLayer", recipes::arg_min_max(input, axis, output, op));
}

void NEL2NormalizeLayer::configure(ITensor *input, ITensor *output, int axis, float epsilon)
{
    steps_ = bind_recipe("NEL2NormalizeLayer", recipes::l2_normalize(info_of(input), info_of(output), axis, epsilon),
                         {input, output});
}

Status NEL2NormalizeLayer::validate(const ITensorInfo *input, const ITensorInfo *output, int axis, float epsilon)
{
    return validate_recipe("NEL2NormalizeLayer", recipes::l2_normalize(input, output, axis, epsilon));
}

void NEInstanceNormalizationLayer::configure(ITensor *input, ITensor *output, float gamma, float beta, float epsilon)
{
    steps_ = bind_recipe("NEInstanceNormalizationLayer",
                         recipes::instance_normalization(info_of(input), info_of(output), gamma, beta, epsilon),
                         {input, output});
}

Status NEInstanceNormalizationLayer::validate(const ITensorInfo *input, const ITensorInfo *output, float gamma,
                                              float beta, float epsilon)
{
    return validate_recipe("NEInstanceNormalizationLayer",
                           recipes::instance_normalization(input, output, gamma, beta, epsilon));
}

void NENormalizationLayer::configure(const ITensor *input, ITensor *output, const NormalizationLayerInfo &norm_info)
{
    steps_ = bind_recipe("NENormalizationLayer", recipes::normalization(info_of(input), info_of(output), norm_info),
                         {input, output});
}

Status NENormalizationLayer::validate(const ITensorInfo *input, const ITensorInfo *output,
                                      const NormalizationLayerInfo &norm_info)
{
    return validate_recipe("NENormalizationLayer", recipes::normalization(input, output, norm_info));
}

void NEFuseBatchNormalization::configure(const ITensor *input_weights, const ITensor *bn_mean, const ITensor *bn_var,
                                         ITensor *fused_weights, ITensor *fused_bias, const ITensor *input_bias,
                                         const ITensor *bn_beta, const ITensor *bn_gamma, float epsilon,
                                         FuseBatchNormalizationType fbn_type)
{
    steps_ =
        bind_recipe("NEFuseBatchNormalization",
                    recipes::fuse_batch_normalization(info_of(input_weights), info_of(bn_mean), info_of(bn_var),
                                                      info_of(fused_weights), info_of(fused_bias), info_of(input_bias),
                                                      info_of(bn_beta), info_of(bn_gamma), epsilon, fbn_type),
                    {input_weights, bn_mean, bn_var, fused_weights, fused_bias, input_bias, bn_beta, bn_gamma});
}

Status NEFuseBatchNormalization::validate(const ITensorInfo *input_weights, const ITensorInfo *bn_mean,
                                          const ITensorInfo *bn_var, const ITensorInfo *fused_weights,
                                          const ITensorInfo *fused_bias, const ITensorInfo *input_bias,
                                          const ITensorInfo *bn_beta, const ITensorInfo *bn_gamma, float epsilon,
                                          FuseBatchNormalizationType fbn_type)
{
    return validate_recipe("NEFuseBatchNormalization",
                           recipes::fuse_batch_normalization(input_weights, bn_mean, bn_var, fused_weights, fused_bias,
                                                             input_bias, bn_beta, bn_gamma, epsilon, fbn_type));
}

} // namespace arm_compute
