"""Follows docs/tutorial.md word for word in an empty folder, and has bots play the game that it makes and the one that it starts from."""

import pathlib
import re
import tomllib
import unittest

from program import ProgramTest

ROOT = pathlib.Path(__file__).parents[2]
TUTORIAL = ROOT / "docs" / "tutorial.md"
STEP = re.compile(r"^    \./run (?P<command>[^\n]+)$|`(?P<file>\S+)`(?P<verb> say|, change these lines):\n\n```toml\n(?P<text>.*?)```",
                  re.MULTILINE | re.DOTALL)
SETTING = r"^({key}) = (?:\[\n(?:.*\n)*?\]|.*)$"  # One line, or a list that closes at the start of a later one.


class Tutorial(ProgramTest):
    def change(self, file, settings):
        """Puts each of the settings in place of the file's first that has the same key."""
        text = (self.folder / file).read_text()
        for new in re.finditer(SETTING.format(key=r"\w+"), settings, re.MULTILINE):
            old = re.search(SETTING.format(key=new[1]), text, re.MULTILINE)
            self.assertIsNotNone(old, f"{file} has no {new[1]}")
            text = text[:old.start()] + new[0] + text[old.end():]
        self.write({file: text}, ".")

    def test_every_step_works_and_the_game_is_won(self):
        steps = list(STEP.finditer(TUTORIAL.read_text()))
        self.assertEqual(sum(bool(step["file"]) for step in steps), TUTORIAL.read_text().count("```toml"))
        done = []
        for step in steps:
            if step["verb"] == " say":
                self.write({step["file"]: step["text"]}, ".")
            elif step["file"]:
                self.change(step["file"], step["text"])
            elif (words := step["command"].split())[0] == "play":  # which would wait for a person
                self.assertGreater(self.json("sim", *words[1:], "--until", 10)["kills"], 0)
            elif words[0] == "edit":
                self.json("show", *words[1:])
            elif words[0] not in ("export", "serve") and "--file" not in words:  # which need the web runtime, or the reader's own art
                done.append(self.totality(*words))

        first_check, last_check = [run.stderr for run in done if run.args[1] == "check"]
        self.assertIn("appears on no stage", first_check)
        self.assertEqual(last_check, "")
        report = tomllib.loads(next(run.stdout for run in done if run.args[1] == "sim"))
        self.assertEqual(report["outcome"], "victory")
        self.assertIn("crab", [slain["id"] for slain in report["slain"]])
        self.assertEqual(self.json("show", "rules", "game", "--mod", "games/harbour")["title"]["name"], "Harbour Patrol")

    def test_the_starter_is_usually_won_by_skill_and_lost_by_standing_still(self):
        self.totality("new", "game", "fresh")
        self.assertEqual(self.json("check", "--mod", "fresh")["problems"], [])
        sweep = ("lab", "run", "--mod", "fresh", "--character", "all", "--runs", 5)
        self.assertGreater(self.json(*sweep, "--bot", "skilled", "--out", "skilled")["win_rate"], 0.5)
        self.assertEqual(self.json(*sweep, "--bot", "idle", "--out", "idle")["win_rate"], 0)

    def test_the_example_mod_is_played_to_its_evolution(self):
        example = ROOT / "examples" / "bog"
        self.assertEqual(self.json("check", "--mod", example)["problems"], [])
        report = self.json("sim", "--mod", example, "--stage", "bog", "--with", "reeds:3,nightshade", "--invulnerable")
        self.assertEqual(report["outcome"], "victory")
        self.assertIn("reed_storm", report["evolutions"])


unittest.main()
