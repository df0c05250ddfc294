"""`toros-cli hints`."""

from pathlib import Path

from toros_app.cli import console, files
from toros_app.engine.hints import entries, hint_chain
from toros_app.text import phrases
from toros_app.text.hints import conclusion, entry_text, reasoning, technique_name
from toros_app.text.language import tr

_INDENT = "   "


def explain(source: Path, *, as_json: bool) -> None:
    if as_json:
        files.print_json(source, "hints", _as_json)
    else:
        files.print_readable(source, _readable)


def _as_json(game: files.Played) -> list[dict[str, object]]:
    chain = entries(hint_chain(game.clues))
    return [entry.as_json() | {"text": entry_text(entry)} for entry in chain]


def _readable(game: files.Played) -> list[str]:
    rows = [(n, clue.guess, phrases.answer(clue.answer)) for n, clue in enumerate(game.clues, 1)]
    lines = console.table(rows, figures={0})
    chain = hint_chain(game.clues)
    for number, hint in enumerate(chain, 1):
        name = technique_name(hint.technique)
        lines += ["", tr("Hint {number}: {name}", number=number, name=name)]
        lines += (console.paragraph(step(hint), _INDENT) for step in (reasoning, conclusion))
    return lines if chain else [*lines, "", tr("Nothing is certain from these answers yet.")]
