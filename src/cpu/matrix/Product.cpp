#include "src/cpu/matrix/Product.h"

#include "arm_compute/core/Utils.h"
#include "src/common/cpuinfo/CpuInfo.h"
#include "src/cpu/MatrixQueries.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/matrix/Multiply.h"

#include <algorithm>

namespace arm_compute::cpu {
namespace {

size_t pixels(const SlidingWindow &window)
{
    return window.x.output * window.y.output;
}

/// A window's taps as three nested loops, innermost first, of which the first `merged` are one run in memory.
struct TapLoops {
    size_t counts[3];
    size_t merged;
    Band::Order order;

    explicit TapLoops(const Product::Problem &problem)
    {
        const kernels::Axis &x = problem.window.x, &y = problem.window.y;
        const bool line_is_a_run = x.taps > 1 && x.dilation == 1;
        if (problem.planar)
            *this = {{x.taps, y.taps, problem.channels}, line_is_a_run ? 1u : 0u, Band::Order::Planar};
        else
            *this = {{problem.channels, x.taps, y.taps},
                     line_is_a_run ? 2u : 1u,
                     line_is_a_run ? Band::Order::DenseLine : Band::Order::DensePixel};
    }

    size_t outer_count(size_t loop) const { return loop < merged ? 1 : counts[loop]; }
    size_t segments() const { return outer_count(0) * outer_count(1) * outer_count(2); }

    void write_offsets(const View &band, const SlidingWindow &window, ptrdiff_t *offsets) const
    {
        ptrdiff_t steps[3] = {band.strides[0], band.strides[1] * ptrdiff_t(window.x.dilation),
                              band.strides[2] * ptrdiff_t(window.y.dilation)};
        if (order == Band::Order::Planar) std::rotate(steps, steps + 1, steps + 3);
        for (ptrdiff_t k = 0; k < ptrdiff_t(outer_count(2)); ++k)
            for (ptrdiff_t j = 0; j < ptrdiff_t(outer_count(1)); ++j)
                for (ptrdiff_t i = 0; i < ptrdiff_t(outer_count(0)); ++i)
                    *offsets++ = i * steps[0] + j * steps[1] + k * steps[2];
    }

private:
    TapLoops(const size_t (&sizes)[3], size_t merged, Band::Order order)
        : counts{sizes[0], sizes[1], sizes[2]}, merged(merged), order(order)
    {
    }
};

} // namespace

Product::Problem Product::Problem::matrix(size_t rows, size_t depth, size_t columns)
{
    Problem problem;
    problem.window.x.input = problem.window.x.output = rows;
    problem.channels = depth, problem.columns = columns;
    return problem;
}

Product::Rows Product::Rows::of(const View &view)
{
    const View matrix = view.merged(1, 2);
    return {matrix.data, matrix.shape[1] == 1 ? 0 : matrix.strides[1]};
}

Status Product::check(const Problem &problem)
{
    ARMATURE_REQUIRE(choose_gemm(problem.type, pixels(problem.window)), "the input has type ", problem.type,
                     ", but must be F32");
    const WeightFormat format = fixed_weight_format(problem.type, false);
    ARMATURE_REQUIRE(problem.format == WeightFormat::UNSPECIFIED || problem.format == format,
                     "the weight format interleaves by ", interleave_by(problem.format), " in blocks of ",
                     block_by(problem.format), ", but this CPU reads ", interleave_by(format), " and ",
                     block_by(format), "; ask has_opt_impl");
    return {};
}

Product::Product(const Problem &problem)
    : problem_(problem), kernel_(choose_gemm(problem.type, pixels(problem.window))),
      panels_(*kernel_, depth(), problem.columns), activator_(problem.activation, kernel_->c_type)
{
}

size_t Product::depth() const
{
    return problem_.channels * problem_.window.x.taps * problem_.window.y.taps;
}

double Product::cycles() const
{
    return product_cycles(*kernel_, pixels(problem_.window), depth(), problem_.columns);
}

void Product::pack(size_t count, FunctionRef<View(size_t)> weights, void *packed) const
{
    parallel_ranges("pack", count * panels_.count(), double(panels_.stride()) / far_bytes_per_cycle,
                    [&](size_t begin, size_t end) {
                        for (size_t i = begin; i < end; ++i) {
                            const size_t matrix = i / panels_.count(), panel = i % panels_.count();
                            panels_.pack_panel(weights(matrix), panel,
                                               static_cast<uint8_t *>(packed) + matrix * panels_.bytes() +
                                                   panel * panels_.stride());
                        }
                    });
}

void Product::run(size_t count, FunctionRef<Item(size_t)> item) const
{
    SlidingWindow window = problem_.window;
    const View first = item(0).input;
    // One long line can be cut anywhere, so that every register tile is full.
    const bool flat = is_identity(window) && first.is_uniform(1, 2);
    if (flat) window = Problem::matrix(first.shape[1] * first.shape[2], 0, 0).window;

    const size_t rows = pixels(window), columns = problem_.columns, strips = divide_up(columns, kernel_->tile_columns);
    const size_t input_per_row = problem_.channels * first.element_size * std::min(window.x.stride, window.x.taps) *
                                 std::min(window.y.stride, window.y.taps);
    // A patch's input is read again for each strip, and the weights again for each patch.
    const size_t max_rows =
        std::clamp<size_t>(cpuinfo::host().l2_bytes / 4 / (input_per_row + 0 * columns * 4), 64, 256);
    const size_t least_patches = PatchGrid(window.x.output, window.y.output, max_rows, 1, kernel_->tile_rows).count();

    const double cycles =
        product_cycles(*kernel_, rows, depth(), columns) + double(panels_.bytes()) / far_bytes_per_cycle;
    const size_t wanted = divide_up(tiles_wanted(cycles * double(count)), count);
    // Threads should share the smaller operand and divide the larger one.
    const bool divide_weights = panels_.bytes() > rows * input_per_row * 4 / 4;
    const size_t threads = wanted > 1 && count == 1 ? thread_count() : 1;
    size_t blocks = divide_weights ? std::min(strips, round_up(divide_up(wanted, least_patches), threads)) : 1;
    const PatchGrid patches(window.x.output, window.y.output, max_rows,
                            std::min(divide_up(wanted, blocks), divide_up(rows, 4 * kernel_->tile_rows)),
                            kernel_->tile_rows, blocks % threads == 0 ? 1 : threads);
    blocks = std::max(blocks, std::min(strips, divide_up(wanted, patches.count())));

    const size_t tiles_per_item = patches.count() * blocks;
    const auto run_tile = [&](size_t tile) {
        Item operands = item(tile / tiles_per_item);
        if (flat) operands.input = operands.input.merged(1, 2);
        const size_t index = tile % tiles_per_item;
        const size_t patch = divide_weights ? index % patches.count() : index / blocks;
        const size_t block = divide_weights ? index / patches.count() : index % blocks;
        const size_t column = cut(strips, blocks, block) * kernel_->tile_columns;
        const size_t end = std::min(columns, cut(strips, blocks, block + 1) * kernel_->tile_columns);
        run_patch(operands, window, patches[patch], column, end - column);
    };
    parallel_items(kernel_->name, count * tiles_per_item, cycles * double(count), run_tile);
}

void Product::run_patch(const Item &item, const SlidingWindow &window, const Patch &patch, size_t column,
                        size_t columns) const
{
    const TapLoops taps(problem_);
    const Band band(item.input, window, patch, taps.order);
    kernels::GemmTask task;
    task.rows = patch.width * patch.height, task.columns = columns;
    task.segments = taps.segments(), task.depth = depth() / task.segments;

    const Scratch offsets((task.rows + task.segments) * sizeof(ptrdiff_t));
    auto *offset = offsets.data<ptrdiff_t>();
    task.a = band.view().data, task.row_offsets = offset;
    const ptrdiff_t across = band.view().strides[1] * ptrdiff_t(window.x.stride),
                    down = band.view().strides[2] * ptrdiff_t(window.y.stride);
    for (ptrdiff_t y = 0; y < ptrdiff_t(patch.height); ++y)
        for (ptrdiff_t x = 0, width = ptrdiff_t(patch.width); x < width; ++x) *offset++ = y * down + x * across;
    task.segment_offsets = offset;
    taps.write_offsets(band.view(), window, offset);

    const auto row = ptrdiff_t(patch.top * window.x.output + patch.left);
    const size_t column_bytes = column * data_size_from_type(kernel_->c_type);
    const auto corner = [&](const Rows &rows) {
        return rows.data ? rows.data + row * rows.stride + column_bytes : nullptr;
    };
    const auto *weights = static_cast<const uint8_t *>(item.weights);
    task.b = weights + ptrdiff_t(column / kernel_->interleave) * item.panel_stride,
    task.panel_stride = item.panel_stride;
    task.c = corner(item.output), task.c_stride = item.output.stride;
    task.start = corner(item.start), task.start_stride = item.start.stride;
    task.addend = corner(item.addend), task.addend_stride = item.addend.stride;
    task.scale = item.scale, task.addend_scale = item.addend_scale;
    task.min = activator_.min(), task.max = activator_.max();
    multiply(*kernel_, task, weights + ptrdiff_t(panels_.count()) * item.panel_stride);
    activator_.finish(task.c, task.rows, task.columns, task.c_stride);
}

} // namespace arm_compute::cpu
