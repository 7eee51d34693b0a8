#pragma once

namespace arm_compute {

enum class ComparisonOperation { Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual };

enum class ElementWiseUnary { RSQRT, EXP, NEG, LOG, ABS, SIN, ROUND, LOGICAL_NOT };

enum class ReductionOperation { ARG_IDX_MAX, ARG_IDX_MIN, MEAN_SUM, PROD, SUM_SQUARE, SUM, MIN, MAX };

} // namespace arm_compute
