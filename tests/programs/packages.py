"""What tools/make-packages made, unpacked away from the checkout: each plays a run and opens what release 0.1 stored.

tests/web/samples.test.js does the same for the site."""

import hashlib
import json
import os
import pathlib
import shutil
import subprocess
import unittest
import zipfile

from driven import DrivenTest

ROOT = pathlib.Path(__file__).resolve().parents[2]
PACKAGES = ROOT / "build/packages"


def package(ending):
    found, = PACKAGES.glob(f"totality*{ending}")
    return found


class DesktopPackage:
    """`unpack` returns the command that runs the package's program."""

    def setUp(self):
        super().setUp()
        self.open_display(640, 360)
        self.program = self.unpack()
        shutil.copytree(ROOT / "tests/samples/1", self.folder / "old")

    def packaged(self, *arguments):
        done = subprocess.run([*self.program, *map(str, arguments), "--json"], capture_output=True, cwd=self.folder,
                              env=self.environment, stdin=subprocess.DEVNULL, timeout=600)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def open_window(self, *arguments):
        first = self.start_traced([*self.program, *arguments], self.size, cwd=self.folder)
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "Totality", "windowfocus", "--sync")
        return first

    def test_it_plays_a_run_to_its_end_as_the_build_does(self):
        played = self.packaged("sim", "--seed", 3)
        self.assertIn(played["outcome"], ("victory", "defeat"))
        self.assertEqual(played["state_hash"], self.json("sim", "--seed", 3)["state_hash"])

    def test_the_profile_and_settings_of_0_1_are_kept_and_its_suspended_run_continues(self):
        title = self.open_window("play", "--profile", "old", "--language", "zh-Hans")
        self.assertEqual([title[key] for key in ("screen", "purse", "camera")], ["title", 52, "shoulder"])
        self.until("the language", lambda frame: frame["language"] == "zh-Hans")
        self.press("Return")
        self.assertEqual(self.until_screen("pause")["tick"], 1200)
        self.press("Escape")
        self.until("the run going on", lambda frame: frame["tick"] > 1230, repeating=("key", "1"))  # takes any card
        profile = self.packaged("profile", "show", "--profile", "old")
        self.assertIn("characters/sexton", profile["unlocks"])
        self.assertEqual([profile["achievements"], len(profile["history"])], [["first_light"], 1])

    def test_the_replay_of_0_1_plays(self):
        self.open_window("replay", "watch", "old/hearth.replay")
        self.until("the replay playing", lambda frame: frame["screen"] == "replay" and frame["tick"] > 60)
        self.assertEqual(self.packaged("replay", "info", "old/hearth.replay")["ticks"], 1800)

    def test_the_run_and_the_mod_of_0_1_play_as_they_do_in_the_build(self):
        for line in ("--resume old/crypt.run", "--mod old/bog --stage bog", "--mod old/bog --stage glade"):
            arguments = ["sim", *line.split(), "--until", 100]
            self.assertEqual(self.packaged(*arguments)["state_hash"], self.json(*arguments)["state_hash"])

    def test_it_exports_a_game_for_the_web_and_windows(self):
        self.packaged("new", "game", "harbour")
        for target, name in ("web", "index.html"), ("windows", "harbour/harbour.exe"):
            self.packaged("export", "--mod", "harbour", "--for", target, "--out", f"{target}.zip")
            self.assertIn(name, zipfile.ZipFile(self.folder / f"{target}.zip").namelist())


class Debian(DesktopPackage, DrivenTest):
    def unpack(self):
        subprocess.run(["dpkg-deb", "--extract", package(".deb"), self.folder / "root"], check=True)
        return [self.folder / "root/usr/games/totality"]

    def test_each_library_and_font_that_an_export_takes_has_its_notice(self):
        runtime = self.folder / "root/usr/share/totality/runtimes/linux"
        notices = (runtime / "licenses.txt").read_text()
        files = list(runtime.glob("*/*"))
        self.assertGreater(len(files), 40)
        for file in files:
            owner = subprocess.check_output(["dpkg-query", "--search", file.resolve()], text=True).split(":")[0]
            self.assertTrue(pathlib.Path("/usr/share/doc", owner, "copyright").read_text() in notices, file.name)


class Tarball(DesktopPackage, DrivenTest):
    def unpack(self):
        subprocess.run(["tar", "-xf", package("-Linux.tar.gz"), "-C", self.folder], check=True)
        self.tree, = self.folder.glob("totality-*")
        return [self.tree / "bin/totality"]

    def test_it_carries_its_own_libraries_and_fonts(self):
        self.assertEqual([path for path in self.tree.rglob("*") if not path.resolve().is_relative_to(self.tree)], [])
        self.assertIn(f"{self.tree}/bin/lib/libtinygltf", subprocess.check_output(["ldd", *self.program], text=True))
        self.assertTrue((self.tree / "bin/fonts/Inter-Regular.otf").exists())


class Windows(DesktopPackage, DrivenTest):
    def unpack(self):
        zipfile.ZipFile(package("-windows.zip")).extractall(self.folder)
        self.use_wine()
        return ["wine", self.folder / "Totality/totality.exe"]


class Archives(DrivenTest):
    def test_the_checksums_cover_every_package(self):
        sums = dict(reversed(line.split()) for line in (PACKAGES / "SHA256SUMS").read_text().splitlines())
        self.assertEqual(len(sums), 5)
        for file in PACKAGES.glob("totality*"):
            self.assertEqual(sums[file.name], hashlib.sha256(file.read_bytes()).hexdigest())

    def test_the_site_and_the_windows_zip_have_the_notices_of_libraries_fonts_and_runtimes(self):
        for ending, name, runtime in (("-web.zip", "licenses.txt", "musl"),
                                      ("-windows.zip", "Totality/licenses.txt", "mingw-w64")):
            notices = zipfile.ZipFile(package(ending)).read(name).decode()
            for part in runtime, "harfbuzz", "libsdl2", "fonts-wqy-microhei", "LGPL-3":
                self.assertIn(f"==== {part} ====", notices)

    def test_the_site_plays_in_a_browser(self):
        zipfile.ZipFile(package("-web.zip")).extractall(self.folder / "site")
        subprocess.run(["node", "--test", ROOT / "tests/web/samples.test.js"], check=True,
                       env=os.environ | {"TOTALITY_SITE": f"{self.folder}/site/", "TOTALITY_SLOW_TESTS": "1"})


if __name__ == "__main__":
    unittest.main()
