#include "arm_compute/runtime/CL/functions/CLArgMinMaxLayer.h"
#include "arm_compute/runtime/CL/functions/CLFuseBatchNormalization.h"
#include "arm_compute/runtime/CL/functions/CLInstanceNormalizationLayer.h"
#include "arm_compute/runtime/CL/functions/CLL2NormalizeLayer.h"
#include "arm_compute/runtime/CL/functions/CLNormalizationLayer.h"
#include "arm_compute/runtime/CL/functions/CLNormalizePlanarYUVLayer.h"
#include "arm_compute/runtime/CL/functions/CLReduceMean.h"
#include "arm_compute/runtime/CL/functions/CLReductionOperation.h"
#include "src/runtime/CL/composed/Binding.h"

namespace arm_compute {

void CLReductionOperation::configure(ICLTensor *input, ICLTensor *output, unsigned int axis, ReductionOperation op,
                                     bool keep_dims)
{
    steps_ =
        bind_recipe_on_gpu("CLReductionOperation",
                           recipes::reduction(info_of(input), info_of(output), axis, op, keep_dims), {input, output});
}

Status CLReductionOperation::validate(const ITensorInfo *input, const ITensorInfo *output, unsigned int axis,
                                      ReductionOperation op, bool keep_dims)
{
    return validate_recipe_on_gpu("CLReductionOperation", recipes::reduction(input, output, axis, op, keep_dims));
}

void CLReduceMean::configure(ICLTensor *input, const Coordinates &reduction_axis, bool keep_dims, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLReduceMean",
                                recipes::reduce_mean(info_of(input), reduction_axis, keep_dims, info_of(output)),
                                {input, output});
}

Status CLReduceMean::validate(const ITensorInfo *input, const Coordinates &reduction_axis, bool keep_dims,
                              const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLReduceMean", recipes::reduce_mean(input, reduction_axis, keep_dims, output));
}

void CLArgMinMaxLayer::configure(const ICLTensor *input, int axis, ICLTensor *output, const ReductionOperation &op)
{
    steps_ = bind_recipe_on_gpu("CLArgMinMaxLayer", recipes::arg_min_max(info_of(input), axis, info_of(output), op),
                                {input, output});
}

Status CLArgMinMaxLayer::validate(const ITensorInfo *input, int axis, const ITensorInfo *output,
                                  const ReductionOperation &op)
{
    return validate_recipe_on_gpu("CLArgMinMaxLayer", recipes::arg_min_max(input, axis, output, op));
}

void CLL2NormalizeLayer::configure(ICLTensor *input, ICLTensor *output, int axis, float epsilon)
{
    steps_ = bind_recipe_on_gpu("CLL2NormalizeLayer",
                                recipes::l2_normalize(info_of(input), info_of(output), axis, epsilon), {input, output});
}

Status CLL2NormalizeLayer::validate(const ITensorInfo *input, const ITensorInfo *output, int axis, float epsilon)
{
    return validate_recipe_on_gpu("CLL2NormalizeLayer", recipes::l2_normalize(input, output, axis, epsilon));
}

void CLInstanceNormalizationLayer::configure(ICLTensor *input, ICLTensor *output, float gamma, float beta,
                                             float epsilon, bool /*use_mixed_precision*/)
{
    steps_ = bind_recipe_on_gpu("CLInstanceNormalizationLayer",
                                recipes::instance_normalization(info_of(input), info_of(output), gamma, beta, epsilon),
                                {input, output});
}

Status CLInstanceNormalizationLayer::validate(const ITensorInfo *input, const ITensorInfo *output, float gamma,
                                              float beta, float epsilon, bool /*use_mixed_precision*/)
{
    return validate_recipe_on_gpu("CLInstanceNormalizationLayer",
                                  recipes::instance_normalization(input, output, gamma, beta, epsilon));
}

void CLNormalizationLayer::configure(ICLTensor *input, ICLTensor *output, const NormalizationLayerInfo &norm_info)
{
    steps_ = bind_recipe_on_gpu("CLNormalizationLayer",
                                recipes::normalization_by_pooling(info_of(input), info_of(output), norm_info),
                                {input, output});
}

Status CLNormalizationLayer::validate(const ITensorInfo *input, const ITensorInfo *output,
                                      const NormalizationLayerInfo &norm_info)
{
    return validate_recipe_on_gpu("CLNormalizationLayer", recipes::normalization_by_pooling(input, output, norm_info));
}

void CLNormalizePlanarYUVLayer::configure(const ICLTensor *input, ICLTensor *output, const ICLTensor *mean,
                                          const ICLTensor *std)
{
    steps_ =
        bind_recipe_on_gpu("CLNormalizePlanarYUVLayer",
                           recipes::normalize_planar_yuv(info_of(input), info_of(output), info_of(mean), info_of(std)),
                           {input, output, mean, std});
}

Status CLNormalizePlanarYUVLayer::validate(const ITensorInfo *input, const ITensorInfo *output, const ITensorInfo *mean,
                                           const ITensorInfo *std)
{
    return validate_recipe_on_gpu("CLNormalizePlanarYUVLayer", recipes::normalize_planar_yuv(input, output, mean, std));
}

void CLFuseBatchNormalization::configure(const ICLTensor *input_weights, const ICLTensor *bn_mean,
                                         const ICLTensor *bn_var, ICLTensor *fused_weights, ICLTensor *fused_bias,
                                         const ICLTensor *input_bias, const ICLTensor *bn_beta,
                                         const ICLTensor *bn_gamma, float epsilon, FuseBatchNormalizationType fbn_type)
{
    steps_ = bind_recipe_on_gpu(
        "CLFuseBatchNormalization",
        recipes::fuse_batch_normalization(info_of(input_weights), info_of(bn_mean), info_of(bn_var),
                                          info_of(fused_weights), info_of(fused_bias), info_of(input_bias),
                                          info_of(bn_beta), info_of(bn_gamma), epsilon, fbn_type),
        {input_weights, bn_mean, bn_var, fused_weights, fused_bias, input_bias, bn_beta, bn_gamma});
}

Status CLFuseBatchNormalization::validate(const ITensorInfo *input_weights, const ITensorInfo *bn_mean,
                                          const ITensorInfo *bn_var, const ITensorInfo *fused_weights,
                                          const ITensorInfo *fused_bias, const ITensorInfo *input_bias,
                                          const ITensorInfo *bn_beta, const ITensorInfo *bn_gamma, float epsilon,
                                          FuseBatchNormalizationType fbn_type)
{
    return validate_recipe_on_gpu("CLFuseBatchNormalization",
                                  recipes::fuse_batch_normalization(input_weights, bn_mean, bn_var, fused_weights,
                                                                    fused_bias, input_bias, bn_beta, bn_gamma, epsilon,
                                                                    fbn_type));
}

} // namespace arm_compute
