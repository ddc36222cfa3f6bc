"""Real key and mouse events, in a real window under Xvfb, from the title through a restart to a second run."""

import array
import json
import subprocess
import threading
import time
import unittest

from program import TOTALITY, ProgramTest

WIDTH, HEIGHT = 640, 360

# One slow shade from the start, worth a level, which the wand cannot miss. A killer is sent only when that has died.
SHORT_RUN = {
    "stages/moor.toml": """
        terrain = { features = [] }
        director = { phases = [], events = [{ at = 0, enemy = "shade" }] }""",
    "enemies/shade.toml": 'speed = 6\ntouch_damage = 0\nxp = 50\nloot = []\nsplit = { enemy = "reaper", count = 1 }',
    "enemies/reaper.toml": """
        name = "Reaper"
        health = 1e9
        speed = 0
        touch_damage = 0
        attacks = [{ action = { kind = "blast", damage = 999, radius = 30 }, range = 30, windup = 6 }]""",
    "weapons/wand.toml": "[[levels]]\narea = 40",
    "characters/witch.toml": "starters = []\nstats = { magnet = 100 }",
}


class Window(ProgramTest):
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

    def open_game(self):
        server = self.start(["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp"])
        self.environment |= {"DISPLAY": ":" + server.stdout.readline().strip(), "MESA_DEBUG": "1", "SDL_AUDIODRIVER": "disk",
                             "SDL_DISKAUDIOFILE": str(self.folder / "mix.raw")}
        self.start_game()

    def start_game(self):
        self.frames = []
        self.game = self.start([TOTALITY, "--trace", "--size", f"{WIDTH}x{HEIGHT}", "--mod", self.write(SHORT_RUN)],
                               stderr=self.enterContext(open(self.folder / "errors", "w")))
        threading.Thread(target=self.follow, args=[self.game.stdout, self.frames], daemon=True).start()
        self.until_screen("title")
        self.xdotool("search", "--sync", "--name", "Totality", "windowfocus", "--sync")

    def walk_and_look(self):
        self.xdotool("keydown", "d")
        self.until("a walk to the east", lambda frame: frame["x"] > 1 and abs(frame["y"]) < 0.01)
        self.xdotool("keyup", "d", "mousemove", WIDTH // 2, 10)
        self.until("a turn to the north", lambda frame: abs(frame["facing"] - 1.57) < 0.2)

        self.xdotool("key", "c")
        self.until("the shoulder camera", lambda frame: frame["camera"] == "shoulder")
        self.until("a look to the right", lambda frame: frame["facing"] < 0.9, ["mousemove_relative", 150, 0])
        self.xdotool("key", "c")
        self.until("the overhead camera", lambda frame: frame["camera"] == "overhead")

    def spend_and_watch(self):
        self.press("Return")
        rewards = self.until_screen("rewards")
        self.assertGreater(rewards["unlocks"], 0)
        self.press("Right", "Right", "Return")
        self.until_screen("shop")
        self.press("Return")
        self.until("a purchase", lambda frame: frame["purse"] < rewards["purse"])
        self.press("Escape", "Right", "Return")
        self.assertEqual(self.until_screen("replay")["kills"], 0)
        self.until("the kill again", lambda frame: frame["kills"] == 1, ["key", "Right"])
        self.press("Escape", "Right", "Right", "Return")

    def test_from_the_title_to_a_second_run(self):
        self.open_game()
        self.xdotool("key", "Return")
        self.until_screen("stages")
        self.xdotool("key", "Return")
        self.until_screen("characters")
        self.xdotool("key", "Return")
        self.until_screen("difficulties")
        self.xdotool("key", "Return")
        self.until_screen("hud")
        self.walk_and_look()

        self.assertEqual(self.frames[-1]["kills"], 0)
        self.xdotool("mousemove", WIDTH // 2, 10, "mousedown", 1)
        self.until("a kill", lambda frame: frame["kills"] == 1)
        self.xdotool("mouseup", 1)

        offered = self.until_screen("cards")
        self.until("a reroll", lambda frame: frame["offer"] > offered["offer"], ["key", "r"])
        chosen = self.until_screen("hud", ["mousemove", WIDTH * 2 // 5, HEIGHT // 2, "click", 1])
        self.assertEqual((chosen["level"], chosen["build"]), (2, offered["build"] + 1))

        self.xdotool("key", "Escape")
        paused = self.until_screen("pause")
        time.sleep(0.5)
        self.assertEqual(self.until_screen("pause")["tick"], paused["tick"])
        self.press("Down", "Return")
        self.until_screen("build")
        self.xdotool("key", "Escape")
        self.until_screen("pause")

        self.game.terminate()
        self.assertEqual(self.game.wait(60), 0)
        self.start_game()
        self.press("Return")
        self.assertEqual(self.until_screen("pause")["tick"], paused["tick"])
        self.xdotool("key", "Escape")

        self.assertEqual(self.until_screen("results")["health"], 0)
        self.spend_and_watch()
        again = self.until_screen("hud")
        self.assertEqual((again["health"], again["kills"], again["level"]), (104, 0, 1))

        self.xdotool("key", "Escape")
        self.until_screen("pause")
        self.xdotool("search", "--name", "Totality", "windowsize", "--sync", WIDTH - 99, HEIGHT - 60)
        self.press("Up", "Return")
        status = self.game.wait(60)
        errors = (self.folder / "errors").read_text()
        self.assertEqual(status, 0, errors)
        self.assertNotIn("GL_INVALID", errors)

        loudest = max(map(abs, array.array("f", (self.folder / "mix.raw").read_bytes())))
        self.assertTrue(0.02 < loudest < 1, loudest)


unittest.main()
