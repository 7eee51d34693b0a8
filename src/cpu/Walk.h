#pragma once

#include "src/cpu/Parallel.h"
#include "src/cpu/View.h"

#include <initializer_list>

namespace arm_compute::cpu {

/// Takes views of one shape through their elements together, in blocks of rows. It reorders and merges dimensions so
/// that rows are as long as the strides allow. The blocks do not depend on the thread count.
class Walk {
public:
    static constexpr size_t max_views = 4;
    /// A block of this many elements stays in the first cache from one kernel to the next.
    static constexpr size_t cached_elements = 2048;
    /// The most in a block after `cross`.
    static constexpr size_t crossed_side = 64, crossed_elements = crossed_side * crossed_side;

    /// Strides are in bytes.
    struct Plane {
        uint8_t *data;
        ptrdiff_t column_stride, row_stride;
    };
    struct Block {
        size_t rows, columns;
        Plane planes[max_views]; ///< One for each view.
    };

    /// The first view is the one written, and its strides set the order.
    Walk(std::initializer_list<View> views, size_t block_elements = cached_elements);

    /// Makes every row adjacent elements, if need be by making it a single element. In `most_repeats` of the views
    /// from `first_repeatable` on, a row may instead be one element repeated.
    Walk &with_dense_rows(size_t first_repeatable = max_views, size_t most_repeats = 1);
    /// If `view` has adjacent elements along another dimension than the written one has, makes blocks square and their
    /// columns follow that dimension, and returns true.
    bool cross(size_t view);

    size_t block_count() const;
    Block block(size_t index) const;

    /// Calls `body(block)` for each block, on the scheduler's threads.
    template <typename Body>
    void run(const char *name, double cycles_per_element, const Body &body) const
    {
        const size_t count = block_count();
        if (count == 0) return;
        parallel_ranges(name, count, cycles_per_element * double(elements_) / double(count),
                        [&](size_t begin, size_t end) {
                            for (size_t index = begin; index < end; ++index) body(block(index));
                        });
    }

private:
    struct Dimension {
        size_t size = 1;
        ptrdiff_t strides[max_views] = {};
    };

    /// Makes blocks at most `columns` wide.
    void cut(size_t columns);

    size_t view_count_, elements_, block_elements_, block_rows_ = 1, block_columns_ = 1;
    uint8_t *data_[max_views] = {};
    ptrdiff_t element_sizes_[max_views] = {};
    std::array<Dimension, View::rank + 1> dimensions_; ///< Columns, rows, and the rest.
};

} // namespace arm_compute::cpu
