"""Samples from the symbolic solver's derivations."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import chain

from gold_core.diagram import Diagram
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.models.t5.samples import Sample, answered, unanswered
from gold_core.pipeline import parse
from gold_core.reasoning import solve
from gold_core.reasoning.answers import matches
from gold_core.research.datasets.cases import Case
from gold_core.research.t5.variations import other_goals, turned_round, without_figure
from gold_core.result import Result
from gold_core.synthesis.problems import pose

# How often a sample is drawn, against one on a real problem as it was set.
_TURNED_WEIGHT = 0.5
_FURTHER_WEIGHT = 0.25
_GENERATED_WEIGHT = 0.1


def diagram_of(case: Case) -> Diagram | None:
    """A problem's figure from its reference forms, or else from its picture."""
    if case.forms:
        return from_logic_forms(case.forms, case.size)
    return parse(case.image) if case.image else None


def from_case(case: Case, further: int = 0) -> list[Sample]:
    """A problem's sample if its derivation gives the key, and up to `further` other goals.

    Where the reference forms don't lead to the key, the picture is tried too: they lack shading.
    """
    diagram = diagram_of(case)
    result = solve(diagram, case.text)
    samples = []
    if result.program and case.key is not None and matches(result.value or 0, case.key):
        others = tuple(text for text in dict.fromkeys(case.spellings) if text != case.text)
        sample = answered(unanswered(diagram, case.text), result)
        samples.append(sample.model_copy(update={"spellings": others}))
    elif case.forms and case.image:
        samples += from_case(replace(case, forms=None), further)
    if further and diagram and result.status in ("verified", "undetermined") and not result.unread:
        samples += _variations(diagram, case.text, result, further)
    figure = sha256(case.image.read_bytes()).hexdigest()[:12] if case.image else case.id
    return [sample.model_copy(update={"figure": figure}) for sample in samples]


def generated(seed: int, further: int = 0) -> list[Sample]:
    """The sample of a seed's generated problem, and up to `further` other goals."""
    problem = pose(seed)
    diagram = problem.figure.diagram
    answer = {"program": problem.program, "numbers": problem.numbers, "value": problem.value}
    samples = [unanswered(diagram, problem.text).model_copy(update=answer)]
    samples += other_goals(diagram, problem.text, further) if further else []
    marks = {"figure": f"generated-{seed}", "weight": _GENERATED_WEIGHT}
    return [sample.model_copy(update=marks) for sample in samples]


def _variations(diagram: Diagram, question: str, result: Result, count: int) -> Iterator[Sample]:
    for sample in other_goals(diagram, question, count):
        yield sample.model_copy(update={"weight": _FURTHER_WEIGHT})
    if result.program:
        turned = turned_round(diagram, question, result)
        for sample in chain(turned, without_figure(question, result.value or 0)):
            yield sample.model_copy(update={"weight": _TURNED_WEIGHT})
