"""Brief animations. They only decorate: the new state is painted in their first frame."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QVariantAnimation

from toros_app.ui.kit.theme import theme


class Motion(QVariantAnimation):
    """`progress` runs from 0 to 1, and rests at 1."""

    def __init__(self, parent: QObject, milliseconds: int, redraw: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.valueChanged.connect(redraw)

    @property
    def progress(self) -> float:
        return float(self.currentValue()) if self.state() == self.State.Running else 1.0

    def play(self) -> None:
        self.stop()
        if theme.moves:
            self.start()
