// The functions that scatter and crop.
#include "arm_compute/runtime/CPP/functions/CPPUpsample.h"
#include "arm_compute/runtime/NEON/functions/NECropResize.h"
#include "arm_compute/runtime/NEON/functions/NEMaxUnpoolingLayer.h"
#include "arm_compute/runtime/NEON/functions/NEScatter.h"
#include "src/runtime/NEON/composed/Binding.h"

namespace arm_compute {

void NEScatter::configure(const ITensor *src, const ITensor *updates, const ITensor *indices, ITensor *output,
                          const ScatterInfo &info)
{
    steps_ = bind_recipe("NEScatter",
                         recipes::scatter(info_of(src), info_of(updates), info_of(indices), info_of(output), info),
                         {src, updates, indices, output});
}

Status NEScatter::validate(const ITensorInfo *src, const ITensorInfo *updates, const ITensorInfo *indices,
                           const ITensorInfo *output, const ScatterInfo &info)
{
    return validate_recipe("NEScatter", recipes::scatter(src, updates, indices, output, info));
}

void NEMaxUnpoolingLayer::configure(ITensor *input, ITensor *indices, ITensor *output,
                                    const PoolingLayerInfo &pool_info)
{
    steps_ = bind_recipe("NEMaxUnpoolingLayer",
                         recipes::max_unpooling(info_of(input), info_of(indices), info_of(output), pool_info),
                         {input, indices, output});
}

Status NEMaxUnpoolingLayer::validate(const ITensorInfo *input, const ITensorInfo *indices, const ITensorInfo *output,
                                     const PoolingLayerInfo &pool_info)
{
    return validate_recipe("NEMaxUnpoolingLayer", recipes::max_unpooling(input, indices, output, pool_info));
}

void CPPUpsample::configure(const ITensor *input, ITensor *output, const PadStrideInfo &info)
{
    steps_ = bind_recipe("CPPUpsample", recipes::upsample(info_of(input), info_of(output), info), {input, output});
}

Status CPPUpsample::validate(const ITensorInfo *input, const ITensorInfo *output, const PadStrideInfo &info)
{
    return validate_recipe("CPPUpsample", recipes::upsample(input, output, info));
}

void NECropResize::configure(const ITensor *input, const ITensor *boxes, const ITensor *box_ind, ITensor *output,
                             Coordinates2D crop_size, InterpolationPolicy method, float extrapolation_value)
{
    steps_ = bind_recipe("NECropResize",
                         recipes::crop_resize(info_of(input), info_of(boxes), info_of(box_ind), info_of(output),
                                              crop_size, method, extrapolation_value),
                         {input, boxes, box_ind, output});
}

Status NECropResize::validate(const ITensorInfo *input, const ITensorInfo *boxes, const ITensorInfo *box_ind,
                              const ITensorInfo *output, Coordinates2D crop_size, InterpolationPolicy method,
                              float extrapolation_value)
{
    return validate_recipe("NECropResize",
                           recipes::crop_resize(input, boxes, box_ind, output, crop_size, method, extrapolation_value));
}

} // namespace arm_compute
