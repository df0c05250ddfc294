"""The Debian package and the portable tarball."""

import gzip
import hashlib
import os
import platform
import re
import shutil
import subprocess
from collections.abc import Iterator
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bundle import BUNDLE_ID, PUBLISHER, ROOT, icons
from installers import RELEASE
from toros_app import __version__
from toros_app.desktop import APP_ID, libraries
from toros_app.desktop.entry import desktop_entry
from toros_app.desktop.registration import INSTALLER_MARK

TOOLS = ("objdump", "strip", "tar", "xz")
_HERE = Path(__file__).parent
_MAINTAINER = f"{PUBLISHER} <maintainers@toros-y-vacas.invalid>"


def build(dist: Path) -> list[Path]:
    """Distributions without dpkg get the tarball alone."""
    return [tarball(dist), deb(dist)] if shutil.which("dpkg-deb") else [tarball(dist)]


def tarball(dist: Path) -> Path:
    archive = dist / f"{RELEASE}-linux-{platform.machine()}.tar.xz"
    # No version in the folder's name: a newer one takes its place, and the menu entry still works.
    options = [f"--transform=s,^toros,{APP_ID},S", "--owner=0", "--group=0", "--mode=go=u-w"]
    options += ["--sort=name", "--use-compress-program=xz -T0"]
    subprocess.run(["tar", "-cf", archive, *options, "-C", dist, "toros"], check=True)
    return archive


def deb(dist: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = dist / f"{APP_ID}_{__version__}_{architecture}.deb"
    with TemporaryDirectory() as work:
        tree = Path(work)
        _lay_program(dist / "toros", tree / "usr")
        _lay_shared_files(tree / "usr" / "share")
        _lay_control(tree, architecture)
        _set_permissions(tree)
        options = ["--root-owner-group", "-Zxz", "--build"]
        subprocess.run(["dpkg-deb", *options, tree, package], check=True, stdout=subprocess.DEVNULL)
    return package


def _lay_program(frozen: Path, usr: Path) -> None:
    program = shutil.copytree(frozen, usr / "lib" / APP_ID, symlinks=True)
    (program / INSTALLER_MARK).touch()
    (usr / "bin").mkdir()
    for command in ("toros", "toros-cli"):
        (usr / "bin" / command).symlink_to(f"../lib/{APP_ID}/{command}")


def _lay_shared_files(share: Path) -> None:
    # SOURCE_DATE_EPOCH is the convention by which a rebuild gets the same dates.
    stamp = os.environ.get("SOURCE_DATE_EPOCH")
    now = datetime.fromtimestamp(int(stamp), UTC) if stamp else datetime.now(UTC)
    changelog = (
        f"{APP_ID} ({__version__}) stable; urgency=medium\n\n  * Release {__version__}.\n\n"
        f" -- {_MAINTAINER}  {format_datetime(now)}\n"
    )
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    bundled = f"Licences of the bundled libraries: /usr/lib/{APP_ID}/_internal/licences\n"
    metainfo = _filled(
        "metainfo.xml", id=BUNDLE_ID, version=__version__, date=now.date(), publisher=PUBLISHER
    )
    files = {
        f"applications/{APP_ID}.desktop": desktop_entry("toros").encode(),
        f"metainfo/{BUNDLE_ID}.metainfo.xml": metainfo.encode(),
        f"doc/{APP_ID}/copyright": f"{licence}\n{bundled}".encode(),
        f"doc/{APP_ID}/changelog.gz": gzip.compress(changelog.encode(), mtime=0),
        f"lintian/overrides/{APP_ID}": (_HERE / "lintian-overrides").read_bytes(),
        f"icons/hicolor/scalable/apps/{APP_ID}.svg": icons.SVG.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/{APP_ID}.png": icons.png(n) for n in icons.SIZES},
    }
    for name, content in files.items():
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        (share / name).write_bytes(content)


def _lay_control(tree: Path, architecture: str) -> None:
    files = list(_files(tree))
    needed = libraries.BASE + libraries.X11 + libraries.WAYLAND
    control = _filled(
        "control",
        version=__version__,
        architecture=architecture,
        maintainer=_MAINTAINER,
        size=sum(file.stat().st_size for file in files) // 1024,
        glibc=_oldest_glibc(files),
        libraries=", ".join(sorted({library.debian for library in needed})),
    )
    sums = "".join(
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n"
        for file in files
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    (tree / "DEBIAN" / "md5sums").write_text(sums, encoding="utf-8")


def _oldest_glibc(files: list[Path]) -> str:
    """The newest symbol version that any binary asks for."""
    binaries = [file for file in files if ".so" in file.name]
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    minor = max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers)))
    return f"2.{minor}"


def _set_permissions(tree: Path) -> None:
    """Whatever the builder's umask, as Debian wants them: only the two programs are executable."""
    for folder in (tree, *tree.rglob("*/")):
        folder.chmod(0o755)
    for file in _files(tree):
        is_program = file.parent == tree / "usr" / "lib" / APP_ID and file.name != INSTALLER_MARK
        file.chmod(0o755 if is_program else 0o644)


def _files(tree: Path) -> Iterator[Path]:
    return (path for path in sorted(tree.rglob("*")) if path.is_file() and not path.is_symlink())


def _filled(template: str, **values: object) -> str:
    return (_HERE / template).read_text(encoding="utf-8").format(**values)
