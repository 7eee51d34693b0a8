#include "src/core/kernels/Reduce.h"

#include "src/core/simd/Typed.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace typed {
namespace {

/// A fold of elements of type `From`, in lanes of type `T`.
template <typename T, typename From, Fold fold>
struct Folding {
    using V = Of<T>;
    static constexpr T neutral = fold == Fold::Max   ? lowest<T>
                                 : fold == Fold::Min ? highest<T>
                                                     : T(fold == Fold::Product);

    static ARMATURE_INLINE V term(V x)
    {
        if constexpr (fold == Fold::SumOfMagnitudes) return magnitude<T>(x);
        return fold == Fold::SumOfSquares ? mul(x, x) : x;
    }

    static ARMATURE_INLINE V join(V a, V b)
    {
        if constexpr (fold == Fold::Max) return greatest<T>(a, b);
        if constexpr (fold == Fold::Min) return least<T>(a, b);
        return fold == Fold::Product ? mul(a, b) : add(a, b);
    }

    /// Four adjacent vectors, so that four chains hide the latency of `join`.
    static ARMATURE_INLINE void take_four(V &a, V &b, V &c, V &d, const From *src)
    {
        a = join(a, term(read_as<T>(src)));
        b = join(b, term(read_as<T>(src + lanes<T>())));
        c = join(c, term(read_as<T>(src + 2 * lanes<T>())));
        d = join(d, term(read_as<T>(src + 3 * lanes<T>())));
    }

    static ARMATURE_INLINE T along(const From *src, size_t length)
    {
        using S = SignedOf<T>;
        V a = repeat(neutral), b = a, c = a, d = a;
        size_t i = 0;
        for (; i + 4 * lanes<T>() <= length; i += 4 * lanes<T>()) take_four(a, b, c, d, src + i);
        a = join(join(a, b), join(c, d));
        for (; i < length; i += lanes<T>()) {
            const auto inside = less(lane_numbers<S>(), repeat<S>(S(length - i)));
            a = join(a, select(inside, term(read_some<T>(src + i, length - i)), repeat(neutral)));
        }
        return fold_lanes<T>(a, neutral, [](V x, V y) { return join(x, y); });
    }

    static ARMATURE_INLINE void across(const From *src, T *dst, size_t count, ptrdiff_t length, ptrdiff_t stride)
    {
        const size_t width = lanes<T>();
        size_t first = 0;
        for (; first + 4 * width <= count; first += 4 * width) {
            V a = repeat(neutral), b = a, c = a, d = a;
            for (ptrdiff_t i = 0; i < length; ++i) take_four(a, b, c, d, at_bytes<From>(src + first, i * stride));
            write(dst + first, a), write(dst + first + width, b);
            write(dst + first + 2 * width, c), write(dst + first + 3 * width, d);
        }
        for (; first < count; first += width) {
            // The last vector overlaps the one before it, if there is one.
            const size_t some = smaller(count, width), start = smaller(first, count - some);
            V a = repeat(neutral);
            for (ptrdiff_t i = 0; i < length; ++i)
                a = join(a, term(read_some<T>(at_bytes<From>(src + start, i * stride), some)));
            write_some(dst + start, a, some);
        }
    }

    static ARMATURE_FLATTEN void run(const ReduceArgs &given)
    {
        const ReduceArgs args = given;
        T *dst = static_cast<T *>(args.dst);
        if (!args.along)
            return across(static_cast<const From *>(args.src), dst, args.count, ptrdiff_t(args.length), args.stride);
        for (ptrdiff_t i = 0; i < ptrdiff_t(args.count); ++i)
            dst[i] = along(at_bytes<From>(args.src, i * args.stride), args.length);
    }
};

template <typename T>
ARMATURE_INLINE Of<SignedOf<T>> ranks_of(const T *src, size_t count, int64_t flip)
{
    using S = SignedOf<T>;
    Of<S> ranks = as<S>(read_some<T>(src, count));
    if constexpr (is_real<T>) {
        const Of<S> size = bit_and(ranks, repeat(highest<S>));
        ranks = select(less(ranks, repeat<S>(0)), negate(size), size);
        ranks = select(less(as<S>(repeat(highest<T>)), size), repeat(highest<S>), ranks);
    }
    return bit_xor(ranks, repeat<S>(S(flip)));
}

/// Keeps what came first among equal ranks.
template <typename V>
ARMATURE_INLINE void keep_highest(V &best, V &best_positions, V ranks, V positions)
{
    best_positions = select(less(best, ranks), positions, best_positions);
    best = select(less(best, ranks), ranks, best);
}

template <typename T, typename S = SignedOf<T>>
ARMATURE_INLINE S position_along(const T *src, const ReduceArgs &args)
{
    // The complement of a position makes the last the least.
    const size_t width = lanes<T>(), end = args.length - width;
    const S order = args.last ? -1 : 0;
    Of<S> best = repeat(lowest<S>), positions = add(lane_numbers<S>(), repeat<S>(S(args.last ? end : 0)));
    for (size_t done = 0; done < args.length; done += width) {
        const size_t i = args.last ? end - smaller(done, end) : smaller(done, end);
        keep_highest(best, positions, ranks_of(src + i, width, args.flip), add(lane_numbers<S>(), repeat<S>(S(i))));
    }
    const S top = fold_lanes<S>(best, lowest<S>, [](Of<S> a, Of<S> b) { return greatest<S>(a, b); });
    positions = select(equal(best, repeat(top)), bit_xor(positions, repeat(order)), repeat(highest<S>));
    return fold_lanes<S>(positions, highest<S>, [](Of<S> a, Of<S> b) { return least<S>(a, b); }) ^ order;
}

template <typename T>
ARMATURE_FLATTEN void find_positions(const ReduceArgs &given)
{
    using S = SignedOf<T>;
    const ReduceArgs args = given;
    S *dst = static_cast<S *>(args.dst);
    if constexpr (sizeof(T) > 1) {
        for (ptrdiff_t i = 0; args.along && i < ptrdiff_t(args.count); ++i)
            dst[i] = position_along(at_bytes<T>(args.src, i * args.stride), args);
        if (args.along) return;
    }
    const ptrdiff_t step = args.last ? -1 : 1, origin = args.last ? ptrdiff_t(args.length) - 1 : 0;
    for (size_t first = 0; first < args.count; first += lanes<T>()) {
        const size_t some = smaller(args.count, lanes<T>()), start = smaller(first, args.count - some);
        Of<S> best = repeat(lowest<S>), position = repeat<S>(S(origin)), positions = position;
        for (ptrdiff_t i = 0; i < ptrdiff_t(args.length); ++i, position = add(position, repeat<S>(S(step)))) {
            const T *src = at_bytes<T>(args.src, (origin + i * step) * args.stride) + start;
            keep_highest(best, positions, ranks_of(src, some, args.flip), position);
        }
        write_some(dst + start, positions, some);
    }
}

template <typename T>
ARMATURE_FLATTEN void find_candidates(const ReduceArgs &given)
{
    using S = SignedOf<T>;
    const ReduceArgs args = given;
    const S threshold = S(larger<int64_t>(args.threshold, lowest<S>));
    auto *dst = static_cast<Candidate *>(args.dst);
    size_t found = 0;
    for (size_t i = 0; i < args.length; i += lanes<T>()) {
        const size_t some = smaller(args.length - i, lanes<T>());
        const Of<S> ranks = ranks_of(static_cast<const T *>(args.src) + i, some, args.flip);
        if (!anywhere<S>(at_most(repeat(threshold), ranks))) continue;
        S each[most_lanes<S>];
        write(each, ranks);
        for (size_t lane = 0; lane < some; ++lane)
            if (each[lane] >= threshold) dst[found++] = {each[lane], i + lane};
    }
    *args.found = found;
}

/// Integers come as unsigned, so that they wrap around.
template <typename T>
ARMATURE_FLATTEN void running_sums(const ReduceArgs &given)
{
    const ReduceArgs args = given;
    const auto length = ptrdiff_t(args.length);
    // Each sum waits for the one before, so a lone sequence has no use for vectors.
    if (args.count == 1) {
        T sum = 0;
        for (ptrdiff_t i = 0; i < length; ++i) {
            const T before = sum;
            sum += *at_bytes<T>(args.src, i * args.stride);
            *at_bytes<T>(args.dst, i * args.stride) = args.exclusive ? before : sum;
        }
        return;
    }
    for (size_t first = 0; first < args.count; first += lanes<T>()) {
        Of<T> sums = repeat<T>(0);
        for (ptrdiff_t i = 0; i < length; ++i) {
            const Of<T> before = sums;
            sums = add(sums, read_some<T>(at_bytes<T>(args.src, i * args.stride) + first, args.count - first));
            write_some(at_bytes<T>(args.dst, i * args.stride) + first, args.exclusive ? before : sums,
                       args.count - first);
        }
    }
}

template <typename T, typename From, Fold... folds>
ARMATURE_INLINE void offer_folds(KernelList &list, const char *name, DataType type)
{
    (offer(list, ReduceKernel{name, type, folds, Folding<T, From, folds>::run}), ...);
}

template <typename T>
ARMATURE_INLINE void offer_reduce_type(KernelList &list, const char *name, DataType type)
{
    offer_folds<T, T, Fold::Sum, Fold::Max, Fold::Min>(list, name, type);
    if constexpr (!std::is_same_v<T, int32_t>)
        offer_folds<T, T, Fold::SumOfMagnitudes, Fold::SumOfSquares, Fold::Product>(list, name, type);
    offer(list, ReduceKernel{name, type, Fold::Position, find_positions<T>});
    offer(list, ReduceKernel{name, type, Fold::Search, find_candidates<T>});
    offer(list, ReduceKernel{name, type, Fold::Scan, running_sums<std::conditional_t<is_real<T>, T, UnsignedOf<T>>>});
}

} // namespace
} // namespace typed

void list_reduce_kernels(KernelList &list)
{
    using typed::offer_folds, typed::offer_reduce_type;
    offer_reduce_type<float>(list, ARMATURE_KERNEL_NAME("reduce_f32"), DataType::F32);
    offer_reduce_type<double>(list, ARMATURE_KERNEL_NAME("reduce_f64"), DataType::F64);
    offer_reduce_type<int32_t>(list, ARMATURE_KERNEL_NAME("reduce_s32"), DataType::S32);
    offer_reduce_type<int64_t>(list, ARMATURE_KERNEL_NAME("reduce_s64"), DataType::S64);
    offer_folds<uint64_t, uint64_t, Fold::Sum, Fold::Max, Fold::Min>(list, ARMATURE_KERNEL_NAME("reduce_u64"),
                                                                     DataType::U64);
    offer_folds<float, Float16, Fold::Sum>(list, ARMATURE_KERNEL_NAME("reduce_f16"), DataType::F16);
    offer_folds<int32_t, uint8_t, Fold::Sum, Fold::Max, Fold::Min>(list, ARMATURE_KERNEL_NAME("reduce_u8"),
                                                                   DataType::U8);
    offer_folds<int32_t, int8_t, Fold::Sum, Fold::Max, Fold::Min>(list, ARMATURE_KERNEL_NAME("reduce_s8"),
                                                                  DataType::S8);
    offer(list,
          ReduceKernel{ARMATURE_KERNEL_NAME("reduce_s8"), DataType::S8, Fold::Position, typed::find_positions<int8_t>});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
