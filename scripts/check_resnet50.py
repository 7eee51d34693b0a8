#!/usr/bin/env python3
"""Compares graph_resnet50 with PyTorch. Needs: pip install torch transformers pillow"""

from __future__ import annotations

import argparse
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageOps
from transformers import ConvNextImageProcessor, ResNetForImageClassification

ROOT = Path(__file__).resolve().parent.parent
LOGIT_TOLERANCE = 1e-3
# In steps of 1/255. Two resizing passes each round once, and JPEG decoders differ by a little more.
MEAN_PIXEL_TOLERANCE = 0.5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the folder with model.safetensors and config.json")
    parser.add_argument("--image", type=Path, default=ROOT / "examples/data/chelsea.png")
    parser.add_argument(
        "--command",
        type=shlex.split,
        default=[str(ROOT / "build/examples/graph_resnet50")],
        help="the program, with any emulator before it and options after it",
    )
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        options = [f"--data={arguments.model / 'model.safetensors'}", f"--image={arguments.image}", "--runs=0"]
        options += [f"--save-input={folder}/input.npy", f"--save-logits={folder}/logits.npy"]
        if subprocess.run([*arguments.command, *options], check=False).returncode != 0:
            return 1
        our_input, our_logits = np.load(f"{folder}/input.npy"), np.load(f"{folder}/logits.npy")

    with torch.no_grad():
        logits = ResNetForImageClassification.from_pretrained(arguments.model)(torch.from_numpy(our_input)).logits
    logit_error = np.abs(our_logits - logits.numpy()).max()
    print(f"Logits: at most {logit_error:.2e} from PyTorch's, whose top 5 is {logits[0].topk(5).indices.tolist()}")

    # The model's preprocessor_config.json
    deviation = [0.229, 0.224, 0.225]
    processor = ConvNextImageProcessor(
        size=224, crop_pct=0.875, resample=Image.BICUBIC, image_mean=[0.485, 0.456, 0.406], image_std=deviation
    )
    picture = ImageOps.exif_transpose(Image.open(arguments.image)).convert("RGB")
    their_input = processor(picture, return_tensors="np")["pixel_values"]
    steps = np.abs(our_input - their_input) * np.reshape(deviation, (3, 1, 1)) * 255
    print(f"Pixels: at most {steps.max():.2f}, on average {steps.mean():.1e}, steps of 1/255 from the processor's")
    return 0 if logit_error <= LOGIT_TOLERANCE and steps.mean() <= MEAN_PIXEL_TOLERANCE else 1


if __name__ == "__main__":
    sys.exit(main())
