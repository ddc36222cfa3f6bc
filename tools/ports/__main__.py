"""The commands behind tools/build, tools/make-packages, tools/run-on and ./run-web."""

import os
import subprocess
import sys
from pathlib import Path

from .common import ROOT, SetupError, install_packages, locked, run
from .compile import SYSTEMS, compile_game
from .package import write_site, write_windows_zip
from .release import write_release

DEFAULT_PORT = 8060


def build(system: str, package: bool) -> Path:
    folder = ROOT / "build" / system
    with locked(folder):
        compile_game(system, folder)
        if package and system != "arm64":
            return write_site(folder) if system == "web" else write_windows_zip(folder)
    return folder


def run_on(system: str, arguments: list[str]) -> None:
    folder = build(system, package=False)
    env = dict(os.environ)
    if system == "web":
        command = ["node", str(ROOT / "src/platform/web/node.js"), str(folder)]
    elif system == "windows":
        install_packages("wine")
        # Wine passes on arguments and file names in the locale's encoding. It must not offer to fetch .NET or Gecko.
        env = {"WINEPREFIX": str(folder / "wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="} | env
        env["LC_ALL"] = "C.UTF-8"
        command = ["wine", str(folder / "totality.exe")]
    else:
        command = ["qemu-aarch64", str(folder / "totality")]
    os.execvpe(command[0], command + arguments, env)


def serve(port: int) -> None:
    """The port is fixed by default, because a browser keeps progress for each port separately."""
    site = build("web", package=True)
    # The relay is in any native build, so one that is already there saves making another.
    preset = "release" if (ROOT / "build/release/totality").exists() else "windowless"
    if not (ROOT / "build" / preset / "build.ninja").exists():
        run("cmake", "--preset", preset, cwd=ROOT)
    run("cmake", "--build", "--preset", preset, "--target", "totality", cwd=ROOT)
    program = ROOT / "build" / preset / "totality"
    os.execv(program, [str(program), "serve", "--port", str(port), "--site", str(site)])


def main(arguments: list[str]) -> int:
    match arguments:
        case ["build", system] if system in SYSTEMS:
            print(build(system, package=True))
        case ["release"]:
            # The Windows zip carries the web's runtime, so the web is built first.
            print(write_release(build("web", package=True), build("windows", package=True)))
        case ["run", system, *rest] if system in SYSTEMS:
            run_on(system, rest)
        case ["serve"]:
            serve(DEFAULT_PORT)
        case ["serve", port] if port.isdecimal() and int(port) < 65536:
            serve(int(port))
        case _:
            systems = "|".join(SYSTEMS)
            print(f"Usage: tools/build {systems}\n       tools/run-on {systems} ARGUMENT...\n"
                  "       tools/make-packages\n       ./run-web [PORT]", file=sys.stderr)
            return 2
    return 0


try:
    sys.exit(main(sys.argv[1:]))
except (SetupError, subprocess.CalledProcessError) as failure:
    sys.exit(f"error: {failure}")
except KeyboardInterrupt:
    sys.exit(130)
