"""Turns arch=, estate=, os= and multi_isa= into the machine to build for."""

from __future__ import annotations

import platform
import re
from dataclasses import dataclass

from armature import BuildError
from armature.options import Options


@dataclass(frozen=True)
class Family:
    name: str
    bits: int
    triplet: str
    # Predefined by a compiler that targets this family.
    macro: str


AARCH64 = Family("AArch64", 64, "aarch64-linux-gnu", "__aarch64__")
ARM32 = Family("32-bit Arm", 32, "arm-linux-gnueabihf", "__arm__")
X86_64 = Family("x86-64", 64, "x86_64-linux-gnu", "__x86_64__")
X86_32 = Family("32-bit x86", 32, "i686-linux-gnu", "__i386__")


@dataclass(frozen=True)
class Base:
    """An arch= value without its suffixes."""

    # The first is the one that estate=auto picks.
    families: tuple[Family, ...]
    features: tuple[str, ...] = ()


BASES = {
    "armv7a": Base((ARM32,)),
    "armv7a-hf": Base((ARM32,)),
    "armv8a": Base((AARCH64, ARM32)),
    "arm64-v8a": Base((AARCH64,)),
    "armv8.2-a": Base((AARCH64, ARM32), ("fp16", "dotprod")),
    "arm64-v8.2-a": Base((AARCH64,), ("fp16", "dotprod")),
    "armv8.6-a": Base((AARCH64,), ("fp16", "dotprod", "i8mm", "bf16")),
    "armv8r64": Base((AARCH64,), ("fp16", "dotprod")),
    "x86_32": Base((X86_32,)),
    "x86_64": Base((X86_64, X86_32)),
    "x86": Base((X86_64, X86_32)),
}

HOST_ARCHS = {
    **dict.fromkeys(("x86_64", "amd64"), "x86_64"),
    **dict.fromkeys(("i386", "i686"), "x86_32"),
    **dict.fromkeys(("aarch64", "arm64"), "armv8a"),
    **dict.fromkeys(("armv7l", "armv8l"), "armv7a-hf"),
}


@dataclass(frozen=True)
class Target:
    arch: str
    family: Family
    os: str
    multi_isa: bool
    # What the CPUs that the build is for may have. Each is still checked at run time.
    features: frozenset[str]
    # For the code outside the kernels.
    flags: tuple[str, ...]
    cross: bool


def split_arch(arch: str) -> tuple[Base, tuple[str, ...]]:
    """Return the base and the SVE features of an arch= value."""
    match = re.fullmatch(r"(.*?)(-sve)?(-sve2(-sme2)?)?", arch)
    if not match or match[1] not in BASES:
        raise BuildError(
            f"arch={arch} is not valid: use one of {', '.join(BASES)}; 64-bit Arm may add -sve, -sve2 or -sve2-sme2"
        )
    return BASES[match[1]], ("sve", "sve2") if match[3] else ("sve",) if match[2] else ()


def choose_family(arch: str, base: Base, estate: str) -> Family:
    for family in base.families:
        if estate in ("auto", str(family.bits)):
            return family
    raise BuildError(f"arch={arch} has no {estate}-bit state: leave estate out")


# Without it a 32-bit program cannot list a folder whose entries have 64-bit offsets, nor open a file over 2 GB.
LARGE_FILES = "-D_FILE_OFFSET_BITS=64"
# For everything but the kernels, which do all the arithmetic. So arch= only chooses which kernels are in the build.
BASELINE_FLAGS = {
    AARCH64: ("-march=armv8-a",),
    ARM32: ("-march=armv7-a", "-mthumb", "-mfpu=neon", LARGE_FILES),
    X86_64: (),
    X86_32: ("-msse2", "-mfpmath=sse", LARGE_FILES),  # x87 arithmetic would round differently
}


def resolve_target(options: Options, machine: str = platform.machine(), system: str = platform.system()) -> Target:
    """`machine` and `system` describe the host, as uname does."""
    host_arch = HOST_ARCHS.get(machine.lower())
    arch = options.arch or host_arch
    if not arch:
        raise BuildError(f"there are no kernels for this {machine} host: cross-compile, for example with arch=armv8a")
    base, sve = split_arch(arch)
    family = choose_family(arch, base, options.estate)
    if sve and family != AARCH64:
        raise BuildError(f"arch={arch} is not valid: SVE needs a 64-bit Arm target, such as arch=armv8.2-a-sve")
    multi_isa = options.multi_isa
    if multi_isa is None:
        multi_isa = not options.arch or family in (X86_64, X86_32)
    host_os = {"Darwin": "macos", "OpenBSD": "openbsd"}.get(system, "linux")
    return Target(
        arch=arch,
        family=family,
        os=host_os if options.os == "auto" else options.os,
        multi_isa=multi_isa,
        features=frozenset(base.features + (("fp16", "dotprod", *sve) if sve else ())),
        flags=BASELINE_FLAGS[family],
        cross=options.build != "native" and (not host_arch or BASES[host_arch].families[0] != family),
    )
