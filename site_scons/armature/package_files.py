"""The pkg-config files and the CMake package of an install. They name no absolute path, so the install can move."""

from __future__ import annotations

import re
from pathlib import Path

from armature.configuration import Configuration
from armature.version import MAJOR_VERSION, VERSION

TEMPLATES = Path(__file__).parent / "templates"


def fill(template: str, **values: object) -> str:
    text = (TEMPLATES / f"{template}.in").read_text(encoding="utf-8")
    return re.sub(r"@(\w+)@", lambda match: str(values[match[1]]), text)


def package_files(config: Configuration) -> dict[str, str]:
    """Map each file's path below the prefix to its text."""
    static = config.options.standalone
    # What must follow the static libraries.
    system = [*config.thread_flags(), *(f"-l{name}" for name in config.opencl.libraries)]
    shared_suffix = ".dylib" if config.target.os == "macos" else ".so"
    return {
        "lib/pkgconfig/arm_compute.pc": fill(
            "library.pc",
            name="arm_compute",
            description="Armature's neural-network operators",
            version=VERSION,
            requires="",
            libs=" ".join(["-larm_compute", *(system if static else [])]),
            private_libs=" ".join(system),
        ),
        "lib/pkgconfig/arm_compute_graph.pc": fill(
            "library.pc",
            name="arm_compute_graph",
            description="Armature's graph API and model readers",
            version=VERSION,
            requires=f"arm_compute = {VERSION}",
            libs="-larm_compute_graph",
            private_libs="",
        ),
        "lib/cmake/Armature/ArmatureConfig.cmake": fill(
            "ArmatureConfig.cmake",
            kind="STATIC" if static else "SHARED",
            suffix="-static.a" if static else shared_suffix,
            links=";".join(system if static else []),
            static_links=";".join(system),
        ),
        "lib/cmake/Armature/ArmatureConfigVersion.cmake": fill(
            "ArmatureConfigVersion.cmake",
            version=VERSION,
            major=MAJOR_VERSION,
            pointer_bytes=config.target.family.bits // 8,
        ),
    }
