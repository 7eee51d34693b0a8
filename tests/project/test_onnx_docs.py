"""docs/onnx.md lists exactly the operators and types that the importer has."""

from __future__ import annotations

import re
import unittest
from pathlib import Path

SOURCES = Path("src/import/onnx")


def listed(heading: str) -> list[str]:
    section = Path("docs/onnx.md").read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n#")[0]
    return [name for line in section.splitlines() if line.startswith("|") for name in re.findall(r"`(.+?)`", line)]


class OnnxDocsTest(unittest.TestCase):
    def test_operators(self) -> None:
        sources = "".join(path.read_text("utf-8") for path in SOURCES.glob("*Operators.cpp"))
        self.assertCountEqual(listed("Operators"), re.findall(r'\{"([\w.]+)", \d+,', sources))

    def test_types(self) -> None:
        source = (SOURCES / "TensorReader.cpp").read_text("utf-8")
        self.assertCountEqual(listed("Types"), re.findall(r'\{"(\w+)", DataType::', source))
