"""Every screen and tool copes with the least that a game can be, and with content that changes under it."""

import unittest

from driven import DrivenTest

LEAST = {"mod.toml": 'name = "least"\nstandalone = true',
         "rules/game.toml": 'stage = "s"\ncharacter = "c"\ntitle.name = "Not Totality"\n',
         "stages/s.toml": 'name = "S"\ngoal.kind = "eclipse"\nterrain.size = 100\n',
         "characters/c.toml": 'name = "C"\nprimary = "w"',
         "weapons/w.toml": 'name = "W"\nlevels = [{ damage = 1 }]'}
PLAYED = 'name = "Played"\ndescription = "Play."\ngoal.count = "runs"\n'


class LeastGame(DrivenTest):
    def setUp(self):
        super().setUp()
        self.open_display(960, 600)

    def test_it_is_checked_measured_and_opened_in_the_workshop_with_a_broken_model(self):
        game = self.write(LEAST)
        self.totality("check", "--mod", game)
        self.totality("lab", "dps", "--mod", game)
        broken = self.write({"models/pot.toml": 'parts = [{ shape = "lathe" }]'}, into="broken")
        self.launch("edit", "--mod", game, "--mod", broken, "models", "pot")
        for _ in range(3):
            self.assertFalse(self.until("a frame", bool)["ok"])

    def test_stages_with_no_boss_are_drawn_in_the_menus(self):
        game = self.write(LEAST | {"stages/t.toml": 'extends = "s"', "stages/u.toml": 'extends = "s"',
                                   "difficulties/easy.toml": 'name = "Easy"',
                                   "achievements/played.toml": PLAYED + 'unlocks = ["stages/u"]'})
        self.launch("play", "--mod", game)
        for label in "Records", "Clears", "Unlocks", "Back", "Begin":
            self.click_control(label)
        self.until_screen("stages")

    def test_an_offer_may_have_more_cards_than_keys(self):
        perk = '{ modifiers = [{ stat = "health", add = 1 }] }'
        game = self.write(LEAST | {
            "rules/game.toml": LEAST["rules/game.toml"] + "decrees = { active = 5, every = 1 }",
            "stages/s.toml": LEAST["stages/s.toml"] + "shrines = { count = 1, first_at = 3, radius = 30, hold = 0.1 }",
            "blessings/b.toml": 'name = "B"\nmodifiers = [{ stat = "health", add = 1 }]',
            **{f"decrees/d{i}.toml": f'name = "D"\nboon = {perk}\nprice = {perk}' for i in range(6)}})
        self.launch("play", "--mod", game, "--stage", "s", "--with", "d0,d1,d2,d3,d4")
        self.until_screen("cards")
        self.press("1")
        for _ in range(10):
            self.until("six cards and two buttons", lambda frame: len(frame["controls"]) == 8)

    def test_an_achievement_that_is_removed_after_a_run_is_left_out_of_its_rewards(self):
        doom = 'triggers = [{ on = "timer", cooldown = 1, do = [{ kind = "hurt", amount = 1000 }] }]'
        game = self.write(LEAST | {"achievements/played.toml": PLAYED, "achievements/again.toml": PLAYED,
                                   "stages/s.toml": LEAST["stages/s.toml"] + doom})
        self.launch("play", "--mod", game, "--stage", "s")
        self.until_screen("results")
        (game / "achievements/played.toml").unlink()
        self.until("the reload", lambda frame: frame["reloads"] == 1)
        self.press("Return")
        for _ in range(3):
            self.until_screen("rewards")


if __name__ == "__main__":
    unittest.main()
