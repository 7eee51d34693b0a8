#pragma once

#include "src/core/kernels/Reduce.h"
#include "src/cpu/View.h"

namespace arm_compute::cpu {

/// Null if there is none.
const kernels::ReduceKernel *fold_kernel(DataType type, kernels::Fold fold);

/// A dense tensor as three dimensions, of which the middle one is an axis to work along.
struct Axis {
    size_t inner = 1, length = 1, outer = 1;

    /// The axis is dimensions `first` to `last`.
    static Axis of(const View::Shape &shape, size_t first, size_t last);
};

/// Runs a kernel that gives one result for each sequence along an axis, in tiles that do not depend on the threads.
struct Folder {
    const kernels::ReduceKernel *kernel;
    Axis axis;
    size_t result_size;
    /// The most elements behind one result. A longer sequence is cut into pieces.
    size_t piece;
    /// Sequences of adjacent elements, if shorter than this, are transposed so that each gets a lane.
    size_t shortest_along;

    /// The results as a tensor, whose axis holds the pieces of a sequence.
    Axis results() const;
    /// `options` gives what the kernel needs beyond the tile.
    void run(const void *src, void *dst, const kernels::ReduceArgs &options = {}) const;
};

} // namespace arm_compute::cpu
