"""Runs every supported TFLite operator through `armature run` and through LiteRT's reference kernels.

  scripts/with_peers -m unittest discover -s tests/litert

ARMATURE_COMMAND names another command than build/tools/armature, and ARMATURE_FLAGS adds to its arguments.
"""

from __future__ import annotations

import contextlib
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

import layer_cases
import plain_cases
from models import Model

ROOT = Path(__file__).resolve().parents[2]
COMMAND = shlex.split(os.environ.get("ARMATURE_COMMAND", "")) or [str(ROOT / "build/tools/armature")]
FLAGS = shlex.split(os.environ.get("ARMATURE_FLAGS", ""))
FAMILIES = (*plain_cases.FAMILIES, *layer_cases.FAMILIES)


def open_litert(model: Model) -> Any:
    def with_kernels(kind: Any) -> Any:
        interpreter = Interpreter(model_content=model.pack(), experimental_op_resolver_type=kind)
        interpreter.allocate_tensors()
        return interpreter

    # A few operators have no reference kernel, and this one's window lacks its last element.
    if "LOCAL_RESPONSE_NORMALIZATION" not in model.operators:
        with contextlib.suppress(RuntimeError, ValueError):
            return with_kernels(OpResolverType.BUILTIN_REF)
    return with_kernels(OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES)


def run_litert(model: Model) -> list[Any]:
    interpreter = open_litert(model)
    for port, values in zip(interpreter.get_input_details(), model.inputs):
        interpreter.set_tensor(port["index"], values)
    interpreter.invoke()
    return [interpreter.get_tensor(port["index"]) for port in interpreter.get_output_details()]


def run_armature(model: Model) -> list[Any]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model").write_bytes(model.pack())
        arguments = ["run", f"{folder}/model", "--output-dir", folder, *FLAGS]
        for index, values in enumerate(model.inputs):
            np.save(f"{folder}/{index}.npy", values)
            arguments += ["--input", f"{folder}/{index}.npy"]
        result = subprocess.run(COMMAND + arguments, capture_output=True, text=True)
        if result.returncode:
            raise AssertionError(f"status {result.returncode}: {result.stderr}")
        return [np.load(f"{folder}/output_{index}.npy") for index in range(len(model.table.subgraphs[0].outputs))]


class OperatorTest(unittest.TestCase):
    def check(self, family: Callable[[], Iterator[Model]], share: float) -> None:
        """Floats agree to this share of the largest, quantized values to one step, and the rest exactly."""
        for number, model in enumerate(family()):
            graph = model.table.subgraphs[0]
            with self.subTest(f"{family.__name__} {number}: {' '.join(sorted(model.operators))}"):
                for index, expected, found in zip(graph.outputs, run_litert(model), run_armature(model)):
                    self.assertEqual((found.dtype, found.shape), (expected.dtype, expected.shape))
                    limit = float(graph.tensors[index].quantization is not None)
                    if expected.dtype == np.float32:
                        limit = share * np.abs(expected[np.abs(expected) < 1e38]).max(initial=0)
                    self.assertLessEqual(np.abs(found.astype(np.float64) - expected).max(initial=0), limit)

    def test_results_agree(self) -> None:
        for family in FAMILIES:
            self.check(family, 1e-5)

    def test_dynamic_range_results_agree(self) -> None:
        # LiteRT rounds these operators' inputs to 8 bits in each step, and we mostly do not.
        self.check(layer_cases.dynamic_range, 0.05)

    def test_every_documented_operator_has_a_case(self) -> None:
        table = (ROOT / "docs/tflite.md").read_text().split("## Operators")[1].split("\n## ")[0]
        tried = {name for family in FAMILIES for model in family() for name in model.operators}
        # Only MediaPipe has a kernel for this one, so tests/validation/import checks it.
        self.assertEqual(set(re.findall(r"`(\w+)`", table)) - tried, {"Convolution2DTransposeBias"})
