// Layers that pick elements, or interpolate between them.
#include "arm_compute/graph/Utils.h"
#include "src/graph/frontend/LayerBuilder.h"

namespace arm_compute::graph::frontend {
namespace {

bool has_bit(int32_t mask, size_t dimension)
{
    return (uint32_t(mask) >> dimension & 1) != 0;
}

NodeID strided_slice(const LayerBuilder &layer, const Coordinates &starts, const Coordinates &ends,
                     const BiStrides &strides, const StridedSliceLayerInfo &masks)
{
    const TensorShape shape = layer.input().tensor_shape();
    ops::Slice op;
    for (size_t d = 0; d < shape.num_dimensions(); ++d) {
        const auto size = int64_t(shape[d]);
        const int64_t step = d < strides.num_dimensions() ? strides[d] : 1;
        if (step == 0) layer.check(ops::refuse({"stride ", d, " is 0, but must be positive or negative"}));
        const auto position = [&](const Coordinates &given, int32_t mask, int64_t otherwise) {
            if (d >= given.num_dimensions() || has_bit(mask, d)) return otherwise;
            return given[d] < 0 ? given[d] + size : int64_t{given[d]};
        };
        const auto start = std::clamp<int64_t>(position(starts, masks.begin_mask(), step > 0 ? 0 : size), 0, size - 1);
        const auto end = std::clamp<int64_t>(position(ends, masks.end_mask(), step > 0 ? size : -1), -1, size);
        const int64_t count =
            has_bit(masks.shrink_axis_mask(), d) ? 1 : (end - start + step - (step > 0 ? 1 : -1)) / step;
        if (count < 1)
            layer.check(ops::refuse({"dimension ", d, " is sliced from ", start, " to ", end, " in steps of ", step,
                                     ", but must keep an element"}));
        op.ranges.push_back({size_t(start), size_t(count), ptrdiff_t(step)});
    }
    return layer.squeeze(layer.add(op, {layer.tail()}), unsigned(masks.shrink_axis_mask()));
}

size_t scaled_size(const LayerBuilder &layer, const char *name, size_t size, float scale)
{
    const float scaled = float(size) * scale;
    if (!(scaled >= 1 && scaled <= 1 << 24))
        layer.check(ops::refuse({name, " is ", scale, ", but must take ", size, " pixels to between 1 and 2^24"}));
    return size_t(scaled);
}

} // namespace

NodeID DummyLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Dummy");
    const TensorInfo result = ops::tensor_like(layer.input(), shape_);
    layer.check(ops::require_tensor("shape", &result));
    ops::Slice op;
    for (const size_t size : shape_) op.ranges.push_back({0, size, 0});
    return layer.add(op, {layer.tail()});
}

NodeID ResizeLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Resize::name);
    const ops::ImageShape image = layer.image();
    const size_t width = scaled_size(layer, "width_scale", image.width, width_scale_);
    const size_t height = scaled_size(layer, "height_scale", image.height, height_scale_);
    if (policy_ == InterpolationPolicy::AREA && (width < image.width || height < image.height))
        layer.check(ops::refuse({"policy is AREA, but to shrink it must be NEAREST_NEIGHBOR or BILINEAR"}));

    const TensorInfo input = layer.input();
    const size_t across = get_dimension_idx(input.data_layout(), DataLayoutDimension::WIDTH);
    ops::Resize op;
    op.axes = {{across, width}, {across + 1, height}};
    if (policy_ != InterpolationPolicy::BILINEAR) {
        op.filter = ops::Resize::Filter::Nearest;
        op.mapping = ops::Resize::Mapping::HalfPixelUnshifted;
        return layer.add(op, {layer.tail()});
    }
    if (width <= image.width && height <= image.height) return layer.add(op, {layer.tail()});

    // Enlarging reads past the edges, which the operator would repeat. So add a border, and sample within it.
    PaddingList border(across + 2, {0, 0});
    op.mapping = ops::Resize::Mapping::Crop;
    for (ops::Resize::Axis &axis : op.axes) {
        const auto size = double(input.dimension(axis.dimension));
        const double first = (size / double(axis.size) + 1) / 2 / (size + 1);
        border[axis.dimension] = {1, 1};
        axis.start = float(first);
        axis.end = float(1 - first);
    }
    return layer.add(op, {layer.add(ops::Pad{border, PaddingMode::CONSTANT, PixelValue()}, {layer.tail()})});
}

NodeID SliceLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Slice::name);
    int32_t open_ends = 0;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const size_t size = layer.input().dimension(d);
        if (starts_[d] < 0 || size_t(starts_[d]) >= size)
            layer.check(ops::refuse({"start ", d, " is ", starts_[d], ", but must be from 0 to ", size - 1}));
        if (ends_[d] < 0) open_ends |= 1 << d;
    }
    return strided_slice(layer, starts_, ends_, {}, {0, open_ends});
}

NodeID StridedSliceLayer::create_layer(IStream &stream)
{
    return strided_slice(LayerBuilder(stream, *this, "StridedSlice"), starts_, ends_, strides_, info_);
}

NodeID YOLOLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "YOLO");
    const size_t channels = layer.image().channels;
    if (channels < 6) layer.check(ops::refuse({"the input has ", channels, " channels, but needs at least 6"}));
    const size_t axis = get_dimension_idx(layer.input().data_layout(), DataLayoutDimension::CHANNEL);
    const auto part = [&](size_t from, size_t to) {
        ops::Slice op;
        for (size_t d = 0; d < axis; ++d) op.ranges.push_back({0, layer.input().dimension(d), 1});
        op.ranges.push_back({from, to - from, 1});
        return layer.add(op, {layer.tail()});
    };
    const auto activated = [&](NodeID id) { return layer.add(ops::Activation{activation_}, {id}); };
    return layer.add(ops::Concatenate{axis}, {activated(part(0, 3)), part(3, 5), activated(part(5, channels))},
                     layer.input().quantization_info());
}

} // namespace arm_compute::graph::frontend
