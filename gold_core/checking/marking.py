"""Going through one solution line by line."""

import re
from collections.abc import Sequence

from gold_core.algebra.expressions import Equation, Quantity, quantities
from gold_core.check_result import Answer
from gold_core.checking import wording
from gold_core.checking.answers import judge_ending, judge_offer
from gold_core.checking.calculations import judge_chain
from gold_core.checking.findings import UNSURE, Finding, MarkedLine, Standing, Value, worst
from gold_core.checking.measures import Measure
from gold_core.checking.proofs import Proof
from gold_core.checking.reading import prose
from gold_core.checking.reading.chains import Chain, readings
from gold_core.checking.reading.lines import Clause, Line, read_line, without_numbering
from gold_core.checking.reading.programs import ProgramStep, read_program
from gold_core.checking.relations import is_relation, judge_relation
from gold_core.checking.rules import judge_rule
from gold_core.checking.working import Working

MAX_LINE_LENGTH = 500
_UNREAD = Finding(Standing.UNREAD, wording.UNREAD)


class Marking:
    """The findings on each line of a solution, and on its answer, which should be in `goals`."""

    def __init__(self, working: Working, goals: Sequence[Measure], lines: Sequence[str]) -> None:
        self._working, self._goals = working, goals
        self._reference = reference = working.reference
        self._last: Chain | None = None
        texts = without_numbering([line[: 2 * MAX_LINE_LENGTH] for line in lines])
        is_provable = reference.is_proof and reference.scene and not reference.doubt
        self._proof = Proof(reference, texts) if is_provable else None
        program = read_program(texts, reference.result.numbers)
        self.lines = [MarkedLine(number, text) for number, text in enumerate(texts, 1)]
        for line in self.lines:
            self._working.line = line.number
            if line.number in program:
                self._run(line, program[line.number])
            else:
                self._mark(line)
            if line.is_answer and line.values and goals:
                judge_offer(line, self._working, goals)
        self.answer = self._judge_ending()

    def _judge_ending(self) -> Answer:
        if self._proof and self._proof.is_complete:
            return "right"
        if self._proof:
            return "unknown" if self._proof.has_gap else "missing"
        return judge_ending(self.lines, self._working, self._goals) if self._goals else "unknown"

    def _run(self, line: MarkedLine, steps: list[ProgramStep]) -> None:
        for text, chain in steps:
            found = [_UNREAD] if chain is None else judge_chain(chain, self._working)
            lead = f"{text}: " if steps[1:] else ""
            line.findings += [finding._replace(charge=lead + finding.charge) for finding in found]
            for name, held in self._working.held.items():  # a program never reuses a name
                if held.meanings[0].words and not self._reference.doubt:
                    self._working.define(name, held._replace(is_exact=True, is_firm=True))
            if chain and len(chain.terms) == 1:
                line.values, line.is_answer = [Value(chain.terms[0])], True

    def _mark(self, line: MarkedLine) -> None:
        if not line.text:
            line.findings = [Finding(Standing.UNKNOWN, wording.EMPTY)]
        elif len(line.text) > MAX_LINE_LENGTH:
            line.findings = [_UNREAD._replace(comment="This line is too long to be read.")]
        elif (picked := prose.picked_choice(line.text, self._reference.choices)) is not None:
            line.values, line.is_answer = [Value(value) for value in picked], True
            line.findings = [] if picked else [_UNREAD._replace(comment=wording.NO_CHOICES)]
        else:
            read = read_line(line.text, self._reference.letters.points)
            line.is_answer, line.is_check = read.is_answer and not read.is_check, read.is_check
            for clause in read.clauses:
                line.findings += self._judge_clause(clause, line)
            if not line.findings and not line.values and not prose.is_narration(line.text):
                line.findings = [_UNREAD]
            if read.is_by_eye or self._proof:
                line.findings = [_without_excuse(finding) for finding in line.findings]
            if self._proof:
                _judge_reason(line, read, self._proof)

    def _judge_clause(self, clause: Clause, line: MarkedLine) -> list[Finding]:
        if clause.is_denied:
            is_alone = re.search(r"=|\d", clause.text) and not line.findings
            return [Finding(Standing.UNKNOWN, wording.DENIED)] if is_alone else []
        self._working.own |= prose.new_names(clause, self._reference.letters)
        if rule := judge_rule(clause.text):
            return [rule]
        if not is_relation(clause.text):
            return self._judge_chains(clause, line)
        found = None if clause.is_definition else judge_relation(clause.text, self._reference)
        return [found.loosened() if clause.is_supposed else found] if found else []

    def _judge_chains(self, clause: Clause, line: MarkedLine) -> list[Finding]:
        """Take the first reading of a clause in which all is true, or else the plainest."""
        reference, kept = self._reference, None
        for n, read in enumerate(readings(clause.text, reference.letters, reference.problem.unit)):
            chains = [self._in_context(chain, clause) for chain in read or ()]
            working = self._working.copy()
            found = [finding for chain in chains for finding in _judged(chain, clause, working)]
            is_true = bool(found) and worst(found).standing == Standing.TRUE
            if is_true or (n == 0 and read is not None):
                kept = found, chains, working
            if is_true:
                break
        if kept is None:
            return [_UNREAD] if re.search("[=≈]", clause.text) and not clause.is_reason else []
        found, chains, self._working = kept
        if chains and not clause.is_reason:
            self._last = chains[-1]
            whole = [chain for chain in chains if chain.terms[1:] or prose.is_bare(clause.text)]
            line.values += filter(None, map(_value_of, whole))
        return found

    def _in_context(self, chain: Chain, clause: Clause) -> Chain:
        """A clause that begins with `=` goes on from the chain before it."""
        is_in_words = clause.is_reason and not re.search("[=≅]", clause.text)
        chain = chain._replace(is_loose=chain.is_loose or clause.is_supposed or is_in_words)
        if clause.text[0] not in "=≈" or self._last is None:
            return chain
        subject, last = self._last.terms[0], self._last.terms[-1]
        return chain._replace(terms=(subject if quantities(last) else last, *chain.terms))


def _judged(chain: Chain, clause: Clause, working: Working) -> list[Finding]:
    """The findings on a chain, which after `let` may only give a letter its meaning."""
    if not clause.is_definition:
        return judge_chain(chain, working)
    if len(chain.terms) == 2 and all(isinstance(term, Quantity) for term in chain.terms):
        for name, meant in (chain.terms, chain.terms[::-1]):
            if prose.is_letter(wording.written(name)) and not working.meaning(name).is_firm:
                working.define(name, working.meaning(meant))
                return [Finding(Standing.TRUE, wording.DEFINITION)]
    found = judge_chain(chain, working)
    if found and Standing.TRUE < worst(found).standing < Standing.FALSE:
        working.has_chosen = True
        return [Finding(Standing.UNKNOWN, wording.CHOSEN)]
    return found


def _value_of(chain: Chain) -> Value | None:
    """What a chain arrives at: its last term, if that is a number."""
    terms = chain.terms
    if len(terms) == 2 and isinstance(terms[1], Quantity) and not quantities(terms[0]):
        terms = terms[::-1]
    name = next((term for term in terms if quantities(term)), None)
    return None if quantities(terms[-1]) else Value(terms[-1], name, chain.is_rounded)


def _without_excuse(finding: Finding) -> Finding:
    """A claim that the givens leave open is an error in a proof, or when it is made by eye."""
    is_open = finding.standing == Standing.SUSPECT and finding.facts and finding.comment != UNSURE
    return finding._replace(standing=Standing.FALSE) if is_open else finding


def _judge_reason(line: MarkedLine, read: Line, proof: Proof) -> None:
    true = (finding for finding in line.findings if finding.standing == Standing.TRUE)
    facts = [fact for finding in true for fact in finding.facts]
    facts = [fact for fact in facts if not isinstance(fact, Equation) or quantities(*fact)]
    has_claims = bool(line.findings or re.search("[A-Z]{2}", line.text))
    is_goal = any(clause.is_denied for clause in read.clauses)
    proof.has_gap |= line.standing != Standing.TRUE and has_claims and not is_goal
    if facts:
        line.findings.insert(0, proof.judge(facts, read.reason))
