#pragma once

#include "arm_compute/core/SubTensorInfo.h"
#include "arm_compute/runtime/CL/CLScheduler.h"
#include "arm_compute/runtime/CL/CLTensor.h"

namespace arm_compute {

/// SubTensor on OpenCL. It is mapped exactly when its parent is, and `map` and `clear` act on the whole parent.
class CLSubTensor : public ICLTensor {
public:
    CLSubTensor() = default;
    CLSubTensor(ICLTensor *parent, const TensorShape &tensor_shape, const Coordinates &coords,
                bool extend_parent = false)
        : parent_(parent), info_(parent != nullptr ? parent->info() : nullptr, tensor_shape, coords, extend_parent)
    {
    }

    ICLTensor *parent() { return parent_; }
    ITensorInfo *info() const override { return &info_; }
    ITensorInfo *info() override { return &info_; }
    /// The parent's, or none while the box does not fit it.
    const cl::Buffer &cl_buffer() const override { return fits() ? parent_->cl_buffer() : none_; }
    uint8_t *buffer() const override { return fits() ? parent_->buffer() : nullptr; }

    void map(bool blocking = true) { map(CLScheduler::get().queue(), blocking); }
    void unmap() { unmap(CLScheduler::get().queue()); }
    using ICLTensor::map;
    using ICLTensor::unmap;

protected:
    uint8_t *do_map(cl::CommandQueue &q, bool blocking) override
    {
        if (!fits()) ARM_COMPUTE_ERROR("the sub-tensor has no parent that it fits, so it cannot be mapped");
        parent_->map(q, blocking);
        return parent_->buffer();
    }
    void do_unmap(cl::CommandQueue &q) override { parent_->unmap(q); }

private:
    bool fits() const { return parent_ != nullptr && info_.fits_parent(); }

    ICLTensor *parent_ = nullptr;
    mutable SubTensorInfo info_;
    cl::Buffer none_;
};

} // namespace arm_compute
