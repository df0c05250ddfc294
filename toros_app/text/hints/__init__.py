"""A hint in words: where to look, the reasoning and the conclusion."""

from toros_app.engine.hints import Entry, Hint, Technique
from toros_app.text.language import tr
from toros_app.text.phrases import listed


def where_to_look(hint: Hint) -> str:
    return tr("Look at guesses {rows}.", rows=listed(row + 1 for row in hint.rows))


def reasoning(hint: Hint) -> str:
    return tr("Every number that fits these answers agrees on this.")


def conclusion(hint: Hint) -> str:
    return listed(hint.facts)


def technique_name(technique: Technique) -> str:
    return tr("The cases left")


def entry_text(entry: Entry) -> str:
    """The reasoning and the conclusion for one fact of a chain."""
    return f"{reasoning(entry.hint)} {conclusion(entry.hint)}"
