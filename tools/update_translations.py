#!/usr/bin/env python3
"""Brings the translation templates up to date with the source and the content, and then every .po file with them."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = ("tr", "in:1c,2", "plural:1,2", "translatable", "translatable_in:1c,2", "tr_nouns", "tr_nouns_plural:1,2")
HEADER = r"""# A template for translators. It is generated, so start a new CODE.po from it.
msgid ""
msgstr ""
"Project-Id-Version: Totality\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""


def extract(language: str, files: list[Path]) -> list[str]:
    """Returns the text of each entry."""
    command = ["xgettext", f"--language={language}", "--from-code=UTF-8", "--keyword", "--add-comments=TRANSLATORS:",
               "--add-location=file", "--no-wrap", "--output=-", *(f"--keyword={keyword}" for keyword in KEYWORDS),
               *(str(file.relative_to(ROOT)) for file in sorted(files))]
    entries = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").strip().split("\n\n")[1:]
    return [with_flags(entry.replace("#. TRANSLATORS: ", "#. ")) for entry in entries]


def with_flags(entry: str) -> str:
    """Poedit and Weblate check the arguments of an entry that has this flag."""
    entry = re.sub(r"(?m)^#,.*\n", "", entry)
    has_arguments = re.search(r"\{\w+\}", entry[entry.index("msgid "):])
    return re.sub(r"(?m)^(?=msg)", "#, python-brace-format\n", entry, count=1) if has_arguments else entry


def interface_templates() -> dict[Path, str]:
    """A message that has one of a game's own nouns in it is translated with that game's content."""
    sources = [file for file in (ROOT / "src").rglob("*") if file.suffix in (".cpp", ".h")]
    scripts = [file for file in (ROOT / "src/platform/web/page").glob("*.js") if "translator.js" in file.read_text()]
    entries = extract("C++", sources)
    entries += [re.sub(r"(?m)^(?=msgid )", 'msgctxt "web page"\n', entry) for entry in extract("JavaScript", scripts)]
    with_nouns = [entry for entry in entries if re.search(r"<[A-Za-z ]+>", entry[entry.index("msgid "):])]
    plain = [entry for entry in entries if entry not in with_nouns]
    return {ROOT / "translations" / name: HEADER + "".join(f"\n{entry}\n" for entry in part)
            for name, part in (("interface.pot", plain), ("nouns.pot", with_nouns))}


def content_template(program: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([program, "extract", "--out", f"{folder}/content.pot"], check=True, stdout=subprocess.DEVNULL)
        return Path(folder, "content.pot").read_text(encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/totality")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a template is out of date")
    options = parser.parse_args()

    def update(template: Path, text: str) -> bool:
        is_stale = not template.exists() or template.read_text(encoding="utf-8") != text
        if is_stale and options.check:
            print(f"{template.relative_to(ROOT)} is out of date; run tools/update_translations.py", file=sys.stderr)
        elif is_stale:
            template.parent.mkdir(exist_ok=True)
            template.write_text(text, encoding="utf-8")
        return is_stale

    stale = [update(template, text) for template, text in interface_templates().items()]
    stale.append(update(ROOT / "content/translations/template.pot", content_template(options.program)))
    if options.check:
        return int(any(stale))
    for template in ROOT / "translations/interface.pot", ROOT / "content/translations/template.pot":
        for file in sorted(template.parent.glob("*.po")):
            subprocess.run(["msgmerge", "--quiet", "--no-wrap", "--previous", "-o", file, file, template], check=True)
            subprocess.run(["msgattrib", "--no-obsolete", "--no-wrap", "-o", file, file], check=True)
            print(f"{file.relative_to(ROOT)}: ", end="", file=sys.stderr, flush=True)
            subprocess.run(["msgfmt", "--statistics", "-o", "-", file], check=True, stdout=subprocess.DEVNULL)
    return 0


if __name__ == "__main__":
    sys.exit(main())
