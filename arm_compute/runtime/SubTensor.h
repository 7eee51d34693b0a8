#pragma once

#include "arm_compute/core/SubTensorInfo.h"
#include "arm_compute/runtime/Tensor.h"

namespace arm_compute {

/// A view of the box of `parent` that starts at `coords`. The parent must outlive it, and may get its memory later.
class SubTensor : public ITensor {
public:
    SubTensor() = default;
    SubTensor(ITensor *parent, const TensorShape &tensor_shape, const Coordinates &coords, bool extend_parent = false)
        : parent_(parent), info_(parent != nullptr ? parent->info() : nullptr, tensor_shape, coords, extend_parent)
    {
    }
    SubTensor(SubTensor &&) = default;
    SubTensor &operator=(SubTensor &&) = default;

    ITensor *parent() { return parent_; }
    ITensorInfo *info() const override { return &info_; }
    ITensorInfo *info() override { return &info_; }
    /// The parent's, or null while the box does not fit it.
    uint8_t *buffer() const override { return parent_ != nullptr && info_.fits_parent() ? parent_->buffer() : nullptr; }

private:
    ITensor *parent_ = nullptr;
    mutable SubTensorInfo info_;
};

} // namespace arm_compute
