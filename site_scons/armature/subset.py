"""Reduced builds: turns data_type_support, data_layout_support, build_config and high_priority into defines."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from armature import BuildError
from armature.operators import needs_of, operator_names
from armature.options import Options

DATA_TYPES = ("qasymm8", "qasymm8_signed", "qsymm16", "fp16", "fp32", "integer")
DATA_LAYOUTS = ("nhwc", "nchw")
HIGH_PRIORITY = ["Activation", "Conv2d", "DepthwiseConv2d", "Permute", "Pool2d", "Reshape"]

# The Compute Library's names for operators, where they are not ours.
ALIASES = {
    **dict.fromkeys(("Add", "ElementwiseBinary", "Mul", "PRelu", "Sub"), ("Arithmetic",)),
    **dict.fromkeys(("Copy", "Flatten"), ("Reshape",)),
    **dict.fromkeys(("Split", "StridedSlice"), ("Slice",)),
    "BatchNormalize": ("BatchNormalization",),
    "Conv2d": ("Convolution",),
    "Conv3d": ("Convolution3d",),
    "Deconv2d": ("Deconvolution",),
    "DepthConvert": ("Cast",),
    "DepthwiseConv2d": ("DepthwiseConvolution",),
    "Gemm": ("MatMul", "OutputStage"),
    "MeanStdDevNormalize": ("LayerNormalization",),
    "Pool2d": ("Pooling",),
    "Scale": ("Resize",),
    "Transpose": ("Permute",),
}


@dataclass(frozen=True)
class Subset:
    operators: frozenset[str]
    data_types: frozenset[str]
    data_layouts: frozenset[str]
    fixed_formats: bool

    def left_out(self) -> list[str]:
        kept = self.operators | self.data_types | self.data_layouts
        names = sorted({*operator_names(), *DATA_TYPES, *DATA_LAYOUTS} - kept)
        return names if self.fixed_formats else [*names, "fixed_format_kernels"]

    def baseline_flags(self) -> list[str]:
        """See src/common/LeftOut.h."""
        return [f"-DARMATURE_LEFT_OUT={','.join(names)}"] if (names := self.left_out()) else []

    @cached_property
    def kernel_flags(self) -> list[str]:
        """See src/core/kernels/Kept.h."""
        if self.operators == set(operator_names()) and self.data_types == set(DATA_TYPES):
            return []
        families = ["Count", *needs_of(self.operators)[1]]  # Count keeps the list from being empty.
        return [
            f"-DARMATURE_KEPT_FAMILIES={','.join(f'Family::{family}' for family in families)}",
            f"-DARMATURE_KEEPS_F32={int('fp32' in self.data_types)}",
            f"-DARMATURE_KEEPS_F16={int('fp16' in self.data_types)}",
            f"-DARMATURE_KEEPS_INTEGERS={int(not self.data_types <= {'fp32', 'fp16'})}",
        ]


def read_build_config(value: str) -> dict[str, list[str]]:
    """`value` is JSON, or the path of a JSON file."""
    try:
        config = json.loads(value if value.lstrip().startswith(("{", "[")) else Path(value).expanduser().read_bytes())
    except OSError as error:
        raise BuildError(f"build_config={value} cannot be read: {error.strerror}") from error
    except ValueError as error:
        raise BuildError(f"build_config is not valid JSON: {error}") from error
    keys = ("operators", "data_types", "data_layouts")
    if not isinstance(config, dict):
        raise BuildError(f"build_config must be a JSON object with any of the keys {', '.join(keys)}")
    for key, names in config.items():
        if key not in keys:
            raise BuildError(f"build_config has the unknown key {key!r}: use {', '.join(keys)}")
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise BuildError(f"{key} in build_config must be a list of names")
    return config


def choose(source: str, names: Iterable[str], known: Sequence[str]) -> frozenset[str]:
    """Return the members of `known` that `names` asks for, in either case."""
    spellings = {name.lower(): (name,) for name in known} | {"all": tuple(known)}
    chosen: set[str] = set()
    for name in names:
        if name.strip().lower() not in spellings:
            raise BuildError(f"{source} names {name!r}, which is not one of: all, {', '.join(sorted(known))}")
        chosen.update(spellings[name.strip().lower()])
    if not chosen:
        raise BuildError(f"{source} is empty, so nothing could run: leave it out to keep everything")
    return frozenset(chosen)


def resolve_subset(options: Options) -> Subset:
    if options.high_priority and options.build_config:
        raise BuildError("high_priority=1 is itself a build_config: leave one of them out")
    config = {"operators": HIGH_PRIORITY} if options.high_priority else read_build_config(options.build_config or "{}")

    def from_either(key: str, option: str, known: Sequence[str]) -> frozenset[str]:
        value = getattr(options, option)
        if key not in config:
            return choose(f"{option}={value}", value.split(","), known)
        if value != "all":
            raise BuildError(f"both {option} and {key} in build_config are given: leave one of them out")
        return choose(f"{key} in build_config", config[key], known)

    named = choose("operators in build_config", config.get("operators", ["all"]), [*operator_names(), *ALIASES])
    operators = frozenset(operator for name in named for operator in ALIASES.get(name, (name,)))
    return Subset(
        needs_of(operators)[0] if "operators" in config else operators,
        from_either("data_types", "data_type_support", DATA_TYPES),
        from_either("data_layouts", "data_layout_support", DATA_LAYOUTS),
        options.fixed_format_kernels,
    )
