"""Real key and mouse events, in a real window under Xvfb, from the title through a restart to a second run."""

import array
import signal
import subprocess
import time
import unittest

from driven import DrivenTest
from program import TOTALITY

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


class Window(DrivenTest):
    def start_game(self):
        self.launch("--mod", self.write(SHORT_RUN))

    def walk_and_look(self):
        self.xdotool("keydown", "d")
        self.until("a walk to the east", lambda frame: frame["x"] > 1 and abs(frame["y"]) < 0.01)
        self.xdotool("keyup", "d", "mousemove", WIDTH // 2, 10)
        self.until("a turn to the north", lambda frame: abs(frame["facing"] - 90) < 12)

        self.xdotool("key", "c")
        self.until("the shoulder camera", lambda frame: frame["camera"] == "shoulder")
        self.until("a look to the right", lambda frame: frame["facing"] < 52, ["mousemove_relative", 150, 0])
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
        self.open_display(WIDTH, HEIGHT)
        self.start_game()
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

        self.game.send_signal(signal.SIGHUP)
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
        self.press("Up", "Up", "Return")
        self.assert_ends_well()

        loudest = max(map(abs, array.array("f", (self.folder / "mix.raw").read_bytes())))
        self.assertTrue(0.02 < loudest < 1, loudest)

    def test_from_the_desktop_a_lack_of_opengl_is_told_in_a_dialog(self):
        self.open_display(WIDTH, HEIGHT)
        self.environment["MESA_GL_VERSION_OVERRIDE"] = "2.1"
        self.expect_alert()

    def test_from_the_desktop_bad_content_is_told_in_a_dialog(self):
        self.open_display(WIDTH, HEIGHT)
        (self.folder / "bad/enemies").mkdir(parents=True)
        (self.folder / "bad/enemies/shade.toml").write_text("speed = -2")
        self.expect_alert("--mod", self.folder / "bad")

    def expect_alert(self, *flags):
        game = self.start([TOTALITY, "play", "--alerts", *flags], stderr=subprocess.DEVNULL)
        self.addCleanup(game.kill)
        for _ in range(600):  # xdotool cannot read this window's title
            windows = subprocess.run(["xwininfo", "-root", "-tree"], env=self.environment, capture_output=True, text=True).stdout
            if "The game cannot go on" in windows:
                break
            time.sleep(0.1)
        self.assertIn("The game cannot go on", windows)


unittest.main()
