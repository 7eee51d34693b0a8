// The one kernel behind convolution, Winograd, fully connected and matmul, and what their ends have in common.
#pragma once

#include "src/core/kernels/SlidingWindow.h"
#include "src/cpu/matrix/Encoding.h"
#include "src/gpu/operators/Operators.h"

namespace arm_compute::gpu {

/// The result is (columns, ...). Of its other dimensions, those that are not `items` are pixels, which share weights.
struct Product {
    cpu::Encoding encoding;
    View src;      ///< (channels, ...). The window slides along dimensions 1 and 2; the others broadcast.
    View weights;  ///< (columns, depth...), where three dimensions run through channels and then taps.
    View matrices; ///< Only its shape and strides count: where each item's weights are, in the result's dimensions.
    View::Shape result{};
    size_t first_item = 4; ///< The dimensions from this one on are items. It is from 2 to 4.
    kernels::SlidingWindow window;

    size_t channels() const { return src.shape[0]; }
    size_t columns() const { return result[0]; }
    size_t rows() const;
    size_t items() const;
};

/// Refuses operands that only the CPU multiplies.
Status require_product_operands(const View &src, const View &weights, WeightFormat format);

/// The defaults of the device's family, cut to the size of the product.
Tuning default_tuning(const Product &product, const Device &device);
/// Whether a kernel can be generated, leaving `winograd` aside.
bool suits(const Tuning &tuning, const Product &product, const Device &device);
/// What results are tuned under. `method` tells apart problems that may choose from different methods.
std::string tuning_key(const Product &product, const char *method);
/// Takes the wanted tuning if it suits, or else the default.
Tuning choose_tuning(Planner &planner, const Product &product);

/// Packs the weights and multiplies. The chain's views are in the result's dimensions.
void add_product(Planner &planner, Product product, const Tuning &tuning, Chain &chain);

/// activation(alpha * sum + beta * bias + addend). An 8-bit sum has no alpha or beta, and is rescaled.
struct Ending {
    View bias, addend;
    ActivationLayerInfo activation;
    size_t channel_dimension = 0; ///< Of the result.
    float alpha = 1, beta = 1;
};

/// Takes the chain from the sums to the step's result.
void end_sums(Chain &chain, const cpu::Encoding &encoding, const Ending &ending);

/// Adds `image`, `taps`, `stride`, `dilation` and `padding`.
void add_window(Kernel &kernel, const kernels::SlidingWindow &window);

/// The products that make a convolution by Winograd's method, with output tiles of this side.
Product winograd_product(const Product &convolution, size_t side);
void add_winograd(Planner &planner, const Product &convolution, const Tuning &tuning, Chain &chain);

} // namespace arm_compute::gpu
