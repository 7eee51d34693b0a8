"""Options, targets and the one-line errors."""

from __future__ import annotations

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from armature import BuildError
from armature.configuration import Configuration, configure
from armature.isas import isas_of
from armature.options import FIELDS, FIXED, MOOT, OLD_NAMES, parse_options
from armature.target import AARCH64, ARM32, X86_32, X86_64, Target, resolve_target

ACL_OPTIONS = """arch estate os build neon opencl multi_isa debug asserts logging Werror exceptions cppthreads openmp
    examples gemm_tuner standalone embed_kernels compress_kernels set_soname build_dir install_dir fixed_format_kernels
    experimental_dynamic_fusion data_type_support data_layout_support build_config high_priority custom_options
    toolchain_prefix compiler_prefix compiler_cache extra_cxx_flags extra_link_flags linker_script specs_file mapfile
    export_compile_commands external_tests_dir validation_tests benchmark_tests benchmark_examples validate_examples
    reference_openmp test_filter pmu mali experimental_fixed_format_kernels gles_compute internal_only"""


def arguments(line: str) -> dict[str, str]:
    return dict(word.split("=", 1) for word in line.split())


def target(line: str, machine: str = "x86_64") -> Target:
    return resolve_target(parse_options(arguments(line))[0], machine, "Linux")


def vector_isas(line: str, machine: str = "x86_64") -> list[str]:
    return [isa.name for isa in isas_of(target(line, machine)) if isa.vector_layer]


def configured(line: str, **environment: str) -> Configuration:
    return configure(arguments(line), environment)


class OptionsTest(unittest.TestCase):
    def test_every_compute_library_option_is_handled_and_documented(self) -> None:
        self.assertCountEqual([*FIELDS, *FIXED, *MOOT, *OLD_NAMES], ACL_OPTIONS.split())
        manual = Path("docs/building.md").read_text(encoding="utf-8")
        self.assertEqual([name for name in ACL_OPTIONS.split() if f"`{name}" not in manual], [])

    def test_booleans_take_the_scons_spellings(self) -> None:
        for word, value in {"1": True, "yes": True, "True": True, "0": False, "no": False, "false": False}.items():
            self.assertIs(parse_options({"debug": word})[0].debug, value)

    def test_an_option_that_changes_nothing_gets_a_note(self) -> None:
        _, notes = parse_options(arguments("neon=1 embed_kernels=0 fixed_format_kernels=1"))
        self.assertEqual([note.split()[0] for note in notes], ["embed_kernels=0"])

    def test_an_older_name_sets_the_same_option(self) -> None:
        self.assertFalse(parse_options({"experimental_fixed_format_kernels": "0"})[0].fixed_format_kernels)

    def test_refusals_are_one_line_with_the_cause(self) -> None:
        for line, cause in {
            "opnemp=1": "did you mean openmp",
            "zzz=1": "scons -h",
            "debug=maybe": "debug=maybe is not valid: use one of 0, 1",
            "opencl=1 extra_cxx_flags=-nostdinc": "apt install opencl-headers",
            "neon=0 opencl=0": "no back end",
            "os=windows": "no Windows port",
            "os=plan9": "use one of auto, linux",
            "data_type_support=fp32,fp64": "'fp64', which is not one of: all, fp16",
            "data_layout_support=": "not one of: all, nchw, nhwc",
            "build_config=absent.json": "cannot be read: No such file",
            "build_config={": "not valid JSON",
            "build_config=[]": "must be a JSON object",
            'build_config={"operator":[]}': "unknown key 'operator'",
            'build_config={"operators":"Pad"}': "must be a list of names",
            'build_config={"operators":[]}': "is empty",
            'build_config={"operators":["Conv9d"]}': "'Conv9d', which is not one of",
            'build_config={"data_types":["fp32"]} data_type_support=fp16': "leave one of them out",
            "build_config={} high_priority=1": "leave one of them out",
            "fixed_format_kernels=1 experimental_fixed_format_kernels=0": "different values",
            "arch=armv9": "use one of armv7a",
            "arch=x86_64-sve": "SVE needs a 64-bit Arm",
            "arch=armv7a-sve-sve2": "SVE needs a 64-bit Arm",
            "arch=armv8.6-a-sme2": "is not valid",
            "arch=arm64-v8a estate=32": "no 32-bit state",
            "toolchain_prefix=absent-": "absent-g++ was not found: check toolchain_prefix",
            "compiler_prefix=absent-": "check compiler_prefix",
            "compiler_cache=absent": "absent was not found",
            "extra_cxx_flags=-fno-such-flag": "-fno-such-flag",
            "extra_link_flags='": "no closing quotation",
        }.items():
            with self.subTest(line):
                with self.assertRaises(BuildError) as caught:
                    configured(line)
                self.assertIn(cause, str(caught.exception))
                self.assertNotIn("\n", str(caught.exception))

    def test_scons_prints_only_that_line(self) -> None:
        result = subprocess.run(["scons", "-Q", "exceptions=0"], capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertRegex(result.stderr, r"\Aerror: exceptions=0 is not supported: [^\n]+\n\Z")


class TargetTest(unittest.TestCase):
    def test_plain_scons_has_every_isa_of_the_host(self) -> None:
        self.assertEqual(vector_isas(""), ["portable", "avx2", "avx512"])
        self.assertEqual(vector_isas("", "aarch64"), ["neon", "sve"])
        self.assertEqual(target("", "aarch64").flags, ("-march=armv8-a",))

    def test_a_single_isa_build_has_what_its_arch_promises(self) -> None:
        self.assertEqual(vector_isas("arch=armv8a"), ["neon"])
        self.assertEqual(vector_isas("arch=armv8.2-a-sve"), ["neon", "sve"])
        self.assertEqual(vector_isas("arch=x86_64 multi_isa=0"), ["portable"])

    def test_arch_chooses_the_extensions(self) -> None:
        v82 = ["neon", "neon_fp16", "neon_dot"]
        v86 = [*v82, "neon_bf16", "neon_i8mm"]
        everything = [*v86, "sve", "sve_bf16", "sve_i8mm", "sve2"]
        for line, names in {
            "arch=armv7a": ["neon"],
            "arch=arm64-v8a": ["neon"],
            "arch=armv8.2-a": v82,
            "arch=armv8r64": v82,
            "arch=armv8.2-a-sve-sve2": [*v82, "sve", "sve2"],
            "arch=armv8.6-a": v86,
            "arch=armv8.6-a-sve2-sme2": everything,
            "arch=armv8a multi_isa=1": everything,
        }.items():
            self.assertEqual([isa.name for isa in isas_of(target(line))], names, line)

    def test_every_arch_that_spack_can_spell_for_64_bit_arm(self) -> None:
        for base in ("arm64-v8a", "arm64-v8.2-a", "armv8a", "armv8.2-a", "armv8.6-a", "armv8r64"):
            for suffix, wanted in {
                "": [],
                "-sve": ["sve"],
                "-sve2": ["sve", "sve2"],
                "-sve-sve2": ["sve", "sve2"],
            }.items():
                names = [isa.name for isa in isas_of(target(f"arch={base}{suffix} multi_isa=0"))]
                self.assertEqual([name for name in names if name in ("sve", "sve2")], wanted, base + suffix)

    def test_families(self) -> None:
        lines = ["arch=armv7a-hf", "arch=armv8a estate=32", "arch=armv8a", "arch=x86", "arch=x86 estate=32"]
        self.assertEqual([target(line).family for line in lines], [ARM32, ARM32, AARCH64, X86_64, X86_32])

    def test_only_another_family_is_cross_compiled(self) -> None:
        self.assertTrue(target("arch=armv8a").cross)
        self.assertTrue(target("arch=x86_64", "aarch64").cross)
        self.assertFalse(target("arch=armv8.2-a", "aarch64").cross)
        self.assertFalse(target("arch=armv8a build=native").cross)


class ToolchainTest(unittest.TestCase):
    def setUp(self) -> None:
        on_arm = configured("").target.family == AARCH64
        self.foreign, self.package = ("x86_64", "x86-64-linux-gnu") if on_arm else ("armv8a", "aarch64-linux-gnu")

    def test_a_missing_cross_compiler_names_its_package(self) -> None:
        with tempfile.TemporaryDirectory() as empty, mock.patch.dict(os.environ, PATH=empty):
            self.assertRaisesRegex(BuildError, rf"apt install g\+\+-{self.package}", configured, f"arch={self.foreign}")

    def test_a_compiler_for_another_machine_is_refused(self) -> None:
        self.assertRaisesRegex(BuildError, "leave build=native out", configured, f"arch={self.foreign} build=native")

    def test_a_missing_optional_library_turns_off_only_its_users(self) -> None:
        config = configured("benchmark_tests=1 extra_cxx_flags=-nostdinc")
        self.assertEqual((config.dependencies.defines, config.dependencies.google_benchmark), ((), False))
        missing = ["stb", "nlohmann-json", "FlatBuffers", "protozero", "CLI11", "Google", "OpenCL"]
        self.assertEqual([note.split()[0] for note in config.notes], missing)

    def test_folders(self) -> None:
        config = configured("build_dir=arm64 install_dir=out")
        self.assertEqual(config.install_dir, Path.cwd() / "build/arm64/out")
        self.assertEqual(configured("build_dir=/opt/b").build_dir, Path("/opt/b"))

    def test_an_install_is_versioned_unless_told_otherwise(self) -> None:
        lines = ["", "set_soname=1", "install_dir=out", "install_dir=out set_soname=0"]
        self.assertEqual([configured(line).set_soname for line in lines], [False, True, True, False])
