"""How a written game was read, or why it could not be."""

from toros_app.engine.notation import (
    LINE_LIMIT,
    ROW_LIMIT,
    SIZE_LIMIT,
    ColumnOrder,
    NotationError,
    Note,
    NoteKind,
    Reading,
    errors,
)
from toros_app.text import phrases
from toros_app.text.language import tr

_EXCERPT_LENGTH = 40
_NOTES_OF_A_KIND = 3


def how_read(reading: Reading) -> list[str]:
    """Every decision and assumption behind a reading, a sentence each."""
    sentences = [tr("%n guess(es) read.", "", len(reading.clues))]
    if bulls := reading.vocabulary.bulls:
        sentences.append(tr("Counted as {bulls}: {labels}.", labels=_labels(bulls)))
    if cows := reading.vocabulary.cows:
        sentences.append(tr("Counted as {cows}: {labels}.", labels=_labels(cows)))
    if reading.order:
        sentences.append(_order(reading))
    for kind in NoteKind:
        notes = [note for note in reading.notes if note.kind is kind]
        sentences += map(_note, notes[:_NOTES_OF_A_KIND])
        if others := sorted({note.line for note in notes[_NOTES_OF_A_KIND:]}):
            lines = phrases.listed(others)
            sentences.append(tr("Likewise in line(s) {lines}.", "", len(others), lines=lines))
    return sentences


def _labels(labels: tuple[str, ...]) -> str:
    return phrases.listed(_quoted(label.upper() if len(label) == 1 else label) for label in labels)


def _quoted(text: str) -> str:
    shown = " ".join("".join(char if char.isprintable() else " " for char in text[:200]).split())
    if len(shown) > _EXCERPT_LENGTH:
        shown = shown[: _EXCERPT_LENGTH - 1] + "…"
    return tr("“{text}”", text=shown)


def _order(reading: Reading) -> str:
    if reading.header_line is None:
        return tr("With no header, {the_bulls} come first and {the_cows} second.")
    if reading.order is ColumnOrder.COWS_FIRST:
        return tr("By the header in line {line}, {the_cows} come first.", line=reading.header_line)
    return tr("By the header in line {line}, {the_bulls} come first.", line=reading.header_line)


def _note(note: Note) -> str:
    line, text = note.line, _quoted(note.text)
    match note.kind:
        case NoteKind.SKIPPED_LINE:
            return tr("Line {line} is not a guess and was skipped: {text}.", line=line, text=text)
        case NoteKind.SKIPPED_REMARK:
            return tr("Line {line}: the remark {text} was skipped.", line=line, text=text)
        case NoteKind.SKIPPED_COLUMN:
            return tr("Column {column} was not used.", column=note.text)
        case NoteKind.NUMBERED:
            return tr("The number before each guess was taken as the row's number.")
        case NoteKind.RESTORED_ZERO:
            return tr(
                "Line {line}: {short} was read as {guess}, as spreadsheets drop a leading zero.",
                line=line,
                short=note.text[1:],
                guess=note.text,
            )
        case NoteKind.EMPTY_CELL:
            return tr("Line {line}: a cell with no number was read as 0.", line=line)


def problem(error: NotationError) -> str:
    match error:
        case errors.LineError():
            return tr(
                "Line {line}, {text}: {cause}",
                line=error.line,
                text=_quoted(error.written),
                cause=_cause(error),
            )
        case errors.TooLargeError():
            return tr("A written game cannot be over {limit} MB.", limit=SIZE_LIMIT // 10**6)
        case errors.NotTextError():
            return tr("That file is not plain text. Save it as text or as CSV.")
        case _:
            return tr("No guess was found. Write one in each line, like “1234 1 {bull} 2 {cows}”.")


def _cause(error: errors.LineError) -> str:
    match error:
        case errors.BrokenRuleError():
            return phrases.refusal(error.cause)
        case errors.TooManyRowsError():
            return tr("A game can have {limit} guesses at most.", limit=ROW_LIMIT)
        case errors.TooMuchTextError():
            return tr("The limit is {limit} lines of {limit} characters.", limit=LINE_LIMIT)
        case errors.NoGuessError():
            return tr("It does not begin with a guess of four digits. Correct it or remove it.")
        case errors.NoAnswerError():
            return tr("The answer is missing. If no digit was right, write 0.")
        case errors.LoneCountError():
            return tr("A single number could be {bulls} or {cows}. Write both.")
        case errors.UnknownWordError():
            return tr("It is not clear what {word} means.", word=_quoted(error.detail))
        case errors.SeveralGuessesError():
            return tr("There is more than one guess. Write each in a line of its own.")
        case errors.AmbiguousLetterError():
            return tr(
                "In this text {letter} could be {bulls} or {cows}. Write the whole word.",
                letter=_labels((error.detail,)),
            )
        case errors.UnknownHeaderError():
            return tr("The header does not say which column has {the_bulls} and which {the_cows}.")
        case errors.NumberingError():
            return tr("The row's number is out of order, or the guess has a digit too many.")
        case errors.RowAfterWinError():
            return tr("The game was won in the row before. Write one game, from first to last.")
        case _:
            return tr("The answer is not clear. Write it like “1 {bull} 2 {cows}”.")
