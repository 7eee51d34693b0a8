// Operators that work on each sequence of elements along one axis, which is counted from the fastest dimension.
// Where they rank elements, a NaN is greater than every number.
#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// The position of the largest or smallest element. The axis gets size 1.
struct ArgExtreme {
    static constexpr const char *name = "ArgExtreme";
    enum Input { Src };

    size_t axis = 0;
    bool largest = true;
    bool last = false;             ///< Which of equal elements wins.
    DataType type = DataType::S64; ///< S32, U32, S64 or U64.
};

/// The `k` largest or smallest elements, the most extreme first, and the earlier of equal ones first.
struct TopK {
    static constexpr const char *name = "TopK";
    enum Input { Src };

    size_t axis = 0, k = 1;
    bool largest = true;
    DataType index_type = DataType::UNKNOWN; ///< S32, U32, S64 or U64 gives positions instead of the elements.
};

/// Running sums, of floats or of plain integers, which wrap around.
struct CumulativeSum {
    static constexpr const char *name = "CumulativeSum";
    enum Input { Src };

    size_t axis = 0;
    bool exclusive = false; ///< Whether an element is left out of its own sum.
    bool reverse = false;
};

/// x / (bias + alpha * s)^beta, where s sums the squares from `before` elements before x to `after` after it.
/// `alpha` is not divided by the size of that window.
struct LocalResponseNormalization {
    static constexpr const char *name = "LocalResponseNormalization";
    enum Input { Src };

    size_t axis = 0, before = 2, after = 2;
    float bias = 1.f, alpha = 1.f, beta = 0.5f;
};

Status infer(const ArgExtreme &op, const Inputs &inputs, TensorInfo &output);
Status infer(const TopK &op, const Inputs &inputs, TensorInfo &output);
Status infer(const CumulativeSum &op, const Inputs &inputs, TensorInfo &output);
Status infer(const LocalResponseNormalization &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
