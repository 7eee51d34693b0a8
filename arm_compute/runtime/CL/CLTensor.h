#pragma once

#include "arm_compute/core/CL/ICLTensor.h"
#include "arm_compute/runtime/CL/CLTensorAllocator.h"

namespace arm_compute {

class IRuntimeContext;

/// A tensor on CLScheduler's device. Movable, not copyable.
class CLTensor : public ICLTensor {
public:
    CLTensor(IRuntimeContext * /*context*/ = nullptr) {}
    CLTensor(CLTensor &&) = default;
    CLTensor &operator=(CLTensor &&other) noexcept;
    ~CLTensor() override;

    CLTensorAllocator *allocator() { return &allocator_; }
    TensorInfo *info() const override { return &allocator_.info(); }
    TensorInfo *info() override { return &allocator_.info(); }
    const cl::Buffer &cl_buffer() const override { return allocator_.cl_data(); }

    /// On CLScheduler's queue. Where host and device share memory, nothing is copied.
    void map(bool blocking = true);
    void unmap();
    using ICLTensor::map;
    using ICLTensor::unmap;

protected:
    uint8_t *do_map(cl::CommandQueue &q, bool blocking) override;
    void do_unmap(cl::CommandQueue &q) override;

private:
    void drop_mapping() noexcept;

    mutable CLTensorAllocator allocator_;
};

} // namespace arm_compute
