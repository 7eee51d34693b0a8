#include "src/cpu/matrix/Groups.h"

namespace arm_compute::cpu {

void pack_groups(const Product &product, size_t groups, const View &weights, const View &bias, void *packed)
{
    const size_t filters = weights.shape[3] / groups;
    const auto source = [&](size_t group) {
        const size_t first = group * filters;
        return PackedMatrix::Source{weights.slice(3, first, filters), bias.data ? bias.slice(0, first, filters) : bias,
                                    first};
    };
    product.pack(groups, source, packed);
}

void run_groups(const Product &product, size_t groups, const View &src, const void *packed, ptrdiff_t panel_stride,
                const View &output, const View &bias, const View &residual)
{
    const size_t channels = src.shape[0] / groups, filters = output.shape[0] / groups;
    product.run(src.shape[3] * groups, [&](size_t index) {
        const size_t image = index / groups, group = index % groups;
        const auto rows = [&](const View &view, size_t item) {
            return view.data ? Product::Rows::of(view.item(item, 3).slice(0, group * filters, filters))
                             : Product::Rows();
        };
        return Product::Item{src.item(image, 3).slice(0, group * channels, product.channels()),
                             static_cast<const uint8_t *>(packed) + group * product.matrix_bytes(),
                             panel_stride,
                             rows(output, image),
                             rows(bias, 0),
                             rows(residual, image)};
    });
}

} // namespace arm_compute::cpu
