"""The NSIS installer. makensis also runs on Linux, over a folder frozen under Wine."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QImage, QPainter

from bundle import PUBLISHER, icons
from installers import RELEASE
from toros_app import __version__
from toros_app.desktop import APP_ID, APP_NAME
from toros_app.desktop.registration import INSTALLER_MARK

# NSIS does not put itself on the PATH.
_USUAL_FOLDER = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
MAKENSIS = shutil.which("makensis", path=_USUAL_FOLDER) or "makensis"
TOOLS = (MAKENSIS,)


def build(dist: Path) -> list[Path]:
    installer = dist / f"{RELEASE}-windows-x64.exe"
    with TemporaryDirectory() as work:
        icon = Path(work, "toros.ico")
        icon.write_bytes(icons.ico())
        values = {
            "ID": APP_ID,
            "NAME": APP_NAME,
            "VERSION": __version__,
            "PUBLISHER": PUBLISHER,
            "MARK": INSTALLER_MARK,
            "ICON": icon,
            "BANNER": _banner(Path(work, "banner.bmp")),
            "FROZEN": dist / "toros",
            "OUTPUT": installer,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        script = Path(__file__).with_name("windows.nsi")
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
        subprocess.run([MAKENSIS, *options, *defines, script], check=True)
    return [installer]


def _banner(path: Path) -> Path:
    """The icon on its own colour, at twice the size of the wizard's panel, for dense screens."""
    icon = QImage.fromData(icons.png(256))
    banner = QImage(2 * 164, 2 * 314, QImage.Format.Format_RGB888)
    banner.fill(icon.pixelColor(24, 128))
    with QPainter(banner) as painter:
        painter.drawImage((banner.width() - icon.width()) // 2, 150, icon)
    banner.save(str(path))
    return path
