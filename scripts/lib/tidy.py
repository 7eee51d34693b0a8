"""Runs clang-tidy with the build's own flags, for x86-64 and AArch64. Arguments: a cache folder, then files.

clang-tidy spends most of its time in the standard headers, so sources are checked many to a translation unit.
A source is skipped if it passed before with the same headers, flags and checks.
"""

from __future__ import annotations

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from armature import BuildError
from armature.configuration import Configuration, configure
from armature.includes import with_includes
from armature.opencl import embedded_kernels
from armature.options import Options
from armature.sources import find
from armature.target import AARCH64, X86_64, resolve_target
from armature.version import version_literal

BATCH_SIZE = 24
TARGET_SPECIFIC = re.compile(r"__aarch64__|__x86_64__")
DIAGNOSTIC = re.compile(r"^(?=(?:\S+:\d+:\d+: )?(?:fatal )?(?:error|warning): )", re.MULTILINE)


@dataclass(frozen=True)
class Batch:
    flags: tuple[str, ...]
    sources: list[Path]


def clang_configurations() -> list[Configuration]:
    """The host's first. Only that one has an OpenMP runtime."""
    families = {"x86_64": X86_64, "armv8a": AARCH64}
    host = resolve_target(Options()).family
    configurations = [
        configure({"arch": arch, "multi_isa": "1", "openmp": str(family == host)}, {"CXX": "clang++"})
        for arch, family in families.items()
    ]
    return sorted(configurations, key=lambda config: config.target.cross)


def groups() -> Iterator[Batch]:
    """Every source, grouped by the flags that compile it and by its top folder."""
    configurations = clang_configurations()
    kernels = {source for config in configurations for isa in config.isas for source in isa.sources()}
    for config in configurations:
        defines = (*config.dependencies.defines, *config.opencl.defines)
        common = (*config.toolchain.cxx[1:], "-I.", "-Iinclude", *(f"-D{name}" for name in defines))
        for isa in config.isas:
            yield Batch((*common, *config.isa_flags(isa)), isa.sources())
        for folder in ("tests", "src", "utils", "examples", "tools"):
            sources = [source for source in find(f"{folder}/**/*.cpp") if source not in kernels]
            if config.target.cross:
                sources = [source for source in sources if TARGET_SPECIFIC.search(source.read_text(encoding="utf-8"))]
            yield Batch((*common, *config.baseline_flags("-O0")), sources)


class Tidy:
    def __init__(self, cache: Path, scratch: Path) -> None:
        self.cache, self.scratch = cache, scratch
        self.checks = subprocess.check_output(["clang-tidy", "--version"]) + Path(".clang-tidy").read_bytes()
        cache.mkdir(parents=True, exist_ok=True)
        (scratch / "arm_compute_version.embed").write_text(version_literal({}))
        (scratch / "opencl_kernels.embed").write_text(embedded_kernels(find("src/core/CL/*.cl")))

    def stamp(self, flags: tuple[str, ...], source: Path) -> Path:
        digest = hashlib.sha256(self.checks + repr((flags, source)).encode())
        for path in sorted(with_includes(source)):
            digest.update(path.read_bytes())
        return self.cache / digest.hexdigest()

    def diagnose(self, batch: Batch) -> list[str]:
        with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=self.scratch) as unit:
            unit.writelines(f'#include "{source}"\n' for source in batch.sources)
            unit.flush()
            command = ["clang-tidy", "--quiet", "--config-file=.clang-tidy", unit.name, "--", "-ferror-limit=0"]
            result = subprocess.run([*command, f"-I{self.scratch}", *batch.flags], capture_output=True, text=True)
        diagnostics = [text for text in DIAGNOSTIC.split(result.stdout) if text.strip()]
        if result.returncode and not diagnostics:
            return [f"clang-tidy failed on {', '.join(map(str, batch.sources))}:\n{result.stderr}"]
        return diagnostics

    def check(self, batch: Batch) -> list[str]:
        """Return the findings, and stamp the sources that have none."""
        stamps = {source: self.stamp(batch.flags, source) for source in batch.sources}
        findings = self.diagnose(batch)
        errors = {location(text) for text in findings if "[clang-diagnostic-error]" in text}
        retries: list[list[Path]] = []
        if errors and len(batch.sources) > 1:
            # Private names of two sources may clash, which is no fault: check those sources apart from the rest.
            clashing = [source for source in batch.sources if source in errors]
            if len(clashing) < len(errors) or len(clashing) == len(batch.sources):
                half = len(batch.sources) // 2
                return [
                    t for part in (batch.sources[:half], batch.sources[half:]) for t in self.check_part(batch, part)
                ]
            retries = [clashing] if 2 * len(clashing) <= len(batch.sources) else [[source] for source in clashing]
            findings = [text for text in findings if location(text) not in errors]
        faulty = errors | {location(text) for text in findings}
        if all(path.is_file() for path in faulty):
            for source, stamp in stamps.items():
                if not faulty & with_includes(source):
                    stamp.touch()
        return findings + [text for part in retries for text in self.check_part(batch, part)]

    def check_part(self, batch: Batch, sources: list[Path]) -> list[str]:
        return self.check(Batch(batch.flags, sources))


def location(diagnostic: str) -> Path:
    return Path(os.path.relpath(diagnostic.partition(":")[0]))


def main() -> int:
    cache, *files = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        tidy = Tidy(cache, Path(scratch))
        batches = []
        for group in groups():
            wanted = [source for source in group.sources if not with_includes(source).isdisjoint(files)]
            stale = [source for source in wanted if not tidy.stamp(group.flags, source).exists()]
            batches += [Batch(group.flags, stale[i : i + BATCH_SIZE]) for i in range(0, len(stale), BATCH_SIZE)]
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            findings = dict.fromkeys(text for texts in pool.map(tidy.check, batches) for text in texts)
    print(*findings, sep="", end="")
    return 1 if findings else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(f"error: {error}")
