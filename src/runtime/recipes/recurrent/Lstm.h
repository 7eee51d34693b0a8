// The operands of an LSTM of any type, and the rules for their shapes.
#pragma once

#include "arm_compute/runtime/common/LSTMParams.h"
#include "src/runtime/recipes/Recipe.h"

namespace arm_compute::recipes {

struct Lstm {
    struct Gate {
        const char *name = "";
        Value from_input = nullptr, recurrent = nullptr, bias = nullptr, norm = nullptr;
        float scale = 0; ///< Of the quantized sum.
        bool has_peephole = false;
        Value peephole = nullptr;
    };

    /// The forget gate comes first. With CIFG there is no input gate.
    std::vector<Gate> gates() const;

    Value input = nullptr, old_output = nullptr, old_cell = nullptr;
    Value new_output = nullptr, new_cell = nullptr, output = nullptr, scratch = nullptr;
    Gate input_gate, forget_gate, cell_gate, output_gate;
    Value projection = nullptr, projection_bias = nullptr;
    bool couples_gates = false, projects = false, normalizes = false;

    // For QLSTMLayer.
    float cell_clip = 0, projection_clip = 0;
    UniformQuantizationInfo hidden;
};

/// From the arguments of `configure`, or of `validate` if T is ITensorInfo.
template <typename T>
class LstmOf : public Lstm {
public:
    /// `weights` are those from the input, the recurrent ones and the biases, each for the forget, cell and output
    /// gates. `states` are `old_output` to `scratch`.
    LstmOf(const T *source, const std::array<const T *, 9> &weights, const std::array<const T *, 6> &states,
           const LSTMParams<T> &options)
    {
        input = take(source), old_output = take(states[0]), old_cell = take(states[1]);
        new_output = take(states[2]), new_cell = take(states[3]), output = take(states[4]), scratch = take(states[5]);
        const bool peeps = options.has_peephole_opt();
        input_gate = {"input",
                      take(options.input_to_input_weights()),
                      take(options.recurrent_to_input_weights()),
                      take(options.input_gate_bias()),
                      take(options.input_layer_norm_weights()),
                      options.input_intermediate_scale(),
                      peeps,
                      take(options.cell_to_input_weights())};
        forget_gate = {"forget",
                       take(weights[0]),
                       take(weights[3]),
                       take(weights[6]),
                       take(options.forget_layer_norm_weights()),
                       options.forget_intermediate_scale(),
                       peeps,
                       take(options.cell_to_forget_weights())};
        cell_gate = {"cell",
                     take(weights[1]),
                     take(weights[4]),
                     take(weights[7]),
                     take(options.cell_layer_norm_weights()),
                     options.cell_intermediate_scale()};
        output_gate = {"output",
                       take(weights[2]),
                       take(weights[5]),
                       take(weights[8]),
                       take(options.output_layer_norm_weights()),
                       options.output_intermediate_scale(),
                       peeps,
                       take(options.cell_to_output_weights())};
        projection = take(options.projection_weights()), projection_bias = take(options.projection_bias());
        couples_gates = options.has_cifg_opt(), projects = options.has_projection();
        normalizes = options.use_layer_norm();
        cell_clip = options.cell_clip(), projection_clip = options.projection_clip();
        hidden = UniformQuantizationInfo(options.hidden_state_scale(), options.hidden_state_zero());
    }

    std::vector<const T *> tensors;

private:
    Value take(const T *tensor)
    {
        tensors.push_back(tensor);
        if constexpr (std::is_same_v<T, ITensorInfo>)
            return tensor;
        else
            return tensor ? tensor->info() : nullptr;
    }
};

/// The output states have the type of the input. A matrix may have either of two.
struct LstmTypes {
    DataType of_matrix(Value given) const
    {
        return given && given->data_type() == other_matrix ? other_matrix : matrix;
    }

    DataType input, cell, matrix, other_matrix, bias, list;
};

/// Checks the type and the shape of everything that is read.
Status require_lstm(const Lstm &lstm, const LstmTypes &types);
/// Refuses a tensor that is absent, or has another type or shape.
Status require_exactly(const std::string &name, Value tensor, DataType type, const TensorShape &shape);
/// Refuses all but a row of `type` for each row of the `input`.
Status require_state(const char *name, Value state, DataType type, Value input);
Status require_clips(float cell_clip, float projection_clip);

} // namespace arm_compute::recipes
