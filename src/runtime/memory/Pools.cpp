// A tensor that a pool has no place for gets no region, which its group reports.
#include "arm_compute/core/Error.h"
#include "arm_compute/runtime/BlobMemoryPool.h"
#include "arm_compute/runtime/OffsetMemoryPool.h"

namespace arm_compute {
namespace {

void take_back(MemoryMappings &handles)
{
    for (const auto &handle : handles) handle.first->set_region(nullptr);
}

} // namespace

BlobMemoryPool::BlobMemoryPool(IAllocator *allocator, std::vector<BlobInfo> blob_info)
    : allocator_(allocator), info_(std::move(blob_info))
{
    ARM_COMPUTE_ERROR_ON_MSG(allocator == nullptr, "allocator is null");
    for (const BlobInfo &blob : info_) blobs_.push_back(allocator->make_region(blob.size, blob.alignment));
}

void BlobMemoryPool::acquire(MemoryMappings &handles)
{
    for (const auto &[memory, index] : handles)
        memory->set_region(index < blobs_.size() ? blobs_[index].get() : nullptr);
}

void BlobMemoryPool::release(MemoryMappings &handles)
{
    take_back(handles);
}

std::unique_ptr<IMemoryPool> BlobMemoryPool::duplicate()
{
    return std::make_unique<BlobMemoryPool>(allocator_, info_);
}

OffsetMemoryPool::OffsetMemoryPool(IAllocator *allocator, BlobInfo blob_info) : allocator_(allocator), info_(blob_info)
{
    ARM_COMPUTE_ERROR_ON_MSG(allocator == nullptr, "allocator is null");
    blob_ = allocator->make_region(info_.size, info_.alignment);
}

void OffsetMemoryPool::acquire(MemoryMappings &handles)
{
    for (const auto &[memory, offset] : handles) {
        std::unique_ptr<IMemoryRegion> &view = views_[offset];
        if (!view && offset < info_.size) view = blob_->extract_subregion(offset, info_.size - offset);
        memory->set_region(view.get());
    }
}

void OffsetMemoryPool::release(MemoryMappings &handles)
{
    take_back(handles);
}

std::unique_ptr<IMemoryPool> OffsetMemoryPool::duplicate()
{
    return std::make_unique<OffsetMemoryPool>(allocator_, info_);
}

} // namespace arm_compute
