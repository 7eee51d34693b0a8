// The functions that scatter and crop.
#include "arm_compute/runtime/CL/functions/CLCrop.h"
#include "arm_compute/runtime/CL/functions/CLCropResize.h"
#include "arm_compute/runtime/CL/functions/CLDeconvolutionLayerUpsample.h"
#include "arm_compute/runtime/CL/functions/CLMaxUnpoolingLayer.h"
#include "arm_compute/runtime/CL/functions/CLScatter.h"
#include "src/runtime/CL/composed/Binding.h"

namespace arm_compute {

void CLScatter::configure(const ICLTensor *src, const ICLTensor *updates, const ICLTensor *indices, ICLTensor *output,
                          const ScatterInfo &info)
{
    steps_ = bind_recipe_on_gpu(
        "CLScatter", recipes::scatter(info_of(src), info_of(updates), info_of(indices), info_of(output), info),
        {src, updates, indices, output});
}

Status CLScatter::validate(const ITensorInfo *src, const ITensorInfo *updates, const ITensorInfo *indices,
                           const ITensorInfo *output, const ScatterInfo &info)
{
    return validate_recipe_on_gpu("CLScatter", recipes::scatter(src, updates, indices, output, info));
}

void CLMaxUnpoolingLayer::configure(ICLTensor *input, ICLTensor *indices, ICLTensor *output,
                                    const PoolingLayerInfo &pool_info)
{
    steps_ = bind_recipe_on_gpu("CLMaxUnpoolingLayer",
                                recipes::max_unpooling(info_of(input), info_of(indices), info_of(output), pool_info),
                                {input, indices, output});
}

Status CLMaxUnpoolingLayer::validate(const ITensorInfo *input, const ITensorInfo *indices, const ITensorInfo *output,
                                     const PoolingLayerInfo &pool_info)
{
    return validate_recipe_on_gpu("CLMaxUnpoolingLayer", recipes::max_unpooling(input, indices, output, pool_info));
}

void CLDeconvolutionLayerUpsample::configure(ICLTensor *input, ICLTensor *output, const PadStrideInfo &info)
{
    steps_ = bind_recipe_on_gpu("CLDeconvolutionLayerUpsample",
                                recipes::upsample(info_of(input), info_of(output), info), {input, output});
}

Status CLDeconvolutionLayerUpsample::validate(const ITensorInfo *input, const ITensorInfo *output,
                                              const PadStrideInfo &info)
{
    return validate_recipe_on_gpu("CLDeconvolutionLayerUpsample", recipes::upsample(input, output, info));
}

void CLCrop::configure(const ICLTensor *input, ICLTensor *output, Coordinates2D start, Coordinates2D end,
                       uint32_t batch_index, float extrapolation_value, Window *output_window)
{
    steps_ = bind_recipe_on_gpu(
        "CLCrop",
        recipes::crop(info_of(input), info_of(output), start, end, batch_index, extrapolation_value, output_window),
        {input, output});
}

Status CLCrop::validate(const ITensorInfo *input, const ITensorInfo *output, Coordinates2D start, Coordinates2D end,
                        uint32_t batch_index, float extrapolation_value, Window *output_window)
{
    return validate_recipe_on_gpu(
        "CLCrop", recipes::crop(input, output, start, end, batch_index, extrapolation_value, output_window));
}

void CLCropResize::configure(const ICLTensor *input, const ICLTensor *boxes, const ICLTensor *box_ind,
                             ICLTensor *output, Coordinates2D crop_size, InterpolationPolicy method,
                             float extrapolation_value)
{
    steps_ = bind_recipe_on_gpu("CLCropResize",
                                recipes::crop_resize(info_of(input), info_of(boxes), info_of(box_ind), info_of(output),
                                                     crop_size, method, extrapolation_value),
                                {input, boxes, box_ind, output});
}

Status CLCropResize::validate(const ITensorInfo *input, const ITensorInfo *boxes, const ITensorInfo *box_ind,
                              const ITensorInfo *output, Coordinates2D crop_size, InterpolationPolicy method,
                              float extrapolation_value)
{
    return validate_recipe_on_gpu(
        "CLCropResize", recipes::crop_resize(input, boxes, box_ind, output, crop_size, method, extrapolation_value));
}

} // namespace arm_compute
