"""The instruction sets that kernels are compiled for. A new one is a row of ISAS."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from armature.target import AARCH64, ARM32, X86_32, X86_64, Family, Target


@dataclass(frozen=True)
class Isa:
    name: str
    families: tuple[Family, ...]
    flags: str
    # Whether src/core/simd has a layer for it, so that it compiles the kernels of src/core/kernels.
    vector_layer: bool
    # What `arch` must promise for a multi_isa=0 build to include it; multi_isa=1 takes the family's every row.
    needs: tuple[str, ...]

    def sources(self) -> list[Path]:
        folders = ["src/core/kernels"] if self.vector_layer else []
        folders += [f"src/core/NEON/{self.name}", f"src/core/x86/{self.name}"]
        return [path for folder in folders for path in sorted(Path(folder).glob("*.cpp"))]


AVX2 = "-mavx2 -mfma -mf16c"
AVX512 = f"{AVX2} -mavx512f -mavx512bw -mavx512dq -mavx512vl"
SVE = "-march=armv8.2-a+sve+fp16+dotprod"
ISAS = (
    Isa("portable", (X86_64, X86_32), "-msse2", vector_layer=True, needs=()),
    Isa("avx2", (X86_64, X86_32), AVX2, vector_layer=True, needs=("avx2",)),
    Isa("avx512", (X86_64,), AVX512, vector_layer=True, needs=("avx512",)),
    Isa("avx512_vnni", (X86_64,), f"{AVX512} -mavx512vnni", vector_layer=False, needs=("avx512_vnni",)),
    Isa("neon", (AARCH64, ARM32), "", vector_layer=True, needs=()),
    Isa("neon_fp16", (AARCH64,), "-march=armv8.2-a+fp16", vector_layer=False, needs=("fp16",)),
    Isa("neon_dot", (AARCH64,), "-march=armv8.2-a+dotprod", vector_layer=False, needs=("dotprod",)),
    Isa("neon_bf16", (AARCH64,), "-march=armv8.2-a+bf16", vector_layer=False, needs=("bf16",)),
    Isa("neon_i8mm", (AARCH64,), "-march=armv8.2-a+i8mm", vector_layer=False, needs=("i8mm",)),
    Isa("sve", (AARCH64,), SVE, vector_layer=True, needs=("sve",)),
    Isa("sve_bf16", (AARCH64,), f"{SVE}+bf16", vector_layer=False, needs=("sve", "bf16")),
    Isa("sve_i8mm", (AARCH64,), f"{SVE}+i8mm", vector_layer=False, needs=("sve", "i8mm")),
    Isa("sve2", (AARCH64,), f"{SVE}+sve2", vector_layer=False, needs=("sve2",)),
)


def isas_of(target: Target) -> list[Isa]:
    return [
        isa for isa in ISAS if target.family in isa.families and (target.multi_isa or target.features >= set(isa.needs))
    ]
