#pragma once

#include "arm_compute/runtime/ILifetimeManager.h"

#include <set>
#include <vector>

namespace arm_compute {

/// Sorts tensors into slots, within which no two lifetimes overlap.
class ISimpleLifetimeManager : public ILifetimeManager {
public:
    void register_group(IMemoryGroup *group) override;
    bool release_group(IMemoryGroup *group) override;
    void start_lifetime(void *obj) override;
    void end_lifetime(void *obj, IMemory &obj_memory, size_t size, size_t alignment) override;
    bool are_all_finalized() const override { return started_.empty(); }

protected:
    /// Makes room in future pools for slots that are used together, and returns the mapping of each.
    /// The largest comes first.
    virtual std::vector<size_t> place(const std::vector<BlobInfo> &slots) = 0;

private:
    struct Lifetime {
        size_t start, end;
        IMemory *memory;
        size_t size, alignment;
    };

    void map_group();

    IMemoryGroup *group_ = nullptr;
    size_t clock_ = 0;
    std::map<void *, size_t> started_;
    std::vector<Lifetime> ended_;
    std::set<IMemoryGroup *> mapped_;
};

} // namespace arm_compute
