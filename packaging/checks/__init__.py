"""Checks of the built artefacts, from the outside: real windows, real keys, real installers."""

from dataclasses import dataclass
from pathlib import Path

from checks.screen import Screen
from toros_app.desktop import APP_ID


@dataclass(frozen=True)
class Bench:
    work: Path
    cache: Path
    screen: Screen

    @property
    def home(self) -> Path:
        """A new player's home folder. Its name has no spaces, which xdg-open cannot follow."""
        home = self.work / "begoña"
        home.mkdir(exist_ok=True)
        return home

    @property
    def data(self) -> Path:
        return self.home / ".local" / "share" / APP_ID

    @property
    def awkward_folder(self) -> Path:
        folder = self.work / "Mis juegos de lógica"
        folder.mkdir(exist_ok=True)
        return folder
