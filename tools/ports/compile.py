"""Cross-compiles the libraries, and then the game."""

import hashlib
import os
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from . import emscripten
from .common import CACHE, ROOT, install_packages, locked, run
from .sources import fetch_sources

RECIPES = ROOT / "cmake/cross"
SYSTEMS = ("web", "windows", "arm64")


@dataclass
class Toolchain:
    file: Path
    compiler: str
    has_client: bool = True
    flags: str = ""
    env: dict[str, str] = field(default_factory=lambda: dict(os.environ))

    def build(self, source: Path, folder: Path, *options: str) -> None:
        env = self.env | {"CFLAGS": self.flags, "CXXFLAGS": self.flags}
        stamp = folder / "configured-with"
        settings = "\n".join([str(source), str(self.file), self.flags, *options])
        if not stamp.exists() or stamp.read_text() != settings:
            run("cmake", "--fresh", "-S", source, "-B", folder, "-G", "Ninja", "--toolchain", self.file, *options,
                env=env)
            stamp.write_text(settings)
        run("ninja", "-C", folder, "-k", "0", "-j", str(len(os.sched_getaffinity(0))), env=env)


def toolchain_for(system: str) -> Toolchain:
    install_packages("game", "cross", system)
    if system == "web":
        env = emscripten.environment()
        # Relaxed SIMD is left off, since its results depend on the processor.
        return Toolchain(emscripten.toolchain_file(env), "emcc", flags="-msimd128 -fwasm-exceptions", env=env)
    if system == "windows":
        return Toolchain(RECIPES / "windows-toolchain.cmake", "x86_64-w64-mingw32-gcc-posix")
    return Toolchain(RECIPES / "arm64-toolchain.cmake", "aarch64-linux-gnu-gcc", has_client=False)


def build_libraries(system: str, toolchain: Toolchain) -> Path:
    """They are cached by the compiler's version and the recipes' text."""
    key = hashlib.sha256(subprocess.check_output([toolchain.compiler, "--version"], env=toolchain.env))
    key.update(toolchain.flags.encode())
    for recipe in sorted(RECIPES.iterdir()):
        key.update(recipe.read_bytes())
    result = CACHE / f"libraries-{system}-{key.hexdigest()[:12]}"
    sources = fetch_sources()
    work = CACHE / f"building-{system}"
    with locked(work):
        if not result.exists():
            shutil.copytree(RECIPES, work / "recipes", dirs_exist_ok=True)
            toolchain.build(work / "recipes", work / "build", f"-DSOURCES={sources}",
                            f"-DCLIENT={toolchain.has_client}")
            shutil.copytree(work / "build/include", work / "result/include", symlinks=True, dirs_exist_ok=True)
            for library in [*work.glob("build/*.a"), *work.glob("build/lib/*.a")]:
                shutil.copy(library, work / "result")
            (work / "result").rename(result)
    return result


def compile_game(system: str, folder: Path) -> None:
    toolchain = toolchain_for(system)
    # The link keeps the headers' paths the same when the libraries change, so that ccache still hits.
    link = folder / "libraries"
    libraries = build_libraries(system, toolchain)
    if link.resolve() != libraries:
        link.unlink(missing_ok=True)
        link.symlink_to(libraries)
    toolchain.build(ROOT, folder, "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_UNITY_BUILD=ON",
                    f"-DTOTALITY_LIBRARIES={link}", f"-DTOTALITY_CLIENT={toolchain.has_client}")
