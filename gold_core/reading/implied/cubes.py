"""A question about a drawn stack of cubes: their number, its volume, or its surface."""

import re
from dataclasses import replace
from typing import NamedTuple

from gold_core.algebra.expressions import divide, multiply, number
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.record import Goal, Problem
from gold_core.reading.implied.flat import Flat
from gold_core.reading.implied.stacks import stack_in
from gold_core.reading.space.labels import measures_in
from gold_core.reading.things import reader as things
from gold_core.text.question import Passage, passages
from gold_core.text.units import UNIT
from gold_core.text.values import number_in

_MOST_POINTS = 250
_CUBES = r"(?:cub(?:e|ic|ical)(?:-shaped)? )?(?:cubes?|blocks?)"
_AMOUNT = rf"(?:\d+(?:\.\d+)?(?:/\d+)?|one)[ -]?(?:cubic )?(?:{UNIT}|in|units?)(?:³|\^3)?"
_SORT = r"(?:(?:small|little|identical|equal|congruent|wooden|unit|same-sized) )*"
_EACH = rf"(?:each|every|one|a) (?:of the )?{_SORT}{_CUBES}"
_SPELT = r"(?:(?:centi|deci)?met(?:re|er)|inch)"
_COUNT_OF_UNITS = rf"(?!1 )\d+ (?:unit|{_SPELT})"  # `8 centimetre cubes` are eight
_EDGE = r"(?:edge|side)(?:s| lengths?)?"
# The ways to give the size of one cube. An amount that is cubic is its volume.
_SIZES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_CUBES},? (?:each |all )?(?:with|of|has|have|having) (?:an? )?(?:{_EDGE}|volume) "
        rf"(?:of )?(?P<size>{_AMOUNT})",
        rf"(?:{_EDGE}|volume) of {_EACH} (?:is|are|measures) (?P<size>{_AMOUNT})(?: long)?",
        rf"each {_EDGE} of (?:the|a|each) {_SORT}{_CUBES} is (?P<size>{_AMOUNT})(?: long)?",
        rf"{_EACH} (?:is|represents|measures|=) (?P<size>{_AMOUNT})(?: on (?:each|a) {_EDGE})?",
        rf"(?<![\d./])(?!{_COUNT_OF_UNITS})(?P<size>{_AMOUNT}|{_SPELT}) {_CUBES}",
    )
]
_GOALS = {
    "count": re.compile(rf"(?:how many|number of|count the) {_SORT}{_CUBES}", re.IGNORECASE),
    "volume": re.compile(r"\bvolume\b", re.IGNORECASE),
    "area": re.compile(r"\b(?:surface )?area\b", re.IGNORECASE),
    "faces": re.compile(r"(?:how many|number of)(?: exposed| visible)? (?:sur)?faces", re.I),
}
_IN_A_CORNER = re.compile(r"\b(?:in|into) (?:an?|the) (?:wall )?corner(?: of (?:a|the) \w+)?")
_EXPOSED = re.compile(
    r"(?:\b(?:it is )?known that )?(?:there are (\d+) )?(?:(?:sur)?faces (?:are )?)?"
    r"\b(?:exposed|visible)(?: (?:sur)?faces?(?! area))?(?: (?:to|on) the outside| outside)?",
    re.IGNORECASE,
)
_ONE_CUBE = re.compile(rf"\bof {_EACH}|\bof the {_SORT}cube\b", re.IGNORECASE)
_ANOTHER = re.compile(r"\bneeded to \w+ (?:up )?an?\b")  # solid than the one that is drawn
_COUNTED = re.compile(rf"\b(\d+) (?={_SORT}{_CUBES}|$)", re.IGNORECASE)
# With any other word, the question may be about something else.
_PLAIN = frozenset(
    """a above all altogether an and are arranged as assembled below block blocks build built by
    calculate combined composed congruent consists construct constructed contain contains
    cube cubes cubic cuboid determine diagram does each equal figure find following form
    formed from given glued has have identical if in is it its joined large little made make
    makes model multiple needed object of out picture piled placed prism put rectangular
    same several shape shown shows size small solid some square stack stacked structure that
    the there these this to together total tower unit units up used uses using what which
    whole with wooden work""".split()  # noqa: SIM905
)
_SUPPORTED = "Every cube stands on the ground or on another, and none is hidden behind the stack."
_MAY_HIDE = "The stack may hide more cubes than those that hold it up."


class _Asked(NamedTuple):
    """What is wanted, one cube's size, and the numbers of cubes and faces that the words state."""

    goal: str
    size: str
    cubes: set[int]
    faces: set[int]
    is_in_corner: bool
    whole: str  # `cube` or `cuboid`, if the words call the stack one


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem, if the picture is a bare stack and the words ask only one of those things."""
    if diagram is None or len(diagram.points) > _MOST_POINTS or measures_in(diagram.symbols):
        return None
    if not (asked := _asked(passage.text)) or not (stack := stack_in(Flat(diagram))):
        return None
    if asked.whole not in ("", *stack.shapes):
        return None
    faces = stack.faces_off_the_walls if asked.is_in_corner else stack.faces
    if not faces or asked.cubes - {stack.cubes} or asked.faces - {faces}:
        return None
    if number_in(asked.size) == stack.cubes and f"{asked.size} cubes" in passage.text:
        return None  # `8 cm cubes` may be either
    if not (problem := _one_cube(asked, passage, budget)):
        return None
    counted = f"The picture shows {stack.cubes} cubes"
    counted += f", with {faces} faces exposed." if asked.goal in ("area", "faces") else "."
    return replace(
        problem,
        goals=(_goal(asked.goal, stack.cubes, faces, problem.goals[0]),),
        assumptions=(counted, _SUPPORTED),
        doubts=(_MAY_HIDE,) * (stack.may_hide and not asked.cubes),
    )


def _asked(question: str) -> _Asked | None:
    size, text = _take_size(" ".join(question.split()))
    goals = [name for name, pattern in _GOALS.items() if pattern.search(text)]
    if len(goals) != 1 or _ONE_CUBE.search(text) or not re.search(_CUBES, question, re.IGNORECASE):
        return None
    if _ANOTHER.search(text):
        return None
    (goal,), cubes = goals, {int(count) for count in _COUNTED.findall(text)}
    faces, is_in_corner = _EXPOSED.findall(text), bool(_IN_A_CORNER.search(text))
    if goal in ("area", "faces") and bool(faces) != is_in_corner:
        return None  # the underside, or a face on a wall, may or may not be meant
    if goal == "faces" and not faces or goal == "area" and not faces and "surface" not in text:
        return None
    for pattern in (_GOALS[goal], _COUNTED, _IN_A_CORNER, _EXPOSED):
        text = pattern.sub(" ", text)
    if goal in ("count", "faces") or re.search(r"\bunits?\b", question):
        size = size or "1"
    if not size or not _PLAIN.issuperset(re.findall(r"\w+", text.lower())):
        return None
    whole = "cuboid" if re.search(r"\b(?:cuboid|prism|rectangular)\b", text) else ""
    whole = "cube" if re.search(r"\bcube\b", text) else whole
    return _Asked(goal, size, cubes, {int(n) for n in faces if n}, is_in_corner, whole)


def _take_size(text: str) -> tuple[str, str]:
    """The size of one cube, if it is given, and the text without it."""
    for pattern in _SIZES:
        if said := pattern.search(text):
            size = re.sub(r"^(?:one|(?=[a-z]))", "1 ", said["size"].replace("-", " "), count=1)
            size = re.sub(r" *(?:cubic )?units?$", "" if size[:2] == "1 " else r"\g<0>", size)
            return size, f"{text[: said.start()]}cubes{text[said.end() :]}"
    return "", text


def _one_cube(asked: _Asked, passage: Passage, budget: Budget) -> Problem | None:
    """The problem of one cube's surface area or volume, in the unit that the question wants."""
    given = "a volume" if re.search(r"cubic|³|\^3", asked.size) else "an edge"
    wanted = "surface area" if asked.goal == "area" else "volume"
    (words,) = passages(f"A cube has {given} of {asked.size}. Find its {wanted}.")
    problem = things.read(None, replace(words, instructions=passage.instructions), budget)
    return problem if problem and problem.goals and not problem.unread else None


def _goal(goal: str, cubes: int, faces: int, of_one: Goal) -> Goal:
    assert of_one.value is not None
    if goal == "count":
        return Goal("the number of cubes", number(cubes))
    if goal == "faces":
        return Goal("the number of exposed faces", number(faces))
    if goal == "volume":
        return of_one._replace(
            name=f"the volume of {cubes} cubes", value=multiply(cubes, of_one.value)
        )
    value = multiply(faces, divide(of_one.value, 6))
    return of_one._replace(name=f"the area of {faces} faces of the cube", value=value)
