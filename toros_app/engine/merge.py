"""The rule that joins copies of one game. Its result depends on neither order nor repetition.

Copies that diverged are all kept, and need different ids: all but the first get a suffix. Ids that
differ only in that suffix form a family, and a family is always merged as a whole.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256

from toros_app.engine.duel import Duel
from toros_app.engine.game import Game
from toros_app.engine.record import Record

BRANCH_SIGN = "~"
_SUFFIX_DIGITS = 12
_SUFFIXES = re.compile(rf"({BRANCH_SIGN}[0-9a-f]{{{_SUFFIX_DIGITS}}})+\Z")
_NEVER = datetime.min.replace(tzinfo=UTC)

_Story = tuple[str, ...]


def origin(record_id: str) -> str:
    """The id that a family of copies shares."""
    return record_id[:1] + _SUFFIXES.sub("", record_id[1:])


def families(records: Iterable[Record]) -> dict[str, list[Record]]:
    grouped: dict[str, list[Record]] = {}
    for record in records:
        grouped.setdefault(origin(record.id), []).append(record)
    return grouped


def merge(records: Iterable[Record]) -> list[Record]:
    """The copies that stand for all of `records`."""
    return [kept for name, copies in families(records).items() for kept in _merged(name, copies)]


def continuation(record: Record, family: Iterable[Record]) -> Record | None:
    """The copy in a merged family that has all the events of `record`."""
    story = _story(record)
    heirs = [copy for copy in family if _extends(_story(copy), story)]
    return min(heirs, key=lambda copy: (copy.id != record.id, copy.id), default=None)


def _merged(name: str, copies: list[Record]) -> list[Record]:
    if len(copies) == 1 and copies[0].id == name:
        return copies
    latest = {_story(copy): copy for copy in sorted(copies, key=_lateness)}
    # In sorted order, a story that others extend comes right before one of them.
    stories = sorted(latest)
    followers = [*stories[1:], ()]
    ends = [s for s, follower in zip(stories, followers, strict=True) if not _extends(follower, s)]
    by_setup: dict[str, list[Record]] = {}
    for copy in copies:
        by_setup.setdefault(_setup(copy), []).append(copy)
    shared = {setup: _shared(same) for setup, same in by_setup.items()}
    return [
        _relabelled(latest[story], name + _suffix(story, before), *shared[story[0]])
        for before, story in zip([(), *ends], ends, strict=False)
    ]


def _shared(copies: list[Record]) -> tuple[int, str | None]:
    """The hints and the challenge code, which no copy may lose by being replaced."""
    codes = [copy.code for copy in copies if isinstance(copy, Game) and copy.code]
    return max(copy.hints for copy in copies), max(codes, default=None)


def _relabelled(record: Record, record_id: str, hints: int, code: str | None) -> Record:
    if isinstance(record, Game):
        return replace(record, id=record_id, hints=hints, code=code)
    return replace(record, id=record_id, hints=hints)


def _suffix(story: _Story, before: _Story) -> str:
    """Made from the events up to the fork, so that playing on does not change it."""
    if not before:
        return ""
    fork = next(i for i, pair in enumerate(zip(story, before, strict=False)) if pair[0] != pair[1])
    digest = sha256("\n".join(story[: fork + 1]).encode()).hexdigest()
    return BRANCH_SIGN + digest[:_SUFFIX_DIGITS]


def _extends(story: _Story, start: _Story) -> bool:
    return story[: len(start)] == start


def _setup(record: Record) -> str:
    if isinstance(record, Game):
        return f"{record.mode} {record.secret} {record.day}"
    return f"{record.mode} {record.secret if isinstance(record, Duel) else ''}"


def _story(record: Record) -> _Story:
    """The setup, then each event. The difficulty is fixed by the first event, not before."""
    if isinstance(record, Game):
        events = [(guess.at, guess.number) for guess in record.guesses]
        events += [(record.gave_up_at, "gave up")] if record.gave_up_at else []
    else:
        events = [(at, "changed") for at in record.changes]
    told = (
        f"{at.astimezone(UTC):%Y%m%d%H%M%S%f} {what} {record.difficulty}" for at, what in events
    )
    return _setup(record), *told


def _lateness(record: Record) -> tuple[datetime, int, list[str], str]:
    """Orders copies with the same events. It ties only if they are alike."""
    marks = sorted(map(repr, record.notebook.marks.items()))
    if isinstance(record, Duel):
        rows = [guess.number for guess in record.guesses], record.replies, bool(record.gave_up_at)
        rest = repr((rows, record.opponent, record.seed, record.player_secret))
    else:
        rest = record.difficulty if isinstance(record, Game) else repr(record.clues)
    return record.edited_at or _NEVER, len(marks), marks, rest
