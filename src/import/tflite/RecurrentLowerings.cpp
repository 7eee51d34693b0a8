// Recurrent operators. They compute in F32, whatever their tensors' types.
#include "src/import/tflite/Lowerings.h"
#include "src/import/tflite/Weights.h"

#include <algorithm>
#include <array>

namespace armature::importer::tflite {
namespace {

enum class Steps { One, TimeMajor, BatchMajor };

Steps steps_of(bool time_major)
{
    return time_major ? Steps::TimeMajor : Steps::BatchMajor;
}

/// As (steps, batches, features).
Value sequence_input(const Call &call, Steps steps)
{
    call.require_rank(0, steps == Steps::One ? 2 : 3);
    const Value x = call.real(0);
    return steps == Steps::One ? unsqueeze(x, {0}) : steps == Steps::TimeMajor ? x : swap_axes(x, 0, 1);
}

Value sequence_output(const Value &y, Steps steps)
{
    return steps == Steps::One ? squeeze(y, {0}) : steps == Steps::TimeMajor ? y : swap_axes(y, 0, 1);
}

void set_both_directions(const Call &call, const Value &forwards, const Value &backwards, Steps steps, bool merged)
{
    if (merged) return call.set(sequence_output(concatenate({forwards, backwards}, 2), steps));
    call.set_all({sequence_output(forwards, steps), sequence_output(backwards, steps)});
}

Value required_weights(const Call &call, size_t input, size_t rank)
{
    call.require_rank(input, rank);
    ARMATURE_CHECK(call.has(input), "input ", input, " has no elements");
    return real_weights(call, input);
}

/// Rounds a state to the levels that hold it between runs, so that a sequence gives what its steps give one by one.
Value as_stored(const Value &x, const Tensor &tensor)
{
    return tensor.is_quantized() ? to_real(to_declared(x, tensor), tensor) : x;
}

Value clipped(const Value &x, float limit)
{
    return limit > 0 ? activation(x, {ActivationFunction::LU_BOUNDED_RELU, limit, -limit}) : x;
}

/// The operands from `first` on are the weights, the recurrent weights, the bias and the state.
Value run_rnn(const Call &call, const Value &x, size_t first, int8_t function, bool backwards)
{
    const Value recurrent = required_weights(call, first + 1, 2);
    std::vector<Value> state{call.state(first + 3, {x.shape[1], recurrent.shape[0]})};
    const auto cell = [&](const Value &input, std::vector<Value> &hidden) {
        hidden[0] = as_stored(fused_activation(input + fully_connected(hidden[0], recurrent), function),
                              call.input_tensor(first + 3));
    };
    Value y = unroll(fully_connected(x, required_weights(call, first, 2), call.real_or_absent(first + 2)), state, cell,
                     backwards);
    call.set_state(first + 3, state[0]);
    return y;
}

void lower_rnn(const Call &call)
{
    const auto function = call.options(OptionsType::Rnn).scalar<int8_t>(0);
    call.set(sequence_output(run_rnn(call, sequence_input(call, Steps::One), 1, function, false), Steps::One));
}

void lower_sequence_rnn(const Call &call)
{
    enum { TimeMajor, Activation };
    const FlatTable options = call.options(OptionsType::SequenceRnn);
    const Steps steps = steps_of(options.flag(TimeMajor));
    call.set(sequence_output(run_rnn(call, sequence_input(call, steps), 1, options.scalar<int8_t>(Activation), false),
                             steps));
}

void lower_bidirectional_rnn(const Call &call)
{
    enum { TimeMajor, Activation, MergesOutputs };
    const FlatTable options = call.options(OptionsType::BidirectionalSequenceRnn);
    const Steps steps = steps_of(options.flag(TimeMajor));
    const Value x = sequence_input(call, steps);
    const auto function = options.scalar<int8_t>(Activation);
    const Value forwards = run_rnn(call, x, 1, function, false);
    set_both_directions(call, forwards, run_rnn(call, x, 5, function, true), steps, options.flag(MergesOutputs));
}

/// One direction of an LSTM. All its gates share one product.
class Lstm {
public:
    /// Where the operands start: 17 weights and biases; the output and cell states; 4 layer norms, if `norms` is not 0.
    struct Operands {
        size_t weights, states, norms;
    };

    Lstm(const Call &call, const FlatTable &options, Operands at)
        : call_(call), at_(at), function_(options.scalar<int8_t>(0)), cell_clip_(options.scalar<float>(1)),
          projection_clip_(options.scalar<float>(2)), cells_(required_weights(call, at.weights + Output, 2).shape[0]),
          projection_(real_weights(call, at.weights + 15)), projection_bias_(call.real_or_absent(at.weights + 16))
    {
        // Without an input gate of its own, that is 1 minus the forget gate.
        if (call.has(at.weights + Input)) order_.insert(order_.begin(), Input);
        for (const Gate gate : order_) {
            if (gate != Candidate) peepholes_[gate] = real_weights(call, at.weights + 8 + std::min<size_t>(gate, 2));
            if (at.norms > 0) norms_[gate] = real_weights(call, at.norms + gate);
            if (norms_[gate]) biases_[gate] = call.real(at.weights + 11 + gate);
            is_plain_ = is_plain_ && !peepholes_[gate] && !norms_[gate];
            ARMATURE_CHECK(bool(norms_[gate]) == bool(norms_[order_[0]]), "only some of its gates have a layer norm");
        }
        recurrent_ = of_all_gates(4, 2);
    }

    Value run(const Value &x, bool backwards) const
    {
        const size_t batches = x.shape[1];
        std::vector<Value> state{call_.state(at_.states, {batches, recurrent_.shape[1]}),
                                 call_.state(at_.states + 1, {batches, cells_})};
        const Value inputs = fully_connected(x, of_all_gates(0, 2), norms_[Forget] ? Value() : of_all_gates(11, 1));
        Value y = unroll(
            inputs, state, [&](const Value &input, std::vector<Value> &now) { step(input, now); }, backwards);
        call_.set_state(at_.states, state[0]);
        call_.set_state(at_.states + 1, state[1]);
        return y;
    }

private:
    /// In the file's order.
    enum Gate : size_t { Input, Forget, Candidate, Output };

    Value of_all_gates(size_t first, size_t rank) const
    {
        std::vector<Value> parts;
        for (const Gate gate : order_) {
            parts.push_back(required_weights(call_, at_.weights + first + gate, rank));
            ARMATURE_CHECK(parts.back().shape[0] == cells_, "its gates have ", parts.back().shape[0], " and ", cells_,
                           " cells");
        }
        return concatenate(parts, 0);
    }

    void step(const Value &input, std::vector<Value> &state) const
    {
        const Value sums = input + fully_connected(state[0], recurrent_);
        const Value logistics = is_plain_ ? activation(sums, ActivationFunction::LOGISTIC) : Value();
        const auto gate = [&](Gate which, const Value &cell) {
            const auto position = size_t(std::find(order_.begin(), order_.end(), which) - order_.begin());
            if (is_plain_ && which != Candidate) return slice(logistics, 1, position * cells_, cells_);
            Value sum = slice(sums, 1, position * cells_, cells_);
            if (peepholes_[which]) sum = sum + cell * peepholes_[which];
            if (norms_[which]) sum = layer_norm(sum, {1}, 1e-8f, norms_[which], biases_[which]);
            return which == Candidate ? fused_activation(sum, function_)
                                      : activation(sum, ActivationFunction::LOGISTIC);
        };
        const Value forget = gate(Forget, state[1]);
        const Value admit = order_[0] == Input ? gate(Input, state[1]) : scalar_like(forget, 1) - forget;
        const Value cell = as_stored(clipped(forget * state[1] + admit * gate(Candidate, state[1]), cell_clip_),
                                     call_.input_tensor(at_.states + 1));
        Value output = gate(Output, cell) * fused_activation(cell, function_);
        if (projection_) output = clipped(fully_connected(output, projection_, projection_bias_), projection_clip_);
        state = {as_stored(output, call_.input_tensor(at_.states)), cell};
    }

    const Call &call_;
    Operands at_;
    int8_t function_;
    float cell_clip_, projection_clip_;
    size_t cells_;
    Value projection_, projection_bias_, recurrent_;
    std::vector<Gate> order_{Forget, Output, Candidate};
    std::array<Value, 4> peepholes_, norms_, biases_;
    bool is_plain_ = true;
};

void run_one_way_lstm(const Call &call, const FlatTable &options, Steps steps)
{
    call.set(sequence_output(Lstm(call, options, {1, 18, 20}).run(sequence_input(call, steps), false), steps));
}

void lower_lstm(const Call &call)
{
    run_one_way_lstm(call, call.options(OptionsType::Lstm), call.input(0).rank() == 3 ? Steps::TimeMajor : Steps::One);
}

void lower_sequence_lstm(const Call &call)
{
    const FlatTable options = call.options(OptionsType::UnidirectionalSequenceLstm);
    run_one_way_lstm(call, options, steps_of(options.flag(3)));
}

void lower_bidirectional_lstm(const Call &call)
{
    enum { MergesOutputs = 3, TimeMajor };
    const FlatTable options = call.options(OptionsType::BidirectionalSequenceLstm);
    const Steps steps = steps_of(options.flag(TimeMajor, true));
    const Value x = sequence_input(call, steps), forwards = Lstm(call, options, {1, 35, 0}).run(x, false);
    set_both_directions(call, forwards, Lstm(call, options, {18, 37, 0}).run(x, true), steps,
                        options.flag(MergesOutputs));
}

/// Each filter keeps its last results, weighs them over time, and `rank` filters add up to a unit.
void lower_svdf(const Call &call)
{
    enum { Rank, Activation };
    enum { X, FeatureWeights, TimeWeights, Bias, State };
    const FlatTable options = call.options(OptionsType::Svdf);
    const Value times = required_weights(call, TimeWeights, 2);
    const size_t batches = call.input(X, 2).shape[0], filters = times.shape[0], memory = times.shape[1];
    const size_t rank = to_size(options.scalar<int32_t>(Rank), "the rank");
    ARMATURE_CHECK(rank > 0 && filters % rank == 0, "its rank is ", rank, ", which does not divide ", filters,
                   " filters");

    const Value features = fully_connected(call.real(X), required_weights(call, FeatureWeights, 2));
    const Value past = slice(call.state(State, {batches, filters, memory}), 2, 1, memory - 1);
    const Value history = concatenate({past, as_stored(unsqueeze(features, {2}), call.input_tensor(State))}, 2);
    call.set_state(State, history);
    const Value sums =
        reduce(Reduction::Sum, reshape(history * times, {batches, filters / rank, rank * memory}), {2}, false);
    call.set_activated(call.has(Bias) ? sums + call.real(Bias) : sums, options, Activation);
}

const char *unsupported_lstm(const Operator &op)
{
    return op.options(OptionsType::Lstm).flag(3) ? "the basic kernel" : nullptr;
}

const char *unsupported_sequence_lstm(const Operator &op)
{
    return op.options(OptionsType::UnidirectionalSequenceLstm).flag(5) ? "diagonal recurrent weights" : nullptr;
}

template <size_t Input>
const char *unsupported_auxiliary_input(const Operator &op)
{
    return op.has_input(Input) ? "an auxiliary input" : nullptr;
}

} // namespace

Lowerings recurrent_lowerings()
{
    return {
        {"BIDIRECTIONAL_SEQUENCE_LSTM", {lower_bidirectional_lstm, Complex::Refused, unsupported_auxiliary_input<39>}},
        {"BIDIRECTIONAL_SEQUENCE_RNN", {lower_bidirectional_rnn, Complex::Refused, unsupported_auxiliary_input<9>}},
        {"LSTM", {lower_lstm, Complex::Refused, unsupported_lstm}},
        {"RNN", {lower_rnn}},
        {"SVDF", {lower_svdf}},
        {"UNIDIRECTIONAL_SEQUENCE_LSTM", {lower_sequence_lstm, Complex::Refused, unsupported_sequence_lstm}},
        {"UNIDIRECTIONAL_SEQUENCE_RNN", {lower_sequence_rnn}},
    };
}

} // namespace armature::importer::tflite
