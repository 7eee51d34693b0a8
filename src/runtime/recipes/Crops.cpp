#include "src/runtime/recipes/Recipes.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace arm_compute::recipes {
namespace {

Status require_croppable(Value input)
{
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor("input", input, 4));
    ARMATURE_REQUIRE(input->data_layout() == DataLayout::NHWC, "input has layout ", input->data_layout(),
                     ", but must be NHWC");
    return {};
}

TensorInfo crops_of(Value input, size_t width, size_t height, size_t count)
{
    return {TensorShape(input->dimension(0), width, height, count), 1, DataType::F32, DataLayout::NHWC};
}

/// The pixels from `start` to `end`, both included, along an axis of the input.
struct CropSpan {
    CropSpan(int64_t start, int64_t end, size_t pixels) : size(size_t(std::abs(end - start)) + 1)
    {
        const int64_t low = std::max<int64_t>(std::min(start, end), 0);
        const int64_t high = std::min(std::max(start, end), int64_t(pixels) - 1), first = start <= end ? low : high;
        inside = {size_t(first), size_t(std::max<int64_t>(high - low + 1, 0)), start <= end ? 1 : -1};
        skipped = size_t(std::abs(first - start));
    }

    size_t size, skipped = 0;
    ops::Slice::Range inside;
};

/// Where the outputs of every box read along one axis. Each value has the size of the output in `dimension` and in
/// that of the boxes.
struct BoxTap {
    Value pixel, is_inside, weight;
};

/// The back end works the taps out, so that new boxes need no new steps. `edge` is the first of the two rows of
/// `boxes` that belong to the axis.
std::vector<BoxTap> box_taps(Recipe &recipe, Value boxes, size_t edge, size_t dimension, size_t pixels, size_t outputs,
                             bool is_bilinear)
{
    using Kind = ops::Arithmetic::Kind;
    using ops::UnaryKind;
    const auto of_two = [&](Kind kind, Value a, Value b) { return recipe.apply(arithmetic(kind), {a, b}); };
    const auto of_one = [&](UnaryKind kind, Value a) { return recipe.apply(ops::Unary{kind}, {a}); };
    Value zero = recipe.scalar(0), one = recipe.scalar(1), last = recipe.scalar(float(pixels - 1));
    const auto corner = [&](size_t row) {
        Value fraction = recipe.view(boxes, {{}, {}, {}, {1, boxes->dimension(1)}}, {row});
        return of_one(UnaryKind::Floor, of_two(Kind::Add, of_two(Kind::Mul, fraction, last), recipe.scalar(0.5f)));
    };
    Value start = corner(edge), distance = of_two(Kind::Sub, corner(edge + 2), start);
    Value direction = of_one(UnaryKind::Sign, distance);
    Value size = of_two(Kind::Add, of_one(UnaryKind::Abs, distance), one);

    std::vector<float> counting(outputs);
    std::iota(counting.begin(), counting.end(), 0.f);
    Value place =
        of_two(Kind::Mul, of_two(Kind::Div, size, recipe.scalar(float(outputs))),
               recipe.constant(TensorInfo(TensorShape(1U).set(dimension, outputs), 1, DataType::F32), counting.data()));
    const auto tap_at = [&](Value whole, Value weight) -> BoxTap {
        Value pixel = of_two(Kind::Add, start, of_two(Kind::Mul, whole, direction));
        Value nearest = of_two(Kind::Min, of_two(Kind::Max, pixel, zero), last);
        Value in_image = recipe.apply(ops::Binary{ops::BinaryKind::Equal}, {pixel, nearest});
        Value in_box = recipe.apply(ops::Binary{ops::BinaryKind::Less}, {whole, size});
        return {recipe.apply(ops::Cast{DataType::S32}, {nearest}),
                recipe.apply(ops::Binary{ops::BinaryKind::And}, {in_image, in_box}), weight};
    };
    Value whole = of_one(UnaryKind::Floor, place);
    if (!is_bilinear) return {tap_at(whole, nullptr)};
    Value fraction = of_two(Kind::Sub, place, whole);
    return {tap_at(whole, of_two(Kind::Sub, one, fraction)), tap_at(of_two(Kind::Add, whole, one), fraction)};
}

} // namespace

Recipe crop(Value input, Value output, Coordinates2D start, Coordinates2D end, uint32_t batch, float outside,
            const Window *window)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_croppable(input));
    ARMATURE_REQUIRE(batch < input->dimension(3), "batch_index is ", batch, ", but must be below ",
                     input->dimension(3));
    const CropSpan x(start.x, end.x, input->dimension(1)), y(start.y, end.y, input->dimension(2));
    const TensorInfo cropped = crops_of(input, x.size, y.size, 1);
    if (window) ARM_COMPUTE_RETURN_ON_ERROR(require_operand("the output", output, {DataType::F32}, 3));

    Recipe recipe;
    Value whole = window ? output : recipe.output(output, cropped), box = box_of(recipe, whole, window);
    if (!recipe.status) return recipe;
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("the output's window", *box, cropped.tensor_shape()));
    if (x.inside.count < x.size || y.inside.count < y.size) write_everywhere(recipe, PixelValue(outside), box);
    if (x.inside.count == 0 || y.inside.count == 0) return recipe;

    Position corner{0, x.skipped, y.skipped};
    for (size_t d = 0; window && d < 3; ++d) corner[d] += size_t((*window)[d].start());
    const size_t channels = input->dimension(0);
    Value target = recipe.view(whole, {{0, channels}, {1, x.inside.count}, {2, y.inside.count}}, corner);
    const ops::Slice op{{{0, channels}, x.inside, y.inside, {batch}}};
    if (input->data_type() == DataType::F32)
        recipe.write(op, {input}, target);
    else
        recipe.write(ops::Cast{DataType::F32}, {recipe.apply(op, {input})}, target);
    return recipe;
}

Recipe crop_resize(Value input, Value boxes, Value box_indices, Value output, Coordinates2D size,
                   InterpolationPolicy method, float outside)
{
    using Kind = ops::Arithmetic::Kind;
    ARM_COMPUTE_RETURN_ON_ERROR(require_croppable(input));
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("boxes", boxes, {DataType::F32}, 2));
    const size_t count = boxes->dimension(1);
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("boxes", *boxes, {4U, count}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("box_ind", box_indices, {DataType::S32, DataType::F32}));
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("box_ind", *box_indices, {count}));
    // Pixels are counted in F32.
    constexpr int32_t most = 1 << 24;
    ARMATURE_REQUIRE(std::min(size.x, size.y) > 0 && std::max(size.x, size.y) <= most, "crop_size is ", size.x, "x",
                     size.y, ", but each side must be from 1 to ", most);
    ARMATURE_REQUIRE(std::max(input->dimension(1), input->dimension(2)) <= size_t(most), "input has shape ",
                     input->tensor_shape(), ", but may be at most ", most, " pixels wide and high");
    const bool is_bilinear = method == InterpolationPolicy::BILINEAR;
    ARMATURE_REQUIRE(is_bilinear || method == InterpolationPolicy::NEAREST_NEIGHBOR,
                     "the method must be BILINEAR or NEAREST_NEIGHBOR");

    const auto width = size_t(size.x), height = size_t(size.y);
    Recipe recipe;
    Value result = recipe.output(output, crops_of(input, width, height, count));
    if (!recipe.status) return recipe;
    const std::vector<BoxTap> columns = box_taps(recipe, boxes, 1, 1, input->dimension(1), width, is_bilinear);
    const std::vector<BoxTap> rows = box_taps(recipe, boxes, 0, 2, input->dimension(2), height, is_bilinear);

    // Each line of the output takes whole lines of an image, and then pixels from those.
    Value pairs = recipe.temporary(TensorInfo(TensorShape(2U, height, count), 1, DataType::S32));
    const auto member = [&](size_t index) { return recipe.view(pairs, {{}, {}, {1, height}, {2, count}}, {index}); };
    Value images = recipe.apply(ops::Cast{DataType::S32}, {recipe.view(box_indices, {{}, {}, {}, {0, count}})});
    recipe.write(ops::Tile{{1, 1, height}}, {images}, member(0));
    Value lines = recipe.temporary(ops::tensor_like(*input, {input->dimension(0), input->dimension(1), height, count}));
    Value taken = recipe.temporary(ops::tensor_like(*input, result->tensor_shape()));
    const bool is_real = input->data_type() == DataType::F32;
    Value term = is_real ? taken : recipe.temporary(crops_of(input, width, height, count));
    Value border = recipe.scalar(outside);
    bool is_first = true;
    for (const BoxTap &row : rows) {
        recipe.copy(row.pixel, member(1));
        recipe.write(ops::Gather{{ops::Indexing::Kind::Tuples, 2, 2, false}}, {input, pairs}, lines);
        for (const BoxTap &column : columns) {
            recipe.write(ops::Gather{{ops::Indexing::Kind::Slices, 1}},
                         {lines, recipe.view(column.pixel, {{1, width}, {}, {3, count}})}, taken);
            if (!is_real) recipe.write(ops::Cast{DataType::F32}, {taken}, term);
            Value is_inside = recipe.apply(ops::Binary{ops::BinaryKind::And}, {row.is_inside, column.is_inside});
            recipe.write(ops::Select{}, {is_inside, term, border}, is_bilinear ? term : result);
            if (!is_bilinear) continue;
            Value weight = recipe.apply(arithmetic(Kind::Mul), {row.weight, column.weight});
            recipe.write(arithmetic(Kind::Mul), {term, weight}, is_first ? result : term);
            if (!is_first) recipe.write(arithmetic(Kind::Add), {result, term}, result);
            is_first = false;
        }
    }
    return recipe;
}

} // namespace arm_compute::recipes
