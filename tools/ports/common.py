"""The folders and the way of running programs that every step shares."""

import contextlib
import fcntl
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION: str = re.findall(r"project\(Totality VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
# Toolchains, sources and built libraries are shared by every checkout.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "totality"


class SetupError(Exception):
    """Something that the user must install or change."""


def run(*command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> None:
    """Its output goes to standard error, which leaves standard output to the game."""
    subprocess.run(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)


def install_packages(*groups: str) -> None:
    run(ROOT / "tools/install-packages", *groups)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder, and keeps other builds out of it."""
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / ".lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
