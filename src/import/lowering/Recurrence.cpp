#include "src/import/lowering/Operators.h"

#include <algorithm>

namespace armature::importer::lowering {

Value unroll(const Value &inputs, std::vector<Value> &state, const Cell &cell, bool backwards, const Value &lengths)
{
    ARMATURE_CHECK(inputs.rank() == 3, "the input has shape ", text(inputs.shape), ", but must have three dimensions");
    const size_t steps = inputs.shape[0], batches = inputs.shape[1];
    ARMATURE_CHECK(steps <= limits::nodes, "the sequence has ", steps, " steps, but the limit is ", limits::nodes);
    if (steps == 0) return slice(unsqueeze(state[0], {0}), 0, 0, 0);
    const Value ends = lengths ? reshape(lengths, {batches, 1}) : Value();
    int64_t shortest = lengths ? 0 : INT64_MAX;
    if (lengths && lengths.size() > 0 && is_constant(lengths)) {
        const Integers known = integers_of(lengths);
        shortest = *std::min_element(known.begin(), known.end());
    }

    std::vector<Value> outputs(steps);
    for (size_t i = 0; i < steps; ++i) {
        const size_t step = backwards ? steps - 1 - i : i;
        const std::vector<Value> before = state;
        cell(pick(inputs, 0, step), state);
        outputs[step] = state[0];
        if (int64_t(step) < shortest) continue;
        const Value goes_on = binary(Binary::Greater, ends, scalar_like(ends, double(step)));
        outputs[step] = select(goes_on, state[0], scalar_like(state[0], 0));
        for (size_t part = 0; part < state.size(); ++part) state[part] = select(goes_on, state[part], before[part]);
    }
    return stack(std::move(outputs), 0);
}

} // namespace armature::importer::lowering
