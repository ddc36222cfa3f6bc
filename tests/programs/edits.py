"""An edit to a mod is whole or absent however the process ends, can be undone, and never replaces newer work.

strace kills each command, or fails its call, at every system call that changes a file. Commands with many such calls
try only some of them, unless TOTALITY_EVERY_WRITE is set."""

import collections
import os
import re
import shutil
import subprocess
import unittest

from program import TOTALITY, ProgramTest

BOG = {"mod.toml": 'name = "bog"\n', "enemies/mite.toml": 'extends = "shade"\nhealth = 30 # tuned\n',
       "enemies/tick.toml": 'extends = "mite"\n', "enemies/rat.toml": "health = 55\n"}
FEN = {"mod.toml": 'dependencies = ["bog"]\n', "enemies/gnat.toml": 'extends = "mite"\n'}
WRITES = "write,fsync,rename,mkdir,unlink,unlinkat,rmdir"


class EditTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write(BOG, "work/bog")
        self.write(FEN, "work/fen")

    def tree(self):
        work = self.folder / "work"
        return {str(path.relative_to(work)): path.read_bytes() if path.is_file() else None for path in work.rglob("*")}

    def files(self):
        return {name: text for name, text in self.tree().items() if text is not None}

    def importing(self, table, kind="enemies"):
        (self.folder / "t.csv").write_text(table)
        return ["csv", "import", kind, "t.csv", "--mod", "work/bog", "--apply"]

    def health(self, enemy):
        return self.json("show", "enemies", enemy, "--mod", "work/bog")["health"]


class Interruptions(EditTest):
    def traced(self, line, *options):
        return subprocess.run(["strace", "-o", "calls", "-e", f"trace={WRITES}", *options, TOTALITY, *line],
                              capture_output=True, text=True, cwd=self.folder, env=self.environment, timeout=600)

    def interrupt_each_write(self, line, opened=("bog",), stride=1):
        """`opened` are the mods that the next command is given."""
        (self.folder / "state").mkdir(exist_ok=True)
        for name in "work", "state":
            shutil.copytree(self.folder / name, self.folder / "start" / name)
        old = self.files()
        self.assertEqual(self.traced(line).returncode, 0)
        new = self.files()
        self.assertNotEqual(old, new)
        counts = collections.Counter(re.findall(r"^(\w+)\(", (self.folder / "calls").read_text(), re.MULTILINE))
        points = [(call, number + 1) for call, count in counts.items() for number in range(count)]
        results = collections.Counter()
        for call, number in points[::1 if os.environ.get("TOTALITY_EVERY_WRITE") else stride]:
            for fault in f"signal=KILL:when={number}", f"error=EIO:when={number}", f"error=ENOSPC:when={number}+":
                for name in "work", "state":
                    shutil.rmtree(self.folder / name)
                    shutil.copytree(self.folder / "start" / name, self.folder / name)
                # The seccomp filter halves strace's cost, but signals are not injected through it.
                faster = ["-f", "--seccomp-bpf"] if fault.startswith("error") else []
                done = self.traced(line, *faster, "-e", f"inject={call}:{fault}")
                if any(name.endswith(".totality-edit") for name in self.tree()):
                    self.totality("list", "enemies", *(f"--mod=work/{mod}" for mod in opened))
                files = self.files()
                # A mod that was not opened may keep the journal of an edit that is over.
                files = {name: text for name, text in files.items() if not name.startswith("fen/.totality-edit/")}
                with self.subTest(call=call, fault=fault):
                    self.assertIn(files, [old, new], done.stderr)
                    if done.returncode == 0 or "nothing was changed" in done.stderr:
                        self.assertEqual(files, new if done.returncode == 0 else old)
                results[files == new] += 1
        self.assertTrue(results[True] and results[False], results)

    def test_an_import(self):
        self.interrupt_each_write(self.importing("id,health\nmite,31\nshade,32\nrat,33\n"), stride=5)

    def test_a_rename_across_two_mods(self):
        self.interrupt_each_write("rename enemies mite flea --mod work/bog --mod work/fen".split(), stride=3)

    def test_an_undo(self):
        self.totality("rename", "enemies", "mite", "flea", "--mod", "work/bog", "--mod", "work/fen")
        self.interrupt_each_write(["undo", "--mod", "work/fen"], ("bog", "fen"), stride=7)

    def test_a_new_map(self):
        self.interrupt_each_write("new map glade --mod work/bog".split(), stride=7)

    def test_a_new_mod(self):
        self.interrupt_each_write("new mod work/fresh".split(), ("fresh",), stride=17)

    def test_new_schemas(self):
        self.interrupt_each_write("schema --out work/bog/.schemas".split(), stride=17)

    def test_recovery_leaves_a_file_that_was_changed_after_the_interruption(self):
        line = self.importing("id,health\nmite,31\nrat,33\n")
        self.traced(line, "-e", "trace=unlink", "-P", str(self.folder / "work/bog/.totality-edit/journal"),
                    "-e", "inject=unlink:signal=KILL:when=1")
        self.write({"enemies/rat.toml": "health = 99\n"}, "work/bog")
        warnings = self.totality("check", "--mod", "work/bog").stderr
        self.assertIn("rat.toml: warning: was changed again", warnings)
        self.assertIn("was interrupted, and has been undone", warnings)
        self.assertEqual((self.health("mite"), self.health("rat")), (30, 99))


class Undoing(EditTest):
    def test_edits_are_undone_and_redone_in_order(self):
        states = [self.files()]
        for line in (self.importing("id,health\nmite,31\n"), "new map glade --mod work/bog".split(),
                     "rename enemies mite flea --mod work/bog --mod work/fen".split()):
            self.totality(*line)
            states.append(self.files())
        for state in reversed(states[:-1]):
            self.totality("undo", "--mod", "work/bog")
            self.assertEqual(self.files(), state)
        for mod in "bog", "fen":
            self.assertIn("no edit to undo", self.totality("undo", "--mod", f"work/{mod}", status=1).stderr)
        for state in states[1:]:
            self.totality("redo", "--mod", "work/bog")
            self.assertEqual(self.files(), state)

    def test_a_new_edit_ends_what_could_be_redone(self):
        for health in 56, 57:
            self.totality(*self.importing(f"id,health\nrat,{health}\n"))
            self.totality("undo", "--mod", "work/bog")
        self.totality("redo", "--mod", "work/bog")
        self.assertEqual(self.health("rat"), 57)
        self.assertIn("no edit to redo", self.totality("redo", "--mod", "work/bog", status=1).stderr)

    def test_an_undo_with_nothing_to_do_uses_up_no_edit(self):
        self.totality(*self.importing("id,health\nrat,56\n"))
        self.write(BOG, "work/bog")
        self.totality("undo", "--mod", "work/bog", status=1)
        self.write({"enemies/rat.toml": "health = 56\n"}, "work/bog")
        self.totality("undo", "--mod", "work/bog")
        self.assertEqual(self.health("rat"), 55)

    def test_undoing_does_not_lose_a_later_change_by_hand(self):
        self.totality(*self.importing("id,health\nrat,56\n"))
        self.write({"enemies/rat.toml": "health = 57\n"}, "work/bog")
        self.assertIn("changed since", self.totality("undo", "--mod", "work/bog", status=1).stderr)
        self.totality("undo", "--mod", "work/bog", "--overwrite")
        self.assertEqual(self.health("rat"), 55)
        self.totality("redo", "--mod", "work/bog")
        self.assertEqual(self.health("rat"), 57)

    def test_a_read_only_file_is_left_alone(self):
        (self.folder / "work/bog/enemies/mite.toml").chmod(0o444)
        before = self.files()
        line = self.importing("id,health\nrat,56\nmite,31\n")
        for refused in line, "rename enemies mite flea --mod work/bog".split():
            self.assertIn("mite.toml: is read-only", self.totality(*refused, status=1).stderr)
        self.assertEqual(self.files(), before)
        self.totality(*line, "--overwrite")
        self.assertEqual(self.health("mite"), 31)

    def test_imports_that_run_at_once_lose_no_change(self):
        values = {"speed": 3, "xp": 7, "mass": 9, "armor": 0.5}
        for key, value in values.items():
            (self.folder / f"{key}.csv").write_text(f"id,{key}\nrat,{value}\n")
        lines = [[TOTALITY, "csv", "import", "enemies", f"{key}.csv", "--mod", "work/bog", "--apply"] for key in values]
        running = [subprocess.Popen(line, cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL)
                   for line in lines]
        self.assertEqual([process.wait(600) for process in running], [0] * len(values))
        rat = self.json("show", "enemies", "rat", "--mod", "work/bog")
        self.assertEqual({key: rat[key] for key in values}, values)


class Tables(EditTest):
    def export(self, *flags):
        return self.totality("csv", "export", "enemies", *flags).stdout

    def test_a_table_exported_without_the_mod_keeps_its_tuning_and_takes_the_edits(self):
        line = self.importing(self.export().replace("\nshade,Shade,", "\nshade,Gloom,"))
        done = self.totality(*line)
        self.assertIn('"rat" keeps the mod\'s 55', done.stderr)
        self.assertEqual(self.health("rat"), 55)
        self.assertEqual(self.json("show", "enemies", "shade", "--mod", "work/bog")["name"], "Gloom")
        self.totality(*line, "--overwrite")
        self.assertEqual(self.health("rat"), self.json("show", "enemies", "rat")["health"])

    def test_a_table_saved_before_the_mod_was_tuned_keeps_the_tuning(self):
        line = self.importing(self.export("--mod", "work/bog"))
        os.utime(self.folder / "t.csv", (0, 0))
        self.write({"enemies/hound.toml": "health = 777\n"}, "work/bog")
        self.assertIn('"hound" keeps the mod\'s 777', self.totality(*line).stderr)
        self.assertEqual(self.health("hound"), 777)
        self.write({"enemies/mite.toml": 'extends = "shade"\nhealth = 44\n', "enemies/rat.toml": "health = 66\n"},
                   "work/bog")
        self.totality(*line)
        self.assertEqual([self.health(enemy) for enemy in ("mite", "tick", "rat")], [44, 44, 66])

    def test_an_old_table_that_is_edited_and_saved_again_changes_only_what_was_edited(self):
        table = self.export("--mod", "work/bog")
        self.write({"enemies/rat.toml": "health = 66\n"}, "work/bog")
        for name in "Gloom", "Shade":
            done = self.totality(*self.importing(table.replace("\nshade,Shade,", f"\nshade,{name},")))
            self.assertIn('"rat" keeps the mod\'s 66', done.stderr)
            self.assertEqual(self.health("rat"), 66)
            self.assertEqual(self.json("show", "enemies", "shade", "--mod", "work/bog")["name"], name)

    def test_a_table_that_is_cut_short_is_named(self):
        line = self.importing("id,health,xp\nmite,31,1\nrat,12")
        self.assertIn("may be cut short", self.totality(*line).stderr)

    def test_a_value_can_be_put_back_on_purpose(self):
        usual = self.json("show", "enemies", "rat")["health"]
        for table in f"id,health\nrat,{usual}\n", f"id,health\nmite,30\nrat,{usual}\n":
            self.write(BOG, "work/bog")
            self.assertEqual(self.totality(*self.importing(table)).stderr, "")
            self.assertEqual(self.health("rat"), usual)

    def test_rows_that_disagree_are_an_error_whatever_the_value_is_now(self):
        now = self.json("show", "weapons", "axe")["name"]
        for first, second in ("Bog Axe", now), (now, "Bog Axe"), ("Bog Axe", "Fen Axe"):
            line = self.importing(f"id,level,name\naxe,1,{first}\naxe,2,{second}\n", "weapons")
            self.assertIn('row 3, column "name": row 2 gives "axe" another', self.totality(*line, status=1).stderr)
        self.totality(*self.importing("id,level,name\naxe,1,Bog Axe\naxe,2,Bog\u00a0Axe\n", "weapons"))

    def test_an_import_lists_all_that_it_writes_and_a_second_changes_nothing(self):
        before = self.files()
        line = self.importing("id,health\nmite,40\ntick,30\n")
        report = self.totality(*line).stdout
        changed = {name for name, text in self.files().items() if before.get(name) != text}
        self.assertEqual(set(re.findall(r"^Wrote work/(.*)", report, re.MULTILINE)), changed)
        self.assertIn("tick, health: stays 30", report)
        self.assertEqual(self.totality(*line).stdout, "No differences.\n")


if __name__ == "__main__":
    unittest.main()
