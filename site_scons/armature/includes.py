"""Reads which of the project's files a file includes, without a compiler and under every #if."""

from __future__ import annotations

import functools
import os
import re
from pathlib import Path

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">]+)[">]', re.MULTILINE)


@functools.cache
def direct_includes(path: Path) -> tuple[Path, ...]:
    names = INCLUDE.findall(path.read_text(encoding="utf-8-sig"))
    candidates = (folder / name for name in names for folder in (path.parent, Path(), Path("include")))
    return tuple(Path(os.path.normpath(candidate)) for candidate in candidates if candidate.is_file())


def with_includes(path: Path) -> set[Path]:
    """Return the file and all that it includes, at any depth."""
    found, pending = {path}, [path]
    while pending:
        new = set(direct_includes(pending.pop())) - found
        found |= new
        pending += new
    return found
