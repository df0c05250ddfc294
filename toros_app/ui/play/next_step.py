"""Where a game leads: out of it, and to the next one, which N starts."""

from functools import partial
from typing import NamedTuple

from toros_app.controller.table import Purpose
from toros_app.engine.duel import Duel
from toros_app.engine.game import Game, Mode
from toros_app.text.language import tr
from toros_app.ui.kit.buttons import Command
from toros_app.ui.navigation import LOBBIES, Place
from toros_app.ui.shell import Shell


class Step(NamedTuple):
    name: str
    command: Command


def next_step(shell: Shell) -> Step:
    session = shell.session
    modes, record = session.modes, session.table.record
    if session.table.purpose is Purpose.TUTORIAL:
        return Step(tr("Play the daily number"), modes.open_daily)
    if modes.current is Mode.DAILY and modes.live_yesterday():
        return Step(tr("Finish yesterday's"), modes.open_daily)
    if modes.new_day_waits:
        return Step(tr("Play today's"), modes.open_today)
    if isinstance(record, Duel):
        return Step(tr("Another duel"), partial(shell.navigator.go, Place.DUELS))
    if not isinstance(record, Game):
        return Step(tr("New sheet"), session.assistant.start)
    if modes.current is Mode.CHALLENGE:
        return Step(tr("Send a challenge"), partial(shell.navigator.go, Place.CHALLENGES))
    if modes.current is Mode.ARCHIVE and (day := modes.next_unplayed(record.day)):
        return Step(tr("Next unplayed"), partial(modes.open_day, day))
    is_practice = modes.current is Mode.PRACTICE
    return Step(tr("Another game") if is_practice else tr("Practise"), modes.new_practice)


def way_out_of(shell: Shell) -> Step | None:
    """The link above the board."""
    session = shell.session
    if session.table.purpose is Purpose.TUTORIAL:
        return Step(tr("Leave"), session.modes.open_daily)
    if session.table.purpose is Purpose.RETRY:
        return None
    mode = session.modes.current
    if mode is Mode.ASSISTANT:
        return Step(tr("New sheet"), session.assistant.start)
    names = {
        Mode.ARCHIVE: tr("Calendar"),
        Mode.CHALLENGE: tr("Challenges"),
        Mode.DUEL: tr("New duel"),
    }
    return Step(names[mode], partial(shell.navigator.go, LOBBIES[mode])) if mode in names else None
