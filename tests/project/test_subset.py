"""What a reduced build decides to keep. tests/packaging builds some."""

from __future__ import annotations

import tempfile
import unittest
from pathlib import Path

from armature.operators import FAMILY, needs_of, operator_names
from armature.options import parse_options
from armature.sources import find
from armature.subset import ALIASES, Subset, resolve_subset


def subset(**arguments: str) -> Subset:
    return resolve_subset(parse_options(arguments)[0])


def kernel_families(operators: list[str]) -> list[str]:
    return needs_of(operators)[1]


class SubsetTest(unittest.TestCase):
    def test_a_whole_build_gets_no_flags(self) -> None:
        for whole in (subset(), subset(build_config="{}"), subset(data_layout_support="nchw,NHWC")):
            self.assertEqual((whole.baseline_flags(), whole.kernel_flags), ([], []))

    def test_the_compute_library_names_stand_for_operators(self) -> None:
        self.assertLessEqual({name for names in ALIASES.values() for name in names}, set(operator_names()))
        chosen = subset(build_config='{"operators": ["Transpose", "pool2d", "Softmax"]}')
        self.assertEqual(chosen.operators, {"Permute", "Pooling", "Softmax"})
        self.assertIn("Softmax", subset(high_priority="1").left_out())

    def test_a_file_as_windows_saves_it_equals_the_options(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "config.json"
            path.write_bytes(b'\xef\xbb\xbf{\r\n"data_types": ["fp32", "fp16"],\r\n"data_layouts": ["NHWC"]\r\n}\r\n')
            from_file = subset(build_config=str(path))
        self.assertEqual(from_file, subset(data_type_support="fp16,fp32", data_layout_support="nhwc"))
        self.assertEqual(from_file.left_out(), ["integer", "nchw", "qasymm8", "qasymm8_signed", "qsymm16"])

    def test_every_description_is_found(self) -> None:
        variant = Path("src/core/ops/Description.h").read_text(encoding="utf-8").partition("std::variant<")[2]
        self.assertEqual(len(operator_names()), variant.partition(">")[0].count(",") + 1)

    def test_every_family_of_kernels_is_reached_from_an_operator(self) -> None:
        families = {
            family for path in find("src/core/kernels/*.h") for family in FAMILY.findall(path.read_text("utf-8"))
        }
        self.assertCountEqual(kernel_families(operator_names()), families)

    def test_an_operator_keeps_the_kernels_that_it_uses_through_other_files(self) -> None:
        self.assertLessEqual({"Gemm", "Winograd", "Depthwise", "Activation"}, set(kernel_families(["Convolution"])))
        self.assertIn("Int4Gemm", kernel_families(["MatMul"]))
        self.assertNotIn("Gemm", kernel_families(["Activation", "Pooling", "Reshape", "Softmax"]))
        self.assertNotIn("Gemm", kernel_families(["Binary"]))  # Its messages say "multiply".
        self.assertEqual(subset(build_config='{"operators": ["Activation"]}').operators, {"Activation"})

    def test_an_operator_keeps_those_that_it_is_built_from(self) -> None:
        self.assertIn("Convolution", subset(build_config='{"operators": ["Conv3d"]}').operators)
        self.assertIn("Gemm", kernel_families(["Convolution3d"]))
        self.assertIn("OutputStage", subset(build_config='{"operators": ["MatMul"]}').operators)
