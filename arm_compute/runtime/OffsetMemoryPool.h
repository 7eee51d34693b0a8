#pragma once

#include "arm_compute/runtime/IAllocator.h"
#include "arm_compute/runtime/IMemoryPool.h"

namespace arm_compute {

/// One allocation, in which each tensor has an offset.
class OffsetMemoryPool : public IMemoryPool {
public:
    OffsetMemoryPool(IAllocator *allocator, BlobInfo blob_info);

    const BlobInfo &info() const { return info_; }
    void acquire(MemoryMappings &handles) override;
    void release(MemoryMappings &handles) override;
    MappingType mapping_type() const override { return MappingType::OFFSETS; }
    std::unique_ptr<IMemoryPool> duplicate() override;

private:
    IAllocator *allocator_;
    BlobInfo info_;
    std::unique_ptr<IMemoryRegion> blob_;
    std::map<size_t, std::unique_ptr<IMemoryRegion>> views_; // By offset. Kept, so that later runs allocate nothing.
};

} // namespace arm_compute
