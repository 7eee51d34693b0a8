#include "arm_compute/runtime/CL/functions/CLConv3D.h"
#include "arm_compute/runtime/CL/functions/CLPooling3dLayer.h"
#include "src/runtime/CL/composed/Binding.h"

namespace arm_compute {

void CLConv3D::configure(const ICLTensor *src, const ICLTensor *weights, const ICLTensor *biases, ICLTensor *dst,
                         const Conv3dInfo &conv3d_info)
{
    steps_ = bind_recipe_on_gpu(
        "CLConv3D", recipes::convolution_3d(info_of(src), info_of(weights), info_of(biases), info_of(dst), conv3d_info),
        {src, weights, biases, dst});
}

Status CLConv3D::validate(const ITensorInfo *src, const ITensorInfo *weights, const ITensorInfo *biases,
                          const ITensorInfo *dst, const Conv3dInfo &conv3d_info)
{
    return validate_recipe_on_gpu("CLConv3D", recipes::convolution_3d(src, weights, biases, dst, conv3d_info));
}

void CLPooling3dLayer::configure(const ICLTensor *input, ICLTensor *output, const Pooling3dLayerInfo &pool_info)
{
    steps_ = bind_recipe_on_gpu("CLPooling3dLayer", recipes::pooling_3d(info_of(input), info_of(output), pool_info),
                                {input, output});
}

Status CLPooling3dLayer::validate(const ITensorInfo *input, const ITensorInfo *output,
                                  const Pooling3dLayerInfo &pool_info)
{
    return validate_recipe_on_gpu("CLPooling3dLayer", recipes::pooling_3d(input, output, pool_info));
}

} // namespace arm_compute
