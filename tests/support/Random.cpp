#include "tests/support/Random.h"

#include "tests/support/Seed.h"

namespace arm_compute::test {
namespace {

uint64_t program_seed = 0;

} // namespace

void set_program_seed(uint64_t seed)
{
    // Spread out, so that one generator does not merely become the next.
    program_seed = seed * 0xd1342543de82ef95;
}

uint64_t Random::next()
{
    uint64_t bits = (state_ += 0x9e3779b97f4a7c15) + program_seed;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

size_t Random::between(size_t low, size_t high)
{
    return low + size_t(next() % (uint64_t(high - low) + 1));
}

double Random::real(double low, double high)
{
    return low + (high - low) * (double(next() >> 11) * 0x1p-53);
}

TensorShape Random::shape(size_t rank, size_t max_size)
{
    TensorShape result;
    for (size_t d = 0; d < rank; ++d) result.set(d, between(1, max_size));
    return result;
}

std::set<size_t> sizes_to_try(Random &random, size_t limit, size_t step, size_t others)
{
    std::set<size_t> sizes = {1};
    for (size_t size = step; size <= limit; size += step) sizes.insert({size > 1 ? size - 1 : 1, size, size + 1});
    for (const size_t wanted = sizes.size() + others; sizes.size() < wanted && sizes.size() <= limit;)
        sizes.insert(random.between(1, limit + 1));
    return sizes;
}

} // namespace arm_compute::test
