"""The commands, flags, JSON keys, ids and exit codes that scripts and mods depend on."""

import os
import unittest

from program import ProgramTest


class Commands(ProgramTest):
    def test_help_and_version(self):
        for command in ("play", "sim", "list", "show", "check", "explain", "lab", "bench"):
            self.assertIn(command, self.totality("--help").stdout)
        self.assertRegex(self.totality("--version").stdout, r"^totality \d+\.\d+\.\d+\n$")

    def test_the_promised_ids_and_fields_exist(self):
        promised = {
            "characters": (["witch"], {"name"}),
            "enemies": (["shade", "seraph"], {"name", "health", "speed", "radius", "xp"}),
            "weapons": (["wand", "books", "axe", "aura"], {"name", "levels"}),
            "stages": (["moor"], {"name"}),
        }
        for kind, (ids, fields) in promised.items():
            self.assertLessEqual(set(ids), set(self.json("list", kind)))
            for id in ids:
                self.assertLessEqual(fields, self.json("show", kind, id).keys())
        self.assertLessEqual({"damage", "cooldown"}, self.json("show", "weapons", "axe")["levels"][0].keys())

    def test_sim_reports_a_run_stopped_part_way(self):
        run = self.json("sim", "--stage", "moor", "--bot", "skilled", "--seed", 3, "--until", 40)
        self.assertEqual((run["outcome"], run["ticks"], run["killed_by"]), ("running", 2400, None))
        self.assertEqual(len(run["level_up_ticks"]), run["level"] - 1)
        xp = run["xp"]
        self.assertEqual(xp["dropped"], xp["collected"] + xp["on_ground"] + xp["pending"])
        self.assertEqual(run["weapons"][0]["id"], "wand")
        for figure in (run["kills"], run["peak_enemies"], xp["collected"], run["weapons"][0]["damage"]):
            self.assertGreater(figure, 0)
        self.assertLessEqual({"state_hash", "captures", "decrees"}, run.keys())

    def test_sim_names_the_killer_and_spares_the_invulnerable(self):
        self.assertIn(self.json("sim", "--bot", "idle")["killed_by"], self.json("list", "enemies"))
        spared = self.json("sim", "--bot", "idle", "--invulnerable", "--players", 4, "--until", 60)
        self.assertEqual(spared["outcome"], "running")

    def test_a_run_can_start_with_a_build(self):
        run = self.json("sim", "--character", "poacher", "--with", "axe:3,items/whetstone", "--with", "glass_heart", "--until", 1)
        self.assertEqual({held["id"]: held["level"] for held in run["weapons"]}, {"crossbow": 1, "knives": 1, "axe": 3})
        self.assertEqual((run["items"][0]["id"], run["decrees"]), ("whetstone", ["glass_heart"]))

    def test_explain_and_lab_dps(self):
        mod = self.write({"weapons/axe.toml": "levels = [{}, { damage = 40 }]",
                          "upgrades/might.toml": 'modifiers = [{ stat = "damage", add = 0.25 }]'})
        line = ("explain", "damage", "--mod", mod, "--weapon", "axe", "--level", 2, "--with", "might:2")
        self.assertEqual(self.json(*line)["value"], 60)
        self.assertRegex(self.totality(*line).stdout, r"(?s)upgrades/might +\+0.5 +1.5.*blend +weapons/axe +× 1.5 +60")
        rows = self.json("lab", "dps", "--weapon", "aura")["rows"]
        self.assertEqual([row["level"] for row in rows], [1, 2, 3, 4, 5])
        self.assertTrue(all(row["crowd"] > row["dummy"] > 0 for row in rows))

    def test_bench_crowd(self):
        result = self.json("bench", "crowd", "--enemies", 100, "--threads", 1, "--simd", "scalar")
        self.assertLessEqual({"median_ms", "p99_ms", "state_hash", "overlap_mean", "overlap_p99", "jitter"}, result.keys())

    def test_a_bad_command_line_exits_2_and_says_why(self):
        for line, cause in [
            ("simm", "simm"), ("sim --bogus", "--bogus"), ("sim --stage mooor", 'did you mean "moor"'),
            ("sim --seed -1", "--seed"), ("sim --until nan", "--until"), ("sim --players 5", "1 to 4"),
            ("sim --bot clever", "novice, skilled"), ("list enemys", "enemies"), ("show enemies shde", '"shade"'),
            ("explain dammage", '"damage"'), ("sim --with axe:9", "its last is 5"), ("sim --with whetston", '"whetstone"'),
            ("bench crowd --enemies 1200001", "1200000"), ("play --size big", "1280x720"), ("play --at 5", "--screenshot"),
            ("bench tick --stage crypt", "needs an Eclipse"),
        ]:
            done = self.totality(*line.split(), status=2)
            self.assertIn(cause, done.stderr)
            self.assertEqual(done.stdout, "")


class Mods(ProgramTest):
    def test_later_mods_change_only_what_they_name(self):
        first = self.write({"enemies/shade.toml": "health = 77\nspeed = 1", "enemies/tick.toml": 'extends = "shade"'}, "a")
        second = self.write({"enemies/shade.toml": "speed = 2.5", "README.md": "", "enemies/.shade.toml.swp": "?"}, "b")
        tick = self.json("show", "--mod", first, "--mod", second, "enemies", "tick")
        shade = self.json("show", "enemies", "shade")
        self.assertEqual(tick, shade | {"health": 77, "speed": 2.5})

    def test_a_new_stage_or_character_does_not_become_the_default(self):
        mod = self.write({"stages/bog.toml": 'extends = "moor"\ndirector = { phases = [], events = [] }',
                          "characters/druid.toml": 'extends = "witch"\nprimary = "axe"'})
        usual = self.json("sim", "--mod", mod, "--until", 15)
        self.assertEqual((usual["weapons"][0]["id"], usual["kills"] > 0), ("wand", True))
        named = self.json("sim", "--mod", mod, "--until", 15, "--stage", "bog", "--character", "druid")
        self.assertEqual((named["weapons"][0]["id"], named["kills"]), ("axe", 0))

    def test_a_mod_changes_the_run(self):
        mod = self.write({"weapons/wand.toml": "[[levels]]\ndamage = 0", "characters/witch.toml": "starters = []"})
        self.assertEqual(self.json("sim", "--mod", mod, "--until", 15)["kills"], 0)

    def test_every_problem_is_listed_in_one_pass(self):
        self.write({"enemies/tick.toml": 'extends = "shade"\nname = "Tick"\n\nhelth = 4\nspeed = -2\n',
                    "weapons/wand.toml": "name = "}, "mods/bog")
        for command in ("check", "sim"):
            lines = self.totality(command, "--mod", "mods/bog", status=1).stderr.splitlines()
            self.assertEqual(lines[:2], [
                'mods/bog/enemies/tick.toml:4:1: error: unknown key "helth"; did you mean "health"?',
                "mods/bog/enemies/tick.toml:5:9: error: speed is -2; expected 0 to 30 m/s"])
            self.assertRegex(lines[2], r"^mods/bog/weapons/wand.toml:1:\d+: error: ")

    def test_a_file_that_would_be_ignored_is_named(self):
        for number, (name, cause) in enumerate([
            ("enemys/bat.toml", 'did you mean "enemies"'), ("bat.toml", "KIND/ID.toml"), ("enemies/Bat.toml", "small letters"),
            ("enemies/bat.toml.txt", "ID.toml"), ("enemies/flying/Bat.toml", "small letters"),
            ("bog/enemies/bat.toml", "not read"), ("enemies/bat.tml", "ID.toml"), ("enemies/bat", "ID.toml"),
        ]):
            mod = self.write({name: 'extends = "shade"'}, f"mod{number}")
            self.assertIn(cause, self.totality("check", "--mod", mod, status=1).stderr)
        self.assertIn("no such folder", self.totality("check", "--mod", "nowhere", status=1).stderr)

    def test_limits_and_the_mods_own_folder_are_kept(self):
        mod = self.write({"enemies/huge.toml": "#" * (4 * 2**20 + 1)})
        (mod / "enemies/link.toml").symlink_to(self.write({"secret.toml": "private = 1"}, "elsewhere") / "secret.toml")
        os.mkfifo(mod / "enemies/pipe.toml")
        problems = self.totality("check", "--mod", mod, status=1).stderr
        for cause in ("4 MiB", "leads out of its mod", "not a plain file"):
            self.assertIn(cause, problems)
        self.assertNotIn("private", problems)


unittest.main()
