"""The names that scripts and mods rely on. public_names.txt holds them, and a name is only ever added to it:

    TOTALITY=build/release/totality python3 tests/programs/public_names.py --add
"""

import collections
import csv
import pathlib
import re
import sys
import textwrap
import unittest

from program import ProgramTest

LIST = pathlib.Path(__file__).with_suffix(".txt")
ADDING = "--add" in sys.argv
QUICK = {"enemies/shade.toml": "speed = 20\ntouch_damage = 999\nhealth = 1e6"}


def listed():
    """{heading: names}. A heading's names are on the indented lines below it."""
    blocks = re.findall(r"^(\S.*):\n((?: .*\n)*)", LIST.read_text(), re.MULTILINE)
    return collections.defaultdict(set, {heading: set(names.split()) for heading, names in blocks})


def keys_in(value, path=""):
    if isinstance(value, list):
        for element in value:
            yield from keys_in(element, path)
    if isinstance(value, dict):
        for key, inner in value.items():
            yield path + key
            yield from keys_in(inner, f"{path}{key}.")


def fields_in(schema, records, path=""):
    """Each key that a file may write, and each word that it may choose for one, as `key=word`."""
    if {"type": "string"} in schema.get("anyOf", []):
        return  # ids are listed by their own kind
    if verb := schema.get("properties", {}).get("kind", {}).get("const"):
        path = f"{path[:-1]}={verb}."
    if name := schema.get("$ref", "").rpartition("/")[2]:
        yield from fields_in(records[name], records | {name: {}}, path)  # a record can hold its own kind
    for branch in schema.get("anyOf", []) + schema.get("allOf", []) + ([schema["items"]] if "items" in schema else []):
        yield from fields_in(branch, records, path)
    for word in schema.get("enum", []):
        yield f"{path[:-1]}={word}"
    for key, inner in schema.get("properties", {}).items():
        yield path + key
        yield from fields_in(inner, records, f"{path}{key}.")


class PublicNames(ProgramTest):
    def hold(self, heading, names):
        names, held = set(names), listed()
        if ADDING:
            held[heading] |= names
            LIST.write_text("".join(f"{heading}:\n" + "".join(f"    {line}\n" for line in textwrap.wrap(
                " ".join(sorted(names)), 116, break_on_hyphens=False, break_long_words=False))
                                    for heading, names in sorted(held.items())))
        with self.subTest(heading):
            self.assertEqual(held[heading] - names, set(), "these have gone missing")
            self.assertEqual(names - held[heading], set(), f"these are new: see the top of {__file__}")

    def test_commands_and_flags(self, *command):
        flags, _, within = self.totality(*command, "--help").stdout.partition("Subcommands:")
        inner = re.findall(r"^  ([a-z]+)", within, re.MULTILINE)
        names = inner + [f"{flag}={word}" for flag, words in re.findall(r"^  (--\S+) (\w+\|\S+)", flags, re.MULTILINE)
                         for word in words.split("|")]
        self.hold(" ".join(["totality", *command]), names + re.findall(r"^  (--[a-z-]+)", flags, re.MULTILINE))
        for name in inner:
            self.test_commands_and_flags(*command, name)

    def test_content(self):
        schemas = self.json("schema")
        self.hold("kinds", schemas)
        for kind, schema in schemas.items():
            self.hold(f"ids of {kind}", self.json("list", kind))
            self.hold(f"keys of {kind}", fields_in(schema, schema.get("definitions", {})))
        for kind in "characters", "enemies", "items", "weapons":
            self.hold(f"columns of csv export {kind}", next(csv.reader(self.totality("csv", "export", kind).stdout.splitlines())))

    def test_reports(self):
        self.write(QUICK, "quick")
        self.write({"table.csv": "id,health\nshade,3"}, ".")
        for heading, arguments in {
                "sim": "--until 610 --invulnerable --with tinderbox --profile p", "check": "", "new mod": "mod", "explain": "damage",
                "csv import": "enemies table.csv --mod mod", "lab dps": "--weapon wand",
                "lab run": "--runs 2 --until 30 --out sweep", "lab compare": "sweep sweep", "bench crowd": "--enemies 100",
                "bench tick": "--enemies 100 --ticks 2", "bench store": "--at 1"}.items():
            self.hold(f"JSON of {heading}", keys_in(self.json(*heading.split(), *arguments.split())))
        self.json("sim", "--mod", "quick", "--bot", "idle", "--profile", "p", "--record", "replay")
        for heading, arguments in {"profile show": "--profile p", "replay info": "replay", "replay verify": "replay"}.items():
            self.hold(f"JSON of {heading}", keys_in(self.json(*heading.split(), *arguments.split())))
        for table in "runs.csv", "timeline.csv":
            self.hold(f"columns of {table}", next(csv.reader((self.folder / "sweep" / table).read_text().splitlines())))


if __name__ == "__main__":
    unittest.main(argv=[word for word in sys.argv if word != "--add"])
