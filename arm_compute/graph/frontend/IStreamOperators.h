#pragma once

#include "arm_compute/graph/frontend/IStream.h"

namespace arm_compute {
namespace graph {
namespace frontend {

IStream &operator<<(IStream &stream, ILayer &layer);
IStream &operator<<(IStream &stream, ILayer &&layer);
IStream &operator<<(IStream &stream, Target hint);
IStream &operator<<(IStream &stream, ConvolutionMethod hint);
IStream &operator<<(IStream &stream, DepthwiseConvolutionMethod hint);
IStream &operator<<(IStream &stream, FastMathHint hint);

} // namespace frontend
} // namespace graph
} // namespace arm_compute
