// Comparison with a reference. A check returns its first complaint or nothing: EXPECT_EQ(mismatch(...), "").
#pragma once

#include "tests/support/TestTensor.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

namespace arm_compute::test {

/// An exact result, and how far a correct implementation may be from it.
struct Approximate {
    double value = 0;
    double tolerance = 0;
    /// The one result that is right, where the rules of rounding fix it. It must be near `value` all the same.
    std::optional<double> exactly{};

    Approximate clamped(double min, double max) const { return {std::clamp(value, min, max), tolerance}; }
};

using Expected = std::vector<Approximate>;

/// Each value within `absolute + relative * |value|`; exact by default.
Expected within(const std::vector<double> &values, double relative = 0, double absolute = 0);

/// A reference reduction, which keeps what is needed to bound the rounding error of the real one.
class Sum {
public:
    void add(double term)
    {
        total_ += term;
        magnitude_ += std::fabs(term);
        ++terms_;
    }

    /// For terms rounded to `epsilon` and added in any order. Rounding errors add up like a random walk, so the bound
    /// grows with the root of the length; the worst case would hide a missing term in a long sum.
    Approximate result(double epsilon) const
    {
        return {total_, (1 + std::sqrt(double(terms_))) * epsilon * magnitude_};
    }

    double magnitude() const { return magnitude_; }
    size_t terms() const { return terms_; }

private:
    double total_ = 0, magnitude_ = 0;
    size_t terms_ = 0;
};

/// NaN matches only NaN, and an infinity only itself.
std::string mismatch(const std::vector<double> &actual, const Expected &expected);
/// Also checks the gaps, and allows a quantized tensor one more step.
std::string mismatch(const TestTensor &actual, const Expected &expected);

} // namespace arm_compute::test
