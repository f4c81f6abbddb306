"""The name that a value gives: of an angle by its size, or of a shape by its number of sides."""

from collections.abc import Callable
from dataclasses import replace

from gold_core.problem.record import Goal
from gold_core.reasoning.outcome import Outcome
from gold_core.result import Step

_POLYGONS: dict[float, str] = {3: "triangle", 4: "quadrilateral", 12: "dodecagon", 20: "icosagon"}
_PREFIXES = ("pent", "hex", "hept", "oct", "non", "dec", "hendec")
_POLYGONS |= {n: f"{prefix}agon" for n, prefix in enumerate(_PREFIXES, 5)}


def _angle(size: float) -> str | None:
    exact = {90.0: "right angle", 180: "straight angle", 360: "full turn"}.get(round(size, 6))
    between = ("acute", "obtuse", "reflex", "reflex")[int(size // 90)] if size < 360 else None
    return exact or between


def _polygon(sides: float) -> str:
    return _POLYGONS.get(round(sides), f"{round(sides)}-gon")


def _regular(sides: float) -> str:
    return {3: "equilateral triangle", 4: "square"}.get(round(sides), f"regular {_polygon(sides)}")


def _base(sides: float) -> str:
    return {3: "triangular", 4: "quadrilateral"}.get(round(sides), f"{_polygon(sides)}al")


# By the label of the goal.
_NAMES: dict[str, Callable[[float], str | None]] = {
    "kind of angle": _angle,
    "name of the polygon": _polygon,
    "name of the regular polygon": _regular,
    "name of the prism": lambda sides: f"{_base(sides)} prism",
    "name of the pyramid": lambda sides: f"{_base(sides)} pyramid",
}


def worded(goal: Goal, outcome: Outcome) -> Outcome:
    """An outcome with a name in place of its value, if that is what the goal asks for."""
    label = goal.name.partition(", ")[0].removeprefix("the ")
    if label not in _NAMES or outcome.value is None:
        return outcome
    if not (name := _NAMES[label](outcome.value)):
        return Outcome("none", message=f"No {label} fits {outcome.value:g}{outcome.unit or ''}.")
    steps = [step for step in outcome.steps if not step.statement.startswith(label)]
    steps.append(Step(statement=f"The {label} is: {name}", reason="By definition"))
    return replace(outcome, value=None, unit=None, answer=name, steps=tuple(steps), program=None)
