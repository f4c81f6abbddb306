"""Cutting a shape up adds each cut twice to the perimeters, and joining takes each seam twice."""

from itertools import combinations, pairwise

from gold_core.algebra.expressions import Equation, Expr, add, multiply
from gold_core.problem.boundaries import length_of
from gold_core.problem.faces import Edge
from gold_core.problem.figure import Names
from gold_core.problem.record import Goal
from gold_core.reading.composite import meaning, phrases, values
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.syntax import Mention, Value
from gold_core.reading.composite.words import Cursor, Word, attempt, has, unit_in
from gold_core.text.grammar import NotUnderstood
from gold_core.text.token import POINT_NAME

_LENGTHS = ("perimeter", "circumference", "length", "side")
_ASKING = ("FIND", "BLANK", "MANY", "EXCESS")
_SAYING = (
    "ARTICLE",
    "ITS",
    "IS",
    "HAS",
    "OF",
    "TOTAL",
    "FILLER",
    "UNIT",
    "STAGE",
    "THAT",
    "WITH",
    "SUMMED",
)
_JOINTS: Names = ("by", "than", "to", "in", "sum of", "compared to", "compared with", "original")
_JOINTS += ("does", "did", "will", "be", "been", "difference between", "and", "new")


def is_told_in(words: list[Word]) -> bool:
    """Whether some words cut or join shapes, and speak of what that does to a perimeter."""
    is_of_length = any(word.meanings.get("MEASURE") in _LENGTHS for word in words)
    is_changed = has(words, "CHANGE", "MORE")
    return is_of_length and is_changed and has(words, "PARTING", "JOINING")


@attempt
def cuts(cursor: Cursor) -> list[str] | None:
    """The names in `along the lines EF and GH`."""
    if not cursor.skip("along", "cut along"):
        return None
    cursor.skip("the")
    cursor.skip("dashed", "dotted")
    cursor.take("PART") or cursor.skip("diagonal", "diagonals", "diameter", "diameters")
    names = []
    while len(POINT_NAME.findall(cursor.peek().meanings.get("NAME", ""))) == 2:
        names.append(cursor.take("NAME") or "")
        if cursor.peek(1).is_("NAME") and not cursor.peek(2).is_("IS", "OPERATOR"):
            cursor.skip(",", "and")
    return names


def comparison(talk: Discourse, cursor: Cursor) -> bool:
    """Pass `compared to the original perimeter of the cake`, which only leads to the change."""
    return cursor.peek().is_("COMPARED") and _scan(talk, cursor)[1:] == ([], [], False)


def change(talk: Discourse, cursor: Cursor) -> bool:
    """Read a clause that gives or asks for the change in the total perimeter."""
    start = cursor.at
    is_of_length, changes, stated, is_asked = _scan(talk, cursor)
    if not (is_of_length and changes) or len(stated) + is_asked != 1:
        return False
    total = multiply(2, _seams(talk))
    if is_asked:
        words = cursor.words[start : cursor.at]
        unit = unit_in(words)
        talk.problem.goals.append(Goal("the change in the perimeter", total, unit=unit))
    else:
        talk.problem.give(Equation(total, meaning.length_in(talk, stated[0])))
    return True


def _scan(talk: Discourse, cursor: Cursor) -> tuple[bool, list[Word], list[Value], bool]:
    """Whether a clause is of a length, its words of change, its values, and whether it asks."""
    changes, stated, start = [], [], cursor.at
    is_of_length = is_asked = has_parts = False
    while not (word := cursor.peek()).is_("BREAK") or _joins_a_difference(cursor, start):
        if word.text == "to" and cursor.peek(1).is_("NUMBER", "BLANK"):
            raise NotUnderstood  # reduced to 24 cm
        if word.is_("CHANGE") or word.text == "difference between" or _compares(cursor):
            changes.append(word)
        elif word.is_("MEASURE"):
            if word.meanings["MEASURE"] not in _LENGTHS:
                raise NotUnderstood
            is_of_length = True
        elif word.is_(*_ASKING):
            is_asked = True
        elif (
            not word.is_("NUMBER")
            and not cursor.peek(1).is_("CHANGE")
            and (owner := phrases.mention(cursor, is_plain=True))
        ):
            has_parts |= _is_several(talk, owner)
            continue
        elif word.amount and word.amount.unit and (size := values.value(cursor)):
            stated.append(size)
            continue
        elif not (word.is_(*_SAYING) or word.text in _JOINTS):
            raise NotUnderstood
        cursor.at += 1
    is_comparative = any(not word.is_("CHANGE") for word in changes)
    words = cursor.words[start : cursor.at]
    is_summed = any(w.is_("TOTAL", "STAGE", "SUMMED") or w.text == "sum of" for w in words)
    if (is_comparative or has_parts) and not is_summed:
        raise NotUnderstood("it doesn't say whether that is one piece or all")
    return is_of_length, changes, stated, is_asked


def _compares(cursor: Cursor) -> bool:
    return cursor.peek().is_("MORE") and not cursor.peek(1).is_("SHAPE", "SHAPED", "REGION")


def _joins_a_difference(cursor: Cursor, start: int) -> bool:
    said = [word.text for word in cursor.words[start : cursor.at]]
    return cursor.peek().text == "and" and "difference between" in said and "and" not in said


def _is_several(talk: Discourse, owner: Mention) -> bool:
    """Whether a phrase means all the pieces. If not, it must mean the whole."""
    if owner.each in ("each", "one") or owner.size.startswith("small") and not owner.is_plural:
        raise NotUnderstood
    is_shape = owner.noun not in ("", "figure") or owner.labels
    if is_shape and not owner.is_plural and talk.bind(owner)[0].faces != talk.whole.faces:
        raise NotUnderstood
    return owner.is_plural and "original" not in owner.kinds


def _seams(talk: Discourse) -> Expr:
    """The cuts that are named, or else the edges between the parts."""
    talk.problem.conventions |= {"outline"}
    if talk.cuts:
        return add(*(meaning.segment(talk, name) for name in talk.cuts))
    whole, faces = talk.whole.faces, talk.drawing.faces
    parts = {p.faces for _, found in talk.spoken for p in found if p.faces and p.faces < whole}
    is_tiled = frozenset().union(*parts) == whole and sum(map(len, parts)) == len(whole)
    if talk.drawing.is_in_pieces or not (is_tiled or len(whole) == 2):
        raise NotUnderstood("the figure doesn't show where the parts meet")
    edges = [
        {edge for n in part for edge in faces[n].edges}
        for part in (sorted(parts, key=sorted) if is_tiled else ({n} for n in whole))
    ]
    shared = {e for one, other in combinations(edges, 2) for e in one if e.reversed() in other}
    if not shared:
        raise NotUnderstood("the figure doesn't show where the parts meet")
    return add(*map(length_of, _whole_lines(talk, shared)))


def _whole_lines(talk: Discourse, edges: set[Edge]) -> list[Edge]:
    """The edges, with those that make up a whole line as one."""
    edges = {min(edge, edge.reversed()) for edge in edges}
    for line in talk.drawing.figure.lines:
        for size in range(len(line), 2, -1):
            for run in (line[n : n + size] for n in range(len(line) - size + 1)):
                if (own := {Edge(min(pair), max(pair)) for pair in pairwise(run)}) <= edges:
                    edges = edges - own | {Edge(run[0], run[-1])}
    return sorted(edges)
