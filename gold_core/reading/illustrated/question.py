"""Reading a story against the picture that holds its measures."""

import math
import re
from contextlib import suppress
from dataclasses import replace

from gold_core.algebra.expressions import PI, Equation, Expr, Quantity, add, constant, variable
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.facts import is_angular, length
from gold_core.problem.record import Goal, Problem
from gold_core.reading.dimensions import flat_part, why_solid
from gold_core.reading.illustrated.labelling import Labelled, labelled
from gold_core.reading.illustrated.scene import scenes_in
from gold_core.reading.illustrated.story import Amount, Story, story_in
from gold_core.reading.plane.diagram import read_diagram
from gold_core.reading.plane.question import working_unit
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.question import Passage
from gold_core.text.tokens import tokenise
from gold_core.text.values import number_in, parse_value

_SYMMETRIC = re.compile(r"\b(?:symmetric(?:al)?|isosceles)\b")
_SETTINGS = {"sun": r"\bshadows?\b", "mirror": r"\b(?:mirror|reflected)\b"}


def read_outdoors(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem, if the story is of things that stand and slope, and the picture adds to it."""
    if not diagram or not (story := story_in(passage.text)) or not _is_outdoors(diagram, story):
        return None
    return _in_a_scene(diagram, story, passage)


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem of any other story, or of one whose picture is no scene."""
    if not diagram or not (story := story_in(passage.text)):
        return None
    problem = None if _is_outdoors(diagram, story) else _in_a_scene(diagram, story, passage)
    return problem or _as_read(diagram, story, passage)


def _is_outdoors(diagram: Diagram, story: Story) -> bool:
    stated = {number_in(amount.text) for amount in story.amounts}
    labels = {number_in(symbol.text) for symbol in diagram.symbols} - {None}
    return story.is_outdoors and bool(labels - stated)


def _in_a_scene(diagram: Diagram, story: Story, passage: Passage) -> Problem | None:
    unit = working_unit(diagram, tokenise(passage.text), passage)
    for scene in () if _is_corrected(diagram) else scenes_in(diagram):
        with suppress(NotUnderstood):
            found = labelled(diagram, scene, passage.typed, unit, story.is_an_angle)
            if not story.is_outdoors and not _is_squared(diagram, passage.text):
                found.problem.doubts.append("What is drawn upright was taken to be upright.")
            return _told(found, story, passage)
    return None


def _as_read(diagram: Diagram, story: Story, passage: Passage) -> Problem | None:
    if why_solid(diagram, passage.text):
        return None
    unit = working_unit(diagram, tokenise(passage.text), passage)
    with suppress(NotUnderstood):
        problem = read_diagram(flat_part(diagram), passage.typed, unit)
        return None if problem.unread else _told(Labelled(problem, {}), story, passage)
    return None


def _is_squared(diagram: Diagram, text: str) -> bool:
    is_marked = any(symbol.kind == "perpendicular" for symbol in diagram.symbols)
    return is_marked or bool(re.search(r"rectang|vertical|right[- ]", text))


def _is_corrected(diagram: Diagram) -> bool:
    """A person's links say what each label measures, wherever it is printed."""
    return any(link.origin != "model" for link in diagram.links)


def _told(found: Labelled, story: Story, passage: Passage) -> Problem:
    """The story is passed over, which holds if the picture alone fixes the value."""
    problem, ways, diagram = found
    printed = [constant(equation.right) or math.nan for equation in problem.equations]
    for amount in story.amounts:
        value = parse_value(amount.text, problem.unit)
        if not any(math.isclose(constant(value) or 0, other) for other in printed):
            problem.give(Equation(_measured_by(amount, found), value))
    goal = _wanted(found, story)
    problem.goals.append(Goal(story.asked, goal))
    problem.figure.pi, problem.instructions = passage.instructions.pi or PI, passage.instructions
    problem.conventions |= {name for name, cue in _SETTINGS.items() if re.search(cue, passage.text)}
    slopes = [part for part, way in ways.items() if way == "slope"]
    if _SYMMETRIC.search(passage.text) and len(slopes) == 2:
        problem.give(Equation(*slopes))
    before, _, after = story.text.rpartition(story.words)
    told = (re.sub(r"(?i)\b(?:find|calculate|work out) $", "", before), after)
    problem.sentences += [f"{words}." for part in told if (words := part.strip(" ,.?"))]
    whole = passage.unread(0, len(passage.text))
    problem.unread.append(whole._replace(is_minor=True, is_narration=True))
    return replace(problem.record(), redrawn=diagram)


def _measured_by(amount: Amount, found: Labelled) -> Quantity:
    """The one side or angle that runs as an amount's words say, if the picture doesn't give it."""
    alike = [quantity for quantity, way in found.ways.items() if way == amount.way]
    if len(alike) != 1 or any(eq.left == alike[0] for eq in found.problem.equations):
        raise NotUnderstood
    return alike[0]


def _wanted(found: Labelled, story: Story) -> Expr:
    """What the goal names, or else the one measure that fits its words and is not given."""
    problem, ways, _ = found
    letters = {eq.right: eq.left for eq in problem.equations if _is_a_letter(eq)}
    given = {eq.left for eq in problem.equations if constant(eq.right) is not None}
    fitting: dict[Expr, Expr]
    if story.is_broken:
        parts = [part for part, way in ways.items() if way in ("rise", "slope")]
        if len(parts) != 2 or letters:
            raise NotUnderstood
        return add(*parts)
    if story.letter:
        fitting = {key: of for key, of in letters.items() if key == variable(story.letter)}
    elif story.segment and not story.is_an_angle:
        return _segment(problem, story.segment, given)
    elif letters:
        fitting = letters
        if not ways:
            problem.doubts.append(f"“{story.words}” was taken to ask for what the picture marks.")
    else:
        fitting = {part: part for part, way in ways.items() if way in story.ways}
        fitting = {key: part for key, part in fitting.items() if part not in given}
        if story.ways == {"slope"} and _SYMMETRIC.search(story.text):
            fitting = dict(list(fitting.items())[:1])
        if not story.is_plain:
            problem.doubts.append(f"“{story.words}” was taken to ask for the side with no label.")
    if len(fitting) != 1:
        raise NotUnderstood
    ((goal, part),) = fitting.items()
    is_its_way = not isinstance(part, Quantity) or part not in ways or ways[part] in story.ways
    if not is_its_way or (is_angular(part) != story.is_an_angle and not _is_bare(story)):
        raise NotUnderstood
    return part if goal == variable("?") else goal


def _segment(problem: Reading, names: tuple[str, ...], given: set[Expr]) -> Expr:
    if not set(names) <= problem.figure.at.keys() - problem.figure.unlabelled:
        raise NotUnderstood
    if length(*names) in given:
        raise NotUnderstood
    return length(*names)


def _is_a_letter(equation: Equation) -> bool:
    return isinstance(equation.right, Quantity) and equation.right.kind == "variable"


def _is_bare(story: Story) -> bool:
    """Whether the goal is a letter and no more, and so may be of either kind."""
    return bool(story.letter) and not re.search("length|height|distance|width", story.words)
