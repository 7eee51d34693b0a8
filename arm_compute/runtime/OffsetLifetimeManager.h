#pragma once

#include "arm_compute/runtime/ISimpleLifetimeManager.h"

namespace arm_compute {

/// Gives a pool one allocation, with the slots side by side.
class OffsetLifetimeManager : public ISimpleLifetimeManager {
public:
    using info_type = BlobInfo;

    /// What a pool needs for the groups so far.
    const info_type &info() const { return info_; }
    std::unique_ptr<IMemoryPool> create_pool(IAllocator *allocator) override;
    MappingType mapping_type() const override { return MappingType::OFFSETS; }

private:
    std::vector<size_t> place(const std::vector<BlobInfo> &slots) override;

    info_type info_;
};

} // namespace arm_compute
