"""Standalone games: making, packing and exporting them, and storing their assets."""

import json
import os
import pathlib
import random
import shutil
import subprocess
import unittest
import wave
import zipfile

from program import TOTALITY, ProgramTest

ROOT = pathlib.Path(__file__).resolve().parents[2]
RUNTIMES = pathlib.Path(TOTALITY).parent / "runtimes"
EXAMPLES = [mod.parent for mod in ROOT.glob("examples/*/mod.toml") if "standalone = true" in mod.read_text()]


class Games(ProgramTest):
    def new_game(self):
        self.totality("new", "game", "night_harbour")
        return self.folder / "night_harbour"

    def with_music(self, game):
        """Noise, so that it is as large in any file that holds it."""
        with wave.open(str(self.folder / "theme.wav"), "wb") as music:
            music.setparams((2, 2, 8000, 0, "NONE", ""))
            music.writeframes(random.Random(1).randbytes(2_000_000))
        self.totality("new", "music", "noise", "--file", "theme.wav", "--mod", game)
        return game

    def test_a_new_game_has_nothing_of_the_shipped_one_and_plays(self):
        game = self.new_game()
        self.assertEqual(self.json("check", "--mod", game)["problems"], [])
        self.assertEqual(self.json("show", "rules", "game", "--mod", game)["title"]["name"], "Night Harbour")
        self.assertNotIn("moor", self.json("list", "stages", "--mod", game))
        self.assertGreater(self.json("sim", "--mod", game, "--until", 40)["kills"], 0)
        self.assertIn("already exists", self.totality("new", "game", game, status=1).stderr)
        self.assertIn("night_harbour", self.totality("rename", "stages", self.json("list", "stages", "--mod", game)[0],
                                                     "quay", "--mod", game).stdout)

    def test_the_example_game_has_no_problems_and_plays(self):
        [game] = EXAMPLES
        self.assertEqual(self.json("check", "--mod", game)["problems"], [])
        self.assertGreater(self.json("sim", "--mod", game, "--until", 90)["kills"], 10)

    def test_definitions_lie_in_subfolders_and_keep_their_place_when_edited(self):
        mod = self.write({"enemies/bog/deep/eel.toml": 'extends = "shade"\nname = "Eel"\n'})
        self.totality("rename", "enemies", "eel", "elver", "--mod", mod)
        self.assertEqual([file.name for file in (mod / "enemies/bog/deep").iterdir()], ["elver.toml"])
        self.write({"enemies/elver.toml": "health = 3\n"})
        self.assertIn("has the same id as", self.totality("check", "--mod", mod, status=1).stderr)

    def test_a_mod_says_which_versions_it_needs(self):
        frogs = self.write({"mod.toml": 'name = "frogs"\nversion = "1.4"\n'}, into="frogs")
        for manifest, words in [('dependencies = [{ name = "frogs", version = "2" }]', 'version 2 or later of the mod'),
                                ('game_version = ">=9"', "needs version >=9 of the game"),
                                ('game_version = "new"', "is not a version"),
                                ('picture = "cover.png"', 'there is no file "cover.png"')]:
            mod = self.write({"mod.toml": manifest})
            self.assertIn(words, self.totality("check", "--mod", frogs, "--mod", mod, status=1).stderr)
        self.write({"mod.toml": 'game_version = "0.1"\ndependencies = [{ name = "frogs", version = ">=1.2, <2" }]'})
        self.totality("check", "--mod", frogs, "--mod", mod)

    def test_a_packed_mod_is_the_same_mod_and_replaces_only_another_package(self):
        bog = ROOT / "examples/bog"
        self.totality("pack", "--mod", bog, "--out", "bog.zip")
        self.totality("pack", "--mod", bog, "--out", "bog.zip")
        self.assertEqual(self.json("check", "--mod", "bog.zip"), self.json("check", "--mod", bog))
        with zipfile.ZipFile(self.folder / "mine.zip", "w") as mine:
            mine.writestr("notes.txt", "keep")
        self.totality("pack", "--mod", bog, "--out", "mine.zip", status=1)
        self.assertEqual(zipfile.ZipFile(self.folder / "mine.zip").namelist(), ["notes.txt"])

    def test_a_name_that_is_not_utf8_is_not_packed_as_if_it_were(self):
        mod = self.write({"mod.toml": 'version = "1"\n'})
        (mod / os.fsdecode(b"caf\xe9.txt")).write_text("x")
        self.totality("pack", "--mod", mod, "--out", "mod.zip")
        self.assertIsNone(zipfile.ZipFile(self.folder / "mod.zip").testzip())

    def test_a_name_that_cannot_work_is_refused_before_anything_is_made(self):
        self.assertIn("on Windows", self.totality("new", "enemies", "aux", "--mod", self.new_game(), status=2).stderr)
        self.assertIn("shipped game's saves", self.totality("new", "game", "totality", status=2).stderr)
        self.assertFalse((self.folder / "totality").exists())

    def test_a_profile_stores_a_large_asset_once_and_a_file_carries_its_own(self):
        game = self.with_music(self.new_game())
        for seed in 1, 2:
            self.totality("sim", "--mod", game, "--profile", "home", "--bot", "idle", "--seed", seed)
        self.totality("sim", "--mod", game, "--profile", "home", "--until", 5, "--record", "sent.replay")
        self.assertEqual(len(list(self.folder.glob("home/replays/assets/*"))), 1)
        replays = list(self.folder.glob("home/replays/*.replay"))
        self.assertEqual(len(replays), 2)
        self.assertLess(max(file.stat().st_size for file in [*replays, self.folder / "home/profile.db"]), 1_500_000)
        self.assertGreater((self.folder / "sent.replay").stat().st_size, 2_000_000)
        shutil.rmtree(game)
        self.totality("sim", "--profile", "home", "--continue", "--until", 6, "--suspend", "kept.run")
        self.assertGreater((self.folder / "kept.run").stat().st_size, 2_000_000)
        self.totality("replay", "verify", replays[0])

    def test_a_damaged_asset_is_stored_again_and_a_reset_keeps_it_for_its_copy(self):
        game = self.with_music(self.new_game())
        play = "sim", "--mod", game, "--profile", "home", "--until", 2
        self.totality(*play)
        [asset] = self.folder.glob("home/replays/assets/*")
        whole = asset.read_bytes()
        asset.write_bytes(bytes(len(whole)))
        self.totality(*play, "--seed", 2)
        self.totality("profile", "reset", "--yes", "--profile", "home")
        self.totality("sim", "--profile", "home", "--bot", "idle")
        self.assertTrue(asset.read_bytes() == whole)

    @unittest.skipUnless((RUNTIMES / "linux").exists(), "this build has no window")
    def test_a_linux_export_runs_by_itself_with_its_own_saves(self):
        game = self.with_music(self.new_game())
        self.write({"art/unused.psd": "layers", "art/Font-OFL.1.1": "Drawn for this test"}, into=game.name)
        self.totality("export", "--mod", game, "--for", "linux", "--out", "game.zip")
        expected = self.json("sim", "--mod", game, "--until", 20, "--seed", 4)["state_hash"]
        shutil.rmtree(game)
        with zipfile.ZipFile(self.folder / "game.zip") as archive:
            names = archive.namelist()
            mode = archive.getinfo("night_harbour/night_harbour").external_attr >> 16
            archive.extractall(self.folder / "away")
        self.assertEqual([name for name in names if "totality" in name.lower() or name.endswith(".psd")], [])
        for font in "NotoSansThai-Regular.ttf", "wqy-microhei.ttc":
            self.assertIn(f"night_harbour/fonts/{font}", names)
        self.assertIn("Drawn for this test", (self.folder / "away/night_harbour/licenses.txt").read_text())
        program = self.folder / "away/night_harbour/night_harbour"
        program.chmod(mode)

        def run(*arguments):
            return subprocess.run([program, *arguments], env=self.environment, capture_output=True, text=True,
                                  check=True, cwd=self.folder)
        result = json.loads(run("sim", "--until", "20", "--seed", "4", "--json").stdout)
        self.assertEqual(result["state_hash"], expected)
        self.assertNotIn("totality", run("--help").stdout.lower())
        self.assertIn("data/night_harbour", run("profile", "show").stderr)
        run("play", "--screenshot", "title.png", "--size", "320x240")
        self.assertIn("night_harbour/lib/libsndfile", subprocess.check_output(["ldd", program], text=True))

    def test_a_boss_that_an_effect_brings_is_reported_and_a_game_can_end_at_its_victory(self):
        game = self.new_game()
        (game / "stages/duel.toml").write_text("""extends = "arena"
goal = { kind = "eclipse", totality = 999, boss = "", endless.offered = false }
win_when = "time > 5"
triggers = [{ on = "timer", cooldown = 3, do = [{ kind = "spawn", enemy = "boss", distance = 9 }] }]
""")
        result = self.json("sim", "--mod", game, "--stage", "duel", "--invulnerable", "--endless", "--until", 20)
        self.assertEqual({boss["id"] for boss in result["bosses"]}, {"boss"})
        self.assertEqual((result["outcome"], result["laps"]), ("victory", 0))

    def test_a_web_export_keeps_a_title_as_text(self):
        game = self.new_game()
        rules = game / "rules/game.toml"
        rules.write_text(rules.read_text().replace('"Night Harbour"', '"<b>$version</b>"'))
        page = ROOT / "src/platform/web/page"
        version = self.totality("--version").stdout.split()[1]
        runtime = self.write({"version.txt": f"web {version}\n", "licenses.txt": "", "page/game.wasm": "wasm"} |
                             {name: (page / name).read_text() for name in ("index.html", "service-worker.js")}, "web")
        self.totality("export", "--mod", game, "--for", "web", "--runtime", runtime, "--out", "site.zip")
        index = zipfile.ZipFile(self.folder / "site.zip").read("index.html").decode()
        self.assertIn("<title>&#60;b&#62;$version&#60;/b&#62;</title>", index)
        self.assertNotIn("totality", index.lower())
        refusal = self.totality("export", "--mod", game, "--for", "windows", "--runtime", runtime, "--out", "w.zip",
                                status=1)
        self.assertIn(f'this needs "windows {version}"', refusal.stderr)
        self.assertFalse((self.folder / "w.zip").exists())


unittest.main()
