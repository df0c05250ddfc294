"""A row as people type it: perhaps its number, then the guess, the answer and perhaps a remark."""

import re
from collections import Counter
from dataclasses import replace

from toros_app.engine.notation import errors, words
from toros_app.engine.notation.encoding import delimiter_of
from toros_app.engine.notation.values import Line, Note, NoteKind, Row
from toros_app.engine.rules import LENGTH

_Answer = tuple[tuple[int, ...], tuple[str, ...]]
"""The counts, and their labels if they have any."""

_GAP = "[^0-9a-z🐂🐄]"
_LEAD = rf"(?:{_GAP}|(?:{'|'.join(sorted(words.INDEX_WORDS))})(?![a-z]))"
_INDEX = rf"(?P<index>[0-9]{{1,3}})(?:er|[drt]?[oa]|st|nd|rd|th)?(?P<after>{_LEAD}++)"
_SPACED = r"[0-9](?P<between>\W{1,3})[0-9](?P=between)[0-9](?P=between)[0-9]"
_GUESS = rf"(?P<guess>[0-9]{{3,}}|{_SPACED})(?![0-9])"
_OPENINGS = (re.compile(f"{_LEAD}*+{_GUESS}"), re.compile(f"{_LEAD}*+{_INDEX}{_GUESS}"))

_MARKED_REMARK = re.compile(r"\s(?:#|//).*")
_SIGNS_BEFORE = re.compile(r"(?: ?-+>? ?(?=\+| ))?[^\w+-]*([+-][0-9])(?:[^\w+-]*([+-][0-9]))?\b")
_SIGNS_AFTER = re.compile(r"[^\w+]*([0-9][+-])[^\w+-]*([0-9][+-])")
_STRAY_SIGN = re.compile(r"[^\w🐂🐄-][+-][0-9]")


def read_typed(line: Line, previous: Row | None) -> Row:
    """Spaced digits may or may not open with the row's number, so both readings are tried."""
    rows = []
    error: errors.LineError = errors.NoGuessError(line)
    for opening in filter(None, (pattern.match(line.plain) for pattern in _OPENINGS)):
        try:
            rows.append(_row(line, opening))
        except errors.LineError as raised:
            error = raised if isinstance(error, errors.NoGuessError) else error
    if not rows:
        raise error
    numbered = previous.index is not None if previous else line.plain.startswith("#")
    return min(rows, key=lambda row: (sum(row.counts) > LENGTH, (row.index is None) == numbered))


def with_leading_zero(row: Row) -> Row:
    """Put back the zero that a spreadsheet drops from 0123."""
    if len(row.guess) != LENGTH - 1 or "0" in row.guess:
        return row
    note = Note(NoteKind.RESTORED_ZERO, row.line.number, f"0{row.guess}")
    return replace(row, guess=note.text, notes=(*row.notes, note))


def _row(line: Line, opening: re.Match[str]) -> Row:
    rest = line.plain[opening.end() :]
    if opening["between"] and re.match("[a-z🐂🐄]", rest):
        raise errors.NoGuessError(line)  # In `5 6 7 1T` the last digit is a count.
    (counts, labels), remark = _answer_and_remark(line, rest)
    index, after = opening.groupdict().get("index"), opening.groupdict().get("after")
    row = Row(
        line,
        guess=re.sub("[^0-9]", "", opening["guess"]),
        counts=counts,
        labels=labels,
        index=int(index) if index else None,
        index_is_unsure=bool(index) and after == opening["between"],
        notes=(Note(NoteKind.SKIPPED_REMARK, line.number, remark),) if remark else (),
    )
    # Only a spreadsheet drops zeros; where a person typed three digits, any one may be missing.
    delimiter = delimiter_of(line)
    is_closed = re.match(r'"?(?:[;\t|]|,\S)', rest) and delimiter in rest[:2]
    return with_leading_zero(row) if is_closed and delimiter in (after or delimiter) else row


def _answer_and_remark(line: Line, rest: str) -> tuple[_Answer, str]:
    text = _MARKED_REMARK.sub("", rest)
    if re.search("[0-9]{4}", text):
        raise errors.SeveralGuessesError(line)
    answer, end = _signed(text) or _spelled(line, text)
    if others := words.words_of(text[end:]):
        _check_remark(line, answer, others)
    remark = rest[end if others else len(text) :].strip()
    return answer, remark


def _check_remark(line: Line, answer: _Answer, remark: list[str]) -> None:
    """Words may follow an answer only if they cannot be more of it."""
    kinds = "".join(map(_kind, remark))
    if sum(map(str.isdigit, remark)) >= LENGTH:
        raise errors.SeveralGuessesError(line)
    if kinds[0] != "?":
        raise errors.UnclearAnswerError(line)
    counts, _ = answer
    is_whole = len(counts) == 2 or sum(counts) == LENGTH
    if not is_whole or re.search("[ND]L", kinds):
        raise errors.UnknownWordError(line, remark[0])


def _signed(text: str) -> tuple[_Answer, int] | None:
    """`+1 -2` or `1+ 2-`, and where it ends. `1234-1-2` and `1234-2` have dashes, not signs."""
    found = _SIGNS_AFTER.match(text) or _SIGNS_BEFORE.match(text)
    if not found:
        return None
    terms = [term for term in found.groups() if term]
    signs = tuple(term.strip("0123456789") for term in terms)
    if "+" not in signs and (len(signs) == 2 or found.start(1) == 0):
        return None
    return (tuple(int(term.strip("+-")) for term in terms), signs), found.end()


def _kind(word: str) -> str:
    """Number, Determiner, Label, Filler or unknown."""
    if word in words.NUMBER_WORDS or (word.isascii() and word.isdigit()):
        return "N"
    if word in words.DETERMINERS:
        return "D"
    if word in words.LABELS:
        return "L"
    return "F" if word in words.FILLERS else "?"


def _spelled(line: Line, text: str) -> tuple[_Answer, int]:
    """An answer in numbers, words, letters or emoji, and where it ends."""
    tokens = [token for token in words.tokens_of(text) if _kind(token[0]) != "F"]
    if not tokens:
        raise errors.NoAnswerError(line)
    first = tokens[0]
    if first[0] in words.WIN_WORDS and not re.search("[0-9?]", text):
        return ((LENGTH,), (words.WIN_LABEL,)), first.end()
    if len(tokens) == 1 and words.is_tally(first[0]):
        return _tally(list(first[0])), first.end()
    known = "".join(_kind(token[0]) for token in tokens).partition("?")[0]
    end = tokens[len(known)].start() if len(known) < len(tokens) else len(text)
    answer = _paired([token[0] for token in tokens[: len(known)]], known)
    if answer is None and end < len(text):
        raise errors.UnknownWordError(line, tokens[len(known)][0])
    if answer is None:
        is_lone = known == "N" and len(first[0]) == 1
        raise errors.LoneCountError(line) if is_lone else errors.UnclearAnswerError(line)
    if _STRAY_SIGN.search(text[:end]) or ("+" in text[:end] and "L" not in known):
        raise errors.UnclearAnswerError(line)
    return answer, tokens[len(known) - 1].end() if known[-1] != "N" else end


def _paired(parts: list[str], kinds: str) -> _Answer | None:
    labels = tuple(words.LABELS[part] for part in parts if part in words.LABELS)
    counts = tuple(_count(part) for part in parts if part not in words.LABELS)
    if re.fullmatch("NN|([ND]L){1,2}|(LN){1,2}", kinds):
        return counts, labels
    if kinds == "N" and counts == (0,):
        return (), ()
    if labels and not counts and all(len(part) == 1 for part in parts):
        return _tally(parts)
    return None


def _count(word: str) -> int:
    return int(word) if word.isdigit() else (words.NUMBER_WORDS | words.DETERMINERS)[word]


def _tally(marks: list[str]) -> _Answer:
    """`🐂🐄🐄` or `TVV`."""
    tally = Counter(marks)
    return tuple(tally.values()), tuple(tally)
