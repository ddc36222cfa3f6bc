"""Makes a release's packages: the site, the Windows zip, the Debian package and tarball, and the source."""

import hashlib
import shutil
from pathlib import Path

from .common import ROOT, VERSION, install_packages, run
from .package import files_under, write_zip


def write_release(site: Path, windows_zip: Path) -> Path:
    """The Linux packages are made last, since they carry the runtimes that the other two builds leave."""
    install_packages("game", "deb")
    run("cmake", "--preset", "release")
    run("cmake", "--build", "--preset", "release", "--target", "totality")
    staging = ROOT / "build/release/packages"
    shutil.rmtree(staging, ignore_errors=True)
    run("cpack", "--config", "build/release/CPackConfig.cmake")

    folder = ROOT / "build/packages"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for package in staging.glob("totality*"):
        shutil.move(package, folder)
    name = f"totality-{VERSION}"
    write_zip(folder / f"{name}-web.zip", files_under(site, ""))
    shutil.copy(windows_zip, folder / f"{name}-windows.zip")
    # The LGPL requires that the source is offered with the programs.
    run("git", "archive", f"--prefix={name}/", "--output", folder / f"{name}-source.tar.gz", "HEAD")
    (folder / "SHA256SUMS").write_text("".join(f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
                                               for file in sorted(folder.iterdir())))
    return folder
