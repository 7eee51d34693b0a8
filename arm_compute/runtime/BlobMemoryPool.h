#pragma once

#include "arm_compute/runtime/IAllocator.h"
#include "arm_compute/runtime/IMemoryPool.h"

#include <vector>

namespace arm_compute {

/// One allocation for each blob.
class BlobMemoryPool : public IMemoryPool {
public:
    BlobMemoryPool(IAllocator *allocator, std::vector<BlobInfo> blob_info);

    void acquire(MemoryMappings &handles) override;
    void release(MemoryMappings &handles) override;
    MappingType mapping_type() const override { return MappingType::BLOBS; }
    std::unique_ptr<IMemoryPool> duplicate() override;

private:
    IAllocator *allocator_;
    std::vector<BlobInfo> info_;
    std::vector<std::unique_ptr<IMemoryRegion>> blobs_;
};

} // namespace arm_compute
