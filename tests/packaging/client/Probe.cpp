// Tries a few functions, and prints for each whether its result is right or why it was refused.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "arm_compute/runtime/Tensor.h"

#include <algorithm>
#include <cstdio>

using namespace arm_compute;

namespace {

TensorInfo image(size_t side, DataType type, DataLayout layout = DataLayout::NHWC)
{
    const TensorShape shape = layout == DataLayout::NHWC ? TensorShape(1U, side, side) : TensorShape(side, side, 1U);
    TensorInfo info(shape, 1, type, QuantizationInfo(1.f, 0));
    info.set_data_layout(layout);
    return info;
}

template <typename T>
struct Filled : Tensor {
    Filled(const TensorInfo &info, T value)
    {
        allocator()->init(info);
        allocator()->allocate();
        std::fill_n(reinterpret_cast<T *>(buffer()), info.tensor_shape().total_size(), value);
    }
    const char *verdict(T expected) const { return *reinterpret_cast<T *>(buffer()) == expected ? "right" : "wrong"; }
};

template <typename T>
std::string pool(DataType type, DataLayout layout)
{
    Filled<T> src(image(2, type, layout), 7), dst(image(1, type, layout), 0);
    const PoolingLayerInfo info(PoolingType::AVG, 2, layout);
    const Status status = NEPoolingLayer::validate(src.info(), dst.info(), info);
    if (!status) return status.error_description();
    NEPoolingLayer function;
    function.configure(&src, &dst, info);
    function.run();
    return dst.verdict(7);
}

std::string convolve()
{
    Filled<float> src(image(3, DataType::F32), 2), weights(image(3, DataType::F32), 5), dst(image(1, DataType::F32), 0);
    const Status status = NEConvolutionLayer::validate(src.info(), weights.info(), nullptr, dst.info(), {});
    if (!status) return status.error_description();
    NEConvolutionLayer function;
    function.configure(&src, &weights, nullptr, &dst, {});
    function.run();
    return dst.verdict(90);
}

std::string ask_for_fixed_format()
{
    const TensorInfo src = image(3, DataType::F32), dst = image(1, DataType::F32);
    WeightFormat format = WeightFormat::UNSPECIFIED;
    const WeightsInfo any(false, 3, 3, 1, false, WeightFormat::ANY);
    return NEGEMMConvolutionLayer::has_opt_impl(format, &src, &src, nullptr, &dst, {}, any).error_description();
}

} // namespace

int main()
{
    std::printf("fixed format: %s\n", ask_for_fixed_format().c_str());
    std::printf("F32 convolution: %s\n", convolve().c_str());
    std::printf("QASYMM8 pooling: %s\n", pool<uint8_t>(DataType::QASYMM8, DataLayout::NHWC).c_str());
    std::printf("NCHW pooling: %s\n", pool<float>(DataType::F32, DataLayout::NCHW).c_str());
    std::printf("F32 pooling: %s\n", pool<float>(DataType::F32, DataLayout::NHWC).c_str());
}
