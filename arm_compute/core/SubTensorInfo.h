#pragma once

#include "arm_compute/core/TensorInfo.h"

namespace arm_compute {

/// A box within another tensor. Only its shape and position are its own: the rest is read from the parent, and set
/// there.
class SubTensorInfo final : public ITensorInfo {
public:
    SubTensorInfo() = default;
    /// The box must fit a parent that has a shape, unless `extend_parent` lets `set_tensor_shape` grow that.
    SubTensorInfo(ITensorInfo *parent, TensorShape tensor_shape, Coordinates coords, bool extend_parent = false);

    Coordinates coords() const { return coords_; }
    /// Whether the box lies within the shape that the parent has now.
    bool fits_parent() const;

    /// Describes a dense tensor, which is no view.
    std::unique_ptr<ITensorInfo> clone() const override;
    ITensorInfo &set_tensor_shape(const TensorShape &shape) override;
    ITensorInfo &set_data_type(DataType data_type) override;
    ITensorInfo &set_num_channels(int num_channels) override;
    ITensorInfo &set_format(Format format) override;
    ITensorInfo &set_quantization_info(const QuantizationInfo &quantization_info) override;
    ITensorInfo &set_data_layout(const DataLayout &data_layout) override;
    ITensorInfo &set_is_resizable(bool is_resizable) override;
    ITensorInfo &set_are_values_constant(bool are_values_constant) override;
    /// Throws, since the coordinates decide the offset.
    ITensorInfo &set_offset_first_element_in_bytes(size_t offset) override;
    ITensorInfo &set_lock_paddings(bool flag) override;
    bool extend_padding(const PaddingSize &padding) override { return parent().extend_padding(padding); }
    ITensorInfo &reset_padding() override;

    const TensorShape &tensor_shape() const override { return shape_; }
    size_t num_dimensions() const override { return shape_.num_dimensions(); }
    size_t dimension(size_t index) const override { return shape_[index]; }
    size_t dimension(DataLayoutDimension dimension) const override;
    DataType data_type() const override { return parent().data_type(); }
    Format format() const override { return parent().format(); }
    size_t num_channels() const override { return parent().num_channels(); }
    size_t element_size() const override { return parent().element_size(); }
    DataLayout data_layout() const override { return parent().data_layout(); }
    const QuantizationInfo &quantization_info() const override { return parent().quantization_info(); }
    const Strides &strides_in_bytes() const override { return parent().strides_in_bytes(); }
    size_t offset_first_element_in_bytes() const override;
    ptrdiff_t offset_element_in_bytes(const Coordinates &pos) const override;
    size_t total_size() const override { return parent().total_size(); }
    PaddingSize padding() const override { return parent().padding(); }
    bool has_padding() const override { return parent().has_padding(); }
    bool lock_paddings() const override { return parent().lock_paddings(); }
    bool is_resizable() const override { return parent().is_resizable(); }
    bool are_values_constant() const override { return parent().are_values_constant(); }

private:
    ITensorInfo &parent() const;

    ITensorInfo *parent_ = nullptr;
    TensorShape shape_;
    Coordinates coords_;
    bool extends_parent_ = false;
};

} // namespace arm_compute
