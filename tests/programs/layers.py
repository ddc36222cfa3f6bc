"""The include check passes on the source, and fails on an include against the table or on code for one system."""

import pathlib
import subprocess
import unittest

from program import ProgramTest

ROOT = pathlib.Path(__file__).parents[2]


def check(sources):
    return subprocess.run(["cmake", f"-DSOURCES={sources}", "-P", ROOT / "cmake/check_layers.cmake"], capture_output=True, text=True)


class Layers(ProgramTest):
    def test_the_source_keeps_its_layers(self):
        done = check(ROOT / "src")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_an_include_against_the_table_fails(self):
        for number, include in enumerate(['"sim/state.h"', "<sim/state.h>", '"../sim/state.h"']):
            done = check(self.write({"client/cheat.cpp": f'#include "core/vec.h"\n#include {include}\n'}, f"src{number}"))
            self.assertNotEqual(done.returncode, 0)
            self.assertIn("client/cheat.cpp", done.stderr)

    def test_code_for_one_system_is_allowed_only_in_that_systems_folder(self):
        samples = ["#include <unistd.h>", "#include <sys/stat.h>", '#  include "windows.h"', "#include <csignal>",
                   "#include <future>", "#include <emscripten/html5.h>", '#include "platform/posix/detail.h"',
                   "#ifdef _WIN32", "#ifndef __EMSCRIPTEN__", "#if TOTALITY_CLIENT && \\\n defined(__linux__)",
                   "#elif __APPLE__", 'const char* self = "/proc/self/exe";']
        for number, code in enumerate(samples):
            with self.subTest(code):
                files = dict.fromkeys(["lab/port.cpp", "platform/port.cpp", "platform/posix/port.cpp"], code + "\n")
                done = check(self.write(files, f"src{number}"))
                self.assertNotEqual(done.returncode, 0)
                self.assertEqual([name in done.stderr for name in files], [True, True, False], done.stderr)

    def test_only_the_platform_layer_may_start_threads(self):
        files = dict.fromkeys(["game/pool.cpp", "platform/pool.h", "platform/pool.cpp"], "#include <thread>\n")
        done = check(self.write(files, "src"))
        self.assertEqual([name in done.stderr for name in files], [True, True, False], done.stderr)

    def test_a_screen_that_reaches_the_simulation_through_another_header_fails(self):
        service = {"game/service.h": '#include "sim/state.h"\n'}
        self.assertEqual(check(self.write(service, "unused")).returncode, 0)
        done = check(self.write(service | {"game/screens/cheat.h": '#include "game/service.h"\n'}, "used"))
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("game/service.h", done.stderr)


unittest.main()
