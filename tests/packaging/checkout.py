"""A fresh clone to build in, and the programs that use what it builds."""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLIENT = ROOT / "tests/packaging/client"
# As CI passes them to scripts/test, so that its objects are reused.
CACHED = ("Werror=1", "compiler_cache=ccache")
ARM64_CXX = "g++" if platform.machine() == "aarch64" else "aarch64-linux-gnu-g++"
QEMU = ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-cpu", "neoverse-n1")
CLIENT_OUTPUT = "0 0 2 6\n"


def run(*command: str | Path, cwd: Path | None = None, **environment: str) -> str:
    """Return what the command prints. It must succeed."""
    # Neither this checkout's build scripts nor a library on the user's path may stand in for those under test.
    inherited = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "LD_LIBRARY_PATH")}
    result = subprocess.run(
        command, cwd=cwd, env=inherited | environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if result.returncode:
        raise AssertionError(f"{result.stdout}\n{' '.join(map(str, command))} ended with status {result.returncode}")
    return result.stdout


class CheckoutTest(unittest.TestCase):
    """Gives each class a temporary `folder`, and in it a `clone` of the working tree."""

    folder: Path
    clone: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp(prefix="armature-"))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        origin, cls.clone = cls.folder / "origin.git", cls.folder / "clone"
        settings = {"GIT_CONFIG_GLOBAL": os.devnull}
        git = ("git", f"--git-dir={origin}", f"--work-tree={ROOT}", "-c", "user.name=Test", "-c", "user.email=")
        run("git", "init", "--bare", origin, cwd=ROOT, **settings)
        run(*git, "add", "--all", cwd=ROOT, **settings)
        run(*git, "commit", "--message=The working tree", cwd=ROOT, **settings)
        run("git", "clone", origin.as_uri(), cls.clone, cwd=ROOT, **settings)
        shutil.rmtree(origin)
