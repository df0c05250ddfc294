"""Choosing a backup to restore."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QListWidget, QWidget

from toros_app.storage.backups import Backup
from toros_app.text.language import tr
from toros_app.text.storage import backup_label
from toros_app.ui.dialogs.dialog import Dialog
from toros_app.ui.kit.buttons import Look
from toros_app.ui.kit.layout import Label
from toros_app.ui.kit.theme import px


class BackupsDialog(Dialog):
    def __init__(
        self, backups: Sequence[Backup], restore: Callable[[Backup], object], parent: QWidget
    ) -> None:
        super().__init__(parent, tr("Restore a backup"))
        self.add_button(tr("Cancel") if backups else tr("Close"))
        if not backups:
            self.lay_out(Label(tr("There are no backups yet. They are made as you play.")))
            return
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Backups"))
        self.list.addItems([backup_label(backup) for backup in backups])
        self.list.setCurrentRow(0)
        self.list.setSpacing(px(3))
        self.list.setWordWrap(True)
        self.restore = self.add_button(
            tr("Restore"), lambda: restore(backups[self.list.currentRow()]), Look.PRIMARY
        )
        text = tr("Your history goes back to that moment. The present one is backed up first.")
        self.lay_out(Label(text), self.list, width=540)
        self.list.setFocus()
