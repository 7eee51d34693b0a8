#pragma once

#include <cstddef>
#include <memory>

namespace arm_compute {

/// A run of bytes.
class IMemoryRegion {
public:
    explicit IMemoryRegion(size_t size) : _size(size) {}
    virtual ~IMemoryRegion() = default;

    /// A view that must not outlive this region. Null if it does not fit.
    virtual std::unique_ptr<IMemoryRegion> extract_subregion(size_t offset, size_t size) = 0;
    virtual void *buffer() = 0;
    virtual const void *buffer() const = 0;

    size_t size() const { return _size; }
    void set_size(size_t size) { _size = size; }

protected:
    size_t _size; // Users' subclasses know it by this name.
};

} // namespace arm_compute
