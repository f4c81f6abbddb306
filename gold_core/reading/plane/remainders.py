"""A region that words cut out of a lettered figure: `outside the square`, `bounded by the arc`."""

from gold_core.algebra.expressions import Expr, Quantity, add, subtract
from gold_core.problem.facts import area, length
from gold_core.problem.record import Referent
from gold_core.reading.plane.amounts import amount
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Clause, NotUnderstood, Phrase, Thing

_WORDS = ("outside", "inside", "between", "bounded by", "made of")


def is_of_a_remainder(clause: Clause) -> bool:
    """Whether a goal is the area or the perimeter of a region that its links describe."""
    nouns = [getattr(subject, "noun", "") for subject in clause.subjects]
    is_described = bool(clause.links) and all(link.word in _WORDS for link in clause.links)
    return nouns in (["area"], ["perimeter"]) and is_described


def measure(problem: Reading, clause: Clause) -> Expr:
    """The measure of such a region."""
    (goal,), said = clause.subjects, {link.word: link.objects for link in clause.links}
    assert isinstance(goal, Thing)
    owners = goal.owners
    if owners and isinstance(owners[0], Thing) and owners[0].noun == "region":
        owners = owners[0].owners
    if len(said) == 1 and not owners and (edges := said.get("bounded by") or said.get("made of")):
        return _bounded(problem, goal.noun, refer_all(problem, edges))
    if said == {"between": (Thing("circle", plural=True),)} and goal.noun == "area" and not owners:
        return amount(problem, Thing("area", owners=(Thing("ring"),)))
    shapes = owners + said.get("inside", ()) + said.get("outside", ()) + said.get("between", ())
    if goal.noun != "area" or len(shapes) != 2 or said.keys().isdisjoint(("outside", "between")):
        raise NotUnderstood
    for outer, inner in (shapes, shapes[::-1]) if "between" in said else (shapes,):
        if _is_within(problem, inner, outer):
            return subtract(*(amount(problem, Thing("area", owners=(s,))) for s in (outer, inner)))
    raise NotUnderstood("it is not said that one lies within the other")


def _is_within(problem: Reading, inner: Phrase, outer: Phrase) -> bool:
    parts = refer_all(problem, (inner, outer))
    pair = [(part.kind, set(part.names)) for part in parts]
    if [part.kind for part in parts] in (["polygon", "polygon"], ["polygon", "sector"]):
        corners = set(parts[1].names)  # a sector's circle is named by its centre
        stated = problem.relations("between", "midpoint")
        corners |= {fact.parts[0][0] for fact in stated if set(fact.parts[1]) <= corners}
        if set(parts[0].names) <= corners:
            return True
    return any(pair == [(p.kind, set(p.names)) for p in nested] for nested in problem.nested)


def _bounded(problem: Reading, noun: str, edges: list[Referent]) -> Expr:
    """An arc and one or two segments. It bulges out of their triangle, unless they are tangents."""
    arcs = [edge.names for edge in edges if edge.kind == "arc"]
    sides = [edge.names for edge in edges if edge.kind in ("segment", "line")]
    ends = [point for names in [*sides, *(arc[1:] for arc in arcs)] for point in names]
    is_a_loop = all(ends.count(point) == 2 for point in ends)
    if len(arcs) != 1 or len(sides) != len(edges) - 1 or len(sides) > 2 or not is_a_loop:
        raise NotUnderstood
    if noun == "perimeter":
        return add(Quantity("arc length", arcs[0]), *(length(*side) for side in sides))
    segment, (name, *chord) = Quantity("segment area", arcs[0]), arcs[0]
    if len(sides) == 1:
        return segment
    (corner,), circle = set(ends) - set(chord), problem.figure.circles[name]
    contacts = {f.parts[2][0] for f in problem.relations("tangent") if corner in f.parts[0]}
    between = [
        set(f.parts[1]) for f in problem.relations("between", "midpoint") if f.parts[0] == (corner,)
    ]
    is_minor = problem.figure.minor_arc(circle, *chord) == arcs[0]
    triangle = area((corner, *chord))
    if contacts == set(chord):
        return subtract(triangle, segment) if is_minor else add(triangle, segment)
    if is_minor and (
        corner == circle.centre
        or any(s <= {circle.centre, *chord} and circle.centre in s for s in between)
    ):
        return add(triangle, segment)
    raise NotUnderstood("it doesn't say which way the arc bulges")
