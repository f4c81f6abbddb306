"""What the reader keeps in mind from one clause to the next."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Expr
from gold_core.problem.draft import Draft
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.text.grammar import Clause, Phrase


class Dealt(NamedTuple):
    """The facts of each order in which sizes may go with the parts between some points."""

    points: frozenset[str]
    options: tuple[tuple[Equation, ...], ...]


@dataclass
class Reading(Draft):
    """A problem as far as it has been read."""

    topic: Clause = Clause((), ())  # what a clause with no subject goes on about
    unsaid: str = ""  # its subject, where the last of `sentences` doesn't end with it
    vague: list[tuple[str, Names]] = field(default_factory=list)  # shapes that name no apex or base
    guessed_lines: list[Names] = field(default_factory=list)  # named only for looking parallel
    folded: list[Names] = field(default_factory=list)  # each point that is moved, with its image
    moving: dict[str, Names] = field(default_factory=dict)  # the line that each point moves on
    motions: dict[str, Expr] = field(default_factory=dict)  # the rotation angle, and the like
    everyday: dict[str, Referent] = field(default_factory=dict)  # the segment that is `the tower`
    in_focus: list[Referent] = field(default_factory=list)  # what `has a length of 5` is said of
    sizes: list[tuple[Referent, str, Phrase]] = field(default_factory=list)  # yet to be given
    incircles: list[tuple[str, Names]] = field(default_factory=list)  # whose contacts may be named
    halves: list[Referent] = field(default_factory=list)  # circles that were called semicircles
    bases: list[Names] = field(default_factory=list)  # the sides that were called a base
    bearings: list[tuple[Names, int]] = field(default_factory=list)  # of segments, from north
    called: list[tuple[str, Referent]] = field(default_factory=list)  # parts, with their nouns
    loose: list[tuple[str, Referent]] = field(default_factory=list)  # ends, with what they run to
    nested: list[tuple[Referent, Referent]] = field(default_factory=list)  # inner, outer
    chosen: list[Names] = field(default_factory=list)  # vague shapes whose base or apex was used
    origin: tuple[Phrase, ...] = ()  # that this sentence draws its lines from
    arced: list[Names] = field(default_factory=list)  # angles with an arc, and no label
    printed: frozenset[str] = frozenset()  # the texts of the figure's labels
    dealt: list[Dealt] = field(default_factory=list)
    indefinite: frozenset[str] = frozenset()  # the words that follow `a` in this clause
    clause_start: int = 0  # how much had been mentioned before this clause
    follows_a_name: str = ""  # that stands before the clause and its comma
    extreme: tuple[str, Expr] | None = None  # at which the goals are asked
    secants: list[tuple[str, Names]] = field(default_factory=list)  # with their circles
    joint: str = ""  # the words that tie this clause to the last of `sentences`
    foreseen: tuple[Names, ...] = ()  # the bases and the right corners that it names anywhere
    circle_names: Names = ()  # anywhere in the question
    polygon_names: tuple[Names, ...] = ()  # anywhere in the question
    verb: str = ""  # of the last clause, for `… meets AB at E and CD at F`
    has_radians: bool = False
    is_drawing_an_arc: bool = False  # so that `an arc` is all of the circle that it is from
    is_interposed: bool = False  # in words between a subject and its verb
    is_enlarged: bool = False  # so that a clause from before can no longer be read
    has_asked: bool = False  # in an earlier sentence, about the figure as it then was
    improvises: bool = False  # whether an angle that nothing introduces may stand alone
