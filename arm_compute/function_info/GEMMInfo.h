#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"

#include <vector>

namespace arm_compute {

enum class GEMMLowpOutputStageType { NONE, QUANTIZE_DOWN, QUANTIZE_DOWN_FIXEDPOINT, QUANTIZE_DOWN_FLOAT };

/// How the 32-bit sums of an integer product become quantized results.
struct GEMMLowpOutputStageInfo {
    GEMMLowpOutputStageType type = GEMMLowpOutputStageType::NONE;
    int32_t gemmlowp_offset = 0;
    int32_t gemmlowp_multiplier = 0;
    int32_t gemmlowp_shift = 0;
    int32_t gemmlowp_min_bound = INT32_MIN;
    int32_t gemmlowp_max_bound = INT32_MAX;
    std::vector<int32_t> gemmlowp_multipliers{};
    std::vector<int32_t> gemmlowp_shifts{};
    float gemmlowp_real_multiplier = 0;
    bool is_quantized_per_channel = false;
    DataType output_data_type = DataType::UNKNOWN;
};

/// The options of a matrix product A x B.
class GEMMInfo {
public:
    GEMMInfo() = default;
    GEMMInfo(bool is_a_reshaped, bool is_b_reshaped, bool reshape_b_only_on_first_run, int depth_output_gemm3d = 0,
             bool reinterpret_input_as_3d = false, bool retain_internal_weights = false,
             GEMMLowpOutputStageInfo gemmlowp_output_stage = GEMMLowpOutputStageInfo(), bool fp_mixed_precision = false,
             bool fast_math = false, bool broadcast_bias = false,
             const ActivationLayerInfo &activation_info = ActivationLayerInfo(), bool fixed_format = false,
             WeightFormat weight_format = WeightFormat::UNSPECIFIED, bool pretranspose_B = false,
             bool accumulate = false, bool use_fp32_acc = false) noexcept
        : output_stage_(std::move(gemmlowp_output_stage)), activation_(activation_info), weight_format_(weight_format),
          output_depth_(depth_output_gemm3d), a_reshaped_(is_a_reshaped), b_reshaped_(is_b_reshaped),
          pack_b_once_(reshape_b_only_on_first_run), input_3d_(reinterpret_input_as_3d),
          retain_weights_(retain_internal_weights), mixed_precision_(fp_mixed_precision), fast_math_(fast_math),
          broadcast_bias_(broadcast_bias), fixed_format_(fixed_format), transpose_b_(pretranspose_B),
          accumulate_(accumulate), fp32_acc_(use_fp32_acc)
    {
    }

    bool is_a_reshaped() const { return a_reshaped_; }
    bool is_b_reshaped() const { return b_reshaped_; }
    /// B does not change between runs, so it can be packed once.
    bool reshape_b_only_on_first_run() const { return pack_b_once_; }
    /// If not 0, the rows of the result are split into this many planes.
    int depth_output_gemm3d() const { return output_depth_; }
    /// Dimensions 1 and 2 of A are both rows.
    bool reinterpret_input_as_3d() const { return input_3d_; }
    bool retain_internal_weights() const { return retain_weights_; }
    bool fp_mixed_precision() const { return mixed_precision_; }
    bool broadcast_bias() const { return broadcast_bias_; }

    GEMMLowpOutputStageInfo gemmlowp_output_stage() const { return output_stage_; }
    void set_gemmlowp_output_stage(const GEMMLowpOutputStageInfo &stage) { output_stage_ = stage; }
    ActivationLayerInfo activation_info() const { return activation_; }
    void set_activation_info(const ActivationLayerInfo &activation) { activation_ = activation; }
    /// Permits, but does not demand, a faster and less exact method.
    bool fast_math() const { return fast_math_; }
    void set_fast_math(bool flag) { fast_math_ = flag; }
    bool pretranspose_A() const { return transpose_a_; }
    void set_pretranspose_A(bool flag) { transpose_a_ = flag; }
    bool pretranspose_B() const { return transpose_b_; }
    void set_pretranspose_B(bool flag) { transpose_b_ = flag; }
    /// B is already laid out as weight_format() says.
    bool fixed_format() const { return fixed_format_; }
    void set_fixed_format(bool flag) { fixed_format_ = flag; }
    WeightFormat weight_format() const { return weight_format_; }
    void set_weight_format(WeightFormat format) { weight_format_ = format; }
    /// The product is added to what the destination holds.
    bool accumulate() const { return accumulate_; }
    void set_accumulate(bool flag) { accumulate_ = flag; }
    /// F16 products are summed in F32 throughout.
    bool use_fp32_acc() const { return fp32_acc_; }
    void set_use_fp32_acc(bool flag) { fp32_acc_ = flag; }

private:
    GEMMLowpOutputStageInfo output_stage_;
    ActivationLayerInfo activation_;
    WeightFormat weight_format_ = WeightFormat::UNSPECIFIED;
    int output_depth_ = 0;
    bool a_reshaped_ = false;
    bool b_reshaped_ = false;
    bool pack_b_once_ = true;
    bool input_3d_ = false;
    bool retain_weights_ = false;
    bool mixed_precision_ = false;
    bool fast_math_ = false;
    bool broadcast_bias_ = false;
    bool fixed_format_ = false;
    bool transpose_a_ = false;
    bool transpose_b_ = false;
    bool accumulate_ = false;
    bool fp32_acc_ = false;
};

} // namespace arm_compute
