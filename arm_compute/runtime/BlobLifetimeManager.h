#pragma once

#include "arm_compute/runtime/ISimpleLifetimeManager.h"

namespace arm_compute {

/// Gives a pool one allocation for each slot.
class BlobLifetimeManager : public ISimpleLifetimeManager {
public:
    using info_type = std::vector<BlobInfo>;

    /// What a pool needs for the groups so far.
    const info_type &info() const { return info_; }
    std::unique_ptr<IMemoryPool> create_pool(IAllocator *allocator) override;
    MappingType mapping_type() const override { return MappingType::BLOBS; }

private:
    std::vector<size_t> place(const std::vector<BlobInfo> &slots) override;

    info_type info_;
};

} // namespace arm_compute
