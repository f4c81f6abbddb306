"""Going through one solution line by line, and then weighing it as a whole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from gold_core.algebra.expressions import Equation, Expr, Quantity, quantities
from gold_core.checking import wording
from gold_core.checking.answers import Value, chosen, judge_answer, value_of
from gold_core.checking.equations import Working
from gold_core.checking.findings import Finding, Standing, worst
from gold_core.checking.fitting import compute
from gold_core.checking.measures import Measure
from gold_core.checking.proofs import Proof
from gold_core.checking.reading.chains import Chain, readings
from gold_core.checking.reading.lines import Clause, Line, read_line, without_numbering
from gold_core.checking.reading.programs import ProgramStep, read_program
from gold_core.checking.reading.prose import is_narration, new_names
from gold_core.checking.record import Answer
from gold_core.checking.relations import is_relation, judge_relation
from gold_core.checking.rules import judge_rule

MAX_LINE_LENGTH = 500
_UNREAD = Finding(Standing.UNREAD, wording.UNREAD)


@dataclass
class Marked:
    """What was found in one line, and the values that it arrives at."""

    findings: list[Finding] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    is_answer: bool = False
    is_check: bool = False

    @property
    def standing(self) -> Standing:
        """The worst standing of its claims."""
        return max((finding.standing for finding in self.findings), default=Standing.UNKNOWN)


class Marking:
    """The findings on each line of one solution, and on its answer. `goals` may be a teacher's key."""

    def __init__(self, working: Working, goals: Sequence[Measure], lines: Sequence[str]) -> None:
        self._working, self._goals, self._reference = working, goals, working.reference
        reference = self._reference
        is_provable = reference.is_proof and reference.scene and not reference.doubt
        self._proof = Proof(reference) if is_provable else None
        self._last: Chain | None = None
        self._texts = without_numbering([line[: MAX_LINE_LENGTH + 1] for line in lines])
        program = read_program(self._texts, reference.result.numbers)
        self.lines: list[Marked] = []
        for n, text in enumerate(self._texts):
            self._working.line = n + 1
            self.lines.append(self._run(program[n]) if n in program else self._mark(text))
        self.answer = self._judge_ending()
        offers = [
            n for n, marked in enumerate(self.lines, 1) if marked.values and not marked.is_check
        ]
        self.answer_line = offers[-1] if offers else None

    def _run(self, steps: list[ProgramStep]) -> Marked:
        marked = Marked()
        for text, chain in steps:
            found = [_UNREAD] if chain is None else self._working.judge(chain)
            marked.findings += [
                f._replace(charge=f"{text}: {f.charge}") if steps[1:] else f for f in found
            ]
            if chain and len(chain.terms) == 1:
                marked.values, marked.is_answer = [Value(chain.terms[0], None, chain)], True
        if marked.is_answer:
            self._judge_offer(marked)
        return marked

    def _mark(self, text: str) -> Marked:
        if not text:
            return Marked([Finding(Standing.UNKNOWN, wording.EMPTY)])
        if len(text) > MAX_LINE_LENGTH:
            return Marked(
                [
                    _UNREAD._replace(
                        comment=f"This line is longer than {MAX_LINE_LENGTH} characters."
                    )
                ]
            )
        if (choice := chosen(text, self._reference.choices)) is not None:
            if not choice.terms:
                return Marked(
                    [
                        Finding(
                            Standing.UNREAD, "This picks a choice, but the choices were not given."
                        )
                    ]
                )
            marked = Marked(values=[Value(choice.terms[0], None, choice)], is_answer=True)
            self._judge_offer(marked)
            return marked
        line = read_line(text, self._reference.letters.points)
        marked = Marked(is_answer=line.is_answer and not line.is_check, is_check=line.is_check)
        for clause in line.clauses:
            marked.findings += self._judge_clause(clause, marked)
        if not marked.findings and not marked.values and not is_narration(text):
            marked.findings.append(_UNREAD)
        self._weigh(marked, line)
        return marked

    def _weigh(self, marked: Marked, line: Line) -> None:
        """What the line's purpose adds: an answer is judged, and so is a proof's reason."""
        if line.is_by_eye or self._proof:
            marked.findings = [
                found._replace(standing=Standing.FALSE) if _is_unproved(found) else found
                for found in marked.findings
            ]
        if marked.is_answer:
            self._judge_offer(marked)
        if self._proof:
            true = [found for found in marked.findings if found.standing == Standing.TRUE]
            facts = [fact for found in true for fact in found.facts if not _is_arithmetic(fact)]
            self._proof.has_gap |= (
                marked.standing != Standing.TRUE
                and bool(marked.findings or re.search("[A-Z]{2}", line.reason))
                and not any(c.is_supposed for c in line.clauses)
            )
            if facts:
                marked.findings.insert(0, self._proof.judge(facts, line.reason))

    def _judge_clause(self, clause: Clause, marked: Marked) -> list[Finding]:
        text = clause.text
        if clause.is_supposed:
            return (
                [Finding(Standing.UNKNOWN, wording.SUPPOSED)]
                if "=" in text and not marked.findings
                else []
            )
        if names := new_names(clause, self._reference.letters):
            self._working.own |= names
        if rule := judge_rule(text):
            return [rule]
        if is_relation(text):
            found = None if clause.is_definition else judge_relation(text, self._reference)
            if found and found.standing > Standing.UNMATCHED:
                self._working.believe_facts(found.facts)
            return [found] if found else []
        return self._judge_chains(clause, marked)

    def _judge_chains(self, clause: Clause, marked: Marked) -> list[Finding]:
        """Try each reading of a clause, and keep the one that is kindest to the student."""
        reference, tried = self._reference, []
        for chains in readings(clause.text, reference.letters, reference.problem.unit):
            chains = [self._continued(clause, chain) for chain in chains]
            working = self._working.copy()
            found = [f for chain in chains for f in _judged(chain, clause, working)]
            standing = max((f.standing for f in found), default=Standing.TRUE)
            if found or not tried:
                tried.append((standing, found, chains, working))
            if standing == Standing.TRUE and found:
                break
        if not tried:
            return [_UNREAD] if re.search("[=≈]", clause.text) and not clause.is_reason else []
        best = min(tried, key=lambda trial: trial[0])
        _, found, chains, self._working = best if best[0] == Standing.TRUE else tried[0]
        if chains and not clause.is_reason:
            self._last = chains[-1]
            values = filter(None, map(value_of, chains))
            marked.values += [v for v in values if v.chain.terms[1:] or _is_bare(clause.text)]
        return found

    def _continued(self, clause: Clause, chain: Chain) -> Chain:
        """A clause that begins with `=` goes on from the chain before it."""
        if clause.text[0] not in "=≈" or self._last is None:
            return chain
        subject, last = self._last.terms[0], self._last.terms[-1]
        return chain._replace(terms=(subject if quantities(last) else last, *chain.terms))

    def _judge_offer(self, marked: Marked) -> Finding | None:
        """Judge the values of a line as the answer; one that is right will do."""
        if not marked.values or not self._goals:
            return None
        found = [judge_answer(value, self._working, self._goals) for value in marked.values[::-1]]
        best = min(found, key=lambda finding: finding.standing)
        if best.standing == Standing.TRUE:
            kept = [f for f in marked.findings if f.standing != Standing.UNMATCHED or f.follows]
            marked.findings = [best, *kept]
        elif marked.standing < Standing.FALSE:
            earlier = [f.follows for f in marked.findings if f.follows]
            follows = best.follows if best.follows != self._working.line else None
            marked.findings.append(best._replace(follows=follows or next(iter(earlier), None)))
        return best

    def _judge_ending(self) -> Answer:
        """Find the answer, and judge it unless it was marked as one."""
        if self._proof:
            return (
                "right"
                if self._proof.is_complete
                else "unknown"
                if self._proof.has_gap
                else "missing"
            )
        offers = [(n, marked) for n, marked in enumerate(self.lines, 1) if marked.values]
        if not self._goals:
            return "unknown"
        for _, marked in reversed(offers):
            if marked.is_answer:
                return "right" if any(map(self._is_right, marked.values)) else "wrong"
        reached = [v for _, marked in offers for v in marked.values if self._is_right(v)]
        offers = [(n, marked) for n, marked in offers if not marked.is_check] or offers
        if not offers:
            return (
                "unknown" if any(m.standing == Standing.UNREAD for m in self.lines) else "missing"
            )
        number, last = offers[-1]
        if not any(map(self._is_right, last.values)):
            if any(v.name is not None for v in reached) or (
                reached and self._is_known(last.values[-1])
            ):
                return "right"
            if last.standing < Standing.FALSE and not reached:
                if self._may_be_unread(number):
                    return "unknown"
                if not self._concludes(last.values[-1]):
                    return "missing"
        self._working.line = number
        found = self._judge_offer(last)
        return "right" if found and found.standing == Standing.TRUE else "wrong"

    def _is_right(self, value: Value) -> bool:
        is_solved = (
            value.name is None
            or isinstance(value.name, Quantity)
            or value.name in self._goal_names(value)
        )
        return (
            is_solved and judge_answer(value, self._working, self._goals).standing == Standing.TRUE
        )

    def _goal_names(self, value: Value) -> list[Expr | None]:
        """A name such as `sin x` or `x + y` is an answer's only if the question asks for the like."""
        return [value.name] * any(not isinstance(goal.expr, Quantity) for goal in self._goals)

    def _is_known(self, value: Value) -> bool:
        """Whether a value is one that the problem gives, as the result of a check is."""
        return compute(value.expr, {}) in (90, 180, 360, *self._reference.stated_numbers)

    def _concludes(self, value: Value) -> bool:
        """Whether a value reads as a conclusion, and not as a given or an equation left unsolved."""
        if value.name is None:
            return True
        if not isinstance(value.name, Quantity):
            return bool(self._goal_names(value)) and not self._is_known(value)
        meanings = {measure.expr for measure in self._working.meaning(value.name).meanings[:1]}
        givens = self._reference.problem.equations
        return not any(eq.left in meanings and not quantities(eq.right) for eq in givens)

    def _may_be_unread(self, number: int) -> bool:
        """Whether the right answer may stand where we could not read it."""
        for n, (text, marked) in enumerate(zip(self._texts, self.lines, strict=True), 1):
            if n > number and marked.standing == Standing.UNREAD:
                return True
            if (
                n > number
                or marked.standing == Standing.UNREAD
                or (n == number and re.search("[a-z]{4}", text))
            ):
                written = map(float, re.findall(r"\d+(?:\.\d+)?", text)[-1:])
                if any(
                    abs(v - goal.value) <= 0.01 * abs(v) for v in written for goal in self._goals
                ):
                    return True
        return False


def _judged(chain: Chain, clause: Clause, working: Working) -> list[Finding]:
    """The findings on a chain, which may only give a letter its meaning."""
    if len(chain.terms) == 2 and all(isinstance(term, Quantity) for term in chain.terms):
        for name, meant in (chain.terms, chain.terms[::-1]):
            is_letter = (
                len(wording.written(name)) <= 2
                and not wording.written(name).isupper()
                or len(wording.written(name)) == 1
            )
            if is_letter and clause.is_definition and not working.meaning(name).is_firm:
                working.define(name, meant)
                return [Finding(Standing.TRUE, wording.DEFINITION)]
    found = working.judge(
        chain._replace(
            is_loose=chain.is_loose or clause.is_reason and not re.search("[=≅]", clause.text)
        )
    )
    if clause.is_definition and found and Standing.TRUE < worst(found).standing < Standing.FALSE:
        working.has_chosen = True
        return [Finding(Standing.UNKNOWN, "This sets a value of the student's own choosing.")]
    return found


def _is_bare(clause: str) -> bool:
    """Whether a clause is a value alone, perhaps after `it is` and before a unit."""
    words = set(re.findall(r"[a-z']{2,}", clause.lower()))
    return len(
        words - {"it", "it's", "its", "is", "about", "we", "approximately", "sq", "square"}
    ) <= 1 and not re.match(r"(?i)(?:add|subtract|divide|multiply|use|take)", clause)


def _is_unproved(finding: Finding) -> bool:
    return (
        finding.standing == Standing.SUSPECT
        and bool(finding.facts)
        and finding.comment != wording.UNSURE
    )


def _is_arithmetic(fact: object) -> bool:
    return isinstance(fact, Equation) and not quantities(*fact)
