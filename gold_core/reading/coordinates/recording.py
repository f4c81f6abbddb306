"""From a settled scene to the record, in which everything has a name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from string import ascii_uppercase

from gold_core.algebra.expressions import (
    Expr,
    Quantity,
    is_algebraic,
    number,
    quantities,
    rewrite,
    variable,
)
from gold_core.problem.coordinates import (
    Condition,
    Plot,
    Wanted,
    capitalised,
    joined,
)
from gold_core.problem.facts import Given
from gold_core.problem.record import Goal, Problem
from gold_core.reading.coordinates.scene import Scene
from gold_core.reading.coordinates.settling import letters_of, names_in
from gold_core.text.grammar import NotUnderstood
from gold_core.text.question import Passage

_MAX_OBJECTS = 40
_ASKING = {
    "point": "the coordinates of {}",
    "line": "the equation of {}",
    "circle": "the equation of {}",
    "quadrant": "the quadrant of {}",
}


def recorded(
    scene: Scene, passage: Passage, has_picture: bool, drawn: Sequence[Given] = ()
) -> Problem:
    """The record of a settled scene."""
    wanted = [
        w._replace(name=scene.find(w.name), amounts=tuple(map(scene.resolved, w.amounts)))
        for w in scene.wanted
    ]
    conditions = _in_use(scene.conditions, wanted)
    objects = list(
        dict.fromkeys(name for part in joined(conditions, wanted) for name in names_in(part))
    )
    if len(objects) > _MAX_OBJECTS:
        raise NotUnderstood(f"it has more than {_MAX_OBJECTS} points, lines and circles")
    for part in joined(conditions, wanted):
        if any(len(set(found.names)) < len(found.names) for found in quantities(*part.amounts)):
            raise NotUnderstood("it measures from a point to the same point")
    namer = _Namer(scene, conditions)
    for name in sorted(objects, key=lambda name: scene.kinds.get(name) != "point"):
        namer.name(name)

    def renamed(expr: Expr) -> Expr:
        return rewrite(expr, lambda q: Quantity(q.kind, tuple(map(namer.name, q.names))))

    conditions = [
        Condition(c.predicate, tuple(map(namer.name, c.names)), tuple(map(renamed, c.amounts)))
        for c in conditions
    ]
    wanted = [
        w._replace(name=w.name and namer.name(w.name), amounts=tuple(map(renamed, w.amounts)))
        for w in wanted
    ]
    kinds = {namer.name(name): scene.kinds[name] for name in objects if name in scene.kinds}
    plot = Plot(kinds, tuple(conditions), {}, namer.legend, scene.scale, has_picture, tuple(drawn))
    writer = _Writer(plot, namer)
    sentences = [writer.clause(c) for c in conditions if not _goes_without_saying(c)]
    asked = {writer.goal(one): one for one in wanted}
    scale = [f"Each unit represents {scene.scale:g} {scene.unit}"] * bool(scene.unit)
    return Problem(
        plot=plot._replace(wanted=asked),
        goals=tuple(map(Goal, asked)),
        sentences=tuple(
            f"{capitalised(clause)}." for clause in (*scale, *sentences, *writer.definitions)
        ),
        assumptions=tuple(scene.assumptions),
        doubts=tuple(scene.doubts),
        instructions=replace(
            passage.instructions, unit=scene.asked_unit or passage.instructions.unit
        ),
        unit=scene.unit,
    )


def _in_use(conditions: list[Condition], wanted: list[Wanted]) -> list[Condition]:
    """The conditions, without the lines that only served to name two points."""
    others = joined((c for c in conditions if c.predicate != "through"), wanted)
    used = {name for part in others for name in names_in(part)}
    return [c for c in conditions if c.predicate != "through" or c.names[0] in used]


def _goes_without_saying(condition: Condition) -> bool:
    return condition.predicate == "through" and condition.names[0] == "".join(condition.names[1:])


class _Namer:
    """Names for what the question leaves unnamed."""

    def __init__(self, scene: Scene, conditions: list[Condition]) -> None:
        self._scene, self._conditions = scene, conditions
        self._names: dict[str, str] = {}
        self._taken = {*scene.kinds, *scene.tracks, *re.findall(r"\b[a-z]\d?\b", scene.text)}
        self._taken |= {found.names[0] for found in letters_of(scene)}
        self.legend: dict[str, str] = {}

    def name(self, old: str) -> str:
        if old[0] == "#" and old not in self._names:
            self._names[old] = self.fresh(self._proposals(old))
            if words := self._words(old):
                self.legend[self._names[old]] = words
        return self._names.get(old, old)

    def fresh(self, proposals: Iterator[str]) -> str:
        name = next(name for name in proposals if name not in self._taken)
        self._taken.add(name)
        return name

    def letters(self) -> Iterator[str]:
        yield from "kpqtuvw"
        yield from (f"{letter}{n}" for n in range(1, 10) for letter in "kpqtuvw")

    def _proposals(self, old: str) -> Iterator[str]:
        scene = self._scene
        kind = scene.kinds.get(old)
        if kind is None:
            yield from self.letters()
        for condition in self._conditions:
            if condition.predicate == "through" and condition.names[0] == old:
                yield "".join(map(self.name, condition.names[1:]))
        if kind != "point":
            yield from (f"{'L' if kind == 'line' else 'C'}{n}" for n in range(1, 10))
            yield from (f"{letter}{n}" for letter in "lmn" for n in range(1, 10))
        if any(c.amounts == (number(0), number(0)) for c in scene.said("at", old)):
            yield "O"
        for source, image in scene.images.items():
            if scene.find(image.name) == old != scene.find(source):
                named = self._names.get(scene.find(source), scene.find(source))
                yield from [f"{named}'"] * bool(re.fullmatch("[A-Z]'{0,2}", named))
        yield from "M" * bool(scene.said("midpoint", old)) + "C" * bool(scene.said("centre", old))
        yield from "ABCDEFGH" * bool(scene.said("at", old) or scene.tracks) + "PQRSTUVWJK"
        yield from (f"{letter}{n}" for n in count(1) for letter in ascii_uppercase)

    def _words(self, old: str) -> str:
        scene = self._scene
        for words, name in scene.places.items():
            if name and scene.find(name) == old and words not in scene.tracks:
                return self._spelt(words)
        for key, track in scene.tracks.items():
            stops = list(map(scene.find, track))
            if old in stops:
                leg = stops.index(old)
                whose = f" of {self._spelt(key)}" * (len(scene.tracks) > 1)
                return (f"the end of leg {leg}" if leg else "the start") + whose
        return ""

    def _spelt(self, words: str) -> str:
        """A place's words: a name as it was typed, and a noun with its article."""
        found = re.search(rf"\b(the |an? )?({re.escape(words)})\b", self._scene.text, re.IGNORECASE)
        is_a_name = found and found[2][0].isupper() and not found[1]
        return found[2] if found and is_a_name else "the " * (not words[-1].isdigit()) + words


class _Writer:
    """Sentences that read back. A measure inside an expression gets a letter of its own."""

    def __init__(self, plot: Plot, namer: _Namer) -> None:
        self._plot, self._namer = plot, namer
        self._letters: dict[Quantity, Quantity] = {}
        self.definitions: list[str] = []

    def clause(self, condition: Condition) -> str:
        is_sentence = not condition.names
        amounts = tuple(self._sayable(part, is_sentence) for part in condition.amounts)
        return self._plot.clause(condition._replace(amounts=amounts))

    def goal(self, wanted: Wanted) -> str:
        if wanted.kind in _ASKING:
            form = " in general form" * wanted.is_general
            return _ASKING[wanted.kind].format(self._plot.called(wanted.name)) + form
        parts = [
            self._plot.spelt(self._sayable(a, wanted.kind == "number")) for a in wanted.amounts
        ]
        if wanted.kind != "number":
            return (
                f"the ratio {' : '.join(parts)}"
                if wanted.kind == "ratio"
                else f"⟨{', '.join(parts)}⟩"
            )
        if wanted.over == "list":
            return f"the possible values of {parts[0]}"
        return f"the {wanted.over} of the values of {parts[0]}" if wanted.over else parts[0]

    def _sayable(self, expr: Expr, may_be_words: bool) -> Expr:
        if is_algebraic(expr) or may_be_words and isinstance(expr, Quantity):
            return expr
        return rewrite(expr, self._lettered)

    def _lettered(self, found: Quantity) -> Quantity:
        if found.kind in ("variable", "length"):
            return found
        if found not in self._letters:
            self._letters[found] = letter = variable(self._namer.fresh(self._namer.letters()))
            self.definitions.append(self._plot.clause(Condition("equal", (), (letter, found))))
        return self._letters[found]
