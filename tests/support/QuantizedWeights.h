// Operands and references for products of F32 rows and 8-bit or 4-bit weights.
#pragma once

#include "tests/support/Expected.h"

#include <optional>

namespace arm_compute::test {

struct QuantizedWeights {
    struct Form {
        DataType type;
        size_t depth, columns;
        size_t blocks = 1; ///< In each column.
        bool starts_with_depth = true;
    };

    /// Every level is `level` if that is given. Some scales are negative. Only QSYMM8 has one scale for all.
    QuantizedWeights(const Form &form, Random &random, Storage storage = {}, std::optional<int> level = {});

    /// Each of `rows`, which lie one after another, times the weights; within the rounding of F32.
    Expected times(const std::vector<double> &rows) const;

    Form form;
    std::vector<float> scales;
    /// The real values, column after column.
    std::vector<double> values;
    TestTensor tensor;
};

/// A row as a product sees it: the levels, and their scale.
struct QuantizedRow {
    explicit QuantizedRow(const std::vector<double> &row);

    std::vector<double> levels;
    float scale;
};

} // namespace arm_compute::test
