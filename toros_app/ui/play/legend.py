"""The rules in three lines, under the first rows, for whoever reads nothing else."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from toros_app.text.language import tr
from toros_app.ui.kit import paint
from toros_app.ui.kit.layout import caption, column, row
from toros_app.ui.kit.theme import px, theme


class Animal(QWidget):
    def __init__(self, name: str, colour: str) -> None:
        super().__init__()
        self._name = name
        self._colour = colour
        self.setFixedSize(px(22), px(22))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.icon(painter, QRectF(self.rect()), self._name, self._colour)


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        bull, cow = Animal("bull", theme.colours.accent), Animal("cow", theme.colours.cow)
        self.setLayout(
            column(
                caption(tr("Find the secret number: four different digits.")),
                row(bull, caption(tr("{Bull}: a right digit in the right place."))),
                row(cow, caption(tr("{Cow}: a right digit in another place."))),
                gap=6,
            )
        )
