"""Checking any number of solutions to one problem, which is solved once."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from gold_core import reasoning
from gold_core.budget import Budget
from gold_core.check_result import Attempt, Check, Criterion
from gold_core.check_result.marks import MAX_MARKS
from gold_core.checking.attempts import attempts_of
from gold_core.checking.findings import MarkedLine
from gold_core.checking.keys import keys_in, placed
from gold_core.checking.marking import MAX_LINE_LENGTH, Marking
from gold_core.checking.reading.lines import without_numbering
from gold_core.checking.reference import Reference
from gold_core.checking.schemes import scheme_for
from gold_core.checking.sections import (
    PART_LABEL,
    Section,
    sections_of,
    shares,
    with_plain_labels,
)
from gold_core.checking.weighing import weigh
from gold_core.checking.working import Working
from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.reading.limits import why_too_large
from gold_core.rereading import rereadings
from gold_core.result import Result
from gold_core.text.choices import take_choices
from gold_core.text.question import without_ignored
from gold_core.text.spelling import normalise

MAX_LINES = 200
SECONDS = 2.0  # of work, for one solution
_ANOTHER_READING = "This solution is right under another reading of the figure."
_PROVING = re.compile(r"(?i)\b(?:prove|show that)\b")
_MAY_BE_CITED = re.compile(r"(?i)[=∥⊥≅\d]|parallel|perp|equal|mid|bisect|tangent|right|prove|show")
_RIVALS = 4
_RIVAL_SECONDS = 1.0


class Checker:
    """Checks solutions against a diagram, a question and the `result` that they gave.

    `key` is the teacher's answer, as a value or a choice's letter, or one for each part. A diagram
    that `is_reread` is not the parser's first reading.
    """

    def __init__(
        self,
        diagram: Diagram | None,
        text: str,
        result: Result,
        choices: Sequence[str] = (),
        *,
        key: str = "",
        marks: int | None = None,
        is_reread: bool = False,
    ) -> None:
        if refusal := why_too_large(diagram, text):
            raise InputError(refusal)
        self.diagram, self._text, self._marks = diagram, text, marks
        self.result = result if result.text else result.model_copy(update={"text": text})
        self._choices = list(choices or take_choices(normalise(text))[1])
        self._keys = placed(keys_in(key, self._choices), result.parts)
        doubt = result.message if is_reread else ""
        self._sections = sections_of(diagram, text, self.result, self._choices, self._keys, doubt)
        if result.unread_spans and (self._keys or _PROVING.search(text)):
            self._sections = self._without_unread() or self._sections
        self.doubt = _doubt_of(self._sections)
        self._scheme = self.scheme(marks)

    @property
    def expected(self) -> str:
        """The answer that students' answers are held to: the key's, or else ours."""
        targets = [target for section in self._sections for target in section.targets]
        answers = [(re.sub(r"(?<=[^)])$", ":", one.label), one.shown) for one in targets]
        shown = [f"{lead} {answer}".strip() for lead, answer in answers if answer]
        return "; ".join(shown) or self.result.answer or ""

    def scheme(self, marks: int | None = None) -> tuple[Criterion, ...]:
        """The scheme that we propose: out of the teacher's `marks`, or else the printed ones."""
        if marks is not None and not 0 < marks <= MAX_MARKS:
            raise InputError(f"A question has from 1 to {MAX_MARKS} marks.")
        return tuple(scheme_for(self._sections, marks or self._marks))

    def check(self, solution: str | Sequence[str], within: Budget | None = None) -> Check:
        """The verdicts on a solution: a list of lines, or a text of them.

        Its work also counts against the budget that it is `within`.
        """
        lines = solution.splitlines() if isinstance(solution, str) else list(solution)
        if len(lines) > MAX_LINES:
            raise InputError(f"A solution may have at most {MAX_LINES} lines.")
        lines = [line.encode(errors="replace").decode() for line in lines]  # lone surrogates
        check = self._check(lines, self._sections, within)
        errors = {check.lines[number - 1].error for number in check.new_errors}
        if errors <= {"calculation", "units", "accuracy"} or self.doubt or self._keys:
            return check
        for change, rival in self._rivals:
            other = self._check(lines, rival, within)
            if other.first_error is None and other.answer == "right":
                doubt = f"{_ANOTHER_READING} {change}"
                return self._check(lines, self._in_doubt, within).model_copy(
                    update={"doubt": doubt}
                )
        return check

    def _check(self, lines: list[str], sections: list[Section], within: Budget | None) -> Check:
        texts = [line[: 2 * MAX_LINE_LENGTH] for line in lines]
        texts = with_plain_labels(texts) if sections[1:] else texts
        budget, own = Budget(SECONDS, within), shares(texts, sections)
        texts = [PART_LABEL.sub("", text) for text in texts] if sections[1:] else texts
        marked = [MarkedLine(n, text) for n, text in enumerate(without_numbering(texts), 1)]
        if own is None:
            sections, own = [_as_one(sections)], [[line.number for line in marked]]
        attempts: list[Attempt] = []
        references: dict[int, Reference] = {}
        before = None
        for section, numbers in zip(sections, own, strict=True):
            working = Working(section.reference, budget)
            if before:  # an error in one part may be carried into the next
                working.trails, working.roundings = before.trails, before.roundings
            marking = Marking(working, section.targets, [marked[n - 1] for n in numbers])
            attempts += attempts_of(marking, section.targets)
            references |= dict.fromkeys(numbers, section.reference)
            before = marking.working
        return Check(
            lines=weigh(lines, marked, references),
            attempts=tuple(attempts),
            scheme=self._scheme,
            is_proof=all(section.reference.is_proof for section in sections),
            doubt=_doubt_of(sections),
        )

    def _without_unread(self) -> list[Section]:
        """The reading that leaves out what was not understood, if the key bears it out.

        What is to be proved is its own key.
        """
        words = [self.result.text[start:end] for start, end in self.result.unread_spans]
        text = without_ignored(self._text, words)
        result = reasoning.solve(self.diagram, text, self._choices)
        sections = sections_of(self.diagram, text, result, self._choices, self._keys)
        has_every_key = all(self._keys) and len(self._keys) == len(result.parts or [result])
        is_proved = all(section.reference.is_proof for section in sections)
        is_proved = is_proved and not _MAY_BE_CITED.search(" ".join(words))
        return sections if (has_every_key or is_proved) and not _doubt_of(sections) else []

    @cached_property
    def _rivals(self) -> list[tuple[str, list[Section]]]:
        """The next most likely readings of the picture that also give an answer."""
        found = []
        for other in rereadings(self.diagram, self._text)[:_RIVALS] if self.diagram else ():
            result = reasoning.solve(other.diagram, self._text, seconds=_RIVAL_SECONDS)
            if result.steps or result.value is not None:
                trusted = result.model_copy(update={"status": "computed", "choice": "A"})
                sections = sections_of(other.diagram, self._text, trusted, self._choices)
                found.append((other.change, sections))
        return found

    @cached_property
    def _in_doubt(self) -> list[Section]:
        asked = self.diagram, self._text, self.result, self._choices
        return sections_of(*asked, doubt=_ANOTHER_READING)


def _as_one(sections: Sequence[Section]) -> Section:
    """For a student who labels no part. If the parts' givens differ, no figure refutes a line."""
    last = sections[-1].reference
    givens = {frozenset(g.fact for g in one.reference.problem.givens) for one in sections}
    is_alike = len(givens) == 1 and not any(one.reference.is_proof for one in sections)
    reference = last if is_alike else last.confirming()
    targets = tuple(target for section in sections for target in section.targets)
    return replace(sections[-1], reference=reference, targets=targets)


def _doubt_of(sections: Sequence[Section]) -> str:
    doubts = (f"{one.label} {one.reference.doubt}" for one in sections if one.reference.doubt)
    return " ".join(doubts).strip()
