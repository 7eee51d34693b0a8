"""Runs ONNX's operator tests: those of Debian's libonnx-testdata, and the newer ones that the onnx package makes.

A test must pass if docs/onnx.md lists all its operators and types. Any other must pass or be refused.
The manual also explains the few newer tests whose values are known to differ.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx.backend.test.case.node import collect_testcases

from onnx_command import ROOT, RefusedError, add_command_options, run_model

DEBIAN_TESTS = Path("/usr/share/libonnx-testdata/data")
DEBIAN_SUITES = ("node", "pytorch-converted", "pytorch-operator", "simple")
OLDEST_OPSET = 7
# The defaults of ONNX's own test runner.
RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE = 1e-3, 1e-7
# These drop elements at random, and expect the choices of NumPy's generator.
RANDOM = re.compile(r"test_training_dropout(_default)?(_mask)?")
KNOWN_TO_DIFFER = re.compile(
    r"test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True"
    r"|test_attention_4d_causal_fp16_expanded"
    r"|test_logsoftmax_small_log_probability_float16_axis_-?\d_expanded(_ver18)?"
)


@cache
def listed(heading: str) -> set[str]:
    section = (ROOT / "docs/onnx.md").read_text(encoding="utf-8").partition(f"\n## {heading}\n")[2].partition("\n#")[0]
    return {name for line in section.splitlines() if line.startswith("|") for name in re.findall(r"`(.+?)`", line)}


def needs_of(graph: Any, opset: int) -> Iterator[str]:
    """Yield the graph's operators and types, as the manual names them."""
    types = [port.type.tensor_type.elem_type for port in [*graph.input, *graph.output] if port.HasField("type")]
    types += [tensor.data_type for tensor in graph.initializer]
    for node in graph.node:
        yield f"{node.domain}.{node.op_type}" if node.domain else node.op_type
        if not node.domain and opset < OLDEST_OPSET:
            versions = {onnx.defs.get_schema(node.op_type, number).since_version for number in (opset, OLDEST_OPSET)}
            if len(versions) > 1:
                yield "an outdated definition"
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from needs_of(attribute.g, opset)
            if attribute.HasField("t"):
                types.append(attribute.t.data_type)
            if attribute.name == "to":
                types.append(attribute.i)
    yield from (onnx.TensorProto.DataType.Name(code).lower() for code in types)


def must_pass(test: Path) -> bool:
    model = onnx.load(test / "model.onnx")
    opset = next((entry.version for entry in model.opset_import if not entry.domain), OLDEST_OPSET)
    needs = set(needs_of(model.graph, opset))
    lacks_doubles = "double" in needs and needs & listed("Operators without doubles")
    return needs <= listed("Operators") | listed("Types") and not lacks_doubles and not RANDOM.fullmatch(test.name)


def numbered(folder: Path, prefix: str) -> list[Path]:
    return [folder / f"{prefix}_{i}.pb" for i in range(len(list(folder.glob(f"{prefix}_*.pb"))))]


def compare(found: list[Any], files: list[Path]) -> None:
    np.testing.assert_equal(len(found), len(files), "the number of outputs")
    for ours, path in zip(found, files):
        expected = onnx.numpy_helper.to_array(onnx.load_tensor(path))
        if np.issubdtype(expected.dtype, np.floating):
            np.testing.assert_allclose(ours, expected, RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE, strict=True)
        else:
            np.testing.assert_array_equal(ours, expected, strict=True)


def outcome(options: argparse.Namespace, test: Path) -> str:
    try:
        for data in sorted(test.glob("test_data_set_*")):
            compare(run_model(options, test / "model.onnx", numbered(data, "input")), numbered(data, "output"))
    except RefusedError as error:
        if not must_pass(test):
            return "refused"
        print(f"{test.name} is refused: {error}")
    except (AssertionError, subprocess.SubprocessError) as error:
        if isinstance(error, AssertionError) and KNOWN_TO_DIFFER.fullmatch(test.name):
            return "known to differ"
        print(f"{test.name} fails: {' '.join(str(error).split())[:400]}")
    else:
        return "passed"
    return "failed"


def write_current_tests(folder: Path) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = collect_testcases(None)
    for case in cases:
        inputs, outputs = case.data_sets[0]
        data = folder / case.name / "test_data_set_0"
        data.mkdir(parents=True)
        onnx.save(case.model, data.parent / "model.onnx")
        for prefix, values in (("input", inputs), ("output", outputs)):
            for index, value in enumerate(values):
                tensor = onnx.numpy_helper.from_array(value) if isinstance(value, (np.ndarray, np.generic)) else value
                # A model that takes sequences is refused before its inputs are read.
                if isinstance(tensor, onnx.TensorProto):
                    onnx.save_tensor(tensor, data / f"{prefix}_{index}.pb")


def current_tests() -> Path:
    """Making them takes a minute, so they are kept beside the package."""
    folder = Path(sys.prefix, "node-tests")
    if not folder.exists():
        unfinished = Path(tempfile.mkdtemp(dir=sys.prefix))
        write_current_tests(unfinished)
        unfinished.rename(folder)
    return folder


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("-k", type=re.compile, default="", metavar="PATTERN", help="only the tests whose names match")
    add_command_options(parser)
    options = parser.parse_args()
    suites = {f"libonnx-testdata, {name}": DEBIAN_TESTS / name for name in DEBIAN_SUITES}
    suites[f"onnx {onnx.__version__}, node"] = current_tests()

    total: Counter[str] = Counter()
    for name, folder in suites.items():
        tests = [test for test in sorted(folder.iterdir()) if options.k.search(test.name)]
        counts = Counter(outcome(options, test) for test in tests)
        print(f"{name}: {', '.join(f'{count} {kind}' for kind, count in counts.most_common()) or 'none'}", flush=True)
        total += counts
    return 1 if total["failed"] or not total["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
