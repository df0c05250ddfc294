"""The licences of everything in the frozen build, gathered in one folder."""

import platform
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from bundle import PACKAGING, ROOT

# Qt's wheels carry no licence text, so theirs is among the fixed ones in packaging/licences.
_WITH_OWN_TEXT = ("numpy", "peewee", "pyinstaller")


def gather(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PACKAGING / "licences", folder)
    shutil.copy(ROOT / "LICENSE", folder / "Toros-y-vacas.txt")
    shutil.copy(_python_licence(), folder / "Python.txt")
    for name in _WITH_OWN_TEXT:
        listing = next(file for file in metadata.files(name) if file.name == "METADATA")
        shutil.copytree(Path(listing.locate()).with_name("licenses"), folder / name)
    with (folder / "README.txt").open("a", encoding="utf-8") as index:
        index.write(f"Python {platform.python_version()}\n")
        for name in ("PySide6-Essentials", *_WITH_OWN_TEXT):
            index.write(f"{name} {metadata.version(name)}\n")
    return folder


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for text in Path(folder).glob("LICENSE*.txt"):
            return text
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt to ship with it.")
