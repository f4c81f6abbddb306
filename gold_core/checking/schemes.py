"""The mark scheme that we propose for a question, from its solution and what it asks for."""

from collections.abc import Iterator, Sequence

from gold_core.check_result import Criterion, CriterionKind
from gold_core.checking.arguments.reasons import citation_in
from gold_core.checking.presentation import asks_for_units
from gold_core.checking.sections import Section, Target

_MOST_FOR_METHOD = 3
# With too few marks for all, those of the last kinds go.
_BY_WORTH: tuple[CriterionKind, ...] = ("answer", "reasons", "method", "units", "accuracy")
_NO_METHOD = ("Given", "Substitut", "Solve", "Simplif", "Algebra", "Definition of", "From")


def scheme_for(sections: Sequence[Section], marks: int | None) -> list[Criterion]:
    """Criteria that add up to the teacher's `marks`, or else to the printed ones, if any."""
    scheme = []
    for section in sections:
        own = [c for target in section.targets for c in _proposed(section, target)]
        printed = section.targets[0].instructions.marks
        is_printed = not marks and _is_printed_for_each(sections)
        scheme += _fitted(own, printed) if printed and is_printed else own
    printed = sections[-1].targets[0].instructions.marks
    total = marks or (None if _is_printed_for_each(sections) else printed)
    return _fitted(scheme, total) if total else scheme


def _is_printed_for_each(sections: Sequence[Section]) -> bool:
    return all(section.targets[0].instructions.marks for section in sections)


def _proposed(section: Section, target: Target) -> Iterator[Criterion]:
    def criterion(kind: CriterionKind, words: str, marks: int = 1) -> Criterion:
        return Criterion(kind=kind, marks=marks, words=words[:1000], part=target.label)

    reasons = dict.fromkeys(step.reason for step in target.steps)
    steps = [reason for reason in reasons if not reason.startswith(_NO_METHOD)]
    steps = [reason for reason in steps if not citation_in(reason).is_algebra]
    asked = target.instructions
    such_as = f", such as: {'; '.join(steps[:_MOST_FOR_METHOD])}" if steps else ""
    method = f"The method: {asked.method}" if asked.method else f"A right method{such_as}"
    yield criterion("method", method, min(max(len(steps), 1), _MOST_FOR_METHOD))
    if section.reference.is_proof:
        yield criterion("answer", "The lines establish what is to be proved")
    else:
        yield criterion("answer", f"The answer{target.shown and ', '}{target.shown}")
    if asked.wants_reasons:
        yield criterion("reasons", "A right reason for each step")
    if target.unit and asks_for_units(target.wording):
        yield criterion("units", f"The unit, {target.unit}")
    if asked.places is not None or asked.figures or asked.is_exact:
        yield criterion("accuracy", "The accuracy that is asked for")


def _fitted(scheme: Sequence[Criterion], total: int) -> list[Criterion]:
    """One mark for each criterion while they last, and the rest for method."""
    marks = [0] * len(scheme)
    ranked = sorted(range(len(scheme)), key=lambda n: _BY_WORTH.index(scheme[n].kind))
    for n in ranked[:total]:
        marks[n] = 1
    methods = [n for n in ranked if scheme[n].kind == "method"] or ranked
    for _ in range(total - len(scheme)):
        marks[min(methods, key=lambda n: marks[n] / scheme[n].marks)] += 1
    return [c.model_copy(update={"marks": m}) for c, m in zip(scheme, marks, strict=True) if m]
