"""The plain sentence that goes with each verdict."""

import re
from collections.abc import Mapping, Sequence

from gold_core.algebra.exact import decimal, exact
from gold_core.algebra.expressions import Equation, Expr, Number, Quantity, quantities
from gold_core.algebra.printing import show
from gold_core.checking.findings import Finding, Standing
from gold_core.checking.fitting import compute
from gold_core.checking.measures import Measure
from gold_core.problem.facts import Fact

EMPTY = "This line is empty."
PROSE = "This line makes no claim that can be measured."
BARE = "This is a value alone, with nothing to compare it to."
UNREAD = "This line could not be read, so it is not judged."
TOO_MUCH = "This solution is too long to be checked to its end."
SUPPOSED = "This is part of an argument by contradiction, which is not followed."
NO_CHOICES = "This picks a choice, but the choices were not given."
DENIED = "This is asked or ruled out, not claimed."
CHOSEN = "This rests on a value of the student's own choosing."
OTHER_ROOT = "This solves the equation above, though it is not the value in the figure."
DEFINITION = "This names a quantity."
RIGHT_ARITHMETIC = "The arithmetic is right."
WRONG_SUM = "The arithmetic is right, but it is not the calculation that is needed."
RIGHT_ANSWER = "This is the right answer."
HOLDS = "This follows from the givens."
ONLY_DRAWN = "This looks so in the drawing, but the givens make it false."
IN_DOUBT = "This can't be confirmed from the problem as it was read."


def spelt(value: float) -> str:
    """A value as `12`, `6√3 ≈ 10.39` or `about 4.73`."""
    if not abs(value) < 1e12:
        return "undefined"
    if abs(value - round(value, 3)) < 5e-6:
        return decimal(value, 3)
    closed, rounded = exact(float(f"{value:.13g}")), decimal(value)
    return f"{closed} ≈ {rounded}" if closed and len(closed) < 12 else f"about {rounded}"


def written(expr: Expr) -> str:
    """An expression in the student's own names."""
    return show(expr, lambda name: name.names[0])


def _sentence(words: str) -> str:
    """A leading letter or function keeps its case, since `x` is not `X`."""
    is_word = re.match("(?!sin|cos|tan|arc[sct])[a-z]{3}", words)
    return f"{words[0].upper() if is_word else words[0]}{words[1:]}."


def holds(equation: Equation, chosen: Mapping[Expr, Measure], vague: Mapping[Expr, Measure]) -> str:
    """Why an equation is true, with the meanings that were `chosen` for its names."""
    taken = [
        f"{written(name)} as {measure.words}"
        for name, measure in vague.items()
        if measure.words and written(name) not in measure.words
    ]
    if len(taken) == 1:
        return f"This holds, taking {taken[0]}."
    if (
        len(chosen) > 1
        or not quantities(equation.left)
        or quantities(equation.right) == [equation.left]
    ):
        return HOLDS
    ((name, measure),) = chosen.items()
    lead = "" if name in equation else "this holds: "
    return _sentence(f"{lead}{written(name)} is {spelt(measure.value)}")


def fails(equation: Equation, chosen: Mapping[Expr, Measure]) -> str:
    """Why an equation is false."""
    values = {name: measure.value for name, measure in chosen.items()}
    left, right = (spelt(float(compute(side, values))) for side in equation)
    if not quantities(equation.right) and (isinstance(equation.left, Quantity) or len(chosen) > 1):
        return _sentence(f"{written(equation.left)} is {left}, not {right}")
    if len(chosen) == 1:
        ((name, measure),) = chosen.items()
        return f"This does not hold, as {written(name)} is {spelt(measure.value)}."
    return _sentence(
        f"{written(equation.left)} is {left}, but {written(equation.right)} is {right}"
    )


def unmatched(vague: Sequence[Expr]) -> str:
    """Why an equation that fits no meaning of its names is not judged."""
    if len(vague) != 1:
        return "This is a formula, or has names that can't be tied to the figure."
    return f"It is not clear what “{written(vague[0])}” is in the figure, so this is not judged."


def fits_nothing(vague: Sequence[Expr]) -> str:
    """Why such an equation is false, once an error has come of it."""
    if len(vague) != 1:
        return "This formula does not hold in this figure."
    return f"This does not fit the question, whatever “{written(vague[0])}” stands for."


def wrong_role(name: Expr, measure: Measure) -> str:
    """Why a true value of the wrong base or height is false."""
    return f"This is the value of {measure.words}, which is not the “{written(name)}” needed here."


def not_given(fact: Fact, looks_so: bool) -> Finding:
    """A claim that the givens neither prove nor refute."""
    if looks_so:
        comment = "This holds only in the drawing: nothing that is given makes it so."
        return Finding(Standing.SUSPECT, comment, comment, "drawing", facts=(fact,))
    comment = "This does not follow from the givens."
    return Finding(Standing.SUSPECT, comment, comment, "statement", facts=(fact,))


def wrong_arithmetic(equation: Equation, value: float) -> str:
    """Why a calculation is wrong."""
    if isinstance(equation.left, Number):
        return f"{written(equation.left)} is not {written(equation.right)}."
    return _sentence(f"{written(equation.left)} is {spelt(value)}, not {written(equation.right)}")


def wrong_algebra(name: Expr, value: float) -> str:
    """Why a step of algebra is wrong."""
    return f"The step before this makes {written(name)} {spelt(value)}, and this does not."
