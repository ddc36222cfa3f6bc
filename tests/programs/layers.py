"""The include check passes on the source, and fails on an include against the table."""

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

    def test_a_screen_that_reaches_the_simulation_through_another_header_fails(self):
        service = {"game/service.h": '#include "sim/state.h"\n'}
        self.assertEqual(check(self.write(service, "unused")).returncode, 0)
        done = check(self.write(service | {"game/screens/cheat.h": '#include "game/service.h"\n'}, "used"))
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("game/service.h", done.stderr)


unittest.main()
