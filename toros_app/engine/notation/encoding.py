"""From bytes to text, and from text to plain lines."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from toros_app.engine.notation.errors import NotTextError, TooLargeError, TooMuchTextError
from toros_app.engine.notation.values import LINE_LIMIT, SIZE_LIMIT, Line

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_DELIMITERS = "\t;|,"
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]|\A%PDF|\A{\\rtf")
_ONLY_RULING = re.compile(r"""[\s,;|:"'`*_=+~.\-─-╿—–]*""")
_SUBSTITUTES = (
    dict.fromkeys("−‐‑‒–—―➖", "-")
    | dict.fromkeys("ºª°", ")")
    | dict.fromkeys("➡➔➜➝➞⮕👉▶►", ">")
    | {"➕": "+", "×": "x", "│": "|", "№": "n)", "🐃": "🐂", "🐮": "🐄", "\t": "\t"}
)


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a BOM."""
    if len(data) > SIZE_LIMIT:
        raise TooLargeError
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _BINARY.search(text):
            return text
    raise NotTextError


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for encoding, marks in _MARKS.items():
        if data.startswith(marks):
            return (encoding,)
    # Digits are ASCII, so UTF-16 without a mark has zeros in every other byte, emoji aside.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 8:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return "utf-8-sig", "cp1252"


def lines_of(text: str) -> Iterator[Line]:
    """The lines that hold more than blanks, empty cells and ruling."""
    met = 0
    for number, written in enumerate(text.splitlines(), 1):
        if _ONLY_RULING.fullmatch(written):
            continue
        met += 1
        written = re.sub(" +", " ", written).strip(" ")
        if met > LINE_LIMIT or len(written) > LINE_LIMIT:
            raise TooMuchTextError(Line(number, written, ""))
        if not _ONLY_RULING.fullmatch(plain := _plain_text(written)):
            yield Line(number, written, plain)


def delimiter_of(line: Line) -> str:
    return next((delimiter for delimiter in _DELIMITERS if delimiter in line.plain), " ")


def _plain_text(written: str) -> str:
    return re.sub(" +", " ", "".join(map(_plain_character, written))).strip(" ")


@lru_cache(maxsize=512)
def _plain_character(character: str) -> str:
    if character in _SUBSTITUTES:
        return _SUBSTITUTES[character]
    category = unicodedata.category(character)
    if category == "Cc":
        return " "
    if category == "No":  # ½ and ² must not turn into counts.
        return character
    parts = unicodedata.normalize("NFKD", character).casefold()
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Me", "Cf"))
