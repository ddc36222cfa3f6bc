"""Finds Emscripten, or installs it from conda-forge."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from .common import CACHE, SetupError, locked, run

VERSION = "4.0.9"  # Debian 12's is too old for C++20 ranges


def is_new_enough(emcc: str) -> bool:
    found = re.search(r"\d+", subprocess.run([emcc, "-dumpversion"], capture_output=True, text=True).stdout)
    return found is not None and int(found[0]) >= int(VERSION.split(".")[0])


def environment() -> dict[str, str]:
    """An environment that has emcc on its PATH."""
    on_path = shutil.which("emcc")
    if on_path and is_new_enough(on_path):
        return dict(os.environ)
    prefix = CACHE / f"emscripten-{VERSION}"
    with locked(CACHE):
        if not (prefix / "installed").exists():
            installer = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
            if installer is None:
                raise SetupError("the web build needs Emscripten 4 or later. Put its emcc on PATH, or install "
                                 "micromamba, which this script then uses to fetch it")
            shutil.rmtree(prefix, ignore_errors=True)
            run(installer, "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", f"emscripten={VERSION}")
            (prefix / "installed").touch()
    return os.environ | {"PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}", "CONDA_PREFIX": str(prefix)}


def root(env: dict[str, str]) -> Path:
    return Path(subprocess.check_output(["em-config", "EMSCRIPTEN_ROOT"], env=env, text=True).strip())


def toolchain_file(env: dict[str, str]) -> Path:
    return root(env) / "cmake/Modules/Platform/Emscripten.cmake"
