#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// How a tensor of indices (S32, S64 or U32) selects from a tensor of data. An index out of range makes the run throw
/// before anything is written.
struct Indexing {
    enum class Kind {
        /// Each index names a slice across `axis`. Indices are (list..., batches...), and the selection is
        /// (data before `axis`..., list..., data after `axis`...).
        Slices,
        /// As Slices, but indices are (n, list..., batches...), and each tuple of n indexes the dimensions from
        /// `axis` + n - 1 down to `axis`, in that order.
        Tuples,
        /// Indices have the shape of the selection, and each replaces its own coordinate along `axis`. In other
        /// dimensions they may be smaller than the data.
        Elements,
    };

    Kind kind = Kind::Slices;
    size_t axis = 0;
    /// How many dimensions the list has: 0 for one index. The batch dimensions that follow line up with those of the
    /// data after the indexed ones, and each is equal or 1. Elements has no list.
    size_t list_rank = 1;
    bool counts_from_end = true; ///< Whether -1 is the last element, or out of range.

    /// How many dimensions of the data are indexed.
    size_t indexed_rank(const ITensorInfo &indices) const { return kind == Kind::Tuples ? indices.dimension(0) : 1; }
};

/// Checks both tensors, and gives the shape of what is selected.
Status infer_selection(const Indexing &indexing, const ITensorInfo *data, const ITensorInfo *indices,
                       TensorShape &selection);

/// Refuses what is not a tensor of S32, S64 or U32.
Status require_indices(const ITensorInfo *indices);

} // namespace arm_compute::ops
