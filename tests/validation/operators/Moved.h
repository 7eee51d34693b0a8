// For testing the operators that move elements without changing them.
#pragma once

#include "src/cpu/Operator.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Layers.h"
#include "tests/support/Operands.h"

namespace arm_compute::test {

/// A tensor of any element size, holding values that every type can.
struct AnyElements : TestTensor {
    AnyElements(const TensorShape &shape, DataType type, Random &random)
        : TestTensor(shape, type, DataLayout::NCHW, Storage::any(random))
    {
        for (size_t i = 0; i < size(); ++i) set(i, double(random.between(0, 120)));
    }

    double at(const Position &position) const { return get(index_of(position, shape())); }
};

inline DataType any_element_type(Random &random)
{
    return random.pick(
        {DataType::U8, DataType::S8, DataType::F16, DataType::S16, DataType::F32, DataType::S32, DataType::S64});
}

/// Checks that `run(output)` gives `value_at(position)` everywhere in `shape`.
template <typename ValueAt, typename Run>
std::string moved_mismatch(const TensorShape &shape, DataType type, Random &random, ValueAt value_at, Run run)
{
    TestTensor output(shape, type, DataLayout::NCHW, Storage::any(random));
    Expected expected(output.size());
    for (size_t i = 0; i < expected.size(); ++i) expected[i].value = value_at(position_of(i, shape));
    return mismatch_anywhere(output, expected, [&] { run(&output); });
}

/// The same for a description.
template <typename ValueAt>
std::string described_mismatch(const ops::Description &op, const std::vector<const ITensor *> &inputs,
                               const TensorShape &shape, DataType type, Random &random, ValueAt value_at)
{
    return moved_mismatch(shape, type, random, value_at, [&](ITensor *output) { run_operator(op, inputs, *output); });
}

/// Whether the CPU takes these inputs, for an output that is left to it.
inline Status status_on_cpu(const ops::Description &op, const std::vector<TensorInfo> &inputs)
{
    ops::Inputs pointers;
    for (const TensorInfo &input : inputs) pointers.push_back(&input);
    TensorInfo empty, resolved;
    std::unique_ptr<cpu::Operator> made;
    return cpu::create(op, pointers, &empty, resolved, made);
}

} // namespace arm_compute::test
