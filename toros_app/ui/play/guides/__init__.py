"""The card above the keypad that leads through a duel, a sheet, a retry or the guided game."""

from toros_app.controller.table import Purpose, Table
from toros_app.engine.duel import Duel
from toros_app.ui.play.guides.duel import DuelGuide
from toros_app.ui.play.guides.guide import Guide
from toros_app.ui.play.guides.retry import RetryGuide
from toros_app.ui.play.guides.sheet import SheetGuide
from toros_app.ui.play.guides.tutorial import TutorialGuide


def guide_for(table: Table) -> type[Guide]:
    if table.purpose is Purpose.RETRY:
        return RetryGuide
    if table.purpose is Purpose.TUTORIAL:
        return TutorialGuide
    return DuelGuide if isinstance(table.record, Duel) else SheetGuide
