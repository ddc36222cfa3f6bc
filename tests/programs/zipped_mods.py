"""A mod may be a zip, as any system makes one. One that reaches outside itself, or is too large, is refused."""

import os
import struct
import unicodedata
import unittest
import warnings
import wave
import zipfile
import zlib

from program import ProgramTest

BOG = {"mod.toml": 'version = "2"\n', "enemies/mite.toml": 'extends = "shade"\nhealth = 30\n'}


def within(folder, files):
    return {f"{folder}{name}": text for name, text in files.items()}


class ZipTest(ProgramTest):
    def zip(self, files, name="bog.zip", compression=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(self.folder / name, "w", compression) as archive, warnings.catch_warnings(action="ignore"):
            for entry, text in files.items() if isinstance(files, dict) else files:
                archive.writestr(entry, text)
        return name

    def wav(self):
        with wave.open(str(self.folder / "s.wav"), "wb") as sound:
            sound.setparams((1, 2, 44100, 0, "NONE", ""))
            sound.writeframes(b"\x00\x40\x00\xc0" * 500)
        return (self.folder / "s.wav").read_bytes()

    def refusal(self, name):
        (self.folder / "tmp").mkdir(exist_ok=True)
        self.environment["TMPDIR"] = str(self.folder / "tmp")
        errors = self.totality("check", "--mod", name, status=1).stderr
        self.assertIn(f"{name}: error: ", errors)
        self.assertEqual(os.listdir(self.folder / "tmp"), [])
        return errors


class Reading(ZipTest):
    def test_every_usual_layout_plays_as_the_folder_does(self):
        expected = self.json("show", "enemies", "mite", "--mod", self.write(BOG))
        layouts = {
            "no top folder": BOG,
            "a top folder": {"bog/": ""} | within("bog/", BOG),
            "two top folders": within("Bog 1.0/bog/", BOG),
            "macOS": within("bog/", BOG) | within("__MACOSX/bog/._", BOG) | {"bog/.DS_Store": "", ".DS_Store": ""},
            "a folder's icon": within("bog/", BOG) | {"bog/Icon\r": ""},
            "backslashes": {name.replace("/", "\\"): text for name, text in within("bog/", BOG).items()},
            "a dot": within("./", BOG),
            "a readme beside it": within("bog/", BOG) | {"README.txt": "Enjoy"},
            "only a kind": {"enemies/mite.toml": BOG["enemies/mite.toml"]},
            "a top folder named as a kind": within("enemies/", BOG),
            "Cyrillic": within("Болото/", BOG)}
        for layout, files in layouts.items():
            with self.subTest(layout):
                done = self.totality("show", "enemies", "mite", "--mod", self.zip(files), "--json")
                self.assertEqual(done.stderr, "")
                self.assertEqual(self.json("show", "enemies", "mite", "--mod", "bog.zip"), expected)

    def test_it_is_named_after_its_top_folder_or_else_itself(self):
        fen = self.write({"mod.toml": 'dependencies = ["bog"]\n', "enemies/midge.toml": 'extends = "mite"\n'})
        for name in self.zip(BOG), self.zip(within("bog/", BOG), "bog (2).zip"):
            self.assertEqual(self.json("show", "enemies", "midge", "--mod", fen, "--mod", name)["health"], 30)

    def test_an_accent_is_found_as_macos_and_windows_store_it(self):
        files = {"sounds/cry.toml": 'file = "épée.wav"\n'}
        wav = self.wav()
        self.totality("show", "sounds", "cry", "--mod",
                      self.zip(files | {unicodedata.normalize("NFD", "sounds/épée.wav"): wav}))
        path = self.folder / self.zip(files | {"sounds/XpXe.wav": wav})
        path.write_bytes(path.read_bytes().replace(b"XpXe", "épée".encode("cp437")))
        self.assertIn("its letters are a guess", self.totality("show", "sounds", "cry", "--mod", "bog.zip").stderr)

    def test_a_definition_may_spell_an_accent_as_macos_does(self):
        name = unicodedata.normalize("NFD", "épée.wav")
        self.zip({"sounds/cry.toml": f'file = "{name}"\n', f"sounds/{name}": self.wav()})
        self.assertEqual(self.totality("show", "sounds", "cry", "--mod", "bog.zip").stderr, "")

    def test_a_name_is_taken_from_the_unicode_path_field(self):
        def named(true_name):
            entry = zipfile.ZipInfo("sounds/____.wav")
            field = struct.pack("<BI", 1, zlib.crc32(entry.filename.encode())) + true_name.encode()
            entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
            return self.zip({"sounds/cry.toml": 'file = "крик.wav"\n', entry: self.wav()})
        self.assertEqual(self.totality("show", "sounds", "cry", "--mod", named("sounds/крик.wav")).stderr, "")
        self.assertIn("leads outside the zip", self.refusal(named("../x.wav")))

    def test_names_in_a_windows_code_page_stay_apart(self):
        names = {"sounds/explosXo.wav": "sounds/explosão.wav".encode("cp850"),
                 "QQQQ.txt": "说明.txt".encode("gbk"), "RRRR.txt": "更新.txt".encode("gbk")}
        path = self.folder / self.zip({"sounds/cry.toml": 'file = "explosão.wav"\n'} | dict.fromkeys(names, self.wav()))
        for plain, stored in names.items():
            path.write_bytes(path.read_bytes().replace(plain.encode(), stored))
        self.assertIn("its letters are a guess", self.totality("show", "sounds", "cry", "--mod", "bog.zip").stderr)

    def test_a_size_is_taken_from_the_zip64_field_and_the_checksum_still_tested(self):
        name, text = "enemies/mite.toml", BOG["enemies/mite.toml"]
        entry = zipfile.ZipInfo(name)
        entry.extra = struct.pack("<HHQ", 1, 8, len(text))
        path = self.folder / self.zip({entry: text})
        data = bytearray(path.read_bytes())
        for size_at in 22, data.rindex(b"PK\1\2") + 24:
            struct.pack_into("<I", data, size_at, 0xFFFFFFFF)
        path.write_bytes(data)
        self.assertEqual(self.json("show", "enemies", "mite", "--mod", "bog.zip")["health"], 30)
        path.write_bytes(data.replace(b"= 30", b"= 31"))
        self.assertIn("is damaged", self.refusal("bog.zip"))

    def test_an_error_names_the_zip_and_the_place_in_it(self):
        self.zip({"bog/enemies/mite.toml": 'extends = "shade"\nhelth = 30\n'})
        self.assertRegex(self.totality("check", "--mod", "bog.zip", status=1).stderr,
                         r"^bog\.zip/bog/enemies/mite\.toml:2:1: error: .*helth")

    def test_a_sweep_plays_it_and_no_command_edits_it(self):
        before = (self.folder / self.zip(BOG)).read_bytes()
        self.totality(*"lab run --mod bog.zip --runs 1 --until 5 --out sweep".split())
        for line in "new enemies midge", "rename enemies mite flea", "undo":
            self.assertIn("unpack it first", self.totality(*line.split(), "--mod", "bog.zip", status=1).stderr)
        self.assertEqual((self.folder / "bog.zip").read_bytes(), before)


class Refusing(ZipTest):
    def test_a_name_that_leads_outside(self):
        for name in "../x.txt", "bog/../../x.txt", "..\\x.txt", "/x.txt", "C:/x.txt", "x.txt:stream":
            with self.subTest(name):
                self.assertIn("leads outside the zip", self.refusal(self.zip(BOG | {name: "x"})))
        for name in "art/NUL.png", "art/.. /x.txt", "why?.txt":
            self.assertIn("no file can have on Windows", self.refusal(self.zip(BOG | {name: "x"})))

    def test_a_link(self):
        link = zipfile.ZipInfo("art")
        link.external_attr = 0o120777 << 16
        self.assertIn("is a link", self.refusal(self.zip(BOG | {link: ".."})))

    def test_too_much(self):
        self.assertIn("over 256 MiB", self.refusal(self.zip(BOG | {f"art/{n}": bytes(90 << 20) for n in range(3)})))
        self.assertIn("at most 20000", self.refusal(self.zip({f"art/{n}": "" for n in range(20001)})))

    def test_damage(self):
        path = self.folder / self.zip(BOG, compression=zipfile.ZIP_STORED)
        whole = path.read_bytes()
        for damaged, cause in ((whole[:-30], "cut short"), (b"", "empty"),
                               (whole.replace(b"health = 30", b"health = 99"), "cannot be unpacked")):
            path.write_bytes(damaged)
            self.assertIn(cause, self.refusal("bog.zip"))

    def test_what_is_not_one_mod(self):
        for files, cause in (({"photo.png": ""}, "holds no mod"),
                             (within("bog/", BOG) | within("fen/", BOG), "holds several mods"),
                             ([*BOG.items(), ("mod.toml", "")], "two entries")):
            self.assertIn(cause, self.refusal(self.zip(files)))
        self.assertIn("not compressed with Deflate", self.refusal(self.zip(BOG, compression=zipfile.ZIP_BZIP2)))


if __name__ == "__main__":
    unittest.main()
