"""Runs a model through `armature run`."""

from __future__ import annotations

import argparse
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

ROOT = Path(__file__).resolve().parents[2]


class RefusedError(Exception):
    """The command ended with status 1 and a message."""


def add_command_options(parser: argparse.ArgumentParser) -> None:
    default = [str(ROOT / "build/tools/armature")]
    parser.add_argument("--command", type=shlex.split, default=default, help="with any emulator before it")
    parser.add_argument("--flags", type=shlex.split, default=[], help="for `armature run`, such as --flags=--target=CL")


def run_model(options: argparse.Namespace, model: Path, inputs: Sequence[Path]) -> list[Any]:
    with tempfile.TemporaryDirectory() as folder:
        arguments = ["run", str(model), *(f"--input={path}" for path in inputs), "--output-dir", folder]
        command = [*options.command, *arguments, *options.flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False, timeout=600)
        if result.returncode == 1 and result.stderr.strip():
            raise RefusedError(result.stderr.strip())
        result.check_returncode()
        return [np.load(Path(folder, f"output_{i}.npy")) for i in range(len(list(Path(folder).iterdir())))]
