"""Probes the optional libraries for the target."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from armature.options import Options
from armature.toolchain import Toolchain

GOOGLETEST_SOURCES = Path("/usr/src/googletest/googletest")


@dataclass(frozen=True)
class Dependencies:
    defines: tuple[str, ...]
    # These two are false unless an option needs the library and it was found.
    googletest: bool
    # Set when GoogleTest has no library for the target, as in a cross build.
    googletest_sources: Path | None
    google_benchmark: bool


def probe_dependencies(options: Options, toolchain: Toolchain) -> tuple[Dependencies, list[str]]:
    """Return what was found, and a note for each thing that is turned off."""
    notes = []

    def found(present: bool, name: str, package: str, loss: str) -> bool:
        if not present:
            notes.append(f"{name} was not found for the target, so {loss} (Debian and Ubuntu: apt install {package})")
        return present

    def has_library(header: str, library: str) -> bool:
        return toolchain.has_header(header) and not toolchain.link_error(f"-l{library}", "-pthread")

    defines = []
    if found(toolchain.has_header("stb/stb_image.h"), "stb", "libstb-dev", "JPEG and PNG pictures cannot be read"):
        defines.append("ARMATURE_HAS_STB")
    has_json = toolchain.has_header("nlohmann/json.hpp")
    if found(has_json, "nlohmann-json", "nlohmann-json3-dev", "safetensors weights cannot be read"):
        defines.append("ARMATURE_HAS_JSON")
    has_flatbuffers = toolchain.has_header("flatbuffers/flatbuffers.h")
    if found(has_flatbuffers, "FlatBuffers", "libflatbuffers-dev", "TFLite models cannot be read"):
        defines.append("ARMATURE_HAS_FLATBUFFERS")
    if found(toolchain.has_header("protozero/pbf_reader.hpp"), "protozero", "libprotozero-dev", "ONNX is not read"):
        defines.append("ARMATURE_HAS_PROTOZERO")
    if found(toolchain.has_header("CLI/CLI.hpp"), "CLI11", "libcli11-dev", "the armature command is not built"):
        defines.append("ARMATURE_HAS_CLI11")

    wants_tests = options.validation_tests or options.validate_examples
    from_sources = wants_tests and not has_library("gtest/gtest.h", "gtest")
    validation = wants_tests and found(
        not from_sources or GOOGLETEST_SOURCES.is_dir(), "GoogleTest", "libgtest-dev", "the tests are not built"
    )
    benchmark = (options.benchmark_tests or options.benchmark_examples) and found(
        has_library("benchmark/benchmark.h", "benchmark"),
        "Google Benchmark",
        "libbenchmark-dev, of the target's architecture",
        "the benchmarks are not built",
    )
    return Dependencies(tuple(defines), validation, GOOGLETEST_SOURCES if from_sources else None, benchmark), notes
