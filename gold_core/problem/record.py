"""The `Problem` record: what is given and asked, where each fact came from, and what is unread."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from gold_core.algebra.expressions import Expr, Number, Quantity
from gold_core.diagram import Diagram
from gold_core.problem.coordinates import Plot
from gold_core.problem.facts import Fact, Given, Span, names_in
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polyhedra import Polyhedron
from gold_core.problem.things import Thing


class Referent(NamedTuple):
    """Something that a phrase can name.

    A point, segment, angle or polygon is named by its points; a circle by its name; an arc or a
    sector by its circle, start and end; a region by the adjectives that pick it out.
    """

    kind: str
    names: Names


class Goal(NamedTuple):
    """A value to find or, with no `value`, facts to prove. `name` is its words in the question."""

    name: str
    value: Expr | None = None
    claims: tuple[Fact, ...] = ()
    letter: Quantity | None = None  # that the value is wanted in terms of
    unit: str | None = None  # that its own words ask for, as in `how many litres`
    kind: str = ""  # what the value measures, where it is worked out from things
    extreme: tuple[str, Expr] | None = None  # `minimum` or `maximum`, and of what, as it is asked
    variants: tuple[tuple[Fact, ...], ...] = ()  # other claims, each of which would do as well
    wording: str = ""  # the sentence that asks, where that is neither to find nor to prove

    @property
    def sentence(self) -> str:
        """The sentence that asks for it."""
        return self.wording or f"{'Prove that' if self.claims else 'Find'} {self.name}."


class Cases(NamedTuple):
    """The ways in which some words can hold. The facts of the first are among the givens.

    If that one `is_customary`, it stands if it can, but is a guess where another differs.
    """

    options: tuple[tuple[Fact, ...], ...]
    is_customary: bool = False


class Unread(NamedTuple):
    """Words of the question at a `span`, or the label with the id `element`, that nothing used.

    Minor ones were passed over: the problem can be worked without them, though not surely, unless
    they are `narration` and only tell of the figure. A guess is no such word, but one of `doubts`.
    """

    words: str
    why: str = ""
    span: Span | None = None
    element: str = ""
    is_minor: bool = False
    is_narration: bool = False

    @property
    def sentence(self) -> str:
        """What to tell a person."""
        if self.element:
            return f"The label “{self.words}” {self.why}."
        if self.is_minor and self.why:
            return f"“{self.words}” was only partly understood: {self.why}."
        return f"“{self.words}” was not understood{': ' * bool(self.why)}{self.why}."


class Claim(NamedTuple):
    """A statement that is to be shown or, if it `is_asked`, decided, from some `measures`.

    `test` compares one measure with a `value`, or names what the measures should show, such as
    `isosceles` or `parallel`. `place` is theirs among the goals of their part.
    """

    test: str
    value: Number | None = None
    is_denied: bool = False
    measures: int = 1
    is_on_axes: bool = False
    is_asked: bool = False
    place: Literal["alone", "first", "last"] = "alone"
    wording: str = ""

    def among(self, goals: int) -> int:
        """How many of its part's goals it stands for."""
        return goals if self.place == "alone" else min(goals, self.measures)

    @property
    def is_a_value(self) -> bool:
        """Whether it only gives away the answer, as `Show that its volume is 12π` does."""
        return self.test in ("=", "≈") and not (self.is_asked or self.is_denied)


@dataclass(frozen=True)
class Instructions:
    """How a question wants its answer."""

    unit: str | None = None
    labelled_in: str | None = None  # the unit of the lengths that are given without one
    places: int | None = None
    nearest: str | None = None  # the unit that `places` counts in, as in `to the nearest foot`
    figures: int | None = None  # significant ones
    degree_parts: int | None = None  # 60 for an angle in degrees and minutes, 3600 with seconds
    rounding: Literal["up", "down"] | None = None
    is_exact: bool = False
    pi: Number | None = None
    claim: Claim | None = None
    in_terms_of: tuple[str, ...] | None = None  # a formula's letters; with none named, any
    method: str = ""
    wants_reasons: bool = False
    marks: int | None = None

    def filled_from(self, other: Instructions) -> Instructions:
        """These instructions, with the accuracy and the unit of others where these have none."""
        has_accuracy = self.places is not None or self.figures is not None
        names = ["unit", "is_exact"] + ["places", "nearest", "figures"] * (not has_accuracy)
        return replace(self, **{n: getattr(self, n) or getattr(other, n) for n in names})


@dataclass(frozen=True)
class Problem:
    """A question and its figure as they were read. Every engine and the checker work from this.

    A question with `parts` has one whole problem for each, and is itself the first of them.
    `sentences` are the question's givens as understood, and read back to the same problem.
    """

    text: str = ""
    label: str = ""
    figure: Figure = field(default_factory=Figure)
    things: tuple[Thing, ...] = ()
    givens: tuple[Given, ...] = ()
    goals: tuple[Goal, ...] = ()
    parts: tuple[Problem, ...] = ()
    instructions: Instructions = Instructions()
    unread: tuple[Unread, ...] = ()
    sentences: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()  # choices that were made in reading
    unit: str | None = None  # of the lengths in the givens
    polyhedron: Polyhedron | None = None  # a solid whose points have letters
    plot: Plot | None = None  # a problem on coordinates or bearings
    redrawn: Diagram | None = None  # that the figure is of, where it is not the one that was given
    mentioned: tuple[Referent, ...] = ()  # what "the triangle" may mean, latest last
    doubtful: tuple[Fact, ...] = ()  # what marks may or may not mean
    cases: tuple[Cases, ...] = ()
    creases: tuple[Names, ...] = ()
    doubts: tuple[str, ...] = ()  # guesses in the reading, which leave any answer unverified
    conventions: frozenset[str] = frozenset()  # the settings, and the looks to trust

    @property
    def is_workable(self) -> bool:
        """Whether it has a goal, and nothing but minor words went unread."""
        return bool(self.goals) and all(unread.is_minor for unread in self.unread)

    def __post_init__(self) -> None:
        object.__setattr__(self, "figure", self.figure.frozen())
        known = self.figure.at.keys() | self.figure.circles.keys()
        if absent := {name for given in self.givens for name in names_in(given.fact)} - known:
            raise ValueError(f"The givens speak of {sorted(absent)}, which the figure lacks.")
