// The register tile of every 4-bit product, for vectors of a fixed width.
//
// A vector of packed weights unpacks into `parts` operands, of which operand p has the nibbles p, p + parts and so on.
// The rows of A are stored in the order that this leaves, so the weights are never shuffled.
#pragma once

#include "src/core/kernels/Int4Gemm.h"
#include "src/core/kernels/Loops.h"
#include "src/core/simd/Quantized.h"

#include <utility>

namespace arm_compute::kernels::ARMATURE_ISA {

/// A kernel supplies only its `Multiply`, which overrides some of this and adds:
///   unpack<Part>(packed)            one operand of a vector of weights
///   step<Operand>(sum, w, group)    the multiply-add with that operand of a group of A
///   finish(sum, group)              the sum as floats; `group` is the last that went into it
struct Int4Multiply {
    using Level = int8_t;
    using Sum = Ints;
    static constexpr size_t parts = 2;
    /// The rows that share a vector of sums, and a group of A.
    static constexpr size_t rows_per_vector = 1;
    /// Whether a sum has room for a whole block, rather than for one group.
    static constexpr bool sums_whole_blocks = true;
    /// Whether the weights are stored as 0 to 15. A group of A then ends with an S32 that makes up for it.
    static constexpr bool unsigned_weights = false;

    static ARMATURE_INLINE Floats scales(const float *at) { return load(at); }
};

/// A band is `rows_per_vector` rows.
template <typename Multiply, size_t MaxBands, size_t Vectors>
class Int4Tile {
public:
    /// `products_per_cycle` is for each 128 bits of a vector.
    static void offer_to(KernelList &list, const char *name, float products_per_cycle)
    {
        offer(list, Int4GemmKernel{name, tile_rows, tile_columns, band_bytes / band_rows, unit_bytes,
                                   Multiply::unsigned_weights ? 0x88 : 0, products_per_cycle * float(sizeof(Ints)) / 16,
                                   place_row, run});
    }

private:
    using Level = typename Multiply::Level;
    using Sum = typename Multiply::Sum;
    static constexpr size_t parts = Multiply::parts, band_rows = Multiply::rows_per_vector;
    static constexpr size_t vector_columns = lanes<float>() / band_rows, unit_bytes = 4 * band_rows;
    static constexpr size_t tile_rows = MaxBands * band_rows, tile_columns = Vectors * vector_columns;
    static constexpr size_t unit_depth = 2 * unit_bytes, operand_depth = unit_depth / parts;
    static constexpr size_t level_bytes = band_rows * int4_group * sizeof(Level);
    static constexpr size_t band_bytes = level_bytes + (Multiply::unsigned_weights ? sizeof(int32_t) : 0);
    static constexpr size_t tile_group_bytes = MaxBands * band_bytes,
                            weight_group_bytes = tile_columns * int4_group / 2;

    static constexpr int source_of(size_t i)
    {
        return int(i / unit_depth * unit_depth + i % operand_depth * parts + i % unit_depth / operand_depth);
    }

    template <size_t... Index>
    static ARMATURE_INLINE void place_levels(const int8_t *levels, Level *target, std::index_sequence<Index...>)
    {
        using Sixteen = int8_t __attribute__((vector_size(16)));
        Sixteen given;
        __builtin_memcpy(&given, levels, sizeof given);
        const Sixteen ordered = __builtin_shufflevector(given, given, source_of(Index)...);
        if constexpr (sizeof(Level) > 1) {
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): these are numbers.
            for (size_t i = 0; i < sizeof ordered; ++i) target[i] = Level(ordered[i]);
        } else {
            // The rows of a band take turns by operand.
            constexpr size_t piece = band_rows == 1 ? sizeof ordered : operand_depth;
            for (size_t i = 0; i < sizeof ordered; i += piece)
                __builtin_memcpy(target + i * band_rows, at_bytes<char>(&ordered, i), piece);
        }
    }

    static void place_row(const int8_t *levels, size_t groups, size_t row, void *a)
    {
        char *band =
            at_bytes<char>(a, row / tile_rows * groups * tile_group_bytes + row % tile_rows / band_rows * band_bytes);
        for (; groups > 0; --groups, levels += int4_group, band += tile_group_bytes) {
            for (size_t i = 0; i < int4_group; i += 16)
                place_levels(levels + i, at_bytes<Level>(band, 0) + i * band_rows + row % band_rows * operand_depth,
                             std::make_index_sequence<16>());
            if constexpr (Multiply::unsigned_weights) {
                int16_t sum = 0;
                for (size_t i = 0; i < int4_group; ++i) sum = int16_t(sum + levels[i]);
                *at_bytes<int32_t>(band, level_bytes) = -8 * sum;
            }
        }
    }

    template <size_t Bands, size_t Operand = 0>
    static ARMATURE_INLINE void add_group(Sum *sums, const char *a, const char *b)
    {
        ARMATURE_UNROLL
        for (size_t v = 0; v < Vectors; ++v) {
            const Ints packed = load(at_bytes<int32_t>(b, (Operand / parts * Vectors + v) * sizeof(Ints)));
            const Ints w = Multiply::template unpack<Operand % parts>(packed);
            ARMATURE_UNROLL
            for (size_t r = 0; r < Bands; ++r)
                sums[r * Vectors + v] = Multiply::template step<Operand>(sums[r * Vectors + v], w, a + r * band_bytes);
        }
        if constexpr (Operand + 1 < int4_group / operand_depth) add_group<Bands, Operand + 1>(sums, a, b);
    }

    /// Adds one block to `totals`, and moves `a` and `b` past it.
    template <size_t Bands>
    static ARMATURE_INLINE void add_block(Floats *totals, const char *&a, const char *&b, size_t groups)
    {
        const float *scales = at_bytes<float>(b, 0);
        b += tile_columns * sizeof(float);
        do {
            Sum sums[Bands * Vectors] = {};
            do {
                add_group<Bands>(sums, a, b);
                keep_in_register(a += tile_group_bytes), keep_in_register(b += weight_group_bytes);
            } while (--groups > 0 && Multiply::sums_whole_blocks);
            ARMATURE_UNROLL
            for (size_t i = 0; i < Bands * Vectors; ++i)
                totals[i] =
                    mul_add(totals[i], Multiply::finish(sums[i], a - tile_group_bytes + i / Vectors * band_bytes),
                            Multiply::scales(scales + i % Vectors * vector_columns));
        } while (groups > 0);
    }

    /// Computes `rows` rows from `row` on, which take `Bands` bands, for all the columns.
    template <size_t Bands>
    __attribute__((noinline)) static void run_rows(const Int4GemmTask &task, size_t row, size_t rows)
    {
        const size_t blocks = task.blocks, groups = task.groups_per_block;
        const char *tile = at_bytes<char>(task.a, row / tile_rows * blocks * groups * tile_group_bytes);
        const char *b = at_bytes<char>(task.b, 0);
        for (size_t column = 0; column < task.columns; column += tile_columns) {
            Floats totals[Bands * Vectors] = {};
            const char *a = tile;
            for (size_t block = 0; block < blocks; ++block) add_block<Bands>(totals, a, b, groups);

            float results[Bands * Vectors * lanes<float>()];
            ARMATURE_UNROLL
            for (size_t i = 0; i < Bands * Vectors; ++i) store(results + i * lanes<float>(), totals[i]);
            write(results, at_bytes<float>(task.c, ptrdiff_t(row) * task.c_stride) + column, task.c_stride, rows,
                  task.columns - column);
        }
    }

    static ARMATURE_INLINE void write(const float *results, float *c, ptrdiff_t stride, size_t rows, size_t columns)
    {
        for (size_t r = 0; r < rows; ++r, c = at_bytes<float>(c, stride)) {
            const float *source = results + r / band_rows * Vectors * lanes<float>() + r % band_rows * vector_columns;
            if (columns >= tile_columns)
                for (size_t v = 0; v < Vectors; ++v)
                    __builtin_memcpy(c + v * vector_columns, source + v * lanes<float>(),
                                     vector_columns * sizeof(float));
            else
                for (size_t i = 0; i < columns; ++i)
                    c[i] = source[i / vector_columns * lanes<float>() + i % vector_columns];
        }
    }

    template <size_t Bands = MaxBands>
    static ARMATURE_INLINE void run_tile(const Int4GemmTask &task, size_t row, size_t rows)
    {
        if constexpr (Bands > 1)
            if (rows <= (Bands - 1) * band_rows) return run_tile<Bands - 1>(task, row, rows);
        run_rows<Bands>(task, row, rows);
    }

    // A tile of A is larger than a panel of weights, so it is the one to keep in the nearest cache.
    static void run(const Int4GemmTask &task)
    {
        for (size_t row = 0; row < task.rows; row += tile_rows)
            run_tile(task, row, smaller(tile_rows, task.rows - row));
    }
};

} // namespace arm_compute::kernels::ARMATURE_ISA
