"""A generated corpus of plane and solid problems with figures and worked solutions."""

from collections.abc import Iterator
from itertools import count
from zlib import crc32

from llava_core.corpus.derived import derived_problem
from llava_core.corpus.family import Dice
from llava_core.corpus.measuring import FAMILIES, measuring_problem
from llava_core.corpus.proofs import proof_problem
from llava_core.problems import SolvedProblem

_PROOF_SHARE = 0.04
_HELD_BACK_ONE_IN = 12
_SOLIDS = [family for family in FAMILIES if family.is_solid]


def training_problems(seed: int = 0, derived_share: float = 0.05) -> Iterator[SolvedProblem]:
    """Problems without end. `derived_share` of them come from the slower figure generator."""
    weights = [family.weight for family in FAMILIES]
    for number in count():
        dice = Dice(f"training {seed} {number}")
        draw = dice.random()
        if draw < derived_share:
            problem, essence = derived_problem(dice)
        elif draw < derived_share + _PROOF_SHARE:
            problem, essence = proof_problem(dice)
        else:
            problem, essence = measuring_problem(dice.choices(FAMILIES, weights)[0], dice)
        if not _is_held_back(essence):
            yield problem.model_copy(update={"id": f"{seed}-{number}"})


def held_back_problems() -> Iterator[SolvedProblem]:
    """Distinct solids with a number for an answer, always the same ones.

    No training problem of any seed has the same kind and the same given numbers as one of these.
    """
    weights, seen = [family.weight for family in _SOLIDS], set()
    for number in count():
        dice = Dice(f"held back {number}")
        problem, essence = measuring_problem(dice.choices(_SOLIDS, weights)[0], dice)
        if _is_held_back(essence) and essence not in seen:
            seen.add(essence)
            yield problem.model_copy(update={"id": f"held-{number}"})


def _is_held_back(essence: str) -> bool:
    return crc32(essence.encode()) % _HELD_BACK_ONE_IN == 0
