"""`lab tune` and `lab career` from outside."""

import tomllib
import unittest

from program import ProgramTest

TUNE = ("lab", "tune", "--until", 30, "--runs", 60)
XP = ("--set", "rules/game.levels.first_cost=20..90")


class Tuning(ProgramTest):
    def test_the_tuned_mod_meets_the_target_and_a_second_call_only_resumes(self):
        line = (*TUNE, *XP, "--target", "first_level_seconds=12", "--out", "tuned")
        result = self.json(*line)
        self.assertEqual([target["verdict"] for target in result["targets"]], ["met"])
        self.assertLessEqual(result["runs"], 60)
        again = self.json("lab", "run", "--mod", "tuned/mod", "--until", 30, "--runs", 20, "--seed", 500, "--out", "b")
        self.assertAlmostEqual(again["arms"][0]["first_level_seconds"], 12, delta=2.5)

        journals = {path: path.read_bytes() for path in (self.folder / "tuned").rglob("journal.txt")}
        larger = [180 if word == 60 else word for word in line]
        self.assertIn("another number of runs", self.totality(*larger, status=1).stderr)
        self.assertEqual(self.json(*line), result)
        self.assertEqual({path: path.read_bytes() for path in journals}, journals)
        self.assertFalse((self.folder / "tuned/previous-mod").exists())

        rules = self.folder / "tuned/mod/rules/game.toml"
        tuned = rules.read_text()
        for aside, edited in ("previous-mod", "loot.gem_cap = 7\n" + tuned), ("previous-mod-2", "My notes."):
            rules.write_text(edited)
            self.totality(*line)
            self.assertEqual(rules.read_text(), tuned)
            self.assertEqual((self.folder / "tuned" / aside / "rules/game.toml").read_text(), edited)

    def test_no_seed_is_played_twice_and_more_runs_add_rounds(self):
        def seeds_of(folder):
            manifest = tomllib.loads((folder / "sweep.toml").read_text())
            firsts = (manifest["seed"] + arm * manifest.get("seed_stride", 0) for arm in range(len(manifest["arms"])))
            return [first + run for first in firsts for run in range(manifest["runs"])]

        line = ("lab", "tune", "--until", 5, *XP, "--target", "first_kill_seconds=2", "--out", "tuned")
        self.totality(*line, "--runs", 60)
        first_round = (self.folder / "tuned/round-1/journal.txt").read_bytes()
        self.assertEqual(self.json(*line, "--runs", 120)["runs"], 120)
        self.assertEqual((self.folder / "tuned/round-1/journal.txt").read_bytes(), first_round)
        seeds = [seed for path in (self.folder / "tuned").glob("*/sweep.toml") for seed in seeds_of(path.parent)]
        self.assertEqual(sorted(seeds), list(range(1, 121)))

    def test_overwrite_replaces_a_foreign_file_in_any_round(self):
        notes = self.folder / "tuned/round-2/sweep.toml"
        notes.parent.mkdir(parents=True)
        notes.write_text("My notes.")
        line = ("lab", "tune", "--until", 5, "--runs", 20, *XP, "--target", "first_kill_seconds=2", "--out", "tuned")
        self.totality(*line, status=1)
        self.assertEqual(notes.read_text(), "My notes.")
        self.totality(*line, "--overwrite")
        self.assertIn("simulation_version", notes.read_text())

    def test_a_target_beyond_the_bounds_is_called_out_of_reach(self):
        result = self.json(*TUNE, *XP, "--target", "first_level_seconds=1", "--out", "tuned")
        self.assertEqual([target["verdict"] for target in result["targets"]], ["out_of_reach"])

    def test_mistakes_are_named_before_anything_is_played(self):
        for field, target, cause in (
            ("enemies/shade.health=20..8", "win_rate=0.5", "20 is not below 8"),
            ("enemies/shade.helth=8..20", "win_rate=0.5", "helth"),
            ("enemies/shade.health=8..20", "fun=11", "win_rate"),
        ):
            said = self.totality(*TUNE, "--set", field, "--target", target, "--out", "tuned", status=2).stderr
            self.assertIn(cause, said)
            self.assertFalse((self.folder / "tuned").exists())

    def test_a_career_is_reported_and_leaves_the_players_profile_alone(self):
        career = self.json("lab", "career", "--runs", 2, "--bot", "idle", "--out", "career")
        self.assertEqual(len(career["runs"]), 2)
        self.assertIn("characters/sexton", career["runs"][0]["unlocks"])
        self.assertIn("characters/sexton", (self.folder / "career/career.html").read_text())
        self.assertFalse((self.folder / "data").exists())


if __name__ == "__main__":
    unittest.main()
