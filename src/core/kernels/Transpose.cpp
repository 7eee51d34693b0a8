#include "src/core/kernels/Transpose.h"

#include "src/core/kernels/Loops.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

// Every ISA transposes in 128-bit vectors: wider ones would need shuffles across their halves, to no gain in work
// that memory bounds.
using Row8 = uint8_t __attribute__((vector_size(16)));
using Row16 = uint16_t __attribute__((vector_size(16)));
using Row32 = uint32_t __attribute__((vector_size(16)));
using Row64 = uint64_t __attribute__((vector_size(16)));

#define ARMATURE_ZIP_1(lane, lanes) (lane), (lane) + (lanes)
#define ARMATURE_ZIP_2(lane, lanes) ARMATURE_ZIP_1(lane, lanes), ARMATURE_ZIP_1((lane) + 1, lanes)
#define ARMATURE_ZIP_4(lane, lanes) ARMATURE_ZIP_2(lane, lanes), ARMATURE_ZIP_2((lane) + 2, lanes)
#define ARMATURE_ZIP_8(lane, lanes) ARMATURE_ZIP_4(lane, lanes), ARMATURE_ZIP_4((lane) + 4, lanes)

/// Interleaves the first or the second halves of two rows.
template <int half, typename Row>
ARMATURE_INLINE Row zip(Row a, Row b)
{
    if constexpr (sizeof a[0] == 1) return __builtin_shufflevector(a, b, ARMATURE_ZIP_8(half * 8, 16));
    if constexpr (sizeof a[0] == 2) return __builtin_shufflevector(a, b, ARMATURE_ZIP_4(half * 4, 8));
    if constexpr (sizeof a[0] == 4) return __builtin_shufflevector(a, b, ARMATURE_ZIP_2(half * 2, 4));
    if constexpr (sizeof a[0] == 8) return __builtin_shufflevector(a, b, ARMATURE_ZIP_1(half, 2));
}

/// Each round of zips moves one bit of an element's row number into its column number, and one bit back.
template <typename Row, ptrdiff_t side>
ARMATURE_INLINE void transpose_tile(const char *src, ptrdiff_t src_stride, char *dst, ptrdiff_t dst_stride)
{
    Row rows[side], zipped[side];
    ARMATURE_UNROLL
    for (ptrdiff_t i = 0; i < side; ++i) __builtin_memcpy(&rows[i], src + i * src_stride, sizeof(Row));
    constexpr int rounds = __builtin_ctz(side);
    ARMATURE_UNROLL
    for (int round = 0; round < rounds; ++round) {
        ARMATURE_UNROLL
        for (ptrdiff_t i = 0; i < side / 2; ++i) {
            zipped[2 * i] = zip<0>(rows[i], rows[i + side / 2]);
            zipped[2 * i + 1] = zip<1>(rows[i], rows[i + side / 2]);
        }
        ARMATURE_UNROLL
        for (ptrdiff_t i = 0; i < side; ++i) rows[i] = zipped[i];
    }
    ARMATURE_UNROLL
    for (ptrdiff_t i = 0; i < side; ++i) __builtin_memcpy(dst + i * dst_stride, &rows[i], sizeof(Row));
}

/// For a matrix narrower than a tile: moves `lines` of `length` elements each, one element at a time.
template <ptrdiff_t size>
void move_lines(const char *src, ptrdiff_t src_line, ptrdiff_t src_step, char *dst, ptrdiff_t dst_line,
                ptrdiff_t dst_step, ptrdiff_t lines, ptrdiff_t length)
{
    for (ptrdiff_t line = 0; line < lines; ++line)
        for (ptrdiff_t i = 0; i < length; ++i)
            __builtin_memcpy(dst + line * dst_line + i * dst_step, src + line * src_line + i * src_step, size);
}

template <typename Row>
void transpose(const TransposeArgs &args)
{
    constexpr ptrdiff_t size = sizeof(Row{}[0]), side = ptrdiff_t(sizeof(Row)) / size;
    const char *src = static_cast<const char *>(args.src);
    char *dst = static_cast<char *>(args.dst);
    const ptrdiff_t src_stride = args.src_stride, dst_stride = args.dst_stride;
    const auto rows = ptrdiff_t(args.rows), columns = ptrdiff_t(args.columns);
    if (rows < side) return move_lines<size>(src, src_stride, size, dst, size, dst_stride, rows, columns);
    if (columns < side) return move_lines<size>(src, size, src_stride, dst, dst_stride, size, columns, rows);

    struct Direction {
        ptrdiff_t length, src_step, dst_step;
    };
    const Direction down{rows, src_stride, size}, across{columns, size, dst_stride};
    // Going down stores adjacent bytes, and so does going across if a tile spans all the rows.
    const Direction inner = rows > side ? down : across, outer = rows > side ? across : down;
    // The last tile of each direction overlaps the one before it.
    for (ptrdiff_t next = 0; next < outer.length; next += side) {
        const ptrdiff_t line = smaller(next, outer.length - side);
        const char *from = src + line * outer.src_step;
        char *to = dst + line * outer.dst_step;
        ptrdiff_t left = inner.length - side;
        for (; left > 0; left -= side, from += side * inner.src_step, to += side * inner.dst_step) {
            keep_in_register(from), keep_in_register(to);
            transpose_tile<Row, side>(from, src_stride, to, dst_stride);
        }
        transpose_tile<Row, side>(from + left * inner.src_step, src_stride, to + left * inner.dst_step, dst_stride);
    }
}

} // namespace

void list_transpose_kernels(KernelList &list)
{
    offer(list, TransposeKernel{ARMATURE_KERNEL_NAME("transpose_8bit"), 1, transpose<Row8>});
    offer(list, TransposeKernel{ARMATURE_KERNEL_NAME("transpose_16bit"), 2, transpose<Row16>});
    offer(list, TransposeKernel{ARMATURE_KERNEL_NAME("transpose_32bit"), 4, transpose<Row32>});
    offer(list, TransposeKernel{ARMATURE_KERNEL_NAME("transpose_64bit"), 8, transpose<Row64>});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
