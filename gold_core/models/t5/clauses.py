"""A problem's question and description as clauses, with each value set between ⟦ and ⟧."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import Literal

from gold_core.algebra.printing import compact
from gold_core.models.t5.condensing import Condenser
from gold_core.models.t5.samples import Sample
from gold_core.programs.numbers import value_spans
from gold_core.text.choices import take_choices
from gold_core.text.grammar import NotUnderstood
from gold_core.text.instructions import without_accuracy
from gold_core.text.spelling import normalise
from gold_core.text.tokens import tokenise
from gold_core.text.values import parse_value

View = Literal["brief", "natural", "no-geo2geo", "formal", "none"]
VALUE = re.compile("⟦([^⟧]*)⟧")
_MEASURE = re.compile(r"(.* has degree of |The (?:length|area) of .*? is )(.+)")
_FORM = re.compile(r"(Equals\(.*\), )((?:[^A-Z]|[A-Z](?![a-z]))+)(\))")
_PRIMITIVE = re.compile(r"The diagram contains (Point|Line|Circle) |line |circle |Line\(|PointLies")
_SEGMENT = re.compile(r"(?:PointLiesOnLine\((\S+), )?Line\((\S+), ([^\s)]+)\)+")
_CACHED = 2**16


def clauses_of(sample: Sample, view: View) -> list[str]:
    """The question, and then the figure in one view. `none` gets its clauses to count values by."""
    question = _in_prose(sample.question)
    if view == "formal" and sample.forms:
        return [question, *map(_in_form, _without_parts(sample.forms))]
    sentences = [_in_sentence(text) for text in re.split(r"\.(?: |$)", sample.description) if text]
    if view == "brief":
        condenser = Condenser(sentences)
        return [condenser.with_plain_angles(question), *condenser.sentences()]
    if view == "no-geo2geo":
        sentences = [sentence for sentence in sentences if not is_primitive(sentence)]
    return [question, *sentences]


def is_primitive(clause: str) -> bool:
    """Whether a clause tells which points lie on which lines and circles: GOLD's geo2geo."""
    return bool(_PRIMITIVE.match(clause))


@lru_cache(maxsize=_CACHED)
def plain_value(text: str) -> str | None:
    """A value as the symbolic solver spells its numbers; None if the text isn't one."""
    try:
        return compact(parse_value(text))
    except NotUnderstood:
        return None


def _marked(text: str) -> str:
    value = plain_value(text)
    return f"⟦{value}⟧" if value else text


def _in_sentence(sentence: str) -> str:
    """A sentence of GOLD's templates, or one of PGPS9K's clauses."""
    sentence = sentence.replace("⟦", "(").replace("⟧", ")")
    if measure := _MEASURE.fullmatch(sentence):
        return measure[1] + _marked(measure[2])
    return _in_prose(sentence) if "=" in sentence or "\\" in sentence else sentence


def _without_parts(forms: tuple[str, ...]) -> list[str]:
    """Logic forms list every part of a line, which would crowd the measures out of a prompt."""
    segments = {form: match for form in forms if (match := _SEGMENT.fullmatch(form))}
    points: dict[frozenset[str], set[str]] = defaultdict(set)
    for match in segments.values():
        points[frozenset(match.group(2, 3))].update(filter(None, match.groups()))
    parts = {ends for ends in points if any(points[ends] < whole for whole in points.values())}
    return [
        f for f in forms if f not in segments or frozenset(segments[f].group(2, 3)) not in parts
    ]


def _in_form(form: str) -> str:
    measure = _FORM.fullmatch(form)
    return measure[1] + _marked(measure[2]) + measure[3] if measure else form


@lru_cache(maxsize=_CACHED)
def _in_prose(typed: str) -> str:
    """Text in one spelling, without choices, rounding, or letters that are not names."""
    text, _ = take_choices(normalise(typed.replace("⟦", "(").replace("⟧", ")")))
    text = without_accuracy(text)
    tokens = tokenise(text)
    named = {token.start for token in tokens if token.kind in ("VARIABLE", "NAME")}
    changes = {
        letter.span(): ""
        for letter in re.finditer(r"(?<![A-Za-z])(?:[a-z](?![a-z])|A(?= ))", text)
        if letter.start() not in named
    }
    changes |= {(token.start, token.end): token.value for token in tokens if token.kind == "NAME"}
    changes |= {(start, end): _marked(text[start:end]) for start, end in value_spans(text)}
    pieces, done = [], 0
    for start, end in sorted(changes, key=lambda span: (span[0], -span[1])):
        if start >= done:
            pieces += [text[done:start], changes[start, end]]
            done = end
    return " ".join("".join([*pieces, text[done:]]).split()).rstrip(" .?")
