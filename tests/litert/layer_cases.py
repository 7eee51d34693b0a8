"""Layers, recurrent operators, detection, and models of several operators. Each function yields models."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers

from models import (
    ABSENT,
    BOOL,
    F32,
    I32,
    RELU,
    RELU6,
    RELU_N1_TO_1,
    SAME,
    TANH,
    VALID,
    Kind,
    Model,
    Operand,
    constant,
    given,
    noise,
    options,
    random,
    single,
    variable,
    weights,
)
from plain_cases import I8, I16, U8


def factors(x: list[int], filters: list[int], axis: int = 0) -> Iterator[tuple[list[Operand], Kind]]:
    """An input, weights and a bias in each usual mixture of types, with the type of the result."""
    count = filters[axis]
    yield [noise(F32, *x), weights(F32, *filters), weights(F32, count)], F32
    scales = random.uniform(0.001, 0.003, count)
    for kind, weight, bias, result in (
        (U8, Kind("uint8", 0.002, 131), "int32", Kind("uint8", 0.03, 100)),
        (I8, Kind("int8", 0.002), "int32", Kind("int8", 0.03, 9)),
        (I8, Kind("int8", scales, 0, axis), "int32", Kind("int8", 0.03, 9)),
        (I16, Kind("int8", scales, 0, axis), "int64", Kind("int16", 1 / 4096)),
    ):
        biases = weights(Kind(bias, kind.scale * weight.scale), count, low=-500, high=500)
        yield [noise(kind, *x), weights(weight, *filters), biases], result


def convolutions() -> Iterator[Model]:
    for padding, stride, dilation, function in ((SAME, 1, 1, RELU), (SAME, 2, 1, 0), (VALID, 1, 2, RELU_N1_TO_1)):
        window = {"padding": padding, "strideW": stride, "strideH": 1, "fusedActivationFunction": function}
        dilated = {"dilationHFactor": dilation, **window}
        for operands, result in factors([2, 7, 6, 4], [5, 3, 2, 4]):
            yield single("CONV_2D", operands, result, options("Conv2D", **dilated))
        for operands, result in factors([2, 7, 6, 4], [1, 3, 2, 8], 3):
            yield single(
                "DEPTHWISE_CONV_2D", operands, result, options("DepthwiseConv2D", depthMultiplier=2, **dilated)
            )
        operands = [noise(F32, 1, 7, 6, 4), weights(F32, 6, 3, 3, 2), weights(F32, 6)]
        yield single("CONV_2D", operands, F32, options("Conv2D", **dilated))
        yield single(
            "CONV_2D", [*operands[:1], noise(F32, 6, 3, 3, 4), noise(F32, 6)], F32, options("Conv2D", **window)
        )

        height, width = (4, 3 * stride) if padding == SAME else (6, 2 * stride + 4)
        for (x, filters, bias), result in factors([2, 4, 3, 4], [5, 3, 4, 4]):
            operands = [constant([2, height, width, 5]), filters, x, bias]
            yield single("TRANSPOSE_CONV", operands, result, options("TransposeConv", **window))

        volume = options("Conv3D", strideD=2, **dilated)
        yield single("CONV_3D", [noise(F32, 1, 5, 7, 6, 3), weights(F32, 2, 3, 2, 3, 4), weights(F32, 4)], F32, volume)
        operands = [constant([1, 4, height, width, 5]), weights(F32, 2, 3, 4, 5, 3), noise(F32, 1, 2, 4, 3, 3)]
        yield single("CONV_3D_TRANSPOSE", [*operands, weights(F32, 5)], F32, options("Conv3D", strideD=2, **window))


def images() -> Iterator[Model]:
    for kind, padding in product((F32, I8, U8), (SAME, VALID)):
        window = {"padding": padding, "strideW": 2, "strideH": 1, "filterWidth": 3, "filterHeight": 2}
        for name in ("MAX_POOL_2D", "AVERAGE_POOL_2D", *(["L2_POOL_2D"] * (kind == F32))):
            for function in (0, RELU6):
                settings = options("Pool2D", fusedActivationFunction=function, **window)
                yield single(name, [noise(kind, 2, 5, 8, 3)], kind, settings)
    for kind, size, mode in product((F32, I8, U8), ([9, 10], [3, 2]), ("", "alignCorners", "halfPixelCenters")):
        operands, fields = [noise(kind, 2, 4, 5, 3), constant(size)], {mode: True} if mode else {}
        yield single("RESIZE_BILINEAR", operands, kind, options("ResizeBilinear", **fields))
        yield single("RESIZE_NEAREST_NEIGHBOR", operands, kind, options("ResizeNearestNeighbor", **fields))


def products() -> Iterator[Model]:
    for keeps in (False, True):
        settings = options("FullyConnected", keepNumDims=keeps, fusedActivationFunction=RELU)
        for operands, result in factors([2, 3, 20], [7, 20]):
            yield single("FULLY_CONNECTED", operands, result, settings)
    yield single("FULLY_CONNECTED", [noise(F32, 2, 2, 5), noise(F32, 7, 10), ABSENT], F32, options("FullyConnected"))
    nibbles = Operand(random.integers(0, 256, 70).astype("uint8"), Kind("int4", 0.03), "constant", [7, 20])
    yield single("FULLY_CONNECTED", [noise(I8, 3, 20), nibbles, ABSENT], Kind("int8", 0.05), options("FullyConnected"))
    for kind, left, right, role in product((F32, I8), (False, True), (False, True), ("input", "constant")):
        a = noise(kind, 2, 1, *((5, 4) if left else (4, 5)))
        b = noise(kind, 3, *((6, 5) if right else (5, 6)), role=role)
        result = Kind("int8", 0.1, 3) if kind == I8 else F32
        yield single("BATCH_MATMUL", [a, b], result, options("BatchMatMul", adjX=left, adjY=right))


def stored_weights() -> Iterator[Model]:
    model = Model()
    halves = model.op("DEQUANTIZE", [weights(Kind("float16"), 4, 3)])
    yield model.giving(model.op("FULLY_CONNECTED", [noise(F32, 2, 3), halves, ABSENT], F32, options("FullyConnected")))

    # Two rows of three blocks of 2x2, of which three are kept.
    def dense(size: int) -> Any:
        return schema.DimensionMetadataT(format=0, denseSize=size)

    segments, indices = schema.Int32VectorT(values=[0, 2, 3]), schema.Uint8VectorT(values=[0, 2, 1])
    rows = schema.DimensionMetadataT(1, 0, 1, segments, 3, indices)
    sparsity = schema.SparsityParametersT([0, 1, 2, 3], [0, 1], [dense(2), rows, dense(2), dense(2)])
    yield single("DENSIFY", [Operand(noise(F32, 12).values, F32, "constant", [4, 6], sparsity)])


def lstm_weights(kind: Kind, coupled: bool = False, peepholes: bool = False, outputs: int = 0) -> list[Any]:
    """Of 5 cells on 3 features. With `outputs`, there is a projection."""

    def gates(kind: Kind, count: int, *shape: int) -> list[Any]:
        return [ABSENT if coupled and gate == 0 else weights(kind, *shape) for gate in range(count)]

    projection = [weights(kind, outputs, 5), weights(F32, outputs)] if outputs else [ABSENT] * 2
    looks = gates(kind, 3, 5) if peepholes else [ABSENT] * 3
    return [*gates(kind, 4, 5, 3), *gates(kind, 4, 5, outputs or 5), *looks, *gates(F32, 4, 5), *projection]


def rnn_operands(kind: Kind) -> list[Operand]:
    return [weights(kind, 5, 3), weights(kind, 5, 5), weights(F32, 5), variable(F32, 2, 5)]


def recurrent(kind: Kind = F32) -> Iterator[Model]:
    operands: list[Operand | int]
    yield single("RNN", [noise(F32, 2, 3), *rnn_operands(kind)], F32, options("RNN", fusedActivationFunction=RELU))
    operands = [noise(F32, 2, 3), weights(kind, 8, 3), weights(kind, 8, 5), weights(F32, 4), variable(F32, 2, 40)]
    yield single("SVDF", operands, F32, options("SVDF", rank=2, fusedActivationFunction=RELU))
    states = [variable(F32, 2, 5), variable(F32, 2, 5)]
    settings = options("LSTM", fusedActivationFunction=TANH)
    yield single("LSTM", [noise(F32, 2, 3), *lstm_weights(kind), *states], F32, settings)
    operands = [noise(F32, 300, 2, 3), *rnn_operands(kind), *rnn_operands(kind), *[ABSENT] * 3]
    operands[2] = operands[6] = constant(np.eye(5) / 2, F32)
    settings = options("BidirectionalSequenceRNN", timeMajor=True, fusedActivationFunction=TANH)
    yield single("BIDIRECTIONAL_SEQUENCE_RNN", operands, [F32] * 2, settings)
    for time_major in (False, True):
        x = noise(F32, *((4, 2) if time_major else (2, 4)), 3)
        common = {"timeMajor": time_major, "fusedActivationFunction": TANH}
        yield single("UNIDIRECTIONAL_SEQUENCE_RNN", [x, *rnn_operands(kind)], F32, options("SequenceRNN", **common))
        for coupled, peepholes, outputs, norms in product((False, True), (False, True), (0, 4), (False, True)):
            operands = [x, *lstm_weights(kind, coupled, peepholes, outputs), variable(F32, 2, outputs or 5), states[1]]
            operands += [ABSENT if coupled and gate == 0 else weights(F32, 5) for gate in range(4 * norms)]
            settings = options("UnidirectionalSequenceLSTM", cellClip=0.6, projClip=0.9, **common)
            yield single("UNIDIRECTIONAL_SEQUENCE_LSTM", operands, F32, settings)
        # LiteRT leaves part of a merged, batch-major output unwritten.
        for merges in {False, time_major}:
            results, both = [F32] * (2 - merges), {"mergeOutputs": merges, **common}
            operands = [x, *rnn_operands(kind), *rnn_operands(kind), *[ABSENT] * 3]
            yield single("BIDIRECTIONAL_SEQUENCE_RNN", operands, results, options("BidirectionalSequenceRNN", **both))
            operands = [x, *lstm_weights(kind), *lstm_weights(kind, peepholes=True), *states, *states, *[ABSENT] * 9]
            yield single("BIDIRECTIONAL_SEQUENCE_LSTM", operands, results, options("BidirectionalSequenceLSTM", **both))


def dynamic_range() -> Iterator[Model]:
    by_tensor, by_channel = Kind("int8", 0.005), Kind("int8", random.uniform(0.002, 0.008, 6))
    x, window = noise(F32, 2, 5, 5, 6), {"strideW": 1, "strideH": 1}
    for kind in (by_tensor, by_channel):
        yield single("FULLY_CONNECTED", [x, weights(kind, 6, 30), weights(F32, 6)], F32, options("FullyConnected"))
    yield single("CONV_2D", [x, weights(by_channel, 6, 3, 3, 6), weights(F32, 6)], F32, options("Conv2D", **window))
    operands = [x, weights(Kind("int8", by_channel.scale, 0, 3), 1, 3, 3, 6), weights(F32, 6)]
    yield single("DEPTHWISE_CONV_2D", operands, F32, options("DepthwiseConv2D", depthMultiplier=1, **window))
    yield single("BATCH_MATMUL", [noise(F32, 2, 5, 6), weights(by_tensor, 2, 6, 4)], F32, options("BatchMatMul"))
    # LiteRT crashes on this one.
    yield from (model for model in recurrent(by_tensor) if "BIDIRECTIONAL_SEQUENCE_RNN" not in model.operators)


def detection() -> Iterator[Model]:
    for most, sigma in product((5, 40), (0, 0.5)):
        operands = [noise(F32, 30, 4), noise(F32, 30, low=0), constant(most), constant(0.3, F32), given(0.2, F32)]
        yield single("NON_MAX_SUPPRESSION_V4", operands, [I32, I32])
        yield single("NON_MAX_SUPPRESSION_V5", [*operands, constant(sigma, F32)], [I32, F32, I32])
    for by_class, quota, least in ((False, 100, 0.3), (True, 100, 0.3), (True, 2, 0.3), (True, 100, 0.97)):
        settings: dict[str, float] = {"max_detections": 8, "max_classes_per_detection": 1, "num_classes": 3}
        settings |= {"use_regular_nms": by_class}
        settings |= {"detections_per_class": quota, "nms_score_threshold": least, "nms_iou_threshold": 0.3}
        settings |= {"y_scale": 10.0, "x_scale": 8.0, "h_scale": 5.0, "w_scale": 4.0}
        operands = [noise(F32, 1, 50, 4), noise(F32, 1, 50, 4, low=0), weights(F32, 50, 4, low=0.2)]
        yield single("TFLite_Detection_PostProcess", operands, [F32] * 4, bytes(flexbuffers.Dumps(settings)))


def spectra() -> Iterator[Model]:
    for shape, lengths in (((3, 1, 25), [1, 32]), ((2, 5, 9), [4, 8])):
        model, complex64 = Model(), Kind("complex64")
        spectrum = model.op("RFFT2D", [noise(F32, *shape), constant(lengths)], complex64)
        rows = model.op("RESHAPE", [spectrum, constant([shape[0], -1])], complex64)
        yield model.giving(*(model.op(name, [rows]) for name in ("REAL", "IMAG", "COMPLEX_ABS")))


def control_flow() -> Iterator[Model]:
    for condition in (False, True):
        model = Model()
        settings = options("If", thenSubgraphIndex=1, elseSubgraphIndex=2)
        model.giving(model.op("IF", [given([condition], BOOL), noise(F32, 4)], F32, settings))
        for name in ("EXP", "NEG"):
            model.begin_subgraph()
            model.giving(model.op(name, [noise(F32, 4)]))
        yield model

    model, state = Model(), [given([0]), noise(F32, 4)]
    settings = options("While", condSubgraphIndex=1, bodySubgraphIndex=2)
    model.giving(*model.apply("WHILE", [constant([0]), state[1]], [I32, F32], settings))
    model.begin_subgraph()
    model.giving(model.op("LESS", [model.add(state[0]), constant([3])], BOOL)).add(state[1])
    model.begin_subgraph()
    yield model.giving(model.op("ADD", [state[0], constant([1])], I32, options("Add")), model.op("COS", [state[1]]))

    model = Model()
    settings = options("StableHLOComposite", name="wave", decompositionSubgraphIndex=1, compositeAttributes=[0, 0, 1])
    model.giving(model.op("STABLEHLO_COMPOSITE", [noise(F32, 4)], F32, settings)).begin_subgraph()
    yield model.giving(model.op("SIN", [noise(F32, 4)]))

    model = Model()
    handle: tuple[Any, ...] = ("VAR_HANDLE", [], Kind("resource"), options("VarHandle", container="", sharedName="sum"))
    model.apply("CALL_ONCE", [], [], options("CallOnce", initSubgraphIndex=1))
    resource = model.op(*handle)
    total = model.op("ADD", [model.op("READ_VARIABLE", [resource], model.declare(F32, [4])), noise(F32, 4)])
    model.apply("ASSIGN_VARIABLE", [resource, total], [])
    model.giving(model.op("READ_VARIABLE", [resource])).begin_subgraph()
    model.apply("ASSIGN_VARIABLE", [model.op(*handle), weights(F32, 4)], [])
    yield model


def transformer() -> Iterator[Model]:
    """A block as the converter writes it, in which the importer fuses the norm and the attention."""
    model = Model()
    op, last, kept = model.op, constant([2]), options("Reducer", keepDims=True)
    x = op("GATHER", [weights(F32, 30, 16), given(np.arange(10).reshape(2, 5) * 3)], F32, options("Gather"))
    mean = op("MEAN", [x, last], F32, kept)
    variance = op("MEAN", [op("SQUARED_DIFFERENCE", [x, mean]), last], F32, kept)
    factor = op("MUL", [op("RSQRT", [op("ADD", [variance, constant(1e-5, F32)])]), weights(F32, 16)])
    normal = op("ADD", [op("MUL", [x, factor]), op("SUB", [weights(F32, 16), op("MUL", [mean, factor])])])

    def heads(order: list[int]) -> int:
        rows = op("FULLY_CONNECTED", [normal, weights(F32, 16, 16), weights(F32, 16)], F32, options("FullyConnected"))
        return op("TRANSPOSE", [op("RESHAPE", [rows, constant([2, 5, 2, 8])]), constant(order)])

    def times(a: int, b: int) -> int:
        return op("BATCH_MATMUL", [a, b], F32, options("BatchMatMul"))

    scores = op("MUL", [times(heads([0, 2, 1, 3]), heads([0, 2, 3, 1])), constant(0.35, F32)])
    shares = op("SOFTMAX", [op("ADD", [scores, noise(F32, 2, 1, 1, 5)])], F32, options("Softmax", beta=1))
    mixed = op("TRANSPOSE", [times(shares, heads([0, 2, 1, 3])), constant([0, 2, 1, 3])])
    yield model.giving(op("GELU", [op("ADD", [op("RESHAPE", [mixed, constant([2, 5, 16])]), x])], F32, options("Gelu")))


FAMILIES = (convolutions, images, products, stored_weights, recurrent, detection, spectra, control_flow, transformer)
