"""docs/tflite.md lists exactly the operators that the importer has."""

from __future__ import annotations

import re
import unittest
from pathlib import Path


class TfliteDocsTest(unittest.TestCase):
    def test_the_list_of_operators(self) -> None:
        sources = "".join(path.read_text("utf-8") for path in Path("src/import/tflite").glob("*Lowerings.cpp"))
        lowered = re.findall(r'\{"(?:custom operator )?(\w+)",\s+\{lower_', sources)
        table = Path("docs/tflite.md").read_text("utf-8").split("## Operators")[1].split("\n## ")[0]
        self.assertIn("CONV_2D", lowered)
        self.assertEqual(sorted(re.findall(r"`(\w+)`", table)), sorted(lowered))
