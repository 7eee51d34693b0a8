// Convolutions, pooling and resizing.
#include "src/import/onnx/Call.h"

#include <cmath>

namespace armature::importer::onnx {
namespace {

using arm_compute::PoolingType;

enum class AutoPad { Explicit, Valid, SameUpper, SameLower };

AutoPad auto_pad(const Call &c)
{
    return c.choice<AutoPad>("auto_pad", {{"NOTSET", AutoPad::Explicit},
                                          {"", AutoPad::Explicit},
                                          {"VALID", AutoPad::Valid},
                                          {"SAME_UPPER", AutoPad::SameUpper},
                                          {"SAME_LOWER", AutoPad::SameLower}});
}

Axes space_axes(const Value &x)
{
    ARMATURE_CHECK(x.rank() > 2, "an operand has shape ", text(x.shape), ", but must have at least three dimensions");
    return axes_between(2, x.rank());
}

Shape space_of(const Value &x)
{
    return sizes_of(x.shape, space_axes(x));
}

Shape sizes_attribute(const Call &c, const char *name, size_t length, size_t fallback)
{
    const Shape sizes = to_shape(c.integers(name), name);
    ARMATURE_CHECK(sizes.empty() || sizes.size() == length, name, " is ", text(sizes), ", but must be ", length,
                   " numbers");
    return sizes.empty() ? Shape(length, fallback) : sizes;
}

Window window_of(const Call &c, const Shape &taps)
{
    const Shape space = space_of(c[0]);
    const size_t rank = space.size();
    ARMATURE_CHECK(taps.size() == rank, "a kernel of ", text(taps), " does not fit an input of shape ",
                   text(c[0].shape));
    const Shape strides = sizes_attribute(c, "strides", rank, 1), dilations = sizes_attribute(c, "dilations", rank, 1);
    const Shape pads = sizes_attribute(c, "pads", 2 * rank, 0);
    const AutoPad padding = auto_pad(c);
    Window window;
    for (size_t i = 0; i < rank; ++i) {
        WindowAxis &axis = window.emplace_back(WindowAxis{taps[i], strides[i], dilations[i]});
        if (padding == AutoPad::Explicit) axis.before = pads[i], axis.after = pads[rank + i];
        if (padding >= AutoPad::SameUpper) axis.pad_same(space[i], padding == AutoPad::SameUpper);
    }
    return window;
}

Value convolve(const Call &c)
{
    return convolution(c[0], c[1], c.optional(2), window_of(c, space_of(c[1])), c.size("group", 1), c.levels);
}

/// F32 is exact below 2^24, so the weights are cut into digits that keep every sum there.
Value convolve_integers(const Call &c)
{
    const auto centred = [&](size_t input) {
        const Value levels = cast(c[input], DataType::S32), zero_point = c.optional(input + 2);
        return zero_point ? levels - along_axis(cast(zero_point, DataType::S32), 0, levels.rank()) : levels;
    };
    const Window window = window_of(c, space_of(c[1]));
    const size_t depth = count_between(c[1].shape, 1, c[1].rank());
    const size_t base = (size_t(1) << 24) / 255 / std::max<size_t>(depth, 1);
    ARMATURE_CHECK(base >= 2, "a filter has ", depth, " weights, but may have at most ", (1 << 23) / 255);
    const Value x = cast(centred(0), DataType::F32);
    Value rest = centred(1), sum;
    for (size_t place = 1;; place *= base) {
        const bool is_last = 255 / place < base;
        const Value radix = scalar_like(rest, double(base));
        const Value digits = cast(is_last ? rest : binary(Binary::FloorMod, rest, radix), DataType::F32);
        const Value term =
            cast(convolution(x, digits, {}, window, c.size("group", 1), {}, true), DataType::S32) * double(place);
        sum = sum ? sum + term : term;
        if (is_last) return sum;
        rest = binary(Binary::FloorDiv, rest, radix);
    }
}

Value convolve_transposed(const Call &c)
{
    const Value &x = c[0], &weights = c[1];
    Window window = window_of(c, space_of(weights));
    const size_t rank = window.size(), groups = c.size("group", 1);
    Shape extra = sizes_attribute(c, "output_padding", rank, 0);
    Shape wanted = to_shape(c.integers("output_shape"), "output_shape");
    if (wanted.size() == x.rank()) wanted.erase(wanted.begin(), wanted.begin() + 2);
    ARMATURE_CHECK(wanted.empty() || wanted.size() == rank, "output_shape is ", text(wanted), ", but must be ", rank,
                   " numbers");
    for (size_t i = 0; i < rank && (!wanted.empty() || auto_pad(c) >= AutoPad::SameUpper); ++i) {
        WindowAxis &axis = window[i];
        const size_t size = wanted.empty() ? x.shape[i + 2] * axis.stride : wanted[i];
        const size_t whole = (x.shape[i + 2] - 1) * axis.stride + axis.extent() + extra[i];
        const size_t cut = whole - std::min(whole, size);
        extra[i] += size - std::min(whole, size);
        axis.before = auto_pad(c) == AutoPad::SameUpper ? cut / 2 : cut - cut / 2;
        axis.after = cut - axis.before;
    }

    ARMATURE_CHECK(groups > 0 && weights.shape[0] % groups == 0, "group is ", groups, ", but must divide the ",
                   weights.shape[0], " channels");
    Shape grouped = weights.shape, filters = weights.shape;
    grouped[0] /= groups, grouped.insert(grouped.begin(), groups);
    filters[0] = weights.shape[1] * groups, filters[1] = weights.shape[0] / groups;
    return deconvolution(x, reshape(swap_axes(reshape(weights, grouped), 1, 2), filters), c.optional(2), window, extra,
                         groups, c.levels);
}

Pool pool_of(const Call &c, PoolingType type)
{
    return {type, window_of(c, to_shape(c.attribute("kernel_shape").integers, "kernel_shape")),
            c.flag("ceil_mode") && auto_pad(c) == AutoPad::Explicit, c.flag("count_include_pad")};
}

/// Where each maximum lies in the flattened input.
Value positions_of_maxima(const Call &c, Pool how)
{
    const Value &x = c[0];
    how.gives_indices = true;
    const Value taps = cast(pool(x, how), DataType::S64);
    const auto steps = [&](size_t axis, size_t count, int64_t first, size_t step) {
        return along_axis(progression(c.builder, count, first, int64_t(step)), axis, x.rank());
    };
    Value origins = steps(0, x.shape[0], 0, count_between(x.shape, 1, x.rank())) +
                    steps(1, x.shape[1], 0, count_between(x.shape, 2, x.rank()));
    Value offsets = scalar_like(taps, 0);
    for (const size_t axis : space_axes(x)) {
        const WindowAxis &along = how.window[axis - 2];
        const size_t stride =
            c.flag("storage_order") ? count_between(x.shape, 2, axis) : count_between(x.shape, axis + 1, x.rank());
        origins = origins + steps(axis, taps.shape[axis], -int64_t(along.before * stride), along.stride * stride);
        offsets = offsets + steps(axis, along.taps, 0, along.dilation * stride);
    }
    return gather(reshape(offsets, {offsets.size()}), taps, 0) + origins;
}

Values max_pool(const Call &c)
{
    // Plain 8-bit integers have the kernels of quantized ones.
    Call pooled = c;
    const DataType type = c[0].type;
    if (type == DataType::U8 || type == DataType::S8) pooled.inputs[0] = as_levels(c[0], {1.f, 0});
    const Pool how = pool_of(c, PoolingType::MAX);
    const Value maxima = pool(pooled[0], how, c.levels);
    return {maxima.type == type ? maxima : reinterpret(maxima, type),
            c.wants(1) ? positions_of_maxima(pooled, how) : Value()};
}

/// The p-norm, given what sums elements.
template <typename Sum>
Value p_norm(const Call &c, const Sum &sum)
{
    const auto p = double(c.size("p", 2));
    ARMATURE_CHECK(p > 0, "p is 0");
    const Value x = unary({Unary::Abs}, widened(c[0]));
    return cast(binary(Binary::Pow, sum(binary(Binary::Pow, x, scalar_like(x, p))), scalar_like(x, 1 / p)), c[0].type);
}

Value lp_pool(const Call &c)
{
    Pool how = pool_of(c, PoolingType::AVG);
    how.divides = false;
    return p_norm(c, [&](const Value &x) { return pool(x, how); });
}

Value global_lp_pool(const Call &c)
{
    return p_norm(c, [](const Value &x) { return reduce(Reduction::Sum, x, space_axes(x), true); });
}

template <Reduction kind>
Value global_pool(const Call &c)
{
    return reduce(kind, c[0], space_axes(c[0]), true, c.levels);
}

using Resize = ops::Resize;

Resize::Filter filter_of(const Call &c)
{
    return c.choice<Resize::Filter>("mode", {{"nearest", Resize::Filter::Nearest},
                                             {"linear", Resize::Filter::Linear},
                                             {"bilinear", Resize::Filter::Linear},
                                             {"cubic", Resize::Filter::Cubic}});
}

std::vector<Resize::Axis> scaled_axes(const Value &x, const Axes &axes, const std::vector<double> &scales)
{
    ARMATURE_CHECK(scales.size() == axes.size(), "there are ", scales.size(), " scales for ", axes.size(), " axes");
    std::vector<Resize::Axis> result;
    for (size_t i = 0; i < axes.size(); ++i) {
        const float scale = float(scales[i]), size = float(x.shape[axes[i]]) * scale;
        ARMATURE_CHECK(scale > 0 && size < 0x1p31f, "a scale is ", scale, ", which gives no valid size");
        result.push_back({axes[i], scale == 1 ? x.shape[axes[i]] : size_t(size), scale});
    }
    return result;
}

std::vector<Resize::Axis> sized_axes(const Call &c, const Axes &axes)
{
    const Shape sizes = to_shape(integers_of(c[3]), "a size"), given = sizes_of(c[0].shape, axes);
    ARMATURE_CHECK(sizes.size() == axes.size(), "there are ", sizes.size(), " sizes for ", axes.size(), " axes");
    std::vector<Resize::Axis> result;
    float least = HUGE_VALF, most = 0;
    for (size_t i = 0; i < axes.size(); ++i) {
        const float scale = given[i] == 0 ? 1 : float(sizes[i]) / float(given[i]);
        result.push_back({axes[i], sizes[i], scale});
        least = std::min(least, scale), most = std::max(most, scale);
    }
    const auto common =
        c.choice<float>("keep_aspect_ratio_policy", {{"stretch", -1.f}, {"not_larger", least}, {"not_smaller", most}});
    for (size_t i = 0; i < axes.size() && common >= 0; ++i)
        result[i] = {axes[i], size_t(std::min(std::round(common * float(given[i])), 0x1p31f)), common};
    return result;
}

Value resize_changed(const Call &c, const Value &x, Resize op)
{
    const auto stays = [&](const Resize::Axis &axis) {
        return axis.scale == 1 && axis.size == x.shape[axis.dimension] && axis.start == 0 && axis.end == 1;
    };
    op.axes.erase(std::remove_if(op.axes.begin(), op.axes.end(), stays), op.axes.end());
    if (op.axes.empty()) return x;
    return resize(x, op, op.filter == Resize::Filter::Nearest ? QuantizationInfo() : c.levels);
}

/// Upsample, and Resize of opset 10, whose nearest element is the next one where an axis shrinks.
Value upsample(const Call &c)
{
    Resize growing{{}, filter_of(c), Resize::Mapping::Asymmetric, Resize::Rounding::Down}, shrinking = growing;
    shrinking.rounding = Resize::Rounding::Up;
    const std::vector<double> scales = c.has("scales") ? c.attribute("scales").reals : reals_of(c[1]);
    for (const Resize::Axis &axis : scaled_axes(c[0], row_major(c[0].rank()), scales))
        (axis.scale < 1 ? shrinking : growing).axes.push_back(axis);
    return resize_changed(c, resize_changed(c, c[0], shrinking), growing);
}

Value resize_axes(const Call &c)
{
    if (c.opset < 11) return upsample(c);
    using Mapping = Resize::Mapping;
    using Rounding = Resize::Rounding;
    const Value &x = c[0];
    const Axes axes = c.has("axes") ? to_axes(c.integers("axes"), x.rank()) : row_major(x.rank());
    Resize op;
    op.axes = c.optional(3) && c[3].size() > 0 ? sized_axes(c, axes) : scaled_axes(x, axes, reals_of(c[2]));
    op.filter = filter_of(c);
    op.mapping =
        c.choice<Mapping>("coordinate_transformation_mode", {{"half_pixel", Mapping::HalfPixel},
                                                             {"half_pixel_symmetric", Mapping::HalfPixelSymmetric},
                                                             {"pytorch_half_pixel", Mapping::HalfPixelOrFirst},
                                                             {"align_corners", Mapping::AlignCorners},
                                                             {"asymmetric", Mapping::Asymmetric},
                                                             {"tf_half_pixel_for_nn", Mapping::HalfPixelUnshifted},
                                                             {"tf_crop_and_resize", Mapping::Crop}});
    op.rounding = c.choice<Rounding>("nearest_mode", {{"round_prefer_floor", Rounding::HalfDown},
                                                      {"round_prefer_ceil", Rounding::HalfUp},
                                                      {"floor", Rounding::Down},
                                                      {"ceil", Rounding::Up}});
    op.cubic_coefficient = c.real("cubic_coeff_a", -0.75f), op.outside = c.real("extrapolation_value", 0);
    op.exclude_outside = c.flag("exclude_outside"), op.antialias = c.flag("antialias");
    // ONNX's tests of older opsets align the corners of the scaled length before it is made whole.
    if (op.mapping == Mapping::AlignCorners && c.opset >= 18)
        for (Resize::Axis &axis : op.axes)
            axis.scale = float(axis.size) / float(std::max<size_t>(x.shape[axis.dimension], 1));
    if (op.mapping == Mapping::Crop) {
        const std::vector<double> region = reals_of(c[1]);
        ARMATURE_CHECK(region.size() == 2 * axes.size(), "roi has ", region.size(), " numbers for ", axes.size(),
                       " axes");
        for (size_t i = 0; i < axes.size(); ++i)
            op.axes[i].start = float(region[i]), op.axes[i].end = float(region[axes.size() + i]);
    }
    return resize_changed(c, x, op);
}

} // namespace

Operators image_operators()
{
    return {
        {"AveragePool", 7, [](const Call &c) { return pool(c[0], pool_of(c, PoolingType::AVG), c.levels); }},
        {"Conv", 1, convolve},
        {"ConvInteger", 10, convolve_integers},
        {"ConvTranspose", 1, convolve_transposed},
        {"GlobalAveragePool", 1, global_pool<Reduction::Mean>},
        {"GlobalLpPool", 2, global_lp_pool},
        {"GlobalMaxPool", 1, global_pool<Reduction::Max>},
        {"LpPool", 2, lp_pool},
        {"MaxPool", 1, max_pool},
        {"Resize", 10, resize_axes},
        {"Upsample", 7, upsample},
    };
}

} // namespace armature::importer::onnx
