#include "arm_compute/runtime/NEON/functions/NEBatchToSpaceLayer.h"
#include "arm_compute/runtime/NEON/functions/NEChannelShuffleLayer.h"
#include "arm_compute/runtime/NEON/functions/NEConv3D.h"
#include "arm_compute/runtime/NEON/functions/NEConvertFullyConnectedWeights.h"
#include "arm_compute/runtime/NEON/functions/NEDepthToSpaceLayer.h"
#include "arm_compute/runtime/NEON/functions/NEPooling3dLayer.h"
#include "arm_compute/runtime/NEON/functions/NEReorgLayer.h"
#include "arm_compute/runtime/NEON/functions/NEScale.h"
#include "arm_compute/runtime/NEON/functions/NESpaceToBatchLayer.h"
#include "arm_compute/runtime/NEON/functions/NESpaceToDepthLayer.h"
#include "src/runtime/NEON/composed/Binding.h"

namespace arm_compute {

void NESpaceToDepthLayer::configure(const ITensor *input, ITensor *output, int32_t block_shape)
{
    steps_ = bind_recipe("NESpaceToDepthLayer", recipes::space_to_depth(info_of(input), info_of(output), block_shape),
                         {input, output});
}

Status NESpaceToDepthLayer::validate(const ITensorInfo *input, const ITensorInfo *output, int32_t block_shape)
{
    return validate_recipe("NESpaceToDepthLayer", recipes::space_to_depth(input, output, block_shape));
}

void NEDepthToSpaceLayer::configure(const ITensor *input, ITensor *output, int32_t block_shape)
{
    steps_ = bind_recipe("NEDepthToSpaceLayer", recipes::depth_to_space(info_of(input), info_of(output), block_shape),
                         {input, output});
}

Status NEDepthToSpaceLayer::validate(const ITensorInfo *input, const ITensorInfo *output, int32_t block_shape)
{
    return validate_recipe("NEDepthToSpaceLayer", recipes::depth_to_space(input, output, block_shape));
}

void NEReorgLayer::configure(const ITensor *input, ITensor *output, int32_t stride)
{
    steps_ =
        bind_recipe("NEReorgLayer", recipes::space_to_depth(info_of(input), info_of(output), stride), {input, output});
}

Status NEReorgLayer::validate(const ITensorInfo *input, const ITensorInfo *output, int32_t stride)
{
    return validate_recipe("NEReorgLayer", recipes::space_to_depth(input, output, stride));
}

void NEBatchToSpaceLayer::configure(const ITensor *input, int32_t block_shape_x, int32_t block_shape_y, ITensor *output,
                                    const CropInfo &crop_info)
{
    steps_ =
        bind_recipe("NEBatchToSpaceLayer",
                    recipes::batch_to_space(info_of(input), block_shape_x, block_shape_y, info_of(output), crop_info),
                    {input, output});
}

Status NEBatchToSpaceLayer::validate(const ITensorInfo *input, int32_t block_shape_x, int32_t block_shape_y,
                                     const ITensorInfo *output, const CropInfo &crop_info)
{
    return validate_recipe("NEBatchToSpaceLayer",
                           recipes::batch_to_space(input, block_shape_x, block_shape_y, output, crop_info));
}

void NEBatchToSpaceLayer::configure(const ITensor *input, const ITensor *block_shape, ITensor *output)
{
    steps_ = bind_recipe("NEBatchToSpaceLayer",
                         recipes::batch_to_space(info_of(input), info_of(block_shape), info_of(output)),
                         {input, block_shape, output});
}

Status NEBatchToSpaceLayer::validate(const ITensorInfo *input, const ITensorInfo *block_shape,
                                     const ITensorInfo *output)
{
    return validate_recipe("NEBatchToSpaceLayer", recipes::batch_to_space(input, block_shape, output));
}

void NESpaceToBatchLayer::configure(const ITensor *input, int block_shape_x, int block_shape_y,
                                    const Size2D &padding_left, const Size2D &padding_right, ITensor *output)
{
    steps_ = bind_recipe("NESpaceToBatchLayer",
                         recipes::space_to_batch(info_of(input), block_shape_x, block_shape_y, padding_left,
                                                 padding_right, info_of(output)),
                         {input, output});
}

Status NESpaceToBatchLayer::validate(const ITensorInfo *input, int block_shape_x, int block_shape_y,
                                     const Size2D &padding_left, const Size2D &padding_right, const ITensorInfo *output)
{
    return validate_recipe("NESpaceToBatchLayer", recipes::space_to_batch(input, block_shape_x, block_shape_y,
                                                                          padding_left, padding_right, output));
}

void NESpaceToBatchLayer::configure(const ITensor *input, const ITensor *block_shape, const ITensor *paddings,
                                    ITensor *output)
{
    steps_ =
        bind_recipe("NESpaceToBatchLayer",
                    recipes::space_to_batch(info_of(input), info_of(block_shape), info_of(paddings), info_of(output)),
                    {input, block_shape, paddings, output});
}

Status NESpaceToBatchLayer::validate(const ITensorInfo *input, const ITensorInfo *block_shape,
                                     const ITensorInfo *paddings, const ITensorInfo *output)
{
    return validate_recipe("NESpaceToBatchLayer", recipes::space_to_batch(input, block_shape, paddings, output));
}

void NEChannelShuffleLayer::configure(const ITensor *input, ITensor *output, unsigned int num_groups)
{
    steps_ = bind_recipe("NEChannelShuffleLayer", recipes::channel_shuffle(info_of(input), info_of(output), num_groups),
                         {input, output});
}

Status NEChannelShuffleLayer::validate(const ITensorInfo *input, const ITensorInfo *output, unsigned int num_groups)
{
    return validate_recipe("NEChannelShuffleLayer", recipes::channel_shuffle(input, output, num_groups));
}

void NEConvertFullyConnectedWeights::configure(const ITensor *input, ITensor *output,
                                               const TensorShape &original_input_shape, DataLayout data_layout)
{
    steps_ = bind_recipe(
        "NEConvertFullyConnectedWeights",
        recipes::convert_fully_connected_weights(info_of(input), info_of(output), original_input_shape, data_layout),
        {input, output});
}

Status NEConvertFullyConnectedWeights::validate(const ITensorInfo *input, const ITensorInfo *output,
                                                const TensorShape &original_input_shape, DataLayout data_layout)
{
    return validate_recipe("NEConvertFullyConnectedWeights",
                           recipes::convert_fully_connected_weights(input, output, original_input_shape, data_layout));
}

void NEScale::configure(ITensor *input, ITensor *output, const ScaleKernelInfo &info)
{
    steps_ = bind_recipe("NEScale", recipes::scale(info_of(input), info_of(output), info), {input, output});
}

Status NEScale::validate(const ITensorInfo *input, const ITensorInfo *output, const ScaleKernelInfo &info)
{
    return validate_recipe("NEScale", recipes::scale(input, output, info));
}

void NEConv3D::configure(ITensor *input, const ITensor *weights, const ITensor *biases, ITensor *output,
                         const Conv3dInfo &conv_info)
{
    steps_ = bind_recipe(
        "NEConv3D",
        recipes::convolution_3d(info_of(input), info_of(weights), info_of(biases), info_of(output), conv_info),
        {input, weights, biases, output});
}

Status NEConv3D::validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                          const ITensorInfo *output, const Conv3dInfo &conv_info)
{
    return validate_recipe("NEConv3D", recipes::convolution_3d(input, weights, biases, output, conv_info));
}

void NEPooling3dLayer::configure(const ITensor *input, ITensor *output, const Pooling3dLayerInfo &pool_info)
{
    steps_ = bind_recipe("NEPooling3dLayer", recipes::pooling_3d(info_of(input), info_of(output), pool_info),
                         {input, output});
}

Status NEPooling3dLayer::validate(const ITensorInfo *input, const ITensorInfo *output,
                                  const Pooling3dLayerInfo &pool_info)
{
    return validate_recipe("NEPooling3dLayer", recipes::pooling_3d(input, output, pool_info));
}

} // namespace arm_compute
