"""The plain sentence that goes with each verdict."""

from collections.abc import Callable, Mapping, Sequence

from gold_core.algebra.exact import decimal, exact
from gold_core.algebra.expressions import Equation, Expr, Quantity, quantities
from gold_core.algebra.printing import show
from gold_core.checking.findings import Finding, Standing
from gold_core.checking.fitting import compute
from gold_core.checking.measures import Measure
from gold_core.reasoning.facts import Fact

EMPTY = "This line is empty."
PROSE = "This line makes no claim that can be measured."
UNREAD = "This line could not be read, so it is not judged."
UNSURE = "It is not clear enough what this line claims, so it is not judged."
SUPPOSED = "This is supposed or ruled out, not claimed."
DEFINITION = "This names a quantity."
RIGHT_ARITHMETIC = "The arithmetic is right."
HOLDS = "This follows from the givens."
ONLY_DRAWN = "This looks so in the drawing, but the givens make it false."
IN_DOUBT = "This can't be confirmed while the reading of the problem is in doubt."


def spelt(value: float) -> str:
    """A value as `12`, `6√3 ≈ 10.39` or `about 4.73`."""
    closed, rounded = exact(float(f"{value:.13g}")), decimal(value)
    if abs(value - round(value, 3)) < 5e-6:
        return decimal(value, 3)
    return f"{closed} ≈ {rounded}" if closed and len(closed) < 12 else f"about {rounded}"


def written(expr: Expr) -> str:
    """An expression in the student's own names."""
    return show(expr, lambda name: name.names[0])


def sentence(words: str) -> str:
    """Words as a sentence. A leading letter keeps its case, since `x` is not `X`."""
    return f"{words[0].upper() if words[:3].isalpha() and words[:3] not in ('sin', 'cos', 'tan') else words[0]}{words[1:]}."


def holds(
    equation: Equation,
    chosen: Mapping[Expr, Measure],
    vague: Mapping[Expr, Measure],
    is_fixed: Callable[[Expr], bool],
) -> str:
    """Why an equation is true."""
    taken = [
        f"{written(name)} as {measure.words}"
        for name, measure in vague.items()
        if measure.words and written(name) not in measure.words
    ]
    if len(taken) == 1:
        return f"This holds, taking {taken[0]}."
    if len(chosen) == 1:
        ((name, measure),) = chosen.items()
        if is_fixed(measure.expr):
            lead = "" if name in equation else "this holds: "
            return sentence(f"{lead}{written(name)} is {spelt(measure.value)}")
    return HOLDS


def fails(equation: Equation, chosen: Mapping[Expr, Measure]) -> str:
    """Why an equation is false."""
    values = {name: measure.value for name, measure in chosen.items()}
    left, right = (spelt(float(compute(side, values))) for side in equation)
    if not quantities(equation.right):
        if isinstance(equation.left, Quantity) or len(chosen) > 1:
            return sentence(f"{written(equation.left)} is {left}, not {right}")
    if len(chosen) == 1:
        ((name, measure),) = chosen.items()
        return f"This does not hold, as {written(name)} is {spelt(measure.value)}."
    return sentence(f"{written(equation.left)} is {left}, but {written(equation.right)} is {right}")


def unmatched(equation: Equation, vague: Sequence[Expr], doubt: str) -> tuple[str, str]:
    """The comment and the charge for an equation that fits no meaning of its names."""
    if len(vague) != 1:
        comment = "This is a formula, or has names that can't be tied to the figure."
        return IN_DOUBT if doubt else comment, "This formula does not hold in this figure."
    name = written(vague[0])
    comment = f"It is not clear what “{name}” is in the figure, so this is not judged."
    charge = f"No “{name}” in this figure makes this hold, and the error below comes from it."
    return IN_DOUBT if doubt else comment, charge


def not_given(fact: Fact, looks_so: bool) -> Finding:
    """A claim that the givens neither prove nor refute."""
    if looks_so:
        comment = "This holds only in the drawing: nothing that is given makes it so."
        return Finding(Standing.SUSPECT, comment, comment, "drawing", facts=(fact,))
    comment = "This does not follow from the givens."
    return Finding(Standing.SUSPECT, comment, comment, "statement", facts=(fact,))


def wrong_arithmetic(calculation: Expr, result: Expr, value: float) -> str:
    """Why a calculation is wrong."""
    return sentence(f"{written(calculation)} is {spelt(value)}, not {written(result)}")


def wrong_algebra(name: Expr, value: float) -> str:
    """Why a step of algebra is wrong."""
    return f"The step before this makes {written(name)} {spelt(value)}, and this does not."
