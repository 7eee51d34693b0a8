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
STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"')
DISPATCHER = Path("src/cpu/Operator.cpp")


@functools.cache
def code_of(path: Path) -> str:
    return re.sub(r"//.*", "", path.read_text(encoding="utf-8-sig"))


def words_used(path: Path) -> set[str]:
    return set(re.findall(r"\w+", STRING.sub("", "\n".join(USES.findall(code_of(path))))))


@functools.cache
def descriptions() -> dict[str, tuple[str, Path]]:
    """Map each operator's struct to its name and its header."""
    listed = words_used(Path("src/core/ops/Description.h"))
    found = ((path, match) for path in find("src/core/ops/**/*.h") for match in DESCRIPTION.findall(code_of(path)))
    return {struct: (name, path) for path, (struct, name) in found if struct in listed}


def operator_names() -> list[str]:
    return sorted(name for name, _ in descriptions().values())


def parts_of(words: set[str]) -> set[str]:
    """Return the structs of the operators that a file with these words may be built from."""
    if not words & {"make", "create"}:
        return set()
    named = words & descriptions().keys()
    # A description may hold another.
    return named | {part for struct in named for part in words_used(descriptions()[struct][1]) & descriptions().keys()}


def shared_definitions(source: Path) -> set[str]:
    """Return the functions and classes that a source defines for others."""
    headers = (path for path in with_includes(source) - {source} if path.is_relative_to("src/cpu"))
    declared = {word for header in headers for word in re.findall(r"\w+", code_of(header))}
    return set(DEFINITION.findall(code_of(source))) & declared - {"make"}


def needs_of(operators: Iterable[str]) -> tuple[frozenset[str], list[str]]:
    """Return these operators with those that they are built from, and the families of kernels that they can reach."""
    sources = [source for source in find("src/cpu/**/*.cpp") if source != DISPATCHER]
    makers = {struct: source for source in sources for struct in MAKE.findall(code_of(source))}
    definitions = {source: shared_definitions(source) for source in sources}
    wanted = set(operators)
    structs = {struct for struct, (name, _) in descriptions().items() if name in wanted}
    reached: set[Path] = set()
    pending = {makers[struct] for struct in structs & makers.keys()}
    while pending:
        path = pending.pop()
        reached.add(path)
        needed = set(direct_includes(path))
        if path.is_relative_to("src/cpu"):
            words = words_used(path)
            structs |= parts_of(words)
            needed |= {source for source, names in definitions.items() if names & words}
            needed |= {makers[struct] for struct in structs & makers.keys()}
        pending |= needed - reached
    families = {family for path in reached for family in FAMILY.findall(code_of(path))}
    return frozenset(descriptions()[struct][0] for struct in structs), sorted(families)
