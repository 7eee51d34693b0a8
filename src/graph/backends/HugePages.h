#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace arm_compute::graph {

/// Uninitialised memory. When large it asks for huge pages, since a run streams through more than a TLB covers.
class HugePages {
public:
    static constexpr size_t min_alignment = 64;
    static constexpr size_t huge_page = size_t(2) << 20;

    HugePages() = default;
    /// Throws if there is not enough memory.
    explicit HugePages(size_t bytes);

    uint8_t *data() const { return data_.get(); }

private:
    struct Free {
        void operator()(uint8_t *data) const { std::free(data); }
    };
    std::unique_ptr<uint8_t, Free> data_;
};

} // namespace arm_compute::graph
