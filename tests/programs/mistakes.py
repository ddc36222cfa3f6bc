"""Mistakes that a modder would make. Each message names the place and the cure."""

import unittest

from program import ProgramTest

ENEMY = 'extends = "shade"\n'
WEAPON = 'extends = "axe"\n'
STAGE = 'extends = "moor"\n'

# The file, its text, the line that is named (0 for the whole file), and words of the cure.
MISTAKES = [
    ("enemies/a.toml", ENEMY + "helth = 5", 2, 'did you mean "health"?'),
    ("enemies/b.toml", ENEMY + "speed = -2", 2, "expected 0 to 30 m/s"),
    ("enemies/c.toml", ENEMY + 'health = "50"', 2, "expected a number"),
    ("enemies/d.toml", ENEMY + "name = Leech", 2, "text goes in quotes"),
    ("enemies/e.toml", ENEMY + "speed = 2,5", 2, "a number has a point"),
    ("enemies/f.toml", ENEMY + "health: 5", 2, "key = value"),
    ("enemies/g.toml", ENEMY + "name = “Leech”", 2, "straight quotes"),
    ("enemies/h.toml", ENEMY + "health = 5\nhealth = 6", 3, "remove one"),
    ("enemies/i.toml", ENEMY + "range_flip = True", 2, "true or false"),
    ("enemies/j.toml", ENEMY + "// slow\nspeed = 1", 2, "a comment begins with #"),
    ("enemies/k.toml", ENEMY + "speed = .5", 2, "as 0.5"),
    ("enemies/l.toml", ENEMY + 'color = "red"', 2, 'such as "#FFD9A0"'),
    ("enemies/m.toml", ENEMY + 'model = "shad"', 2, 'did you mean "shade"?'),
    ("enemies/n.toml", ENEMY + 'rank = "Elite"', 2, 'did you mean "elite"?'),
    ("enemies/o.toml", 'extends = "Shade"', 1, 'did you mean "shade"?'),
    ("enemies/p.toml", 'extend = "shade"\nname = "P"', 1, 'did you mean "extends"?'),
    ("enemies/q.toml", "health = 5", 1, "name is missing"),
    ("enemies/r.toml", ENEMY + "[movement]\norbit = 1\nhealth = 5", 4, "move it above"),
    ("enemies/s.toml", ENEMY + "[attacks]\nrange = 3", 2, "as [[rows]]"),
    ("enemies/t.toml", ENEMY + 'attacks = [{ action = "lazer" }]', 2, 'did you mean "laser"?'),
    ("enemies/u.toml", ENEMY + "flee = { below = 0.3 }", 2, "needs `senses`"),
    ("enemies/v.toml", ENEMY + "knockback_resistance = 50", 2, "expected 0 to 1"),
    ("enemies/w.toml", ENEMY + "movement = {\n  orbit = 1\n}", 2, "on one line"),
    ("enemies/Big Leech.toml", ENEMY, 0, "name it ID.toml"),
    ("enemies/x.toml.txt", ENEMY, 0, "name it ID.toml"),
    ("enemys/y.toml", ENEMY, None, 'did you mean "enemies"?'),
    ("z.toml", ENEMY, 0, "as KIND/ID.toml"),
    ("weapons/a.toml", WEAPON + "damage = 20", 2, "it belongs under [[levels]]"),
    ("weapons/b.toml", WEAPON + "[[levels]]\ncooldown = 1.5s", 3, "no unit"),
    ("weapons/c.toml", WEAPON + "pattern = { spread = 20, kind = 'fann' }", 2, 'did you mean "fan"?'),
    ("evolutions/a.toml", 'result = "axe"\ningredients = [{ weapon = "nightshade" }]', 2, "it is one of the items"),
    ("stages/a.toml", STAGE + 'director.events = [{ at = "5:00", enemy = "shade" }]', 2, "expected a number, 0 to 360000 s"),
    ("stages/b.toml", STAGE + "director.phases = [{ at = 0, target = 99999 }]", 2, "above the cap"),
    ("stages/c.toml", STAGE + 'terrain.tiled = "C:/maps/a.tmx"', 2, "copy it into the mod"),
    ("models/a.toml", 'file = "art/frog.glb"', 1, "put it in the mod"),
    ("sounds/a.toml", 'file = "sounds/a.toml"', 0, "export it as one of those"),
    ("mod.toml", 'dependencies = ["swamp"]', 1, "give its folder to --mod"),
]


class Mistakes(ProgramTest):
    def test_all_are_named_in_one_pass(self):
        mod = self.write({name: text for name, text, _, _ in MISTAKES})
        problems = self.json("check", "--mod", mod, status=1)["problems"]
        for name, _, line, cure in MISTAKES:
            with self.subTest(name):
                place = (str(mod / name), line) if line is not None else (str((mod / name).parent), 0)
                self.assertIn(cure, " ".join(each["message"] for each in problems if (each["file"], each["line"]) == place))


unittest.main()
