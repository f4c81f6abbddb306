"""What a student's name for a quantity may mean in the figure."""

import re
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    is_algebraic,
    number,
    quantities,
    variable,
)
from gold_core.checking.attributes import TWO_POINTS, Attribute, called
from gold_core.checking.measures import Measure
from gold_core.checking.reading.nouns import (
    EVERY_KIND,
    LENGTHS,
    NARROW,
    OF_A_CIRCLE,
    ROLES,
    Kinds,
    kinds_named,
    kinds_of_letter,
)
from gold_core.checking.reference import Reference
from gold_core.problem.facts import arc, area, length
from gold_core.problem.figure import Circle, Figure, Names
from gold_core.problem.measures import DIMENSIONS
from gold_core.reading.plane.amounts import amount
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, parse_phrase
from gold_core.text.token import POINT_NAME
from gold_core.text.tokens import tokenise

ON_THE_WAY = "a value on the way"  # the words for one of our values that has no name
_LABEL = re.compile(rf"(?P<sign>[∠⌒m]?)(?P<points>(?:{POINT_NAME.pattern})+)")
_LETTER = re.compile(r"∠?([^\W\d]\d{0,2})")
_PLAIN_MEASURE = re.compile(
    r"(?:area|perimeter) (?:of )?(?:[a-z]+ )?△?[A-Z]{3,}|length of ⌒[A-Z]+"
    r"|(?:radius|diameter|circumference|area) of (?:⊙ ?|circle )[A-Z]"
)
# The names that mean one attribute, and the shapes of which they do.
_PLAIN = {
    r"h|(?:vertical |perpendicular )?height": r"cone|cylinder|.*pyramid|.*trapezium|parallelogram",
    r"l|slant(?: height)?": "cone",
    r"n": ".*polygon",
    r"perimeter": r"rectangle|square|.*triangle|parallelogram|rhombus|.*trapezium|.*polygon",
    r"circumference": "circle",
    r"rise|run": TWO_POINTS,
}
_RARE = re.compile(
    "inradius|circumradius|edge sum|section|diagonals|(?:face|edge|apex|sector|diagonal) angle"
)
_OF_A_LINE = re.compile("[mc]|gradient|slope|(?:vertical )?intercept")
_OF_THE_CIRCLE = re.compile(r"r|(?:radius|diameter|circumference)(?: of circle)?")


class Name(NamedTuple):
    """A name's meanings, the likeliest first."""

    meanings: tuple[Measure, ...]
    is_exact: bool = False  # it can mean nothing else
    is_firm: bool = False  # and we trust our reading, so that its values can refute a line
    is_role: bool = False  # such as `base`: of its meanings, the problem needs a certain one
    is_narrow: bool = False  # such as `hypotenuse`: we can hardly have missed a meaning
    kind: str = ""  # of quantity, where its meanings don't show it

    @property
    def values(self) -> tuple[float, ...]:
        """The true value of each meaning."""
        return tuple(measure.value for measure in self.meanings)


def resolve(text: str, reference: Reference, *, is_own: bool = False) -> Name:
    """The meanings of a name. One that `is_own` was coined by the student."""
    exact = [found for expr in _exact(text, reference) for found in reference.measure(expr)]
    fixed = [found for found in exact if reference.is_fixed(found.expr)]
    if exact and not is_own and not _is_ambiguous(text, reference):
        if not reference.refutes:
            return Name(tuple(fixed), is_exact=bool(fixed))
        return Name(tuple(exact), is_exact=True, is_firm=True)
    return _vague(text, fixed, reference)


def _vague(text: str, likeliest: list[Measure], reference: Reference) -> Name:
    kinds, goals = _kinds(text), reference.goals
    asked = [goal for goal in goals if _kinds_asked(goal) == kinds]
    others = [] if asked and kinds == ("height",) else reference.of_kinds(kinds)
    is_narrow = bool(others) and kinds in NARROW and not re.search(r"[^su]s\b|^[A-Z∠⌒]", text)
    if reference.scene is None:
        return _as_worked(text, likeliest, reference)
    if kinds not in (*ROLES, *OF_A_CIRCLE):
        return Name((*likeliest, *asked, *others, *goals), is_narrow=is_narrow)
    is_about_area = any("area" in goal.words for goal in goals)
    is_role = kinds in ROLES and (is_about_area or kinds == ("scale factor",))
    return Name((*asked, *others), is_role=is_role, is_narrow=is_narrow)


def _as_worked(text: str, likeliest: list[Measure], reference: Reference) -> Name:
    """With no figure, a name is one of the values of our steps: of its own kind, if any is."""
    kinds = _kinds(text)
    alike = [measure for measure in reference.worked if kinds_named(measure.words) == kinds]
    if alike and kinds in OF_A_CIRCLE and len({m.value for m in alike}) == 1:
        return Name((*likeliest, *alike), is_narrow=True)
    if lengths := _lengths_of(text, reference):
        return Name((Measure(number(lengths[0]), lengths[0], text),), is_narrow=True)
    own = [_measure(one) for one in called(text, reference.attributes)]
    if own and _has_one_meaning(text, reference):
        return Name((*likeliest, *own), is_narrow=True)
    others = (*reference.on_the_way, *sorted(reference.stated_numbers))
    unnamed = (Measure(number(value), value, ON_THE_WAY) for value in others)
    rest = (_measure(one) for one in reference.attributes if not _RARE.search(one.words))
    found = (*likeliest, *alike, *own, *reference.goals, *reference.worked, *unnamed, *rest)
    once: dict[float, Measure] = {}
    for measure in found:
        once.setdefault(round(measure.value, 6), measure)
    return Name(tuple(once.values()))


def _lengths_of(label: str, reference: Reference) -> list[float]:
    """A segment such as `AC`, or its gradient, as our steps or its ends' coordinates have it."""
    if line := re.fullmatch(r"(?:m|(?:gradient|grad|slope) (?:of )?(?:line )?)([A-Z]{2})", label):
        return [one.value for one in reference.attributes if one.words == f"slope {line[1]}"]
    if not re.fullmatch("[A-Z]{2}", label) or not set(label) <= set(reference.result.text):
        return []
    spelt = (label, label[::-1])
    worked = [one.value for one in reference.worked if one.words in spelt]
    return worked + [one.value for one in reference.attributes if one.words in spelt]


def _measure(one: Attribute) -> Measure:
    words = one.words if one.shape == TWO_POINTS else f"{one.words} of the {one.shape}"
    return Measure(number(one.value), one.value, f"the {words}")


def _has_one_meaning(text: str, reference: Reference) -> bool:
    """Whether a name such as `h` can hardly be anything but that attribute of the one thing."""
    shape, *others = {one.shape for one in reference.attributes}
    if any(one.words == "intercept" for one in reference.attributes) and _OF_A_LINE.fullmatch(text):
        return True
    plain = (re.fullmatch(names, text) and re.fullmatch(of, shape) for names, of in _PLAIN.items())
    return not others and any(plain)


def with_angles_signed(text: str, reference: Reference) -> str:
    """`BC/sin A` with `∠A`. A formula that is quoted in its usual letters stays as it is."""
    points, variables = reference.letters
    bare = re.sub("sin|cos|tan", " ", text)
    letters = set(re.findall("[a-z]", bare))
    has_sides = any(set(side) <= points for side in re.findall(r"\b[A-Z]{2}\b", bare))
    has_own_letters = bool(letters) and letters <= variables and not reference.has_picture
    if not (has_own_letters or (has_sides and not letters)):
        return text
    return re.sub(
        r"(sin|cos|tan) ?([A-Z])\b(?!')",
        lambda match: f"{match[1]} ∠{match[2]}" if match[2] in points else match[0],
        text,
    )


def points_in(text: str) -> list[str]:
    """The points that a name has in its label."""
    label = _LABEL.fullmatch(text)
    return POINT_NAME.findall(label["points"]) if label else []


def _is_ambiguous(text: str, reference: Reference) -> bool:
    """Whether a name may well mean something that `_exact` doesn't give."""
    if _OF_THE_CIRCLE.fullmatch(text) and text not in reference.letters.variables:
        return len(reference.figure.circles) != 1
    if " " in text or re.match("[a-z]{3}", text):
        return not _PLAIN_MEASURE.fullmatch(text)
    is_a_vertex = len(text) == 1 and text.isupper() and text in reference.figure.at
    asked = [goal.expr for goal in reference.goals]
    is_asked = is_a_vertex and any(at in asked for at in _angles_at(reference.figure, text))
    return is_a_vertex and not is_asked and not _is_about_angles(reference)


def _is_about_angles(reference: Reference) -> bool:
    """Then `B = 50` is the angle at B, and not a side or an area."""
    problem = reference.problem
    claims = [claim for goal in problem.goals for claim in goal.claims]
    sides = [side for claim in claims if isinstance(claim, Equation) for side in claim]
    kinds = {quantity.kind for quantity in quantities(*problem.expressions, *sides)} - {"variable"}
    asked = {q.kind for goal in reference.goals for q in quantities(goal.expr)} - {"variable"}
    valued = [fact for fact in problem.equations if is_algebraic(fact.right)]
    has_lengths = any(q.kind in DIMENSIONS for fact in valued for q in quantities(fact.left))
    return bool(kinds) and asked.isdisjoint(DIMENSIONS) and not has_lengths


def _kinds_asked(goal: Measure) -> Kinds:
    return kinds_named(re.sub(r"^(?:the )?(?:measure|length) of (?=the)", "", goal.words))


def _kinds(text: str) -> Kinds:
    if letter := _LETTER.fullmatch(text):
        return ("angle",) if text[0] == "∠" else kinds_of_letter(letter[1])
    if _LABEL.fullmatch(text) and text[0] not in "∠⌒":
        return LENGTHS if len(points_in(text)) == 2 else EVERY_KIND
    return kinds_named(text) or EVERY_KIND


def _exact(text: str, reference: Reference) -> list[Expr]:
    figure, (points, variables) = reference.figure, reference.letters
    if text[1:] in figure.angle_numbers and text[0] == "∠":
        return [figure.angle(*figure.angle_numbers[text[1:]])]
    if letter := _LETTER.fullmatch(text):
        name = letter[1]
        name = name.lower() if name in "XYZ" and name not in points else name
        if name in variables:
            return [variable(name)]
        if text[0] == "∠" and name.upper() in points:
            return _angles_at(figure, name.upper())
    if label := _LABEL.fullmatch(text):
        names = tuple(points_in(text))
        is_drawn = set(names) <= set(points) and len(set(names)) == len(names)
        return _labelled(figure, label["sign"], names) if is_drawn else []
    if len(text) > 2 or (text == "r" and figure.circles):
        return _phrase("radius" if text == "r" else text, reference)
    return []


def _labelled(figure: Figure, sign: str, names: Names) -> list[Expr]:
    if len(names) == 1:
        return _angles_at(figure, names[0])
    arcs: list[Expr] = [arc(found) for found in _arcs(figure, names)]
    if sign == "⌒":
        return arcs + [Quantity("arc length", found) for found in _arcs(figure, names)]
    if len(names) == 2:
        return {"": [length(*names), *arcs], "m": [*arcs, length(*names)]}.get(sign, [])
    if len(names) == 3:
        return [figure.angle(*names), *([] if sign == "∠" else [*arcs, area(names)])]
    return [] if sign else [area(names)]


def _arcs(figure: Figure, names: Names) -> list[Names]:
    found = []
    for circle in figure.circles.values():
        ends = [name for name in names if name != circle.centre]
        if len(ends) > 1 and set(ends) <= set(circle.rim):
            found += _arcs_between(figure, circle, ends)
    return found


def _arcs_between(figure: Figure, circle: Circle, ends: list[str]) -> list[Names]:
    """Two letters name the minor arc, and also the major one if it has no point to name it by."""
    if len(ends) > 2:
        return [figure.arc_through(circle, ends[0], ends[1], ends[-1])]
    name, start, end = minor = figure.minor_arc(circle, *ends)
    others = set(circle.rim) - figure.unlabelled - {start, end}
    is_named = any(figure.arc_through(circle, start, point, end) != minor for point in others)
    return [minor] if is_named else [minor, (name, end, start)]


def _angles_at(figure: Figure, vertex: str) -> list[Expr]:
    """Every angle that one letter may name, the widest first."""
    corners = [(a, vertex, b) for a, b in combinations(figure.arms(vertex), 2)]
    corners = [corner for corner in corners if not figure.collinear(*corner)]
    corners.sort(key=lambda corner: -figure.opening(*corner))
    return [figure.angle(*corner) for corner in corners]


def _phrase(text: str, reference: Reference) -> list[Expr]:
    """A phrase such as `area of △ABC`, read as a question's would be."""
    with suppress(NotUnderstood):
        problem = Reading.of(reference.problem)
        found = amount(problem, parse_phrase(tokenise(text, reference.letters.points)))
        if reference.has_all_of(problem.figure):
            return [found]
    return []
