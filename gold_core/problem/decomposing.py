"""A region's area as a textbook finds it: a sum and difference of a few familiar shapes."""

from collections.abc import Collection

import numpy as np

from gold_core.algebra.expressions import Expr, Quantity, add, quantities, subtract
from gold_core.problem import polygons as poly
from gold_core.problem.boundaries import area_of, boundary
from gold_core.problem.figure import Figure
from gold_core.problem.pieces import Drawing, Piece

# How hard the area of each kind of shape is to find.
_EFFORTS = {"rectangle": 1.0, "square": 1.0, "circle": 1.0, "semicircle": 1.1, "sector": 1.2}
_EFFORTS |= {"parallelogram": 1.4, "trapezoid": 1.5, "triangle": 1.6}
_RIGHT_TRIANGLE = 1.1
_MOST_FACES = 40
_FEW = 6  # shapes, which are never too many


def area_of_faces(drawing: Drawing, faces: Collection[int]) -> Expr:
    """The area of some faces: by their own boundary if that is plain, and else by other shapes."""
    direct = _enclosed(drawing, faces)
    terms = quantities(direct)
    is_plain = len(terms) < 3 and all(_is_familiar(drawing.figure, term) for term in terms)
    if is_plain or not 1 < len(drawing.faces) <= _MOST_FACES:
        return direct
    signed = _least_effort(drawing, faces)
    if not signed or len(signed) > max(_FEW, len(terms)):
        return direct
    total = add(*(term for sign, term in signed if sign > 0))
    for sign, term in signed:
        total = subtract(total, term) if sign < 0 else total
    return total


def _enclosed(drawing: Drawing, faces: Collection[int]) -> Expr:
    return area_of(drawing.figure, boundary(drawing.figure, [drawing.faces[n] for n in faces]))


def _is_familiar(figure: Figure, term: Quantity) -> bool:
    """Whether an area has a formula: it is round, or of a convex quadrilateral or a regular one."""
    if term.kind != "area":
        return True
    is_regular = poly.irregularity(figure, term.names) < 0.1
    return is_regular or (len(term.names) < 5 and poly.is_convex(figure, term.names))


def _least_effort(drawing: Drawing, faces: Collection[int]) -> list[tuple[int, Expr]]:
    """Shapes, each added or taken away, that cover just some faces; none if there are no such."""
    from scipy.optimize import linprog  # slow to import

    shapes = _shapes(drawing)
    if not shapes:
        return []
    every = range(len(drawing.faces))
    covers = np.array([[n in covered for covered in shapes] for n in every], float)
    efforts = [effort for effort, _ in shapes.values()]
    found = linprog(
        efforts * 2, A_eq=np.hstack([covers, -covers]), b_eq=[n in faces for n in every]
    )
    if not found.success or np.abs(found.x - found.x.round()).max() > 1e-6:
        return []
    counts = np.subtract(*np.split(found.x.round().astype(int), 2)).tolist()
    pairs = zip(counts, shapes.values(), strict=True)
    return [(count, term) for count, (_, term) in pairs for _ in range(abs(count))]


def _shapes(drawing: Drawing) -> dict[frozenset[int], tuple[float, Expr]]:
    """The effort and the area of each familiar shape, by the faces that it is made of."""
    options: list[tuple[float, Piece]] = [
        (_RIGHT_TRIANGLE, piece) for piece in drawing.shapes("triangle", ["right"])
    ]
    options += [(effort, p) for noun, effort in _EFFORTS.items() for p in drawing.shapes(noun)]
    found: dict[frozenset[int], tuple[float, Expr]] = {}
    for effort, piece in sorted(options, key=lambda option: option[0]):
        is_new = piece.faces and piece.faces not in found
        if is_new and isinstance(term := _enclosed(drawing, piece.faces), Quantity):
            found[piece.faces] = effort, term
    return found
