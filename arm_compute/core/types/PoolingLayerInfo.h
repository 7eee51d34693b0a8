#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "arm_compute/core/Size2D.h"

namespace arm_compute {

enum class PoolingType { MAX, AVG, L2 };

struct PoolingLayerInfo {
    PoolingLayerInfo() = default;
    explicit PoolingLayerInfo(PoolingType type, Size2D size, DataLayout layout,
                              PadStrideInfo pad_stride = PadStrideInfo(), bool exclude_pad = false,
                              bool mixed_precision = false, bool inf_as_limit = true, bool kernel_indices = false)
        : pool_type(type), pool_size(size), data_layout(layout), pad_stride_info(pad_stride),
          exclude_padding(exclude_pad), fp_mixed_precision(mixed_precision), use_inf_as_limit(inf_as_limit),
          use_kernel_indices(kernel_indices)
    {
    }
    /// A square window.
    explicit PoolingLayerInfo(PoolingType type, unsigned int size, DataLayout layout,
                              PadStrideInfo pad_stride = PadStrideInfo(), bool exclude_pad = false,
                              bool mixed_precision = false, bool inf_as_limit = true, bool kernel_indices = false)
        : PoolingLayerInfo(type, Size2D(size, size), layout, pad_stride, exclude_pad, mixed_precision, inf_as_limit,
                           kernel_indices)
    {
    }
    /// A window as large as the input.
    explicit PoolingLayerInfo(PoolingType type, DataLayout layout)
        : pool_type(type), data_layout(layout), is_global_pooling(true)
    {
    }

    PoolingType pool_type = PoolingType::MAX;
    Size2D pool_size;
    DataLayout data_layout = DataLayout::UNKNOWN;
    PadStrideInfo pad_stride_info;
    bool exclude_padding = false; ///< An average counts only the elements inside the input.
    bool is_global_pooling = false;
    bool fp_mixed_precision = false;
    bool use_inf_as_limit = true;    ///< A maximum starts from -infinity, not from the lowest finite value.
    bool use_kernel_indices = false; ///< Indices count within the window, not within the input.
};

} // namespace arm_compute
