"""Reduced libraries are smaller, run what they kept, and refuse the rest with the option to change."""

from __future__ import annotations

from checkout import CACHED, CLIENT, CheckoutTest, run


class ReducedTest(CheckoutTest):
    whole_size: int

    @classmethod
    def build(cls, *options: str) -> int:
        """Return the bytes of code and constants in the shared library."""
        run("scons", *CACHED, "multi_isa=0", "opencl=0", *options, "libraries", cwd=cls.clone)
        return int(run("size", cls.clone / "build/libarm_compute.so").split()[6])

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.whole_size = cls.build()
        run("g++", "-c", CLIENT / "Probe.cpp", "-o", cls.folder / "probe.o", "-I.", "-Iinclude", cwd=cls.clone)
        run("g++", cls.folder / "probe.o", "-o", cls.folder / "probe", "-Lbuild", "-larm_compute", cwd=cls.clone)

    def probe(self) -> dict[str, str]:
        output = run(self.folder / "probe", LD_LIBRARY_PATH=str(self.clone / "build"))
        return {case: outcome for case, _, outcome in (line.partition(": ") for line in output.splitlines())}

    def test_data_types_and_layouts(self) -> None:
        size = self.build("data_type_support=fp32", "data_layout_support=nhwc", "fixed_format_kernels=0")
        self.assertLess(size, 0.85 * self.whole_size)
        outcomes = self.probe()
        for case in ("F32 pooling", "F32 convolution"):
            self.assertEqual(outcomes[case], "right", case)
        self.assertIn("left out of this build; add qasymm8 to data_type_support", outcomes["QASYMM8 pooling"])
        self.assertIn("add nchw to data_layout_support", outcomes["NCHW pooling"])
        self.assertIn("fixed_format_kernels=1", outcomes["fixed format"])
        self.assertNotIn("armature", outcomes)

    def test_operators_and_the_log(self) -> None:
        size = self.build('build_config={"operators": ["Pool2d"]}', "logging=1")
        self.assertLess(size, 0.6 * self.whole_size)
        outcomes = self.probe()
        for case in ("F32 pooling", "QASYMM8 pooling", "NCHW pooling"):
            self.assertEqual(outcomes[case], "right", case)
        self.assertIn("Convolution was left out of this build", outcomes["F32 convolution"])
        self.assertRegex(outcomes["armature"], r"^Pooling\(F32 .*\): \w+_pooling_f32$")
