// A sparse tensor is a tree with a level for each axis, and then one for each axis that is cut into blocks. A dense
// level has every child. A compressed one lists, for each node of the level above, a segment of indices.
#include "src/import/tflite/Sparse.h"

#include "arm_compute/core/Utils.h"
#include "src/import/ModelFile.h"

namespace armature::importer::tflite {
namespace {

struct SparseLevel {
    bool compressed = false;
    size_t size = 0, stride = 0;
    std::vector<size_t> segments, indices;
};

template <typename T>
std::vector<size_t> widened(const Span<T> &numbers)
{
    std::vector<size_t> result(numbers.size);
    for (size_t i = 0; i < numbers.size; ++i) result[i] = numbers[i];
    return result;
}

/// A union: `field` says which width the table in the next field has.
std::vector<size_t> read_index_list(const FlatTable &level, unsigned field)
{
    const FlatTable list = level.table(field + 1);
    switch (level.scalar<uint8_t>(field)) {
    case 1: return widened(list.span<uint32_t>(0));
    case 2: return widened(list.span<uint16_t>(0));
    case 3: return widened(list.span<uint8_t>(0));
    default: return {};
    }
}

void require_sparse(bool holds, const Tensor &tensor)
{
    ARMATURE_CHECK(holds, "the sparse indices of \"", tensor.name, "\" are corrupt or out of range");
}

std::vector<SparseLevel> read_sparse_levels(const Tensor &tensor)
{
    enum { TraversalOrder, BlockMap, Levels };
    enum { Format, DenseSize, Segments, Indices = 4 };
    const std::vector<size_t> order = widened(tensor.sparsity.span<uint32_t>(TraversalOrder)),
                              blocked = widened(tensor.sparsity.span<uint32_t>(BlockMap));
    const std::vector<FlatTable> tables = tensor.sparsity.tables(Levels, 2 * limits::rank, "sparse levels");
    const size_t rank = tensor.shape.size();
    require_sparse(order.size() == tables.size() && order.size() == rank + blocked.size(), tensor);

    lowering::Shape sizes = tensor.shape, strides(rank, 1);
    for (size_t axis = rank; axis-- > 1;) strides[axis - 1] = strides[axis] * sizes[axis];
    std::vector<SparseLevel> levels(order.size());
    std::vector<bool> seen(order.size());
    // From the last, so that the blocks are taken out of their axes first.
    for (size_t i = order.size(); i-- > 0;) {
        require_sparse(order[i] < order.size() && (order[i] < rank) == (i < rank) && !seen[order[i]], tensor);
        seen[order[i]] = true;
        const size_t axis = i < rank ? order[i] : blocked[order[i] - rank];
        require_sparse(axis < rank, tensor);
        const size_t size = i < rank ? sizes[axis] : tables[i].scalar<uint32_t>(DenseSize);
        require_sparse(size > 0 && sizes[axis] % size == 0, tensor);
        levels[i] = {tables[i].flag(Format), size, strides[axis], read_index_list(tables[i], Segments),
                     read_index_list(tables[i], Indices)};
        sizes[axis] /= size, strides[axis] *= size;
    }
    return levels;
}

class Densifier {
public:
    explicit Densifier(const Tensor &tensor)
        : tensor_(tensor), levels_(read_sparse_levels(tensor)),
          element_(arm_compute::data_size_from_type(storage_of(tensor.type))),
          dense_(lowering::count(tensor.shape) * element_)
    {
        visit(0, 0, 0);
    }

    std::vector<uint8_t> take() { return std::move(dense_); }

private:
    /// `node` counts along its level, and `offset` is where its first element lies in the dense tensor.
    void visit(size_t depth, size_t node, size_t offset)
    {
        if (depth == levels_.size()) {
            require_sparse(node < tensor_.data.size / element_, tensor_);
            std::memcpy(&dense_[offset * element_], tensor_.data.data + node * element_, element_);
            return;
        }
        const SparseLevel &level = levels_[depth];
        if (!level.compressed) {
            for (size_t i = 0; i < level.size; ++i) visit(depth + 1, node * level.size + i, offset + i * level.stride);
            return;
        }
        require_sparse(node + 1 < level.segments.size(), tensor_);
        const size_t begin = level.segments[node], end = level.segments[node + 1];
        require_sparse(begin <= end && end <= level.indices.size() && end - begin <= level.size, tensor_);
        for (size_t i = begin; i < end; ++i) {
            require_sparse(level.indices[i] < level.size, tensor_);
            visit(depth + 1, i, offset + level.indices[i] * level.stride);
        }
    }

    const Tensor &tensor_;
    std::vector<SparseLevel> levels_;
    size_t element_;
    std::vector<uint8_t> dense_;
};

} // namespace

std::vector<uint8_t> densify(const Tensor &tensor)
{
    return Densifier(tensor).take();
}

} // namespace armature::importer::tflite
