#include "arm_compute/runtime/TensorAllocator.h"

#include "arm_compute/core/utils/DataTypeUtils.h"
#include "arm_compute/runtime/MemoryRegion.h"
#include "src/common/CheckedMath.h"

#include <utility>

namespace arm_compute {

namespace {

constexpr size_t default_alignment = 64;

size_t checked_alignment(size_t alignment)
{
    ARM_COMPUTE_ERROR_ON_MSG_VAR((alignment & (alignment - 1)) != 0, "alignment is %zu; it must be a power of two",
                                 alignment);
    return alignment;
}

Status check_size(const TensorInfo &info)
{
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(!info.is_valid(),
                                    "the tensor has more than 6 dimensions or is too large to address");
    return {};
}

} // namespace

void ITensorAllocator::init(const TensorInfo &input, size_t alignment)
{
    alignment_ = checked_alignment(alignment);
    info_ = input;
    borrowed_info_ = nullptr;
}

void ITensorAllocator::soft_init(TensorInfo &input, size_t alignment)
{
    alignment_ = checked_alignment(alignment);
    borrowed_info_ = &input;
}

TensorAllocator::TensorAllocator(TensorAllocator &&other) noexcept
{
    *this = std::move(other);
}

TensorAllocator &TensorAllocator::operator=(TensorAllocator &&other) noexcept
{
    if (this == &other) return *this;
    owned_ = std::move(other.owned_);
    data_ = std::exchange(other.data_, nullptr);
    capacity_ = other.capacity_;
    imports_ += other.imports_;
    owner_ = other.owner_;
    group_ = std::exchange(other.group_, nullptr);
    lent_ = std::move(other.lent_);
    ITensorAllocator::operator=(std::move(other));
    return *this;
}

void TensorAllocator::init(const TensorAllocator &parent, const Coordinates &coords, TensorInfo &sub_info)
{
    const TensorInfo &whole = parent.info();
    ARM_COMPUTE_ERROR_ON_MSG(group_ != nullptr, "the tensor is in a memory group, so it cannot be a view");
    ARM_COMPUTE_ERROR_ON_MSG(!parent.is_allocated() && !parent.lent_,
                             "the parent has no memory; allocate or import it first");
    ARM_COMPUTE_ERROR_ON_MSG_VAR(sub_info.element_size() != whole.element_size(),
                                 "sub_info has elements of %zu bytes; the parent's have %zu", sub_info.element_size(),
                                 whole.element_size());
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        ARM_COMPUTE_ERROR_ON_MSG_VAR(
            coords[d] < 0 || saturating_add(static_cast<size_t>(coords[d]), sub_info.dimension(d)) > whole.dimension(d),
            "in dimension %zu, %zu elements from %d do not fit the parent's %zu", d, sub_info.dimension(d), coords[d],
            whole.dimension(d));
    }
    sub_info.init(sub_info.tensor_shape(), sub_info.num_channels(), sub_info.data_type(), whole.strides_in_bytes(),
                  static_cast<size_t>(whole.offset_element_in_bytes(coords)), whole.total_size());
    init(sub_info);
    info().set_is_resizable(false);
    owned_ = parent.owned_;
    data_ = parent.data_;
    capacity_ = parent.capacity_;
    lent_ = parent.lent_;
}

void TensorAllocator::allocate()
{
    check_size(info()).throw_if_error();
    const size_t size = info().total_size();
    const size_t align = std::max(alignment(), default_alignment);
    if (group_) {
        group_->finalize_memory(owner_, *lent_, size, align);
    } else {
        const auto region = std::make_shared<MemoryRegion>(size, align);
        owned_ = region;
        lent_.reset();
        data_ = static_cast<uint8_t *>(region->buffer());
        capacity_ = size;
    }
    info().set_is_resizable(false);
}

Status TensorAllocator::import_memory(void *memory)
{
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(memory == nullptr, "memory is null");
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(group_ != nullptr, "the tensor is in a memory group, which gives it its memory");
    ARM_COMPUTE_RETURN_ON_ERROR(check_size(info()));
    const size_t align = std::max({alignment(), data_size_from_type(info().data_type()), size_t{1}});
    ARM_COMPUTE_RETURN_ERROR_ON_MSG_VAR(reinterpret_cast<uintptr_t>(memory) % align != 0,
                                        "memory is at %p; it must be aligned to %zu bytes", memory, align);
    // Importing part of the tensor's own allocation must not free it.
    if (reinterpret_cast<uintptr_t>(memory) - reinterpret_cast<uintptr_t>(data_) >= capacity_) owned_.reset();
    data_ = static_cast<uint8_t *>(memory);
    capacity_ = SIZE_MAX;
    lent_.reset();
    ++imports_;
    info().set_is_resizable(false);
    return {};
}

void TensorAllocator::free()
{
    owned_.reset();
    data_ = nullptr;
    if (group_)
        lent_->set_region(nullptr);
    else
        lent_.reset();
    info().set_is_resizable(true);
}

void TensorAllocator::set_associated_memory_group(IMemoryGroup *associated_memory_group)
{
    ARM_COMPUTE_ERROR_ON_MSG(associated_memory_group == nullptr, "the memory group is null");
    ARM_COMPUTE_ERROR_ON_MSG(group_ && group_ != associated_memory_group, "the tensor is in another memory group");
    ARM_COMPUTE_ERROR_ON_MSG(is_allocated(), "the tensor has memory already; manage it before allocating it");
    if (!group_) lent_ = std::make_shared<Memory>();
    group_ = associated_memory_group;
}

uint8_t *TensorAllocator::lent_data() const
{
    IMemoryRegion *region = lent_->region();
    return region && info().total_size() <= region->size() ? static_cast<uint8_t *>(region->buffer()) : nullptr;
}

} // namespace arm_compute
