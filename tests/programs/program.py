"""What the tests of the real program share."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

TOTALITY = os.environ["TOTALITY"]


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
        self.environment = {key: value for key, value in os.environ.items() if key not in unset}
        self.environment |= {"LANGUAGE": "en", "XDG_RUNTIME_DIR": str(self.folder), "XDG_DATA_HOME": str(self.folder / "data"),
                             "XDG_CONFIG_HOME": str(self.folder / "config"), "XDG_STATE_HOME": str(self.folder / "state")}

    def write(self, files, into="mod"):
        """Writes {name: text} into a new folder, and returns that."""
        for name, text in files.items():
            path = self.folder / into / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return self.folder / into

    def totality(self, *arguments, status=0):
        done = subprocess.run([TOTALITY, *map(str, arguments)], capture_output=True, text=True, cwd=self.folder,
                              env=self.environment, stdin=subprocess.DEVNULL, timeout=600)
        self.assertEqual(done.returncode, status, f"{arguments}: {done.stderr}")
        return done

    def json(self, *arguments, status=0):
        return json.loads(self.totality(*arguments, "--json", status=status).stdout)
