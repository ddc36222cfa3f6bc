"""Lays out the static site, the Windows zip, and the runtimes that `totality export` makes other games from."""

import hashlib
import html
import json
import re
import shutil
import stat
import subprocess
import time
import tomllib
import zipfile
from collections.abc import Iterable
from pathlib import Path
from string import Template

from .common import ROOT, VERSION
from .sources import licence_notices

PAGE = ROOT / "src/platform/web/page"
LGPL_NOTE = """FriBidi, libcsv, libsndfile, libunistring and mpg123 are built into this program under the GNU LGPL,
so you may relink it with versions of your own. They are Debian 12's source packages of those names. Whoever gave
you this program must also give you the engine's source on request; `tools/build` in it
makes the program again."""


def files_under(folder: Path, prefix: str) -> dict[str, bytes]:
    return {f"{prefix}{file.relative_to(folder).as_posix()}": file.read_bytes()
            for file in sorted(folder.rglob("*")) if file.is_file()}


def notices(system: str) -> bytes:
    return (ROOT / "LICENSE").read_bytes() + b"\n\n" + LGPL_NOTE.encode() + b"\n\n" + licence_notices(system)


def write_zip(path: Path, files: dict[str, bytes]) -> Path:
    partial = path.with_suffix(".part")
    with zipfile.ZipFile(partial, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.external_attr = (stat.S_IFREG | 0o644) << 16  # by default only its owner could read it
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return partial.replace(path)


def pack(files: dict[str, bytes], deferred: Iterable[str] = ()) -> bytes:
    """One line of JSON that gives each file's name and size, and then their bytes."""
    index = [[name, len(data)] for name, data in files.items()] + [[name, 0, True] for name in deferred]
    return json.dumps(index).encode() + b"\n" + b"".join(files.values())


def page_messages() -> str:
    """The translations of the page's own messages, as JSON that is safe inside a script element."""
    def text(strings: str) -> str:
        return "".join(json.loads(line) for line in strings.splitlines())

    entry = re.compile(r'(?<!fuzzy)\nmsgctxt "web page"\nmsgid ((?:".*"\n)+)msgstr ((?:".*"\n)+)')
    messages = {file.stem: {text(source): text(translation) for source, translation in entry.findall(file.read_text())}
                for file in sorted((ROOT / "translations").glob("*.po"))}
    return json.dumps(messages, ensure_ascii=False).replace("<", "\\u003c")


def icon(size: int) -> bytes:
    return subprocess.check_output(["rsvg-convert", "--width", str(size), ROOT / "packaging/totality.svg"])


def write_runtime(build: Path, files: dict[str, bytes]) -> None:
    files = files | files_under(build / "fonts", "fonts/") | {"licenses.txt": notices(build.name)}
    shutil.rmtree(build / "runtime", ignore_errors=True)
    for name, data in (files | {"version.txt": f"{build.name} {VERSION}\n".encode()}).items():
        (build / "runtime" / name).parent.mkdir(parents=True, exist_ok=True)
        (build / "runtime" / name).write_bytes(data)


def page_values() -> dict[str, str]:
    """What the page says and how it looks, from the game's own rules."""
    rules = tomllib.loads((ROOT / "content/rules/game.toml").read_text())
    values = {"title": rules["title"]["name"], "tagline": rules["title"]["tagline"], "save_folder": "totality",
              "font": rules["theme"]["text_font"]}
    values |= {key: rules["theme"][key] for key in ("background", "text", "accent")}
    return {key: html.escape(value) for key, value in values.items()}


def write_site(build: Path) -> Path:
    """All but the entry points go in a folder named after their hash, so that no cache can mix two versions."""
    fonts = files_under(build / "fonts", "fonts/")
    del fonts["fonts/Inter-Regular.otf"]  # only the workshop uses it
    page = {file.name: file.read_bytes() for file in sorted(PAGE.glob("*.js")) if file.name != "service-worker.js"}
    page |= {"game.js": (build / "totality.mjs").read_bytes(), "game.wasm": (build / "totality.wasm").read_bytes(),
             "style.css": (PAGE / "style.css").read_bytes()}
    game = files_under(ROOT / "content", "content/") | files_under(ROOT / "translations", "translations/") | fonts
    deferred = {name: data for name, data in game.items() if name.endswith((".po", ".ttf", ".ttc"))}
    needed = {name: data for name, data in game.items() if name not in deferred and not name.endswith((".pot", ".md"))}
    versioned = page | {"files.bin": pack(needed, deferred)}
    fixed = {"icon-192.png": icon(192), "icon-512.png": icon(512),
             "manifest.json": (PAGE / "manifest.json").read_bytes()}
    templates = {name: (PAGE / name).read_bytes() for name in ("index.html", "service-worker.js")}
    write_runtime(build, {f"page/{name}": data for name, data in page.items()} | templates)
    version = "v-" + hashlib.sha256(pack(versioned | deferred | fixed | templates)).hexdigest()[:12]

    files = {f"{version}/{name}": data for name, data in versioned.items()} | fixed
    preloads = (f'<link rel="modulepreload" href="{name}">' for name in files if name.endswith(".js"))
    index = Template(templates["index.html"].decode()).substitute(
        page_values(), version=version, preloads="\n  ".join(preloads), wasm_size=len(versioned["game.wasm"]),
        files_size=len(versioned["files.bin"]), messages=page_messages())
    worker = f"const SITE = {json.dumps({'version': version, 'files': list(files)})};\n".encode()
    files |= {"index.html": index.encode(), "service-worker.js": worker + templates["service-worker.js"],
              "licenses.txt": notices("web")}
    files |= {f"{version}/deferred/{name}": data for name, data in deferred.items()}

    site = build / "site"
    if files_under(site, "") != files:
        shutil.rmtree(site, ignore_errors=True)
        for name in sorted(files, key=lambda name: name == "index.html"):
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(files[name])
    return site


def write_windows_zip(build: Path) -> Path:
    files = {program.name: program.read_bytes() for program in sorted(build.glob("*.exe"))}
    files |= files_under(build / "fonts", "fonts/")
    write_runtime(build, {"totality.exe": files["totality.exe"]})
    # The package's own runtime uses the program that is beside it.
    files |= files_under(build / "runtime", "runtimes/windows/")
    del files["runtimes/windows/totality.exe"]
    files["runtimes/windows/own-program"] = b"This runtime uses a copy of the program that exports.\n"
    files |= files_under(ROOT / "build/web/runtime", "runtimes/web/")
    for folder in "content", "docs", "examples", "templates", "translations":
        files |= files_under(ROOT / folder, f"{folder}/")
    for name in "README.md", "CONTRIBUTING.md", "LICENSE", "crowd/README.md", "packaging/notices.txt":
        files[name] = (ROOT / name).read_bytes()
    files["licenses.txt"] = notices("windows")
    return write_zip(build / "totality-windows.zip", {f"Totality/{name}": data for name, data in files.items()})
