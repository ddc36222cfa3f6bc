"""The Windows zip under Wine, from a folder named with spaces and Cyrillic: its icons, its window and its locks."""

import hashlib
import json
import pathlib
import ssl
import struct
import subprocess
import time
import unittest
import zipfile

from driven import DrivenTest
from tls_proxy import start_tls_proxy

ROOT = pathlib.Path(__file__).resolve().parents[2]
CONSOLE, WINDOWS = 3, 2


def subsystem_of(program):
    data = program.read_bytes()
    return struct.unpack_from("<H", data, struct.unpack_from("<I", data, 0x3C)[0] + 92)[0]


class WindowsZip(DrivenTest):
    def setUp(self):
        super().setUp()
        zipfile.ZipFile(ROOT / "build/windows/totality-windows.zip").extractall(self.folder / "Мои игры 🌑")
        self.home = self.folder / "Мои игры 🌑/Totality"
        self.open_display(1280, 720)
        self.use_wine()

    def command(self, *arguments):
        return ["wine", str(self.home / "totality.exe"), *map(str, arguments)]

    def windows(self, *arguments):
        done = subprocess.run(self.command(*arguments), capture_output=True, cwd=self.home, env=self.environment,
                              stdin=subprocess.DEVNULL, timeout=600)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def focus(self, title):
        self.xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")

    def open_window(self, *arguments):
        self.start_traced(self.command(*arguments), "640x360", cwd=self.home)
        self.focus("Totality")

    def test_the_game(self):
        self.assertEqual({program.name: subsystem_of(program) for program in self.home.glob("*.exe")},
                         {"totality.exe": CONSOLE, "Play Totality.exe": WINDOWS, "Totality Workshop.exe": WINDOWS})
        self.open_window("play")
        for screen in "stages", "characters", "difficulties", "hud":
            self.press("Return")
            self.until_screen(screen)
        self.xdotool("keydown", "d")
        self.until("a walk", lambda frame: frame["x"] > 1)
        self.xdotool("keyup", "d")
        self.press("Escape")
        left = self.until_screen("pause")
        self.click_control("Save, and quit the game")
        self.assertEqual(self.game.wait(60), 0)

        self.open_window("play")
        self.press("Return")
        self.assertEqual([self.until_screen("pause")[key] for key in ("tick", "x")], [left["tick"], left["x"]])
        for label in "Abandon the run", "Abandon it":
            self.click_control(label)
        self.until_screen("rewards")
        profile, = self.folder.glob("wine/drive_c/users/*/AppData/Roaming/Totality")
        self.assertTrue((profile / "profile.backup.db").exists())
        self.assertEqual(self.json("replay", "verify", *profile.glob("replays/*.replay"))["ticks"], left["tick"])

    def test_the_workshop_and_edits(self):
        self.start(["wine", str(self.home / "Totality Workshop.exe")])
        self.focus("Totality workshop")
        subprocess.run(["wineserver", "--kill", "--wait"], env=self.environment)

        self.windows("new", "mod", "мой мод")
        edits = [self.start(self.command("new", "enemies", f"mite{n}", "--mod", "мой мод"), cwd=self.home)
                 for n in range(3)]
        self.assertEqual([edit.wait(120) for edit in edits], [0, 0, 0])
        self.windows("rename", "enemies", "mite0", "flea", "--mod", "мой мод")
        self.windows("undo", "--mod", "мой мод")
        enemies = self.home / "мой мод/enemies"
        self.assertEqual(sorted(file.name for file in enemies.iterdir()), ["mite0.toml", "mite1.toml", "mite2.toml"])

        self.open_window("edit", "enemies", "mite0", "--mod", "мой мод")
        (enemies / "mite1.toml").write_text("helth = 3\n")
        self.until("the changed file", lambda frame: not frame["ok"])

    def test_an_asset_that_is_named_in_the_wrong_case_is_an_error_as_it_is_elsewhere(self):
        mod = self.write({"models/hero.toml": 'file = "Art/hero.glb"', "art/hero.glb": "x"})
        done = subprocess.run(self.command("check", "--mod", mod.name), capture_output=True, text=True,
                              cwd=self.folder, env=self.environment, timeout=120)
        self.assertIn('there is no file "Art/hero.glb"', done.stderr)

    def test_a_relay_has_its_port_to_itself_and_is_trusted_through_the_systems_roots(self):
        def refusal(*arguments):
            return subprocess.run(self.command(*arguments), capture_output=True, text=True, env=self.environment,
                                  timeout=120).stderr
        relay = self.start(self.command("serve", "--port", 0, "--json"))
        port = int(json.loads(relay.stdout.readline())["url"].rsplit(":")[-1])
        self.assertIn("cannot be used", refusal("serve", "--port", port))

        join = "sim", "--join", f"wss://localhost:{start_tls_proxy(self, port)}/NOSUCHROOM"
        self.assertIn("certificate verify failed", refusal(*join))
        root = ssl.PEM_cert_to_DER_cert((self.folder / "authority.pem").read_text())
        digest = hashlib.sha1(root).digest()
        hash_property, certificate_property = 3, 32
        stored = b"".join(struct.pack("<III", kind, 1, len(data)) + data
                          for kind, data in ((hash_property, digest), (certificate_property, root)))
        key = rf"HKCU\Software\Microsoft\SystemCertificates\Root\Certificates\{digest.hex().upper()}"
        subprocess.run(["wine", "reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", stored.hex()],
                       env=self.environment, check=True, capture_output=True)
        self.assertIn("has no room NOSUCHROOM", refusal(*join))

    def test_a_sweep_locks_its_journal(self):
        line = "lab run --runs 400 --threads 1 --out опыт".split()
        first = self.start(self.command(*line), cwd=self.home)
        while not list(self.home.glob("опыт/*")) and first.poll() is None:
            time.sleep(0.2)
        time.sleep(2)
        second = subprocess.run(self.command(*line), capture_output=True, text=True, cwd=self.home,
                                env=self.environment, timeout=120)
        self.assertEqual(second.returncode, 1, second.stderr)
        self.assertIn("another sweep is being played", second.stderr)
        report = json.loads(self.windows(*"lab run --runs 2 --until 20 --out второй --json".split()))
        self.assertEqual(report.keys(), self.json(*"lab run --runs 2 --until 20 --out native".split()).keys())


if __name__ == "__main__":
    unittest.main()
