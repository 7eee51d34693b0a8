#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/KernelList.h"

#include <cstdint>

namespace arm_compute::kernels {

enum class Fold {
    // One result for each sequence: F32 from F16, S32 from bytes, and otherwise of the elements' type.
    Sum,
    SumOfMagnitudes,
    SumOfSquares,
    Product,
    Max,
    Min,
    /// The position of each sequence's highest rank, in an integer of the elements' size. If a sequence's elements
    /// are adjacent, they must be wider than a byte, and at least `ReduceArgs::most_lanes`.
    Position,
    /// A `Candidate` for each element whose rank is at least `threshold`, from one sequence of adjacent elements.
    Search,
    /// Running sums of adjacent sequences, which lie in `dst` as in `src`. `dst` may be `src`.
    Scan,
};

struct Candidate {
    int64_t rank;
    size_t position;
};

/// `count` sequences of `length` elements each. Their results are adjacent.
struct ReduceArgs {
    static constexpr size_t most_lanes = 64;

    const void *src;
    void *dst;
    size_t count, length;
    /// Whether the elements of a sequence are adjacent, and `stride` leads to the next sequence; or the other way
    /// round.
    bool along;
    ptrdiff_t stride; ///< In bytes.

    /// A rank is a signed integer of the element's size that sorts as the element does, with NaN highest, XORed with
    /// this. All ones reverse the order, and the sign bit makes a kernel for signed integers serve unsigned ones.
    int64_t flip = 0;
    bool last = false; ///< Which of equal ranks `Position` takes.
    int64_t threshold = 0;
    size_t *found = nullptr; ///< Gets the number of candidates.
    bool exclusive = false;  ///< Whether `Scan` leaves an element out of its own sum.
};

struct ReduceKernel {
    static constexpr Family family = Family::Reduce;

    const char *name;
    DataType type;
    Fold fold;
    void (*run)(const ReduceArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_reduce_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
