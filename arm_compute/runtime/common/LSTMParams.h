#pragma once

#include "arm_compute/core/Types.h"
#include "arm_compute/runtime/Tensor.h"

#include <cstdint>

namespace arm_compute {

/// The optional parts of an LSTM. T is a tensor for `configure`, and ITensorInfo for `validate`.
template <typename T>
class LSTMParams {
public:
    /// Gives the input gate weights of its own. Without them, it is 1 minus the forget gate (CIFG).
    LSTMParams &set_cifg_params(const T *input_to_input_weights, const T *recurrent_to_input_weights,
                                T *cell_to_input_weights, const T *input_gate_bias)
    {
        input_to_input_weights_ = input_to_input_weights;
        recurrent_to_input_weights_ = recurrent_to_input_weights;
        cell_to_input_weights_ = cell_to_input_weights;
        input_gate_bias_ = input_gate_bias;
        has_cifg_opt_ = false;
        return *this;
    }
    /// The bias may be null.
    LSTMParams &set_projection_params(const T *projection_weights, const T *projection_bias)
    {
        projection_weights_ = projection_weights;
        projection_bias_ = projection_bias;
        has_projection_ = true;
        return *this;
    }
    LSTMParams &set_peephole_params(T *cell_to_forget_weights, T *cell_to_output_weights)
    {
        cell_to_forget_weights_ = cell_to_forget_weights;
        cell_to_output_weights_ = cell_to_output_weights;
        has_peephole_opt_ = true;
        return *this;
    }
    LSTMParams &set_layer_normalization_params(T *input_layer_norm_weights, T *forget_layer_norm_weights,
                                               T *cell_layer_norm_weights, T *output_layer_norm_weights)
    {
        input_layer_norm_weights_ = input_layer_norm_weights;
        forget_layer_norm_weights_ = forget_layer_norm_weights;
        cell_layer_norm_weights_ = cell_layer_norm_weights;
        output_layer_norm_weights_ = output_layer_norm_weights;
        use_layer_norm_ = true;
        return *this;
    }
    /// This and the setters below are for QLSTMLayer alone. A clip is a real value, and 0 is none.
    LSTMParams &set_cell_clip_params(float cell_clip)
    {
        cell_clip_ = cell_clip;
        return *this;
    }
    LSTMParams &set_projection_clip_params(float projection_clip)
    {
        projection_clip_ = projection_clip;
        return *this;
    }
    LSTMParams &set_matmul_scale_params(float input_intermediate_scale, float forget_intermediate_scale,
                                        float cell_intermediate_scale, float output_intermediate_scale)
    {
        input_intermediate_scale_ = input_intermediate_scale;
        forget_intermediate_scale_ = forget_intermediate_scale;
        cell_intermediate_scale_ = cell_intermediate_scale;
        output_intermediate_scale_ = output_intermediate_scale;
        return *this;
    }
    LSTMParams &set_hidden_state_params(int32_t hidden_state_zero, float hidden_state_scale)
    {
        hidden_state_zero_ = hidden_state_zero;
        hidden_state_scale_ = hidden_state_scale;
        return *this;
    }

    const T *input_to_input_weights() const { return input_to_input_weights_; }
    const T *recurrent_to_input_weights() const { return recurrent_to_input_weights_; }
    T *cell_to_input_weights() const { return cell_to_input_weights_; }
    const T *input_gate_bias() const { return input_gate_bias_; }
    const T *projection_weights() const { return projection_weights_; }
    const T *projection_bias() const { return projection_bias_; }
    T *cell_to_forget_weights() const { return cell_to_forget_weights_; }
    T *cell_to_output_weights() const { return cell_to_output_weights_; }
    T *input_layer_norm_weights() const { return input_layer_norm_weights_; }
    T *forget_layer_norm_weights() const { return forget_layer_norm_weights_; }
    T *cell_layer_norm_weights() const { return cell_layer_norm_weights_; }
    T *output_layer_norm_weights() const { return output_layer_norm_weights_; }
    float cell_clip() const { return cell_clip_; }
    float projection_clip() const { return projection_clip_; }
    float input_intermediate_scale() const { return input_intermediate_scale_; }
    float forget_intermediate_scale() const { return forget_intermediate_scale_; }
    float cell_intermediate_scale() const { return cell_intermediate_scale_; }
    float output_intermediate_scale() const { return output_intermediate_scale_; }
    int32_t hidden_state_zero() const { return hidden_state_zero_; }
    float hidden_state_scale() const { return hidden_state_scale_; }
    bool has_cifg_opt() const { return has_cifg_opt_; }
    bool has_projection() const { return has_projection_; }
    bool has_peephole_opt() const { return has_peephole_opt_; }
    bool use_layer_norm() const { return use_layer_norm_; }

private:
    const T *input_to_input_weights_ = nullptr;
    const T *recurrent_to_input_weights_ = nullptr;
    T *cell_to_input_weights_ = nullptr;
    const T *input_gate_bias_ = nullptr;
    const T *projection_weights_ = nullptr;
    const T *projection_bias_ = nullptr;
    T *cell_to_forget_weights_ = nullptr;
    T *cell_to_output_weights_ = nullptr;
    T *input_layer_norm_weights_ = nullptr;
    T *forget_layer_norm_weights_ = nullptr;
    T *cell_layer_norm_weights_ = nullptr;
    T *output_layer_norm_weights_ = nullptr;
    float cell_clip_ = 0;
    float projection_clip_ = 0;
    float input_intermediate_scale_ = 0;
    float forget_intermediate_scale_ = 0;
    float cell_intermediate_scale_ = 0;
    float output_intermediate_scale_ = 0;
    int32_t hidden_state_zero_ = 0;
    float hidden_state_scale_ = 0;
    bool has_cifg_opt_ = true;
    bool has_projection_ = false;
    bool has_peephole_opt_ = false;
    bool use_layer_norm_ = false;
};

} // namespace arm_compute
