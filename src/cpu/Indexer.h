#pragma once

#include "src/core/ops/Indexing.h"
#include "src/cpu/View.h"

namespace arm_compute::cpu {

/// Calls `body` with a pointer to the dense `indices`, of their own type.
template <typename Body>
void with_index_type(const View &indices, const Body &body)
{
    if (indices.type == DataType::S64) return body(reinterpret_cast<const int64_t *>(indices.data));
    if (indices.type == DataType::U32) return body(reinterpret_cast<const uint32_t *>(indices.data));
    body(reinterpret_cast<const int32_t *>(indices.data));
}

/// Brings every kind of indexing to one form. The dense data is `blocks()` blocks of `data_items()` items, and a list
/// of positions picks `list_size()` items from each.
class Indexer {
public:
    Indexer(const ops::Indexing &indexing, const ITensorInfo &data, const ITensorInfo &indices);

    /// Refuses data whose positions would not fit in 31 bits.
    Status check() const;

    size_t item_elements() const { return item_elements_; }
    size_t data_items() const { return data_items_; }
    size_t list_size() const { return list_size_; }
    size_t blocks() const { return lists_.elements(); }

    /// How many positions all the lists have.
    size_t position_count() const { return position_count_; }
    /// Where the list of a block starts among them.
    size_t list_of(size_t block) const { return size_t(lists_.offset_of(block, 0)); }
    /// Turns indices into positions, on the scheduler's threads. Throws for the first index out of range.
    void resolve(const ITensor *indices, int32_t *positions) const;

private:
    /// Returns the place of the first index out of range, or SIZE_MAX.
    template <typename Index>
    size_t resolve_range(const Index *indices, int32_t *positions, size_t begin, size_t end) const;
    /// The size of the dimension that an index counts along.
    size_t range_of(size_t place) const { return data_shape_[indexing_.axis + tuple_ - 1 - place % tuple_]; }
    /// Turns positions along the axis into those in the whole of the data.
    void place_elements(int32_t *positions, size_t begin, size_t end) const;

    ops::Indexing indexing_;
    TensorShape data_shape_, index_shape_;
    size_t tuple_, position_count_, item_elements_ = 1, data_items_ = 1, list_size_ = 1;
    View lists_; ///< Has the shape of the blocks, and strides that count positions.
};

} // namespace arm_compute::cpu
