// How operators hand work to the scheduler. A body never schedules work itself, and never waits for another tile.
#pragma once

#include <cstddef>

namespace arm_compute::cpu {

constexpr size_t divide_up(size_t value, size_t divisor)
{
    return (value + divisor - 1) / divisor;
}
constexpr size_t round_up(size_t value, size_t multiple)
{
    return divide_up(value, multiple) * multiple;
}

/// How many tiles a job of roughly this many cycles should have: 1 if it is small or there is one thread.
size_t tiles_wanted(double cycles);

void run_tiles(const char *name, size_t tiles, void (*call)(const void *body, size_t tile), const void *body);

/// Calls `body(tile)` once for each tile, in any order and on any thread.
template <typename Body>
void parallel_tiles(const char *name, size_t tiles, const Body &body)
{
    run_tiles(
        name, tiles, [](const void *erased, size_t tile) { (*static_cast<const Body *>(erased))(tile); }, &body);
}

/// Calls `body(begin, end)` on ranges that cover `count` items. Results must not depend on where the cuts fall.
template <typename Body>
void parallel_ranges(const char *name, size_t count, double cycles_per_item, const Body &body)
{
    const size_t wanted = tiles_wanted(double(count) * cycles_per_item);
    const size_t tiles = wanted < count ? wanted : count;
    if (tiles == 0) return;
    const size_t share = count / tiles, extra = count % tiles;
    parallel_tiles(name, tiles, [&](size_t tile) {
        const size_t begin = tile * share + (tile < extra ? tile : extra);
        body(begin, begin + share + (tile < extra));
    });
}

} // namespace arm_compute::cpu
