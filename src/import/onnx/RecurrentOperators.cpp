// RNN, GRU and LSTM, unrolled. The inputs of all steps are multiplied by their weights at once.
#include "src/import/onnx/Call.h"

#include <cmath>

namespace armature::importer::onnx {
namespace {

enum RecurrentInput { Sequence, InputWeights, StateWeights, Biases, SequenceLengths, FirstState, Peepholes = 7 };

/// The activations that a node lists. Each is the operator of that name, and has that operator's defaults.
class Activations {
public:
    Activations(const Call &c, const std::vector<std::string> &defaults, size_t directions) : call_(c)
    {
        const std::map<std::string, size_t> parameter_counts{
            {"Relu", 0},      {"Tanh", 0},       {"Sigmoid", 0},     {"Softsign", 0}, {"Softplus", 0},       {"Elu", 1},
            {"LeakyRelu", 1}, {"ScaledTanh", 2}, {"HardSigmoid", 2}, {"Affine", 2},   {"ThresholdedRelu", 1}};
        const char *const lists[] = {"activation_alpha", "activation_beta"}, *const names[] = {"alpha", "beta"};
        size_t used[2] = {};
        const std::vector<std::string> &given = c.has("activations") ? c.attribute("activations").texts : defaults;
        ARMATURE_CHECK(given.size() >= defaults.size(), "there are too few activations");
        for (size_t i = 0; i < defaults.size() * directions; ++i) {
            Node &node = nodes_.emplace_back();
            node.type = given[i % given.size()];
            ARMATURE_CHECK(parameter_counts.count(node.type) != 0, "the activation ", in_quotes(node.type),
                           " is not supported");
            for (size_t p = 0; p < parameter_counts.at(node.type); ++p)
                if (c.has(lists[p]) && used[p] < c.attribute(lists[p]).reals.size())
                    node.attributes.emplace_back(names[p],
                                                 Attribute{{}, {c.attribute(lists[p]).reals[used[p]++]}, {}, {}, {}});
        }
    }

    Value apply(size_t index, const Value &x) const
    {
        const Node &node = nodes_[index];
        Call c{call_.builder, call_.scope, node, nullptr, call_.opset, {x}, {}};
        if (node.type == "Affine") return x * c.real("alpha", 1) + c.real("beta", 0);
        if (node.type == "ScaledTanh")
            return activation(x, {ActivationFunction::TANH, c.real("alpha", 1), c.real("beta", 1)});
        c.op = &all_operators().at(node.type);
        return c.lower()[0];
    }

private:
    const Call &call_;
    std::vector<Node> nodes_;
};

/// One direction of a recurrent operator.
struct Direction {
    const Call &call;
    const Activations &activations;
    size_t index, first_activation, units;

    Value own(size_t input) const { return call.optional(input) ? pick(call[input], 0, index) : Value(); }
    /// Some gates' share of the last axis.
    Value gates(const Value &x, size_t first, size_t count = 1) const
    {
        return x ? slice(x, x.axis(-1), first * units, count * units) : x;
    }
    Value activate(size_t function, const Value &x) const { return activations.apply(first_activation + function, x); }
    Value activate_clipped(size_t function, const Value &x) const
    {
        const float limit = call.real("clip", HUGE_VALF);
        return activate(function,
                        std::isinf(limit) ? x : activation(x, {ActivationFunction::LU_BOUNDED_RELU, limit, -limit}));
    }
};

/// Each cell gets its input already multiplied. `bias` is that of the state's product.
Cell simple_cell(const Direction &d, const Value &bias)
{
    return [=, weights = d.own(StateWeights)](const Value &input, Values &state) {
        state[0] = d.activate_clipped(0, input + fully_connected(state[0], weights, bias));
    };
}

Cell gru_cell(const Direction &d, const Value &bias)
{
    const Value weights = d.own(StateWeights);
    const Value gate_weights = slice(weights, 0, 0, 2 * d.units), new_weights = slice(weights, 0, 2 * d.units, d.units);
    const Value gate_bias = d.gates(bias, 0, 2), new_bias = d.gates(bias, 2);
    return [=](const Value &input, Values &state) {
        const Value &old = state[0];
        const Value both = d.activate_clipped(0, d.gates(input, 0, 2) + fully_connected(old, gate_weights, gate_bias));
        const Value update = d.gates(both, 0), reset = d.gates(both, 1);
        const Value recalled = d.call.flag("linear_before_reset") ? reset * fully_connected(old, new_weights, new_bias)
                                                                  : fully_connected(reset * old, new_weights, new_bias);
        const Value candidate = d.activate_clipped(1, d.gates(input, 2) + recalled);
        state[0] = candidate + update * (old - candidate);
    };
}

Cell lstm_cell(const Direction &d, const Value &bias)
{
    enum Gate { In, Out, Forget, Candidate };
    Values peepholes;
    for (const Gate gate : {In, Out, Forget}) peepholes.push_back(d.gates(d.own(Peepholes), gate));
    return [=, weights = d.own(StateWeights)](const Value &input, Values &state) {
        const Value sums = input + fully_connected(state[0], weights, bias);
        Value &cell = state[1];
        const auto opening = [&](Gate gate) {
            return d.activate_clipped(0, peepholes[gate] ? d.gates(sums, gate) + peepholes[gate] * cell
                                                         : d.gates(sums, gate));
        };
        const Value in = opening(In), forget = d.call.flag("input_forget") ? scalar_like(in, 1) - in : opening(Forget);
        cell = forget * cell + in * d.activate_clipped(1, d.gates(sums, Candidate));
        state[0] = opening(Out) * d.activate(2, cell);
    };
}

Values recur(const Call &c, Cell (*make_cell)(const Direction &, const Value &), size_t gates, size_t state_parts,
             const std::vector<std::string> &default_activations)
{
    const auto backwards = c.choice<std::vector<bool>>(
        "direction", {{"forward", {false}}, {"reverse", {true}}, {"bidirectional", {false, true}}});
    const auto time_major = [&](const Value &x) { return c.flag("layout") ? swap_axes(x, 0, 1) : x; };
    const Value x = time_major(c[Sequence]);
    const size_t units = c[StateWeights].dimension(-1), batches = x.dimension(1);
    for (const size_t input : {InputWeights, StateWeights})
        ARMATURE_CHECK(c[input].rank() == 3 && c[input].shape[0] == backwards.size() &&
                           c[input].shape[1] == gates * units,
                       "weights have shape ", text(c[input].shape), ", but must start with ", backwards.size(), " and ",
                       gates * units);

    const Activations activations(c, default_activations, backwards.size());
    std::vector<Values> results(1 + state_parts);
    for (size_t index = 0; index < backwards.size(); ++index) {
        const Direction d{c, activations, index, index * default_activations.size(), units};
        Values state;
        for (size_t input = FirstState; input < FirstState + state_parts; ++input)
            state.push_back(c.optional(input) ? reshape(pick(time_major(c[input]), 0, index), {batches, units})
                                              : expand(scalar_like(x, 0), {batches, units}));
        const Value biases = d.own(Biases);
        results[0].push_back(unroll(fully_connected(x, d.own(InputWeights), d.gates(biases, 0, gates)), state,
                                    make_cell(d, d.gates(biases, gates, gates)), backwards[index],
                                    c.optional(SequenceLengths)));
        for (size_t part = 0; part < state_parts; ++part) results[1 + part].push_back(state[part]);
    }
    const Value steps = stack(results[0], 1);
    Values outputs{c.flag("layout") ? transpose(steps, {2, 0, 1, 3}) : steps};
    for (size_t part = 0; part < state_parts; ++part) outputs.push_back(time_major(stack(results[1 + part], 0)));
    return outputs;
}

} // namespace

Operators recurrent_operators()
{
    return {
        {"GRU", 7,
         [](const Call &c) {
             return recur(c, gru_cell, 3, 1, {"Sigmoid", "Tanh"});
         }},
        {"LSTM", 7,
         [](const Call &c) {
             return recur(c, lstm_cell, 4, 2, {"Sigmoid", "Tanh", "Tanh"});
         }},
        {"RNN", 7, [](const Call &c) { return recur(c, simple_cell, 1, 1, {"Tanh"}); }},
    };
}

} // namespace armature::importer::onnx
