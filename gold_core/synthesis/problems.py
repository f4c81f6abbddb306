"""Questions about generated figures. The solver answers each, and measuring confirms it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import isclose
from random import Random

from gold_core.diagram import Target
from gold_core.reasoning import solve
from gold_core.synthesis.figure import random_layout, render
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.notes import Manner, Note, names, telling_marks
from gold_core.synthesis.plane import sides
from gold_core.synthesis.recording import Figure
from gold_core.synthesis.style import Style
from gold_core.synthesis.styles import random_style
from gold_core.synthesis.texts import Wording

_AGREEMENT = 0.004  # Printed lengths are rounded, so the solver's value may differ by this share.
_MOST_GIVENS = 4
_SECONDS = 20.0  # so long that a busy machine keeps the same problems


@dataclass(frozen=True)
class PosedProblem:
    """`value` follows from the printed measures. `numbers` are the program's N0, N1…"""

    figure: Figure
    text: str
    value: float
    program: str
    numbers: tuple[str, ...]


def pose(seed: int, style: str | None = None) -> PosedProblem:
    """A seed's problem: one that the solver verifies, with the value that the figure has."""
    rng = Random(seed)
    look = random_style(style, rng)
    look = replace(
        look,
        subject="theorems",
        clutter=0.1,
        wear=tuple(flaw for flaw in look.wear if flaw != "caption"),
    )
    while True:
        for figure, text, measured in _Setter(*random_layout(look, rng), rng).drafts():
            result = solve(figure.diagram, text, seconds=_SECONDS)
            value = result.value or 0
            if (
                isclose(value, measured, rel_tol=_AGREEMENT)
                and result.status == "verified"
                and result.program
            ):
                return PosedProblem(figure, text, round(value, 4), result.program, result.numbers)
            if result.status != "undetermined":
                break


class _Setter:
    """Sets one question on a layout, and prints more and more measures to answer it from."""

    def __init__(self, layout: Layout, style: Style, rng: Random) -> None:
        self.layout, self.style, self.rng = layout, style, rng
        self.notes = [*names(layout, rng, every=True), *telling_marks(layout, rng)]
        self.names = {n.target.points[0]: n.text for n in self.notes if n.target and n.text}
        self.segments = self._shuffled(layout.segments())
        self.turns = [
            target
            for target in self._shuffled(layout.angles(), layout.arcs())
            if _is_whole(degrees := layout.measure(target)) and round(degrees) % 90
        ]
        longest = max(map(layout.measure, self.segments), default=1)
        first = layout.measure(self.segments[0]) if self.segments else 1
        self.scale = round(rng.uniform(14, 40) * first / longest) / first

    def drafts(self) -> Iterator[tuple[Figure, str, float]]:
        """The figure, the question and its answer, with one more given each time."""
        rng, subject = self.rng, self.rng.choices(["turn", "length", "region"], [5, 4, 2])[0]
        goals = {"turn": self.turns, "length": self.segments[1:], "region": self.layout.regions()}
        if not goals[subject]:
            return
        goal = rng.choice(goals[subject])
        text, value, shown = self._question(goal)
        givens = [target for target in self._givens(subject) if target != goal]
        for count in range(1, min(len(givens), _MOST_GIVENS) + 1):
            if isclose(self._value(givens[count - 1]), self._value(goal)) and subject == "length":
                return
            notes = [*self.notes, *shown, *(self._note(given) for given in givens[:count])]
            figure = render(self.layout, notes, self.style, Random(count))
            printed = sum(symbol.role != "other" for symbol in figure.diagram.symbols)
            if printed < sum(note.kind == "text" for note in notes):
                return
            yield figure, text, value

    def _shuffled(self, *options: Iterator[tuple[Target, int]]) -> list[Target]:
        targets = [target for option in options for target, inside in option if not inside]
        return self.rng.sample(targets, len(targets))

    def _givens(self, subject: str) -> list[Target]:
        """Measures to print, in order, leaving out any that repeats an earlier one."""
        options = self.turns
        if subject != "turn":
            angles = [target for target in self.turns if target.kind == "angle"]
            options = self.segments[:1] + angles[: self.rng.randint(0, 1)] + self.segments[1:]
        distinct: dict[tuple[str, float], Target] = {}
        for target in options:
            distinct.setdefault((target.kind, round(self._value(target), 3)), target)
        return list(distinct.values())

    def _value(self, target: Target) -> float:
        power = {"segment": 1, "region": 2}.get(target.kind, 0)
        return self.layout.measure(target) * self.scale**power

    def _note(self, target: Target, text: str = "") -> Note:
        number = f"{round(self._value(target), 1):g}"
        if target.kind == "segment":
            return Note(target, role="len", text=text or number)
        manner: Manner = "arc" if self.style.arcs > 0.5 else "plain"
        return Note(target, role="degree", text=text or f"{number}°", manner=manner)

    def _question(self, goal: Target) -> tuple[str, float, list[Note]]:
        """The question's text, its answer, and the label of its unknown if it has one."""
        rng, value = self.rng, self._value(goal)
        letters = "".join(self.names.get(point, "") for point in goal.points)
        if goal.kind == "region":
            shape = {3: "triangle", 4: "quadrilateral"}.get(len(goal.points), "polygon")
            if rng.random() < 0.6:
                return f"Find the area of {shape} {letters}.", value, []
            perimeter = sum(abs(a - b) for a, b in sides(self.layout.at(goal))) * self.scale
            return f"Find the perimeter of {shape} {letters}.", perimeter, []
        is_length = goal.kind == "segment"
        has_name = set(goal.points) <= set(self.names) and (goal.kind != "arc" or value < 180)
        if has_name and rng.random() < 0.5:
            asked = {"segment": "", "angle": "m∠", "arc": "the measure of arc "}[goal.kind]
            return f"Find {asked}{letters}.", value, []
        if _is_whole(value) and rng.random() < 0.4:
            wording = Wording(rng, {"x": rng.randint(2, 14)}, unit="", algebra=1)
            text = wording.length(value) if is_length else wording.degrees(value)
            return "Find x.", wording.variables["x"], [self._note(goal, text)]
        return "Find x.", value, [self._note(goal, "x" if is_length else "x°")]


def _is_whole(value: float) -> bool:
    return abs(value - round(value)) < 1e-4
