#include "tests/support/Operands.h"

#include "src/cpu/Parallel.h"
#include "src/runtime/NEON/BoundOperator.h"

namespace arm_compute::test {

const std::vector<DataType> &product_types()
{
    static const std::vector<DataType> types = {DataType::F32};
    return types;
}

Operands::Operands(Random &random, DataType type, DataLayout layout, std::optional<Storage> storage)
    : random_(random), type_(type), layout_(layout), storage_(storage)
{
}

TestTensor &Operands::input(const TensorShape &shape)
{
    TestTensor &tensor = output(shape);
    tensor.fill(random_);
    return tensor;
}

TestTensor &Operands::output(const TensorShape &shape)
{
    return tensors_.emplace_back(shape, type_, layout_, storage_ ? *storage_ : Storage::any(random_));
}

FixedFormatWeights::FixedFormatWeights(const TestTensor &plain, Kind kind, WeightFormat format)
{
    const TensorShape &shape = plain.shape();
    const auto lanes = size_t(interleave_by(format)), block = size_t(block_by(format));
    const size_t outputs = shape[kind == Filters ? 3 : 0], batches = kind == Filters ? 1 : shape[2];
    const size_t depth = plain.size() / outputs / batches;
    // The innermost axis of the reduction is padded each time that it recurs.
    const size_t run = shape[kind == Filters ? 0 : 1], padded_run = cpu::round_up(run, block);
    const size_t panel = lanes * (depth / run) * padded_run, matrix = panel * cpu::divide_up(outputs, lanes);

    const DataType type = is_fixed_format_fast_math(format) ? DataType::BFLOAT16 : plain.type();
    TestTensor &memory = memory_.emplace(TensorShape(matrix * batches), type);
    memory.assign(std::vector<double>(memory.size()));
    for (size_t batch = 0; batch < batches; ++batch)
        for (size_t o = 0; o < outputs; ++o)
            for (size_t i = 0; i < depth; ++i) {
                const size_t k = i / run * padded_run + i % run;
                memory.set(batch * matrix + o / lanes * panel + k / block * lanes * block + o % lanes * block +
                               k % block,
                           plain.get(kind == Filters ? o * depth + i : (batch * depth + i) * outputs + o));
            }

    const size_t element = memory.info()->element_size();
    const Strides strides(element, panel * element, matrix * element);
    TensorInfo described;
    described.init(shape, 1, type, strides, 0, memory.size() * element);
    described.set_data_layout(DataLayout::UNKNOWN);
    allocator()->init(described);
    allocator()->import_memory(memory.buffer()).throw_if_error();
}

void run_operator(const ops::Description &op, std::vector<const ITensor *> inputs, ITensor &output)
{
    bind_operator(ops::name_of(op), op, std::move(inputs), &output)->run();
}

} // namespace arm_compute::test
