"""A pictured event while it is read: its things, the labels that measure them, and its words."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Expr
from gold_core.diagram import Solid, printed_names
from gold_core.diagram.doubts import LIKELY
from gold_core.problem.shapes import SHAPES
from gold_core.reading.implied.flat import Flat
from gold_core.reading.space.labels import letter_of, measures_in
from gold_core.reading.things.events import ASKING, clauses_of, has
from gold_core.reading.things.flats import circle_measure
from gold_core.reading.things.labelled import Label, amount_in, labels_on, unit_noted, with_areas
from gold_core.reading.things.runs import joined, runs
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Entity, Fact, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.question import Passage

_SQUARE = 0.12  # the sine by which a line may miss level or upright
_RENAMED = {"circumference": "base perimeter", "total edge length": "edge sum"}

Marks = tuple[str, ...]


class Topic(NamedTuple):
    """A quantity of an event. A clause means it if it has a mark from each of the `groups`."""

    groups: tuple[Marks, ...]
    value: Expr
    kind: str
    label: str


class Scene:
    """`allowed` are the marks of the words that tell the event, and `counts` its bare numbers."""

    def __init__(self, stage: Stage, flat: Flat, passage: Passage) -> None:
        self.passage, self.flat = passage, flat
        self.stage, self.diagram, self.words = stage, flat.diagram, stage.words
        self.things: list[tuple[Entity, Marks]] = []
        self.topics: list[Topic] = []
        self.allowed: set[str] = set()
        self.counts: set[float] = set()
        self.given: list[tuple[Entity, str, Label]] = []
        self.used: set[str] = set()
        self.renamed: dict[str, str] = {}  # what some labels measure, as the event has it
        self.has_undrawn = False  # a thing that only the words measure
        self.at_first: tuple[Entity, int] | None = None  # the only thing, up to an event's word

    def says(self, *marks: str) -> bool:
        """Whether a word has one of some marks."""
        return has(self.words, *marks)

    def asking(self) -> list[Word]:
        """The words of the last sentence that asks."""
        return [w for cue in self.stage.find(*ASKING)[-1:] for w in self.stage.sentence(cue.at)]

    def heads(self, *but: str) -> list[Word]:
        """The last word of each name of a thing, but for those with some marks."""
        names = (
            word
            for word, after in pairwise(self.words)
            if word.is_("noun", "shape") or word.is_("unknown") and self._has_article(word)
            if not after.is_("noun", "shape", "unknown", "own") or after.text.endswith("ed")
        )
        idle = ("@person", "@spot", "'diagram", "'picture", *but)
        return [word for word in names if not has([word], *idle)]

    def _has_article(self, noun: Word) -> bool:
        return has(self.words[max(0, noun.at - 1) : noun.at], "det", "plain", "shaped")

    def allow(self, *marks: str, counts: Iterable[float] = ()) -> None:
        """Account for the words that tell the event."""
        self.allowed.update(marks)
        self.counts.update(counts)

    def thing(self, noun: str, shape: str, *marks: str) -> Entity:
        """Put on stage what the words mean by some marks. Earlier things have the first claim."""
        self.things.append((self.stage.enter(noun, shape), marks))
        self.allow(f"shape:{shape}", f"shaped:{shape}", *marks)
        self.allow(*["shape:prism", "shaped:rectangle"] * (shape == "cuboid"))
        self.allow(*["shaped:circle", "sort:right"] * (shape in ("cylinder", "cone")))
        return self.things[-1][0]

    def topic(self, label: str, kind: str, value: Expr, *groups: Marks) -> None:
        """Name a quantity that is no thing's attribute."""
        self.topics.append(Topic(groups, value, kind, label))

    def of(self, entity: Entity, name: str) -> Expr:
        """A thing's attribute."""
        return self.stage.named(entity, name)

    def link(self, entity: Entity, name: str, value: Expr, reason: str) -> None:
        """State what the event implies of an attribute."""
        self.stage.link(self.of(entity, name), value, reason)

    def assume(self, sentence: str) -> None:
        """Make a guess, which leaves the answer in doubt."""
        self.stage.guesses.append(sentence)

    def labels(self, solid: Solid) -> list[Label]:
        """The amounts on a solid."""
        return with_areas([x for x in labels_on(self.diagram, solid) if x.word], self.passage)

    @cached_property
    def lengths(self) -> list[Label]:
        """The amounts of plane segments, as `level`, `upright` or `sloping`, the longest first.

        One that the words give by its letters has no symbol.
        """
        found = []
        for symbol, link in self.diagram.readings():
            if link.target.kind == "segment" and (word := amount_in(symbol.text)):
                start, end = sorted(self.diagram.positions[p] for p in link.target.points)
                sure = min(symbol.confidence, link.confidence)
                way = way_of(complex(*end) - complex(*start))
                label = Label(symbol.id, symbol.text, way, sure, (start, end), word)
                found += [label] * (dimension_of(word) in ("", "length"))
        for name, _, word in (joined(run) for run in runs(self.words, "points be amount")):
            ends = sorted(
                (z.real, z.imag) for z in map(self.points.get, name.text) if z is not None
            )
            is_new = all(size_of(label) != word.size for label in found)
            if len(ends) == len(name.text) == 2 and is_new and dimension_of(word) == "length":
                way = way_of(complex(*ends[1]) - complex(*ends[0]))
                found.append(Label("", word.text, way, 1, (ends[0], ends[1]), word))
        return sorted(found, key=lambda label: -abs(run_of(label)))

    @cached_property
    def points(self) -> dict[str, complex]:
        """Where each lettered point is."""
        names, positions = printed_names(self.diagram), self.diagram.positions
        return {names[point]: complex(*at) for point, at in positions.items() if point in names}

    def give(self, entity: Entity, name: str, label: Label, is_sure: bool = True) -> None:
        """State a label as a thing's attribute."""
        attributes, name = SHAPES[entity.shape or ""].attributes, _name(entity, name)
        if name not in attributes or not label.word:
            raise Misread(0)
        if attributes[name] == "length":
            label.word.unit = label.word.unit or unit_noted(self.diagram, self.passage)
        equation = Equation(self.of(entity, name), self.stage.amount(label.word))
        sureness = label.confidence if is_sure else min(label.confidence, LIKELY)
        elements = (label.symbol,) if label.symbol else ()
        self.stage.facts.append(Fact(equation, label.word.at, "", elements, sureness))
        self.given.append((entity, name, label))
        self.used.add(label.symbol)

    def give_all(self, entity: Entity, labels: Iterable[Label]) -> None:
        """State some labels by their own measures. One that is there twice counts once."""
        for label in sorted(labels, key=lambda label: -label.confidence):
            stated = {(name, x.text) for owner, name, x in self.given if owner is entity}
            if (label.measure, label.text) not in stated:
                self.give(entity, label.measure, label)
            self.used.add(label.symbol)

    def give_round(self, entity: Entity) -> None:
        """State each label that is left, and measures the picture's one circle."""
        links = {link.symbol: link.confidence for link in self.diagram.links}
        for symbol in (one for one in measures_in(self.diagram.symbols) if one.id not in self.used):
            if name := circle_measure(self.diagram, symbol):
                sure = min(symbol.confidence, 1 if "=" in symbol.text else links[symbol.id])
                label = Label(symbol.id, symbol.text, name, sure, None, amount_in(symbol.text))
                self.give(entity, name, label)

    def give_letters(self, entity: Entity, solid: Solid) -> None:
        """Let each letter on a solid name what it measures."""
        attributes = SHAPES[entity.shape or ""].attributes
        for label in labels_on(self.diagram, solid):
            name, letter = _name(entity, label.measure), letter_of(label.text)
            if letter and name in attributes and any(w.text == letter for w in self.words):
                mark = f"'{letter.lower()}"
                self.topic(letter, attributes[name], self.of(entity, name), (mark,))
                self.allow(mark)
                if label.confidence <= LIKELY:
                    self.assume(f"{letter} was taken to be the {name}.")

    def name_letters(self) -> None:
        """Account for each letter that a label gives a value, as in `C = 5 cm`."""
        used = (s.text for s in self.diagram.symbols if s.id in self.used and "=" in s.text)
        letters = {text.partition("=")[0].strip().lower() for text in used}
        for clause in clauses_of(self.stage):
            is_named = has(clause, *(f"'{letter}" for letter in letters))
            if is_named and not has(clause, "amount", "factor", "more", "change", *ASKING):
                for word in clause:
                    word.is_used |= word.is_("letter", "measure", "qual:bottom", "det:each")

    def take(self, *marks: str) -> Word | None:
        """The one length of the clauses that have one of some marks, now accounted for."""
        found = [
            word
            for word in self.stage.find("amount")
            if dimension_of(word) == "length" and not word.is_used
            if has(self.stage.sentence(word.at), *marks)
        ]
        if len(found) != 1:
            return None
        found[0].is_used = True
        return found[0]


def _name(entity: Entity, measure: str) -> str:
    is_side = entity.shape == "cube" and measure in ("length", "width", "height")
    return "side" if is_side else _RENAMED.get(measure, measure)


def way_of(run: complex) -> str:
    """`level`, `upright` or `sloping`."""
    if abs(run.imag) < _SQUARE * abs(run):
        return "level"
    return "upright" if abs(run.real) < _SQUARE * abs(run) else "sloping"


def run_of(label: Label) -> complex:
    """From one end of what a label measures to the other."""
    return complex(*label.span[1]) - complex(*label.span[0]) if label.span else 0j


def middle_of(label: Label) -> complex:
    """The middle of what a label measures."""
    return (complex(*label.span[1]) + complex(*label.span[0])) / 2 if label.span else 0j


def size_of(label: Label) -> float:
    """A label's number."""
    return label.word and label.word.size or 0


def named(labels: Iterable[Label], *measures: str) -> list[Label]:
    """The labels that have one of some measures."""
    return [label for label in labels if label.measure in measures]
