// Packs blocks of memory with known lifetimes into one arena.
#pragma once

#include <cstddef>
#include <vector>

namespace arm_compute::graph {

constexpr size_t arena_alignment = 64;

struct Block {
    size_t bytes = 0;
    size_t first = 0, last = 0; ///< The steps between which it is live, both included.
    size_t offset = 0;
};

/// Sets each offset so that blocks that are live together are apart, and returns the size of the arena.
size_t place_blocks(std::vector<Block> &blocks);

} // namespace arm_compute::graph
