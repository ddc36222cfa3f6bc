"""A profile through the command line: several saves of one run, renames, and runs with mods."""

import shutil
import subprocess
import unittest

from program import TOTALITY, ProgramTest

QUICK_DEATH = {"enemies/shade.toml": "speed = 20\ntouch_damage = 999\nhealth = 1e6"}


class Profiles(ProgramTest):
    def sim(self, *arguments):
        return self.totality("sim", "--profile", "p", *arguments)

    def show(self):
        return self.json("profile", "show", "--profile", "p")

    def saves(self):
        return [save["ticks"] for save in self.show()["suspended"]]

    def test_an_old_file_never_takes_a_save_back(self):
        self.sim("--until", 10, "--suspend", "old.run")
        self.sim("--resume", "old.run", "--until", 20)
        self.assertEqual(self.saves(), [1200], "the file stood just where the save did")
        for _ in range(2):
            self.sim("--resume", "old.run", "--until", 10)
            self.assertEqual(self.saves(), [1200, 600])
        (self.folder / "p/profile.db").unlink()
        self.totality("profile", "restore", "--profile", "p")
        self.assertEqual(self.saves(), [1200, 600])

        self.sim("--continue", "--bot", "idle")
        paid = self.show()
        self.assertEqual(self.json("replay", "info", paid["history"][0]["replay"])["first_tick"], 0)
        self.assertTrue(self.json("replay", "verify", paid["history"][0]["replay"])["ok"])
        self.assertEqual([(save["ticks"], save["paid"]) for save in paid["suspended"]], [(600, True)])
        self.assertIn("already counted this run", self.sim("--continue", "--bot", "idle").stderr)
        self.assertEqual(self.show(), paid | {"suspended": []})

    def test_two_games_that_continue_at_once_both_save(self):
        self.sim("--until", 5, "--invulnerable")
        command = [TOTALITY, "sim", "--profile", "p", "--continue", "--until", "70", "--bot"]
        games = [subprocess.Popen([*command, bot], cwd=self.folder, stdout=subprocess.DEVNULL)
                 for bot in ("novice", "expert")]
        self.assertEqual([game.wait() for game in games], [0, 0])
        self.assertEqual(set(self.saves()), {4200})

    def test_a_renamed_achievement_is_not_paid_again_even_by_a_run_suspended_before(self):
        feat = 'name = "A"\ndescription = "B"\ncoins = 100000\ngoal = { count = "runs" }'
        self.write(QUICK_DEATH | {"achievements/old.toml": feat})
        self.sim("--mod", "mod", "--bot", "idle", "--until", 1)
        self.sim("--mod", "mod", "--bot", "idle")
        self.totality("rename", "achievements", "old", "new", "--mod", "mod")
        self.sim("--mod", "mod", "--bot", "idle")
        self.sim("--continue")
        shown = self.show()
        self.assertEqual((shown["runs"], shown["coins"] // 100000), (3, 1))
        self.assertEqual({"old", "new"} & set(shown["achievements"]), {"new"})

    def test_records_name_a_runs_mods_and_keep_its_bests_apart(self):
        self.write(QUICK_DEATH, "quick")
        self.sim("--bot", "idle")
        self.sim("--mod", "quick", "--bot", "idle", "--until", 1)
        shutil.rmtree(self.folder / "quick")
        self.sim("--continue")
        shown = self.show()
        modded, plain = shown["history"]
        self.assertEqual((modded["mods"], plain["mods"]), (["quick"], []))
        self.assertEqual(self.json("replay", "info", modded["replay"])["mods"], ["quick"])
        self.assertEqual([(best["mods"], best["score"]) for best in shown["bests"]],
                         [([], plain["score"]), (["quick"], modded["score"])])


unittest.main()
