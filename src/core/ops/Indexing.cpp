#include "src/core/ops/Indexing.h"

namespace arm_compute::ops {
namespace {

Status require_elements_within(size_t axis, const TensorShape &data, const TensorShape &indices)
{
    for (size_t d = 0; d < MAX_DIMS; ++d)
        ARMATURE_REQUIRE(d == axis || indices[d] <= data[d], "indices has shape ", indices,
                         ", but may be larger than the input's ", data, " only in dimension ", axis);
    return {};
}

} // namespace

Status require_indices(const ITensorInfo *indices)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("indices", indices));
    return require_type("indices", *indices, {DataType::S32, DataType::S64, DataType::U32});
}

Status infer_selection(const Indexing &indexing, const ITensorInfo *data, const ITensorInfo *indices,
                       TensorShape &selection)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", data));
    ARM_COMPUTE_RETURN_ON_ERROR(require_indices(indices));
    const TensorShape &whole = data->tensor_shape(), &given = indices->tensor_shape();
    const size_t axis = indexing.axis, indexed = indexing.indexed_rank(*indices);
    ARMATURE_REQUIRE(axis < MAX_DIMS && indexed <= MAX_DIMS - axis, indexed, " dimensions are indexed from axis ", axis,
                     ", but a tensor has only ", MAX_DIMS);
    if (indexing.kind == Indexing::Kind::Elements) {
        selection = given;
        return require_elements_within(axis, whole, given);
    }

    const size_t list_start = indexing.kind == Indexing::Kind::Tuples ? 1 : 0;
    ARMATURE_REQUIRE(indexing.list_rank <= MAX_DIMS - list_start, "the list of indices has ", indexing.list_rank,
                     " dimensions, but may have at most ", MAX_DIMS - list_start);
    const size_t list_end = list_start + indexing.list_rank;
    for (size_t d = list_end, outer = axis + indexed; d < MAX_DIMS; ++d, ++outer) {
        const size_t batches = outer < MAX_DIMS ? whole[outer] : 1;
        ARMATURE_REQUIRE(given[d] == 1 || given[d] == batches, "indices of shape ", given, " has a batch of ", given[d],
                         " where the input of shape ", whole, " has ", batches, ", but it must be equal or 1");
    }

    selection = TensorShape(1U);
    size_t rank = 0;
    for (size_t d = 0; d < axis; ++d) selection.set(rank++, whole[d]);
    for (size_t d = list_start; d < list_end; ++d) selection.set(rank++, given[d]);
    for (size_t d = axis + indexed; d < MAX_DIMS; ++d) selection.set(rank++, whole[d]);
    ARMATURE_REQUIRE(selection.is_valid(), "indices of shape ", given, " select from ", whole, " more than ", MAX_DIMS,
                     " dimensions, or more elements than memory can address");
    return {};
}

} // namespace arm_compute::ops
