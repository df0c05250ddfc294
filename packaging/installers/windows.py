"""The NSIS installer. makensis also runs on Linux, over a folder frozen under Wine."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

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
            "FROZEN": dist / "toros",
            "OUTPUT": installer,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        script = Path(__file__).with_name("windows.nsi")
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
        subprocess.run([MAKENSIS, *options, *defines, script], check=True)
    return [installer]
