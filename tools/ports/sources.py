"""Fetches the libraries' source packages from the Debian mirror that the system uses."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from . import emscripten
from .common import CACHE, SetupError, locked, run

SUITE = "bookworm"
PACKAGES = ("draco flac fmtlib fribidi harfbuzz imgui libcsv libogg libsdl2 libsndfile libunistring libvorbis libwebp "
            "libzstd meshoptimizer minizip mpg123 openssl opus pugixml sqlite3 tinygltf utf8proc zlib").split()
# These are used as the headers that the system has installed, or are fonts.
INSTALLED = ("libboost1.81-dev libcli11-dev libfast-float-dev libglm-dev libstb-dev tao-pegtl-dev libtomlplusplus-dev "
             "libhwy-dev libxxhash-dev nlohmann-json3-dev fonts-ebgaramond fonts-inter fonts-noto-core "
             "fonts-wqy-microhei").split()
FOLDER = CACHE / f"sources-{SUITE}"


def private_apt(folder: Path) -> list[str]:
    """An apt-get command with its own list of source packages, so that the system's lists are not changed."""
    mirrors = subprocess.check_output(["apt-get", "indextargets", "--format", "$(REPO_URI)", f"Codename: {SUITE}",
                                       "Origin: Debian"], text=True).split()
    if not mirrors:
        raise SetupError(f"apt knows no mirror of Debian {SUITE}. On Debian 12, run apt-get update")
    (folder / "lists/partial").mkdir(parents=True)
    keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"
    (folder / "sources.list").write_text(f"deb-src [signed-by={keyring}] {mirrors[0]} {SUITE} main\n")
    settings = {"Dir::Etc::SourceList": folder / "sources.list", "Dir::Etc::SourceParts": folder / "none",
                "Dir::State::Lists": folder / "lists", "Dir::Cache": folder, "APT::Sandbox::User": "root"}
    command = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    run(*command, "update")
    return command


def unpack_source(apt: list[str], name: str, download: Path) -> Path:
    """Returns the folder that holds the package, with Debian's patches applied."""
    if name != "mpg123":
        run(*apt, "source", "--only-source", name, cwd=download)
        return next(path for path in download.iterdir() if path.is_dir())
    # Some mirrors lack its upstream signature, without which apt unpacks nothing. apt still checks what it fetches.
    for part in "--tar-only", "--diff-only":
        run(*apt, "source", "--only-source", part, name, cwd=download)
    unpacked = download / name
    unpacked.mkdir()
    run("tar", "-xf", next(download.glob("*.orig.tar.*")), "--strip-components=1", cwd=unpacked)
    run("tar", "-xf", next(download.glob("*.debian.tar.*")), cwd=unpacked)
    run("dpkg-source", "--before-build", unpacked)
    return unpacked


def fetch_sources() -> Path:
    """Returns a folder that holds each package, unpacked in a folder of its name."""
    with locked(FOLDER):
        missing = [name for name in PACKAGES if not (FOLDER / name).exists()]
        if not missing:
            return FOLDER
        with tempfile.TemporaryDirectory(dir=FOLDER) as temporary:
            apt = private_apt(Path(temporary))
            for name in missing:
                download = Path(temporary) / name
                download.mkdir()
                unpacked = unpack_source(apt, name, download)
                if name == "sqlite3":  # its one source file is generated
                    run("sh", "-c", "(./configure && make sqlite3.c) >amalgamation.log 2>&1", cwd=unpacked)
                shutil.move(unpacked, FOLDER / name)
    return FOLDER


def runtime_notices(system: str) -> dict[str, Path]:
    """Of the C and C++ runtimes, which are linked in. GCC's own ask for no notice."""
    if system == "windows":
        return {"mingw-w64": Path("/usr/share/doc/mingw-w64-common/copyright")}
    root = emscripten.root(emscripten.environment())
    return {"emscripten": root / "LICENSE", "musl": root / "system/lib/libc/musl/COPYRIGHT",
            "libc++, libc++abi, libunwind and compiler-rt": root / "system/lib/libcxx/LICENSE.TXT"}


def licence_notices(system: str) -> bytes:
    """The copyright notice and licence of everything that a cross build carries."""
    files = {name: FOLDER / name / "debian/copyright" for name in PACKAGES}
    files |= {name: Path("/usr/share/doc", name, "copyright") for name in INSTALLED}
    del files["libboost1.81-dev"]  # 2 MB of file names, and its licence asks for no notice in a compiled program
    files |= runtime_notices(system)
    files |= {name: Path("/usr/share/common-licenses", name) for name in ("Apache-2.0", "GPL-3", "LGPL-2.1", "LGPL-3")}
    # A system that is set up to install no documentation still keeps these.
    return b"\n\n".join(f"==== {name} ====\n\n".encode() + file.read_bytes() for name, file in files.items())
