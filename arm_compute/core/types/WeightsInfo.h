#pragma once

#include "arm_compute/core/types/WeightFormat.h"

#include <utility>

namespace arm_compute {

/// How the caller has laid out a convolution's weights.
class WeightsInfo {
public:
    WeightsInfo() = default;
    WeightsInfo(bool are_reshaped, unsigned int kernel_width, unsigned int kernel_height, unsigned int num_kernels,
                bool retain_internal_weights = false, WeightFormat weight_format = WeightFormat::UNSPECIFIED)
        : kernel_size_(kernel_width, kernel_height), num_kernels_(num_kernels), format_(weight_format),
          reshaped_(are_reshaped), retain_(retain_internal_weights)
    {
    }

    bool are_reshaped() const { return reshaped_; }
    bool retain_internal_weights() const { return retain_; }
    unsigned int num_kernels() const { return num_kernels_; }
    std::pair<unsigned int, unsigned int> kernel_size() const { return kernel_size_; }
    unsigned int kernel_width() const { return kernel_size_.first; }
    unsigned int kernel_height() const { return kernel_size_.second; }
    WeightFormat weight_format() const { return format_; }
    void set_weight_format(WeightFormat format) { format_ = format; }

private:
    std::pair<unsigned int, unsigned int> kernel_size_{0, 0};
    unsigned int num_kernels_ = 0;
    WeightFormat format_ = WeightFormat::UNSPECIFIED;
    bool reshaped_ = false;
    bool retain_ = false;
};

} // namespace arm_compute
