"""`toros-cli analyze`."""

from fractions import Fraction
from pathlib import Path

from toros_app.cli import console, files
from toros_app.engine.analysis import Move, Review, hundredths, review
from toros_app.text import phrases
from toros_app.text.grades import grade_name
from toros_app.text.language import tr, with_words


def analyze(source: Path, *, as_json: bool) -> None:
    if as_json:
        files.print_json(source, "moves", _as_json)
    else:
        files.print_readable(source, _readable)


def _review(game: files.Played) -> Review:
    """Without the solver's book this takes a while, and must not look stuck."""
    with console.progress(tr("Analysing…")) as progress:
        return review(game.clues, game.difficulty, watch=lambda done, steps: progress(done / steps))


def _as_json(game: files.Played) -> list[dict[str, object]]:
    return [
        {
            "guess": move.clue.guess,
            "bulls": move.clue.bulls,
            "cows": move.clue.cows,
            "options_before": move.options_before,
            "options_after": move.options_after,
            "optimal_total": move.optimal_total,
            "guess_total": move.guess_total,
            "best_guess": move.best_guess,
        }
        for move in _review(game).moves
    ]


def _readable(game: files.Played) -> list[str]:
    judged = _review(game)
    heading = (
        *("", tr("Guess", "terminal"), with_words("{Bulls}"), with_words("{Cows}")),
        *(tr("Options", "terminal"), tr("Cost", "terminal"), tr("Luck", "terminal")),
        *(tr("Move", "terminal"), tr("Better", "terminal")),
    )
    rows = [_row(number, move) for number, move in enumerate(judged.moves, 1)]
    table = console.table([heading, *rows], figures={0, 2, 3, 4, 5, 6})
    return [*table, "", _summary(judged)]


def _row(number: int, move: Move) -> tuple[object, ...]:
    return (
        *(number, move.clue.guess, move.clue.bulls, move.clue.cows),
        f"{move.options_before} > {move.options_after:<4}",
        phrases.decimal(_rounded(move.cost)),
        phrases.signed(_rounded(move.luck)),
        grade_name(move.grade),
        move.best_guess if move.cost else "",
    )


def _rounded(value: Fraction) -> float:
    return hundredths(value) / 100


def _summary(judged: Review) -> str:
    line = judged.headline
    taken = phrases.guesses(len(judged.moves))
    if judged.still_needed:
        needed = phrases.decimal(line.still_needed / 100)
        taken = tr("{taken} + {needed} still needed", taken=taken, needed=needed)
    luck = phrases.decimal(abs(line.luck) / 100)
    if line.luck < 0:
        luck = tr("+ {luck} of bad luck", luck=luck)
    else:
        luck = tr("− {luck} of good luck", luck=luck)
    return tr(
        "{perfect} of perfect play + {decisions} of decisions {luck} = {taken}",
        perfect=phrases.decimal(line.perfect / 100),
        decisions=phrases.decimal(line.decisions / 100),
        luck=luck,
        taken=taken,
    )
