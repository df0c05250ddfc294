"""Starts both frozen programs: the executable's name says which one this is."""

import os
import sys
from pathlib import Path


def restore_environment() -> None:
    """Keep our libraries from the programs that we start, such as the file manager.

    The loader has read its path by now, and Qt finds its plugins through its own qt.conf.
    """
    del os.environ["QT_PLUGIN_PATH"]
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # One of those programs may start the game again, for a link.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


restore_environment()
if Path(sys.executable).stem.lower() == "toros-cli":
    from toros_app.cli import main
else:
    from toros_app.app import main
sys.exit(main())
