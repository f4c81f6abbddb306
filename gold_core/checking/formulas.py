"""Formulas that a student quotes in their usual letters, such as `V = πr²h`, right and wrong."""

import re
from collections.abc import Iterable

import numpy as np

from gold_core.algebra.expressions import Equation, Expr, Quantity, quantities
from gold_core.checking.attributes import TWO_POINTS, called, in_general, is_customary
from gold_core.checking.findings import Finding, Quoted, Standing
from gold_core.checking.fitting import compute, numbers_in, spread
from gold_core.checking.working import Working
from gold_core.problem.shapes import SHAPES

_CONSTANTS = (0.5, 1, 2, 3, 4, 6, 12, 90, 180, 360, 3.14, 3.142)
_OF_PI = (3.14, 3.142, 22)
_OTHER_WORDS = {
    "trapezoid": "trapezium",
    "box": "cuboid",
    "rectangular prism": "cuboid",
    "circular": "circle",
    "ball": "sphere",
    "disc": "circle",
    "quadrant": "quarter circle",
}
_NO_FORMULAS = ("angle", "line", "figure", "region", "tangent")
_PLAINEST = ("rectangle", "triangle", "cylinder", "cone")
_RIGHT = Finding(Standing.TRUE, "This formula is right.")
_NOT_KNOWN = "This formula is not one that is known to hold here, so it is not judged."
_NOT_HERE = "The formula is wrong for this question."
_STEPS = 10  # of a budget, for a shape


def judge_formula(equation: Equation, working: Working) -> Finding | None:
    """The finding on a formula; None if the equation is none, or is for the figure to judge."""
    if not _is_quoted(equation, working):
        return None
    reference, names = working.reference, quantities(*equation)
    named = shapes_in(" ".join(name.names[0] for name in names))
    if reference.scene and reference.refutes:
        is_in_letters = len(names) > 3 and "'cos'" in str(equation)
        if not is_in_letters or _holds_for(
            ["lettered triangle", "right triangle"], equation, working
        ):
            return None
    elif _holds_for(named or _shapes_of(working), equation, working):
        return _RIGHT
    elif named and _is_another(equation, working):
        measure = next(name.names[0] for name in names if shapes_in(name.names[0]))
        charge = f"This is not the formula for the {measure}."
        return Finding(Standing.FALSE, "", charge, "value", quoted=quoted(equation, working))
    finding = Finding(Standing.UNMATCHED, _NOT_KNOWN, _NOT_HERE, "value")
    return finding._replace(quoted=quoted(equation, working))


def quoted(equation: Equation, working: Working) -> Quoted | None:
    """A formula with the right values that a student may put into it."""
    names = [name.names[0] for name in quantities(*equation)]
    is_in_words = len(names) == 2 and all(re.fullmatch("[a-z ]{4,25}", name) for name in names)
    if not (is_in_words or _is_quoted(equation, working)):
        return None
    reference = working.reference
    pool = (*sorted(reference.stated_numbers), *(measure.value for measure in reference.worked))
    inputs: dict[Expr, tuple[float, ...]] = {}
    for name in quantities(*equation):
        own = [one.value for one in called(name.names[0], reference.attributes)]
        inputs[name] = tuple(dict.fromkeys(own or pool))
    return Quoted(equation, inputs)


def shapes_in(text: str) -> list[str]:
    """The shapes that some words name, each with its special kinds."""
    words = text.lower()
    for word, shape in _OTHER_WORDS.items():
        words = re.sub(rf"(?<!right )(?<!semi)\b{word}", shape, words)
    heads = {shape.split()[-1] for shape in SHAPES}.difference(_NO_FORMULAS)
    named = {head for head in heads if re.search(rf"\b{head}s?\b", words)}
    return [shape for shape in SHAPES if shape.split()[-1] in named]


def _shapes_of(working: Working) -> list[str]:
    """The problem's shapes: those of its things, or else those that its question names."""
    reference = working.reference
    own = {one.shape for one in reference.attributes}
    if TWO_POINTS in own:
        return [TWO_POINTS, *shapes_in(reference.result.text)]
    named = [shape for shape in SHAPES if shape in own] or shapes_in(reference.result.text)
    return [*named, "right triangle"] if any(map(_has_a_right_triangle, named)) else named


def _has_a_right_triangle(shape: str) -> bool:
    return any("Pythagoras" in formula.reason for formula in SHAPES[shape].formulas)


def _is_quoted(equation: Equation, working: Working) -> bool:
    names = quantities(*equation)
    if len(names) < 2 or all(isinstance(side, Quantity) for side in equation):
        return False
    numbers = {number.value for number in numbers_in(*equation)}
    is_general = numbers <= {*_CONSTANTS, *((22, 7) if 22 in numbers else ())}
    return is_general and all(
        is_customary(name.names[0])
        and not working.meaning(name).is_firm
        and name.names[0] not in working.reference.letters.variables
        for name in names
    )


def _holds_for(shapes: Iterable[str], equation: Equation, working: Working) -> bool:
    is_rough = any(number.value in _OF_PI for number in numbers_in(*equation))
    names = quantities(*equation)
    is_lettered = len({name.names[0] for name in names} & set("ABC")) > 1 and len(names) > 3
    for shape in shapes:
        working.budget.check(_STEPS)
        if values := spread({n: _meanings(n, shape, is_lettered=is_lettered) for n in names}):
            left, right = (compute(side, values) for side in equation)
            is_alike = np.isclose(left, right, rtol=1e-3 if is_rough else 1e-7, atol=0)
            if np.any(is_alike & _are_distinct(values)):
                return True
    return False


def _meanings(name: Quantity, shape: str, *, is_lettered: bool) -> list[float]:
    """In a formula that `is_lettered`, side a faces angle A. Any side of a box is a height."""
    text = name.names[0]
    is_lettered = is_lettered and shape in ("triangle", "lettered triangle")
    attributes = in_general("lettered triangle" if is_lettered else shape)
    found = called(text, attributes)
    if is_lettered and text in set("abcABC"):
        found = [one for one in found if one.words in (f"side {text}", f"angle {text}", "area")]
    if text in ("h", "height") and shape in ("rectangle", "square", "right triangle", "cuboid"):
        found += called("side", attributes)
    return list(dict.fromkeys(one.value for one in found))


def _are_distinct(values: dict) -> np.ndarray:
    """Where two coordinates are those of two points, and not twice those of one."""
    distinct = np.array(True)
    indexed = {name.names[0]: value for name, value in values.items()}
    for first, second in (("x₁", "x₂"), ("y1", "y2")):
        if first in indexed and second in indexed:
            distinct = distinct & (indexed[first] != indexed[second])
    return distinct


def _is_another(equation: Equation, working: Working) -> bool:
    """Whether a formula is that of another shape, and no given can have been put into it."""
    stated = working.reference.stated_numbers
    if any(number.value in stated for number in numbers_in(*equation)):
        return False
    letters = {name.names[0] for name in quantities(equation.right)}
    return len(letters) > 1 and _holds_for(_PLAINEST, equation, working)
