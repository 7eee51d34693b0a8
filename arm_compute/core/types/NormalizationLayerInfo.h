#pragma once

#include <cstdint>

namespace arm_compute {

/// Where an element's neighbours are: in its row, in a square around it, or in the nearby channels.
enum class NormType { IN_MAP_1D, IN_MAP_2D, CROSS_MAP };

/// x / (kappa + scale_coeff() * s)^beta, where s sums the squares in a window of `norm_size`, centred on x.
class NormalizationLayerInfo {
public:
    NormalizationLayerInfo(NormType type, uint32_t norm_size = 5, float alpha = 0.0001f, float beta = 0.5f,
                           float kappa = 1.f, bool is_scaled = true)
        : type_(type), size_(norm_size), alpha_(alpha), beta_(beta), kappa_(kappa), scaled_(is_scaled)
    {
    }

    NormType type() const { return type_; }
    uint32_t norm_size() const { return size_; }
    float alpha() const { return alpha_; }
    float beta() const { return beta_; }
    float kappa() const { return kappa_; }
    bool is_scaled() const { return scaled_; }
    bool is_cross_map() const { return type_ == NormType::CROSS_MAP; }
    bool is_in_map() const { return type_ != NormType::CROSS_MAP; }
    /// Alpha, which if `is_scaled` is shared among the elements of a window.
    float scale_coeff() const
    {
        const auto side = static_cast<float>(size_);
        return scaled_ ? alpha_ / (type_ == NormType::IN_MAP_2D ? side * side : side) : alpha_;
    }

private:
    NormType type_;
    uint32_t size_;
    float alpha_, beta_, kappa_;
    bool scaled_;
};

} // namespace arm_compute
