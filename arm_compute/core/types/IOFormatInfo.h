#pragma once

#include <string>
#include <utility>

namespace arm_compute {

/// How a tensor is printed.
struct IOFormatInfo {
    /// The stream's own precision, the given one, or enough digits to tell any two values apart.
    enum class PrecisionType { Default, Custom, Full };
    /// Only Full shows the padding.
    enum class PrintRegion { ValidRegion, NoPadding, Full };

    IOFormatInfo(PrintRegion region = PrintRegion::ValidRegion, PrecisionType precision_kind = PrecisionType::Default,
                 unsigned int digits = 10, bool aligned = true, std::string after_element = " ",
                 std::string after_row = "\n")
        : print_region(region), precision_type(precision_kind), precision(digits),
          element_delim(std::move(after_element)), row_delim(std::move(after_row)), align_columns(aligned)
    {
    }

    PrintRegion print_region;
    PrecisionType precision_type;
    unsigned int precision;
    std::string element_delim;
    std::string row_delim;
    bool align_columns;
};

} // namespace arm_compute
