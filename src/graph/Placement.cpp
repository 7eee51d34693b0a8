// The largest blocks go first, which keeps the arena close to the most that is ever live. Among the places that do
// not enlarge it, a block takes the one most used in the steps around its life, which is likeliest to be in cache.
#include "src/graph/Placement.h"

#include "src/cpu/Parallel.h"
#include "src/graph/Network.h"

#include <algorithm>
#include <limits>

namespace arm_compute::graph {
namespace {

using Blocks = std::vector<const Block *>;

/// Memory untouched for longer than this counts as cold.
constexpr size_t warm_steps = 8;

size_t end_of(const Block &block)
{
    return cpu::round_up(block.offset + block.bytes, arena_alignment);
}

/// 0 if the two are ever live together.
size_t steps_between(const Block &a, const Block &b)
{
    const size_t birth = std::max(a.first, b.first), death = std::min(a.last, b.last);
    return birth > death ? birth - death : 0;
}

size_t shared_bytes(const Block &a, const Block &b)
{
    const size_t begin = std::max(a.offset, b.offset), end = std::min(end_of(a), end_of(b));
    return end > begin ? end - begin : 0;
}

double warmth(const Block &block, const Blocks &recent)
{
    double total = 0;
    for (const Block *other : recent)
        total += double(shared_bytes(block, *other)) / double(steps_between(block, *other));
    return total;
}

size_t best_offset(Block block, const Blocks &placed, size_t arena_size)
{
    Blocks live, recent;
    std::vector<size_t> candidates{0};
    for (const Block *other : placed) {
        const size_t distance = steps_between(block, *other);
        if (distance > warm_steps) continue;
        (distance == 0 ? live : recent).push_back(other);
        candidates.push_back(distance == 0 ? end_of(*other) : other->offset);
    }
    std::sort(candidates.begin(), candidates.end());

    size_t best = 0;
    double best_warmth = -1;
    for (const size_t offset : candidates) {
        block.offset = offset;
        if (best_warmth >= 0 && end_of(block) > arena_size) break;
        if (std::any_of(live.begin(), live.end(), [&](const Block *other) { return shared_bytes(block, *other) > 0; }))
            continue;
        if (const double found = warmth(block, recent); found > best_warmth) {
            best_warmth = found;
            best = offset;
        }
    }
    return best;
}

} // namespace

size_t place_blocks(std::vector<Block> &blocks)
{
    std::vector<Block *> order;
    for (Block &block : blocks) order.push_back(&block);
    std::stable_sort(order.begin(), order.end(), [](const Block *a, const Block *b) { return a->bytes > b->bytes; });

    constexpr size_t limit = std::numeric_limits<size_t>::max() / 2;
    Blocks placed;
    size_t arena_size = 0;
    for (Block *block : order) {
        if (block->bytes > limit || arena_size > limit)
            fail({"Stream::finalize: the tensors need more than the ", limit, " bytes that can be addressed"});
        block->offset = best_offset(*block, placed, arena_size);
        arena_size = std::max(arena_size, end_of(*block));
        placed.push_back(block);
    }
    return arena_size;
}

} // namespace arm_compute::graph
