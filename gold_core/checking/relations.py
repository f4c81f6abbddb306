"""Judging claims that are not equations: parallels, similar triangles, kinds of shape."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations

from gold_core.algebra.expressions import Equation, degrees
from gold_core.checking import wording
from gold_core.checking.findings import UNSURE, Finding, Standing
from gold_core.checking.reference import Reference
from gold_core.problem.facts import Fact, Relation, length, say
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import corners, namings, polygons, sides
from gold_core.reading.plane.clauses import state
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, parse_clause
from gold_core.text.token import Token
from gold_core.text.tokens import tokenise

_RELATION = re.compile(
    r"""[∥⊥∼] | \bbisects?\b | (?:△|(?<![∠⌒])\b[A-Z]{3}).*(?:≅|congruent) | triangles.*congruent
      | ^(?:congruent|similar)(?:\ triangles)?$ | \bthey\W+a?re\ congruent
      | \b(?:is|are)\b.*\b(?:parallel|perpendicular|similar|midpoints?|bisector|tangent|isosceles
          |equilateral|right(?!\ angles?\b)|parallelogram|rectangle|rhombus|square|kite|trapez\w+
          |median|altitude|midsegment|centroid)\b""",
    re.VERBOSE,
)
_TEST = re.compile(
    r"(?i)(?<![△≅∼] )(?<![△≅∼])\b(?:sss|sas|asa|aas|rhs|aaa?|hl(?=\W*$))\b(?! ?[≅∼])"
)
_HAS_A_SIZE = re.compile(r"=|\b(?:is|are) (?:about )?\d|\bbe\b")
_MOST_PAIRED = 8  # triangles
_MOST_WORDS = 10  # in a clause that we trust ourselves to refute
_TRIMMED = 6  # words at either end of a clause that may be dropped
Options = list[list[Fact]]


def is_relation(clause: str) -> bool:
    """Whether a clause states a relation, and not an equation."""
    return bool(_RELATION.search(_TEST.sub("", clause).strip())) and not _HAS_A_SIZE.search(clause)


def judge_relation(clause: str, reference: Reference) -> Finding | None:
    """The finding on a relation; None if it can't be read as one about this figure."""
    scene, clause = reference.scene, _TEST.sub("", clause).strip()
    options = _options(clause, reference) or _options(clause.partition(" with ")[0], reference)
    if not options:
        return None
    if scene is None:
        return Finding(Standing.UNKNOWN, wording.IN_DOUBT)
    truths = [[scene.truth(fact) for fact in option] for option in options]
    for option, truth in zip(options, truths, strict=True):
        if all(truth):
            return Finding(Standing.TRUE, wording.HOLDS, facts=tuple(option))
    if not reference.refutes:
        return Finding(Standing.UNKNOWN, wording.IN_DOUBT, facts=tuple(options[0]))
    is_general = not re.search(r"[A-Z]{2}|(?i:triangle|congruent|similar|\b(?:it|this)\b)", clause)
    if is_general or len(re.findall(r"\b[a-z]{2,}", clause)) > _MOST_WORDS:
        return Finding(Standing.UNKNOWN, UNSURE)
    finding = _not_shown(clause, options, truths, reference)
    is_a_likeness = options[0][0][0] in ("congruent", "similar")
    are_all_tried = (
        is_a_likeness and reference.is_proof and len(polygons(reference.figure, 3)) <= _MOST_PAIRED
    )
    if not re.search("[A-Z]{2}", clause) and not are_all_tried:  # they may mean another shape
        return finding._replace(standing=min(finding.standing, Standing.SUSPECT), comment=UNSURE)
    return finding


def _not_shown(
    clause: str, options: Options, truths: list[list[bool | None]], reference: Reference
) -> Finding:
    fact = options[0][[bool(truth) for truth in truths[0]].index(False)]
    if reordered := _reordered(fact, reference):
        if not re.search("[∼≅]", clause):
            return Finding(Standing.TRUE, wording.HOLDS, facts=(reordered,))
        comment = f"The letters are out of order: {say(reordered, reference.figure)}."
        slip = "the wrong vertices were matched"
        if reference.is_proof:
            return Finding(Standing.TRUE, comment, facts=(reordered,))
        return Finding(Standing.SUSPECT, comment, comment, "statement", slip, facts=(fact,))
    looks_so = any(all(map(reference.looks_so, option)) for option in options)
    if not all(False in truth for truth in truths):
        return wording.not_given(fact, looks_so)
    if looks_so:
        return Finding(Standing.FALSE, "", wording.ONLY_DRAWN, "drawing", facts=(fact,))
    return Finding(Standing.FALSE, "", "The givens make this false.", "statement", facts=(fact,))


def _reordered(fact: Fact, reference: Reference) -> Fact | None:
    """A similarity or a congruence with its vertices matched so that it holds."""
    if not isinstance(fact, Relation) or fact.predicate not in ("similar", "congruent"):
        return None
    first, second = fact.parts
    others = (fact._replace(parts=(first, naming)) for naming in namings(second))
    return next(
        (other for other in others if reference.scene and reference.scene.truth(other)), None
    )


def _options(clause: str, reference: Reference) -> Options:
    """The ways in which a clause can be true, each as facts."""
    figure, claims = reference.figure, [c for goal in reference.problem.goals for c in goal.claims]
    word = re.search("congruent|similar", clause)
    if word and not re.search(r"[A-Z]{2}|\b(?:angles?|sides?)\b", clause):
        asked: Options = [[claim] for claim in claims if claim[0] == word[0]]
        return asked or list(_of_some_triangle(f"triangles {word[0]}", figure))
    if not re.search("[A-Z]{2}", clause) and re.search(
        r"(?i)\b(?:triangles?|it|this|they)\b", clause
    ):
        return list(_of_some_triangle(clause, figure))
    for tokens in _trimmings(tokenise(clause, reference.letters.points)):
        problem = Reading.of(reference.problem)
        problem.givens = []
        with suppress(NotUnderstood):
            state(problem, parse_clause(tokens))
            return _as_facts(problem) if reference.has_all_of(problem.figure) else []
    return []


def _trimmings(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens, then without the words that lead or end them."""
    named = [n for n, token in enumerate(tokens) if token.kind in ("NAME", "VARIABLE")]
    links = [n for n, token in enumerate(tokens) if token.kind == "LINK"]
    if links:
        for start in range(min(_TRIMMED, *named[:1], links[0]) + 1):
            for end in range(len(tokens), max(len(tokens) - _TRIMMED, links[0], *named[-1:]), -1):
                yield tokens[start:end]


def _as_facts(problem: Reading) -> Options:
    facts = [g.fact for g in problem.givens if g.source != "drawn" and g.fact[0] != "convex"]
    for word, shape in problem.vague[-1:]:
        return [[*facts, fact] for fact in _of_shape(word, shape, problem.figure)]
    return [facts] if facts else []


def _of_shape(word: str, shape: Names, figure: Figure) -> list[Fact]:
    """The ways for a shape to be isosceles, right or a trapezoid."""
    if word == "right":
        return [Equation(figure.angle(*corner), degrees(90)) for corner in corners(shape)]
    if word == "isosceles" and len(shape) == 3:
        return [Equation(length(a, v), length(v, b)) for a, v, b in corners(shape)]
    if word == "equilateral":
        return [Relation(word, (shape,))]
    if len(shape) != 4:
        return []
    edges = sides(shape)
    if word == "kite":
        return [Relation(word, (naming,)) for naming in namings(shape)[:2]]
    return [Relation("parallel", (edges[n], edges[n + 2])) for n in (0, 1)]


def _of_some_triangle(clause: str, figure: Figure) -> Iterator[list[Fact]]:
    """`The triangle is isosceles` and `the triangles are similar`, of any that the figure has."""
    triangles = polygons(figure, 3)[:20]
    for word in re.findall("isosceles|right|equilateral", clause)[:1]:
        yield from ([fact] for shape in triangles for fact in _of_shape(word, shape, figure))
    for word in re.findall("similar|congruent", clause)[:1] if "triangles" in clause else ():
        for n, first in enumerate(triangles[:_MOST_PAIRED]):
            for second in triangles[n + 1 : _MOST_PAIRED]:
                for order in permutations(second):
                    yield [Relation(word, (first, order))]
