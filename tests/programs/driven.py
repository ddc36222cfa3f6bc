"""Drives the real window under Xvfb with xdotool, and follows what `--trace` prints."""

import json
import subprocess
import threading
import time

from name_list import hold
from program import TOTALITY, ProgramTest


class DrivenTest(ProgramTest):
    def start(self, command, **options):
        process = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=self.environment, **options))
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *arguments):
        return subprocess.check_output(["xdotool", *map(str, arguments)], env=self.environment, text=True, timeout=60)

    def follow(self, lines, frames):
        for line in lines:
            frames.append(json.loads(line))

    def until(self, what, holds, repeating=None):
        """Waits for a later frame of which something holds, doing `repeating` now and then meanwhile."""
        seen = len(self.frames)
        for turn in range(2400):
            fresh = self.frames[seen:]
            seen += len(fresh)
            for frame in fresh:
                if holds(frame):
                    return frame
            if repeating and turn % 40 == 20:
                self.xdotool(*repeating)
            self.assertIsNone(self.game.poll(), f"the game ended before {what}")
            time.sleep(0.05)
        self.fail(f"never saw {what}; the last frame was {self.frames[-1:]}")

    def until_screen(self, screen, repeating=None):
        return self.until(f"the {screen} screen", lambda frame: frame["screen"] == screen, repeating)

    def press(self, *keys):
        """One at a time, each in a frame of its own however slow frames are, once any new screen is listening."""
        for key in keys:
            time.sleep(0.5)
            for _ in range(3):
                self.until("a frame", bool)
            self.xdotool("key", key)

    def click_control(self, label):
        width, height = self.window_size
        time.sleep(0.6)
        x, y = next(each["at"] for each in self.until("a frame", bool)["controls"] if each["label"] == label)
        self.xdotool("getwindowfocus", "mousemove", "--window", "%1", int(width * x), int(height * y))
        for _ in range(3):
            self.until("a frame", bool)
        self.xdotool("click", 1)

    def open_display(self, width, height):
        server = self.start(["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-noreset"])
        self.size = f"{width}x{height}"
        self.environment |= {"DISPLAY": ":" + server.stdout.readline().strip(), "MESA_DEBUG": "1", "SDL_AUDIODRIVER": "disk",
                             "SDL_DISKAUDIOFILE": str(self.folder / "mix.raw")}

    def use_wine(self):
        self.environment |= {"WINEPREFIX": str(self.folder / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
                             "WINEDLLOVERRIDES": "mscoree,mshtml=", "SDL_AUDIODRIVER": "dummy"}
        self.addCleanup(subprocess.run, ["wineserver", "--kill", "--wait"], env=self.environment)

    def start_traced(self, command, size, **options):
        """Starts the game and follows its trace. Returns a first frame."""
        self.frames = []
        self.window_size = [int(side) for side in size.split("x")]
        self.game = self.start([*command, "--trace", "--size", size], **options)
        self.addCleanup(self.game.kill)  # the workshop would ask about unsaved work
        threading.Thread(target=self.follow, args=[self.game.stdout, self.frames], daemon=True).start()
        return self.until("a first frame", bool)

    def launch(self, *arguments, program=TOTALITY):
        first = self.start_traced([program, *arguments], self.size, cwd=self.folder,
                                  stderr=self.enterContext(open(self.folder / "errors", "w")))
        command = "edit" if "edit" in arguments else "play"
        hold(self, f"JSON of {command} --trace", first)
        self.xdotool("search", "--sync", "--name", "Totality", "windowfocus", "--sync")

    def assert_ends_well(self):
        status = self.game.wait(60)
        errors = (self.folder / "errors").read_text()
        self.assertEqual(status, 0, errors)
        self.assertNotIn("GL_INVALID", errors)
