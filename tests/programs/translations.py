"""`extract`, `check`, `list languages` and `--language`, with gettext's own tools in a translator's place."""

import pathlib
import subprocess
import sys
import unittest

from program import TOTALITY, ProgramTest

ROOT = pathlib.Path(__file__).resolve().parents[2]
BELL = 'name = "Bell"\ntext = "Rings {self.level} times."\n'


class Translations(ProgramTest):
    def gettext(self, *command):
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True, text=True).stdout

    def test_the_templates_are_up_to_date_and_gettext_accepts_every_shipped_file(self):
        subprocess.run([sys.executable, "-B", ROOT / "tools/update_translations.py", "--check", "--program", TOTALITY],
                       check=True, env=self.environment)
        files = [*ROOT.glob("translations/*.po"), *ROOT.glob("content/translations/*.po")]
        self.assertEqual(len(files), 8)
        for file in files:
            self.gettext("msgfmt", "--check-format", "--output-file=compiled.mo", file)
        self.assertEqual(self.json("list", "languages"), ["en", "de", "es", "ru", "zh-Hans"])

    def test_a_mods_template_has_only_its_own_text_and_its_translation_is_checked(self):
        mod = self.write({"items/bell.toml": BELL, "rules/game.toml": 'words.shrine = "kiosk"\n'})
        self.totality("extract", "--mod", mod)
        template = mod / "translations/template.pot"
        for wanted in 'msgid "Bell"', 'msgid "Rings {self.level} times."', 'msgid "The arrow leads to a kiosk"':
            self.assertIn(wanted, template.read_text())
        self.assertNotIn("Witch", template.read_text())

        french = mod / "translations/fr.po"
        self.gettext("msginit", "--no-translator", "--locale=fr", "-i", template, "-o", french)
        self.assertIn("fr", self.json("list", "languages", "--mod", mod))
        self.assertTrue(self.json("check", "--mod", mod)["ok"])
        french.write_text(french.read_text().replace('times."\nmsgstr ""', 'times."\nmsgstr "Sonne {niveau} fois."'))
        self.assertRegex(self.totality("check", "--mod", mod, status=1).stderr, r"fr\.po:\d+:1: error: .*\{niveau\}")

        translated = french.read_text()
        self.totality("extract", "--mod", mod, "--out", french, status=1)
        self.assertEqual(french.read_text(), translated)

    def test_a_standalone_game_has_only_the_languages_that_it_brings(self):
        self.totality("new", "game", "mine")
        self.assertEqual(self.json("list", "languages", "--mod", "mine"), ["en"])
        self.assertGreater(self.json("extract", "--mod", "mine")["messages"], 100)
        self.gettext("msginit", "--no-translator", "--locale=de", "-i", "mine/translations/template.pot", "-o",
                     "mine/translations/de.po")
        self.totality("pack", "--mod", "mine", "--out", "mine.zip")
        self.assertEqual(self.json("list", "languages", "--mod", "mine.zip"), ["en", "de"])

    def test_check_warns_only_of_a_character_that_no_font_has(self):
        mod = self.write({"items/bell.toml": 'name = "鈴 종 chuông ґ ș ระฆัง جرس"\ndescription = "An owl: 𓅓"\n'})
        missing = [problem for problem in self.json("check", "--mod", mod)["problems"] if "font" in problem["message"]]
        self.assertEqual([(problem["line"], problem["severity"]) for problem in missing], [(2, "warning")])
        self.assertIn("U+13153", missing[0]["message"])

    def test_the_command_line_stays_in_english(self):
        english = self.json("show", "items", "black_cat", "--card")
        self.environment["LANGUAGE"] = "ru"
        self.assertEqual(self.json("show", "items", "black_cat", "--card"), english)


if __name__ == "__main__":
    unittest.main()
