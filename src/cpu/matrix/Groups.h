// A product for each image of a batch and each group of its channels.
#pragma once

#include "src/cpu/matrix/Product.h"

namespace arm_compute::cpu {

/// `weights` is (channels, x, y, filters). `bias` is for 8 bits only, and may be absent.
void pack_groups(const Product &product, size_t groups, const View &weights, const View &bias, void *packed);

/// The images are NHWC, and all but `src` are usable as Product::Rows. `bias` and `residual` may be absent.
void run_groups(const Product &product, size_t groups, const View &src, const void *packed, ptrdiff_t panel_stride,
                const View &output, const View &bias, const View &residual);

} // namespace arm_compute::cpu
