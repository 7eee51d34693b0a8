#include "src/runtime/recipes/Recipes.h"

#include <algorithm>
#include <cstdlib>

namespace arm_compute::recipes {
namespace {

/// All MAX_DIMS dimensions of `tensor`, but for `left_out`.
Axes axes_without(Value tensor, size_t left_out)
{
    Axes axes;
    for (size_t d = 0; d < MAX_DIMS; ++d)
        if (d != left_out) axes.push_back({d, tensor->dimension(d)});
    return axes;
}

/// The part of `tensor` at one `index` of a dimension, which it then lacks.
Value layer_of(Recipe &recipe, Value tensor, size_t dimension, size_t index)
{
    Position start{};
    start[dimension] = index;
    return recipe.view(tensor, axes_without(tensor, dimension), start);
}

ops::Tile tile_of(const Multiples &multiples)
{
    return {{multiples.begin(), multiples.end()}};
}

Recipe reversed_along(Value input, Value output, const std::vector<int32_t> &axes, bool inverted)
{
    ops::Slice op;
    for (size_t d = 0; d < MAX_DIMS; ++d) op.ranges.push_back({0, input->dimension(d), 1});
    const size_t rank = input->num_dimensions();
    for (const int32_t axis : axes) {
        size_t d = 0;
        ARM_COMPUTE_RETURN_ON_ERROR(resolve_axis(axis, rank, d));
        ARMATURE_REQUIRE(!inverted || d < rank, "an inverted axis is ", axis, ", but must be below the rank, ", rank);
        if (inverted) d = rank - 1 - d;
        op.ranges[d] = {input->dimension(d) - 1, input->dimension(d), -1};
    }
    return {op, {input}, output};
}

} // namespace

Recipe slice(Value input, Value output, const Coordinates &starts, const Coordinates &ends)
{
    int32_t end_mask = 0;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        ARMATURE_REQUIRE(starts[d] >= 0, "the start of dimension ", d, " is ", starts[d], ", but must not be negative");
        if (ends[d] < 0) end_mask |= 1 << d;
    }
    return strided_slice(input, output, starts, ends, {}, 0, end_mask, 0);
}

Recipe strided_slice(Value input, Value output, const Coordinates &starts, const Coordinates &ends,
                     const BiStrides &strides, int32_t begin_mask, int32_t end_mask, int32_t shrink_axis_mask)
{
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor("input", input));
    ops::Slice op;
    TensorShape shape(1U);
    Axes unshrunk(MAX_DIMS);
    for (size_t d = 0, kept = 0; d < MAX_DIMS; ++d) {
        const auto size = int64_t(input->dimension(d));
        const int64_t step = d < strides.num_dimensions() ? strides[d] : 1;
        ARMATURE_REQUIRE(step != 0, "the stride of dimension ", d, " is 0, but must be positive or negative");
        const auto bound = [&](const Coordinates &given, int32_t mask, int64_t otherwise) {
            if (d >= given.num_dimensions() || (mask >> d & 1) != 0) return otherwise;
            return given[d] < 0 ? given[d] + size : int64_t(given[d]);
        };
        const int64_t start = std::clamp<int64_t>(bound(starts, begin_mask, step > 0 ? 0 : size), 0, size - 1);
        if ((shrink_axis_mask >> d & 1) != 0) {
            op.ranges.push_back({size_t(start), 1, 1});
            continue;
        }
        const int64_t end = std::clamp<int64_t>(bound(ends, end_mask, step > 0 ? size : -1), -1, size);
        const int64_t distance = step > 0 ? end - start : start - end;
        ARMATURE_REQUIRE(distance > 0, "dimension ", d, " goes from ", start, " to ", end, " in steps of ", step,
                         ", but must have at least one element");
        const auto count = size_t((distance - 1) / std::abs(step) + 1);
        op.ranges.push_back({size_t(start), count, ptrdiff_t(step)});
        unshrunk[d] = {kept, count};
        shape.set(kept++, count);
    }
    Recipe recipe;
    recipe.write(op, {input}, recipe.view(recipe.output(output, ops::tensor_like(*input, shape)), unshrunk));
    return recipe;
}

Recipe stack(const Values &inputs, int axis, Value output)
{
    ARMATURE_REQUIRE(!inputs.empty(), "there are no inputs, but there must be at least one");
    for (size_t i = 0; i < inputs.size(); ++i) {
        const std::string name = "input " + std::to_string(i);
        ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor(name.c_str(), inputs[i], MAX_DIMS - 1));
        ARM_COMPUTE_RETURN_ON_ERROR(ops::require_type(name.c_str(), *inputs[i], {inputs[0]->data_type()}));
        ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape(name.c_str(), *inputs[i], inputs[0]->tensor_shape()));
    }
    size_t dimension = 0;
    ARM_COMPUTE_RETURN_ON_ERROR(resolve_axis(axis, inputs[0]->num_dimensions() + 1, dimension));
    TensorShape shape;
    for (size_t d = 0; d < MAX_DIMS; ++d)
        shape.set(d, d == dimension ? inputs.size() : inputs[0]->dimension(d < dimension ? d : d - 1));
    Recipe recipe;
    Value whole = recipe.output(output, ops::tensor_like(*inputs[0], shape));
    for (size_t i = 0; i < inputs.size(); ++i) recipe.copy(inputs[i], layer_of(recipe, whole, dimension, i));
    return recipe;
}

Recipe unstack(Value input, const Values &outputs, int axis)
{
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor("input", input));
    ARMATURE_REQUIRE(!outputs.empty(), "there are no outputs, but there must be at least one");
    size_t dimension = 0;
    ARM_COMPUTE_RETURN_ON_ERROR(resolve_axis(axis, input->num_dimensions(), dimension));
    Recipe recipe;
    for (size_t i = 0; i < std::min(outputs.size(), input->dimension(dimension)); ++i)
        recipe.finish(ops::Permute{}, {layer_of(recipe, input, dimension, i)}, outputs[i]);
    return recipe;
}

Recipe tile(Value input, Value output, const Multiples &multiples)
{
    return {tile_of(multiples), {input}, output};
}

Recipe tile_by_broadcasts(Value input, Value output, const Multiples &multiples)
{
    TensorInfo whole;
    ARM_COMPUTE_RETURN_ON_ERROR(ops::infer_output(tile_of(multiples), {input}, whole));
    Recipe recipe;
    Value so_far = input, result = recipe.output(output, whole);
    for (size_t d = 0; d < multiples.size(); ++d) {
        if (multiples[d] == 1) continue;
        TensorShape shape = so_far->tensor_shape();
        shape.set(d, whole.dimension(d));
        Value next =
            ops::same_shape(shape, whole.tensor_shape()) ? result : recipe.temporary(ops::tensor_like(*input, shape));
        // One more dimension counts the copies.
        Axes axes = axes_of(so_far);
        ops::Tile op{std::vector<size_t>(axes.size(), 1)};
        op.multiples.push_back(multiples[d]);
        axes.push_back({d, multiples[d], so_far->dimension(d)});
        recipe.write(op, {so_far}, recipe.view(next, axes));
        so_far = next;
    }
    if (so_far == input) recipe.copy(input, result);
    return recipe;
}

Recipe reverse(Value input, Value output, Value axis, bool inverted)
{
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor("input", input));
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("axis", axis, {DataType::U32, DataType::S32}, 1));
    Recipe recipe = reversed_along(input, output, {}, inverted);
    recipe.parameters = {axis};
    recipe.given_parameters = [=](const std::vector<int32_t> &axes) {
        return reversed_along(input, output, axes, inverted);
    };
    return recipe;
}

Recipe gather(Value input, Value indices, Value output, int axis)
{
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor("input", input));
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_indices(indices));
    ops::Indexing indexing{ops::Indexing::Kind::Slices, 0, indices->num_dimensions(), false};
    ARM_COMPUTE_RETURN_ON_ERROR(resolve_axis(axis, input->num_dimensions(), indexing.axis));
    return {ops::Gather{indexing}, {input, indices}, output};
}

} // namespace arm_compute::recipes
