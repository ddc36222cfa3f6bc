"""The lab from outside: its files, interruptions, shards and comparisons."""
import csv
import html
import re
import shlex
import shutil
import subprocess
import time
import unittest

from program import TOTALITY, ProgramTest

SHORT = ("--until", 40, "--bot", "novice,expert", "--runs", 4)


class Sweeps(ProgramTest):
    def rows(self, path):
        with open(self.folder / path, newline="") as file:
            return [{key: cell for key, cell in row.items() if not key.endswith("_ms")} for row in csv.DictReader(file)]

    def assert_same(self, one, other):
        for name in ("runs.csv", "timeline.csv"):
            self.assertEqual(self.rows(f"{one}/{name}"), self.rows(f"{other}/{name}"))
        self.assertEqual(*((self.folder / out / "report.html").read_text() for out in (one, other)))

    def test_shards_played_by_gnu_parallel_merge_into_one_machines_results(self):
        whole = self.json("lab", "run", *SHORT, "--out", "whole")
        self.assertEqual((whole["runs"], whole["win_rate"], len(self.rows("whole/timeline.csv"))), (8, 0, 16))
        subprocess.run(["parallel", "-q", TOTALITY, "lab", "run", *map(str, SHORT), "--threads", "1", "--shard", "{}/3", "--out",
                        "part{}", ":::", "1", "2", "3"], cwd=self.folder, env=self.environment | {"HOME": str(self.folder)},
                       check=True, capture_output=True)
        self.assertEqual(self.json("lab", "merge", "part3", "part1", "part2", "--out", "merged"), whole)
        self.assert_same("merged", "whole")

        self.totality("lab", "run", *SHORT, "--seed", 9, "--shard", "2/3", "--out", "stranger")
        said = self.totality("lab", "merge", "part1", "part1", "stranger", "--out", "bad", status=1).stderr
        for cause in ("part1 (shard 1/3) repeats", "stranger (shard 2/3) does not match", "seeds begin at 9", "3/3 is missing"):
            self.assertIn(cause, said)
        self.assertFalse((self.folder / "bad").exists())

    def test_a_killed_sweep_goes_on_and_another_is_not_mixed_into_it(self):
        line = ("lab", "run", "--until", 60, "--runs", 10)
        self.totality(*line, "--out", "whole")
        journal = self.folder / "cut/journal.txt"
        with subprocess.Popen([TOTALITY, *map(str, line), "--out", "cut", "--threads", "1"], cwd=self.folder,
                              stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as sweep:
            while sweep.poll() is None and not (journal.exists() and journal.read_text().count("\n") >= 2):
                time.sleep(0.005)
            sweep.kill()
        journal.write_bytes(journal.read_bytes()[:-20])
        self.assertRegex(self.totality(*line, "--out", "cut").stderr, r"(?s)Resuming: [1-9] runs.*10 of 10 runs; 0:00 left")
        self.assert_same("cut", "whole")

        other = (*line, "--out", "cut", "--mod", self.write({"enemies/shade.toml": "health = 3"}))
        self.assertIn("its content differs", self.totality(*other, status=1).stderr)
        self.assert_same("cut", "whole")
        self.totality(*other, "--afresh")
        self.assertNotEqual(self.rows("cut/runs.csv"), self.rows("whole/runs.csv"))

    def test_compare_tells_a_change_from_none(self):
        line = ("lab", "run", "--until", 45, "--runs", 16)
        self.totality(*line, "--out", "before")
        self.totality(*line, "--out", "after", "--set", "enemies/*.health=x4")
        self.assertFalse(self.json("lab", "compare", "before", "before")["changed"])
        kills = next(row for row in self.json("lab", "compare", "before", "after")["measures"] if row["measure"] == "kills")
        self.assertTrue(kills["changed"] and kills["change_high"] < 0, kills)
        self.assertLessEqual(self.json("lab", "compare", "before", "--resample", 500)["false_alarm_rate"], 0.05)

    def test_a_mods_names_stay_text_and_an_odd_runs_command_plays_it_again(self):
        name = '=1+1,"</td><script>alert(1)</script>'
        self.write({"enemies/shade.toml": f"name = '{name}'\ntouch_damage = 500\nspeed = 20\nhealth = 900"}, "it's $HOME")
        self.totality("lab", "run", "--variant", "it's $HOME", "--without", "moving", "--plan", "--runs", 10, "--out", "out")
        page = (self.folder / "out/report.html").read_text()
        self.assertNotIn("<script", page)
        self.assertIn(name, html.unescape(page))
        runs = self.rows("out/runs.csv")
        self.assertIn("'" + name, [run["killed_by_name"] for run in runs])

        words = shlex.split(html.unescape(re.search("<code>totality (.*?) &#38;&#38;", page)[1]))
        again = self.json(*words)
        self.assertEqual(again["state_hash"], next(run for run in runs if run["seed"] == words[-3])["state_hash"])
        self.assertEqual(self.json("replay", "verify", words[-1])["state_hash"], again["state_hash"])

    def test_compare_refuses_unlike_sweeps_and_names_what_differs(self):
        line = ("lab", "run", "--until", 10, "--runs", 2)
        self.totality(*line, "--out", "one")
        self.totality(*line, "--out", "marsh", "--stage", "marsh")
        self.totality(*line, "--out", "two", "--bot", "idle,skilled")
        refused = self.totality("lab", "compare", "one", "marsh", status=2)
        self.assertEqual(refused.stdout, "")
        self.assertIn("stage: moor (before); marsh (after)", refused.stderr)
        self.assertIn("moor against marsh, 2 pairs", self.totality("lab", "compare", "one", "marsh", "--across", "stage").stdout)
        self.assertIn("combinations left out: none (before); idle (after)", self.totality("lab", "compare", "one", "two").stdout)
        found = self.json("lab", "compare", "one", "two")
        self.assertEqual({(row["label"], row["change"]) for row in found["measures"]}, {("skilled", 0)})
        self.assertIn({"what": "bot", "before": "skilled", "after": "idle, skilled"}, found["differences"])

    def test_a_replay_is_the_sweeps_run_or_is_refused(self):
        self.write({"enemies/shade.toml": "health = 3"})
        flags = ("--mod", "mod", "--until", 20, "--difficulty", "none", "--ban", "books")
        self.totality("lab", "run", *flags, "--runs", 1, "--out", "out")
        page = (self.folder / "out/report.html").read_text()
        printed = shlex.split(html.unescape(re.search("<code>totality (.*?) &#38;&#38;", page)[1]))
        by_hand = ("lab", "replay", *flags, "--record", printed[-1])
        [played] = self.rows("out/runs.csv")
        for command in printed, (*by_hand, "--sweep", "out"):
            self.assertEqual(self.json(*command)["state_hash"], played["state_hash"])
        self.assertEqual(self.totality(*printed).stderr, "")
        self.assertEqual(self.json("replay", "verify", printed[-1])["state_hash"], played["state_hash"])
        self.assertIn("--sweep DIR", self.totality(*by_hand).stderr)
        recorded = (self.folder / printed[-1]).read_bytes()

        def with_value(flag, value):
            return [value if before == flag else word for before, word in zip([None, *printed], printed)]

        self.assertIn("simulation version 0", self.totality(*with_value("--expect-simulation", 0), status=1).stderr)
        self.assertIn("ended differently", self.totality(*with_value("--seed", 2), status=1).stderr)
        self.assertIn("on seed 2", self.totality(*by_hand, "--sweep", "out", "--seed", 2, status=1).stderr)
        self.assertIn("no run with these flags", self.totality(*by_hand, "--sweep", "out", "--assist", status=1).stderr)
        self.write({"enemies/shade.toml": "health = 4"})
        for command in printed, (*by_hand, "--sweep", "out"):
            self.assertIn("the content differs", self.totality(*command, status=1).stderr)
        self.assertEqual((self.folder / printed[-1]).read_bytes(), recorded)

    def test_a_flag_that_cannot_act_is_named(self):
        line = ("lab", "run", "--until", 1, "--runs", 1, "--out", "out", "--afresh")
        self.assertNotIn("warning", self.totality(*line).stderr)
        self.assertIn("--quality has no effect", self.totality(*line, "--quality", "low").stderr)
        said = self.totality(*line, "--stage", "crypt", "--enemies", 50).stderr
        self.assertIn("warning: --enemies does not apply to crypt", said)
        self.assertIn("the 1 run that out held is discarded", said)
        empty = self.totality(*line, "--shard", "2/2", "--json")
        self.assertIn("--shard 2/2 has no run to play", empty.stderr)
        self.assertIn('"win_rate":null', empty.stdout)
        self.assertNotIn("The bots won", (self.folder / "out/report.html").read_text())

    def test_a_merge_replaces_no_shard_and_no_other_sweep_unasked(self):
        line = ("lab", "run", "--until", 2, "--runs", 2)
        for out, flags in {"part1": ("--shard", "1/2"), "part2": ("--shard", "2/2"), "other": ("--seed", 5)}.items():
            self.totality(*line, *flags, "--out", out)
        merge = ("lab", "merge", "part1", "part2", "--out")
        self.assertIn("is also --out", self.totality(*merge, "./part2/", "--afresh", status=1).stderr)
        self.assertIn("holds another sweep", self.totality(*merge, "other", status=1).stderr)
        self.assertEqual([run["seed"] for run in self.rows("other/runs.csv")], ["5", "6"])
        self.totality(*merge, "other", "--afresh")
        self.assertEqual([run["seed"] for run in self.rows("other/runs.csv")], ["1", "2"])

    def seeds_in(self, out):
        """The first seed according to each of a folder's files that has one, told apart by the runs' lengths."""
        first_seed = {"60": "1", "120": "7"}
        patterns = {"sweep.toml": r"\nseed = (\d+)", "journal.txt": r"ticks = (\d+)", "runs.csv": r"\n0,(\d+),",
                    "report.html": r"eeds (\d+) to"}
        seeds = set()
        for name, pattern in patterns.items():
            if (path := self.folder / out / name).exists():
                seeds |= {first_seed[hit] if name == "journal.txt" else hit for hit in re.findall(pattern, path.read_text())}
        return seeds

    def test_a_folder_holds_one_sweep_whichever_write_is_killed_or_fails(self):
        self.totality("lab", "run", "--until", 1, "--runs", 2, "--out", "old")
        new = ("lab", "run", "--until", 2, "--runs", 2, "--seed", 7, "--threads", 1, "--out")
        self.totality(*new, "whole")
        self.environment["ASAN_OPTIONS"] = "detect_leaks=0"  # the leak check cannot run under strace
        stopped = 0
        for fault in "signal=KILL", "error=ENOSPC":
            for call in "write", "pwrite64", "ftruncate", "fsync", "fdatasync", "/^rename", "/^unlink":
                for count in range(1, 50):
                    shutil.rmtree(self.folder / "out", ignore_errors=True)
                    shutil.copytree(self.folder / "old", self.folder / "out")
                    subprocess.run(["strace", "-o", "trace", "-e", f"trace={call}", "-e", f"inject={call}:{fault}:when={count}",
                                    TOTALITY, *map(str, new), "out", "--afresh"], cwd=self.folder, env=self.environment,
                                   capture_output=True, check=False)
                    if not re.search("INJECTED|SIGKILL", (self.folder / "trace").read_text()):
                        break
                    stopped += 1
                    with self.subTest(fault=fault, call=call, count=count):
                        seeds = self.seeds_in("out")
                        self.assertIn(seeds, [{"1"}, {"7"}])
                        self.totality(*new, "out", *(["--afresh"] if seeds == {"1"} else []))
                        self.assert_same("out", "whole")
        self.assertGreater(stopped, 40)

    def test_a_bad_design_is_refused_before_anything_is_written(self):
        for flags, status, cause in [
            ("--set enemies/shade.helth=1", 2, "no field"), ("--set health=1", 2, "expected a change such as"), ("--force axxe", 2, '"axe"'),
            ("--set enemies/shade.=1", 2, "no field"), ("--set enemies/shade.health=nan", 1, "health is"),
            ("--set enemies/shade.name=x2", 2, "not a number"), ("--shard 4/3", 2, "1 to 3"), ("--bot novice,novice", 2, "twice"),
            ("--set enemies/shade.speed=3,-2", 1, "expected 0 to 30"), ("--variant nowhere", 1, "no such folder"),
        ]:
            self.assertIn(cause, self.totality("lab", "run", "--runs", 1, "--out", "out", *flags.split(), status=status).stderr)
            self.assertFalse((self.folder / "out").exists())
        mine = self.write({"runs.csv": "my own"})
        self.assertIn("is not a sweep's table", self.totality("lab", "run", "--runs", 1, "--out", mine, status=1).stderr)


unittest.main()
