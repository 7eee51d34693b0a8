// The operands of the three kinds of LSTM, and what one step should make of them.
#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/common/LSTMParams.h"
#include "tests/support/Sample.h"

#include <algorithm>
#include <array>

namespace arm_compute::test::recurrent {

enum Option : unsigned { Cifg = 1, Peephole = 2, Projection = 4, LayerNorm = 8, Clip = 16, AllButCifg = 30 };
inline constexpr DataType unsigned_levels = DataType::QASYMM8, signed_levels = DataType::QASYMM8_SIGNED;
inline const ActivationLayerInfo tanh_activation(ActivationLayerInfo::ActivationFunction::TANH, 1, 1);

/// Rows of `depth` values times (depth, outputs) weights.
inline Reals weighed(const Reals &rows, const Reals &weights, size_t depth)
{
    Reals sums;
    for (size_t row = 0; row < rows.size(); row += depth)
        for (size_t output = 0; output < weights.size(); output += depth) {
            sums.push_back(0);
            for (size_t i = 0; i < depth; ++i) sums.back() += rows[row + i] * weights[output + i];
        }
    return sums;
}

inline Reals side_by_side(const Reals &left, const Reals &right, size_t rows)
{
    Reals both;
    for (size_t row = 0; row < rows; ++row)
        for (const Reals *part : {&left, &right})
            std::copy_n(&(*part)[row * (part->size() / rows)], part->size() / rows, std::back_inserter(both));
    return both;
}

struct LstmResult {
    Reals cell, output, scratch;
};

/// `type` is that of the input, and chooses the function.
template <typename Storage, typename Interface, DataType type>
class LstmSample {
public:
    using Operand = Sample<Storage>;
    struct Gate {
        Operand *from_input, *recurrent, *bias, *peephole, *norm;
    };
    static constexpr size_t inputs = 7, units = 19;
    static constexpr bool is_float = type != unsigned_levels && type != signed_levels;
    static constexpr float cell_clip = 0.75f, projection_clip = 0.25f, hidden_scale = 1.f / 120;

    explicit LstmSample(unsigned chosen, size_t rows = 3)
        : options(chosen), batches(rows), outputs(has(Projection) ? 5 : units)
    {
        const bool is_signed = type == signed_levels;
        const QuantizationInfo bytes(1.f / 128, 128), hidden(hidden_scale, hidden_zero);
        input = make({inputs, batches}, type, is_signed ? QuantizationInfo(0.01f, 9) : bytes, 0.99);
        old_output = make({outputs, batches}, type,
                          !is_signed        ? bytes
                          : has(Projection) ? QuantizationInfo(0.012f, 4)
                                            : hidden,
                          0.99);
        old_cell = make({units, batches}, DataType::QSYMM16, QuantizationInfo(1.f / 2048), 1.5);

        const DataType matrix = is_signed ? DataType::QSYMM8 : type;
        float scale = 0.005f;
        for (Gate *gate : {&admit, &forget, &update, &emit}) {
            const auto next = [&] {
                return is_signed ? QuantizationInfo(scale *= 1.1f) : QuantizationInfo(scale, 120);
            };
            gate->from_input = make({inputs, units}, matrix, next(), 0.5);
            gate->recurrent = make({outputs, units}, matrix, next(), 0.5);
            gate->peephole = make({units}, DataType::QSYMM16, QuantizationInfo(scale / 100), 0.5);
            gate->norm = make({units}, DataType::QSYMM16, QuantizationInfo(scale / 64), 1);
            gate->bias = make({units}, DataType::S32, QuantizationInfo(scale / (is_signed ? 64 * 1024 : 128)), 0.5);
        }
        projection = make({units, outputs}, type, QuantizationInfo(0.004f, -6), 0.4);
        projection_bias = make({outputs}, DataType::S32, QuantizationInfo(0.004f * hidden_scale), 0.2);
    }

    template <typename Function>
    Status validate() const
    {
        const auto info = [](Operand *operand) { return operand ? operand->info() : nullptr; };
        return call<ITensorInfo>(info, [](const auto &...arguments) { return Function::validate(arguments...); });
    }

    template <typename Function>
    void configure(Function &function) const
    {
        call<Interface>([](Operand *operand) { return operand; },
                        [&](const auto &...arguments) { function.configure(arguments...); });
    }

    template <typename Function>
    void start(Function &function)
    {
        EXPECT_EQ(validate<Function>().error_description(), "");
        configure(function);
        samples.allocate();
    }

    template <typename Function>
    testing::AssertionResult is_refused(const char *words) const
    {
        Function function;
        return both_refuse(words, validate<Function>(), [&] { configure(function); });
    }

    /// In real numbers, from the states that the tensors hold now. Only what a projection multiplies is rounded.
    LstmResult expected() const
    {
        const auto logistic = [](double x) { return 1 / (1 + std::exp(-x)); };
        const auto clip = [&](double x, double limit) { return has(Clip) ? std::clamp(x, -limit, limit) : x; };
        LstmResult result{old_cell->read(), {}, {}};
        Reals &cell = result.cell;
        Reals admitted = sums(admit, cell), kept = sums(forget, cell);
        const Reals updates = sums(update, {});
        for (size_t i = 0; i < cell.size(); ++i) {
            kept[i] = logistic(kept[i]);
            admitted[i] = has(Cifg) ? 1 - kept[i] : logistic(admitted[i]);
            cell[i] = clip(kept[i] * cell[i] + admitted[i] * std::tanh(updates[i]), cell_clip);
        }
        Reals emitted = sums(emit, cell);
        for (size_t i = 0; i < cell.size(); ++i) {
            emitted[i] = logistic(emitted[i]);
            result.output.push_back(emitted[i] * std::tanh(cell[i]));
        }
        if (has(Projection)) {
            if (!is_float)
                for (double &x : result.output) x = std::round(x / hidden_scale) * hidden_scale;
            result.output = weighed(result.output, projection->values, units);
            for (size_t i = 0; i < result.output.size(); ++i) {
                const double bias = projection_bias ? projection_bias->values[i % outputs] : 0;
                result.output[i] = clip(result.output[i] + bias, projection_clip);
            }
        }
        for (size_t row = 0; row < batches; ++row)
            for (const Reals *part : {&admitted, &cell, &kept, &emitted})
                if (part != &admitted || !has(Cifg))
                    std::copy_n(&(*part)[row * units], units, std::back_inserter(result.scratch));
        return result;
    }

    bool has(Option option) const { return (options & option) != 0; }

    unsigned options;
    size_t batches, outputs;
    float gate_scale = 1.f / 4096;
    int32_t hidden_zero = -3;
    Samples<Storage> samples;
    Operand *input, *old_output, *old_cell, *projection, *projection_bias;
    Operand *new_output = samples.empty(), *new_cell = samples.empty(), *output = samples.empty();
    Operand *scratch = samples.empty();
    Gate admit{}, forget{}, update{}, emit{};

private:
    Operand *make(const TensorShape &shape, DataType levels, const QuantizationInfo &quantization, double limit)
    {
        return samples.random(is_float ? TensorInfo(shape, 1, type) : TensorInfo(shape, 1, levels, quantization),
                              limit);
    }

    /// What a gate's activation is given. `cell` is empty for a gate that has no peephole.
    Reals sums(const Gate &gate, const Reals &cell) const
    {
        const Reals &direct = gate.from_input->values, &recurrent = gate.recurrent->values;
        const Reals weights =
            type == unsigned_levels ? side_by_side(recurrent, direct, units) : side_by_side(direct, recurrent, units);
        Reals all = weighed(side_by_side(input->values, old_output->read(), batches), weights, inputs + outputs);
        if (has(Peephole))
            for (size_t i = 0; i < cell.size(); ++i) all[i] += cell[i] * gate.peephole->values[i % units];
        for (size_t row = 0; row < batches; ++row) {
            double *x = &all[row * units], mean = 0, variance = 0;
            for (size_t i = 0; i < units; ++i) mean += x[i] / units;
            for (size_t i = 0; i < units; ++i) variance += (x[i] - mean) * (x[i] - mean) / units;
            for (size_t i = 0; i < units; ++i) {
                if (has(LayerNorm)) x[i] = (x[i] - mean) / std::sqrt(variance + 1e-8) * gate.norm->values[i];
                if (has(LayerNorm) || type != signed_levels) x[i] += gate.bias->values[i];
            }
        }
        return all;
    }

    template <typename T, typename Get>
    LSTMParams<T> parameters(Get get) const
    {
        LSTMParams<T> given;
        if (!has(Cifg))
            given.set_cifg_params(get(admit.from_input), get(admit.recurrent),
                                  get(has(Peephole) ? admit.peephole : nullptr), get(admit.bias));
        if (has(Peephole)) given.set_peephole_params(get(forget.peephole), get(emit.peephole));
        if (has(Projection)) given.set_projection_params(get(projection), get(projection_bias));
        if (has(LayerNorm))
            given.set_layer_normalization_params(get(has(Cifg) ? nullptr : admit.norm), get(forget.norm),
                                                 get(update.norm), get(emit.norm));
        if (has(Clip)) given.set_cell_clip_params(cell_clip).set_projection_clip_params(projection_clip);
        return given.set_matmul_scale_params(gate_scale * 1.1f, gate_scale, gate_scale * 0.9f, gate_scale * 1.2f)
            .set_hidden_state_params(hidden_zero, hidden_scale);
    }

    /// Passes `function` the arguments of `configure` or `validate`, with each tensor as `get` gives it.
    template <typename T, typename Get, typename Function>
    auto call(Get get, Function function) const
    {
        const auto with_weights = [&](const auto &...rest) {
            return function(get(input), get(forget.from_input), get(update.from_input), get(emit.from_input),
                            get(forget.recurrent), get(update.recurrent), get(emit.recurrent), get(forget.bias),
                            get(update.bias), get(emit.bias), rest...);
        };
        if constexpr (is_float)
            return with_weights(get(old_output), get(old_cell), get(scratch), get(new_output), get(new_cell),
                                get(output), parameters<T>(get), tanh_activation, has(Clip) ? cell_clip : 0,
                                has(Clip) ? projection_clip : 0);
        else if constexpr (type == signed_levels)
            return with_weights(get(old_cell), get(old_output), get(new_cell), get(new_output), get(output),
                                parameters<T>(get));
        else
            return function(get(input), get(admit.from_input), get(forget.from_input), get(update.from_input),
                            get(emit.from_input), get(admit.recurrent), get(forget.recurrent), get(update.recurrent),
                            get(emit.recurrent), get(admit.bias), get(forget.bias), get(update.bias), get(emit.bias),
                            get(old_cell), get(old_output), get(new_cell), get(new_output));
    }
};

/// Both states after four steps in place, in which any difference would grow.
template <typename Function, typename Lstm>
Reals states_after_steps(unsigned options)
{
    Lstm lstm(options);
    lstm.new_cell = lstm.old_cell, lstm.new_output = lstm.old_output;
    Function function;
    lstm.start(function);
    for (int step = 0; step < 4; ++step) function.run();
    Reals states = lstm.new_cell->read();
    for (const double value : lstm.new_output->read()) states.push_back(value);
    return states;
}

} // namespace arm_compute::test::recurrent
