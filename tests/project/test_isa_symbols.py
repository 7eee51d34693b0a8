"""The build's check that ISA objects share nothing with baseline code."""

from __future__ import annotations

import subprocess
import tempfile
import unittest

from armature.isa_symbols import isa_leaks


def leaks(source: str) -> str:
    with tempfile.NamedTemporaryFile(suffix=".o") as output:
        subprocess.run(
            ["g++", "-std=c++17", "-c", "-x", "c++", "-", "-o", output.name], input=source.encode(), check=True
        )
        return "\n".join(isa_leaks("nm", output.name, "sve"))


class IsaSymbolsTest(unittest.TestCase):
    def test_own_and_private_symbols_pass(self) -> None:
        source = """
            int declared_elsewhere();
            static int hidden() { return declared_elsewhere(); }
            namespace arm_compute::simd::sve { inline int &counter() { static int n; return n; } }
            namespace arm_compute::kernels::sve {
            struct Tile { int rows() const { return [] { return 4; }(); } };
            template <int N> int kernel() { return N + hidden() + simd::sve::counter() + Tile().rows(); }
            int (*table[])() = {kernel<1>, kernel<2>};
            }"""
        self.assertEqual(leaks(source), "")

    def test_a_shared_inline_function_is_named(self) -> None:
        source = "inline int twice(int x) { return 2 * x; } namespace arm_compute::kernels::sve { auto f = twice; }"
        self.assertIn("defines twice(int) outside arm_compute::kernels::sve", leaks(source))

    def test_a_template_is_judged_by_its_own_namespace(self) -> None:
        source = """
            template <class T> T make() { return {}; }
            namespace arm_compute::kernels::sve { struct Tile {}; auto f = make<Tile>; }"""
        self.assertIn("make<arm_compute::kernels::sve::Tile>()", leaks(source))

    def test_another_isa_with_the_same_prefix_is_foreign(self) -> None:
        self.assertIn("kernels::sve2::f()", leaks("namespace arm_compute::kernels::sve2 { void f() {} }"))

    def test_a_static_initialiser_is_refused(self) -> None:
        self.assertIn("static initialiser", leaks("int f(); namespace arm_compute::kernels::sve { int n = f(); }"))
