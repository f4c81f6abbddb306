"""The solver's own proofs and steps earn full marks whole, and never when they are spoilt."""

import re
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from gold_core.checking.arguments.reasons import SMALL, TACIT, citation_in
from gold_core.pipeline import checker_for
from gold_core.reasoning.theorems import THEOREMS
from gold_core.synthesis.examples import load_examples

PROOFS = [
    "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that △ABD ≅ △ACD.",
    "AD and BC meet at E. AB ∥ CD and AE = ED. Prove that AB = CD.",
    "AC and BD meet at E. AE = EC and BE = ED. Prove that AB ∥ CD.",
    "In quadrilateral ABCD, AB = AD and ∠BAC = ∠DAC. Prove that BC = DC.",
    "In triangle ABC, D is on AB, E is on AC and DE ∥ BC. Prove that △ADE ∼ △ABC.",
    "In triangle ABC, AB = AC, D is on AB, E is on AC and DE ∥ BC. Prove that AD = AE.",
    "In triangle ABC, AB = AC, D is on AB, E is on AC and AD = AE. Prove that BE = CD.",
    "ABCD is a parallelogram. E is on AB, F is on CD and AE = CF. Prove that DE = BF.",
]
CALCULATIONS = ["exterior-angle", "parallel-lines", "inscribed-angle", "crossing-chords"]
WRONG_REASONS = ["vertically opposite angles", "SSS", "RHS", "cyclic quadrilateral", "CPCTC"]
WRONG_REASONS += ["angles in the same segment", "corresponding angles", "angle in a semicircle"]
EXAMPLES = {example.image.stem: example for example in load_examples()}
NAMED = {theorem.name: theorem for theorem in THEOREMS}


@cache
def solved(problem, letters):
    """A checker, and our steps as a student would copy them. A proof's points are renamed."""
    if example := EXAMPLES.get(problem):
        checker = checker_for(None, f"{example.text} Give reasons.", diagram=example.diagram)
    else:
        renamed = str.maketrans("ABCDEF", letters)
        text = re.sub(r"\b[A-F]+\b", lambda name: name[0].translate(renamed), problem)
        checker = checker_for(None, text)
    return checker, [(step.statement, step.reason) for step in checker.result.steps]


def is_full(checker, steps):
    found = checker.check([f"{statement} ({reason})" for statement, reason in steps])
    return found.marks == found.out_of > 0


def needed(steps):
    """The steps that alone use some theorem which no teacher lets a student skip."""
    theorems = [NAMED.get(reason) for _, reason in steps]
    once = {theorem for theorem in theorems if theorem and theorems.count(theorem) == 1}
    return [n for n, theorem in enumerate(theorems) if theorem in once - TACIT - SMALL]


problems = st.tuples(st.sampled_from(PROOFS + CALCULATIONS), st.sampled_from(["ABCDEF", "NKMLHG"]))


@settings(max_examples=30)
@given(problems)
def test_whole_they_earn_full_marks(problem):
    assert is_full(*solved(*problem))


@settings(max_examples=40)
@given(problems, st.data())
def test_without_a_needed_line_they_never_do(problem, data):
    checker, steps = solved(*problem)
    n = data.draw(st.sampled_from(needed(steps)))
    assert not is_full(checker, steps[:n] + steps[n + 1 :])


@settings(max_examples=60)
@given(problems, st.data())
def test_nor_with_a_reason_spoilt(problem, data):
    checker, steps = solved(*problem)
    n = data.draw(st.sampled_from(needed(steps)))
    others = [r for r in WRONG_REASONS if NAMED[steps[n][1]] not in citation_in(r).theorems]
    wrong = steps[n][0], data.draw(st.sampled_from([*others, "given"]))
    assert not is_full(checker, [*steps[:n], wrong, *steps[n + 1 :]])
