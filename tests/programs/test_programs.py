"""The test and benchmark programs in $ARMATURE_BUILD take the Compute Library's flags."""

from __future__ import annotations

import json
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

PROGRAMS = Path(os.environ.get("ARMATURE_BUILD", "build")).resolve() / "tests"


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, program: str, *flags: str, status: int = 0) -> str:
        if not (PROGRAMS / program).exists():
            self.skipTest(f"{program} is not built")
        result = subprocess.run(
            [PROGRAMS / program, *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            cwd=self.folder,
            env={**os.environ, "ARM_COMPUTE_CL_CACHE": ""},
        )
        self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def report(self, program: str, *flags: str) -> Any:
        self.call(program, *flags, "--json-file=report.json")
        return json.loads((self.folder / "report.json").read_text(encoding="utf-8"))


class ValidationTest(ProgramTest):
    PROGRAM = "arm_compute_validation"

    def test_a_filter_narrows_googletests_own(self) -> None:
        flags = ("--list-tests", "--filter=^NEON/GraphPlacement/(Live|Prefers)", "--gtest_filter=-*.Live*")
        self.assertEqual(self.call(self.PROGRAM, *flags).split(), ["GraphPlacement.", "PrefersMemoryThatWasJustInUse"])

    def test_iterations_and_instruments(self) -> None:
        flags = ("--filter=GraphPlacement.Live", "--seed=5", "--threads=2", "--instruments=WALL_CLOCK_TIMER_MS")
        self.assertEqual(self.call(self.PROGRAM, *flags, "--iterations=3").count("wall_clock_timer: "), 3)
        test = self.report(self.PROGRAM, *flags)["testsuites"][0]["testsuite"][0]
        self.assertRegex(test["wall_clock_timer"], r"^[\d.]+ ms$")

    def test_refusals(self) -> None:
        for flag, cause in {
            "--filter=(": "not a regular expression",
            "--filter=^nothing$": "matches no test",
            "--instruments=pmu": "scheduler_timer",
            "--iterations=0": "at least 1",
            "--fliter=x": "unknown option",
            "--gtest_fliter=x": "unknown option",
        }.items():
            self.assertIn(cause, self.call(self.PROGRAM, flag, status=1))


class BenchmarkTest(ProgramTest):
    def test_the_suite_takes_threads_and_times_the_scheduler(self) -> None:
        flags = ("--filter=network/mobilenet_v1", "--iterations=2", "--threads=3", "--instruments=scheduler_timer_ms")
        [row] = self.report("arm_compute_benchmark", *flags)["benchmarks"]
        self.assertEqual((row["iterations"], row["time_unit"]), (2, "ms"))
        self.assertIn("threads:3", row["name"])
        self.assertTrue(any(name.endswith("_ms") and time > 0 for name, time in row.items()), row)

    def test_a_twin_times_each_step_of_its_graph(self) -> None:
        flags = ("--iterations=3", "--instruments=SCHEDULER_TIMER_MS", "--example_args=--threads=2,--batches=2")
        whole, *steps = self.report("benchmark_graph_lenet", *flags)["benchmarks"]
        self.assertEqual(whole["iterations"], 3)
        self.assertTrue(0 < whole["MIN_ms"] <= whole["MEDIAN_ms"] <= whole["MAX_ms"], whole)
        self.assertIn("softmax", steps[-1]["name"])
        self.assertLess(sum(step["AVG_ms"] for step in steps), whole["AVG_ms"])

    def test_a_twin_passes_on_arguments_and_errors(self) -> None:
        self.assertIn("AVG_ms", self.call("benchmark_neon_sgemm", "--benchmark_min_time=0.01", "--example_args=8,8,8"))
        self.assertIn("K is missing", self.call("benchmark_neon_sgemm", "--example_args=8,8", status=1))


class ValidateExamplesTest(ProgramTest):
    def test_graph_layers(self) -> None:
        window = "--width=11,--channels=5,--batch=2,--weights_height=2,--stride_x=2"
        for name, flags in (
            ("convolution", f"{window},--OFM=7,--padding_mode=Same"),
            ("depthwiseconvolution", f"{window},--depth_multiplier=2,--padding_top=1,--layout=NCHW"),
            ("fully_connected", "--width=70,--num_outputs=9,--batch=3"),
        ):
            for kind in ("F32", "F16", "QASYMM8"):
                self.call(f"validate_graph_{name}", f"--example_args={flags},--type={kind}")

    def test_a_wrong_result_fails(self) -> None:
        header = b"{'descr': '<f4', 'fortran_order': False, 'shape': (1,)}\n"
        array = b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header + struct.pack("<f", 100)
        (self.folder / "wrong.npy").write_bytes(array)
        log = self.call("validate_graph_fully_connected", "--example_args=--reference_image=wrong.npy", status=1)
        self.assertIn("1 of 1 elements are wrong", log)

    def test_cl_gemm(self) -> None:
        for flags in ("--b=2,--alpha=2,--beta=0.5", "--type=QASYMM8,--k=20,--add_bias"):
            self.call("validate_cl_gemm", f"--example_args={flags}")
