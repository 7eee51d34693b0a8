"""The version text that the library carries."""

from __future__ import annotations

import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

# The Compute Library release whose API this follows; oneDNN reads it from the embedded file.
VERSION = "53.1.0"
MAJOR_VERSION = VERSION.partition(".")[0]


def git_hash() -> str:
    if not Path(".git").exists() or not shutil.which("git"):
        return "unknown"
    result = subprocess.run(["git", "rev-parse", "HEAD"], capture_output=True, text=True)
    return "unknown" if result.returncode else result.stdout.strip()


def version_literal(arguments: Mapping[str, str]) -> str:
    """Return the text of build_information() as a C++ string literal."""
    text = f"arm_compute_version=v{VERSION} Build options: {dict(sorted(arguments.items()))} Git hash={git_hash()}"
    return json.dumps(text, ensure_ascii=False) + "\n"
