#pragma once

#include "src/common/FunctionRef.h"
#include "src/core/ops/Inputs.h"
#include "src/cpu/Activator.h"
#include "src/cpu/Patches.h"
#include "src/cpu/matrix/Panels.h"

namespace arm_compute::cpu {

/// Multiplies each window of an image by a weight matrix, on all threads. A plain matrix is an image of one line with
/// a 1x1 window, so convolution, fully connected and matmul differ only in how they present their tensors.
class Product {
public:
    struct Problem {
        DataType type = DataType::UNKNOWN;
        SlidingWindow window;
        size_t channels = 0, columns = 0;
        ActivationLayerInfo activation;
        WeightFormat format = WeightFormat::UNSPECIFIED;
        /// The weights run through x, y, then channel, rather than channel, x, then y.
        bool planar = false;

        static Problem matrix(size_t rows, size_t depth, size_t columns);
    };

    /// A matrix with dense rows, or one row for all if the stride is 0. Its data may be null.
    struct Rows {
        uint8_t *data = nullptr;
        ptrdiff_t stride = 0;

        /// `view` is (columns, pixels...) for which `usable` holds.
        static Rows of(const View &view);
        static bool usable(const View &view) { return view.has_dense_rows() && view.is_uniform(1, 2); }
    };

    /// One image or matrix of a batch: output = activation(scale * (start + input x weights) + addend_scale * addend).
    struct Item {
        View input; ///< (channels, width, height), with any strides. For a 1x1 window it may be (channels, pixels).
        const void *weights = nullptr;
        ptrdiff_t panel_stride = 0;
        Rows output, start, addend;
        float scale = 1.f, addend_scale = 1.f;
    };

    /// Refuses a type or weight format that has no kernel.
    static Status check(const Problem &problem);
    explicit Product(const Problem &problem);

    const char *kernel_name() const { return kernel_->name; }
    double cycles() const;

    const Panels &panels() const { return panels_; }
    /// Packs `count` matrices, `panels().bytes()` apart. Each is (channels, x, y, columns).
    void pack(size_t count, FunctionRef<View(size_t)> weights, void *packed) const;

    /// `item(i)` gives item i; all have the same strides.
    void run(size_t count, FunctionRef<Item(size_t)> item) const;

private:
    size_t depth() const;
    void run_patch(const Item &item, const SlidingWindow &window, const Patch &patch, size_t column,
                   size_t columns) const;

    Problem problem_;
    const kernels::GemmKernel *kernel_;
    Panels panels_;
    Activator activator_;
};

} // namespace arm_compute::cpu
