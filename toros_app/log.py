"""The log of bugs: toros.log in the data folder, which exists only once something went wrong."""

import logging
from contextlib import suppress
from pathlib import Path

from toros_app import __version__

SIZE_LIMIT = 500_000
"""In bytes. A full log becomes toros.log.1, in place of the one before."""


class _LogFile(logging.Handler):
    """Opens the file for each entry, so that two processes can share it and either can erase it."""

    def __init__(self, path: Path) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(message)s"))
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        entry = f"{self.format(record)}\n".encode(errors="replace")[-SIZE_LIMIT:]
        with suppress(OSError):  # A log that cannot be written must not be one more fault.
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.is_file() and self._path.stat().st_size + len(entry) > SIZE_LIMIT:
                self._path.replace(f"{self._path}.1")
            with self._path.open("ab") as file:
                file.write(entry)


def start_log(folder: Path) -> Path:
    """Send the warnings and errors of every `toros_app` logger to the file that this returns."""
    path = folder / "toros.log"
    logging.getLogger(__package__).handlers = [_LogFile(path)]
    return path
