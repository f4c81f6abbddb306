"""A question's parts as things to be answered, and which of a student's lines go with each."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from gold_core.algebra.expressions import variable
from gold_core.budget import Budget, Exhausted
from gold_core.checking.doubts import doubt_of
from gold_core.checking.forms import Form, form_of
from gold_core.checking.keys import Key
from gold_core.checking.measures import Measure
from gold_core.checking.reference import Reference
from gold_core.diagram import Diagram
from gold_core.problem.record import Instructions, Problem
from gold_core.reading.question import read_problem
from gold_core.result import Part, Result, Step
from gold_core.text.units import UNITS, converted

_SECONDS = 5.0  # of work, for reading


@dataclass(frozen=True)
class Target:
    """One thing that is asked for. `measure` is the answer, if we or the teacher have one.

    Unless it `is_firm`, another answer is not called wrong. Nor is ours, `spared`, ever called
    wrong because the key differs.
    """

    label: str
    instructions: Instructions
    wording: str  # the question, without the other parts
    measure: Measure | None = None
    unit: str | None = None
    shown: str = ""
    steps: tuple[Step, ...] = ()
    is_firm: bool = True
    spared: float | None = None
    form: Form | None = None  # in place of a measure, if the answer is not one number


@dataclass(frozen=True)
class Section:
    """A lettered part of a question, or the whole of one that has none."""

    label: str
    reference: Reference
    targets: tuple[Target, ...]


def sections_of(
    diagram: Diagram | None,
    text: str,
    result: Result,
    choices: Sequence[str],
    keys: Sequence[Key | None] = (),
    doubt: str = "",
) -> list[Section]:
    """The sections of a problem that gave a `result`. A `doubt` holds unless a key clears it."""
    problem = Problem(text=text)
    with suppress(Exhausted):
        problem = read_problem(diagram, text, Budget(_SECONDS))
    whole = Part(label="", **{n: getattr(result, n) for n in Part.model_fields if n != "label"})
    found, given = iter(result.parts or [whole]), iter(keys)
    sections = []
    for part in problem.parts or [problem]:
        claim = part.instructions.claim
        count = len(part.goals) if part.is_workable else 1
        count -= claim.among(count) - 1 if claim else 0
        if claim and (claim.test == "holds" or claim.place == "first" and claim.measures > 1):
            part = replace(part, goals=())  # a yes needs no proof, and one answer has them all
        own = list(islice(found, count)) or [Part(label=part.label, status="unsolved")]
        theirs = [*islice(given, len(own)), *[None] * len(own)][: len(own)]
        if part is (problem.parts or [problem])[-1]:  # the key knows of goals that we did not read
            theirs += list(given)
            own += [Part(label="", status="unsolved")] * (len(theirs) - len(own))
        theirs = list(map(_in_our_unit, theirs, own))
        has_no_choice = bool(choices) and not result.parts and result.choice is None
        doubts = (
            doubt_of(one, key, has_no_choice=has_no_choice, otherwise=doubt)
            for one, key in zip(own, theirs, strict=True)
        )
        reference = Reference(diagram, part, result, own, choices, next(filter(None, doubts), ""))
        sections.append(Section(part.label, reference, tuple(_targets(reference, own, theirs))))
    return sections


def _in_our_unit(key: Key | None, part: Part) -> Key | None:
    if key and part.value is None and part.answer in (f"x = {key.text}", f"y = {key.text}"):
        return None  # it is our own equation, and no value of x
    if key and key.unit in UNITS and part.unit in UNITS:
        value = converted(key.value, key.unit or "", part.unit or "")
        return key if value is None else key._replace(value=value, unit=part.unit)
    return key


def _targets(
    reference: Reference, parts: Sequence[Part], keys: Sequence[Key | None]
) -> Iterator[Target]:
    for n, (part, key) in enumerate(zip(parts, keys, strict=True)):
        label = part.label or (f"Answer {n + 1}" if parts[1:] else "")
        wording = _own_wording(reference.result.text, part.label)
        target = Target(label, reference.problem.instructions, wording, steps=part.steps)
        ours = reference.answers[n]
        if reference.is_proof:
            yield target
        elif key and key.form:
            yield replace(target, form=key.form, shown=key.text)
        elif part.answer and part.value is None and not (reference.doubt or key):
            form = form_of(part.answer, may_be_level=True)
            point = re.search(r"of ([A-Z]'*)$", part.label)
            form = form._replace(label=point[1]) if form and point else form
            yield replace(target, form=form, shown=part.answer)
        elif key and (ours is None or reference.doubt):
            measure = ours or Measure(variable("the answer"), key.value, "another quantity")
            theirs = {"measure": measure._replace(value=key.value), "spared": part.value}
            yield replace(target, unit=key.unit or part.unit, shown=key.text, **theirs)  # type: ignore[arg-type]
        elif ours and (not reference.doubt or part.status == "unverified"):
            shown, is_firm = part.answer or "", not reference.doubt
            yield replace(target, measure=ours, unit=part.unit, shown=shown, is_firm=is_firm)
        else:
            yield target


def _own_wording(question: str, label: str) -> str:
    """The stem, one lettered part, and any sentence that speaks of all the answers."""
    stem, *rest = re.split(r"(?<![\w(])\(?([a-h])\)", question)
    parts = dict(zip(rest[::2], rest[1::2], strict=True))
    if label[1:2] not in parts:
        return question
    for_all = re.findall(r"[^.?]*\b(?:answers|each)\b[^.?]*", rest[-1])
    return " ".join([stem, parts[label[1]], *for_all])


def with_plain_labels(lines: Sequence[str]) -> list[str]:
    """Parts that share a line lose their labels. `a 452.4` and then `b 72π` gain brackets."""
    if any(PART_LABEL.match(line) and _INNER_LABEL.search(line) for line in lines):
        return [_INNER_LABEL.sub(" ; ", PART_LABEL.sub("", line)) for line in lines]
    found = [re.match(r"\s*([a-h]) +(?![-+*/=x×] |is\b)\S", line) for line in lines]
    letters = "".join(match[1] for match in found if match)
    if len(letters) < 2 or not "abcdefgh".startswith(letters):
        return list(lines)
    return [
        f"({match[1]}){line[match.end(1) :]}" if match else line
        for line, match in zip(lines, found, strict=True)
    ]


def shares(lines: Sequence[str], sections: Sequence[Section]) -> list[list[int]] | None:
    """The numbers of the lines for each section; None if the student labels no part."""
    own: list[list[int]] = [[] for _ in sections]
    place, is_labelled = 0, False
    for number, line in enumerate(lines, 1):
        if names := _names_before(line):
            alike = [n for n, one in enumerate(sections) if _is_named(one.label, names)]
            later = [n for n in alike if n >= place]
            place, is_labelled = next(iter(later + alike), place), is_labelled or bool(alike)
        own[place].append(number)
    return own if is_labelled or len(sections) == 1 else None


PART_LABEL = re.compile(
    r"""(?i)^\s*(?:q?\d\d?\s?(?=\(?[a-h]\b\W))?
        (?P<label>part\s\(?(?:[a-h]|\d)\b[.:)]* | \((?:[a-h]|[iv]{1,4})\)[.:]?(?:\s?\([iv]{1,4}\))?
                | (?:[a-h]|[iv]{1,4})(?:\)|[.:](?=\s)) | \(\d\)(?=\s))(?!\s*[-+*/^]\s)""",
    re.VERBOSE,
)


_INNER_LABEL = re.compile(r"(?<=[^-+*/×x=\s(]),? +\(?[b-h]\)(?=\s*[\w√π])")


def _names_before(line: str) -> list[str]:
    match = PART_LABEL.match(line)
    return re.findall(r"\w+", match["label"].lower().removeprefix("part")) if match else []


def _is_named(label: str, names: list[str]) -> bool:
    own = re.findall(r"\w+", label)
    return names in (own, own[: len(names)], own[-len(names) :])
