"""Top-1, top-3 and top-10 in the model's own order, and the ranked result apart from them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gold_core.diagram import Diagram
from gold_core.models.t5.clauses import View
from gold_core.models.t5.generator import Beam, Generator
from gold_core.models.t5.prompts import program_for, prompt_of
from gold_core.models.t5.ranking import executed, proposal_of
from gold_core.models.t5.samples import Sample, answered, unanswered
from gold_core.models.watching import Watcher
from gold_core.models.weighing import weigh
from gold_core.programs.canonical import canonical
from gold_core.reasoning import solve
from gold_core.reasoning.answers import matches
from gold_core.research.datasets.cases import Case
from gold_core.result import Result

_TOPS = (1, 3, 10)
_NOTHING_KNOWN = Result(status="unsolved")


class Trial(NamedTuple):
    """A problem to score on. Its sample's `value` is the key, and its `program` may be empty."""

    sample: Sample
    symbolic: Result | None = None
    is_unseen: bool = False


class Marks(NamedTuple):
    """Whether the model earned each of the marks that a trial can give."""

    trial: Trial
    earned: dict[str, bool]


def trial_of(case: Case, diagram: Diagram | None) -> Trial:
    """A problem with no published program is matched with its derivation's, if that is right."""
    sample, symbolic = unanswered(diagram, case.text), solve(diagram, case.text)
    if symbolic.program and _is_right(symbolic.value, case.key):
        sample = answered(sample, symbolic)
    return Trial(sample.model_copy(update={"value": case.key}), symbolic, case.is_unseen)


def marked(generator: Generator, trials: Sequence[Trial]) -> Iterator[Marks]:
    """Put each trial to the model."""
    size = 1 if generator.model.device.type == "cpu" else 30
    for language, alike in groupby(trials, key=lambda trial: trial.sample.language):
        left = list(alike)
        for batch in (left[start : start + size] for start in range(0, len(left), size)):
            prompts = [prompt_of(trial.sample, generator.view) for trial in batch]
            written = generator.beams(prompts, Watcher(), language)
            for trial, beams in zip(batch, written, strict=True):
                yield marks_for(trial, beams, generator.view)


def marks_for(trial: Trial, beams: Sequence[Beam], view: View) -> Marks:
    """The marks of what a model wrote."""
    sample, prompt = trial.sample, prompt_of(trial.sample, view)
    candidates = executed(beams, prompt, sample.language)
    earned: dict[str, bool] = {}
    if sample.value is not None or trial.symbolic:
        right = [_is_right(candidate.value, sample.value) for candidate in candidates]
        earned |= {f"top-{k} by answer": any(right[:k]) for k in _TOPS}
    if sample.program:
        reference = program_for(sample, view)
        same = [canonical(c.program, prompt.numbers) == reference for c in candidates]
        earned |= {f"top-{k} by program": any(same[:k]) for k in _TOPS}
    if sample.value is not None or trial.symbolic:
        alone = proposal_of(candidates, prompt, _NOTHING_KNOWN)
        earned["ranked by the model alone: right"] = _is_right(alone.value, sample.value)
    if trial.symbolic:
        result = weigh(proposal_of(candidates, prompt, trial.symbolic), trial.symbolic)
        earned |= _of_result(result, sample.value)
    return Marks(trial, earned)


def _of_result(result: Result, key: float | None) -> dict[str, bool]:
    is_right = _is_right(result.value, key)
    is_wrong = result.value is not None and not is_right
    is_confirmed = result.status in ("verified", "computed")
    return {
        "ranked: right": is_right,
        "ranked: wrong": is_wrong,
        "ranked: unanswered": result.value is None,
        "ranked: verified or computed": is_confirmed,
        **({"wrong among verified and computed": is_wrong} if is_confirmed else {}),
    }


def _is_right(value: float | None, key: float | None) -> bool:
    return value is not None and key is not None and matches(value, key)


def scores(marks: Sequence[Marks]) -> dict[str, dict[str, float]]:
    """Each mark's share in percent of the trials that can give it, for all and for the unseen."""
    groups = {"all": marks, "unseen": [mark for mark in marks if mark.trial.is_unseen]}
    return {name: _shares(group) for name, group in groups.items() if group}


def _shares(marks: Sequence[Marks]) -> dict[str, float]:
    shares: dict[str, float] = {
        "problems": len(marks),
        "with a reference program": sum(bool(mark.trial.sample.program) for mark in marks),
    }
    fullest = sorted(marks, key=lambda mark: -len(mark.earned))
    for name in dict.fromkeys(name for mark in fullest for name in mark.earned):
        flags = [mark.earned[name] for mark in marks if name in mark.earned]
        shares[f"{name} %"] = 100 * sum(flags) / len(flags)
    return shares
