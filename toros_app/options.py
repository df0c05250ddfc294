"""The command-line options that `toros` and `toros-cli` share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from toros_app import __version__
from toros_app.text.language import LANGUAGES, tr


def default_data_folder() -> Path:
    base = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(base) / "toros-y-vacas"


def requested_language(arguments: Sequence[str]) -> str | None:
    """Find `--lang` ahead of parsing, since the help and the parser's errors need it."""
    parser = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    parser.add_argument("--lang", nargs="?")
    language = parser.parse_known_args(arguments)[0].lang
    return str(language) if language in LANGUAGES else None


def add_common_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--version",
        action="version",
        version=f"Toros y vacas {__version__}",
        help=tr("show the version and exit"),
    )
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("language of the messages"))
    parser.add_argument(
        "--data-dir",
        type=lambda text: Path(text).expanduser().absolute(),
        default=default_data_folder(),
        metavar="DIR",
        help=tr("folder where the games are kept"),
    )
