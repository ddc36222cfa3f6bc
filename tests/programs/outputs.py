"""An output never destroys something else, and no flag is ignored in silence. The outputs are found by walking every
command's --help, so a new file or folder flag fails here until it follows the rule or is listed as an input."""

import os
import re
import signal
import struct
import subprocess
import time
import unittest
import zlib

from program import TOTALITY, ProgramTest

INPUTS = {"--file", "--runtime", "--mod", "--profile", "--resume", "--site", "--sweep", "--variant", "csv import FILE",
          "replay info FILE", "replay verify FILE", "replay watch FILE", "lab compare DIR", "lab merge DIR"}
# What each command needs besides its output, to end quickly.
ARGUMENTS = {"play": "--at 0 --size 320x240", "edit": "--size 640x480", "replay watch": "given.replay --size 320x240",
             "sheet": "witch", "sim": "--until 1", "lab run": "--runs 1 --until 1", "lab replay": "--until 1",
             "lab career": "--runs 1 --bot idle",
             "lab tune": "--runs 20 --until 1 --set enemies/shade.health=8..20 --target win_rate=0.5",
             "lab merge": "given", "pack": "--mod game", "export": "--mod game --for linux"}
NOTES = b"Notes that nobody wants to lose.\n"


def painted_png():
    def chunk(tag, body):
        return struct.pack(">I", len(body)) + tag + body + struct.pack(">I", zlib.crc32(tag + body))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(b"\0\1\2\3")) + chunk(b"IEND", b""))


class Outputs(ProgramTest):
    def outputs(self, *command):
        """Yields (command, flag, whether it names a folder) for every path that is not an input."""
        flags, _, inner = self.totality(*command, "--help").stdout.partition("Subcommands:")
        for name in re.findall(r"^  ([a-z]+)", inner, re.MULTILINE):
            yield from self.outputs(*command, name)
        for flag, kind in re.findall(r"^  (\S+) (\S+)", flags, re.MULTILINE):
            is_path = re.match("FILE|DIR", kind) or re.match("FILE|DIR", flag)
            if is_path and not INPUTS & {flag, " ".join([*command, flag])}:
                yield " ".join(command), flag, "DIR" in kind

    def line(self, command, flag, path):
        return [*command.split(), *([flag] if flag.startswith("--") else []), path, *ARGUMENTS.get(command, "").split()]

    def check_file(self, line, file):
        own = file.read_bytes()
        for other in NOTES, painted_png():
            file.write_bytes(other)
            self.assertIn(f"{file.name}: exists and is not", self.totality(*line, status=1).stderr)
            self.assertEqual(file.read_bytes(), other)
        file.write_bytes(own)
        file.chmod(0o444)
        self.assertIn("read-only", self.totality(*line, status=1).stderr)
        file.chmod(0o644)

    def test_every_output_follows_the_rule(self):
        self.totality("sim", "--until", 1, "--record", "given.replay")
        self.totality("lab", "run", "--runs", 1, "--until", 1, "--out", "given")
        self.totality("new", "game", "game")
        outputs = list(self.outputs())
        self.assertIn(("sim", "--suspend", False), outputs)
        for number, (command, flag, is_folder) in enumerate(outputs):
            with self.subTest(command=command, flag=flag):
                path = self.folder / f"out{number}"
                line = self.line(command, flag, path)
                self.totality(*line)
                self.totality(*line)  # over its own kind
                # A tuning moves a changed mod aside instead, which tuning.py tests.
                inside = (file for file in path.rglob("*") if file.is_file() and path / "mod" not in file.parents)
                files = sorted(inside) if is_folder else [path]
                for file in files[:6]:
                    self.check_file(line, file)
                for before, flags in (NOTES, ["--overwrite"]), (b"", []):
                    for file in files:
                        file.write_bytes(before)
                    self.totality(*line, *flags)
                    self.assertNotIn(before, [file.read_bytes() for file in files])
                if not is_folder:
                    self.totality(*self.line(command, flag, os.devnull))
                    self.check_failed_write(line, path)

    def check_failed_write(self, line, file):
        before = file.read_bytes()
        names = set(self.folder.iterdir())
        done = subprocess.run(["prlimit", "--fsize=100", TOTALITY, *map(str, line)], capture_output=True, text=True,
                              cwd=self.folder, env=self.environment | {"MESA_SHADER_CACHE_DISABLE": "true"})
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertEqual((file.read_bytes(), set(self.folder.iterdir())), (before, names))

    def test_one_kind_does_not_replace_another_or_a_newer_releases_file(self):
        self.totality("sim", "--until", 1, "--record", "replay", "--suspend", "run")
        self.totality("sim", "--until", 1, "--record", "run", status=1)
        self.totality("sim", "--until", 1, "--suspend", "replay", status=1)
        run = (self.folder / "run").read_bytes()
        (self.folder / "run").write_bytes(run[:12] + struct.pack("<I", 99) + run[16:])
        self.totality("sim", "--until", 1, "--suspend", "run", status=1)

    def test_a_sweep_spares_a_column_of_notes_and_a_mod(self):
        line = "lab run --runs 1 --until 1 --out".split()
        self.totality(*line, "o")
        table = self.folder / "o/runs.csv"
        table.write_text(table.read_text().replace("\n", ",notes\n"))
        self.assertIn("runs.csv: exists and is not", self.totality(*line, "o", status=1).stderr)
        mod = self.write({"mod.toml": ""})
        for out in mod, mod / "sweep":
            self.assertIn("is a mod", self.totality(*line, out, status=1).stderr)

    def test_a_file_that_appears_while_the_command_runs_is_not_replaced(self):
        self.totality("sim", "--until", 1, "--profile", "p", "--record", "p/profile.db", status=1)
        self.totality("profile", "show", "--profile", "p")

    def test_an_output_goes_down_a_pipe_and_through_a_link(self):
        done = subprocess.run([TOTALITY, "sim", "--until", "1", "--suspend", "/dev/stderr"], capture_output=True,
                              env=self.environment, check=True)
        (self.folder / "piped").write_bytes(done.stderr)
        (self.folder / "link").symlink_to("target")
        self.totality("sim", "--resume", "piped", "--until", 2, "--suspend", "link")
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual(self.json("sim", "--resume", "target", "--until", 2)["ticks"], 120)

    def test_no_frame_of_a_clip_is_saved_if_one_would_replace_something_else(self):
        (self.folder / "clip-0002.png").write_bytes(NOTES)
        refusal = self.totality("play", "--screenshot", "clip.png", "--at", 0, "--frames", 3, status=1)
        self.assertIn("clip-0002.png", refusal.stderr)
        self.assertEqual([file.name for file in self.folder.glob("clip*")], ["clip-0002.png"])


class Flags(ProgramTest):
    def test_a_flag_with_no_effect_is_named(self):
        self.write({"mod.toml": ""})
        self.totality("sim", "--until", 2, "--suspend", "run", "--record", "replay")
        picture = "play --screenshot p.png --size 320x240"
        for line, flag in [
            ("sim --resume run --until 3 --mod mod", "--mod"), ("sim --resume run --until 1", "--until"),
            ("replay info replay --mod mod", "--mod"), ("sim --stage crypt --until 1 --endless", "--endless"),
            ("sim --until 1 --overwrite", "--overwrite"), ("sim --until 1 --with axe:2,axe:3", "--with axe:2"),
            ("new mod fresh --like shade", "--like"), ("schema --manual --mod mod", "--mod"),
            ("bench store --at 1 --bot idle", "--bot"), ("bench store --at 1 --threads 2", "--threads"),
            (f"{picture} --at 0 --profile p", "--profile"), (f"{picture} --at 0 --trace", "--trace"),
        ]:
            self.assertIn(f"warning: {flag} has no effect: ", self.totality(*line.split()).stderr, line)
        late = self.totality(*"replay watch replay --screenshot p.png --size 320x240 --at 50".split())
        self.assertIn("the picture is of 2.0 s", late.stderr)
        for line in "sim --resume run --until 3", "sim --until 1 --endless --mod mod", f"{picture} --at 1":
            self.assertNotIn("warning", self.totality(*line.split()).stderr, line)

    def test_play_refuses_a_flag_that_contradicts_the_resumed_run(self):
        self.totality("sim", "--until", 1, "--suspend", "run")
        self.assertIn("--stage differs", self.totality("play", "--resume", "run", "--stage", "crypt", status=2).stderr)

    def test_a_closed_terminal_keeps_the_run_and_nohup_plays_on(self):
        for prefix, stops in ([], True), (["nohup"], False):
            line = [*prefix, TOTALITY, "sim", "--invulnerable", "--endless", "--until", "36000", "--suspend", "run"]
            game = self.enterContext(subprocess.Popen(line, cwd=self.folder, env=self.environment,
                                                      stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL))
            self.addCleanup(game.kill)
            while not any(self.folder.glob("run.*.part")):
                self.assertIsNone(game.poll())
                time.sleep(0.05)
            game.send_signal(signal.SIGHUP)
            if not stops:
                self.assertRaises(subprocess.TimeoutExpired, game.wait, 1)
                game.terminate()
            self.assertEqual(game.wait(60), 0)
            self.assertEqual(self.json("sim", "--resume", "run", "--until", 0)["outcome"], "running")


if __name__ == "__main__":
    unittest.main()
