#include "src/cpu/matrix/Multiply.h"

#include "arm_compute/core/Utils.h"
#include "src/common/cpuinfo/CpuInfo.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/MatrixQueries.h"
#include "src/cpu/Parallel.h"

#include <algorithm>

namespace arm_compute::cpu {

using kernels::GemmKernel;
using kernels::GemmTask;

double product_cycles(const GemmKernel &kernel, size_t rows, size_t depth, size_t columns)
{
    // Starting and finishing a tile costs about as much as this many more steps of depth.
    constexpr size_t overhead = 4;
    return double(rows) * double(depth + overhead) *
           double(round_up(columns, std::min<size_t>(kernel.interleave, 16))) / kernel.rate;
}

double overlapped(double compute_cycles, size_t weight_bytes)
{
    const double fetch_cycles = double(weight_bytes) / far_bytes_per_cycle;
    return std::max(compute_cycles, fetch_cycles) + std::min(compute_cycles, fetch_cycles) / 4;
}

const GemmKernel *choose_gemm(DataType type, size_t rows)
{
    return find_kernel<GemmKernel>(
        [&](const GemmKernel &kernel) { return kernel.a_type == type && (kernel.tile_rows == 1) == (rows == 1); });
}

WeightFormat fixed_weight_format(DataType type, bool /*fast_math*/)
{
    const GemmKernel *kernel = choose_gemm(type, 2);
    return kernel ? WeightFormat(kernel->block << 20 | kernel->interleave << 8) : WeightFormat::UNSPECIFIED;
}

namespace {

const void *advanced(const void *pointer, ptrdiff_t bytes)
{
    return pointer ? static_cast<const char *>(pointer) + bytes : nullptr;
}

void run_fetching(const GemmKernel &kernel, GemmTask &task, ptrdiff_t weight_bytes, const void *weights_end)
{
    task.upcoming = advanced(task.b, weight_bytes);
    const ptrdiff_t left = static_cast<const char *>(weights_end) - static_cast<const char *>(task.upcoming);
    task.upcoming_bytes = 1 ? std::clamp<ptrdiff_t>(left, 0, weight_bytes) : 0;
    kernel.run(task);
}

/// Each piece after the first adds to what the ones before it wrote.
void run_in_pieces(const GemmKernel &kernel, const GemmTask &strip, size_t max_depth, const void *weights_end)
{
    const size_t a_size = data_size_from_type(kernel.a_type);
    const size_t step_bytes = kernel.interleave * data_size_from_type(kernel.b_type);
    const size_t depth = round_up(divide_up(strip.depth, divide_up(strip.depth, max_depth)), 16);
    const size_t segments =
        divide_up(strip.segments, divide_up(strip.segments, std::max<size_t>(1, max_depth / strip.depth)));
    const GemmTask unbounded;
    GemmTask piece = strip;
    for (size_t segment = 0; segment < strip.segments; segment += segments) {
        piece.segments = std::min(segments, strip.segments - segment);
        piece.segment_offsets = strip.segment_offsets + segment;
        for (size_t k = 0; k < strip.depth; k += depth) {
            piece.depth = std::min(depth, strip.depth - k);
            piece.a = advanced(strip.a, ptrdiff_t(k * a_size));
            const bool last = segment + piece.segments == strip.segments && k + piece.depth == strip.depth;
            piece.min = last ? strip.min : unbounded.min, piece.max = last ? strip.max : unbounded.max;
            const auto bytes = ptrdiff_t(piece.segments * piece.depth * step_bytes);
            run_fetching(kernel, piece, bytes, weights_end);
            piece.b = advanced(piece.b, bytes);
            piece.start = nullptr;
            piece.addend = strip.c, piece.addend_stride = strip.c_stride, piece.addend_scale = 1.f;
        }
    }
}

} // namespace

void multiply(const GemmKernel &kernel, const GemmTask &task, const void *weights_end)
{
    const size_t c_size = data_size_from_type(kernel.c_type);
    const size_t strip_bytes_per_step = kernel.tile_columns * data_size_from_type(kernel.b_type);
    const size_t max_depth = std::max<size_t>(64, cpuinfo::host().l2_bytes / 8 / strip_bytes_per_step);
    const bool whole = kernel.tile_rows == 1 || task.segments * task.depth <= max_depth;
    const ptrdiff_t strip_stride = ptrdiff_t(kernel.tile_columns / kernel.interleave) * task.panel_stride;
    GemmTask strip = task;
    for (size_t column = 0; column < task.columns; column += kernel.tile_columns) {
        const auto offset = ptrdiff_t(column * c_size);
        strip.columns = std::min(kernel.tile_columns, task.columns - column);
        strip.c = static_cast<char *>(task.c) + offset;
        strip.start = advanced(task.start, offset);
        strip.addend = advanced(task.addend, offset);
        if (whole)
            run_fetching(kernel, strip, strip_stride, kernel.tile_rows == 1 ? task.b : weights_end);
        else
            run_in_pieces(kernel, strip, max_depth, weights_end);
        strip.b = advanced(strip.b, strip_stride);
    }
}

} // namespace arm_compute::cpu
