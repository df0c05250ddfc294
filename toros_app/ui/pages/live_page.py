"""A page that shows part of the history, and keeps up with it while it is on show."""

from PySide6.QtGui import QShowEvent

from toros_app.ui.kit.scrolling import Page
from toros_app.ui.shell import Shell


class LivePage(Page):
    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(name)
        self.shell = shell
        self.session = shell.session
        self.session.history.changed.connect(self._refresh_if_shown)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()
