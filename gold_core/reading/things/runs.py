"""Finding runs of words by their senses, and putting other words in their place.

A pattern is a row of slots. A slot lists marks, as `Word.marks` gives them, between bars, with `_`
for a space. It may start with `!` for any other word, and end with `?`, `*` or `+`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from gold_core.reading.things.stage import Stage
from gold_core.reading.things.word import Word
from gold_core.reading.things.words import words_of

Run = list[list[Word]]  # the words of each slot

_MOST_IN_A_SLOT = 8


class Idiom(NamedTuple):
    """A `pattern` means a `wording`, if the question has a mark `needed` and none `barred`."""

    pattern: str
    wording: str
    needed: str = ""
    barred: str = ""


class _Slot(NamedTuple):
    marks: frozenset[str]
    is_negated: bool
    least: int
    most: int


@cache
def _slots(pattern: str) -> tuple[_Slot, ...]:
    return tuple(
        _Slot(
            frozenset(mark.replace("_", " ") for mark in slot.strip("!?*+").split("|")),
            slot[0] == "!",
            int(slot[-1] not in "?*"),
            _MOST_IN_A_SLOT if slot[-1] in "*+" else 1,
        )
        for slot in pattern.split()
    )


def _matched(marks: list[frozenset[str]], at: int, slots: Sequence[_Slot]) -> list[int] | None:
    """Where each slot ends. A slot takes as many words as the later ones allow."""
    if not slots:
        return []
    slot, end = slots[0], at
    while end < min(len(marks), at + slot.most):
        if marks[end].isdisjoint(slot.marks) != slot.is_negated:
            break
        end += 1
    for stop in range(end, at + slot.least - 1, -1):
        if (rest := _matched(marks, stop, slots[1:])) is not None:
            return [stop, *rest]
    return None


def runs(
    words: Sequence[Word], pattern: str, marks: list[frozenset[str]] | None = None
) -> Iterator[Run]:
    """The runs that fit a pattern, in order and without overlap. `marks` are the words' own."""
    slots, at = _slots(pattern), 0
    marks = marks or [word.marks() for word in words]
    needed = (slot.marks for slot in slots if slot.least and not slot.is_negated)
    if any(all(map(wanted.isdisjoint, marks)) for wanted in needed):
        return
    while at < len(words):
        if (ends := _matched(marks, at, slots)) and ends[-1] > at:
            yield [list(words[start:end]) for start, end in zip([at, *ends], ends, strict=False)]
            at = ends[-1]
        else:
            at += 1


def first_run(words: Sequence[Word], *patterns: str) -> list[Word]:
    """The words of the first run that fits any of some patterns, the earlier preferred."""
    return next((joined(run) for pattern in patterns for run in runs(words, pattern)), [])


def joined(run: Iterable[Iterable[Word]]) -> list[Word]:
    """The words of all slots."""
    return [word for slot in run for word in slot]


@cache
def _spelt(text: str) -> Word:
    return words_of(text.replace("_", " ") + " cube" * (text == "a"))[0]


def reworded(run: Run, wording: str) -> list[Word]:
    """A run in other words: a number stands for that slot, and the rest is from the lexicon."""
    first, *_, last = joined(run) * 2
    return [
        word
        for part in wording.split()
        for word in (
            run[int(part)]
            if part.isdigit()
            else [replace(_spelt(part), start=first.start, end=last.end)]
        )
    ]


def splice(stage: Stage, old: Sequence[Word], new: Sequence[Word] = ()) -> None:
    """Put some words in place of others. Nothing may have kept a place in the words yet."""
    at = stage.words.index(old[0])
    stage.words[at:] = [*new, *(word for word in stage.words[at:] if word not in old)]
    sentence = 0
    for n, word in enumerate(stage.words):
        word.at, word.sentence = n, sentence
        sentence += word.is_("stop")
    stage.first_amount = Stage(stage.words).first_amount


def say_again(stage: Stage, idioms: Iterable[Idiom]) -> None:
    """Put each idiom's wording in place of its runs, in order."""
    marks = [word.marks() for word in stage.words]
    present = set().union(*marks)
    for idiom in idioms:
        wanted, barred = _conditions(idiom)
        if any(map(present.isdisjoint, wanted)) or not present.isdisjoint(barred):
            continue
        if found := list(runs(stage.words, idiom.pattern, marks)):
            for run in found:
                splice(stage, joined(run), reworded(run, idiom.wording))
            marks = [word.marks() for word in stage.words]
            present = set().union(*marks)


@cache
def _conditions(idiom: Idiom) -> tuple[list[frozenset[str]], frozenset[str]]:
    """The sets of marks that a question needs one of each of, and those that it must lack."""
    needed, barred = (frozenset(m.replace("_", " ") for m in marks.split()) for marks in idiom[2:])
    slots = [slot.marks for slot in _slots(idiom.pattern) if slot.least and not slot.is_negated]
    return slots + [needed] * bool(needed), barred
