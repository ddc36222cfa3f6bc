"""The game mode check passes on the source, and fails on code that asks which mode is running."""

import pathlib
import subprocess
import unittest

from program import ProgramTest

ROOT = pathlib.Path(__file__).parents[2]

TWO_MODES = {
    "content/modes/race_def.h": "#pragma once\nstruct RaceDef {};\nstruct Checkpoint {};\n",
    "content/modes/siege_def.h": "#pragma once\nstruct SiegeDef {};\n",
    "content/modes/mode_def.h": "using GameModeDef = std::variant<RaceDef, SiegeDef>;\n",
    "client/modes/race_presenter.cpp": "const Checkpoint& first = std::get<RaceDef>(stage.mode).first;\n",
    "client/hud.cpp": '// Unlike a RaceDef.\nshow("Checkpoint", view.mode.bounds);\nupdate_mode(state.mode, tick);\n',
}


def check(sources):
    command = ["cmake", f"-DSOURCES={sources}", "-P", ROOT / "cmake/check_modes.cmake"]
    return subprocess.run(command, capture_output=True, text=True)


class Modes(ProgramTest):
    def assert_each_fails(self, cases, message):
        for number, (file, code) in enumerate(cases):
            with self.subTest(code):
                done = check(self.write({**TWO_MODES, file: code + "\n"}, f"src{number}"))
                self.assertNotEqual(done.returncode, 0)
                self.assertIn(f"{file}: {message}", done.stderr)

    def test_the_source_keeps_each_mode_in_its_own_files(self):
        done = check(ROOT / "src")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_own_files_registration_lines_comments_and_strings_may_name_a_mode(self):
        done = check(self.write(TWO_MODES, "src"))
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_naming_a_modes_type_elsewhere_fails(self):
        self.assert_each_fails([
            ("client/hud.cpp", "void draw(const Checkpoint& next);"),
            ("client/modes/siege_presenter.cpp", "RaceDef other;"),
            ("sim/modes/game_mode.cpp", "if (std::holds_alternative<RaceDef>(def)) return;"),
        ], "names")

    def test_inspecting_the_variant_fails(self):
        self.assert_each_fails([("client/hud.cpp", code) for code in [
            "if (stage.mode.index() == 1) return;",
            "auto* first = std::get_if<0>(&content.stages[id].mode);",
            "match(\n    run.stage().mode, [](const auto& def) { use(def); });",
            "std::visit([](const auto& mode) { use(mode); }, state->mode);",
            "std::visit(Drawer{ui}, stage.mode);",
            "const auto& status = view.mode.status;",
            "bool is_timed(const GameModeDef& def);",
        ]], "asks which game mode")


unittest.main()
