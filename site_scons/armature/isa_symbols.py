"""Checks that an object compiled with an ISA's flags cannot reach a CPU without that ISA.

The linker keeps any one copy of an inline function or template, and static initialisers run on every CPU.
"""

from __future__ import annotations

import re
import subprocess

# Emitted by compilers and sanitizers, and free of vector instructions.
HARMLESS = re.compile(r"__x86\.get_pc_thunk\.|_*odr_asan|_+asan_globals_registered")


def list_symbols(nm: str, path: str, *flags: str) -> list[tuple[str, str]]:
    """Return the (kind, name) of each defined symbol, in the file's order."""
    output = subprocess.run([nm, "--defined-only", "-p", *flags, path], capture_output=True, text=True, check=True)
    return [(kind, name) for _, kind, name in (line.split(maxsplit=2) for line in output.stdout.splitlines())]


def isa_leaks(nm: str, path: str, isa: str) -> list[str]:
    """Return one line for each fault of the object at `path`."""
    # Mangled, because a demangled template begins with its return type. The prefixes cover local statics,
    # their guards, virtual tables and qualified members.
    own = re.compile(rf"_?_Z(?:GV|T[VIS])?Z*N[rVK]*[RO]?11arm_compute(?:7kernels|4simd){len(isa)}{isa}")
    faults = []
    for (kind, name), (_, readable) in zip(list_symbols(nm, path), list_symbols(nm, path, "-C")):
        if "_GLOBAL__sub_I_" in name or "_GLOBAL__I_" in name:
            faults.append(f"{path} has a static initialiser ({name}): make its globals constexpr")
        elif (kind.isupper() or kind in "uvw") and kind != "N" and not own.match(name) and not HARMLESS.match(name):
            faults.append(f"{path} defines {readable} outside arm_compute::kernels::{isa} and arm_compute::simd::{isa}")
    return list(dict.fromkeys(faults))
