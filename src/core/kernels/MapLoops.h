// There are hundreds of these kernels, so each is one loop over whole vectors. Rows, tails and repeated operands are
// the business of a single function that they all share.
#pragma once

#include "src/core/kernels/Map.h"
#include "src/core/simd/Typed.h"

namespace arm_compute::kernels::ARMATURE_ISA::typed {

/// Where a loop starts, and the bytes by which each operand moves on.
struct Cursor {
    const void *operands[MapArgs::max_operands];
    ptrdiff_t steps[MapArgs::max_operands];
    void *dst;
};

struct VectorLoop {
    void (*run)(const void *body, const Cursor &start, size_t vectors);
    const void *body;
    size_t lanes, dst_size, operand_sizes[MapArgs::max_operands]; ///< An unused operand has size 0.
};

void map_rows(const MapArgs &args, const VectorLoop &loop);

template <typename Body, typename L, typename To, typename A, typename B = void, typename C = void>
ARMATURE_FLATTEN void map_vectors(const void *erased, const Cursor &start, size_t vectors)
{
    const Body body = *static_cast<const Body *>(erased);
    Cursor at = start;
    To *dst = static_cast<To *>(at.dst);
    for (; vectors > 0; --vectors, dst += lanes<L>()) {
        const auto *a = static_cast<const A *>(at.operands[0]);
        [[maybe_unused]] const auto *b = static_cast<const B *>(at.operands[1]);
        if constexpr (std::is_void_v<B>)
            body(dst, a);
        else if constexpr (std::is_void_v<C>)
            body(dst, a, b);
        else
            body(dst, a, b, static_cast<const C *>(at.operands[2]));
        ARMATURE_UNROLL
        for (size_t i = 0; i < MapArgs::max_operands; ++i) at.operands[i] = at_bytes<char>(at.operands[i], at.steps[i]);
    }
}

/// Calls `body(dst, operands...)`, which takes as many elements from each as a vector of `L` has lanes.
template <typename L, typename To, typename... From, typename Body>
ARMATURE_INLINE void map(const MapArgs &args, const Body &body)
{
    map_rows(args, {map_vectors<Body, L, To, From...>, &body, lanes<L>(), sizeof(To), {sizeof(From)...}});
}

} // namespace arm_compute::kernels::ARMATURE_ISA::typed
