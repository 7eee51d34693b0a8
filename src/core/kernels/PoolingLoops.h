#pragma once

#include "src/core/kernels/Pooling.h"
#include "src/core/simd/Elements.h"

namespace arm_compute::kernels::ARMATURE_ISA {

template <Reduction reduction, typename V>
ARMATURE_INLINE V accumulate(V total, V value)
{
    if constexpr (reduction == Reduction::Max) return max(total, value);
    if constexpr (reduction == Reduction::Mean) return add(total, value);
    if constexpr (reduction == Reduction::RootMeanSquare) return mul_add(total, value, value);
}

template <Reduction reduction, typename V>
ARMATURE_INLINE V conclude(V total, [[maybe_unused]] float scale)
{
    if constexpr (reduction == Reduction::Max) return total;
    if constexpr (reduction == Reduction::Mean) return mul(total, splat(scale));
    if constexpr (reduction == Reduction::RootMeanSquare) return sqrt(mul(total, splat(scale)));
}

/// Calls `body(pixel)` for each pixel of the window that starts at `src`.
template <typename T, typename Body>
ARMATURE_INLINE void for_each_tap(const PoolingArgs &args, const T *src, Body body)
{
    for (ptrdiff_t z = 0; z < ptrdiff_t(args.window_depth); ++z)
        for (ptrdiff_t y = 0; y < ptrdiff_t(args.window_height); ++y)
            for (ptrdiff_t x = 0; x < ptrdiff_t(args.window_width); ++x)
                body(at_bytes<T>(src, z * args.src_plane_stride + y * args.src_row_stride + x * args.src_pixel_stride));
}

/// A reducer takes one window's channels in blocks of four vectors, and then the rest.
template <typename T, Reduction reduction>
struct FloatReducer {
    using Value = T;

    static ARMATURE_INLINE size_t width() { return lanes<Lane<T>>(); }

    template <size_t count, typename Lanes>
    static ARMATURE_INLINE void reduce(const PoolingArgs &args, const T *src, T *dst, Lanes part)
    {
        ARMATURE_VECTORS(Lane<T>, totals, count);
        ARMATURE_UNROLL
        for (size_t i = 0; i < count; ++i) totals[i] = splat(Lane<T>(reduction == Reduction::Max ? args.lowest : 0.f));
        for_each_tap(
            args, src, [&](const T *pixel) __attribute__((always_inline)) {
                ARMATURE_UNROLL
                for (size_t i = 0; i < count; ++i)
                    totals[i] = accumulate<reduction>(totals[i], load(pixel + i * width(), part));
            });
        ARMATURE_UNROLL
        for (size_t i = 0; i < count; ++i) store(dst + i * width(), conclude<reduction>(totals[i], args.scale), part);
    }

    static ARMATURE_INLINE void block(const PoolingArgs &args, const T *src, T *dst)
    {
        reduce<4>(args, src, dst, Whole());
    }

    static ARMATURE_INLINE void rest(const PoolingArgs &args, const T *src, T *dst, size_t channels)
    {
        for_each_vector<Lane<T>>(channels, [&](size_t i, auto part) { reduce<1>(args, src + i, dst + i, part); });
    }
};

/// A `side` other than 0 is the window's width and height, known to the compiler so that it unrolls the window.
template <typename Reducer, size_t side = 0>
ARMATURE_FLATTEN void pool(const PoolingArgs &given)
{
    using T = typename Reducer::Value;
    PoolingArgs args = given;
    if constexpr (side != 0) args.window_width = args.window_height = side, args.window_depth = 1;
    const size_t step = 4 * Reducer::width();
    for (size_t pixel = 0; pixel < args.pixels; ++pixel) {
        const T *src = at_bytes<T>(args.src, ptrdiff_t(pixel) * args.window_stride);
        T *dst = at_bytes<T>(args.dst, ptrdiff_t(pixel) * args.dst_pixel_stride);
        size_t left = args.channels;
        for (; left >= step; left -= step, src += step, dst += step) Reducer::block(args, src, dst);
        Reducer::rest(args, src, dst, left);
    }
}

template <typename Reducer>
void pool_unrolling(const PoolingArgs &args)
{
    const size_t side = args.window_depth == 1 && args.window_width == args.window_height ? args.window_width : 0;
    if (side == 3) return pool<Reducer, 3>(args);
    if (side == 2) return pool<Reducer, 2>(args);
    pool<Reducer>(args);
}

/// The reduction that F16 arithmetic does as well as F32.
ARMATURE_INLINE void offer_half_pooling(KernelList &list)
{
    offer(list, PoolingKernel{ARMATURE_KERNEL_NAME("pooling_f16"), DataType::F16, Reduction::Max,
                              pool_unrolling<FloatReducer<FastestHalf, Reduction::Max>>});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
