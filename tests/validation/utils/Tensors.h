#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "utils/detail/Array.h"

namespace arm_compute::test {

using Floats = std::vector<float>;

inline Tensor allocated(const TensorShape &shape, DataType type = DataType::F32, DataLayout layout = DataLayout::NCHW,
                        const QuantizationInfo &quantization = {})
{
    TensorInfo info(shape, 1, type, quantization);
    info.set_data_layout(layout);
    Tensor tensor;
    tensor.allocator()->init(info);
    tensor.allocator()->allocate();
    return tensor;
}

/// The numbers of a dense tensor, in memory order.
inline Floats stored(const Tensor &tensor)
{
    const ITensorInfo &info = *tensor.info();
    return utils::detail::to_floats(
        {info.data_type(), {info.tensor_shape().total_size()}, {tensor.buffer(), tensor.buffer() + info.total_size()}});
}

} // namespace arm_compute::test
