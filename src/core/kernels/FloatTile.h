// The register tile of the floating-point product, written once over the vector layer.
#pragma once

#include "src/core/kernels/GemmLoops.h"
#include "src/core/simd/ByLane.h"

namespace arm_compute::kernels::ARMATURE_ISA {

/// Walks down the weights of one tile, and adds their products with `Rows` rows of A to the sums.
template <typename T, size_t Rows, size_t Vectors, size_t PanelVectors>
class FloatProduct {
public:
    static constexpr size_t group = 16 / sizeof(T);

    ARMATURE_INLINE FloatProduct(const GemmTask &task, size_t row, const T *weights)
    {
        ARMATURE_UNROLL
        for (size_t r = 0; r < Rows; ++r) keep_in_register(a_[r] = at_bytes<T>(task.a, task.row_offsets[row + r]));
        ARMATURE_UNROLL
        for (size_t p = 0; p < panels; ++p) b_[p] = at_bytes<T>(weights, p * task.panel_stride);
    }

    /// Takes `depth` elements from `offset` bytes into each row.
    template <typename Sums>
    ARMATURE_INLINE void add_run(Sums &sums, ptrdiff_t offset, size_t depth, Prefetcher &prefetch)
    {
        for (const ptrdiff_t end = offset + depth / group * 16; offset != end; offset += 16) {
            add_group(sums, offset);
            advance(group);
            prefetch();
            keep_in_register(offset);
        }
        for (const ptrdiff_t end = offset + depth % group * sizeof(T); offset != end; offset += sizeof(T)) {
            add_step(sums, offset, 0);
            advance(1);
            keep_in_register(offset);
        }
    }

private:
    static constexpr size_t panels = (Vectors + PanelVectors - 1) / PanelVectors;

    ARMATURE_INLINE Vector<T> weights(size_t step, size_t v) const
    {
        return load(b_[v / PanelVectors] + (step * PanelVectors + v % PanelVectors) * lanes<T>());
    }

    ARMATURE_INLINE void advance(size_t steps)
    {
        ARMATURE_UNROLL
        for (size_t p = 0; p < panels; ++p) keep_in_register(b_[p] += steps * PanelVectors * lanes<T>());
    }

    template <typename Sums>
    ARMATURE_INLINE void add_step(Sums &sums, ptrdiff_t offset, size_t step) const
    {
        ARMATURE_VECTORS(T, w, Vectors);
        ARMATURE_UNROLL
        for (size_t v = 0; v < Vectors; ++v) w[v] = weights(step, v);
        ARMATURE_UNROLL
        for (size_t r = 0; r < Rows; ++r) {
            const Vector<T> x = splat(at_bytes<T>(a_[r], offset)[step]);
            ARMATURE_UNROLL
            for (size_t v = 0; v < Vectors; ++v) sums[r * Vectors + v] = mul_add(sums[r * Vectors + v], w[v], x);
        }
    }

#ifdef ARMATURE_BY_LANE
    template <size_t Lane, typename Sums, typename Groups>
    ARMATURE_INLINE void add_lanes_from(Sums &sums, Groups &x) const
    {
        ARMATURE_UNROLL
        for (size_t v = 0; v < Vectors; ++v) {
            const Vector<T> w = weights(Lane, v);
            ARMATURE_UNROLL
            for (size_t r = 0; r < Rows; ++r)
                sums[r * Vectors + v] = mul_add_lane<Lane>(sums[r * Vectors + v], w, x[r]);
        }
        if constexpr (Lane + 1 < group) add_lanes_from<Lane + 1>(sums, x);
    }
#endif

    template <typename Sums>
    ARMATURE_INLINE void add_group(Sums &sums, ptrdiff_t offset) const
    {
#ifdef ARMATURE_BY_LANE
        ARMATURE_VECTORS(T, x, Rows);
        ARMATURE_UNROLL
        for (size_t r = 0; r < Rows; ++r) x[r] = load_group(at_bytes<T>(a_[r], offset));
        add_lanes_from<0>(sums, x);
#else
        ARMATURE_UNROLL
        for (size_t step = 0; step < group; ++step) add_step(sums, offset, step);
#endif
    }

    const T *a_[Rows];
    const T *b_[panels];
};

/// Calls `body(index, address, part)` for each vector of a tile whose last vector has `last_columns` columns or more.
template <typename T, size_t Rows, size_t Vectors, typename Element, typename Body>
ARMATURE_INLINE void for_each_in_tile(Element *corner, ptrdiff_t stride, size_t last_columns, Body body)
{
    const auto visit = [&](auto last_part) ARMATURE_LAMBDA {
        Element *row = corner;
        ARMATURE_UNROLL
        for (size_t r = 0; r < Rows; ++r) {
            ARMATURE_UNROLL
            for (size_t v = 0; v + 1 < Vectors; ++v) body(r * Vectors + v, row + v * lanes<T>(), Whole());
            body(r * Vectors + Vectors - 1, row + (Vectors - 1) * lanes<T>(), last_part);
            keep_in_register(row = at_bytes<Element>(row, stride));
        }
    };
    if (__builtin_expect(last_columns >= lanes<T>(), 1))
        visit(Whole());
    else
        visit(first_lanes<T>(last_columns));
}

/// What sums start from when the task gives nothing: a row of the widest tile at the longest vector length.
alignas(64) inline constexpr uint8_t zero_row[8 * 256] = {};

template <typename T, size_t MaxRows, size_t MaxVectors, size_t PanelVectors>
struct FloatTile {
    static constexpr size_t max_rows = MaxRows, max_vectors = MaxVectors;
    static_assert(MaxVectors % PanelVectors == 0);

    static ARMATURE_INLINE size_t vector_columns() { return lanes<T>(); }

    template <size_t Rows, size_t Vectors>
    __attribute__((noinline)) static void run(const GemmTask &task, size_t row, size_t tiles, size_t column)
    {
        using Product = FloatProduct<T, Rows, Vectors, PanelVectors>;
        const size_t last_columns = task.columns - column - (Vectors - 1) * lanes<T>();
        const T *weights = at_bytes<T>(task.b, column / (PanelVectors * lanes<T>()) * task.panel_stride);
        // Loading the first values, even zeros, leaves the vector pipes to the multiplies.
        const T *start = task.start ? at_bytes<T>(task.start, 0) + column : at_bytes<T>(zero_row, 0);
        const ptrdiff_t start_stride = task.start ? task.start_stride : 0;
        const bool scaled = task.scale != 1.f;
        Prefetcher prefetch(task, row, task.segments * (task.depth / Product::group), Rows);

        for (; tiles > 0; --tiles, row += Rows) {
            ARMATURE_VECTORS(T, sums, Rows * Vectors);
            for_each_in_tile<T, Rows, Vectors>(at_bytes<T>(start, row * start_stride), start_stride, last_columns,
                                               [&](size_t i, const T *at, auto part)
                                                   ARMATURE_LAMBDA { sums[i] = load(at, part); });

            Product product(task, row, weights);
            size_t segment = 0;
            do product.add_run(sums, task.segment_offsets[segment], task.depth, prefetch);
            while (++segment < task.segments);

            if (__builtin_expect(scaled, 0)) {
                ARMATURE_UNROLL
                for (size_t i = 0; i < Rows * Vectors; ++i) sums[i] = mul(sums[i], splat(T(task.scale)));
            }
            if (task.addend) {
                const Vector<T> scale = splat(T(task.addend_scale));
                for_each_in_tile<T, Rows, Vectors>(at_bytes<T>(task.addend, row * task.addend_stride) + column,
                                                   task.addend_stride, last_columns,
                                                   [&](size_t i, const T *at, auto part) ARMATURE_LAMBDA {
                                                       sums[i] = mul_add(sums[i], load(at, part), scale);
                                                   });
            }
            clamp_all<T, Rows * Vectors>(sums, task.min, task.max);
            for_each_in_tile<T, Rows, Vectors>(
                at_bytes<T>(task.c, row * task.c_stride) + column, task.c_stride, last_columns,
                [&](size_t i, T *at, auto part) ARMATURE_LAMBDA { store(at, sums[i], part); });
        }
    }
};

} // namespace arm_compute::kernels::ARMATURE_ISA
