"""Charts. Each is a label underneath, whose accessible name is the chart in words."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from toros_app.text import phrases
from toros_app.ui.kit import paint
from toros_app.ui.kit.theme import font, px, theme


class Bar(NamedTuple):
    name: str
    value: int
    note: str = ""
    """Words that mark this bar out, so that its colour is not the only sign."""
    draw_name: Callable[[QPainter, QRectF], None] | None = None
    prefix: str = ""


class Bars(QLabel):
    def __init__(self, name_width: int, bar_height: int) -> None:
        super().__init__()
        self._name_width = px(name_width)
        self._bar_height = px(bar_height)
        self.bars: Sequence[Bar] = ()

    def show_bars(self, title: str, bars: Sequence[Bar]) -> None:
        self.bars = bars
        said = (f"{bar.name}: {bar.prefix}{bar.value} {bar.note}".strip() for bar in bars)
        self.setAccessibleName(f"{title}. {'; '.join(said)}")
        self.setFixedHeight(len(bars) * self._bar_height)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, height = theme.colours, self._bar_height
        left = self._name_width + px(8)
        longest = max((bar.value for bar in self.bars), default=0) or 1
        with paint.painter_on(self) as painter:
            for index, bar in enumerate(self.bars):
                name = QRectF(0, index * height, self._name_width, height)
                if bar.draw_name:
                    bar.draw_name(painter, name)
                else:
                    paint.text(painter, name, bar.name, font(13), colours.text, paint.RIGHT)
                length = max(px(3), (self.width() - left - px(110)) * bar.value / longest)
                shape = QRectF(left, name.top() + height * 0.18, length, height * 0.64)
                fill = colours.accent if bar.note else colours.cow if bar.value else colours.line
                paint.box(painter, shape, fill, radius=px(3))
                words = QRectF(shape.right() + px(6), name.top(), self.width(), height)
                ink = colours.accent if bar.note else colours.muted
                said = f"{bar.value} · {bar.note}" if bar.note else f"{bar.prefix}{bar.value}"
                paint.text(painter, words, said, font(12, bold=bool(bar.note)), ink, paint.LEFT)


class TrendChart(QLabel):
    """A dot for each value, and a line through their running mean."""

    _SMOOTHING = 8

    def __init__(self) -> None:
        super().__init__()
        self._values: Sequence[float] = ()
        self.setFixedHeight(px(130))

    def show_values(self, description: str, values: Sequence[float]) -> None:
        self._values = values
        self.setAccessibleName(description)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, values = theme.colours, self._values
        area = QRectF(self.rect()).adjusted(px(40), px(10), -px(8), -px(10))
        top = max(1, int(max(values, default=0)) + 1)

        def point(index: int, value: float) -> QPointF:
            across = index / (len(values) - 1) if len(values) > 1 else 0.5
            return QPointF(
                area.left() + across * area.width(), area.bottom() - value / top * area.height()
            )

        with paint.painter_on(self) as painter:
            for level in (0, top / 2, top):
                y = point(0, level).y()
                paint.line(painter, QPointF(area.left(), y), QPointF(area.right(), y), colours.line)
                label = QRectF(0, y - px(10), px(30), px(20))
                paint.text(
                    painter, label, phrases.decimal(level, 1), font(12), colours.muted, paint.RIGHT
                )
            means = []
            for index, value in enumerate(values):
                paint.dot(painter, point(index, value), px(5), colours.cow)
                recent = values[max(0, index + 1 - self._SMOOTHING) : index + 1]
                means.append(point(index, sum(recent) / len(recent)))
            for start, end in pairwise(means):
                paint.line(painter, start, end, colours.accent, px(2.5))
