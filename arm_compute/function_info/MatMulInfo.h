#pragma once

namespace arm_compute {

/// Which operands of a product are given transposed (adjoint).
class MatMulInfo {
public:
    bool adj_lhs() const { return lhs_; }
    bool adj_rhs() const { return rhs_; }
    MatMulInfo &adj_lhs(bool transposed)
    {
        lhs_ = transposed;
        return *this;
    }
    MatMulInfo &adj_rhs(bool transposed)
    {
        rhs_ = transposed;
        return *this;
    }

private:
    bool lhs_ = false;
    bool rhs_ = false;
};

} // namespace arm_compute
