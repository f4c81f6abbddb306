"""Positions and vectors of the plane as complex numbers."""


def cross(one: complex, other: complex) -> float:
    """The cross product: positive when `other` is clockwise on the screen from `one`."""
    return (one.conjugate() * other).imag


def side_of(start: complex, end: complex, position: complex) -> int:
    """1 if a position is to the right of a line on the screen, -1 to its left, and 0 on it."""
    turn = cross(end - start, position - start)
    return (turn > 0) - (turn < 0)


def on_same_side(start: complex, end: complex, one: complex, other: complex) -> bool:
    """Whether two positions are on one side of a line, and neither is on it."""
    return side_of(start, end, one) * side_of(start, end, other) > 0
