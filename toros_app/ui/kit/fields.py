"""Text fields and drop-down lists in the theme."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QRegularExpression
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from toros_app.engine.rules import LENGTH
from toros_app.ui.kit import paint
from toros_app.ui.kit.theme import font, px, theme

_T = TypeVar("_T")


def frame_field(field: QWidget, name: str) -> None:
    colours, kind = theme.colours, type(field).__name__
    field.setAccessibleName(name)
    field.setStyleSheet(
        f"{kind} {{ background: {colours.surface}; border: 1px solid {colours.edge};"
        f" color: {colours.text}; placeholder-text-color: {colours.muted};"
        f" border-radius: {px(9)}px; padding: {px(4)}px {px(8)}px }}"
        f"{kind}:focus {{ border: 2px solid {colours.accent} }}"
    )


class TextField(QLineEdit):
    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setPlaceholderText(placeholder)
        self.setFixedHeight(px(42))
        frame_field(self, name)


class NumberField(TextField):
    def __init__(self, name: str) -> None:
        super().__init__(name, "····")
        digits = QRegularExpression(f"[0-9]{{0,{LENGTH}}}")
        self.setValidator(QRegularExpressionValidator(digits, self))
        self.setFont(font(20, bold=True))
        self.setAlignment(paint.CENTRE)
        self.setFixedWidth(px(110))

    def event(self, event: QEvent) -> bool:
        # A pasted challenge is not for this field: let the window's own Paste have it.
        is_paste = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)
        if is_paste and not QGuiApplication.clipboard().text().isdigit():
            event.ignore()
            return False
        return super().event(event)


class Choice(QComboBox, Generic[_T]):
    def __init__(self, name: str, names: Mapping[_T, str], chosen: Callable[[_T], object]) -> None:
        super().__init__()
        self._values = list(names)
        self._chosen = chosen
        self.setAccessibleName(name)
        self.addItems(list(names.values()))
        self.setMinimumHeight(px(32))
        self.activated.connect(self._announce)

    @property
    def value(self) -> _T:
        return self._values[self.currentIndex()]

    def select(self, value: _T) -> None:
        self.setCurrentIndex(self._values.index(value))

    def _announce(self) -> None:
        self._chosen(self.value)
