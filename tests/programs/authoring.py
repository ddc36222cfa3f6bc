"""The commands that make, check and change content: new, check, csv, rename and schema."""

import csv
import io
import pathlib
import unittest

from program import ProgramTest

BOG = {
    "enemies/mite.toml": '# Small.\nextends = "shade"\nname = "=Mite, \\"the\\" least"\nhealth = 30 # tuned\nspeed = 1.125\n',
    "enemies/tick.toml": 'extends = "mite"\nname = "mite"\n',
    "weapons/dart.toml": 'name = "Dart"\nmodel = "axe"\nsound = "throw"\n\n[[levels]]\ndamage = 5\n\n[[levels]]\ncooldown = 2\n',
    "stages/moor.toml": '[[director.events]]\nat = 5\nenemy = "tick"\n\n[[director.events]]\nat = 6\nenemy = "mite"\n',
}


class Authoring(ProgramTest):
    def setUp(self):
        super().setUp()
        self.mod = self.write(BOG)

    def test_a_table_keeps_formulas_of_constants_and_has_a_shops_prices(self):
        mod = self.write({"constants/k.toml": "value = 5", "enemies/shade.toml": 'health = "2 * const.k"',
                          "offers/stall.toml": "shop = true"}, "formulas")
        self.write({"all.csv": self.totality("csv", "export", "enemies", "--mod", mod).stdout,
                    "one.csv": "id,health\nhound,3 * const.k", "shop.csv": "id,price\nstall,card.price + 1"}, ".")
        self.write({"constants/k.toml": "value = 7"}, "formulas")
        for kind, table in ("enemies", "all.csv"), ("enemies", "one.csv"), ("offers", "shop.csv"):
            self.totality("csv", "import", kind, table, "--mod", mod, "--apply")
        self.assertEqual([self.json("show", "enemies", id, "--mod", mod)["health"] for id in ("shade", "hound")], [14, 21])
        self.assertEqual(self.json("show", "offers", "stall", "--mod", mod)["price"], "card.price + 1")

    def test_a_rename_that_would_change_a_formulas_meaning_is_refused(self):
        self.write({"traits/rule.toml": 'name = "R"\ntriggers = [{ on = "spawn", when = "target.mite", do = ["heal"] }]'})
        for taken in "elite", "beast":
            self.assertIn("already means", self.totality("rename", "enemies", "mite", taken, "--mod", self.mod, status=2).stderr)
        self.totality("rename", "enemies", "mite", "midge", "--mod", self.mod)
        self.assertEqual(self.json("show", "traits", "rule", "--mod", self.mod)["triggers"][0]["when"]["holds"], "target.midge")

    def texts(self):
        return {str(file.relative_to(self.mod)): file.read_text() for file in self.mod.rglob("*") if file.is_file()}

    def importing(self, kind, table):
        (self.folder / "t.csv").write_bytes(table if isinstance(table, bytes) else table.encode())
        return ["csv", "import", kind, "t.csv", "--mod", self.mod]

    def changes(self, kind, table, *flags):
        return [tuple(change.values()) for change in self.json(*self.importing(kind, table), *flags)["changes"]]

    def test_what_is_exported_imports_with_no_differences_and_no_text_is_a_formula(self):
        for kind, flags in ("enemies", []), ("weapons", ["--decimal-comma", "--bom"]), ("items", []), ("rules", []):
            table = self.totality("csv", "export", kind, "--mod", self.mod, *flags).stdout
            self.assertEqual(self.changes(kind, table, "--apply"), [])
            if kind == "enemies":
                mite = next(row for row in csv.DictReader(io.StringIO(table)) if row["id"] == "mite")
                self.assertEqual((mite["name"], mite["speed"]), ("'=Mite, \"the\" least", "1.1250"))
        self.assertEqual(self.texts(), BOG)

    def test_check_gives_three_hashes_and_a_mod_changes_only_those_of_the_parts_that_it_touches(self):
        keys = "rules_hash", "assets_hash", "text_hash"
        plain = self.json("check")
        for key, files in zip(keys, ({"enemies/imp.toml": "health = 77"},
                                     {"sounds/aa.toml": "tones = [{}]", "enemies/imp.toml": 'death_sound = "aa"'},
                                     {"enemies/imp.toml": 'name = "Kobold"'})):
            modded = self.json("check", "--mod", self.write(files, key))
            self.assertEqual([other for other in keys if modded[other] != plain[other]], [key])
        broken = self.json("check", "--mod", self.write({"enemies/imp.toml": "health = -1"}, "broken"), status=1)
        self.assertEqual([broken[key] for key in keys], [None] * 3)

    def test_a_kind_may_be_named_in_the_singular(self):
        self.assertEqual(self.json("show", "enemy", "shade"), self.json("show", "enemies", "shade"))
        self.assertEqual(self.json("list", "weapon"), self.json("list", "weapons"))

    def test_a_scenario_says_when_its_spawn_has_opened_an_offer_before_its_effects(self):
        self.write({"scenarios/spoon.toml": 'with = ["keepsakes/christening_spoon"]\n[[steps]]\n'
                    'spawn = [{ enemy = "shade", at = [9, 0] }]\ndo = [{ kind = "coins", amount = 7 }]\n'})
        done = self.totality("test", "spoon", "--mod", self.mod, status=1)
        self.assertIn("an offer is open", done.stdout + done.stderr)

    def test_a_wrong_parent_that_a_later_mod_puts_right_is_passed_over(self):
        first = self.write({"enemies/imp_king.toml": "extends = 5"}, "first")
        second = self.write({"enemies/imp_king.toml": 'extends = "imp"'}, "second")
        self.assertTrue(self.json("check", "--mod", first, "--mod", second)["ok"])

    def test_an_import_shows_its_changes_and_then_writes_only_those(self):
        table = "id,health,speed,movement.orbit\nmite,45.5,,\nshade,,,0.25\ntick,,,\n"
        self.assertIn(("tick", None, "health", 30, 45.5, True), self.changes("enemies", table))
        self.assertEqual(self.texts(), BOG)
        self.changes("enemies", table, "--apply")
        self.assertEqual(self.texts(), BOG | {"enemies/mite.toml": BOG["enemies/mite.toml"].replace("30", "45.5"),
                                              "enemies/shade.toml": "movement.orbit = 0.25\n"})

    def test_a_change_does_not_run_on_into_a_later_level_or_a_child_that_the_table_gives(self):
        self.assertEqual(self.changes("weapons", "id,level,damage,name\ndart,1,8,Barb\ndart,2,,Barb\n", "--apply"),
                         [("dart", None, "name", "Dart", "Barb", False), ("dart", 1, "damage", 5, 8, False)])
        self.changes("weapons", "id,level,damage\ndart,3,20\n", "--apply")
        self.assertEqual([level["damage"] for level in self.json("show", "weapons", "dart", "--mod", self.mod)["levels"]], [8, 5, 20])
        self.assertEqual(self.changes("enemies", "id,health\nmite,40\ntick,30\n"), [("mite", None, "health", 30, 40, False)])

    def test_a_table_reads_alike_however_it_was_saved(self):
        expected = [("tick", None, "health", 30, 1500, False), ("tick", None, "speed", 1.125, 2.5, False)]
        for table in ['\ufeffBog creatures;;\r\n;;\r\n Speed ;ID;Health;\r\n2,5;Tick;1.500;\r\n;;\r\n',
                      'id\thealth\tspeed\trange_flip\tRemarks\rtick\t1\u202f500\t2,50\tFALSCH\tslow',
                      'sep=,\nid,health,speed\n\n"tick","1,500.00",2.5E+00\n']:
            self.assertEqual(self.changes("enemies", table), expected, table)

    def test_every_bad_cell_is_named_and_nothing_is_written(self):
        table = 'id,helth,health,speed,model\nmite,1,"1,500",99,shad\ntick,,01.05.2026,,\nnit,,,,\nshade,,7,,\nshade,,8,,\nrat,,1,5,,x\nrat,,#DIV/0!,,\n'
        problems = self.totality(*self.importing("enemies", table), "--apply", status=1).stderr
        for cause in ['row 1, column "helth": enemies have no such field; did you mean "health"?', 'row 2, column "health": "1,500" could be 1500 or 1.5',
                      'row 2, column "speed": speed is 99; expected 0 to 30', 'did you mean "shade"?', 'row 3, column "health": "01.05.2026" looks like a date',
                      'row 4, column "id": no "nit"', 'row 6, column "health": row 5 gives', "row 7, column 6", "is a formula's error"]:
            self.assertIn(cause, problems)
        for kind, table, cause in [("enemies", "id,name\nmite,Mit\xe9".encode("latin-1"), "UTF-8"), ("enemies", "name\nx", "headed id"),
                                   ("enemies", 'id,name\nmite,"open\ntick,x', "never closed"), ("weapons", "id,damage\ndart,1", "headed level"),
                                   ("weapons", "id,level,damage\ndart,4,1", "no level 3"), ("rules", "id,combat.least_mercy\ngame,4", "most_mercy")]:
            self.assertIn(cause, self.totality(*self.importing(kind, table), "--apply", status=1).stderr)
        self.assertEqual(self.texts(), BOG)

    def test_a_new_mod_and_new_definitions_work_even_with_every_example_switched_on(self):
        self.totality("new", "mod", "fresh")
        self.totality("new", "mod", "fresh", status=1)
        for kind in "enemy", "weapons", "stages", "items":
            [file] = self.json("new", kind, "my_own", "--mod", "fresh")["files"]
            text = (self.folder / file).read_text()
            lines = [line[2:] if line.startswith("# ") and line.split()[2:3] == ["="] else line for line in text.splitlines()]
            self.assertNotEqual(lines, text.splitlines())
            (self.folder / file).write_text("\n".join(lines))
            self.assertTrue((self.folder / file).parent.joinpath(text.split()[1]).exists(), "its schema")
        self.assertEqual(self.json("sim", "--mod", "fresh", "--stage", "my_own", "--with", "weapons/my_own", "--until", 2)["ticks"], 120)
        self.totality("new", "enemies", "../escape", "--mod", "fresh", status=2)
        self.totality("new", "enemies", "shade", "--mod", "fresh", status=2)

    def test_a_rename_moves_the_file_and_changes_references_and_no_other_text(self):
        self.totality("rename", "enemies", "mite", "flea", "--mod", self.mod)
        expected = {name.replace("mite", "flea"): text.replace('extends = "mite"', 'extends = "flea"').replace('enemy = "mite"', 'enemy = "flea"')
                    for name, text in BOG.items()}
        expected["mod.toml"] = 'renamed = [{ kind = "enemies", from = "mite", to = "flea" }]\n'
        self.assertEqual(self.texts(), expected)
        self.assertIn("game's own", self.totality("rename", "enemies", "shade", "x", "--mod", self.mod, status=2).stderr)

    def test_mods_are_laid_down_after_those_that_they_need_and_strangers_that_overlap_are_reported(self):
        self.write({"mod.toml": 'dependencies = ["mod"]', "enemies/mite.toml": "health = 7", "enemies/shade.toml": "xp = 1"}, "later")
        self.write({"enemies/shade.toml": "xp = 2", "enemies/tick.toml": "xp = 2"}, "stranger")
        self.assertEqual(self.json("show", "enemies", "mite", "--mod", "later", "--mod", "mod")["health"], 7)
        self.assertIn('later/mod.toml:1:17: error: needs the mod "mod"', self.totality("check", "--mod", "later", status=1).stderr)
        warnings = self.totality("check", "--mod", "later", "--mod", "mod", "--mod", "stranger").stderr
        self.assertIn('stranger/enemies/shade.toml:1:6: warning: xp is set by the mod "later" too', warnings)
        self.assertIn('the mod "mod" has enemies/tick too', warnings)
        self.assertNotIn("mite", warnings)
        self.write({"mod.toml": 'dependencies = ["later"]'})
        self.assertFalse(self.json("check", "--mod", "later", "--mod", "mod", status=1)["ok"])

    def test_a_definition_that_seems_to_take_one_of_the_games_ids_by_accident_is_reported(self):
        def warnings(text, folder="own"):
            self.write({"enemies/shade.toml": text}, folder)
            return self.totality("check", "--mod", folder).stderr
        self.assertIn('shade.toml:1:8: warning: the game has enemies/shade too, named "Shade"', warnings('name = "Gloom"\nhealth = 9'))
        self.assertIn("shade.toml:1:11: warning: the game has enemies/shade too, and its", warnings('extends = "acolyte"'))
        for meant in 'name = "Gloom"', "health = 9", 'name = "Shade"\nhealth = 9':
            self.assertEqual(warnings(meant), "")
        self.write({"mod.toml": 'game_version = "0.1"'}, "older")
        self.assertIn("the game has enemies/shade too", warnings('name = "Gloom"\nhealth = 9', "older"))
        self.totality("new", "mod", "fresh")
        self.assertEqual(warnings('name = "Gloom"\nhealth = 9', "fresh"), "")

    def test_the_game_passes_its_own_audit_and_a_careless_mod_does_not(self):
        self.assertEqual(self.json("check")["problems"], [])
        self.write({
            "enemies/idle.toml": 'name = "Idle"\nloot = [{ pickup = "coin", weight = 0 }]',
            "items/relic.toml": 'name = "Relic"\nweight = 0',
            "evolutions/a.toml": 'result = "labrys"\ningredients = [{ weapon = "dart" }, { weapon = "axe" }]',
            "evolutions/b.toml": 'result = "labrys"\ningredients = [{ weapon = "axe" }, { weapon = "dart" }]',
            "evolutions/c.toml": 'result = "dart"\ningredients = [{ weapon = "bats" }, { item = "relic" }]',
            "stages/far.toml": 'extends = "moor"',
            "achievements/loop.toml": 'name = "L"\ndescription = "D"\ngoal = { count = "runs", stage = "far" }\nunlocks = ["stages/far"]'})
        found = [f'{pathlib.Path(problem["file"]).stem} {problem["message"]}' for problem in self.json("check", "--mod", self.mod)["problems"]]
        for start in ["idle appears on no stage", "idle has no model", "idle loot has a weight of 0 in every row", "relic has no sound", "relic has no model",
                      'b has the same ingredients as "a", the other way round', "c can never be made", "dart is the result of a recipe", "loop can never be earned"]:
            self.assertTrue(any(line.startswith(start) for line in found), (start, found))

    def test_the_schemas_have_the_tables_ranges_and_the_manual_is_current(self):
        speed = self.json("schema", "enemies")["properties"]["speed"]
        self.assertEqual((speed["minimum"], speed["maximum"]), (0, 30))
        manual = pathlib.Path(__file__).parents[2] / "docs" / "reference.md"
        self.assertTrue(manual.read_text() == self.totality("schema", "--manual").stdout, "run: totality schema --manual >docs/reference.md")


unittest.main()
