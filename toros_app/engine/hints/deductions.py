"""A hint and its argument, as values. Rows and positions count from 0."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from toros_app.engine.notebook import Spot
from toros_app.engine.rules import Fact


class Technique(StrEnum):
    CASES = "cases"


@dataclass(frozen=True)
class Hint:
    """One step of reasoning: `facts` follow from `rows` and the known facts in `uses` alone."""

    technique: Technique
    facts: tuple[Fact, ...]
    rows: tuple[int, ...]
    uses: tuple[Fact, ...]
    corrects: tuple[Spot, ...] = ()
    """The player's wrong marks that this hint is about."""
    preparatory: bool = False
    """Whether it is only a step towards refuting those marks, which a later hint will do."""


class Entry(NamedTuple):
    """One fact of a chain, with the indexes of the earlier entries that it rests on."""

    fact: Fact
    hint: Hint
    uses: tuple[int, ...]

    def as_json(self) -> dict[str, object]:
        """The published fields, all but the text. They count from 1."""
        digit, position, holds = self.fact
        return {
            "digit": digit,
            "position": None if position is None else position + 1,
            "holds": holds,
            "rows": [row + 1 for row in self.hint.rows],
            "uses": [index + 1 for index in self.uses],
            "technique": self.hint.technique.value,
        }
