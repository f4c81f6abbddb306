"""Plane shapes."""

import cmath
import math

from llava_core.figures.sheet import Sheet, arc


def _polygon(sheet: Sheet, *corners: complex) -> None:
    sheet.fill(corners, 0.5)
    sheet.stroke(*corners, corners[0])


def rectangle(sheet: Sheet) -> None:
    """Length l, width w and diagonal D."""
    length, width = sheet.proportions(sheet.sizes["l"], sheet.sizes["w"])
    far = complex(length, width)
    _polygon(sheet, 0, length, far, width * 1j)
    sheet.right_angle(0, length, width * 1j)
    sheet.edge("l", (0, length), (width * 1j, far))
    sheet.edge("w", (length, far), (0, width * 1j))
    sheet.guide("D", 0, far)


def right_triangle(sheet: Sheet) -> None:
    """Legs a and b, and hypotenuse c."""
    a, b = sheet.proportions(sheet.sizes["a"], sheet.sizes["b"])
    foot, top = a * sheet.rng.choice([1, -1]), b * 1j
    _polygon(sheet, 0, foot, top)
    sheet.right_angle(0, foot, top)
    sheet.edge("a", (0, foot))
    sheet.edge("b", (0, top))
    sheet.edge("c", (foot, top))


def triangle(sheet: Sheet) -> None:
    """Base b and height h."""
    b, h = sheet.proportions(sheet.sizes["b"], sheet.sizes["h"])
    foot = b * sheet.rng.uniform(0.25, 0.7)
    _polygon(sheet, 0, b, foot + h * 1j)
    sheet.edge("b", (0, b))
    sheet.guide("h", foot, foot + h * 1j, square=1)


def angled_triangle(sheet: Sheet) -> None:
    """The angles α and β at its base, and γ at its top."""
    alpha, beta = (math.radians(sheet.sizes[symbol]) for symbol in "αβ")
    top = cmath.rect(math.sin(beta) / math.sin(alpha + beta), alpha)
    _polygon(sheet, 0, 1, top)
    sheet.angle("α", 0, 1, top)
    sheet.angle("β", 1, top, 0)
    sheet.angle("γ", top, 0, 1)


def parallelogram(sheet: Sheet) -> None:
    """Base b and height h."""
    b, h = sheet.proportions(sheet.sizes["b"], sheet.sizes["h"])
    top = complex(b * sheet.rng.uniform(0.2, 0.4), h)
    _polygon(sheet, 0, b, b + top, top)
    sheet.edge("b", (0, b), (top, top + b))
    sheet.guide("h", top.real, top, square=1)


def trapezoid(sheet: Sheet) -> None:
    """Parallel sides b below and a above, which are h apart."""
    b, h = sheet.proportions(sheet.sizes["b"], sheet.sizes["h"])
    left, right = (complex(b * sheet.rng.uniform(x, x + 0.2), h) for x in (0.12, 0.7))
    _polygon(sheet, 0, b, right, left)
    sheet.edge("b", (0, b))
    sheet.edge("a", (left, right))
    sheet.guide("h", left.real, left, square=1)


def circle(sheet: Sheet) -> None:
    """Radius r or diameter d."""
    _polygon(sheet, *arc(0, 0.5, 0, 360))
    rim = cmath.rect(0.5, sheet.rng.choice([0, sheet.rng.uniform(-1, 1)]))
    sheet.dots.append(0)
    sheet.guide("r", 0, rim)
    sheet.guide("d", -rim, rim)


def sector(sheet: Sheet) -> None:
    """Radius R and central angle θ."""
    start = sheet.rng.choice([0, 270 - sheet.sizes["θ"] / 2])
    rim = arc(0, 0.7, start, start + sheet.sizes["θ"])
    _polygon(sheet, 0, *rim)
    sheet.edge("R", (0, rim[0]))
    sheet.angle("θ", 0, rim[0], rim[-1])


SHAPES = (
    *(rectangle, right_triangle, triangle, angled_triangle),
    *(parallelogram, trapezoid, circle, sector),
)
