"""The commands, flags, content and reports that scripts and mods rely on are those in the list: see name_list.py."""

import csv
import re
import unittest

from name_list import hold, keys_in
from program import ProgramTest

QUICK = {"enemies/shade.toml": "speed = 20\ntouch_damage = 999\nhealth = 1e6"}


def is_effect(schema):
    return "knockback" in schema.get("anyOf", [{}])[0].get("enum", [])


def fields_in(schema, records, path=""):
    """Each key that a file may write, and each word that it may choose for one, as `key=word`."""
    if {"type": "string"} in schema.get("anyOf", []):
        return  # ids are listed by their own kind
    if verb := schema.get("properties", {}).get("kind", {}).get("const"):
        path = f"{path[:-1]}={verb}."
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if is_effect(records[name]):
            yield f"{path[:-1]}=<effect>"  # which is listed once
        else:
            yield from fields_in(records[name], records | {name: {}}, path)  # a record can hold its own kind
    for branch in schema.get("anyOf", []) + schema.get("allOf", []) + ([schema["items"]] if "items" in schema else []):
        yield from fields_in(branch, records, path)
    for word in schema.get("enum", []):
        yield f"{path[:-1]}={word}"
    for key, inner in schema.get("properties", {}).items():
        yield path + key
        yield from fields_in(inner, records, f"{path}{key}.")


class PublicNames(ProgramTest):
    def test_commands_and_flags(self, *command):
        flags, _, within = self.totality(*command, "--help").stdout.partition("Subcommands:")
        inner = re.findall(r"^  ([a-z]+)", within, re.MULTILINE)
        names = inner + [f"{flag}={word}" for flag, words in re.findall(r"^  (--\S+) (\w+\|\S+)", flags, re.MULTILINE)
                         for word in words.split("|")]
        hold(self, " ".join(["totality", *command]), names + re.findall(r"^  (--[a-z-]+)", flags, re.MULTILINE))
        for name in inner:
            self.test_commands_and_flags(*command, name)

    def test_content(self):
        schemas = self.json("schema")
        hold(self, "kinds", schemas)
        hold(self, "languages", self.json("list", "languages"))
        hold(self, "JSON of extract", keys_in(self.json("extract", "--out", "template.pot")))
        records = schemas["items"]["definitions"]
        hold(self, "keys of effects", fields_in(next(filter(is_effect, records.values())), records, "do."))
        for kind, schema in schemas.items():
            hold(self, f"ids of {kind}", self.json("list", kind))
            hold(self, f"keys of {kind}", fields_in(schema, schema.get("definitions", {})))
        for kind in "characters", "enemies", "items", "weapons":
            hold(self, f"columns of csv export {kind}", next(csv.reader(self.totality("csv", "export", kind).stdout.splitlines())))

    def test_reports(self):
        self.write(QUICK, "quick")
        self.write({"table.csv": "id,health\nshade,3"}, ".")
        for heading, arguments in {
                "sim": "--until 610 --invulnerable --with tinderbox --profile p", "check": "", "new mod": "mod", "explain": "damage",
                "csv import": "enemies table.csv --mod mod", "lab dps": "--weapon wand",
                "lab run": "--runs 2 --until 30 --out sweep", "lab compare": "sweep sweep", "bench crowd": "--enemies 100",
                "bench tick": "--enemies 100 --ticks 2", "bench store": "--at 1"}.items():
            hold(self, f"JSON of {heading}", keys_in(self.json(*heading.split(), *arguments.split())))
        self.json("sim", "--mod", "quick", "--bot", "idle", "--profile", "p", "--record", "replay")
        for heading, arguments in {"profile show": "--profile p", "replay info": "replay", "replay verify": "replay"}.items():
            hold(self, f"JSON of {heading}", keys_in(self.json(*heading.split(), *arguments.split())))
        self.write({"enemies/own.toml": 'extends = "shade"', "enemies/heir.toml": 'extends = "own"'}, "own")
        self.write({"enemies/shade.toml": "speed = -1"}, "bad")
        hold(self, "JSON of check, with a problem", keys_in(self.json("check", "--mod", "bad", status=1)))
        self.json("sim", "--until", 60, "--record", "long")
        hold(self, "JSON of replay info, with a bookmark", keys_in(self.json("replay", "info", "long")))
        for heading, arguments in {
                "rename": "enemies own other --mod own", "undo": "--mod own", "redo": "--mod own",
                "lab merge": "sweep --out merged", "lab replay": "--until 5 --record again",
                "lab compare --resample": "20 sweep", "profile reset": "--yes --profile p"}.items():
            hold(self, f"JSON of {heading}", keys_in(self.json(*heading.split(), *arguments.split())))
        health = self.json("show", "enemies", "shade")["health"]
        self.write({"pinning.csv": f"id,health\nother,3\nheir,{health}"}, ".")
        hold(self, "JSON of csv import, with a pinned value",
             keys_in(self.json("csv", "import", "enemies", "pinning.csv", "--mod", "own")))
        for table in "runs.csv", "timeline.csv":
            hold(self, f"columns of {table}", next(csv.reader((self.folder / "sweep" / table).read_text().splitlines())))


if __name__ == "__main__":
    unittest.main()
