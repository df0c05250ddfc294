"""The command-line options that `toros` and `toros-cli` share, and their translated parser."""

import argparse
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from PySide6.QtCore import QStandardPaths

from toros_app import __version__
from toros_app.text.language import LANGUAGES, tr

BAD_INPUT = 2
"""The exit status."""


def default_data_folder() -> Path:
    base = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(base) / "toros-y-vacas"


def requested_language(arguments: Sequence[str]) -> str | None:
    """Find `--lang` ahead of parsing, since the help and the parser's errors need it."""
    parser = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    parser.add_argument("--lang", nargs="?")
    language = parser.parse_known_args(arguments)[0].lang
    return str(language) if language in LANGUAGES else None


class _Formatter(argparse.HelpFormatter):
    def add_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: Iterable[Any],
        prefix: str | None = None,
    ) -> None:
        super().add_usage(usage, actions, groups, tr("usage:") + " " if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    """A parser whose own usage, help and errors are translated. Call `speak` before making one."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, add_help=False, formatter_class=_Formatter)
        self._positionals.title = tr("arguments", "command line")
        self._optionals.title = tr("options", "command line")
        self.add_argument("-h", "--help", action="help", help=tr("show this help and exit"))

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.format_usage()}{self.prog}: {_reworded(message)}\n")


def _reworded(message: str) -> str:
    """argparse hands over its errors only as English text."""
    if found := re.fullmatch("the following arguments are required: (.*)", message):
        return tr("{name} is missing.", name=found[1])
    if found := re.fullmatch("unrecognized arguments: (.*)", message, re.DOTALL):
        return tr("“{text}” was not expected there.", text=found[1])
    if found := re.match(r"argument (\S+): invalid choice: (.*) \(choose from (.*)\)", message):
        name, text, choices = (part.replace("'", "") for part in found.groups())
        return tr(
            "{name} cannot be “{text}”. Choose from: {choices}.",
            name=name,
            text=text,
            choices=choices,
        )
    if found := re.match(r"argument (\S+): (expected|invalid)", message):
        return tr("{name} needs a value.", name=found[1])
    if found := re.match(r"argument (\S+): ignored explicit", message):
        return tr("{name} takes no value.", name=found[1])
    return tr("The arguments are not valid: {detail}.", detail=message)


def path_argument(text: str) -> Path:
    """An empty path, as an unset variable leaves, would otherwise mean the current folder."""
    if not text:
        raise ValueError(text)
    with suppress(RuntimeError):  # `~name` may be no user, and then it is just a name.
        return Path(text).expanduser()
    return Path(text)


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
        type=lambda text: path_argument(text).absolute(),
        default=default_data_folder(),
        metavar="DIR",
        help=tr("folder where the games are kept"),
    )
