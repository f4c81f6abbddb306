"""Executing a beam's programs, and choosing among them."""

import math
from collections.abc import Sequence

from gold_core.budget import Budget, Exhausted
from gold_core.models.query import Proposal
from gold_core.models.t5.prompts import Prompt
from gold_core.models.t5.samples import Language
from gold_core.models.t5.spelling import read_program
from gold_core.models.weighing import confirms
from gold_core.programs import pgps9k, unigeo
from gold_core.result import Candidate, Result

_SECONDS = 0.5  # for one program


def executed(
    beams: Sequence[tuple[str, float]], prompt: Prompt, language: Language = "pgps9k"
) -> list[Candidate]:
    """What a model wrote, with its scores, as programs with their values, in the same order."""
    candidates = []
    for place, (text, score) in enumerate(beams, 1):
        program = read_program(text, prompt.variables) if language == "pgps9k" else text.strip()
        value = _value(program, prompt.numbers, language)
        candidates.append(Candidate(program=program, place=place, score=score, value=value))
    return candidates


def _value(program: str, numbers: Sequence[str], language: Language) -> float | None:
    """UniGeo's proofs can be matched, but not executed."""
    try:
        if language == "pgps9k":
            value = pgps9k.execute(program, numbers, Budget(_SECONDS).check)
        elif language == "unigeo":
            value = unigeo.execute(program, [float(number) for number in numbers])
        else:
            return None
    except (ValueError, ArithmeticError, Exhausted):
        return None
    return float(f"{value:.12g}") if math.isfinite(value) else None


def ranked(candidates: Sequence[Candidate], symbolic: Result) -> list[Candidate]:
    """The candidates, best first. The symbolic side only orders them: it never adds one.

    First come those whose value it confirms. Then come positive values, each with the summed
    probability of the programs that give it, then other values, and last what can't be executed.
    """

    def merit(candidate: Candidate) -> tuple[bool, bool, bool, float]:
        if (value := candidate.value) is None:
            return False, False, False, 0.0
        alike = (c for c in candidates if c.value is not None and math.isclose(c.value, value))
        return candidate.is_confirmed, True, value > 0, sum(math.exp(c.score) for c in alike)

    checked = [
        candidate.model_copy(update={"is_confirmed": confirms(symbolic, candidate.value)})
        for candidate in candidates
    ]
    return sorted(checked, key=merit, reverse=True)


def proposal_of(candidates: Sequence[Candidate], prompt: Prompt, symbolic: Result) -> Proposal:
    """The value of the best candidate, with all of them."""
    best, *_ = order = tuple(ranked(candidates, symbolic))
    if best.value is None:
        lack = "None of the model's programs gives a value."
        return Proposal(numbers=prompt.numbers, candidates=order, message=lack)
    return Proposal(best.value, program=best.program, numbers=prompt.numbers, candidates=order)
