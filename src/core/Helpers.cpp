#include "arm_compute/core/Helpers.h"

#include "arm_compute/core/utils/DataLayoutUtils.h"

#include <string_view>

namespace arm_compute {

namespace {

/// The letter of each DataLayoutDimension in the name of a layout.
constexpr std::string_view dimension_letters = "CHWDN";

std::string_view letters_of(DataLayout layout)
{
    ARM_COMPUTE_ERROR_ON_MSG(layout == DataLayout::UNKNOWN, "the data layout is UNKNOWN; set it to NHWC or NCHW");
    return string_from_data_layout(layout);
}

} // namespace

Iterator::Iterator(const ITensor *tensor, const Window &window)
{
    ARM_COMPUTE_ERROR_ON_MSG(tensor == nullptr, "tensor is null");
    const ITensorInfo &info = *tensor->info();
    *this = Iterator(MAX_DIMS, info.strides_in_bytes(), tensor->buffer(), info.offset_first_element_in_bytes(), window);
}

Iterator::Iterator(size_t num_dims, const Strides &strides, uint8_t *buffer, size_t offset, const Window &window)
{
    ARM_COMPUTE_ERROR_ON_MSG(buffer == nullptr, "the tensor has no memory; allocate or import it first");
    first_ = buffer + offset;
    size_t start = 0;
    for (size_t d = 0; d < num_dims; ++d) {
        start += strides[d] * static_cast<size_t>(window[d].start());
        steps_[d] = strides[d] * static_cast<size_t>(window[d].step());
    }
    positions_.fill(start);
}

void Iterator::reset(size_t dimension)
{
    const size_t outer = detail::checked_dimension(dimension) + 1;
    std::fill_n(positions_.begin(), outer, positions_[outer]);
}

void permute(TensorShape &shape, const PermutationVector &perm)
{
    const TensorShape source = shape;
    for (size_t d = 0; d < perm.num_dimensions(); ++d) shape.set(d, source[perm[d]], false, false);
    // Only the finished shape may lose its trailing 1s; that makes it equal to one written out directly.
    shape.set(0, shape[0]);
}

Coordinates index2coords(const TensorShape &shape, int index)
{
    auto rest = static_cast<size_t>(index);
    ARM_COMPUTE_ERROR_ON_MSG_VAR(rest >= shape.total_size(), "there is no element %d among %zu", index,
                                 shape.total_size());
    Coordinates coords;
    for (size_t d = 0; d < shape.num_dimensions(); ++d) {
        coords.set(d, static_cast<int>(rest % shape[d]));
        rest /= shape[d];
    }
    return coords;
}

int coords2index(const TensorShape &shape, const Coordinates &coord)
{
    size_t index = 0;
    for (size_t d = MAX_DIMS; d-- > 0;) index = index * shape[d] + static_cast<size_t>(coord[d]);
    return static_cast<int>(index);
}

size_t get_data_layout_dimension_index(DataLayout data_layout, DataLayoutDimension dimension)
{
    const std::string_view letters = letters_of(data_layout);
    const char letter = dimension_letters.at(static_cast<size_t>(dimension));
    const size_t position = letters.find(letter);
    ARM_COMPUTE_ERROR_ON_MSG(position == std::string_view::npos, std::string(letters) + " has no dimension " + letter);
    return letters.size() - 1 - position;
}

DataLayoutDimension get_index_data_layout_dimension(DataLayout data_layout, size_t index)
{
    const std::string_view letters = letters_of(data_layout);
    ARM_COMPUTE_ERROR_ON_MSG(index >= letters.size(),
                             std::string(letters) + " has no dimension " + std::to_string(index));
    return static_cast<DataLayoutDimension>(dimension_letters.find(letters[letters.size() - 1 - index]));
}

} // namespace arm_compute
