"""Every conclusion of every theorem is measured in random figures that the construction builds."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from gold_core.budget import Budget
from gold_core.problem.draft import Draft
from gold_core.problem.facts import say
from gold_core.programs.laws import Law
from gold_core.reading.question import read_problem
from gold_core.reasoning.construction import other_layouts
from gold_core.reasoning.derivation import search
from gold_core.reasoning.realisation import facts_of, realise
from gold_core.reasoning.theorems import THEOREMS, Level
from tests.sketches import polar, sketch

CIRCLE = "A, B, C and D are on circle O."
CUT = "G is on AB. H is on CD. G is on segment EH. H is on segment GF."
DRAWN = {
    "∠A = 40.": sketch({"A": 100 + 0j, "B": 200j, "C": 90 + 120j, "D": 210 + 190j}, "AB BC CD DA"),
    "The area of the shaded region is 5.": sketch(
        {"O": 150 + 150j, "A": polar(0), "B": polar(100)}, "AB", "", "O:AB", [polar(50, 90)]
    ),
}
FIGURES = [
    *DRAWN,
    f"{CUT} AB ∥ CD.",
    f"{CUT} ABDC is a quadrilateral. ∠AGH = ∠GHD.",
    f"{CUT} ABDC is a quadrilateral. ∠EGB = ∠GHD.",
    f"{CUT} ABDC is a quadrilateral. ∠EGB = ∠CHF.",
    "ABCD is a quadrilateral. AB ∥ CD. E is on AD. F is on BC. EF ∥ AB.",
    "In triangle ABC, the external bisector of ∠A meets BC at D. AB = 3, AC = 5.",
    "ABECD is a pentagon. AB ∥ DC.",
    "In triangle ABC, D is on AB, E is on AC, DE ∥ BC. The area of △ADE is 4, the perimeter of "
    "△ADE is 12.",
    "In triangle ABC, AD and BE are medians and intersect at G. Connect DE. The area of △ABC is 9.",
    "In triangle ABC, the bisectors of ∠B and ∠C intersect at I. D is on BC, E is on AB, ID ⊥ "
    "BC, IE ⊥ AB.",
    "In triangle ABC, D is on BC, E is on AB, F is on AC, DE ⊥ AB, DF ⊥ AC, DE = DF. Connect AD.",
    "O is the circumcenter of triangle ABC. H is the orthocenter of triangle ABC. AH meets BC "
    "at D.",
    "In triangle ABC, AB = AC and AD is an altitude. Extend BC to E. The area of △ABC is 12.",
    "In triangle ABC, AB = BC, BC = CA. Extend AB to D. Extend BC to E. Extend CA to F. The "
    "perimeter is 9.",
    "In triangle ABC, ∠C = 90, ∠A = 30, CD is an altitude, M is the midpoint of AB. Connect CM.",
    "In triangle ABC, AB = 5, BC = 12, AC = 13. △ABC ∼ △DEF. △ABC ≅ △GHI. The area of △DEF is 7.",
    "In triangle ABC, AB = 4, BC = 5, AC = 6. In triangle DEF, DE = 8, EF = 10, DF = 12.",
    "ABCD is a parallelogram. The diagonals meet at O. DE is an altitude of △ABD. The area of "
    "ABCD is 9, the perimeter of ABCD is 14. The area of △ABC is x.",
    "ABCD is a quadrilateral, AB ∥ CD, AD ∥ BC, AB = BC, ∠A = 90. The diagonals meet at O. The "
    "area is 9.",
    "ABCD is a quadrilateral, AB = CD, AD = BC, AC = BD. The area of ABCD is 6.",
    "ABCD is a quadrilateral, AB = BC, BC = CD, CD = DA. The perimeter is 8.",
    "ABCD is a quadrilateral, ∠A = 90, ∠B = 90, ∠C = 90.",
    "ABCD is a quadrilateral, AB ∥ CD, AB = CD.",
    "ABCD is a quadrilateral, O is the midpoint of AC and BD.",
    "ABCD is a quadrilateral, AB = AD, CB = CD. The diagonals meet at O. The area of ABCD is 5.",
    "ABCD is a trapezoid, AB ∥ CD, ∠A = 60, ∠B = 60. MN is the median of ABCD. The area of ABCD "
    "is 9.",
    "Regular pentagon ABCDE is inscribed in circle O. The area of ABCDE is 20.",
    "Equilateral pentagon ABCDE is inscribed in circle O.",
    "Circle O is inscribed in square ABCD. The area of the circle is x, its circumference is 8.",
    "ABCD is a quadrilateral inscribed in circle O. AC and BD meet at E. AB = CD. AD and BC are "
    "chords.",
    "AB is a diameter of circle O. CD is a chord, CD ⊥ AB at E. Connect AC, BC and OC. The "
    "length of arc AC is 2. The area of sector AOC is 3.",
    "AB and CD are chords of circle O, M is the midpoint of AB, N is the midpoint of CD, OM = ON.",
    "PA and PB are tangent to circle O at A and B. Connect AB. C and D are on circle O, C is on "
    "PD.",
    f"{CIRCLE} A is on PB. C is on PD.",
    "A is on circle O. OA ⊥ AP.",
]


def _recording(theorem, conclusions):
    def recorded(known):
        for finding in theorem.search(known):
            conclusions.add((theorem.id, finding.conclusion))
            yield finding

    return replace(theorem, search=recorded)


def _studies(text, budget):
    """A drawn figure as it is constructed, or two random layouts of one that is only described."""
    problem = read_problem(DRAWN.get(text), text, budget)
    assert problem.unread == ()
    layouts = other_layouts(problem.figure, facts_of(problem.givens), budget, 12)
    for figure in islice(layouts, 2):
        placed = Draft.of(problem)
        placed.figure = figure
        yield realise(placed, None, budget)


@cache
def audit(text):
    """How often each theorem was used in a figure's layouts, and its false conclusions."""
    uses, false, budget = Counter(), set(), Budget(600)
    for found in _studies(text, budget):
        conclusions = set()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(search, "THEOREMS", [_recording(t, conclusions) for t in THEOREMS])
            attempt, _ = next(search.searches(found, None, budget))
            attempt.run(max(Level))
        figure = attempt.problem.figure
        scene = found.scene.extended(figure)
        for name, conclusion in conclusions:
            uses[name] += 1
            false |= {(name, say(f, figure)) for f in _forms(conclusion) if not scene.truth(f)}
    return uses, false


def _forms(conclusion):
    """A conclusion as it is shown and, if that differs, as its program's step states it."""
    if isinstance(conclusion, Law):
        return {conclusion.equation, conclusion._replace(wording=None).equation}
    return {conclusion}


@pytest.mark.parametrize("text", FIGURES, ids=range(len(FIGURES)))
def test_every_conclusion_holds_in_the_figure(text):
    uses, false = audit(text)
    assert uses
    assert false == set()


def test_every_theorem_is_used_in_some_figure():
    used = {name for text in FIGURES for name in audit(text)[0]}
    assert {theorem.id for theorem in THEOREMS} - used == set()


def test_ids_and_names_are_distinct():
    assert len({t.id for t in THEOREMS}) == len({t.name for t in THEOREMS}) == len(THEOREMS)
