#include "arm_compute/runtime/CL/functions/CLBatchToSpaceLayer.h"
#include "arm_compute/runtime/CL/functions/CLChannelShuffleLayer.h"
#include "arm_compute/runtime/CL/functions/CLConvertFullyConnectedWeights.h"
#include "arm_compute/runtime/CL/functions/CLDepthToSpaceLayer.h"
#include "arm_compute/runtime/CL/functions/CLReorgLayer.h"
#include "arm_compute/runtime/CL/functions/CLScale.h"
#include "arm_compute/runtime/CL/functions/CLSpaceToBatchLayer.h"
#include "arm_compute/runtime/CL/functions/CLSpaceToDepthLayer.h"
#include "src/runtime/CL/composed/Binding.h"

namespace arm_compute {

void CLSpaceToDepthLayer::configure(const ICLTensor *input, ICLTensor *output, int32_t block_shape)
{
    steps_ = bind_recipe_on_gpu("CLSpaceToDepthLayer",
                                recipes::space_to_depth(info_of(input), info_of(output), block_shape), {input, output});
}

Status CLSpaceToDepthLayer::validate(const ITensorInfo *input, const ITensorInfo *output, int32_t block_shape)
{
    return validate_recipe_on_gpu("CLSpaceToDepthLayer", recipes::space_to_depth(input, output, block_shape));
}

void CLDepthToSpaceLayer::configure(const ICLTensor *input, ICLTensor *output, int32_t block_shape)
{
    steps_ = bind_recipe_on_gpu("CLDepthToSpaceLayer",
                                recipes::depth_to_space(info_of(input), info_of(output), block_shape), {input, output});
}

Status CLDepthToSpaceLayer::validate(const ITensorInfo *input, const ITensorInfo *output, int32_t block_shape)
{
    return validate_recipe_on_gpu("CLDepthToSpaceLayer", recipes::depth_to_space(input, output, block_shape));
}

void CLReorgLayer::configure(ICLTensor *input, ICLTensor *output, int32_t stride)
{
    steps_ = bind_recipe_on_gpu("CLReorgLayer", recipes::space_to_depth(info_of(input), info_of(output), stride),
                                {input, output});
}

Status CLReorgLayer::validate(const ITensorInfo *input, const ITensorInfo *output, int32_t stride)
{
    return validate_recipe_on_gpu("CLReorgLayer", recipes::space_to_depth(input, output, stride));
}

void CLBatchToSpaceLayer::configure(const ICLTensor *input, int32_t block_shape_x, int32_t block_shape_y,
                                    ICLTensor *output, const CropInfo &crop_info)
{
    steps_ = bind_recipe_on_gpu(
        "CLBatchToSpaceLayer",
        recipes::batch_to_space(info_of(input), block_shape_x, block_shape_y, info_of(output), crop_info),
        {input, output});
}

Status CLBatchToSpaceLayer::validate(const ITensorInfo *input, int32_t block_shape_x, int32_t block_shape_y,
                                     const ITensorInfo *output, const CropInfo &crop_info)
{
    return validate_recipe_on_gpu("CLBatchToSpaceLayer",
                                  recipes::batch_to_space(input, block_shape_x, block_shape_y, output, crop_info));
}

void CLBatchToSpaceLayer::configure(const ICLTensor *input, const ICLTensor *block_shape, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLBatchToSpaceLayer",
                                recipes::batch_to_space(info_of(input), info_of(block_shape), info_of(output)),
                                {input, block_shape, output});
}

Status CLBatchToSpaceLayer::validate(const ITensorInfo *input, const ITensorInfo *block_shape,
                                     const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLBatchToSpaceLayer", recipes::batch_to_space(input, block_shape, output));
}

void CLSpaceToBatchLayer::configure(const ICLTensor *input, int block_shape_x, int block_shape_y,
                                    const Size2D &padding_left, const Size2D &padding_right, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLSpaceToBatchLayer",
                                recipes::space_to_batch(info_of(input), block_shape_x, block_shape_y, padding_left,
                                                        padding_right, info_of(output)),
                                {input, output});
}

Status CLSpaceToBatchLayer::validate(const ITensorInfo *input, int block_shape_x, int block_shape_y,
                                     const Size2D &padding_left, const Size2D &padding_right, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLSpaceToBatchLayer", recipes::space_to_batch(input, block_shape_x, block_shape_y,
                                                                                 padding_left, padding_right, output));
}

void CLSpaceToBatchLayer::configure(const ICLTensor *input, const ICLTensor *block_shape, const ICLTensor *paddings,
                                    ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu(
        "CLSpaceToBatchLayer",
        recipes::space_to_batch(info_of(input), info_of(block_shape), info_of(paddings), info_of(output)),
        {input, block_shape, paddings, output});
}

Status CLSpaceToBatchLayer::validate(const ITensorInfo *input, const ITensorInfo *block_shape,
                                     const ITensorInfo *paddings, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLSpaceToBatchLayer", recipes::space_to_batch(input, block_shape, paddings, output));
}

void CLChannelShuffleLayer::configure(const ICLTensor *input, ICLTensor *output, unsigned int num_groups)
{
    steps_ = bind_recipe_on_gpu("CLChannelShuffleLayer",
                                recipes::channel_shuffle(info_of(input), info_of(output), num_groups), {input, output});
}

Status CLChannelShuffleLayer::validate(const ITensorInfo *input, const ITensorInfo *output, unsigned int num_groups)
{
    return validate_recipe_on_gpu("CLChannelShuffleLayer", recipes::channel_shuffle(input, output, num_groups));
}

void CLConvertFullyConnectedWeights::configure(const ICLTensor *input, ICLTensor *output,
                                               const TensorShape &original_input_shape, DataLayout data_layout)
{
    steps_ = bind_recipe_on_gpu(
        "CLConvertFullyConnectedWeights",
        recipes::convert_fully_connected_weights(info_of(input), info_of(output), original_input_shape, data_layout),
        {input, output});
}

Status CLConvertFullyConnectedWeights::validate(const ITensorInfo *input, const ITensorInfo *output,
                                                const TensorShape &original_input_shape, DataLayout data_layout)
{
    return validate_recipe_on_gpu(
        "CLConvertFullyConnectedWeights",
        recipes::convert_fully_connected_weights(input, output, original_input_shape, data_layout));
}

void CLScale::configure(ICLTensor *input, ICLTensor *output, const ScaleKernelInfo &info)
{
    steps_ = bind_recipe_on_gpu("CLScale", recipes::scale(info_of(input), info_of(output), info), {input, output});
}

Status CLScale::validate(const ITensorInfo *input, const ITensorInfo *output, const ScaleKernelInfo &info)
{
    return validate_recipe_on_gpu("CLScale", recipes::scale(input, output, info));
}

} // namespace arm_compute
