#include "arm_compute/core/SubTensorInfo.h"

#include "src/common/CheckedMath.h"

namespace arm_compute {
namespace {

size_t end_of_box(const TensorShape &shape, const Coordinates &coords, size_t dimension)
{
    return saturating_add(size_t(coords[dimension]), shape[dimension]);
}

void require_box_within(const TensorShape &shape, const Coordinates &coords, const TensorShape &whole)
{
    if (whole.total_size() == 0) return;
    for (size_t d = 0; d < MAX_DIMS; ++d)
        ARM_COMPUTE_ERROR_ON_MSG_VAR(end_of_box(shape, coords, d) > whole[d],
                                     "in dimension %zu, %zu elements from %d do not fit the parent's %zu", d, shape[d],
                                     coords[d], whole[d]);
}

} // namespace

SubTensorInfo::SubTensorInfo(ITensorInfo *parent, TensorShape tensor_shape, Coordinates coords, bool extend_parent)
    : parent_(parent), shape_(tensor_shape), coords_(coords), extends_parent_(extend_parent)
{
    ARM_COMPUTE_ERROR_ON_MSG(parent == nullptr, "parent is null");
    for (size_t d = 0; d < MAX_DIMS; ++d)
        ARM_COMPUTE_ERROR_ON_MSG_VAR(coords[d] < 0, "coordinate %zu is %d; it must not be negative", d, coords[d]);
    if (!extend_parent) require_box_within(shape_, coords_, parent->tensor_shape());
}

ITensorInfo &SubTensorInfo::parent() const
{
    ARM_COMPUTE_ERROR_ON_MSG(parent_ == nullptr, "the sub-tensor has no parent");
    return *parent_;
}

bool SubTensorInfo::fits_parent() const
{
    const TensorShape &whole = parent().tensor_shape();
    for (size_t d = 0; d < MAX_DIMS; ++d)
        if (end_of_box(shape_, coords_, d) > whole[d]) return false;
    return true;
}

std::unique_ptr<ITensorInfo> SubTensorInfo::clone() const
{
    std::unique_ptr<ITensorInfo> copy = parent().clone();
    copy->set_tensor_shape(shape_);
    return copy;
}

ITensorInfo &SubTensorInfo::set_tensor_shape(const TensorShape &shape)
{
    TensorShape whole = parent().tensor_shape();
    if (extends_parent_ && parent().is_resizable() && shape.total_size() != 0) {
        for (size_t d = 0; d < MAX_DIMS; ++d) whole.set(d, std::max(whole[d], end_of_box(shape, coords_, d)));
        parent().set_tensor_shape(whole);
    }
    require_box_within(shape, coords_, whole);
    shape_ = shape;
    return *this;
}

ITensorInfo &SubTensorInfo::set_data_type(DataType data_type)
{
    parent().set_data_type(data_type);
    return *this;
}

ITensorInfo &SubTensorInfo::set_num_channels(int num_channels)
{
    parent().set_num_channels(num_channels);
    return *this;
}

ITensorInfo &SubTensorInfo::set_format(Format format)
{
    parent().set_format(format);
    return *this;
}

ITensorInfo &SubTensorInfo::set_quantization_info(const QuantizationInfo &quantization_info)
{
    parent().set_quantization_info(quantization_info);
    return *this;
}

ITensorInfo &SubTensorInfo::set_data_layout(const DataLayout &data_layout)
{
    parent().set_data_layout(data_layout);
    return *this;
}

ITensorInfo &SubTensorInfo::set_is_resizable(bool is_resizable)
{
    parent().set_is_resizable(is_resizable);
    return *this;
}

ITensorInfo &SubTensorInfo::set_are_values_constant(bool are_values_constant)
{
    parent().set_are_values_constant(are_values_constant);
    return *this;
}

ITensorInfo &SubTensorInfo::set_lock_paddings(bool flag)
{
    parent().set_lock_paddings(flag);
    return *this;
}

ITensorInfo &SubTensorInfo::reset_padding()
{
    parent().reset_padding();
    return *this;
}

ITensorInfo &SubTensorInfo::set_offset_first_element_in_bytes(size_t)
{
    ARM_COMPUTE_ERROR("a sub-tensor's offset follows from its coordinates, and cannot be set");
}

size_t SubTensorInfo::dimension(DataLayoutDimension dimension) const
{
    return shape_[get_data_layout_dimension_index(data_layout(), dimension)];
}

size_t SubTensorInfo::offset_first_element_in_bytes() const
{
    return size_t(parent().offset_element_in_bytes(coords_));
}

ptrdiff_t SubTensorInfo::offset_element_in_bytes(const Coordinates &pos) const
{
    Coordinates in_parent;
    for (size_t d = 0; d < MAX_DIMS; ++d) in_parent.set(d, coords_[d] + pos[d]);
    return parent().offset_element_in_bytes(in_parent);
}

} // namespace arm_compute
