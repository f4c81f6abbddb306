"""Whether the lines of a proof establish its goal, and which of them keep it from standing."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gold_core.budget import Budget, Exhausted
from gold_core.check_result import Answer
from gold_core.checking.arguments.footing import ELEMENTARY, Footing
from gold_core.checking.arguments.reasons import (
    SMALL,
    STRICT,
    TACIT,
    TESTS,
    Citation,
    citation_in,
    matching,
    only_states,
    school_name,
)
from gold_core.checking.arguments.steps import Step, footing_for, refuted, steps_of
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.reference import Reference
from gold_core.problem.facts import Fact, Relation
from gold_core.reasoning.theorems import Theorem

_FOLLOWS = Finding(Standing.TRUE, "This is true, and follows from what is above it.")
_NOT_YET = Finding(Standing.UNKNOWN, "This is true, but it does not follow yet from what is above.")
_BARE = Finding(Standing.UNKNOWN, "This is what is to be proved, and nothing here shows it.")
_TOO_LONG = Finding(Standing.UNKNOWN, "This is true, but there was too much to see if it follows.")
_AS_A_REASON = "This takes what is to be proved as its reason: the proof is circular."
_CIRCULAR = "This is what is to be proved, and the lines below rest on it: the proof is circular."
_NEEDS_THE_GOAL = "This reason holds only once the proof is done: the proof is circular."
_CLOSING = re.compile(
    r"(?i)(?:so|hence|therefore|∴),? (?:the(?:y|se)?|it)\b[a-z' ]*(?:equal|the same|bisects?)"
    r"\b.{0,30}"
)
_PARTS = matching("congruent_parts|similar_angles")
_OTHERS = ELEMENTARY - TACIT
_UNNAMED = _OTHERS - matching("isosceles_axis")  # which is what so many proofs are about


class Outcome(NamedTuple):
    """How a proof ends, in which line, and the lines that did not follow."""

    answer: Answer
    line: int | None
    gaps: tuple[int, ...]


def judge_proof(lines: Sequence[MarkedLine], reference: Reference, budget: Budget) -> Outcome:
    """Add to each true line whether it follows."""
    steps = steps_of(lines, reference)
    shared = Counter(step.reason for step in steps)  # a reason between two lines may be either's
    steps = [
        step._replace(citation=step.citation._replace(is_firm=False))
        if shared[step.reason] > 1
        else step
        for step in steps
    ]
    done = 0
    try:
        proof = _Proof(footing_for(lines, reference, budget), reference)
        for step in steps:
            proof.take(step, steps[done + 1 :])
            done += 1
        return proof.outcome(lines)
    except Exhausted:
        for step in steps[done:]:
            step.line.findings.insert(0, _TOO_LONG)
        return Outcome("unknown", None, ())


class _Proof:
    """`sound` has the lines that follow from the givens alone, and `claimed` every true one."""

    def __init__(self, given: Footing, reference: Reference) -> None:
        self._given = self._sound = self._claimed = given
        self._goal = [claim for goal in reference.problem.goals for claim in goal.claims]
        self._stated = {given.fact for given in reference.problem.givens}
        self._given_at_once = given.by(SMALL).gives(self._goal)
        self._above: list[Step] = []
        self._gaps: list[Step] = []
        self._conclusion: Step | None = None
        self._is_complete = False

    def take(self, step: Step, later: Sequence[Step]) -> None:
        """Judge a step, which later ones may then use."""
        is_goal = self._states_the_goal(step.facts)
        finding = self._judge(step, is_goal)
        if is_goal and finding is _FOLLOWS and self._quotes_the_goal(step, later):
            finding = refuted(_CIRCULAR)
        is_whole, follows = self._sound is self._claimed, finding is _FOLLOWS
        is_sound = follows and (is_whole or self._reaches(self._sound, step, is_goal))
        step.line.is_step = follows and not self._is_restated(step)
        is_the_lines = not finding.error or step.line.is_given or step.line.is_assumed
        blamed = step.line if is_the_lines else step.reason
        blamed.findings.insert(0, finding._replace(facts=step.facts))
        if not follows:
            self._gaps.append(step)
        elif not is_sound and (not is_goal or step.citation.theorems & TESTS):
            self._blame_a_circle()
        self._claimed = self._claimed.with_facts(step.facts)
        if is_sound:
            self._sound = self._claimed if is_whole else self._sound.with_facts(step.facts)
        self._is_complete |= is_sound and step.line.is_step and self._sound.gives(self._goal)
        self._conclusion = step if is_goal else self._conclusion
        self._above.append(step)

    def outcome(self, lines: Sequence[MarkedLine]) -> Outcome:
        """How the proof ends, once every step has been taken."""
        doubtful = [
            line.number
            for line in lines
            if line.standing >= Standing.UNREAD or line in [step.line for step in self._gaps]
        ]
        number = self._conclusion.line.number if self._conclusion else None
        standings = {line.standing for line in lines}
        answer: Answer = "missing"
        spoken = {line for step in self._above for line in (step.line, step.reason)}
        others = [line for line in lines if line.text and line not in spoken]
        if others and self._is_closed_by(others[-1]):
            self._is_complete, number = True, others[-1].number
        if self._is_complete:
            answer = "right"
        elif Standing.FALSE in standings:
            answer = "wrong"
        elif (
            Standing.UNREAD in standings
            or any(gap.line.findings[0].comment != _BARE.comment for gap in self._gaps)
            or any(line.findings and not line.is_heading and "=" in line.text for line in others)
        ):
            answer = "unknown"
        return Outcome(answer, number, () if self._is_complete else tuple(doubtful))

    def _is_closed_by(self, line: MarkedLine) -> bool:
        """`So the angles are equal` states the goal, once the triangles are known to be alike."""
        is_last = bool(self._above) and line.number > self._above[-1].line.number
        if self._is_complete or self._gaps or not is_last or not _CLOSING.fullmatch(line.text):
            return False
        is_alike = any(map(_is_a_likeness, self._above[-1].facts))
        return is_alike and self._sound.by(_PARTS).gives(self._goal)

    def _judge(self, step: Step, is_goal: bool) -> Finding:
        facts, citation, claimed = step.facts, step.citation, self._claimed
        if step.line.is_assumed and not claimed.gives(facts):
            what = "is what is to be proved" if is_goal else "is not given"
            return refuted(f"This {what}, so it can't be assumed.")
        if step.line.is_by_eye and not claimed.gives(facts):
            return refuted("This is true, but how the drawing looks is no reason.")
        used = [fact for f in step.line.findings if f.is_premise for fact in f.facts]
        is_stated_first = bool(facts) and facts[0] not in used
        is_plain = not (step.is_after_a_gap or step.facts == tuple(used))
        is_plain = is_plain and (not citation.is_firm or is_stated_first)
        if (
            is_plain
            and self._is_the_goal_itself(used)
            and not claimed.by(SMALL | citation.theorems).gives(used)
        ):
            return refuted(_AS_A_REASON)
        is_firm = citation_in(step.line.text).is_firm
        if step.line.is_given and not is_firm and self._is_falsely_given(step, is_goal):
            what = "is what is to be proved, so it" if is_goal else "is true, but it"
            return refuted(f"This {what} is not given.")
        is_clear = citation.is_firm and len(facts) == 1
        if is_clear and claimed.gives(facts) and not self._fits(step):
            return refuted("This is true, but this reason has nothing to do with it.")
        is_unmet = citation.is_firm and not _gives_by(claimed, citation.theorems, facts)
        if is_unmet and (wrong := self._wrong_reason(step)):
            return wrong
        if self._reaches(claimed, step, is_goal):
            return _FOLLOWS
        if is_unmet and not is_goal and self._needs_the_goal(step):
            return refuted(_NEEDS_THE_GOAL)
        is_bare = is_goal and not citation and not any(one.line.is_step for one in self._above)
        return _BARE if is_bare and not step.is_after_a_gap else _NOT_YET

    def _reaches(self, footing: Footing, step: Step, is_goal: bool) -> bool:
        """Whether a step's facts follow, each from the others too: `A because B`, or `B, so A`."""
        left = list(step.facts)
        while reached := [fact for fact in left if self._gives(footing, step, fact, is_goal)]:
            if not (left := [fact for fact in left if fact not in reached]):
                return True
            footing = footing.with_facts(reached)
        return False

    def _gives(self, footing: Footing, step: Step, fact: Fact, is_goal: bool) -> bool:
        """By the reason given, with small steps skipped; or with none given, by one theorem."""
        citation, facts = step.citation, [fact]
        if is_goal and not citation and self._is_bare(step):
            return self._was_named(facts)
        if footing.gives(facts) or (citation and _gives_by(footing, citation.theorems, facts)):
            return True
        if citation.theorems & TESTS and _is_a_likeness(fact):
            return False
        if footing.by(SMALL | citation.theorems, 2).gives(facts):
            return True
        if (citation.is_firm or citation.is_algebra) and len(step.facts) == 1:
            return False
        among = _UNNAMED
        while theorem := footing.theorem_for(facts, among):
            if theorem in TESTS:
                return len(self._above) + len(step.facts) > 2
            if not self._states_the_goal(facts) or not self._given.by([theorem]).gives(facts):
                return True
            among -= {theorem}  # it needs none of the student's lines, so they show nothing of it
        return is_goal and self._was_named(facts)

    def _quotes_the_goal(self, step: Step, later: Sequence[Step]) -> bool:
        """The goal is cited as a theorem, and then goes into a test that is to give it again."""
        cited = step.citation.theorems - STRICT
        if not cited or not self._given.by(cited).gives(self._goal):
            return False
        tests = [one for one in later if one.citation.theorems & TESTS]
        return (
            bool(tests)
            and self._is_the_goal_itself(step.facts)
            and any(self._states_the_goal(one.facts) for one in later)
        )

    def _needs_the_goal(self, step: Step) -> bool:
        """Whether a step's reason would give it only if what is to be proved were known."""
        if step.is_after_a_gap or self._gaps or step.facts[1:]:
            return False
        cited = step.citation.theorems
        is_near = self._claimed.by(SMALL).by(cited).gives(step.facts)
        return not is_near and self._claimed.with_facts(self._goal).by(cited).gives(step.facts)

    def _is_bare(self, step: Step) -> bool:
        """Whether nothing but the givens stands before a step's last fact."""
        has_lines = any(not self._is_restated(one) for one in self._above)
        return not (has_lines or step.facts[1:] or (step.citation.is_algebra and self._above))

    def _was_named(self, facts: list[Fact]) -> bool:
        """`△ABC is isosceles`, and then `so ∠B = ∠C`."""
        sound = [one for one in self._above[-1:] if one.line.standing < Standing.FALSE]
        named = [t for one in sound for t in citation_in(one.line.text).theorems]
        return bool(named) and self._given.by(named).gives(facts)

    def _is_falsely_given(self, step: Step, is_goal: bool) -> bool:
        """`Given AB = AC, ∠B = ∠C` says so of only one of its facts."""
        are_given = [self._given.gives([fact]) for fact in step.facts]
        own = Citation() if only_states(step.line.text) else citation_in(step.line.text)
        if own and self._given.by(own.theorems).gives(step.facts):
            return False
        return not any(are_given) or (
            is_goal and len(are_given) == 1 and not self._is_restated(step)
        )

    def _wrong_reason(self, step: Step) -> Finding | None:
        """A reason that does not give a line is wrong if another does, or if nothing could."""
        cited, claimed = step.citation.theorems, self._claimed
        facts = tuple(fact for fact in step.facts if not claimed.gives([fact])) or step.facts
        step = step._replace(facts=facts)
        if facts[1:] and self._reaches(claimed, step, is_goal=False):
            return None
        if step.is_after_a_gap and self._fits(step):
            return None
        is_strict = cited <= STRICT
        rival = claimed.theorem_for(facts, TESTS if cited <= TESTS else _OTHERS - cited)
        if rival and (cited <= TESTS or not is_strict):
            by = school_name(rival)
            return refuted(
                f"This is true, but the lines above give it by {by}, not by this reason."
            )
        if is_strict and not _gives_by(claimed.by(SMALL), cited, facts):
            return refuted("This is true, but the lines above don't give what this reason needs.")
        if not self._fits(step):
            return refuted("This is true, but the lines above don't give what this reason needs.")
        return None

    def _fits(self, step: Step) -> bool:
        """Whether the reason could ever have to do with the facts, whatever else were shown."""
        cited, facts = step.citation.theorems, step.facts
        if cited & TESTS and (any(map(_is_a_likeness, facts)) or step.is_after_a_gap):
            return True
        tried = [(footing, n) for n in range(3) for footing in (self._claimed, self._given)]
        return any(footing.by(_OTHERS, n).applies(cited, facts) for footing, n in tried)

    def _states_the_goal(self, facts: Sequence[Fact]) -> bool:
        if self._given.gives(self._goal):
            return any(fact in self._goal or fact[::-1] in self._goal for fact in facts)
        stated = self._given.with_facts(facts)
        is_small = self._given_at_once  # then small steps would make any line the goal
        return stated.gives(self._goal) or (not is_small and stated.by(SMALL).gives(self._goal))

    def _is_the_goal_itself(self, facts: Sequence[Fact]) -> bool:
        """Whether some facts say no less than the goal, and no more."""
        return (
            bool(facts)
            and self._states_the_goal(facts)
            and self._given.with_facts(self._goal).gives(facts)
        )

    def _is_restated(self, step: Step) -> bool:
        """Whether a step only repeats what is given, or that something equals itself."""
        return all(
            fact in self._stated or fact[::-1] in self._stated or fact[0] == fact[1]
            for fact in step.facts
        )

    def _blame_a_circle(self) -> None:
        gap, *others = self._gaps
        is_the_only = not others and not gap.is_after_a_gap and gap.line.standing < Standing.FALSE
        if is_the_only and self._states_the_goal(gap.facts):
            gap.line.findings.insert(0, refuted(_CIRCULAR))


def _gives_by(footing: Footing, cited: frozenset[Theorem], facts: Sequence[Fact]) -> bool:
    """In `SAS, so AB = CD` the test brings the matching parts, unless the triangles were known."""
    after = footing.by(cited)
    if after.gives(facts):
        return True
    is_new = bool(cited & TESTS) and not footing.by(_PARTS).gives(facts)
    return is_new and after.by(_PARTS).gives(facts)


def _is_a_likeness(fact: Fact) -> bool:
    return isinstance(fact, Relation) and fact.predicate in ("congruent", "similar")
