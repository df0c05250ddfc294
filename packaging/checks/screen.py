"""An X display with a window manager, a keyboard, and eyes."""

import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from checks.steps import attempt, expect, run, running, wait_for

WIDTH, HEIGHT = 1400, 900


@dataclass(frozen=True)
class Screen:
    display: str
    framebuffer: Path
    picture: Path

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, "DISPLAY": self.display}

    def windows(self, title: str) -> list[str]:
        search = ("xdotool", "search", "--onlyvisible", "--name", f"^{title}$")
        return attempt(*search, env=self.environment).stdout.split()

    def focus(self, title: str) -> None:
        def is_active() -> bool:
            ask = ("xdotool", "getactivewindow", "getwindowname")
            return attempt(*ask, env=self.environment).stdout.startswith(title)

        wait_for(f'the window "{title}" to have the keyboard', is_active)

    def press(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", "80", *keys, env=self.environment)

    def shows(self, colour: str) -> bool:
        """Whether some pixel is `#rrggbb`. The framebuffer stores blue first."""
        return (
            bytes.fromhex(colour[1:])[::-1] in self.framebuffer.read_bytes()[-4 * WIDTH * HEIGHT :]
        )

    def photograph(self) -> QImage:
        # An XWD file: a header, then the screen's rows at its very end.
        content = self.framebuffer.read_bytes()
        (row,) = struct.unpack_from(">I", content, 48)
        pixels = content[-row * HEIGHT :]
        image = QImage(pixels, WIDTH, HEIGHT, row, QImage.Format.Format_RGB32).copy()
        image = image.convertToFormat(QImage.Format.Format_RGB888)
        image.save(str(self.picture))
        return image

    def read(self) -> str:
        """The text on the screen, by OCR, which needs nothing from the program under test."""
        larger = self.framebuffer.with_name("larger.png")
        smoothly = Qt.TransformationMode.SmoothTransformation
        self.photograph().scaledToWidth(2 * WIDTH, smoothly).save(str(larger))
        one_thread = {**os.environ, "OMP_THREAD_LIMIT": "1"}
        text = run("tesseract", larger, "-", "-l", "spa", "--psm", "11", env=one_thread)
        return " ".join(text.split())


@contextmanager
def open_screen(work: Path, picture: Path) -> Iterator[Screen]:
    options = ("-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", work)
    size = ("-screen", "0", f"{WIDTH}x{HEIGHT}x24")
    quiet = subprocess.DEVNULL
    with running("Xvfb", *options, *size, stdout=subprocess.PIPE, stderr=quiet) as server:
        number = server.stdout.readline().decode().strip()
        expect(number, "Xvfb did not start")
        screen = Screen(f":{number}", work / "Xvfb_screen0", picture)
        with running("openbox", env=screen.environment, stdout=quiet, stderr=quiet):
            ask = ("xdotool", "get_num_desktops")
            wait_for("the window manager", lambda: attempt(*ask, env=screen.environment).stdout)
            yield screen
