#pragma once

#include "arm_compute/core/ITensorInfo.h"

#include <cstdint>
#include <iosfwd>

namespace arm_compute {

/// A buffer and its description.
class ITensor {
public:
    virtual ~ITensor() = default;

    virtual ITensorInfo *info() const = 0;
    virtual ITensorInfo *info() = 0;
    /// Null while there is no memory. The first element is offset_first_element_in_bytes() further on.
    virtual uint8_t *buffer() const = 0;

    uint8_t *ptr_to_element(const Coordinates &id) const { return buffer() + info()->offset_element_in_bytes(id); }
    /// Copies every element of `src`, which may be smaller or strided differently, to the same coordinates.
    void copy_from(const ITensor &src);
    /// The host must be able to see the elements.
    void print(std::ostream &stream, const IOFormatInfo &format = IOFormatInfo()) const;

    /// Weights that have been packed can be marked unused, which tells their owner that it may free them.
    bool is_used() const { return used_; }
    void mark_as_unused() const { used_ = false; }
    void mark_as_used() const { used_ = true; }

private:
    mutable bool used_ = true;
};

} // namespace arm_compute
