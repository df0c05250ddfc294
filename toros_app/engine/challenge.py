"""Challenge codes: making one, and finding one in whatever text a chat delivers.

A code is a number in base 32: one symbol of version, six of body and five of check.
docs/challenges.md defines the format, which is frozen.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, chain
from random import Random
from typing import NamedTuple

from toros_app.engine.rules import NUMBERS, check_number

CODE_LENGTH = 12
TEXT_LIMIT = 100_000
"""In bytes of UTF-8."""

_VERSION = 1
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_BODIES = 32**6
_CHECKS = 32**5
# A wrong symbol changes the number by d·32ⁿ and a swap of neighbours by 31·d·32ⁿ, with
# 0 < |d| < 32. A larger prime divides neither, so the check cannot miss them.
_CHECK_PRIME = 33_554_393
_CHECK_REMAINDER = 20_260_101
# The body's remainder is the secret's index. With an odd divisor no one symbol tells anything.
_BODY_PRIME = 5051

# Accented letters count, so that a stray ñ reads as a typing mistake and not as the code's end.
_WORD = re.compile("[0-9A-ZÀ-ÖØ-Þ]+")
_PHRASE = re.compile("[^.,;:!?&#/]+")
_LINK_START = re.compile(r"(?<![A-Z])R\s*E\s*T\s*O\s*/")
_ESCAPE = re.compile("%(?:25)*([0-9A-Fa-f]{2})")
# Where a long line was wrapped, the next one opens with the rest of the code, not with a word.
_WRAP = re.compile(r"\r?\n[ >]{0,8}(?=[A-Z]{0,11}[0-9])")


class Challenge(NamedTuple):
    code: str
    """In capitals and without look-alikes, so that one challenge has one code."""
    secret: str


class ChallengeError(ValueError):
    """A text that opens no challenge. Each subclass is one cause."""


class NoChallengeError(ChallengeError):
    """Nothing in the text looks like a code."""


class TruncatedCodeError(ChallengeError):
    """The code lacks characters."""


class CodeTooLongError(ChallengeError):
    """The code has characters to spare."""


class MistypedCodeError(ChallengeError):
    """The code has the right length and fails its check."""


class NewerCodeError(ChallengeError):
    """The code is sound, and a later version of the game made it."""


class TextTooLongError(ChallengeError):
    """The text is over TEXT_LIMIT."""


def make_code(secret: str, random: Random) -> str:
    """One of the secret's 212,580 codes. Raises a RuleError if `secret` is not a valid number."""
    index = NUMBERS.index(check_number(secret))
    while True:
        body = random.randrange(_BODIES // _BODY_PRIME) * _BODY_PRIME + index
        code = _spell(_sealed(_VERSION * _BODIES + body))
        if secret not in code:
            return code


def link(code: str) -> str:
    return f"toros://reto/{code}"


def find_challenge(text: str) -> Challenge:
    """The first sound challenge in `text`, links before bare codes; else raise the cause."""
    if len(text) > TEXT_LIMIT or len(text.encode(errors="replace")) > TEXT_LIMIT:
        raise TextTooLongError
    # One character at a time, since normalising a long run of accents takes quadratic time.
    text = "".join(unicodedata.normalize("NFKC", char) for char in _ESCAPE.sub(_unescape, text))
    text = text.upper()
    linked = _LINK_START.split(text)[1:]
    for spelling in chain(*map(_spellings, linked), _spellings(text)):
        code = spelling.translate(_LOOK_ALIKES)
        if (payload := _unsealed(code)) is not None:
            return Challenge(code, _secret_in(payload))
    raise _cause("".join(char for char in text if unicodedata.category(char) != "Cf"))


def _sealed(payload: int) -> int:
    shifted = payload * _CHECKS
    return shifted + (_CHECK_REMAINDER - shifted) % _CHECK_PRIME


def _spell(number: int) -> str:
    return "".join(_SYMBOLS[number // 32**place % 32] for place in reversed(range(CODE_LENGTH)))


def _unsealed(code: str) -> int | None:
    """The version and body of a code that passes its check."""
    if code.strip(_SYMBOLS):
        return None
    number = 0
    for symbol in code:
        number = number * 32 + _SYMBOLS.index(symbol)
    payload = number // _CHECKS
    return payload if _sealed(payload) == number else None


def _secret_in(payload: int) -> str:
    version, body = divmod(payload, _BODIES)
    if version > _VERSION:
        raise NewerCodeError
    if version < _VERSION or body % _BODY_PRIME >= len(NUMBERS):
        raise MistypedCodeError
    return NUMBERS[body % _BODY_PRIME]


def _unescape(escape: re.Match[str]) -> str:
    byte = int(escape[1], 16)
    return chr(byte) if byte < 128 else " "


def _spellings(text: str) -> Iterator[str]:
    """Each run of whole words as long as a code, which a break or a dash may have split."""
    for phrase in _PHRASE.findall(text):
        words = _WORD.findall(phrase)
        joined = "".join(words)
        edges = dict.fromkeys(accumulate(map(len, words), initial=0))
        yield from (joined[at : at + CODE_LENGTH] for at in edges if at + CODE_LENGTH in edges)


def _cause(text: str) -> ChallengeError:
    """Why a text with no sound code opens nothing."""
    if start := _LINK_START.search(text):
        word = _WORD.match(_WRAP.sub("", text[start.end() :].lstrip()))
        return _cause_by_length(word[0] if word else "")
    words = _WORD.findall(text)
    # Every code opens with a digit, which tells a piece of one from an ordinary word.
    if len(words) == 1 and (len(words[0]) == CODE_LENGTH or not words[0].isalpha()):
        return _cause_by_length(words[0])
    return NoChallengeError()


def _cause_by_length(code: str) -> ChallengeError:
    if len(code) == CODE_LENGTH:
        return MistypedCodeError()
    return TruncatedCodeError() if len(code) < CODE_LENGTH else CodeTooLongError()
