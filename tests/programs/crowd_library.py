"""The crowd library, as a programmer with no other part of the project gets it."""

import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

SOURCE = pathlib.Path(__file__).resolve().parents[2] / "crowd"
CMAKE = os.environ.get("CMAKE", "cmake")
CONSUMER = """cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES C)
find_package(TotalityCrowd 0.2 REQUIRED)
add_executable(chase chase.c)
target_link_libraries(chase TotalityCrowd::crowd)
"""


def output(*command, **options):
    return subprocess.check_output(command, text=True, **options)


class CrowdLibrary(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = pathlib.Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        source = shutil.copytree(SOURCE, cls.folder / "source")
        build = cls.folder / "build"
        output(CMAKE, "-S", source, "-B", build, "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_INSTALL_LIBDIR=lib")
        output(CMAKE, "--build", build)
        output(CMAKE, "--install", build, "--prefix", cls.folder / "prefix")
        shutil.rmtree(source)
        shutil.rmtree(build)
        cls.libraries = cls.folder / "prefix/lib"

    def test_a_c_program_links_it_by_pkg_config_and_by_cmake(self):
        project = self.folder / "consumer"
        project.mkdir()
        shutil.copy(SOURCE / "examples/chase.c", project)
        environment = os.environ | {"PKG_CONFIG_PATH": self.libraries / "pkgconfig", "LD_LIBRARY_PATH": self.libraries}
        flags = output("pkg-config", "--cflags", "--libs", "totality-crowd", env=environment).split()
        output("cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "chase.c", *flags, cwd=project)
        lines = output(project / "a.out", env=environment).splitlines()
        alive = [int(line.split()[2]) for line in lines]
        self.assertEqual(alive[0], 10000)
        self.assertLess(alive[-1], 9800)

        (project / "CMakeLists.txt").write_text(CONSUMER)
        output(CMAKE, "-B", "build", f"-DCMAKE_PREFIX_PATH={self.libraries.parent}", cwd=project)
        output(CMAKE, "--build", "build", cwd=project)
        self.assertEqual(output(project / "build/chase").splitlines(), lines)

    def test_it_exports_only_its_interface_and_has_no_variables(self):
        symbols = [line.split()[1:] for line in
                   output("nm", "--dynamic", "--defined-only", self.libraries / "libtotality_crowd.so").splitlines()]
        self.assertIn(["T", "tc_crowd_step"], symbols)
        self.assertEqual([name for kind, name in symbols if kind != "T" or not name.startswith("tc_")], [])

    def test_the_python_example_draws_bodies_on_both_sides_of_the_wall(self):
        picture = self.folder / "crowd.ppm"
        output(sys.executable, SOURCE / "examples/picture.py", self.libraries / "libtotality_crowd.so", picture)
        header, pixels = picture.read_bytes().split(b"\n", 1)
        self.assertEqual(header, b"P6 1024 1024 255")
        for left, right in (0, 390), (410, 1024):
            reds = b"".join(pixels[3 * (1024 * y + left):3 * (1024 * y + right):3] for y in range(1024))
            self.assertGreater(sum(red >= 60 for red in reds), 5000)


if __name__ == "__main__":
    unittest.main()
