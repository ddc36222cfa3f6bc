"""Follows docs/tutorial.md word for word in an empty folder, and has a bot play the mod that it makes, which is the example."""

import pathlib
import re
import tomllib
import unittest

from program import ProgramTest

TUTORIAL = pathlib.Path(__file__).parents[2] / "docs" / "tutorial.md"
STEP = re.compile(r"^    \./run (?P<command>[^\n]+)$|`(?P<file>\S+)` say:\n\n```toml\n(?P<text>.*?)```", re.MULTILINE | re.DOTALL)


class Tutorial(ProgramTest):
    def test_every_step_works_and_the_mod_is_played_to_its_evolution(self):
        done = []
        for step in STEP.finditer(TUTORIAL.read_text()):
            if step["file"]:
                self.write({step["file"]: step["text"]}, ".")
            elif (words := step["command"].split())[0] == "play":  # which would wait for a person
                self.assertGreater(self.json("sim", *words[1:], "--until", 10)["kills"], 0)
            elif words[0] == "edit":
                self.json("show", *words[1:])
            else:
                done.append(self.totality(*words))

        first_check, last_check = [run.stderr for run in done if run.args[1] == "check"]
        self.assertIn("appears on no stage", first_check)
        self.assertEqual(last_check, "")
        report = tomllib.loads(next(run.stdout for run in done if run.args[1] == "sim"))
        self.assertEqual(report["outcome"], "victory")
        self.assertIn("reed_storm", report["evolutions"])

        example = TUTORIAL.parents[1] / "examples" / "bog"
        for file in (self.folder / "mods/bog").glob("[!.]*/*"):
            self.assertEqual(file.read_bytes(), (example / file.parent.name / file.name).read_bytes(), file)
        self.assertEqual(self.json("check", "--mod", example)["problems"], [])


unittest.main()
