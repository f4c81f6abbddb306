"""What each condition gives: it places an object from others, or else it is an equation.

A rule returns whether it has been used.
"""

import operator
from collections.abc import Callable

from gold_core.algebra.expressions import Expr, Quantity, rewrite, variable
from gold_core.problem.coordinates import AXES, X_AXIS, Condition, X, Y, joined
from gold_core.reasoning.coordinates.measures import (
    can_measure,
    distance,
    size_of,
    slope,
    term_of,
)
from gold_core.reasoning.coordinates.terms import (
    ONE,
    ZERO,
    Pair,
    Size,
    Term,
    cross,
    dot,
    step,
)
from gold_core.reasoning.coordinates.working import X_LETTER, Y_LETTER, Line, Stuck, Working

Rule = Callable[..., bool]
RULES: dict[str, Rule] = {}


def rule(predicate: str) -> Callable[[Rule], Rule]:
    """Enter the rule for a predicate. It takes the working, the names and the amounts."""
    return lambda function: RULES.setdefault(predicate, function)


def place(w: Working, point: str, at: Pair, worked: str, reason: str, over: Term = ONE) -> bool:
    """Put a point at coordinates over a common denominator, or equate it with them."""
    w.limit(over)
    if over.value:
        at, over = (at[0] * (1 / over.value), at[1] * (1 / over.value)), ONE
    if point in w.points:
        w.write(f"{point} = {worked or w.pair(at)} = {w.pair(w.points[point])}", reason)
        for own, other in zip(w.points[point], at, strict=True):
            w.require(own * over - other)
    elif over.letters:
        return False
    else:
        w.points[point] = at
        w.write(" = ".join(dict.fromkeys(filter(None, [point, worked, w.pair(at)]))), reason)
    return True


def state_equation(w: Working, term: Term, statement: str, reason: str) -> bool:
    """Require a term to be zero, and write that if it has letters."""
    tidy = f", so {w.spelt(term)} = 0" if term.letters and len(term.parts) > 1 else ""
    if not statement.startswith(tidy[5:] or "?"):
        statement += tidy
    if term.letters:
        w.write(statement, reason)
    w.require(term)
    return True


def set_line(w: Working, name: str, line: Line) -> None:
    """Give a line its equation; or, if it has one, require that both draw the same."""
    along = line[1], -line[0]
    if name in w.lines:
        w.write(
            f"{w.equation_of(line)} is {w.equation_of(w.lines[name])}", "comparing coefficients"
        )
        known = w.lines[name]
        for i, j in ((0, 1), (1, 2), (0, 2)):
            w.require(cross((line[i], line[j]), (known[i], known[j])))
        return
    w.lines[name] = line
    if name in w.directions:
        statement = f"{w.spelt(Size(along[1], along[0]))} = {w.spelt(slope(w, name))}"
        state_equation(
            w, cross(along, w.directions[name]), statement, f"the gradient of line {name}"
        )
    w.directions[name] = along


def line_through(at: Pair, along: Pair) -> Line:
    """The line through a point in a direction."""
    return along[1], -along[0], cross(along, at)


def gradient_is(w: Working, line: str) -> str:
    """A line's gradient, in words."""
    if not w.directions[line][0]:
        return f"line {line} is vertical"
    return f"the gradient of line {line} is {w.spelt(slope(w, line).simplified())}"


@rule("at")
def _at(w: Working, point: str, x: Expr, y: Expr) -> bool:
    if not can_measure(w, x, y):
        return False
    at = term_of(w, x), term_of(w, y)
    words = w.plot.legend.get(point)
    return place(w, point, at, "", f"given: {point} is {words}" if words else "given")


@rule("graph")
def _graph(w: Working, curve: str, left: Expr, right: Expr) -> bool:
    w.letters |= {"#x": Term.letter(X_LETTER), "#y": Term.letter(Y_LETTER)}
    bound: dict[Quantity, Expr] = {X: variable("#x"), Y: variable("#y")}
    one, other = (size_of(w, rewrite(side, lambda q: bound.get(q, q))) for side in (left, right))
    if one.has_root or other.has_root:
        raise Stuck
    w.limit(one.bottom * other.bottom)
    by_x = (one.top * other.bottom - other.top * one.bottom).by_powers(X_LETTER) + [ZERO] * 2
    by_y = by_x[0].by_powers(Y_LETTER) + [ZERO] * 2
    given = f"{w.plot.called(curve)} is {w.plot.spelt(left)} = {w.plot.spelt(right)}"
    if w.plot.kinds[curve] == "line":
        w.limit(by_x[1] * by_x[1] + by_y[1] * by_y[1])
        set_line(w, curve, (by_x[1], by_y[1], by_y[0]))
        w.write(given, "given")
        return True
    if by_x[2].letters or by_y[2].letters:
        state_equation(
            w, by_x[2] - by_y[2], "x² and y² have one coefficient", "the curve is a circle"
        )
        if not w.equations:
            raise Stuck
        return False
    w.require(by_x[2] - by_y[2])
    w.limit(by_x[2])
    g, f, c = (
        part * (1 / (by_x[2].value or 1)) for part in (by_x[1] * 0.5, by_y[1] * 0.5, by_y[0])
    )
    square, brackets = g * g + f * f - c, (Term.letter(X_LETTER) + g, Term.letter(Y_LETTER) + f)
    completed = w.put_in("{u}² + {v}²", u=brackets[0], v=brackets[1])
    standard = f"{completed} = {w.spelt(square)}"
    if given.endswith(standard):
        w.write(given, "given")
    else:
        w.write(f"{given}, or {standard}", "completing the square")
    place(w, w.centre(curve), (-g, -f), "", "(x − a)² + (y − b)² = r² has centre (a, b)")
    return set_square(w, curve, square, "", "(x − a)² + (y − b)² = r² has radius r")


def set_square(w: Working, circle: str, square: Term, worked: str, reason: str) -> bool:
    """Give a circle the square of its radius, or equate it with the one that it has."""
    if circle in w.squares:
        statement = f"{worked or w.spelt(square)} = {w.spelt(w.squares[circle])}"
        return state_equation(w, square - w.squares[circle], statement, reason)
    w.limit(square, operator.gt)
    w.squares[circle] = square
    root = f", so r = {w.spelt(Size(ONE, ONE, square))}" * (not square.letters)
    w.write(" = ".join(filter(None, ["r²", worked, w.spelt(square)])) + root, reason)
    return True


@rule("through")
def _through(w: Working, line: str, start: str, end: str) -> bool:
    if w.knows(start, end):
        change = step(w.points[start], w.points[end])
        w.limit(dot(change, change))
        if line not in w.directions:
            return _two_points(w, line, start, end)
    elif line not in w.directions:
        return False
    w.pending += [Condition("on", (point, line)) for point in (start, end)]
    w.pending.append(Condition("distinct", (start, end)))
    return True


def _two_points(w: Working, line: str, start: str, end: str) -> bool:
    (x1, y1), (x2, y2) = w.points[start], w.points[end]
    w.directions[line] = step((x1, y1), (x2, y2))
    numbers = w.put_in("({y2} − {y1})/({x2} − {x1})", x1=x1, y1=y1, x2=x2, y2=y2)
    result = w.spelt(slope(w, line).simplified())
    statement = f"the gradient of line {line} = (y₂ − y₁)/(x₂ − x₁) = {numbers} = {result}"
    w.write(statement, f"rise over run, from {start} to {end}")
    return _point_and_slope(w, line, start)


def _point_and_slope(w: Working, line: str, point: str) -> bool:
    (x, y), gradient = w.points[point], slope(w, line).simplified()
    w.lines[line] = line_through((x, y), w.directions[line])
    if gradient.bottom.value and _needs_equation(w, line):
        worked = w.put_in("y − {y} = {m}(x − {x})", x=x, y=y, m=gradient.top)
        statement = f"line {line} is {worked}, or {w.equation_of(w.lines[line])}"
        w.write(statement, f"y − y₁ = m(x − x₁), through {point}")
    elif _needs_equation(w, line):
        w.write(f"line {line} is {w.equation_of(w.lines[line])}", f"it passes through {point}")
    return True


def _needs_equation(w: Working, line: str) -> bool:
    """Whether anything uses more of a line than its gradient."""
    users = [
        c for c in w.pending if line in c.names and c.predicate not in ("parallel", "perpendicular")
    ]
    amounts = [a for part in joined(w.pending, w.plot.wanted.values()) for a in part.amounts]
    is_measured = any(f"to line {line}" in w.plot.spelt(amount) for amount in amounts)
    return bool(users or is_measured or line in (one.name for one in w.plot.wanted.values()))


@rule("on")
def _on(w: Working, point: str, curve: str) -> bool:
    if point not in w.points:
        return _on_an_axis(w, point, curve)
    (x, y), reason = w.points[point], f"{point} lies on {w.plot.called(curve)}"
    if w.plot.kinds.get(curve) == "circle":
        if w.centre(curve) not in w.points:
            return False
        a, b = w.points[w.centre(curve)]
        worked = w.put_in("({x} − {a})² + ({y} − {b})²", x=x, y=y, a=a, b=b)
        return set_square(w, curve, (x - a) * (x - a) + (y - b) * (y - b), worked, reason)
    if curve in w.lines:
        a, b, c = w.lines[curve]
        worked = w.put_in("{a} × {x} + {b} × {y} + {c}", a=a, b=b, c=c, x=x, y=y)
        if b.value:
            m, height = (part * (-1 / b.value) for part in (a, c))
            worked = w.put_in("{y} = {m} × {x} + {c}", y=y, m=m, x=x, c=height)
        worked = w.spelt(y if b else x) if curve in AXES else worked
        return state_equation(w, a * x + b * y + c, worked + " = 0" * ("=" not in worked), reason)
    if curve in w.directions:
        return _point_and_slope(w, curve, point)
    for other in w.pending:
        is_on_it = other.predicate == "on" and other.names[1] == curve and w.knows(other.names[0])
        if is_on_it and any(step((x, y), w.points[other.names[0]])):
            w.pending.remove(other)
            return _two_points(w, curve, point, other.names[0])
    return False


def _on_an_axis(w: Working, point: str, axis: str) -> bool:
    """Place the point where a line that is known cuts an axis."""
    for other in w.pending if axis in AXES else ():
        if (
            other.predicate == "on"
            and other.names[0] == point
            and (line := other.names[1]) in w.lines
        ):
            a, b, c = w.lines[line]
            zero, own, factor = ("y", "x", a) if axis == X_AXIS else ("x", "y", b)
            if factor.value and line not in AXES:
                w.pending.remove(other)
                size = c * (-1 / factor.value)
                put = f"Put {zero} = 0 in {w.equation_of((a, b, c))}: {own} = {w.spelt(size)}"
                w.write(put, f"{zero} = 0 on the {axis}")
                at = (size, ZERO) if axis == X_AXIS else (ZERO, size)
                return place(w, point, at, "", f"{point} is where line {line} cuts the {axis}")
    return False


def _directions(w: Working, one: str, other: str, is_square: bool) -> bool:
    one, other = sorted((one, other), key=lambda line: line not in w.directions)
    if one not in w.directions:
        return False
    run, rise = w.directions[one]
    along = (-rise, run) if is_square else (run, rise)
    reason = "the gradients of perpendicular lines multiply to −1"
    reason = reason if is_square else "parallel lines have equal gradients"
    if other not in w.directions:
        w.directions[other] = along
        known = f"{gradient_is(w, one)}, so " * (one not in AXES)
        w.write(known + gradient_is(w, other), reason)
        return True
    first, second = (w.spelt(slope(w, line).simplified()) for line in (one, other))
    statement = f"({first}) × ({second}) = −1" if is_square else f"{first} = {second}"
    if "undefined" in statement:
        statement = f"line {other} is {'horizontal' if along[0] else 'vertical'}"
    return state_equation(w, cross(along, w.directions[other]), statement, reason)


rule("parallel")(lambda w, one, other: _directions(w, one, other, False))
rule("perpendicular")(lambda w, one, other: _directions(w, one, other, True))
rule("centre")(lambda w, point, circle: True)


@rule("tangent")
def _tangent(w: Working, line: str, circle: str) -> bool:
    if not w.knows(line, w.centre(circle)):
        return False
    square, reason = (
        distance(w, w.centre(circle), line).squared(),
        "a tangent is a radius away from the centre",
    )
    if circle not in w.squares:
        return set_square(w, circle, term_of(w, square), "", reason)
    statement = f"{w.spelt(square)} = {w.spelt(w.squares[circle])}"
    return state_equation(w, square.top - w.squares[circle] * square.bottom, statement, reason)


@rule("contact")
def _contact(w: Working, line: str, circle: str, point: str) -> bool:
    if not w.knows(point, centre := w.centre(circle)):
        return False
    run, rise = radius = step(w.points[centre], w.points[point])
    reason, gradient = (
        "a tangent is perpendicular to the radius",
        w.spelt(Size(rise, run).simplified()),
    )
    if line in w.directions:
        statement = f"the gradient of {centre}{point} is {gradient}, and {gradient_is(w, line)}"
        return state_equation(w, dot(radius, w.directions[line]), statement, reason)
    w.directions[line] = -rise, run
    w.write(f"the gradient of {centre}{point} is {gradient}, so {gradient_is(w, line)}", reason)
    return True
