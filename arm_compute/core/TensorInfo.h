#pragma once

#include "arm_compute/core/Helpers.h"
#include "arm_compute/core/ITensorInfo.h"

namespace arm_compute {

class TensorInfo final : public ITensorInfo {
public:
    TensorInfo() = default;
    TensorInfo(const ITensorInfo &info);
    TensorInfo(Format format);
    TensorInfo(unsigned int width, unsigned int height, Format format);
    TensorInfo(const TensorShape &tensor_shape, Format format);
    TensorInfo(size_t num_channels, DataType data_type);
    TensorInfo(const TensorShape &tensor_shape, size_t num_channels, DataType data_type,
               DataLayout data_layout = DataLayout::NCHW);
    TensorInfo(const TensorShape &tensor_shape, size_t num_channels, DataType data_type,
               QuantizationInfo quantization_info);

    // All of these keep the layout, the quantization and the flags. Explicit strides and sizes are stored as given.
    void init(Format format);
    void init(const TensorShape &tensor_shape, Format format);
    void init(const TensorShape &tensor_shape, Format format, const Strides &strides_in_bytes,
              size_t offset_first_element_in_bytes, size_t total_size_in_bytes);
    void init(size_t num_channels, DataType data_type);
    void init(const TensorShape &tensor_shape, size_t num_channels, DataType data_type);
    void init(const TensorShape &tensor_shape, size_t num_channels, DataType data_type, const Strides &strides_in_bytes,
              size_t offset_first_element_in_bytes, size_t total_size_in_bytes);

    std::unique_ptr<ITensorInfo> clone() const override;
    ITensorInfo &set_tensor_shape(const TensorShape &shape) override;
    ITensorInfo &set_data_type(DataType data_type) override;
    ITensorInfo &set_num_channels(int num_channels) override;
    ITensorInfo &set_format(Format format) override;
    ITensorInfo &set_quantization_info(const QuantizationInfo &quantization_info) override;
    ITensorInfo &set_data_layout(const DataLayout &data_layout) override;
    ITensorInfo &set_is_resizable(bool is_resizable) override;
    ITensorInfo &set_are_values_constant(bool are_values_constant) override;
    ITensorInfo &set_offset_first_element_in_bytes(size_t offset) override;
    ITensorInfo &set_lock_paddings(bool flag) override;
    bool extend_padding(const PaddingSize &padding) override;
    ITensorInfo &reset_padding() override;

    const TensorShape &tensor_shape() const override { return shape_; }
    size_t num_dimensions() const override { return shape_.num_dimensions(); }
    size_t dimension(size_t index) const override { return shape_[index]; }
    size_t dimension(DataLayoutDimension dimension) const override;
    DataType data_type() const override { return data_type_; }
    Format format() const override { return format_; }
    size_t num_channels() const override { return num_channels_; }
    size_t element_size() const override;
    DataLayout data_layout() const override { return layout_; }
    const QuantizationInfo &quantization_info() const override { return quantization_; }
    const Strides &strides_in_bytes() const override { return strides_; }
    size_t offset_first_element_in_bytes() const override { return offset_; }
    ptrdiff_t offset_element_in_bytes(const Coordinates &pos) const override;
    size_t total_size() const override { return total_size_; }
    PaddingSize padding() const override { return padding_; }
    bool has_padding() const override { return !padding_.empty(); }
    bool lock_paddings() const override { return padding_locked_; }
    bool is_resizable() const override { return resizable_; }
    bool are_values_constant() const override { return constant_; }

private:
    void lay_out(const PaddingSize &padding);

    TensorShape shape_;
    Strides strides_;
    size_t offset_ = 0;
    size_t total_size_ = 0;
    size_t num_channels_ = 0;
    QuantizationInfo quantization_;
    PaddingSize padding_;
    DataType data_type_ = DataType::UNKNOWN;
    Format format_ = Format::UNKNOWN;
    DataLayout layout_ = DataLayout::NCHW;
    bool resizable_ = true;
    bool constant_ = true;
    bool padding_locked_ = false;
};

bool operator==(const TensorInfo &a, const TensorInfo &b);

} // namespace arm_compute
