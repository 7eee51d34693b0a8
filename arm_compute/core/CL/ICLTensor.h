#pragma once

#include "arm_compute/core/CL/OpenCL.h"
#include "arm_compute/core/ITensor.h"

namespace arm_compute {

/// A tensor in an OpenCL buffer. The host sees its elements only while it is mapped, and the device only while not.
class ICLTensor : public ITensor {
public:
    ICLTensor() = default;
    ICLTensor(ICLTensor &&other) noexcept;
    ICLTensor &operator=(ICLTensor &&other) noexcept;

    virtual const cl::Buffer &cl_buffer() const = 0;

    /// Without `blocking`, the elements may be touched only once the queue has finished. Does nothing if mapped.
    void map(cl::CommandQueue &q, bool blocking = true);
    /// Does nothing unless mapped.
    void unmap(cl::CommandQueue &q);
    /// Sets every byte to 0.
    void clear(cl::CommandQueue &q);
    /// Null unless mapped.
    uint8_t *buffer() const override { return mapping_; }

protected:
    virtual uint8_t *do_map(cl::CommandQueue &q, bool blocking) = 0;
    virtual void do_unmap(cl::CommandQueue &q) = 0;

private:
    uint8_t *mapping_ = nullptr;
};

} // namespace arm_compute
