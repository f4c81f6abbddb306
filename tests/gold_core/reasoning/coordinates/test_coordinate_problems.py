"""Problems in several countries' registers. Their keys are model-labelled."""

import random
from pathlib import Path

import pytest

from gold_core.reading.coordinates.lexicon import LEXICON
from gold_core.reasoning.answers import matches
from gold_core.reasoning.solver import solve

LINES = (Path(__file__).parent / "problems.txt").read_text(encoding="utf-8").splitlines()
CASES = [tuple(line.rsplit(" => ", 1)) for line in LINES]
UNANSWERED = ("undetermined", "contradictory", "unsolved")
SOLVED = [(text, key) for text, key in CASES if key not in UNANSWERED]


def is_right(part, key):
    try:
        value = float(key)
    except ValueError:
        return part.answer.replace("−", "-").replace(" ", "") == key.replace(" ", "")
    return part.value is not None and matches(part.value, value)


@pytest.mark.parametrize(("text", "key"), CASES)
def test_a_problem_gets_its_answer_and_reads_back(text, key):
    result = solve(None, text)
    if key in UNANSWERED:
        assert (result.status, result.value) == (key, None)
        return
    for found in (result, solve(None, " ".join([*result.givens, result.goal]))):
        for part, wanted in zip(found.parts or [found], key.split(" ; "), strict=True):
            assert part.status in ("verified", "computed"), found.message
            assert is_right(part, wanted), part.answer
            assert part.steps


@pytest.mark.parametrize(
    ("asked", "status"),
    [
        ("How far is the dog from the goalkeeper?", "unverified"),
        ("Find the area of ABC.", "unsolved"),
    ],
)
def test_story_words_that_were_passed_over_are_named(asked, status):
    result = solve(
        None, f"A goalkeeper at (1, 2) waves cheerful greetings to a dog at (4, 6). {asked}"
    )
    assert result.status == status
    assert "waves" in result.message


SENTENCES = [
    "The figure is then doubled in size.",
    "Every coordinate is increased by 2.",
    "The axes are then swapped.",
    "Use the taxicab metric.",
    "It then drifts.",
    "This is not true.",
    "The compass is faulty.",
    "The first one was written down wrongly.",
]
BRACKETS = ["(in polar form)", "(not really)", "(before it moves)", "(halved)", "(see part b)"]
QUALIFIERS = ["almost", "not", "apparent", "doubled", "reversed", "partly", "former", "spherical"]


def may_name_a_place(word):
    """An adjective there is only part of a name, as in `a fishing boat`."""
    word = word.strip(".,?").lower()
    kinds = [kind for kind, _ in LEXICON.get((word,), [("place", "")])]
    return word.isalpha() and len(word) > 1 and any(kind.startswith("place") for kind in kinds)


@pytest.mark.parametrize("seed", range(4))
def test_added_words_that_could_matter_never_leave_the_old_answer(seed):
    rng = random.Random(seed)
    for text, _ in rng.sample(SOLVED, 12):
        old, words = solve(None, text), text.split(" ")
        stops = [n + 1 for n, word in enumerate(words) if word[-1] in ".?"] or [len(words)]
        gaps = [n for n in range(1, len(words)) if not may_name_a_place(words[n])]
        for at, added in (
            (rng.choice(stops), rng.choice(SENTENCES)),
            (rng.choice(gaps), rng.choice(BRACKETS)),
            (rng.choice(gaps), rng.choice(QUALIFIERS)),
        ):
            changed = " ".join([*words[:at], added, *words[at:]])
            new = solve(None, changed, seconds=1)
            assert new.answer != old.answer or new.status not in ("verified", "computed"), changed


def test_a_direction_is_named():
    result = solve(None, "Ana faces south and turns 135° clockwise. Which direction is she facing?")
    assert (result.answer, result.value) == ("north-west (315°)", 315)
