"""Compares Xenova/all-MiniLM-L6-v2 with ONNX Runtime, on a batch with one whole and one padded sequence."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

from onnx_command import add_command_options, run_model

VOCABULARY = 30522
TOLERANCE = 1e-4  # The outputs reach about 6.


def largest_difference(options: argparse.Namespace, model: Path, length: int) -> float:
    positions = np.arange(length, dtype=np.int64)
    inputs = {
        "input_ids": np.random.default_rng(length).integers(VOCABULARY, size=(2, length), dtype=np.int64),
        "attention_mask": np.stack([positions >= 0, positions < length * 2 // 3]).astype(np.int64),
        "token_type_ids": np.stack([positions >= length // 2, positions < 0]).astype(np.int64),
    }
    (expected,) = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"]).run(None, inputs)
    with tempfile.TemporaryDirectory() as folder:
        for name, values in inputs.items():
            np.save(Path(folder, name), values)
        (found,) = run_model(options, model, [Path(folder, f"{name}.npy") for name in inputs])
    return float(np.abs(found - expected).max()) if found.shape == expected.shape else float("inf")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_command_options(parser)
    options = parser.parse_args()
    model = Path(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    print(model)
    differences = {length: largest_difference(options, model, length) for length in (16, 128)}
    for length, difference in differences.items():
        print(f"Length {length}: the largest difference is {difference:.2g}, and the limit {TOLERANCE}")
    return 0 if all(difference <= TOLERANCE for difference in differences.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
