#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <vector>

namespace arm_compute::cpu {

/// Keeps data that different threads write apart, also from the prefetch of the adjacent cache line.
constexpr size_t interference_bytes = 128;

/// The unclaimed parts of a job, as one contiguous range for each thread. A thread works forward through its own, so
/// that consecutive layers find their data in the same core's cache, and then takes from the far end of the others'.
class Shares {
public:
    explicit Shares(unsigned threads) : ranges_(threads) {}

    unsigned threads() const { return static_cast<unsigned>(ranges_.size()); }

    /// Offers parts [0, count), once all earlier ones are claimed. A claimant sees what was written before this call.
    void deal(uint32_t count)
    {
        const uint32_t each = count / threads();
        const uint32_t longer = count % threads();
        uint64_t begin = 0;
        for (unsigned thread = 0; begin < count; ++thread) {
            const uint64_t end = begin + each + (thread < longer ? 1 : 0);
            ranges_[thread].bounds.store(end << 32 | begin, std::memory_order_release);
            begin = end;
        }
    }

    /// Claims parts one at a time and calls `run` on each, until none is left. Returns how many it ran.
    template <typename Run>
    uint32_t drain(unsigned thread, Run run)
    {
        uint32_t claimed = 0;
        unsigned owner = thread;
        do {
            for (uint32_t part = 0; ranges_[owner].claim(owner == thread, part); ++claimed) run(part);
            if (++owner == threads()) owner = 0;
        } while (owner != thread);
        return claimed;
    }

private:
    struct alignas(interference_bytes) Range {
        bool claim(bool from_front, uint32_t &part)
        {
            uint64_t seen = bounds.load(std::memory_order_relaxed);
            for (;;) {
                const auto begin = static_cast<uint32_t>(seen);
                const auto end = static_cast<uint32_t>(seen >> 32);
                if (begin == end) return false;
                part = from_front ? begin : end - 1;
                const uint64_t rest = from_front ? seen + 1 : seen - (uint64_t{1} << 32);
                if (bounds.compare_exchange_weak(seen, rest, std::memory_order_acquire, std::memory_order_relaxed))
                    return true;
            }
        }

        std::atomic<uint64_t> bounds{0}; ///< end << 32 | begin
    };

    std::vector<Range> ranges_;
};

} // namespace arm_compute::cpu
