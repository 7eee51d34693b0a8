// The part of a TFLite file that running it takes.
#pragma once

#include "src/import/MappedFile.h"
#include "src/import/lowering/Value.h"
#include "src/import/tflite/FlatTable.h"

namespace armature::importer::tflite {

enum class TensorType : int8_t {
    Float32 = 0,
    Float16 = 1,
    Int32 = 2,
    UInt8 = 3,
    Int64 = 4,
    Bool = 6,
    Int16 = 7,
    Complex64 = 8,
    Int8 = 9,
    Float64 = 10,
    UInt64 = 12,
    Resource = 13,
    UInt32 = 15,
    UInt16 = 16,
    Int4 = 17,
    BFloat16 = 18,
};

/// What holds an element, or each part of a complex one; UNKNOWN for a type that is not supported.
arm_compute::DataType storage_of(TensorType type);

struct Tensor {
    std::string name;
    std::string alias; ///< Of an input or output, in the signature.
    TensorType type = TensorType::Float32;
    lowering::Shape shape;
    lowering::Integers signature; ///< The shape with -1 for each free size.
    Span<uint8_t> data;           ///< Of a constant.
    FlatTable sparsity;
    bool has_rank = true; ///< Old files write a scalar and an unknown shape alike.
    bool is_variable = false;

    /// None, one, or one for each index along `quantized_axis`.
    Span<float> scales;
    Span<int64_t> zero_points;
    size_t quantized_axis = 0;

    std::string unsupported; ///< What we cannot read in it, if anything.

    bool is_quantized() const { return scales.size > 0; }
    int64_t zero_point(size_t index) const { return index < zero_points.size ? zero_points[index] : 0; }
    /// Empty unless one scale serves all elements.
    arm_compute::QuantizationInfo levels() const;
};

/// The format's numbers for the tables of options that are read.
enum class OptionsType {
    None = 0,
    Conv2D = 1,
    DepthwiseConv2D = 2,
    Pool2D = 5,
    Svdf = 6,
    Rnn = 7,
    FullyConnected = 8,
    Softmax = 9,
    Concatenation = 10,
    Add = 11,
    L2Norm = 12,
    LocalResponseNormalization = 13,
    Lstm = 14,
    ResizeBilinear = 15,
    Reshape = 17,
    SpaceToDepth = 19,
    Mul = 21,
    Gather = 23,
    Reducer = 27,
    Sub = 28,
    Div = 29,
    Squeeze = 30,
    SequenceRnn = 31,
    StridedSlice = 32,
    TransposeConv = 49,
    FakeQuant = 58,
    Pack = 59,
    OneHot = 61,
    Unpack = 64,
    BidirectionalSequenceLstm = 69,
    BidirectionalSequenceRnn = 70,
    UnidirectionalSequenceLstm = 71,
    ResizeNearestNeighbor = 74,
    LeakyRelu = 75,
    MirrorPad = 77,
    ReverseSequence = 87,
    If = 92,
    While = 93,
    DepthToSpace = 94,
    BatchMatMul = 101,
    Cumsum = 102,
    CallOnce = 103,
    Conv3D = 106,
    VarHandle = 111,
    Gelu = 116,
    Composite = 256 + 21, ///< A second union continues the first.
};

constexpr int32_t absent_tensor = -1;

struct Operator {
    std::string type; ///< A builtin's name, or "custom operator NAME".
    Span<int32_t> inputs, outputs;
    OptionsType options_type = OptionsType::None;
    FlatTable any_options;
    Span<uint8_t> custom_options;

    /// As in LiteRT, options of another type count as absent.
    FlatTable options(OptionsType wanted) const { return wanted == options_type ? any_options : FlatTable(); }
    bool has_input(size_t index) const { return index < inputs.size && inputs[index] != absent_tensor; }
    /// The subgraphs that it runs; not checked.
    std::vector<int32_t> callees() const;
};

/// Every index of a tensor is in range, and each operator reads only what exists by then.
struct Subgraph {
    std::vector<Tensor> tensors;
    Span<int32_t> inputs, outputs;
    std::vector<Operator> operators;
};

/// The first is the model itself. Refuses a corrupt file.
std::vector<Subgraph> read_subgraphs(const MappedFile &file);

} // namespace armature::importer::tflite
