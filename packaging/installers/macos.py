"""The disk image: the app, beside a link to Applications to drag it onto."""

import platform
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from installers import RELEASE
from toros_app.desktop import APP_NAME

TOOLS = ("ditto", "hdiutil")


def build(dist: Path) -> list[Path]:
    image = dist / f"{RELEASE}-macos-{platform.machine()}.dmg"
    app = f"{APP_NAME}.app"
    with TemporaryDirectory() as volume:
        # ditto keeps the links and attributes that the app's ad hoc signature covers.
        subprocess.run(["ditto", dist / app, Path(volume, app)], check=True)
        Path(volume, "Applications").symlink_to("/Applications")
        options = ["-volname", APP_NAME, "-fs", "HFS+", "-format", "ULMO", "-ov"]
        subprocess.run(["hdiutil", "create", *options, "-srcfolder", volume, image], check=True)
    return [image]
