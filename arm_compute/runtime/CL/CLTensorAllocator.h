#pragma once

#include "arm_compute/core/CL/OpenCL.h"
#include "arm_compute/core/Error.h"
#include "arm_compute/runtime/ITensorAllocator.h"

namespace arm_compute {

/// An OpenCL buffer, made or imported. The imports never throw, and after an error the tensor is as it was.
class CLTensorAllocator : public ITensorAllocator {
public:
    CLTensorAllocator() = default;
    CLTensorAllocator(CLTensorAllocator &&) = default;
    CLTensorAllocator &operator=(CLTensorAllocator &&) = default;

    /// Zero-filled memory. Throws if that is more than the device allows.
    void allocate() override;
    /// Shares a buffer of CLScheduler's context, which must be large enough.
    Status import_memory(cl::Buffer buffer);
    /// Shares a dma-buf without a copy, if the driver has cl_arm_import_memory. The descriptor stays the caller's.
    Status import_dma_buf(int file_descriptor);
    void free() override;
    bool is_allocated() const override { return buffer_() != nullptr; }

    const cl::Buffer &cl_data() const { return buffer_; }
    uint8_t *map(cl::CommandQueue &q, bool blocking);
    void unmap(cl::CommandQueue &q, uint8_t *mapping);

private:
    void replace(cl::Buffer buffer);

    cl::Buffer buffer_;
    bool is_mapped_ = false;
};

} // namespace arm_compute
