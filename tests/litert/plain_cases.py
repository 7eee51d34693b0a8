"""Operators without weights. Each function yields models."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from models import BOOL, F32, I32, I64, RELU6, Kind, Model, constant, given, noise, options, single

I8, U8, I16 = Kind("int8", 0.02, -7), Kind("uint8", 0.02, 120), Kind("int16", 1 / 8192)
QUANTIZED = (I8, U8, I16)


def wider(kind: Kind) -> Kind:
    return Kind(kind.name, kind.scale * 1.7, kind.zero + (kind.name != "int16") * 5) if kind.scale else kind


def unary() -> Iterator[Model]:
    for name in ("ABS", "CEIL", "COS", "ELU", "EXP", "FLOOR", "NEG", "ROUND", "SIGN", "SIN", "SQUARE", "ZEROS_LIKE"):
        yield single(name, [noise(F32, 3, 7, low=-4, high=4)])
    for name in ("LOG", "SQRT", "RSQRT"):
        yield single(name, [noise(F32, 3, 7, low=0.1, high=9)])
    for name in ("ABS", "NEG", "SIGN", "ZEROS_LIKE"):
        yield single(name, [noise(I32, 9)], I32)
    for name in ("ABS", "ELU", "EXP"):
        yield single(name, [noise(I8, 200)], wider(I8))
    yield single("RSQRT", [given(range(-100, 127), Kind("int8", 0.02, -128))], Kind("int8", 0.006, -128))
    yield single("LOGICAL_NOT", [noise(BOOL, 9)], BOOL)


def activations() -> Iterator[Model]:
    for kind in (F32, I8, U8):
        x = noise(kind, 4, 50, low=-8, high=8)
        for name in ("RELU", "RELU6", "RELU_N1_TO_1", "RELU_0_TO_1", "HARD_SWISH"):
            yield single(name, [x], wider(kind))
        yield single("LEAKY_RELU", [x], wider(kind), options("LeakyRelu", alpha=0.3))
        for approximate in (False, True):
            yield single("GELU", [x], wider(kind), options("Gelu", approximate=approximate))
        yield single("PRELU", [x, noise(kind, 50, role="constant")], wider(kind))
    fractions = (F32, Kind("int8", 1 / 256, -128), Kind("uint8", 1 / 256))
    for kind, fraction, signed in zip(
        (F32, I8, U8), fractions, (F32, Kind("int8", 1 / 128), Kind("uint8", 1 / 128, 128))
    ):
        yield single("LOGISTIC", [noise(kind, 200)], fraction)
        yield single("TANH", [noise(kind, 200)], signed)
        yield single("SOFTMAX", [noise(kind, 2, 3, 5)], fraction, options("Softmax", beta=1.5))
    yield single("LOG_SOFTMAX", [noise(F32, 3, 9)])
    yield single("LOG_SOFTMAX", [noise(I8, 3, 9)], Kind("int8", 1 / 16, 127))


def binary() -> Iterator[Model]:
    for kind, name in product((F32, I32, I64, *QUANTIZED), ("Add", "Sub", "Mul")):
        operands = [noise(kind, 2, 1, 5, 3), noise(wider(kind), 4, 1, 3)]
        for function in (0, RELU6):
            yield single(name.upper(), operands, wider(kind), options(name, fusedActivationFunction=function))
    for kind, name in product((F32, I32), ("DIV", "FLOOR_DIV", "FLOOR_MOD")):
        operands = [noise(kind, 4, 6, low=-9, high=9), given([3, -2, 1, 7, -5, 4], kind)]
        yield single(name, operands, kind, options("Div") if name == "DIV" else None)
    for kind, name in product((F32, I32, I8), ("MAXIMUM", "MINIMUM", "SQUARED_DIFFERENCE")):
        yield single(name, [noise(kind, 3, 8), noise(kind, 8)], kind)
    for name in ("EQUAL", "NOT_EQUAL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL"):
        for kind in (F32, I32, I64, I8):
            yield single(name, [given([[1], [2], [3]], kind), given([3, 2, -1, 1], kind)], BOOL)
    for name in ("LOGICAL_AND", "LOGICAL_OR"):
        yield single(name, [noise(BOOL, 3, 8), noise(BOOL, 8)], BOOL)
    yield single("POW", [noise(F32, 3, 4, low=0.1, high=3), noise(F32, 4)])
    yield single("POW", [noise(I32, 5), constant([3])], I32)
    yield single("ATAN2", [noise(F32, 20), noise(F32, 20)])
    yield single("BITWISE_XOR", [noise(I32, 9), noise(I32, 9)], I32)
    yield single("RIGHT_SHIFT", [noise(I32, 4, low=-90, high=90), given([0, 1, 3, 9])], I32)
    yield single("ADD_N", [noise(F32, 2, 5) for _ in range(3)])
    yield single("SELECT", [noise(BOOL, 6), noise(F32, 6, 2), noise(F32, 6, 2)])
    yield single("SELECT_V2", [noise(BOOL, 6), noise(I8, 3, 1), noise(I8, 3, 6)], I8)


def conversions() -> Iterator[Model]:
    for source, target in product((F32, I32, I64, BOOL, Kind("uint8"), Kind("int16")), repeat=2):
        yield single("CAST", [noise(source, 12, low=0, high=9)], target)
    for kind in QUANTIZED:
        yield single("QUANTIZE", [noise(F32, 60, low=-5, high=5)], kind)
        yield single("DEQUANTIZE", [noise(kind, 60)])
        yield single("QUANTIZE", [noise(I8, 60)], wider(kind))
    yield single("QUANTIZE", [noise(I16, 60)], Kind("int32", 1e-5, 3))
    by_channel = Kind("int8", [0.1, 0.02, 0.3], 0, 1)
    yield single("DEQUANTIZE", [noise(by_channel, 2, 3, 4)])
    model = Model()
    yield model.giving(model.op("QUANTIZE", [noise(F32, 2, 3, 4)], model.declare(by_channel, [2, 3, 4])))
    yield single("DEQUANTIZE", [noise(Kind("float16"), 9)])
    yield single("BITCAST", [noise(F32, 9)], I32)
    yield single("FAKE_QUANT", [noise(F32, 60)], F32, options("FakeQuant", min=-0.3, max=0.8, numBits=5))


def reductions() -> Iterator[Model]:
    for axes, keeps in product(([1, 2], [-1], [0, 3, 0], [0, 1, 2, 3]), (False, True)):
        settings = options("Reducer", keepDims=keeps)
        for kind, name in product((F32, I8, U8), ("MEAN", "SUM", "REDUCE_MAX", "REDUCE_MIN")):
            result = kind if name.startswith("REDUCE") else wider(kind)
            yield single(name, [noise(kind, 2, 3, 4, 5), constant(axes)], result, settings)
        yield single("REDUCE_PROD", [noise(F32, 2, 3, 2, 2, low=0.5, high=2), constant(axes)], F32, settings)
        yield single("SUM", [noise(I32, 2, 3, 4, 5), given(axes)], I32, settings)
        for name in ("REDUCE_ALL", "REDUCE_ANY"):
            yield single(name, [noise(BOOL, 2, 2, 1, 2), constant(axes)], BOOL, settings)
    for kind, axis in product((F32, U8, I32), (0, -1)):
        yield single("ARG_MAX", [noise(kind, 9, 3, 21), constant(axis)], I64, options("ArgMax", outputType=4))
        yield single("ARG_MIN", [noise(kind, 9, 3, 21), constant([axis])], I32, options("ArgMin", outputType=2))
        yield single("TOPK_V2", [noise(kind, 3, 20), constant(4)], [kind, I32])
    for kind, exclusive, reverse in product((F32, I32), (False, True), (False, True)):
        settings = options("Cumsum", exclusive=exclusive, reverse=reverse)
        yield single("CUMSUM", [noise(kind, 2, 5, 3), constant(1)], kind, settings)
    yield single("L2_NORMALIZATION", [noise(F32, 2, 3, 9)], F32, options("L2Norm"))
    yield single("L2_NORMALIZATION", [noise(I8, 3, 9)], Kind("int8", 1 / 128), options("L2Norm"))
    settings = options("LocalResponseNormalization", radius=2, bias=1.5, alpha=0.3, beta=0.75)
    yield single("LOCAL_RESPONSE_NORMALIZATION", [noise(F32, 1, 2, 3, 9)], F32, settings)


def moves() -> Iterator[Model]:
    for kind in (F32, I8, I32):
        x = noise(kind, 2, 4, 6, 4)
        yield single("RESHAPE", [x, constant([3, -1, 8])], kind)
        yield single("RESHAPE", [x, given([-1, 2])], kind)
        yield single("RESHAPE", [x], kind, options("Reshape", newShape=[6, 32]))
        yield single("EXPAND_DIMS", [x, constant(-2)], kind)
        yield single("TRANSPOSE", [x, constant([2, 0, 3, 1])], kind)
        yield single("TILE", [x, constant([2, 1, 1, 3])], kind)
        yield single("REVERSE_V2", [x, constant([2])], kind)
        yield single("CONCATENATION", [x, noise(kind, 2, 4, 1, 4)], kind, options("Concatenation", axis=-2))
        yield single("PACK", [x, noise(kind, 2, 4, 6, 4)], kind, options("Pack", valuesCount=2, axis=1))
        yield single("UNPACK", [x], [kind] * 4, options("Unpack", num=4, axis=1))
        yield single("SPLIT", [constant(2), x], [kind] * 3, options("Split", numSplits=3))
        yield single("SPLIT_V", [x, constant([1, -1, 2]), constant(2)], [kind] * 3, options("SplitV", numSplits=3))
        yield single("SLICE", [x, constant([0, 1, 2, 0]), constant([1, -1, 3, 4])], kind)
        yield single("SLICE", [x, given([1, 1, 2, 0]), constant([1, 2, 3, 4])], kind)
        padding = constant([[0, 1], [2, 1], [1, 3], [0, 2]])
        yield single("PAD", [x, padding], kind)
        yield single("PADV2", [x, padding, constant([5], kind)], kind)
        for mode in (0, 1):
            yield single("MIRROR_PAD", [x, padding], kind, options("MirrorPad", mode=mode))
        yield single("DEPTH_TO_SPACE", [x], kind, options("DepthToSpace", blockSize=2))
        yield single("SPACE_TO_DEPTH", [x], kind, options("SpaceToDepth", blockSize=2))
        yield single("SPACE_TO_BATCH_ND", [x, constant([2, 3]), constant([[1, 1], [2, 1]])], kind)
        yield single(
            "BATCH_TO_SPACE_ND", [noise(kind, 12, 2, 3, 2), constant([2, 3]), constant([[1, 0], [2, 1]])], kind
        )
        yield single("BROADCAST_TO", [noise(kind, 3, 1), constant([2, 3, 4])], kind)
        yield single("SHAPE", [x], I32, options("Shape", outType=2))
        yield single("RANK", [x], I32)
        for axes in ([], [-1]):
            yield single("SQUEEZE", [noise(kind, 1, 3, 1)], kind, options("Squeeze", squeezeDims=axes))
    yield single("CONCATENATION", [noise(U8, 2, 9), noise(wider(U8), 3, 9)], U8, options("Concatenation"))
    yield single("TRANSPOSE", [noise(F32, 2, 3, 2, 3, 2, 4), constant([5, 1, 3, 0, 4, 2])])
    yield single("BROADCAST_ARGS", [given([3, 1]), given([2, 1, 5])], I32)
    yield single("FILL", [given([2, 3]), given(1.5, F32)])
    yield single("RANGE", [given(9), given(-3), given(-4)], I32)
    yield single("RANGE", [constant(0.5, F32), constant(3, F32), constant(0.4, F32)])


def strided_slices() -> Iterator[Model]:
    for begin, end, step, masks in (
        ([0, 1, -4], [2, 100, -1], [1, 2, 1], {}),
        ([-1, 3, 5], [0, -9, 1], [-1, -2, -3], {}),
        ([1, 2, 3], [2, 1, 1], [1, -1, 2], {"beginMask": 2, "endMask": 6}),
        ([1, -2], [2, -1], [1, 1], {"shrinkAxisMask": 3}),
        ([0, 1], [0, 4], [1, 2], {"ellipsisMask": 1}),
        ([0, 0, 1], [0, 2, 3], [1, 1, 1], {"newAxisMask": 1}),
        ([1, 1, 2], [1, 2, 3], [1, 1, 1], {"offset": True}),
        ([2, 0, 0], [1, 4, 6], [1, 1, 1], {}),
    ):
        operands = [noise(F32, 3, 4, 6), constant(begin), constant(end), constant(step)]
        yield single("STRIDED_SLICE", operands, F32, options("StridedSlice", **masks))


def indexing() -> Iterator[Model]:
    for kind in (F32, I8, I32):
        x = noise(kind, 2, 4, 5)
        for axis, batches in ((1, 0), (-1, 0), (2, 1)):
            settings = options("Gather", axis=axis, batchDims=batches)
            yield single("GATHER", [x, given([[3, 0, 1], [2, 2, 0]], I64)], kind, settings)
        yield single("GATHER_ND", [x, given([[1, 3], [0, 2]])], kind)
        yield single("DYNAMIC_UPDATE_SLICE", [x, noise(kind, 1, 2, 3), given([1, 9, 1])], kind)
    for kind in (F32, I32, I64, Kind("int8"), BOOL):
        yield single("SCATTER_ND", [given([[4], [1], [4], [0], [2]]), noise(kind, 5, 3), constant([6, 3])], kind)
    for kind in (F32, I32):
        x = noise(kind, 5, 3)
        yield single("SEGMENT_SUM", [x, constant([0, 0, 1, 2, 2])], kind)
        for how in ("MAX", "MIN", "PROD", "SUM"):
            yield single(f"UNSORTED_SEGMENT_{how}", [x, given([2, 0, -1, 2, 0]), constant(3)], kind)
        operands = [given([[0, 1], [2, 3]]), constant([3, 4]), noise(kind, 2), constant(7, kind)]
        yield single("SPARSE_TO_DENSE", operands, kind, options("SparseToDense"))
        for axis in (-1, 0):
            operands = [given([[0, 3], [-1, 7]]), constant(4), constant(5, kind), constant(-2, kind)]
            yield single("ONE_HOT", operands, kind, options("OneHot", axis=axis))
        settings = options("ReverseSequence", seqDim=0, batchDim=1)
        yield single("REVERSE_SEQUENCE", [x, given([5, 0, 3])], kind, settings)
    for table in (F32, Kind("int8", 0.1), Kind("int8", [0.1, 0.2, 0.03, 0.4])):
        yield single("EMBEDDING_LOOKUP", [given([3, 0, 3]), noise(table, 4, 6, role="constant")])


FAMILIES = (unary, activations, binary, conversions, reductions, moves, strided_slices, indexing)
