#pragma once

#include "arm_compute/graph/Types.h"

#include <memory>
#include <utility>

namespace arm_compute {
namespace graph {

/// A tensor without its memory. The shape is in the order of the layout, fastest dimension first.
struct TensorDescriptor final {
    TensorDescriptor() = default;
    TensorDescriptor(TensorShape dimensions, DataType type, QuantizationInfo quantization = QuantizationInfo(),
                     DataLayout order = DataLayout::NCHW, Target device = Target::UNSPECIFIED)
        : shape(dimensions), data_type(type), layout(order), quant_info(std::move(quantization)), target(device)
    {
    }

    TensorDescriptor &set_shape(const TensorShape &value) { return set(shape, value); }
    TensorDescriptor &set_data_type(DataType value) { return set(data_type, value); }
    /// Does not reorder the shape.
    TensorDescriptor &set_layout(DataLayout value) { return set(layout, value); }
    TensorDescriptor &set_quantization_info(const QuantizationInfo &value) { return set(quant_info, value); }

    std::unique_ptr<TensorDescriptor> clone() const { return std::make_unique<TensorDescriptor>(*this); }

    TensorShape shape{};
    DataType data_type = DataType::UNKNOWN;
    DataLayout layout = DataLayout::NCHW;
    QuantizationInfo quant_info{};
    Target target = Target::UNSPECIFIED;

private:
    template <typename T>
    TensorDescriptor &set(T &field, const T &value)
    {
        field = value;
        return *this;
    }
};

} // namespace graph
} // namespace arm_compute
