"""The option lines that the Compute Library's packagers use, word for word, and the files that they then expect."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from armature.version import VERSION
from checkout import ARM64_CXX, CLIENT, CLIENT_OUTPUT, QEMU, CheckoutTest, run

TOOLS = ("scons", "python3", "sh", "ccache", ARM64_CXX, "as", "ld", "ar", "ranlib", "nm")


class RecipesTest(CheckoutTest):
    @classmethod
    def setUpClass(cls) -> None:
        """Leaves a tree as from a release's archive, and a PATH with only a compiler and SCons."""
        super().setUpClass()
        shutil.rmtree(cls.clone / ".git")
        (cls.folder / "bin").mkdir()
        for tool in TOOLS:
            (cls.folder / "bin" / tool).symlink_to(shutil.which(tool) or tool)

    def build(self, line: str) -> None:
        shutil.rmtree(self.clone / "build", ignore_errors=True)
        # Either way the compiler's command is the one that scripts/test has cached.
        flags = "" if "Werror=1" in line else "-Werror"
        compiler = f"ccache {ARM64_CXX}"
        run("scons", *line.split(), cwd=self.clone, PATH=str(self.folder / "bin"), CXX=compiler, CXXFLAGS=flags)

    def check_client(self, includes: list[Path], lib: Path, *more_libraries: str) -> None:
        program = self.folder / "client"
        flags = [*(f"-I{folder}" for folder in includes), f"-L{lib}", f"-Wl,-rpath,{lib}", *more_libraries]
        flags += ["-include", "src/common/cpuinfo/CpuInfo.h", "-larm_compute_graph", "-larm_compute"]
        run(ARM64_CXX, "-std=c++14", CLIENT / "Client.cpp", "-o", program, *flags, cwd=self.folder)
        self.assertEqual(run(*QEMU, program), CLIENT_OUTPUT)

    def test_spack(self) -> None:
        prefix = self.folder / "spack"
        self.build(f"""-j2 debug=0 cppthreads=1 openmp=0 arch=armv8.2-a-sve-sve2 multi_isa=0 neon=1
            experimental_dynamic_fusion=0 experimental_fixed_format_kernels=1 benchmark_examples=0 validate_examples=0
            validation_tests=0 benchmark_tests=0 build=native install_dir={prefix}""")
        (prefix / "arm_compute").symlink_to("include/arm_compute")
        (prefix / "build").symlink_to("lib")
        (prefix / "src/common/cpuinfo").mkdir(parents=True)
        for name in ("CpuInfo.h", "CpuIsaInfo.h", "CpuModel.h"):
            shutil.copy(self.clone / "src/common/cpuinfo" / name, prefix / "src/common/cpuinfo")
        for name in ("arm_compute", "arm_compute_core", "arm_compute_graph"):
            self.assertTrue((prefix / f"lib/lib{name}.so").is_file(), name)
        self.check_client([prefix, prefix / "include"], prefix / "build", "-larm_compute_core")

    def test_pytorch_wheels(self) -> None:
        acl = self.folder / "acl"
        self.build(f"""Werror=1 -j8 build_dir={acl}/build debug=0 neon=1 opencl=0 os=linux openmp=1 cppthreads=0
            arch=armv8a multi_isa=1 fixed_format_kernels=1 build=native""")
        for name in ("arm_compute", "include", "utils", "support", "src"):
            shutil.copytree(self.clone / name, acl / name)
        # A wheel carries these two files under these names, so neither may be a link or need another name.
        needs = run("readelf", "-d", acl / "build/libarm_compute_graph.so", acl / "build/libarm_compute.so")
        self.assertEqual(set(re.findall(r"\[(libarm_.*)\]", needs)), {"libarm_compute.so", "libarm_compute_graph.so"})
        self.assertIn("libgomp", needs)
        self.check_client([acl, acl / "include"], acl / "build")

    def test_onednn_ci(self) -> None:
        self.build("""Werror=0 debug=0 neon=1 opencl=0 embed_kernels=0 os=linux arch=armv8.2-a build=native multi_isa=1
            fixed_format_kernels=1 cppthreads=0 openmp=0 examples=0 validation_tests=0""")
        (version_file,) = self.clone.rglob("arm_compute_version.embed")
        self.assertIn(f"arm_compute_version=v{VERSION} ", version_file.read_text(encoding="utf-8"))
        self.assertTrue((self.clone / "include/half/half.hpp").is_file())
        self.check_client([self.clone, self.clone / "include"], self.clone / "build")
