"""Problems that ask for a length, an angle, an area or a volume."""

import math
import re
from collections.abc import Mapping, Sequence

from gold_core.algebra.exact import decimal
from llava_core.arithmetic import value_of, written
from llava_core.corpus import curved, plane, prisms, pyramids
from llava_core.corpus.family import Dice, Family, Step
from llava_core.corpus.wording import UNITS, Wording, description, with_unit
from llava_core.problems import SolvedProblem
from llava_core.sketches import Sketch

FAMILIES = (*prisms.FAMILIES, *pyramids.FAMILIES, *curved.FAMILIES, *plane.FAMILIES)

_AS_BOOKS_GIVE = re.compile(r"[\d.]{1,6}[π°]?|\d*√\d")
_SEGMENT = re.compile(r"([A-DP]1?)([A-DP]1?)")
_AGREEMENT = 0.003  # A given or a step may be rounded, and so move the answer by this share.


def measuring_problem(family: Family, dice: Dice) -> tuple[SolvedProblem, str]:
    """A problem, and its essence: what it shares with every rewording and redrawing of it."""
    symbols, goal = dice.choice(family.asked)
    while True:
        sizes = family.sizes(dice)
        givens = {symbol: _given(family, sizes, symbol, dice) for symbol in symbols}
        if all(map(_AS_BOOKS_GIVE.fullmatch, givens.values())):
            steps = family.derive(givens, goal)
            if _agree(steps[-1].value, _true(family, sizes, goal)):
                break
    unit = dice.choice(UNITS)
    stated, labels = _presented(family, givens, unit, dice)
    has_figure = len(stated) < len(givens) or dice.random() < 0.85
    unknown = ""
    if labels and goal in family.drawn.split() and dice.random() < 0.6:
        unknown = labels[goal] = dice.choice(["x", "x", goal if goal.islower() else "y"])
    sketch = Sketch(
        shape=family.shape,
        sizes=sizes,
        labels=labels,
        names=tuple(family.names.split()),
        joins=_joins(goal) if family.names else (),
        look=dice.getrandbits(30),
    )
    answer = with_unit(steps[-1].value, unit, family.quantity(goal).power)
    problem = SolvedProblem(
        text=Wording(family, stated, unit, dice).question(goal, answer, unknown),
        solution=_solution(family, givens, steps),
        answer=answer,
        kind=f"{family.name}: {family.quantity(goal).names[0]}",
        context=description(family, labels) if has_figure else "",
        sketch=sketch if has_figure else None,
    )
    return problem, f"{problem.kind} {sorted(givens.values())}"


def _true(family: Family, sizes: Mapping[str, float], symbol: str) -> str:
    """A quantity's value, from the sizes of the shape."""
    known = {s: written(size) + "°" * (s in "αβθ") for s, size in sizes.items()}
    return known.get(symbol) or family.derive(known, symbol)[-1].value


def _given(family: Family, sizes: Mapping[str, float], symbol: str, dice: Dice) -> str:
    """A quantity as a question gives it: exactly, or now and then rounded."""
    text = _true(family, sizes, symbol)
    if re.search("[π√/]", text) and dice.random() < 0.2:
        return decimal(value_of(text) or 0, 1)
    return text


def _agree(found: str, true: str) -> bool:
    one, other = value_of(found), value_of(true)
    return bool(one and other and math.isclose(one, other, rel_tol=_AGREEMENT))


def _presented(
    family: Family, givens: Mapping[str, str], unit: str, dice: Dice
) -> tuple[dict[str, str], dict[str, str]]:
    """The givens that the text states, and the figure's labels. Each given is in one at least."""
    drawable = [symbol for symbol in givens if symbol in family.drawn.split()]
    where = dice.choices(["figure", "text", "both"], [55, 25, 20])[0]
    labels = {
        symbol: with_unit(givens[symbol], unit, family.quantity(symbol).power)
        for symbol in (drawable if where != "text" else ())
    }
    stated = {s: value for s, value in givens.items() if where != "figure" or s not in labels}
    return stated, labels


def _joins(goal: str) -> tuple[tuple[str, str], ...]:
    """The segment that a question asks for, as the figure letters it."""
    ends = _SEGMENT.fullmatch(goal)
    return ((ends[1].replace("1", "₁"), ends[2].replace("1", "₁")),) if ends else ()


def _solution(family: Family, givens: Mapping[str, str], steps: Sequence[Step]) -> str:
    """The shape and its givens, and then one line for each calculation."""

    def named(symbol: str, joint: str) -> str:
        name = family.quantity(symbol).names[0]
        return symbol if name == symbol else f"{name}{joint}{symbol}"

    facts = ", ".join(f"{named(symbol, ' ')} = {value}" for symbol, value in givens.items())
    lines = [f"{family.name.removeprefix('lettered ')}: {facts}"]
    lines += [f"{named(s.symbol, ': ')} = {s.formula} = {s.calculation} = {s.value}" for s in steps]
    return "\n".join(line[0].upper() + line[1:] for line in lines)
