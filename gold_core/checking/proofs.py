"""Whether the reason given for a true statement follows from the givens and the lines above."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations

from gold_core.budget import Budget, Exhausted
from gold_core.checking.findings import Finding, Standing
from gold_core.checking.reference import Reference
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Fact, Relation
from gold_core.programs.laws import Law
from gold_core.reasoning.derivation.proving import prove
from gold_core.reasoning.derivation.search import Search
from gold_core.reasoning.realisation import Realisation
from gold_core.reasoning.theorems import THEOREMS, Theorem

_SECONDS = 5.0
_QUADRILATERALS = "parallelogram|rhombus|rectangle|square|kite|trapezoid"
# What any line may use without saying so.
_TACIT = (
    "segment_addition|angle_addition|^midpoint|perpendicular_lines|^angle_bisector$|radi(i|us_l)"
)
# A student's words for a reason, and the ids of the theorems that they may mean. One of the first
# table has a single meaning, so it can be found not to apply.
_EXACT_REASONS = {
    r"\bsss\b|side side side": "^sss_",
    r"\bsas\b|side angle side": "^sas_",
    r"\basa\b|angle side angle": "^asa_",
    r"\b(?:aas|saa)\b|angle angle side": "^aas_",
    r"\b(?:hl|rhs)\b|hypotenuse leg": "^hl_",
    r"\baaa?\b|angle angle\b(?! side)": "^aa_",
    r"\bssa\b|\bass\b|side side angle": "^hl_",
    r"\bcpctc?\b|corresponding parts": "congruent_parts",
    r"\bvert(?:ical(?:ly)?)?\b": "vertical_angles",
    r"\balt(?:ernate|ernating)?\b": "^alternate_|parallelogram_parallels",
    r"\bcorr(?:esponding)? (?:angles?|∠)(?!.*(?:similar|congruent|triangle|△))": (
        "^corresponding_|congruent_parts|similar_angles|parallelogram_parallels"
    ),
}
_LOOSE_REASONS = {
    r"co ?interior|consecutive|same side|allied": "consecutive",
    r"linear pair|straight|supplement": "linear_pair|angles_on_a_line",
    r"isosceles|base angles|equal (?:sides|angles)": "isosceles|equilateral",
    r"sum|third angle|180": "angle_sum",
    r"exterior": "exterior_angle",
    r"similar|proportion|corresponding": "^similar_|congruent_parts|side_splitter",
    rf"{_QUADRILATERALS}|opposite|diagonals": _QUADRILATERALS,
    r"bisect": "bisector",
    r"inscribed|arc|semicircle|central|chord|cyclic": "inscribed|arc|thales|central|chord|cyclic",
    r"tangent": "tangent",
    r"pythag": "pythagoras",
    r"mid ?(?:segment|line)": "midsegment",
}
_TESTS = {"sss": "SSS", "sas": "SAS", "asa": "ASA", "aas": "AAS", "hl": "HL", "aa": "AA"}


class Proof:
    """What one student has established so far."""

    def __init__(self, reference: Reference, lines: Sequence[str]) -> None:
        found = Realisation(_with_joins(reference, lines), reference.scene)
        self._budget = Budget(_SECONDS)
        self._known = Search(found.problem, found, None, self._budget).known
        self._claims = [claim for goal in reference.problem.goals for claim in goal.claims]
        self.has_gap = False  # a line above was not understood, and may hold what is missing
        self._apply(_matching(_TACIT))

    @property
    def is_complete(self) -> bool:
        """Whether what was to be proved has been reached."""
        return self._follow(self._claims)

    def judge(self, facts: Sequence[Fact], reason: str) -> Finding:
        """The finding on the reason for some true facts, which later lines may then use."""
        finding = self._judge(facts, reason.lower())
        for fact in facts:
            if not self._follow([fact]):
                self._known.learn(self._known.restated(fact), (), None)
        self._apply(_matching(_TACIT))
        return finding._replace(facts=tuple(facts))

    def _judge(self, facts: Sequence[Fact], reason: str) -> Finding:
        exact = [ids for words, ids in _EXACT_REASONS.items() if re.search(words, reason)]
        loose = [ids for words, ids in _LOOSE_REASONS.items() if re.search(words, reason)]
        cited = _matching("|".join(exact + loose) or "^$")
        named = [t for t in THEOREMS if t.name.lower() in reason]
        self._apply(cited + named)
        if self._follow(facts):
            return Finding(Standing.TRUE, "This is true, and follows from what is above it.")
        is_goal = self._is_claim(facts)
        if "given" in reason and is_goal and not cited:
            return self._refuted("This is what is to be proved, so it is not given.")
        if exact and not loose:
            return self._refuted(self._why_not(facts))
        lacking = "its reason was not seen to follow" if reason else "no reason is given for it"
        return Finding(Standing.UNKNOWN, f"This is true, but {lacking}.")

    def _refuted(self, charge: str) -> Finding:
        standing = Standing.UNKNOWN if self.has_gap else Standing.FALSE
        comment = "This is true, but its reason was not seen to follow."
        return Finding(standing, comment, charge, "reason")

    def _why_not(self, facts: Sequence[Fact]) -> str:
        if isinstance(facts[0], Relation) and facts[0].predicate in ("congruent", "similar"):
            for test, name in _TESTS.items():
                self._apply(_matching(f"^{test}_"))
                if self._follow(facts):
                    return (
                        f"This is true, but the lines above give it by {name}, not by this reason."
                    )
        return "This is true, but the lines above don't give what this reason needs."

    def _is_claim(self, facts: Sequence[Fact]) -> bool:
        claims = [self._known.restated(claim) for claim in self._claims]
        return any(fact in claims or fact[::-1] in claims for fact in facts)

    def _follow(self, facts: Sequence[Fact]) -> bool:
        with self._in_time():
            return all(fact[0] == fact[1] or prove(self._known, fact) for fact in facts)
        return False

    @contextmanager
    def _in_time(self) -> Iterator[None]:
        """Once time has run out, what is not seen to follow may still do so."""
        try:
            yield
        except Exhausted:
            self.has_gap = True

    def _apply(self, theorems: Sequence[Theorem]) -> None:
        with self._in_time():
            for theorem in theorems:
                self._learn_from(theorem)
            self._known.system.propagate(None)
            self._known.system.eliminate()

    def _learn_from(self, theorem: Theorem) -> None:
        known = self._known
        for conclusion, premises in list(self._budget.watch(theorem.search(known))):
            fact = conclusion.equation if isinstance(conclusion, Law) else conclusion
            if fact[0] != fact[1] and known.is_open(fact) and all(map(known.justify, premises)):
                known.learn(fact, (), theorem)


def _with_joins(reference: Reference, lines: Sequence[str]) -> Draft:
    """The problem as constructed, with the segments that the student's labels draw."""
    assert reference.scene
    problem = reference.problem.copy()
    figure = problem.figure = reference.scene.redrawn()
    for label in re.findall(r"\b[A-Z]{2,3}\b", " ".join(lines)):
        if set(label) <= set(reference.letters.points):
            for a, b in combinations(sorted(set(label)), 2):
                figure.join(a, b)
    return problem


def _matching(ids: str) -> list[Theorem]:
    return [theorem for theorem in THEOREMS if re.search(ids, theorem.id)]
