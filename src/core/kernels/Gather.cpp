#include "src/core/kernels/Gather.h"

#include "src/core/simd/Elements.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <typename Move>
ARMATURE_INLINE void gather_each(const GatherArgs &args, Move move)
{
    int8_t *dst = at_bytes<int8_t>(args.dst, 0);
    for (size_t i = 0; i < args.count; ++i, dst += args.item_bytes)
        move(dst, at_bytes<int8_t>(args.src, args.indices[i] * ptrdiff_t(args.item_bytes)));
}

/// For items of `piece` to twice `piece` bytes: one move from each end, which may overlap.
template <size_t piece>
ARMATURE_INLINE void gather_by_ends(const GatherArgs &args)
{
    const size_t last = args.item_bytes - piece;
    gather_each(args, [&](int8_t *dst, const int8_t *src) {
        __builtin_memcpy(dst, src, piece);
        __builtin_memcpy(dst + last, src + last, piece);
    });
}

ARMATURE_FLATTEN void gather_items(const GatherArgs &given)
{
    const GatherArgs args = given;
    const size_t bytes = args.item_bytes, vector = lanes<int8_t>();
    if (bytes == 1) return gather_each(args, [](int8_t *dst, const int8_t *src) { *dst = *src; });
    if (bytes < 4) return gather_by_ends<2>(args);
    if (bytes == 4 && (uintptr_t(args.src) | uintptr_t(args.dst)) % 4 == 0)
        return for_each_vector<int32_t>(args.count, [&](size_t i, auto part) {
            store(at_bytes<int32_t>(args.dst, 0) + i,
                  gather(at_bytes<int32_t>(args.src, 0), load(args.indices + i, part)), part);
        });
    if (bytes <= 8) return gather_by_ends<4>(args);
    if (bytes <= 16) return gather_by_ends<8>(args);
    if (bytes <= 32) return gather_by_ends<16>(args);
    if (bytes <= 64) return gather_by_ends<32>(args);
    if (bytes < vector || bytes > 512)
        return gather_each(args, [&](int8_t *dst, const int8_t *src) { __builtin_memcpy(dst, src, bytes); });
    gather_each(args, [&](int8_t *dst, const int8_t *src) {
        for (size_t i = 0; i < bytes; i += vector) {
            const size_t at = smaller(i, bytes - vector);
            store_bytes(dst + at, load_bytes(src + at, vector), vector);
        }
    });
}

} // namespace

void list_gather_kernels(KernelList &list)
{
    offer(list, GatherKernel{ARMATURE_KERNEL_NAME("gather"), gather_items});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
