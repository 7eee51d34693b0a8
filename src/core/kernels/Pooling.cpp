#include "src/core/kernels/Pooling.h"

#include "src/core/simd/Simd.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <Reduction reduction>
ARMATURE_INLINE Floats accumulate(Floats total, Floats value)
{
    if constexpr (reduction == Reduction::Max) return max(total, value);
    if constexpr (reduction == Reduction::Mean) return add(total, value);
    if constexpr (reduction == Reduction::RootMeanSquare) return mul_add(total, value, value);
}

template <Reduction reduction>
ARMATURE_INLINE Floats conclude(Floats total, [[maybe_unused]] float scale)
{
    if constexpr (reduction == Reduction::Max) return total;
    if constexpr (reduction == Reduction::Mean) return mul(total, splat(scale));
    if constexpr (reduction == Reduction::RootMeanSquare) return sqrt(mul(total, splat(scale)));
}

/// Reduces `count` vectors of channels over one window.
template <typename T, Reduction reduction, size_t count, typename Lanes>
ARMATURE_INLINE void reduce_window(const PoolingArgs &args, const T *src, T *dst, Lanes part)
{
    ARMATURE_VECTORS(float, totals, count);
    ARMATURE_UNROLL
    for (size_t i = 0; i < count; ++i) totals[i] = splat(reduction == Reduction::Max ? args.lowest : 0.f);
    for (size_t y = 0; y < args.window_height; ++y) {
        for (size_t x = 0; x < args.window_width; ++x) {
            const T *pixel =
                at_bytes<T>(src, ptrdiff_t(y) * args.src_row_stride + ptrdiff_t(x) * args.src_pixel_stride);
            ARMATURE_UNROLL
            for (size_t i = 0; i < count; ++i)
                totals[i] = accumulate<reduction>(totals[i], load(pixel + i * lanes<float>(), part));
        }
    }
    ARMATURE_UNROLL
    for (size_t i = 0; i < count; ++i)
        store(dst + i * lanes<float>(), conclude<reduction>(totals[i], args.scale), part);
}

/// A `side` other than 0 is the window's width and height, known to the compiler so that it unrolls the window.
template <typename T, Reduction reduction, size_t side>
ARMATURE_FLATTEN void reduce_pixels(PoolingArgs args)
{
    if constexpr (side != 0) args.window_width = args.window_height = side;
    constexpr size_t count = 4;
    const size_t step = count * lanes<float>();
    for (size_t pixel = 0; pixel < args.pixels; ++pixel) {
        const T *src = at_bytes<T>(args.src, ptrdiff_t(pixel) * args.window_stride);
        T *dst = at_bytes<T>(args.dst, ptrdiff_t(pixel) * args.dst_pixel_stride);
        size_t left = args.channels;
        for (; left >= step; left -= step, src += step, dst += step)
            reduce_window<T, reduction, count>(args, src, dst, Whole());
        for_each_vector<float>(left, [&](size_t channel, auto part) {
            reduce_window<T, reduction, 1>(args, src + channel, dst + channel, part);
        });
    }
}

template <typename T, Reduction reduction>
void pool(const PoolingArgs &args)
{
    if constexpr (reduction != Reduction::RootMeanSquare) {
        if (args.window_width == 3 && args.window_height == 3) return reduce_pixels<T, reduction, 3>(args);
        if (args.window_width == 2 && args.window_height == 2) return reduce_pixels<T, reduction, 2>(args);
    }
    reduce_pixels<T, reduction, 0>(args);
}

template <typename T>
void offer_type(KernelList &list, const char *name, DataType type)
{
    offer(list, PoolingKernel{name, type, Reduction::Max, pool<T, Reduction::Max>});
    offer(list, PoolingKernel{name, type, Reduction::Mean, pool<T, Reduction::Mean>});
    offer(list, PoolingKernel{name, type, Reduction::RootMeanSquare, pool<T, Reduction::RootMeanSquare>});
}

} // namespace

void list_pooling_kernels(KernelList &list)
{
    offer_type<float>(list, ARMATURE_KERNEL_NAME("pooling_f32"), DataType::F32);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
