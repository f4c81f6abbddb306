"""One student's work so far: their letters, their roundings, and where their errors lead."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gold_core.algebra.expressions import Equation, Expr, Quantity, constant, number, quantities
from gold_core.budget import Budget
from gold_core.checking.findings import Finding
from gold_core.checking.fitting import Leeway, Values, compute, numbers_in
from gold_core.checking.measures import Measure
from gold_core.checking.names import Name, points_in, resolve
from gold_core.checking.reference import Reference
from gold_core.checking.trails import Trail


@dataclass
class Working:
    """Its fields are replaced and never changed in place, so that a copy is cheap."""

    reference: Reference
    budget: Budget
    line: int = 0
    own: frozenset[str] = frozenset()  # the letters and points that the student coined
    defined: dict[Expr, Name] = field(default_factory=dict)  # what they said a letter means
    held: dict[Expr, Name] = field(default_factory=dict)  # the values they gave their own names
    roundings: dict[float, float] = field(default_factory=dict)  # as written, and unrounded
    trails: tuple[Trail, ...] = ()
    unsolved: Equation | None = None  # the last equation, if it is yet to be solved for one name
    pending: Equation | None = None  # the last claim, if it left a name's value to be worked out
    solved: tuple[Equation, ...] = ()  # the true ones in one name, which may have other roots
    accepted: dict[Equation, Finding] = field(default_factory=dict)  # formulas that held above
    slipped: dict[Expr, tuple[int, Values]] = field(default_factory=dict)  # a line, and the roots
    excused: frozenset[int] = frozenset()  # the lines whose slips in algebra nothing came of
    has_chosen: bool = False  # whether they set a value that the givens leave open

    def copy(self) -> Working:
        """A copy in which a reading can be tried."""
        return replace(self)

    def meaning(self, name: Expr) -> Name:
        """What a name may mean, whatever value the student has given it."""
        assert isinstance(name, Quantity)
        if name in self.defined:
            return self.defined[name]
        text = name.names[0]
        is_own = text in self.own or not self.own.isdisjoint(points_in(text))
        if (text, is_own) not in self.reference.names:
            self.reference.names[text, is_own] = resolve(text, self.reference, is_own=is_own)
        return self.reference.names[text, is_own]

    def key(self, name: Expr) -> Expr:
        """One key for all the spellings of a name."""
        meant = self.meaning(name)
        return meant.meanings[0].expr if meant.is_exact else name

    def define(self, name: Expr, meant: Name) -> None:
        """Let a letter of the student's own stand for something."""
        self.defined = self.defined | {name: meant}
        self.held = {other: value for other, value in self.held.items() if other != name}

    def hold(self, name: Expr, values: Sequence[float]) -> None:
        """Remember values that the student gives a name, and that match nothing in the figure."""
        self.held = self.held | {name: Name(tuple(Measure(number(v), v) for v in values))}

    def leeway(self, is_rounded: bool) -> Leeway:
        """How numbers may be rounded. `is_rounded` is whether the student says that they are."""
        reference = self.reference
        return Leeway(reference.stated_numbers, reference.slack, is_rounded, reference.step)

    def unrounded(self, *expressions: Expr) -> dict[Expr, Values]:
        """The numbers that were rounded earlier: each as written, and as it was before."""
        return {
            written: (written.value, self.roundings[written.value])
            for written in numbers_in(*expressions)
            if written.value in self.roundings
        }

    def note_rounding(self, written: Expr, other_side: Expr, values: dict[Expr, float]) -> None:
        """Remember what a rounded number stands for, so that later lines may use it."""
        meant = {number: pair[1] for number, pair in self.unrounded(other_side).items()}
        rounded, value = constant(written), float(compute(other_side, meant | values))
        if rounded is not None and 1e-6 < abs(rounded - value) < 0.1 * abs(value):
            self.roundings = self.roundings | {rounded: value}

    def kind_of(self, measure: Measure) -> str:
        """The kind of quantity that a measure is. A letter is of the kind that it labels."""
        labelled = (eq.left for eq in self.reference.problem.equations if eq.right == measure.expr)
        found = quantities(next(labelled, measure.expr))
        return found[0].kind if found else ""
