"""The workshop, hot reload and the mods screen, through the real window."""

import difflib
import pathlib
import shutil
import signal
import unittest

from driven import DrivenTest
from program import TOTALITY


class Workshop(DrivenTest):
    def settle(self):
        for _ in range(4):
            frame = self.until("a frame", bool)
        return frame

    def click(self, name):
        """Scrolls the inspector down to it, if need be."""
        for _ in range(40):
            places = self.settle()["places"]
            if name in places:
                return self.xdotool("mousemove", *places[name], "click", 1)
            self.xdotool("mousemove", *places["fields"], "click", "--repeat", 2, 5)
        self.fail(f"{name} is not among {list(places)}")

    def type_into(self, name, text):
        self.click(name)
        self.settle()
        self.xdotool("type", text)
        self.xdotool("key", "Return")

    def first_attack(self):
        """Of a new Seraph, which stands within its near range."""
        self.click("Restart")
        self.click("Try it")
        self.until("a Seraph", lambda frame: frame["enemies"] == 1)
        frame = self.until("an attack", lambda frame: frame["beams"] or frame["hostile_shots"])
        return "laser" if frame["beams"] else "volley"

    def beam_turn_rate(self):
        """In radians a second, at its fastest."""
        seen = len(self.frames)
        self.until("the beam's end", lambda frame: not frame["beams"])
        lit = [frame for frame in self.frames[seen:] if frame["beams"]]
        turns = [abs(b["beams"][0] - a["beams"][0]) * 60 / (b["tick"] - a["tick"]) for a, b in zip(lit, lit[1:]) if b["tick"] > a["tick"]]
        return max(turn for turn in turns if turn < 10)

    def test_the_seraph_is_changed_tried_undone_and_saved(self):
        game = self.folder / "game"
        shutil.copytree(pathlib.Path(TOTALITY).parent / "content", game / "content")
        seraph = game / "content/enemies/seraph.toml"
        before = seraph.read_text()
        self.open_display(1280, 720)
        self.launch("edit", "enemies", "seraph", program=shutil.copy(TOTALITY, game))
        self.assertEqual(self.first_attack(), "laser")
        self.assertGreater(self.beam_turn_rate(), 0.17)

        self.click("range_flip")
        self.assertEqual(self.first_attack(), "volley")
        self.xdotool("key", "ctrl+z")
        self.until("the undoing", lambda frame: frame["unsaved"] == 0)

        self.type_into("attacks[1].action.first_turn_rate", "1,5")
        self.type_into("attacks[1].action.last_turn_rate", "9999")
        self.until("a refusal", lambda frame: "9999" in frame["status"])
        self.type_into("attacks[1].action.last_turn_rate", "2")
        self.assertEqual(self.first_attack(), "laser")
        self.assertLess(self.beam_turn_rate(), 0.05)
        self.assertEqual(seraph.read_text(), before)

        self.xdotool("key", "ctrl+z", "ctrl+s")
        self.until("the saving", lambda frame: frame["status"] == "Saved 1 file")
        changed = [line for line in difflib.ndiff(before.splitlines(), seraph.read_text().splitlines()) if line[0] in "+-"]
        self.assertEqual([line[2:] for line in changed], [changed[0][2:], changed[0][2:].replace("rate = 10", "rate = 1.5")])
        self.xdotool("key", "ctrl+q")
        self.assert_ends_well()

    def test_a_formula_is_completed_in_a_table_and_its_trigger_is_logged(self):
        mod = self.write({"items/charm.toml": """name = "Charm"
triggers = [{ on = "timer", cooldown = 0.1, when = "time < 0", do = ["heal"] }]"""})
        self.open_display(1280, 720)
        self.launch("edit", "--mod", mod, "items", "charm")
        self.click("Try it")
        self.click("triggers[1].when.holds")
        self.settle()
        self.xdotool("type", "player.movi")
        self.press("Tab", "Return")
        self.until("the change", lambda frame: frame["unsaved"] == 1 and frame["ok"])
        self.click("Triggers")
        self.until("the trigger", lambda frame: "trigger items/charm" in frame["places"])
        self.xdotool("key", "ctrl+s")
        self.until("the saving", lambda frame: frame["unsaved"] == 0)
        self.assertIn('when = "player.moving"', (pathlib.Path(mod) / "items/charm.toml").read_text())

    def test_a_room_is_painted_a_search_opens_the_exact_match_and_the_mod_is_packed(self):
        mod = self.write({"mod.toml": "", "enemies/hex.toml": 'extends = "shade"\nname = "Zed"',
                          "enemies/a_hex.toml": 'extends = "hex"', "rooms/cell.toml": 'extends = "abyss"'})
        before = self.json("show", "rooms", "cell", "--mod", mod)["map"]
        self.open_display(1280, 720)
        self.launch("edit", "rooms", "cell", "--mod", mod)
        self.click("brush ~")
        self.click("room")
        self.until("the painting", lambda frame: frame["unsaved"] == 1)
        self.press("ctrl+f")
        self.settle()
        self.xdotool("type", "hex")
        self.press("Return")
        self.until("the exact match", lambda frame: frame["open"] == "enemies/hex")
        self.click("Used by")
        self.click("user enemies/a_hex")
        self.until("its user", lambda frame: frame["open"] == "enemies/a_hex")
        for control in "Publish…", "The mod's own files", "Make the zip":
            self.click(control)
        self.until("the zip", lambda frame: frame["status"].endswith("mod.zip"))
        after = self.json("show", "rooms", "cell", "--mod", self.folder / "mod.zip")["map"]
        self.assertEqual([new for old, new in zip("".join(before), "".join(after)) if new != old], ["~"])

    def test_unsaved_work_outlives_a_kill_and_is_asked_about_at_the_end(self):
        mod = self.write({"mod.toml": ""})
        self.open_display(1280, 720)
        self.launch("edit", "--mod", mod)
        self.click("New…")
        self.type_into("Id", "mite")
        self.until("the new enemy", lambda frame: frame["open"] == "enemies/mite")
        self.type_into("name", "%s ## Mite")
        # The copy is written behind the frames.
        self.until("a copy", lambda _: any(b"%s ## Mite" in file.read_bytes() for file in self.folder.glob("state/**/*.unsaved")))
        self.game.kill()
        self.game.wait()

        self.launch("edit", "--mod", mod)
        self.until("the work again", lambda frame: frame["unsaved"] == 1)
        self.game.terminate()
        self.click("Save and quit")
        self.assert_ends_well()
        self.assertEqual(self.json("show", "enemies", "mite", "--mod", mod)["name"], "%s ## Mite")

    def test_recovered_work_that_conflicts_with_the_disk_is_asked_about_and_a_crash_is_logged(self):
        mod = self.write({"enemies/mite.toml": 'extends = "shade"\nname = "Mite"\n'})
        self.open_display(1280, 720)
        self.launch("edit", "enemies", "mite", "--mod", mod)
        self.type_into("name", "Mine")
        self.until("a copy", lambda _: any(b'"Mine"' in copy.read_bytes() for copy in self.folder.glob("state/**/*.unsaved")))
        self.game.send_signal(signal.SIGABRT)
        self.game.wait()
        self.assertIn("edit enemies mite", (self.folder / "state/totality/crash.log").read_text())
        (mod / "enemies/mite.toml").write_text('extends = "shade"\nname = "Theirs"\nxp = 7\n')

        self.launch("edit", "--mod", mod)
        self.click("Keep mine")
        self.settle()
        self.xdotool("key", "ctrl+s")
        self.until("the saving", lambda frame: frame["status"] == "Saved 1 file")
        self.assertEqual((mod / "enemies/mite.toml").read_text(), 'extends = "shade"\nname = "Mine"\nxp = 7\n')

    def test_a_table_is_not_exported_from_broken_content_nor_applied_once_it_has_changed(self):
        mod = self.write({"enemies/mite.toml": 'extends = "shade"\nhealth = 6\n'})
        table = self.folder / "t.csv"
        table.write_text("id,health\nmite,20\n")
        self.open_display(1280, 720)
        self.launch("edit", "enemies", "mite", "--mod", mod)
        self.click("Import CSV…")
        self.settle()
        self.xdotool("type", table)
        self.click("Check")
        self.settle()
        table.write_text("id,health\nmite,25\n")
        self.click("Apply")
        self.assertEqual(self.settle()["unsaved"], 0)
        self.click("Apply")
        self.until("the import", lambda frame: frame["unsaved"] == 1)
        self.xdotool("key", "ctrl+s")
        self.until("the saving", lambda frame: frame["status"] == "Saved 1 file")
        self.assertEqual(self.json("show", "enemies", "mite", "--mod", mod)["health"], 25)

        (mod / "enemies/mite.toml").write_text("armor = 0,2\n")
        self.until("the error", lambda frame: not frame["ok"])
        self.click("Export CSV…")
        self.settle()
        self.xdotool("type", self.folder / "new.csv")
        self.click("Export")
        self.assertIn("Cancel", self.settle()["places"])
        self.assertFalse((self.folder / "new.csv").exists())
        (mod / "enemies/mite.toml").write_text('extends = "shade"\n')
        self.until("the fix", lambda frame: frame["ok"])
        self.click("Export")
        self.until("the export", lambda frame: "new.csv" in frame["status"])

    def test_typing_outlives_a_kill_and_is_merged_with_a_line_added_elsewhere(self):
        mod = self.write({"enemies/mite.toml": 'extends = "shade"\n'})
        file = mod / "enemies/mite.toml"
        self.open_display(1280, 720)
        for typed, added in ("xp = 7 #one", "speed = 3\n"), ("#two", "mass = 4\n"):
            self.launch("edit", "--mod", mod)
            self.click("Text")
            self.click("text")
            self.settle()
            self.xdotool("type", typed)
            self.until("a copy", lambda _: any(typed.encode() in copy.read_bytes() for copy in self.folder.glob("state/**/*.unsaved")))
            file.write_text(file.read_text() + added)
            if typed == "#two":
                self.game.kill()
                self.game.wait()
                self.launch("edit", "--mod", mod)
                self.until("the work again", lambda frame: frame["unsaved"] == 1)
            self.xdotool("key", "ctrl+s")
            self.until("the saving", lambda frame: frame["status"] == "Saved 1 file")
            self.game.terminate()
            self.assert_ends_well()
        self.assertEqual(sorted(file.read_text().splitlines()), ["#two", 'extends = "shade"', "mass = 4", "speed = 3", "xp = 7 #one"])

    def test_without_threads_the_frames_pump_the_watcher_the_recovery_file_and_a_sweep(self):
        self.environment["TOTALITY_JOBS"] = "inline"
        mod = self.write({"mod.toml": "", "characters/witch.toml": "stats.health = 1"})
        self.open_display(1280, 720)
        self.launch("edit", "enemies", "shade", "--mod", mod)
        revision = self.settle()["revision"]
        (mod / "characters/witch.toml").write_text("stats.health = 2")
        self.until("the change", lambda frame: frame["revision"] > revision)
        self.type_into("name", "Mite")
        self.until("a copy", lambda _: any(b"Mite" in file.read_bytes() for file in self.folder.glob("state/**/*.unsaved")))
        self.click("Lab")
        self.click("Sweep my changes")
        journal = self.folder / "state/totality/lab/saved/journal.txt"
        self.until("a run of the sweep", lambda _: journal.exists() and journal.stat().st_size > 0)
        self.click("Stop")
        self.until("the sweep's end", lambda frame: "Sweep my changes" in frame["places"])

    def test_a_mod_is_switched_on_and_its_files_take_effect_in_play(self):
        mod = self.write({"characters/witch.toml": "stats.health = 500", "enemies/church_mouse.toml": "touch_damage = 0"},
                         "data/totality/mods/hale")
        self.open_display(640, 360)
        self.launch()
        self.press("Down", "Down", "Down", "Down", "Return")
        self.until_screen("mods")
        self.press("Return")
        self.until("the mod", lambda frame: frame["reloads"] == 1)
        self.game.terminate()
        self.assert_ends_well()

        self.launch("play", "--stage", "crypt")
        self.assertEqual(self.until_screen("hud")["health"], 500)
        (mod / "characters/witch.toml").write_text("stats.helth = 300")
        self.assertEqual(self.until("the error", lambda frame: frame["problems"] == 1)["health"], 500)
        (mod / "characters/witch.toml").write_text("stats.health = 300")
        self.until("the change", lambda frame: (frame["health"], frame["problems"]) == (300, 0))
        self.game.terminate()
        self.assert_ends_well()


unittest.main()
