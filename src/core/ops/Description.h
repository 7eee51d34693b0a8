// The list of operators. Each is a struct of parameters and an `infer` overload, which checks the inputs and
// gives the output. Which data types have kernels is for each back end to say.
#pragma once

#include "src/core/ops/Activation.h"
#include "src/core/ops/Arithmetic.h"
#include "src/core/ops/Attention.h"
#include "src/core/ops/BatchNormalization.h"
#include "src/core/ops/Binary.h"
#include "src/core/ops/Cast.h"
#include "src/core/ops/Concatenate.h"
#include "src/core/ops/Convolution.h"
#include "src/core/ops/Convolution3d.h"
#include "src/core/ops/Deconvolution.h"
#include "src/core/ops/DepthwiseConvolution.h"
#include "src/core/ops/Extend.h"
#include "src/core/ops/FullyConnected.h"
#include "src/core/ops/Gather.h"
#include "src/core/ops/LayerNormalization.h"
#include "src/core/ops/MatMul.h"
#include "src/core/ops/OneHot.h"
#include "src/core/ops/OutputStage.h"
#include "src/core/ops/Pad.h"
#include "src/core/ops/Permute.h"
#include "src/core/ops/Pooling.h"
#include "src/core/ops/Quantize.h"
#include "src/core/ops/QuantizeBy.h"
#include "src/core/ops/Reduce.h"
#include "src/core/ops/RegionPooling.h"
#include "src/core/ops/Reorder.h"
#include "src/core/ops/Reshape.h"
#include "src/core/ops/Resize.h"
#include "src/core/ops/Scatter.h"
#include "src/core/ops/Select.h"
#include "src/core/ops/Sequences.h"
#include "src/core/ops/Slice.h"
#include "src/core/ops/Softmax.h"
#include "src/core/ops/Suppression.h"
#include "src/core/ops/Tile.h"
#include "src/core/ops/Triangle.h"
#include "src/core/ops/Unary.h"

#include <variant>

namespace arm_compute::ops {

using Description =
    std::variant<Activation, ArgExtreme, Arithmetic, Attention, BatchNormalization, Binary, Cast, Concatenate,
                 Convolution, Convolution3d, CumulativeSum, Deconvolution, DepthwiseConvolution, Dequantize,
                 DequantizeBy, Extend, FullyConnected, Gather, LayerNormalization, LocalResponseNormalization, MatMul,
                 OneHot, OutputStage, Pad, Permute, Pooling, Quantize, QuantizeBy, Reduce, RegionPooling, Reorder,
                 Reshape, Resize, Scatter, Select, Slice, Softmax, Suppression, Tile, TopK, Triangle, Unary>;

const char *name_of(const Description &op);

/// Checks the inputs, and gives the dense output that follows from them.
Status infer_output(const Description &op, const Inputs &inputs, TensorInfo &output);

/// As `infer_output`, and checks `given` against the result. `resolved` becomes a copy of `given`, with whatever that
/// left empty filled in.
Status resolve_output(const Description &op, const Inputs &inputs, const ITensorInfo *given, TensorInfo &resolved);

} // namespace arm_compute::ops
