"""The words of written games, and which of them count bulls in a given text."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import NamedTuple

from toros_app.engine.notation.errors import AmbiguousLetterError
from toros_app.engine.notation.values import Line, Vocabulary


class _Naming(NamedTuple):
    """A region's two words. Each also goes by its initial."""

    bull: str
    cow: str

    def labels(self) -> set[str]:
        return {self.bull, self.cow, self.bull[0], self.cow[0]}


_TOROS = _Naming("toro", "vaca")
_NAMINGS = (
    _TOROS,
    _Naming("fija", "pica"),
    _Naming("fama", "punto"),
    _Naming("fama", "toque"),
    _Naming("muerto", "herido"),
    _Naming("bull", "cow"),
    _Naming("bien", "regular"),
    _Naming("a", "b"),
)
WIN_LABEL = "="
"""Stands for a word such as `correcto`, which gives four bulls without naming them."""
_NAMED = {label for naming in _NAMINGS for label in naming.labels()}
_BULLS = {"🐂", "+", WIN_LABEL}.union(*({naming.bull, naming.bull[0]} for naming in _NAMINGS))
_TWO_FACED = _BULLS & {naming.cow[0] for naming in _NAMINGS}

LABELS = {label: label for label in (*_NAMED, "🐂", "🐄")}
"""Each spelling of a label → the label."""
LABELS |= {f"{word}s": word for word in _NAMED if len(word) > 1}
LABELS |= {"regulares": "regular", "fijo": "fija", "fijos": "fija"}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NUMBER_WORDS = {
    word: count
    for count, words in enumerate(
        (
            "cero zero nada ninguno ninguna none nothing",
            "uno one",
            "dos two",
            "tres three",
            "cuatro four",
        )
    )
    for word in words.split()
}
DETERMINERS = {"un": 1, "una": 1, "ningun": 0, "ni": 0, "sin": 0, "no": 0}
"""Counts only when a label follows: `sin toros`, but not `sin respuesta`."""
CONJUNCTIONS = _words("y and")
FILLERS = CONJUNCTIONS | _words("con with x da tiene gives respuesta resultado answer result")
WIN_WORDS = _words("correcto acertado acerte gane ganaste ganado correct win won")
GUESS_WORDS = _words(
    "intento intentos numero numeros jugada tirada guess guesses number try attempt"
)
INDEX_WORDS = GUESS_WORDS | _words("n no nro num turno ronda fila turn round row move")
SECRET_WORDS = _words("secreto solucion secret solution")
TOTAL_WORDS = _words("total totales totals suma sum promedio media mean average")

_TOKEN = re.compile(r"[0-9]+|[a-z]+|\S")


def tokens_of(plain: str) -> list[re.Match[str]]:
    """The numbers, words and symbols of a text, without its punctuation."""
    return [token for token in _TOKEN.finditer(plain) if not _is_punctuation(token[0][0])]


def words_of(plain: str) -> list[str]:
    return [token[0] for token in tokens_of(plain)]


def is_tally(word: str) -> bool:
    """Whether a word is only the initials of one naming, as `tvv` is."""
    return any(set(word) <= naming.labels() for naming in _NAMINGS)


def _is_punctuation(character: str) -> bool:
    category = unicodedata.category(character)
    # A question mark is a doubt, or an emoji that an encoding lost.
    return character != "?" and (category[0] == "P" or category in ("Sm", "Sk"))


def decide_vocabulary(met: Mapping[str, Line], title: Collection[str]) -> Vocabulary:
    """Sort the labels of a whole text, each given with its first line, into bulls and cows."""
    bulls = _BULLS - _TWO_FACED
    for letter, line in met.items():
        if letter in _TWO_FACED and _counts_bulls(letter, line, _NAMED & met.keys(), title):
            bulls.add(letter)
    shown = [label for label in met if label != WIN_LABEL]
    return Vocabulary(
        bulls=tuple(label for label in shown if label in bulls),
        cows=tuple(label for label in shown if label not in bulls),
    )


def _counts_bulls(letter: str, line: Line, labels: set[str], title: Collection[str]) -> bool:
    namings = [naming for naming in _NAMINGS if labels <= naming.labels()]
    in_title = {LABELS.get(word) for word in title if len(word) > 1}
    if titled := [naming for naming in namings if set(naming) <= in_title]:
        namings = titled
    elif _TOROS in namings:
        namings = [_TOROS]
    meanings = {naming.bull[0] == letter for naming in namings}
    if len(meanings) != 1:
        raise AmbiguousLetterError(line, letter)
    return meanings.pop()
