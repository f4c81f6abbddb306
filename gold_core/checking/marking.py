"""Going through one solution line by line."""

import math
import re
from collections.abc import Iterator, Sequence

from gold_core.algebra.expressions import Number, Operation, Quantity, constant, quantities
from gold_core.budget import Exhausted
from gold_core.checking import wording
from gold_core.checking.answers import judge_offer
from gold_core.checking.arguments.proofs import Outcome
from gold_core.checking.calculations import judge_chain, judge_roots
from gold_core.checking.coordinates import take_points
from gold_core.checking.definitions import judge_test
from gold_core.checking.findings import UNSURE, Finding, MarkedLine, Standing, Value, worst
from gold_core.checking.measures import Measure
from gold_core.checking.names import with_angles_signed
from gold_core.checking.presentation import in_other_units
from gold_core.checking.reading import prose
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.reading.chains import Chain, readings
from gold_core.checking.reading.conversions import after
from gold_core.checking.reading.lines import Clause, Line, read_line
from gold_core.checking.reading.programs import ProgramStep, read_program
from gold_core.checking.reading.pupils import in_context, retyped, why_unreadable, with_squares
from gold_core.checking.reading.sequels import going_on
from gold_core.checking.relations import is_relation, judge_relation
from gold_core.checking.rules import judge_rule
from gold_core.checking.scales import judge_scales
from gold_core.checking.sections import Target
from gold_core.checking.working import Working
from gold_core.text.units import UNITS
from gold_core.text.values import number_in, parse_value

MAX_LINE_LENGTH = 2000
_BY_CONTRADICTION = re.compile(r"(?i)contradict|contrary|absurd")
_TO_SCALE = re.compile(r"(?i)\b(?:scale|map|model|plan|blueprint|represents?)\b")
_ITEM = r"[\d.]+ ?(?:°|[a-w]{1,2}\b)?"
_BETWEEN = re.compile(r" ?(?:[x×:]|\bby\b|\band\b) ?")
_LIST = re.compile(rf"[a-z ]*{_ITEM}(?:(?:, |{_BETWEEN.pattern}){_ITEM})+")  # of several answers
_UNREAD = Finding(Standing.UNREAD, wording.UNREAD)


class Marking:
    """Finds the truth of each line of one part. `goals` are the values that would answer it."""

    def __init__(
        self, working: Working, targets: Sequence[Target], lines: Sequence[MarkedLine]
    ) -> None:
        self.working, self.lines, self._reference = working, lines, working.reference
        self.proof: Outcome | None = None
        self._last: Chain | None = None
        self._is_interrupted = False  # by words, or by what we could not read, since that chain
        self._above = ""  # the last line that was read
        self.last_line = next((line for line in reversed(lines) if line.text), None)
        texts = [line.text[:MAX_LINE_LENGTH] for line in lines]
        self._whole = " ".join(texts)
        self._is_a_percentage = any(target.unit == "%" for target in targets)
        self.goals = [_goals(target, texts) for target in targets]
        is_firm = all(t.measure and t.is_firm and t.spared is None for t in targets)
        program = read_program([line.text for line in lines], self._reference.result.numbers)
        for place, line in enumerate(lines, 1):
            self.working.line = line.number
            try:
                self.working.budget.check(len(line.text) // 2)
                self._run(line, program[place]) if place in program else self._mark(line)
                if line.is_answer and line.values and is_firm:
                    judge_offer(line, self.working, [g for goals in self.goals for g in goals])
            except Exhausted:
                line.findings, line.values = [_UNREAD._replace(comment=wording.TOO_MUCH)], []
        for line in (line for line in lines if line.number in self.working.excused):
            line.findings = [one if one.facts else one.loosened() for one in line.findings]
        judge_scales(lines, self._reference.result.text)
        if self._reference.is_proof and _BY_CONTRADICTION.search(" ".join(texts)):
            for line in lines:
                line.findings = [_supposed(finding) for finding in line.findings]
                line.is_assumed = False

    def _run(self, line: MarkedLine, steps: list[ProgramStep]) -> None:
        for text, chain in steps:
            found = [_UNREAD] if chain is None else judge_chain(chain, self.working)
            lead = f"{text}: " if steps[1:] else ""
            line.findings += [finding._replace(charge=lead + finding.charge) for finding in found]
            for name, held in self.working.held.items():  # a program never reuses a name
                if held.meanings[0].words and not self._reference.doubt:
                    self.working.define(name, held._replace(is_exact=True, is_firm=True))
            if chain and len(chain.terms) == 1:
                line.values, line.is_answer = [Value(chain.terms[0])], True

    def _mark(self, line: MarkedLine) -> None:
        if not line.text:
            line.findings = [Finding(Standing.UNKNOWN, wording.EMPTY)]
        elif prose.gives_up(line.text):
            line.findings = [Finding(Standing.UNKNOWN, wording.PROSE)]
        elif len(line.text) > MAX_LINE_LENGTH:
            line.findings = [_UNREAD._replace(comment="This line is too long to be read.")]
        elif cause := why_unreadable(line.text):
            line.findings = [_UNREAD._replace(comment=cause)]
        elif (
            picked := prose.picked_choice(retyped(line.text), self._reference.choices)
        ) is not None:
            line.values, line.is_answer = [Value(value) for value in picked], True
            line.findings = [] if picked else [_UNREAD._replace(comment=wording.NO_CHOICES)]
        else:
            self._read(line)

    def _read(self, line: MarkedLine) -> None:
        text = with_squares(
            after(self._above, line.text), self._whole, self._reference.stated_numbers
        )
        if prose.is_a_test(text) and not re.search("(?i)cong|similar", text):
            asked = (claim[0] for goal in self._reference.problem.goals for claim in goal.claims)
            is_alone = line is self.last_line
            text = next((w for w in asked if is_alone and w in ("congruent", "similar")), text)
        if self._is_a_percentage and "=" not in text:
            text = re.sub(r"(?<=\d) ?(?:%|per ?cent)(?! of)", "", text)
        text = in_context(text, self._reference.result.text)
        if self.goals[1:] and line is self.last_line and _LIST.fullmatch(text[:100]):
            text = _BETWEEN.sub(" ; ", text)
        if self._reference.is_on_axes:
            text, line.findings = take_points(text, self._reference)
            self._is_interrupted |= bool(line.findings)
        read, self._above = read_line(text, self._reference.letters.points), line.text
        line.is_answer, line.is_check = read.is_answer and not read.is_check, read.is_check
        line.is_given, line.is_assumed = read.is_given, read.is_assumed
        line.is_by_eye = read.is_by_eye
        unsolved = self.working.unsolved
        for clause in read.clauses:
            found = self._judge_clause(clause, line)
            line.findings += [one._replace(is_premise=clause.is_reason) for one in found]
        is_wished = any(clause.is_denied for clause in read.clauses)
        line.is_heading = is_wished or prose.is_heading(line.text)
        if not (line.findings or line.values or is_wished) and line is self.last_line:
            line.values = self._in_a_sentence(line.text)
        elif not (line.values or is_wished) and line is self.last_line:
            line.values = self._right_ending(line.text)
        elif line is self.last_line and line.standing > Standing.TRUE and line.text.count("=") > 1:
            is_unnamed = bool(line.values) and isinstance(line.values[-1].name, Operation)
            line.values += self._right_ending(line.text) if is_unnamed else []
        if self._reference.is_on_axes:  # the side of a curve's equation is no result
            line.values = [value for value in line.values if not _has_x_and_y(value)]
        if picked := prose.closing_choice(line.text, self._reference.choices):
            line.values, line.is_answer = [Value(value) for value in picked], True
        is_prose = not line.findings and not line.values
        if is_prose and not line.is_heading and not prose.is_narration(line.text):
            line.findings = [_UNREAD]
        line.has_reason = read.has_reason or (is_prose and not line.is_heading)
        if read.is_by_eye or (self._reference.is_proof and self._reference.refutes):
            line.findings = [_without_excuse(finding) for finding in line.findings]
        if _is_a_rate(text) or (
            _TO_SCALE.search(self._reference.result.text) and _has_two_units(text)
        ):
            line.findings = [finding.loosened() for finding in line.findings]
        line.findings += _misstated(read) + judge_test(line.text) + judge_roots(text, unsolved)

    def _in_a_sentence(self, text: str) -> list[Value]:
        """`It reaches 12 metres up the wall`, as a last line, offers its one new number."""
        right = {goal.value for goals in self.goals for goal in goals}
        known = {*self._reference.stated_numbers, 90, 180, 360} - right
        new = [one for one in amounts_in(text) if one.value not in known]
        if len(new) != 1 or self._reference.is_proof or not prose.is_a_conclusion(text):
            return []
        return [Value(Number(new[0].value, new[0].digits or f"{new[0].value:.10g}"))]

    def _right_ending(self, text: str) -> list[Value]:
        """A last line that ends in `= 11.4` offers that if it is right, however it gets there."""
        found = re.search(r"[=≈] ?[£$€₹]?(-?\d+(?:\.\d+|/\d+)?)\D{0,12}$", text)
        value = number_in(found[1]) if found else None
        right = [goal.value for goals in self.goals for goal in goals]
        if value is None or not any(math.isclose(value, v, rel_tol=0.01) for v in right):
            return []
        return [Value(parse_value(found[1]))] if found else []

    def _judge_clause(self, clause: Clause, line: MarkedLine) -> list[Finding]:
        if clause.is_denied:
            is_alone = re.search(r"=|\d", clause.text) and not line.findings
            return [Finding(Standing.UNKNOWN, wording.DENIED)] if is_alone else []
        self.working.own |= prose.new_names(clause, self._reference.letters)
        if rule := judge_rule(clause.text):
            is_a_reason = self._reference.problem.instructions.wants_reasons
            is_misstated = is_a_reason and rule.standing == Standing.SUSPECT
            return [rule._replace(standing=Standing.FALSE) if is_misstated else rule]
        if not is_relation(clause.text):
            return self._judge_chains(clause, line)
        found = None if clause.is_definition else judge_relation(clause.text, self._reference)
        return [found.loosened() if clause.is_supposed else found] if found else []

    def _judge_chains(self, clause: Clause, line: MarkedLine) -> list[Finding]:
        """Take the first reading of a clause in which all is true, or else the plainest."""
        kept = None
        for n, read in enumerate(self._readings(clause)):
            chains = [self._in_context(chain, clause) for chain in read or ()]
            working = self.working.copy()
            found = [finding for chain in chains for finding in _judged(chain, clause, working)]
            is_true = bool(found) and worst(found).standing == Standing.TRUE
            if is_true or (n == 0 and read is not None) or (kept and _excuses(found, kept[0])):
                kept = found, chains, working
            if is_true:
                break
        if kept is None:
            self._is_interrupted = True
            if "=" in clause.text:  # it may have been a step of the algebra
                self.working.unsolved = None
            return [_UNREAD] if re.search("[=≈]", clause.text) and not clause.is_reason else []
        found, chains, self.working = kept
        is_worked = clause.is_reason and "=" in clause.text
        if chains and (is_worked or not clause.is_reason):
            line.chains += [chain.terms for chain in chains]
            self._last, self._is_interrupted = chains[-1], False
        elif not chains:
            self._is_interrupted = True
        self._is_interrupted |= bool(
            re.search(r"\d ?: ?[\d.]+$", clause.text)
        )  # a ratio's last term
        if chains and not clause.is_reason:
            line.has_working |= any(isinstance(t, Operation) for c in chains for t in c.terms)
            whole = [chain for chain in chains if chain.terms[1:] or prose.is_bare(clause.text)]
            words = prose.subject_of(clause.text)
            line.values += (v._replace(words=words) for v in map(_value_of, whole) if v)
        elif is_worked and not line.values:  # as in `by Pythagoras c = 13`
            stated = [c for c in chains[-1:] if quantities(*c.terms) or not c.terms[1:]]
            line.values += filter(None, map(_value_of, stated))
        return found

    def _readings(self, clause: Clause) -> Iterator[list[Chain] | None]:
        """The ways to read a clause. One that goes on from the last result may be misread."""
        letters, unit = self._reference.letters, self._reference.problem.unit
        last = constant(self._last.terms[-1]) if self._last else None
        if self._reference.is_on_axes and unit is None:  # `2m` is twice the gradient
            letters = letters._replace(variables=letters.variables | {"m"})
        sequel = going_on(clause.text, last) if last is not None else None
        has_own_start = re.match(r"x2\b|-", clause.text) or clause.text[0] in letters.variables
        if not sequel or has_own_start:
            yield from readings(with_angles_signed(clause.text, self._reference), letters, unit)
        for read in readings(sequel, letters, unit) if sequel else ():
            yield read and [chain._replace(is_loose=True) for chain in read]

    def _in_context(self, chain: Chain, clause: Clause) -> Chain:
        """A clause that begins with `=` goes on from the chain just before it."""
        is_in_words = clause.is_reason and not re.search("[=≅]", clause.text)
        chain = chain._replace(is_loose=chain.is_loose or clause.is_supposed or is_in_words)
        if clause.text[0] not in "=≈" or self._last is None:
            return chain
        subject, last = self._last.terms[0], self._last.terms[-1]
        if self._is_interrupted and not quantities(last):
            return chain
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


def _has_x_and_y(value: Value) -> bool:
    names = {name.names[0] for name in quantities(value.name)} if value.name else set()
    return names == {"x", "y"}


def _excuses(other: Sequence[Finding], plain: Sequence[Finding]) -> bool:
    """Whether another reading of a clause claims as much, without the plain one's slip."""
    has_slip = [any(f.error == "calculation" for f in found) for found in (plain, other)]
    is_as_full = has_slip == [True, False] and len(other) >= len(plain)
    return is_as_full and worst(other).standing < Standing.FALSE


def _has_two_units(line: str) -> bool:
    """On a map `1 cm = 500 m` is no conversion."""
    return len({amount.unit for amount in amounts_in(line)} - {None}) > 1


def _is_a_rate(line: str) -> bool:
    """`20 min = 6π cm` says what goes with what."""
    amounts = amounts_in(line)
    if line.count("=") != 1 or len(amounts) != 2 or not re.match(r"[\d.]+ ?[A-Za-z]+ ?=", line):
        return False
    one, other = (UNITS[a.unit].dimension if a.unit in UNITS else "" for a in amounts)
    return one not in ("", "angle", other) and (bool(other) or one == "time")


def _without_excuse(finding: Finding) -> Finding:
    """A claim that the givens leave open is an error in a proof, or when it is made by eye."""
    is_open = finding.standing == Standing.SUSPECT and finding.facts and finding.comment != UNSURE
    return finding._replace(standing=Standing.FALSE) if is_open else finding


def _supposed(finding: Finding) -> Finding:
    """A proof by contradiction says false things on purpose."""
    is_kept = finding.standing <= Standing.UNREAD or finding.error == "calculation"
    return finding if is_kept else Finding(Standing.UNKNOWN, wording.SUPPOSED)


def _goals(target: Target, lines: Sequence[str]) -> list[Measure]:
    """The answer, also in each other unit that the student uses."""
    if (measure := target.measure) is None:
        return []
    others = [measure.value / 100] if target.unit == "%" else in_other_units(target, lines)
    return [measure, *(measure._replace(value=value) for value in others)]


def _misstated(read: Line) -> list[Finding]:
    """A rule in brackets, such as `(co-interior angles are equal)`, is a reason."""
    rules = (judge_rule(words) for aside in read.asides for words in re.split(",|;| and ", aside))
    wrong = [rule for rule in rules if rule and rule.standing >= Standing.SUSPECT]
    return [
        Finding(Standing.FALSE, "", f"This reason is misstated. {r.charge}", "reason")
        for r in wrong
    ]
