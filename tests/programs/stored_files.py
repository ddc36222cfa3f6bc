"""Suspended runs, replays and profiles through the command line, and the samples that every release must open."""

import pathlib
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
import unittest

from name_list import hold
from program import TOTALITY, ProgramTest

SAMPLES = pathlib.Path(__file__).parent.parent / "samples"
QUICK_DEATH = {"enemies/shade.toml": "speed = 20\ntouch_damage = 999\nhealth = 1e6"}


class StoredFiles(ProgramTest):
    def refuses(self, file, cause, *arguments):
        before = file.read_bytes()
        done = self.totality(*arguments, status=1)
        self.assertIn(file.name, done.stderr)
        self.assertIn(cause, done.stderr)
        self.assertEqual((done.stdout, file.read_bytes()), ("", before))

    def test_a_run_resumes_with_its_options_and_its_bot_after_its_mod_is_gone(self):
        mod = self.write({"enemies/shade.toml": "speed = 9\ntouch_damage = 999"})
        options = ["--mod", mod, "--invulnerable", "--seed", 5, "--players", 2, "--difficulty", "midnight"]
        whole = self.json("sim", *options, "--until", 30)
        self.json("sim", *options, "--until", 13.35, "--suspend", "run")
        shutil.rmtree(mod)
        self.assertEqual(self.json("sim", "--resume", "run", "--until", 30, "--suspend", "run", "--record", "rest"), whole)
        self.assertEqual(self.json("replay", "verify", "rest")["state_hash"], whole["state_hash"])
        self.assertEqual(self.json("replay", "info", "rest")["first_tick"], 801)
        self.assertIn("--seed differs", self.totality("sim", "--resume", "run", "--seed", 6, status=2).stderr)

    def test_a_run_resumes_with_no_other_gifts_than_its_own(self):
        self.json("sim", "--with", "axe:2", "--until", 1, "--suspend", "run")
        self.json("sim", "--with", "axe:2", "--until", 2, "--resume", "run")
        self.assertIn("--with differs", self.totality("sim", "--with", "axe", "--resume", "run", status=2).stderr)

    def test_a_report_that_cannot_be_written_is_a_failure(self):
        with open(self.folder / "report", "w") as report:
            done = subprocess.run([TOTALITY, "list", "stages"], stdout=report, stderr=subprocess.PIPE, text=True,
                                  preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
        self.assertEqual(done.returncode, 1)
        self.assertIn("standard output", done.stderr)

    def test_looking_for_a_profile_does_not_make_one(self):
        self.assertEqual(self.json("profile", "show", "--profile", ".")["runs"], 0)
        self.assertIn("holds no profile", self.totality("profile", "restore", "--profile", "typo", status=1).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_bad_files_are_refused_by_name_and_left_alone(self):
        self.json("sim", "--until", 2, "--suspend", "run", "--record", "replay")
        for name, other, command in ("run", "replay", ["sim", "--resume"]), ("replay", "run", ["replay", "info"]):
            good = (self.folder / name).read_bytes()
            for content, cause in [(good[:-9], "cut short"), (b"", "cut short"), (b"PK\3\4" + good, "is not a"),
                                   (good[:999] + bytes([good[999] ^ 1]) + good[1000:], "checksum"),
                                   (good[:12] + b"\x63" + good[13:], "newer release"),
                                   ((self.folder / other).read_bytes(), "and not a")]:
                with self.subTest(name=name, cause=cause):
                    bad = self.folder / "bad.file"
                    bad.write_bytes(content)
                    self.refuses(bad, cause, *command, bad)
        self.assertIn("nowhere/file", self.totality("sim", "--record", "nowhere/file", status=1).stderr)
        self.totality("sim", "--resume", "run", "--record", "./run", status=2)

    def test_a_profile_settles_a_run_once_and_is_reset_only_when_that_is_confirmed(self):
        self.json("sim", "--mod", self.write(QUICK_DEATH), "--bot", "idle", "--until", 1, "--suspend", "run")
        for _ in range(2):
            self.assertEqual(self.json("sim", "--resume", "run", "--profile", "p")["outcome"], "defeat")
        shown = self.json("profile", "show", "--profile", "p")
        [run] = shown["history"]
        self.assertEqual((run["killed_by"], run["score"]), ("shade", sum(run["score_parts"].values())))
        self.assertTrue(shown["unlocks"] and "enemies/shade" in shown["codex"])
        self.assertTrue(self.json("replay", "verify", run["replay"])["ok"])

        self.totality("profile", "reset", "--profile", "p", status=2)
        self.assertEqual(self.json("profile", "show", "--profile", "p"), shown)
        self.assertTrue((self.folder / self.json("profile", "reset", "--yes", "--profile", "p")["copy"]).exists())
        self.assertEqual(self.json("profile", "show", "--profile", "p")["history"], [])
        self.assertFalse((self.folder / "data").exists(), "the player's own profile was touched")

    def test_a_bad_profile_is_refused_and_a_damaged_one_can_be_set_aside_for_its_backup(self):
        self.json("sim", "--mod", self.write(QUICK_DEATH), "--bot", "idle", "--profile", "p")
        file = self.folder / "p" / "profile.db"
        good = file.read_bytes()
        show = ["profile", "show", "--profile", "p"]
        self.totality("profile", "restore", "--profile", "p", status=2)
        for pragma, cause in ("user_version = 99", "newer release"), ("application_id = 7", "not a profile"):
            file.write_bytes(good)
            database = sqlite3.connect(file)
            database.execute("PRAGMA " + pragma)
            database.close()
            self.refuses(file, cause, *show)
        for content in b"", b"x", good[:-100], good[:8192], good[:4096] + b"\xff" * 4096 + good[8192:], b"text " * 999:
            file.write_bytes(content)
            self.refuses(file, "profile restore --profile p", *show)
        restored = self.json("profile", "restore", "--profile", "p")
        hold(self, "JSON of profile restore", restored)
        aside = restored["set_aside"]
        self.assertEqual((self.folder / aside).read_bytes(), content)
        self.assertEqual(len(self.json(*show)["history"]), 1)

    def test_sigterm_suspends(self):
        with subprocess.Popen([TOTALITY, "sim", "--invulnerable", "--endless", "--profile", "p"], cwd=self.folder, stdout=subprocess.DEVNULL) as game:
            while not (self.folder / "p").exists() and game.poll() is None:
                time.sleep(0.01)
            game.send_signal(signal.SIGTERM)
        self.assertEqual(game.returncode, 0)
        [run] = self.json("profile", "show", "--profile", "p")["suspended"]
        until = run["ticks"] // 60 + 2
        self.assertEqual(self.json("sim", "--profile", "p", "--continue", "--until", until)["ticks"], 60 * until)

    def test_the_samples_of_every_version_open_whole(self):
        versions = sorted(SAMPLES.iterdir())
        self.assertTrue(versions)
        for version in versions:
            with self.subTest(version=version.name):
                copy = shutil.copytree(version, self.folder / version.name)
                resumed = self.json("sim", "--resume", copy / "crypt.run", "--until", 45)
                self.assertEqual((resumed["ticks"], resumed["floor"]), (2700, 1))

                info = self.json("replay", "info", copy / "hearth.replay")
                self.assertEqual((info["stage"], info["ticks"]), ("hearth", 1800))
                if info["verifiable"]:  # if this fails, raise simulation_version
                    self.json("replay", "verify", copy / "hearth.replay")
                else:
                    self.refuses(copy / "hearth.replay", "simulation version", "replay", "verify", copy / "hearth.replay")

                shown = self.json("profile", "show", "--profile", copy)
                self.assertEqual([run["outcome"] for run in shown["history"] + shown["suspended"]], ["defeat", "running"])
                self.assertIn("first_light", shown["achievements"])
                self.assertEqual(self.json("sim", "--profile", copy, "--continue", "--until", 25)["ticks"], 1500)

                for stage in "bog", "glade":
                    self.assertGreater(self.json("sim", "--mod", copy / "bog", "--stage", stage, "--until", 20)["kills"], 0)

    def test_a_run_of_the_first_release_plays_on_and_is_stored_as_version_2(self):
        self.json("sim", "--resume", SAMPLES / "1/crypt.run", "--until", 100, "--suspend", "again.run")
        self.assertEqual((self.folder / "again.run").read_bytes()[:16], b"TOTALITYRUN \2\0\0\0")
        resumed = self.json("sim", "--resume", "again.run", "--until", 200)
        self.assertEqual([resumed[key] for key in ("kills", "score", "level", "rooms")], [245, 32380, 10, 8])


unittest.main()
