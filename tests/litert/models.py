"""Writes small models through LiteRT's own schema, so that no field number or default here comes from the importer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

ABSENT = -1
SAME, VALID = schema.Padding.SAME, schema.Padding.VALID
RELU, RELU_N1_TO_1, RELU6, TANH = 1, 2, 3, 4
random = np.random.default_rng(0)


@dataclass(frozen=True)
class Kind:
    """A tensor's type, with one scale or one for each index along `axis`."""

    name: str
    scale: Any = None
    zero: int = 0
    axis: int = 0


F32, I32, I64, BOOL = Kind("float32"), Kind("int32"), Kind("int64"), Kind("bool")


@dataclass(frozen=True)
class Operand:
    values: Any
    kind: Kind
    role: str = "input"  # Or "constant" or "variable".
    shape: Any = None  # If it is not that of the values.
    sparsity: Any = None


def noise(kind: Kind, *shape: int, low: float = -1, high: float = 1, role: str = "input") -> Operand:
    """A quantized byte takes all its levels. Other integers lie within ten times the bounds."""
    if kind.name.startswith("float"):
        values = random.uniform(low, high, shape)
    elif kind.name == "bool":
        values = random.integers(0, 2, shape)
    elif kind.scale is None or kind.name in ("int32", "int64"):
        values = random.integers(int(10 * low), int(10 * high), shape)
    else:
        limits = np.iinfo(kind.name)
        values = random.integers(max(limits.min, -limits.max), limits.max + 1, shape)
    return Operand(np.asarray(values).astype(kind.name), kind, role)


def weights(kind: Kind, *shape: int, **bounds: float) -> Operand:
    return noise(kind, *shape, role="constant", **bounds)


def constant(values: Any, kind: Kind = I32) -> Operand:
    return Operand(np.array(values, kind.name), kind, "constant")


def given(values: Any, kind: Kind = I32) -> Operand:
    return Operand(np.array(values, kind.name), kind)


def variable(kind: Kind, *shape: int) -> Operand:
    return Operand(np.zeros(shape, kind.name), kind, "variable")


def options(table: str, **fields: Any) -> Any:
    made = getattr(schema, f"{table}OptionsT")()
    for name, value in fields.items():
        getattr(made, name)
        setattr(made, name, value)
    return made


class Model:
    """Tensors and operators go to the subgraph that was begun last."""

    def __init__(self) -> None:
        self.table = schema.ModelT()
        self.table.version, self.table.buffers = 3, [schema.BufferT()]
        self.table.operatorCodes, self.table.subgraphs = [], []
        self.inputs: list[Any] = []
        self.operators: set[str] = set()
        self.begin_subgraph()

    def begin_subgraph(self) -> None:
        self.graph = schema.SubGraphT()
        self.graph.tensors, self.graph.inputs, self.graph.outputs, self.graph.operators = [], [], [], []
        self.table.subgraphs.append(self.graph)

    def declare(self, kind: Kind, shape: Any = ()) -> int:
        tensor = schema.TensorT()
        tensor.name, tensor.shape = f"t{len(self.graph.tensors)}", list(shape)
        tensor.type = getattr(schema.TensorType, kind.name.upper())
        if kind.scale is not None:
            tensor.quantization = levels = schema.QuantizationParametersT()
            levels.scale = [float(scale) for scale in np.atleast_1d(kind.scale)]
            levels.zeroPoint, levels.quantizedDimension = [kind.zero] * len(levels.scale), kind.axis
        self.graph.tensors.append(tensor)
        return len(self.graph.tensors) - 1

    def add(self, operand: Operand | int) -> int:
        if isinstance(operand, int):
            return operand
        index = self.declare(operand.kind, operand.shape or operand.values.shape)
        tensor = self.graph.tensors[index]
        tensor.isVariable, tensor.sparsity = operand.role == "variable", operand.sparsity
        if operand.role == "constant":
            tensor.buffer = len(self.table.buffers)
            self.table.buffers.append(schema.BufferT(data=np.frombuffer(operand.values.tobytes(), np.uint8)))
        if operand.role == "input":
            self.graph.inputs.append(index)
            self.inputs += [operand.values] if len(self.table.subgraphs) == 1 else []
        return index

    def apply(self, name: str, operands: list[Any], results: list[Any], settings: Any = None) -> list[int]:
        """A result is a Kind or a tensor's index. Bytes as `settings` make the operator a custom one."""
        self.operators.add(name)
        op, code = schema.OperatorT(), schema.OperatorCodeT()
        if isinstance(settings, bytes):
            code.builtinCode, code.customCode, op.customOptions = schema.BuiltinOperator.CUSTOM, name, list(settings)
        else:
            code.builtinCode = getattr(schema.BuiltinOperator, name)
            table = type(settings).__name__.removesuffix("T")
            if hasattr(schema.BuiltinOptions, table):
                op.builtinOptionsType, op.builtinOptions = getattr(schema.BuiltinOptions, table), settings
            elif settings:
                op.builtinOptions2Type, op.builtinOptions2 = getattr(schema.BuiltinOptions2, table), settings
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        code.version = 2 if name == "BROADCAST_TO" else 1
        op.opcodeIndex = len(self.table.operatorCodes)
        self.table.operatorCodes.append(code)
        op.inputs = [self.add(operand) for operand in operands]
        op.outputs = [result if isinstance(result, int) else self.declare(result) for result in results]
        self.graph.operators.append(op)
        return list(op.outputs)

    def op(self, name: str, operands: list[Any], result: Any = F32, settings: Any = None) -> int:
        return self.apply(name, operands, [result], settings)[0]

    def giving(self, *outputs: int) -> Model:
        self.graph.outputs = list(outputs)
        return self

    def pack(self) -> bytes:
        builder = flatbuffers.Builder()
        builder.Finish(self.table.Pack(builder), b"TFL3")
        return bytes(builder.Output())


def single(name: str, operands: list[Any], results: Any = F32, settings: Any = None) -> Model:
    model = Model()
    return model.giving(*model.apply(name, operands, results if isinstance(results, list) else [results], settings))
