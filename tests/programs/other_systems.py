"""Another system's build plays the same runs as this one, bit for bit, and each reads the other's files.

TOTALITY_SYSTEMS lists the builds, as tools/run-on names them. With TOTALITY_WHOLE_RUNS, runs are played in full."""

import itertools
import json
import os
import pathlib
import shutil
import subprocess
import unittest
import wave
import zipfile

from program import ProgramTest

ROOT = pathlib.Path(__file__).resolve().parents[2]
SYSTEMS = os.environ["TOTALITY_SYSTEMS"].split()
SECONDS = 900 if os.environ.get("TOTALITY_WHOLE_RUNS") else 100


class OtherSystems(ProgramTest):
    def on(self, system, *arguments):
        if system == "native":
            return self.json(*arguments)
        done = subprocess.run([ROOT / "tools/run-on", system, *map(str, arguments), "--json"], capture_output=True,
                              text=True, cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL)
        self.assertEqual(done.returncode, 0, f"{system} {arguments}: {done.stderr}")
        return json.loads(done.stdout)

    def test_the_cookbook_passes_and_gives_one_hash(self):
        cookbook = shutil.copytree(ROOT / "examples/cookbook", self.folder / "cookbook").name
        cards = ",".join(f"items/{path.stem}" for path in sorted((self.folder / cookbook / "items").iterdir()))
        for system in SYSTEMS:
            self.assertTrue(self.on(system, "test", "--mod", cookbook)["ok"])
            for stage in "market_day", "menagerie":
                line = f"sim --mod {cookbook} --stage {stage} --with {cards} --players 2 --until 240".split()
                line.append("--invulnerable")
                with self.subTest(system=system, stage=stage):
                    self.assertEqual(self.on(system, *line)["state_hash"], self.json(*line)["state_hash"])

    def test_one_hash_on_every_stage_with_one_player_and_with_four(self):
        for stage, players in itertools.product(self.json("list", "stages"), (1, 4)):
            line = f"sim --stage {stage} --players {players} --bot expert --until".split()
            line.append(min(SECONDS, 120) if stage in ("tide", "deluge") else SECONDS)
            expected = self.json(*line)["state_hash"]
            for system in SYSTEMS:
                with self.subTest(system=system, stage=stage, players=players):
                    self.assertEqual(self.on(system, *line)["state_hash"], expected)

    def test_a_run_suspended_on_each_resumes_on_the_others_and_its_replay_verifies(self):
        run = "sim --stage crypt --players 2 --seed 5".split()
        expected = self.json(*run, "--until", 60)["state_hash"]
        folder = self.folder / "мои игры"
        folder.mkdir()
        for system in "native", *SYSTEMS:
            saved = self.on(system, *run, "--until", 30, "--suspend", f"{folder.name}/{system}.run", "--record",
                            f"{folder.name}/{system}.replay")
            self.on(system, *run, "--until", 30, "--profile", f"{folder.name}/{system}")
            for other in {"native", *SYSTEMS} - {system}:
                with self.subTest(saved_on=system, opened_on=other):
                    resumed = self.on(other, "sim", "--resume", f"{folder.name}/{system}.run", "--until", 60)
                    self.assertEqual(resumed["state_hash"], expected)
                    verified = self.on(other, "replay", "verify", f"{folder.name}/{system}.replay")
                    self.assertEqual(verified["state_hash"], saved["state_hash"])
                    profile = self.on(other, "profile", "show", "--profile", f"{folder.name}/{system}")
                    self.assertEqual(profile["suspended"][0]["ticks"], saved["ticks"])

    def test_a_zipped_mod_with_a_sound_loads_the_same(self):
        with zipfile.ZipFile(self.folder / "мод.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("мод/sounds/cry.toml", 'file = "крик.wav"\n')
            with archive.open("мод/sounds/крик.wav", "w") as entry, wave.open(entry, "wb") as sound:
                sound.setparams((1, 2, 22050, 1000, "NONE", ""))
                sound.writeframesraw(b"\x00\x40\x00\xc0" * 500)
        line = "show sounds cry --mod мод.zip".split()
        for system in SYSTEMS:
            self.assertEqual(self.on(system, *line), self.json(*line))

    def test_the_samples_of_release_0_1_open(self):
        samples = sorted((ROOT / "tests/samples/1").glob("*.run"))
        self.assertTrue(samples)
        for system, sample in itertools.product(SYSTEMS, samples):
            line = ["sim", "--resume", sample, "--until", 120]
            self.assertEqual(self.on(system, *line)["state_hash"], self.json(*line)["state_hash"])


if __name__ == "__main__":
    unittest.main()
