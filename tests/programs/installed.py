"""The tree that `cmake --install` makes, after it has been moved; and what the program leaves behind in a player's home."""

import os
import pathlib
import shlex
import signal
import stat
import subprocess
import time
import unittest

from program import TOTALITY, ProgramTest


class Installed(ProgramTest):
    def install(self):
        subprocess.run([os.environ["CMAKE"], "--install", pathlib.Path(TOTALITY).parent, "--prefix", self.folder / "first"],
                       check=True, stdout=subprocess.DEVNULL)
        return (self.folder / "first").rename(self.folder / "déjà vu")

    def output(self, *command):
        return subprocess.check_output(command, text=True, cwd="/", env=self.environment)

    def test_a_moved_tree_plays_its_own_content_and_gives_the_same_run(self):
        tree = self.install()
        run = ["sim", "--until", "20", "--json"]
        self.assertEqual(self.output(tree / "bin/totality", *run), self.totality(*run).stdout)
        (tree / "share/totality/content/enemies/proof.toml").write_text('extends = "shade"')
        self.assertIn("proof", self.output(tree / "bin/totality", "list", "enemies").split())
        page = self.output("zcat", tree / "share/man/man6/totality.6.gz")
        self.assertRegex(page, r"(?s)totality lab run\n.*\\-\\-shard\\fR \\&I/N")

    def test_the_shell_completes_commands_flags_choices_and_ids(self):
        script = self.install() / "share/bash-completion/completions/totality"
        for line, wanted in {"re": "rename redo replay", "lab co": "compare", "sim --sus": "--suspend", "--ortho": "--orthographic",
                             "sim --bot e": "expert", "sim --stage m": "marsh moor", "play --difficulty s": "starless",
                             "show en": "enemies", "show enemies sera": "seraph", "csv export wea": "weapons"}.items():
            with self.subTest(line):
                words = [TOTALITY, *line.split()]
                offered = self.output("bash", "-c", f"""source {shlex.quote(str(script))}
                    COMP_WORDS=({shlex.join(words)}) COMP_CWORD={len(words) - 1}
                    _totality {shlex.join([words[0], words[-1], words[-2]])}; echo "${{COMPREPLY[@]}}" """)
                self.assertEqual(offered.strip(), wanted)

    def test_a_profile_is_private_and_a_replaced_file_keeps_its_permissions(self):
        def mode(name):
            return stat.S_IMODE((self.folder / name).stat().st_mode)

        self.addCleanup(os.umask, os.umask(0o027))
        self.json("sim", "--until", 1, "--profile", "new/p/", "--suspend", "run")
        self.assertEqual([mode(name) for name in ("new", "new/p", "run")], [0o700, 0o700, 0o640])
        (self.folder / "run").chmod(0o600)
        self.json("sim", "--until", 1, "--suspend", "run")
        self.assertEqual(mode("run"), 0o600)

    def test_a_crash_leaves_the_last_save_and_a_log_that_says_how_to_report_it(self):
        for fault in signal.SIGSEGV, signal.SIGABRT:
            profile = self.folder / fault.name
            with self.subTest(fault.name), subprocess.Popen(
                    [TOTALITY, "sim", "--invulnerable", "--endless", "--profile", profile], stderr=subprocess.PIPE, text=True,
                    cwd=self.folder) as game:
                while game.poll() is None and not self.json("profile", "show", "--profile", profile)["suspended"]:
                    time.sleep(0.1)
                game.send_signal(fault)
                said = game.communicate()[1]
                self.assertEqual(game.returncode, -fault)
                log = (profile / "crash.log").read_text()
                for words in fault.name, "sim --invulnerable", "To report it", str(profile / "profile.db"), "totality(+0x":
                    self.assertIn(words, log)
                    self.assertIn(words, said)
                [kept] = self.json("profile", "show", "--profile", profile)["suspended"]
                self.assertGreater(kept["ticks"], 0)
                until = kept["ticks"] / 60 + 1
                self.assertEqual(self.json("sim", "--continue", "--profile", profile, "--until", until)["state_hash"],
                                 self.json("sim", "--invulnerable", "--profile", f"{profile}.2", "--until", until)["state_hash"])


if __name__ == "__main__":
    unittest.main()
