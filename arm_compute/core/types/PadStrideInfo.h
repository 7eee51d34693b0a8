#pragma once

#include <utility>

namespace arm_compute {

/// How an output extent is rounded when the stride does not divide the padded input.
enum class DimensionRoundingType { FLOOR, CEIL };

/// The steps and the padding of a sliding window.
class PadStrideInfo {
public:
    PadStrideInfo(unsigned int stride_x = 1, unsigned int stride_y = 1, unsigned int pad_x = 0, unsigned int pad_y = 0,
                  DimensionRoundingType round = DimensionRoundingType::FLOOR)
        : PadStrideInfo(stride_x, stride_y, pad_x, pad_x, pad_y, pad_y, round)
    {
    }
    PadStrideInfo(unsigned int stride_x, unsigned int stride_y, unsigned int pad_left, unsigned int pad_right,
                  unsigned int pad_top, unsigned int pad_bottom, DimensionRoundingType round)
        : x_{stride_x, pad_left, pad_right}, y_{stride_y, pad_top, pad_bottom}, round_(round)
    {
    }

    std::pair<unsigned int, unsigned int> stride() const { return {x_.stride, y_.stride}; }
    /// The left and top padding, whether or not it is symmetric.
    std::pair<unsigned int, unsigned int> pad() const { return {x_.before, y_.before}; }
    unsigned int pad_left() const { return x_.before; }
    unsigned int pad_right() const { return x_.after; }
    unsigned int pad_top() const { return y_.before; }
    unsigned int pad_bottom() const { return y_.after; }
    DimensionRoundingType round() const { return round_; }
    bool has_padding() const { return (x_.before | x_.after | y_.before | y_.after) != 0; }
    bool padding_is_symmetric() const { return x_.before == x_.after && y_.before == y_.after; }

private:
    struct Axis {
        unsigned int stride, before, after;
    };
    Axis x_, y_;
    DimensionRoundingType round_;
};

} // namespace arm_compute
