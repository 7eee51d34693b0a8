#include "tests/support/Expected.h"

#include <sstream>

namespace arm_compute::test {
namespace {

bool matches(double actual, const Approximate &expected, double slack)
{
    if (expected.exactly && actual != *expected.exactly) return false;
    if (std::isnan(expected.value)) return std::isnan(actual);
    if (std::isinf(expected.value)) return actual == expected.value;
    return std::fabs(actual - expected.value) <= expected.tolerance + slack;
}

std::string first_mismatch(const std::vector<double> &actual, const Expected &expected, const TensorShape &shape,
                           double slack)
{
    if (actual.size() != expected.size())
        return std::to_string(actual.size()) + " elements, not " + std::to_string(expected.size());
    size_t first = 0, count = 0;
    for (size_t i = 0; i < actual.size(); ++i)
        if (!matches(actual[i], expected[i], slack) && count++ == 0) first = i;
    if (count == 0) return {};

    std::ostringstream text;
    text.precision(9);
    text << "element (";
    for (size_t d = 0, rest = first; d < shape.num_dimensions(); rest /= shape[d++])
        text << (d == 0 ? "" : ", ") << rest % shape[d];
    text << ") of " << text_of(shape) << " is " << actual[first] << ", not " << expected[first].value << " within "
         << expected[first].tolerance + slack;
    if (expected[first].exactly) text << " and exactly " << *expected[first].exactly;
    text << "; " << count << " are wrong";
    return text.str();
}

} // namespace

Expected within(const std::vector<double> &values, double relative, double absolute)
{
    Expected result;
    result.reserve(values.size());
    for (const double value : values) result.push_back({value, absolute + relative * std::fabs(value)});
    return result;
}

std::string mismatch(const std::vector<double> &actual, const Expected &expected)
{
    return first_mismatch(actual, expected, TensorShape(actual.size()), 0);
}

std::string mismatch(const TestTensor &actual, const Expected &expected)
{
    if (!actual.gaps_are_intact()) return "bytes outside the elements of " + text_of(actual.shape()) + " were written";
    return first_mismatch(actual.values(), expected, actual.shape(), actual.step());
}

} // namespace arm_compute::test
