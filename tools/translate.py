"""Bring the catalogues up to date: `python tools/translate.py`.

It collects every `tr(...)` into translations/*.ts, and compiles those into the .qm files that the
program loads. Translate what is new in Qt Linguist, then run it again.
"""

import subprocess
import sys
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent
QT = Path(PySide6.__file__).parent


def update(catalogue: Path) -> None:
    sources = sorted(str(path.relative_to(ROOT)) for path in (ROOT / "toros_app").rglob("*.py"))
    language = catalogue.stem.rpartition("_")[2]
    # The source is English, so its catalogue needs nothing but the plural forms.
    scope = ["-pluralonly"] if language == "en" else []
    flags = ["-silent", "-no-obsolete", "-locations", "none", "-target-language", language, *scope]
    subprocess.run([QT / "lupdate", *flags, *sources, "-ts", catalogue], cwd=ROOT, check=True)


def release(catalogue: Path) -> None:
    subprocess.run([QT / "lrelease", "-silent", catalogue], check=True)


def main() -> int:
    for catalogue in sorted((ROOT / "translations").glob("*.ts")):
        update(catalogue)
        release(catalogue)
    return 0


if __name__ == "__main__":
    sys.exit(main())
