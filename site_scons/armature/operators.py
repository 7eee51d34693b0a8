"""Reads from the sources which operators exist and which kernels each uses, so that a new one needs no list here."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from pathlib import Path

from armature.includes import direct_includes, with_includes
from armature.sources import find

DESCRIPTION = re.compile(r'^struct (\w+)[^;]*?const char \*name = "(\w+)"', re.MULTILINE)
FAMILY = re.compile(r"Family family = Family::(\w+)")
MAKE = re.compile(r"^Status make\(const (?:ops::)?(\w+)", re.MULTILINE)
# Declarations and definitions start in the first column, and uses do not. A method stands for its class.
DEFINITION = re.compile(r"^(?!\s|//)[^(=\n]*?(\w+)(?:::~?\w+)?\(", re.MULTILINE)
USES = re.compile(r"^(?:[ \t]|class |struct |using ).*", re.MULTILINE)
DISPATCHER = Path("src/cpu/Operator.cpp")


@functools.cache
def code_of(path: Path) -> str:
    return re.sub(r"//.*", "", path.read_text(encoding="utf-8-sig"))


@functools.cache
def descriptions() -> dict[str, str]:
    """Map each operator's struct to its name."""
    return dict(match for path in find("src/core/ops/**/*.h") for match in DESCRIPTION.findall(code_of(path)))


def operator_names() -> list[str]:
    return sorted(descriptions().values())


def shared_definitions(source: Path) -> set[str]:
    """Return the functions and classes that a source defines for others."""
    headers = (path for path in with_includes(source) - {source} if path.is_relative_to("src/cpu"))
    declared = {word for header in headers for word in re.findall(r"\w+", code_of(header))}
    return set(DEFINITION.findall(code_of(source))) & declared - {"make"}


def kernel_families(operators: Iterable[str]) -> list[str]:
    """Return the families of kernels that the CPU's code for these operators can reach."""
    sources = [source for source in find("src/cpu/**/*.cpp") if source != DISPATCHER]
    makers = {struct: source for source in sources for struct in MAKE.findall(code_of(source))}
    definitions = {source: shared_definitions(source) for source in sources}
    wanted = set(operators)
    pending = [source for struct, source in makers.items() if descriptions()[struct] in wanted]
    reached = set(pending)
    while pending:
        path = pending.pop()
        needed = set(direct_includes(path))
        if path.is_relative_to("src/cpu"):
            words = set(re.findall(r"\w+", "".join(USES.findall(code_of(path)))))
            needed |= {source for source, names in definitions.items() if names & words}
            if words & {"make", "create"}:  # It is built from other operators.
                needed |= {source for struct, source in makers.items() if struct in words}
        pending += needed - reached
        reached |= needed
    return sorted({family for path in reached for family in FAMILY.findall(code_of(path))})
