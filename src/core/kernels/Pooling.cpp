#include "src/core/kernels/PoolingLoops.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <typename T>
struct ByteMaximum {
    using Value = int8_t;

    static ARMATURE_INLINE size_t width() { return lanes<int8_t>(); }
    static ARMATURE_INLINE Bytes lowest() { return repeat_byte(int8_t(Element<T>::lowest)); }

    static ARMATURE_INLINE void block(const PoolingArgs &args, const int8_t *src, int8_t *dst)
    {
        Bytes a = lowest(), b = a, c = a, d = a;
        for_each_tap(args, src, [&](const int8_t *pixel) {
            a = max_bytes<T>(a, load_bytes(pixel, width()));
            b = max_bytes<T>(b, load_bytes(pixel + width(), width()));
            c = max_bytes<T>(c, load_bytes(pixel + 2 * width(), width()));
            d = max_bytes<T>(d, load_bytes(pixel + 3 * width(), width()));
        });
        store_bytes(dst, a, width());
        store_bytes(dst + width(), b, width());
        store_bytes(dst + 2 * width(), c, width());
        store_bytes(dst + 3 * width(), d, width());
    }

    static ARMATURE_INLINE void rest(const PoolingArgs &args, const int8_t *src, int8_t *dst, size_t channels)
    {
        for_each_byte_vector(channels, [&](size_t i, size_t count) {
            Bytes total = lowest();
            for_each_tap(args, src + i,
                         [&](const int8_t *pixel) { total = max_bytes<T>(total, load_bytes(pixel, count)); });
            store_bytes(dst + i, total, count);
        });
    }
};

template <typename T>
struct ByteMean {
    using Value = T;

    static ARMATURE_INLINE size_t width() { return lanes<int32_t>(); }

    static ARMATURE_INLINE Ints start(const PoolingArgs &args)
    {
        return splat(-args.src_zero_point * int32_t(args.window_width * args.window_height * args.window_depth));
    }

    static ARMATURE_INLINE Ints mean(const PoolingArgs &args, Ints sum)
    {
        return rescale(saturating_shift_left(sum, splat(args.mean.left)), splat(args.mean.multiplier),
                       splat(args.mean.exponent));
    }

    static ARMATURE_INLINE void block(const PoolingArgs &args, const T *src, T *dst)
    {
        Ints a = start(args), b = a, c = a, d = a;
        for_each_tap(args, src, [&](const T *pixel) {
            add_weighted(a, b, pixel, 1);
            add_weighted(c, d, pixel + 2 * width(), 1);
        });
        store_bytes(at_bytes<int8_t>(dst, 0),
                    narrow(mean(args, a), mean(args, b), mean(args, c), mean(args, d), args.narrowing), 4 * width());
    }

    static ARMATURE_INLINE void rest(const PoolingArgs &args, const T *src, T *dst, size_t channels)
    {
        for_each_vector<int32_t>(channels, [&](size_t i, auto part) {
            Ints sum = start(args);
            for_each_tap(args, src + i, [&](const T *pixel) { sum = add(sum, load_ints(pixel, part)); });
            sum = mean(args, sum);
            store_bytes(at_bytes<int8_t>(dst + i, 0), narrow(sum, sum, sum, sum, args.narrowing),
                        smaller(width(), channels - i));
        });
    }
};

template <typename T>
ARMATURE_INLINE void offer_bytes(KernelList &list, const char *name, DataType type, DataType plain_type)
{
    offer(list, PoolingKernel{name, plain_type, Reduction::Max, pool_unrolling<ByteMaximum<T>>});
    offer(list, PoolingKernel{name, type, Reduction::Max, pool_unrolling<ByteMaximum<T>>});
    offer(list, PoolingKernel{name, type, Reduction::Mean, pool<ByteMean<T>>});
}

template <typename T>
ARMATURE_FLATTEN void index_maxima(const PoolingArgs &given)
{
    const PoolingArgs args = given;
    for (ptrdiff_t pixel = 0; pixel < ptrdiff_t(args.pixels); ++pixel) {
        for_each_vector<float>(args.channels, [&](size_t i, auto part) {
            const T *src = at_bytes<T>(args.src, pixel * args.window_stride) + i;
            Floats largest = splat(args.lowest), where = from_bits(splat(args.first_index));
            for (int32_t z = 0; z < int32_t(args.window_depth); ++z) {
                for (int32_t y = 0; y < int32_t(args.window_height); ++y) {
                    const T *row = at_bytes<T>(src, z * args.src_plane_stride + y * args.src_row_stride);
                    const int32_t first = args.first_index + z * args.plane_index_step + y * args.row_index_step;
                    for (int32_t x = 0; x < int32_t(args.window_width); ++x) {
                        const Floats value = load(at_bytes<T>(row, x * args.src_pixel_stride), part);
                        const Mask wins = less(largest, value);
                        largest = select(wins, value, largest);
                        where = select(wins, from_bits(splat(first + x)), where);
                    }
                }
            }
            store(at_bytes<int32_t>(args.dst, pixel * args.dst_pixel_stride) + i, bits_of(where), part);
        });
    }
}

} // namespace

void list_pooling_kernels(KernelList &list)
{
    constexpr Reduction max = Reduction::Max, mean = Reduction::Mean, root = Reduction::RootMeanSquare;
    const char *f32 = ARMATURE_KERNEL_NAME("pooling_f32"), *f16 = ARMATURE_KERNEL_NAME("pooling_f16");
    offer(list, PoolingKernel{f32, DataType::F32, max, pool_unrolling<FloatReducer<float, max>>});
    offer(list, PoolingKernel{f32, DataType::F32, mean, pool_unrolling<FloatReducer<float, mean>>});
    offer(list, PoolingKernel{f32, DataType::F32, root, pool<FloatReducer<float, root>>});
    offer_half_pooling(list);
    offer(list, PoolingKernel{f16, DataType::F16, mean, pool<FloatReducer<Float16, mean>>});
    offer(list, PoolingKernel{f16, DataType::F16, root, pool<FloatReducer<Float16, root>>});
    offer(list, PoolingKernel{f32, DataType::F32, Reduction::IndexOfMax, index_maxima<float>});
    offer(list, PoolingKernel{f16, DataType::F16, Reduction::IndexOfMax, index_maxima<Float16>});
    offer_bytes<uint8_t>(list, ARMATURE_KERNEL_NAME("pooling_u8"), DataType::QASYMM8, DataType::U8);
    offer_bytes<int8_t>(list, ARMATURE_KERNEL_NAME("pooling_s8"), DataType::QASYMM8_SIGNED, DataType::S8);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
