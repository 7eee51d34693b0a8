# Turns the command line into a target and a toolchain. See docs/building.md, or run `scons -h`.
import os
import sys

from SCons.Script import ARGUMENTS, AddOption, DefaultEnvironment, GetOption, Help, SConscript, SetOption

from armature import BuildError
from armature.configuration import configure
from armature.options import options_help
from armature.rules import Rules

AddOption("--verbose", action="store_true", help="print whole commands")
Help(options_help())
SetOption("num_jobs", len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count())
DefaultEnvironment(tools=[])

if not GetOption("help"):
    try:
        config = configure(ARGUMENTS, os.environ)
        if not GetOption("silent"):
            isas = ", ".join(isa.name for isa in config.isas)
            print(f"Building for {config.target.family.name} with {config.toolchain.cxx[0]}; kernels: {isas}")
        for note in config.notes:
            print(f"note: {note}", file=sys.stderr)
        SConscript("SConscript", exports={"rules": Rules(config, GetOption("verbose"))})
    except (BuildError, OSError) as error:
        sys.exit(f"error: {error}")
