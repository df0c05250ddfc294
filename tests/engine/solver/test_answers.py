from collections import defaultdict
from random import Random

import numpy as np
import pytest

from toros_app.engine.rules import NUMBERS, Clue, Difficulty
from toros_app.engine.solver.answers import COLUMN_OF, WORD, answers_of


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("count", [1, 7, WORD])
def test_every_form_of_the_answers_agrees_with_the_rules(difficulty, count):
    random = Random(count)
    secrets = sorted(random.sample(range(len(NUMBERS)), count))
    answers = answers_of(difficulty)
    masks = answers.masks(np.array(secrets))
    counts = answers.count_parts(np.array(secrets))
    for guess in secrets[:10] + random.sample(range(len(NUMBERS)), 40):
        groups = defaultdict(list)
        for secret in secrets:
            if secret != guess:
                groups[Clue.of(NUMBERS[secret], NUMBERS[guess], difficulty)].append(secret)
        expected = sorted(groups.values())
        in_masks = [
            [secret for bit, secret in enumerate(secrets) if mask >> bit & 1]
            for mask in masks[:, COLUMN_OF[guess]].tolist()
            if mask
        ]
        assert sorted(in_masks) == expected
        assert sorted(part.tolist() for part in answers.parts(np.array(secrets), guess)) == expected
        assert counts[guess] == len(expected)
