"""Reading a whole passage against a figure."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from itertools import combinations, pairwise
from typing import Protocol

from gold_core.algebra.expressions import PI, Equation, Quantity, constant, with_pi
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.facts import Fact, Given, length
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.problem.record import Problem
from gold_core.reading.plane.aliases import find_aliases
from gold_core.reading.plane.dealing import settle_dealt
from gold_core.reading.plane.describing import ANGLE_PAIRS
from gold_core.reading.plane.diagram import read_diagram
from gold_core.reading.plane.letters import align_parallels, bind_letters
from gold_core.reading.plane.marked import read_marked_angles
from gold_core.reading.plane.ratios import take_as_acute
from gold_core.reading.plane.reader import Reader
from gold_core.reading.plane.state import Reading
from gold_core.text.question import Passage
from gold_core.text.token import POINT_NAME, Token
from gold_core.text.tokens import IN_ORDER, tokenise
from gold_core.text.units import length_unit
from gold_core.text.values import units_in
from gold_core.text.vocabulary import SETTING_WORDS, SETTINGS


class Reads(Protocol):
    """Something that adds the givens and goals of a passage to a problem."""

    def read(self) -> Reading: ...


def read(
    diagram: Diagram | None,
    passage: Passage,
    budget: Budget,
    reader: Callable[[Reading, Passage, Budget], Reads] = Reader,
) -> Problem:
    """The problem that a diagram and a passage state together.

    Unlabelled points are named as `all_names` names them for the question as it was typed.
    """
    tokens = tokenise(passage.text)
    unit = working_unit(diagram, tokens, passage)
    settings = {SETTINGS.get(t.value, "") for t in tokens if t.kind in ("NOUN", "NOUNS")} - {""}
    words = {token.value for token in tokens}
    settings |= {"semicircle"} & words if not diagram else set()
    settings |= {"in order"} if IN_ORDER.search(passage.text) else set()
    settings |= {"degrees"} if re.search("°|[Dd]eg", passage.normalised.text) else set()
    settings |= {"fold" for token in tokens if token.value == "fold"}
    is_oblong = any(token.value in ("rectangle", "square") for token in tokens)
    settings |= {"paper"} if is_oblong and "fold" in settings else set()
    settings |= {"upright" for token in tokens if token.value in ("inclination", "gradient")}

    settings |= (
        {"parallels"} if not diagram and "parallel" in words and words & set(ANGLE_PAIRS) else set()
    )
    labels = (symbol.text for symbol in diagram.symbols) if diagram else ()
    settings |= {
        "upright" for label in labels if get_close_matches(label.lower(), ["north"], cutoff=0.8)
    }

    if diagram and re.search(r"(?i)\bbearings?\b", passage.text):
        settings |= {"upright"}  # north lines

    def drawn(aliases: dict[str, str]) -> Reading:
        problem = read_diagram(diagram, passage.typed, unit, aliases) if diagram else Reading()
        if diagram:
            read_marked_angles(problem, diagram, passage.text)
        problem.figure.reserved |= frozenset(POINT_NAME.findall(passage.text))
        problem.figure.pi = passage.instructions.pi or PI
        problem.unit, problem.conventions = unit, frozenset(settings)
        problem.instructions, problem.circle_names = passage.instructions, _circle_names(tokens)
        problem.polygon_names, problem.foreseen = _polygon_names(tokens), _foreseen(tokens)
        return problem

    problem = reader(bare := drawn({}), passage, budget).read()
    named = {
        p for t in tokens if t.kind == "NAME" and t.value[1:] for p in POINT_NAME.findall(t.value)
    }
    is_lacking = diagram and reader is not Reader and not named <= bare.figure.at.keys()
    placed = Reader(drawn({}), passage, budget).read() if is_lacking else problem
    if diagram and (aliases := find_aliases(bare.figure, placed)):
        problem = reader(drawn(aliases), passage, budget).read()
        for old, new in aliases.items():
            problem.assume(f"No point is labelled {new}, so it is taken to be the point {old}.")
    if diagram:  # so that the givens, read back without their story, allow as much
        in_force = sorted(problem.conventions & SETTING_WORDS.keys())
        problem.sentences += [f"The figure shows {SETTING_WORDS[name]}." for name in in_force]
    settle_dealt(problem, tokens)
    problem.givens = [
        given._replace(fact=with_pi(given.fact, problem.figure.pi))
        if isinstance(given.fact, Equation)
        else given
        for given in _without_repeats(problem.givens, problem.figure)
    ]
    bind_letters(problem)
    align_parallels(problem)
    take_as_acute(problem)
    return problem.record()


def _polygon_names(tokens: list[Token]) -> tuple[Names, ...]:
    named = (
        (POLYGON_SIDES[a.value], tuple(POINT_NAME.findall(b.value)))
        for a, b in pairwise(tokens)
        if a.value in POLYGON_SIDES and b.kind == "NAME"
    )
    return tuple(dict.fromkeys(names for size, names in named if len(names) == size))


def _foreseen(tokens: list[Token]) -> tuple[Names, ...]:
    """Each segment that is called a base, and the vertex of each angle of 90°."""
    found = []
    for n, (noun, name) in enumerate(pairwise(tokens)):
        points = tuple(POINT_NAME.findall(name.value)) if name.kind == "NAME" else ()
        size = [token.value.removesuffix(".0") for token in tokens[n + 2 : n + 4]]
        if (
            noun.value == "base"
            and len(points) == 2
            or noun.value == "angle"
            and len(points) == 1
            and size in (["=", "90"], ["is", "90"])
        ):
            found.append(points)
    return tuple(found)


def _circle_names(tokens: list[Token]) -> Names:
    named = (b.value for a, b in pairwise(tokens) if a.value == "circle" and b.kind == "NAME")
    if names := tuple(dict.fromkeys(name for name in named if POINT_NAME.fullmatch(name))):
        return names
    for n, token in enumerate(tokens):
        if token.value == "centered at" and [t.kind for t in tokens[n + 1 : n + 4]] == [
            "NAME",
            "AND",
            "NAME",
        ]:
            return tokens[n + 1].value, tokens[n + 3].value
    said = [(a.value, POINT_NAME.findall(b.value)) for a, b in pairwise(tokens) if b.kind == "NAME"]
    radii = [ends for noun, ends in said if noun == "radius" and len(ends) == 2]
    centres = [ends[0] for noun, ends in said if noun == "center" and len(ends) == 1]
    for name, verb, noun in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_said = (verb.value, noun.value) == ("is", "center") and POINT_NAME.fullmatch(name.value)
        centres += [name.value] if is_said else []
    centres += [ends[1] for noun, ends in said if noun == "central angle" and len(ends) == 3]
    return tuple(dict.fromkeys(centres or ["O" if "O" in ends else ends[0] for ends in radii[:1]]))


def _without_repeats(givens: list[Given], figure: Figure) -> list[Given]:
    """What both the figure and the question say counts as the question's."""
    stated = {given.fact for given in givens if given.source == "question"}
    stated |= {part for fact in stated for part in _of_its_parts(fact, figure)}
    return [given for given in givens if given.source != "figure" or given.fact not in stated]


def _of_its_parts(fact: Fact, figure: Figure) -> list[Equation]:
    """A length's value on each part of its segment, where its label may seem to stand."""
    if not (isinstance(fact, Equation) and isinstance(fact.left, Quantity) and figure.is_seen):
        return []
    if fact.left.kind != "length" or constant(fact.right) is None:
        return []
    a, b = fact.left.names
    points = (a, *figure.inner_points(a, b), b)
    return [Equation(length(*ends), fact.right) for ends in combinations(points, 2)]


def working_unit(diagram: Diagram | None, tokens: list[Token], passage: Passage) -> str | None:
    """The unit to work in: the first that is used, or else the one asked for."""
    units = [passage.instructions.labelled_in or ""]
    units += [token.value for token in tokens if token.kind == "UNIT"]
    for symbol in diagram.symbols if diagram else ():
        units += units_in(symbol.text) if symbol.role in ("len", "area") else []
    units.append(passage.instructions.unit or "")
    return next(filter(None, map(length_unit, units)), None)
