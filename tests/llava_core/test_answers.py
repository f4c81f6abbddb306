"""Every generated answer, checked a second way: by measuring a model of the shape."""

import re
from dataclasses import replace
from math import acos, degrees, dist, pi, radians, sin, tan

import numpy as np
import pytest
from scipy.spatial import ConvexHull
from shapely import Polygon

from llava_core.corpus.family import Dice
from llava_core.corpus.measuring import FAMILIES, measuring_problem
from llava_core.corpus.proofs import proof_problem
from llava_core.scoring import key_of

TURNS = np.linspace(0, pi / 2, 200)


def between(one, other):
    return degrees(acos(np.dot(one, other) / np.linalg.norm(one) / np.linalg.norm(other)))


def ngon(sides, side):
    corners = np.exp(2j * pi * np.arange(sides) / sides) * side / (2 * sin(pi / sides))
    return [(corner.real, corner.imag) for corner in corners]


def oblong(length, width):
    return [(x * length / 2, y * width / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def hull(*levels):
    """The solid through outlines at heights, and its first outline as the base."""
    solid = ConvexHull([(x, y, z) for outline, z in levels for x, y in outline])
    return {"V": solid.volume, "S": solid.area, "B": Polygon(levels[0][0]).area}


def prism(outline, height):
    base = Polygon(outline)
    sides = base.length * height
    return {"V": base.area * height, "S": sides + 2 * base.area, "L": sides, "B": base.area}


def box(a, b, c):
    diagonal = dist((0, 0, 0), (a, b, c))
    return prism(oblong(a, b), c) | {"D": diagonal, "E": 4 * a + 4 * b + 4 * c}


def pyramid(outline, h):
    found, apex = hull((outline, 0), ([(0, 0)], h)), np.array((0, 0, h))
    middle = np.array((*np.mean(outline[:2], axis=0), 0))
    return found | {
        "L": found["S"] - found["B"],
        "e": dist(apex, (*outline[0], 0)),
        "s": dist(apex, middle),
        "θ": between(apex - middle, -middle),
    }


def lathe(*profile):
    """The solid that a profile of (radius, height) sweeps, by Pappus's theorems."""
    section, points = Polygon(profile), np.array(profile)
    bands = np.linalg.norm(np.roll(points, -1, axis=0) - points, axis=1)
    areas = bands * pi * (points[:, 0] + np.roll(points[:, 0], -1))
    return {"V": section.area * 2 * pi * section.centroid.x, "S": areas.sum(), "L": areas[1]}


def dome(r, z=0.0):
    return list(zip(r * np.cos(TURNS), z + r * np.sin(TURNS), strict=True))


def bowl(r):
    return [(x, -z) for x, z in dome(r)[::-1]]


def ball(r):
    return lathe(*bowl(r), *dome(r))


def cone(r, h):
    found, s = lathe((0, 0), (r, 0), (0, h)), dist((r, 0), (0, h))
    unrolled = 360 * found["L"] / Polygon([(0, 0), *dome(s)]).area / 4
    return found | {"s": s, "θ": unrolled, "α": between((-r, h), (-1, 0))}


def lettered(points):
    return {one + other: dist(points[one], points[other]) for one in points for other in points}


def lettered_cuboid(AB, BC, AA1):
    base = dict(zip("ABCD", [(0, 0), (AB, 0), (AB, BC), (0, BC)], strict=True))
    at = {n + mark: (*p, z) for n, p in base.items() for mark, z in (("", 0), ("1", AA1))}
    slope = between(at["C1"], at["C"])
    volume = ConvexHull([at[name] for name in ("A1", "A", "B", "D")]).volume
    skew = between(np.subtract(at["C1"], at["B"]), at["D"])
    return lettered(at) | {"V": volume, "θ": slope, "t": tan(radians(slope)), "α": skew}


def lettered_pyramid(AB, AD, PA):
    at = {"A": (0, 0, 0), "B": (AB, 0, 0), "C": (AB, AD, 0), "D": (0, AD, 0), "P": (0, 0, PA)}
    return lettered(at) | {
        "V": ConvexHull(list(at.values())).volume,
        "θ": between(np.subtract(at["P"], at["C"]), np.negative(at["C"])),
        "α": between(np.subtract(at["P"], at["D"]), np.negative(at["D"])),
        "S": ball(dist((AB / 2, AD / 2, PA / 2), at["B"]))["S"],
    }


def tetrahedron(a, n):
    solid = ConvexHull(np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)]) * a / 8**0.5)
    return {"V": solid.volume, "S": solid.area, "h": 12 * solid.volume / solid.area}


def flat(*corners):
    return {"A": Polygon(corners).area, "P": Polygon(corners).length}


def sector(R, θ):
    turns = np.linspace(0, radians(θ), 400)
    found = flat((0, 0), *zip(R * np.cos(turns), R * np.sin(turns), strict=True))
    r = (found["P"] - 2 * R) / (2 * pi)
    return found | {"l": 2 * pi * r, "r": r, "h": R * sin(acos(r / R))}


def triangle(b=1, h=1, α=60, β=60):
    one, other = (np.cos(radians(α)), sin(radians(α))), (-np.cos(radians(β)), sin(radians(β)))
    top = between(one, other)
    return flat((0, 0), (b, 0), (1, h)) | {"γ": top, "θ": between(one, np.negative(other))}


def path_on_a_cube(a):
    return {"p": min(dist((0, 0), (a, t)) + dist((t, 0), (a, a)) for t in np.linspace(0, a, 101))}


def helix(C, h, r):
    turn, radius = np.linspace(0, pi, 200), C / (2 * pi)
    points = np.stack([radius * np.cos(turn), radius * np.sin(turn), h * turn / pi])
    return {"p": np.linalg.norm(np.diff(points), axis=0).sum()}


def tank(l, w, t, h):  # noqa: E741
    whole, water = box(l, w, h), box(l, w, t)
    return {"V": water["V"], "E": whole["V"] - water["V"], "M": whole["S"] - whole["B"]}


def cut(r, t):
    radius = dist((0, 0), (r, t))
    return {"R": radius, "S": ball(radius)["S"], "A": sector(r, 360)["A"]}


# By family: its quantities from its sizes, which come in the order that the family rolls them.
MEASURED = {
    "cuboid": box,
    "cube": lambda a: box(a, a, a) | {"f": dist((0, 0), (a, a))},
    "right triangular prism": lambda a, b, h: prism([(0, 0), (a, 0), (0, b)], h),
    "triangular prism": lambda b, t, h: prism([(0, 0), (b, 0), (b / 2, t)], h),
    "trapezoidal prism": lambda a, b, t, h: prism([(0, 0), (b, 0), (a, t), (0, t)], h),
    "regular hexagonal prism": lambda a, h, n: prism(ngon(6, a), h),
    "regular triangular prism": lambda a, h, n: prism(ngon(3, a), h),
    "house": lambda d, w, h, t: prism([(0, 0), (w, 0), (w, h), (w / 2, h + t), (0, h)], d),
    "L-shaped prism": lambda a, d, b, h, w: prism(
        [(0, 0), (d, 0), (d, b), (a, b), (a, h), (0, h)], w
    ),
    "lettered cuboid": lettered_cuboid,
    "tank": tank,
    "path on a cube": path_on_a_cube,
    "square pyramid": lambda a, h: pyramid(oblong(a, a), h),
    "rectangular pyramid": lambda a, b, h: pyramid(oblong(a, b), h),
    "regular hexagonal pyramid": lambda a, h, n: pyramid(ngon(6, a), h),
    "regular triangular pyramid": lambda a, h, n: pyramid(ngon(3, a), h),
    "regular tetrahedron": tetrahedron,
    "lettered pyramid": lettered_pyramid,
    "frustum of a square pyramid": lambda a, b, h: hull((oblong(b, b), 0), (oblong(a, a), h)),
    "pyramid on a prism": lambda a, t, h: hull(
        (oblong(a, a), 0), (oblong(a, a), h), ([(0, 0)], h + t)
    ),
    "cylinder": lambda r, h: (
        lathe((0, 0), (r, 0), (r, h), (0, h)) | {"D": dist((-r, 0), (r, h)), "d": 2 * r}
    ),
    "cone": cone,
    "sphere": ball,
    "hemisphere": lambda r: lathe((0, 0), *dome(r)) | {"L": ball(r)["S"] / 2},
    "hollow cylinder": lambda r, R, h: lathe((r, 0), (R, 0), (R, h), (r, h)),
    "frustum of a cone": lambda r, R, h: (
        lathe((0, 0), (R, 0), (r, h), (0, h)) | {"s": dist((R, 0), (r, h))}
    ),
    "section of a sphere": cut,
    "hemisphere on a cylinder": lambda r, h: lathe((0, 0), (r, 0), *dome(r, h)),
    "capsule": lambda r, h: lathe(*bowl(r), *dome(r, h)),
    "cone on a cylinder": lambda r, t, h: lathe((0, 0), (r, 0), (r, h), (0, h + t)),
    "hemisphere on a cone": lambda r, h: lathe((0, -h), *dome(r)),
    "path on a cylinder": helix,
    "sphere round a cuboid": lambda *edges: {
        "R": box(*edges)["D"] / 2,
        "S": ball(box(*edges)["D"] / 2)["S"],
    },
    "recast sphere": lambda r, R: {"h": ball(r)["V"] / sector(R, 360)["A"]},
    "rolled sector": sector,
    "rectangle": lambda a, b: flat(*oblong(a, b)) | {"D": dist((0, 0), (a, b))},
    "right triangle": lambda a, b: flat((0, 0), (a, 0), (0, b)) | {"c": dist((a, 0), (0, b))},
    "parallelogram": lambda b, h: flat((0, 0), (b, 0), (b + 1, h), (1, h)),
    "trapezoid": lambda a, b, h: flat((0, 0), (b, 0), (a, h), (0, h)),
    "circle": lambda r: {"A": sector(r, 360)["A"], "C": sector(r, 360)["l"]},
    "sector": sector,
}


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_each_question_of_a_family_has_the_measured_answer(family):
    for givens, goal in {(" ".join(givens), goal) for givens, goal in family.asked}:
        narrowed = replace(family, questions=f"{givens} > {goal}")
        problems = (measuring_problem(narrowed, Dice(seed))[0] for seed in range(4))
        for problem in (problem for problem in problems if problem.sketch):
            sizes = problem.sketch.sizes
            if family.name == "triangle":
                measured = triangle(**sizes)
            else:
                measured = MEASURED[family.name](*sizes.values())
            assert key_of(problem) == pytest.approx((measured | sizes)[goal], rel=0.004), problem


def direction(figure, at):
    """A line's direction or a plane's normal, and whether it is a plane."""
    a, *others = (np.array(at[name]) for name in re.findall(r"[A-Z]1?", figure))
    return (np.cross(others[0] - a, others[1] - a), True) if others[1:] else (others[0] - a, False)


@pytest.mark.parametrize("seed", range(60))
def test_every_line_of_a_proof_holds_in_coordinates(seed):
    problem = proof_problem(Dice(seed))[0]
    square = [(0, 0), (1, 0), (1, 1), (0, 1)]
    corners = [(x, y, z) for z in (0, 1) for x, y in square]
    names = [name.replace("₁", "1") for name in problem.sketch.names]
    at = dict(zip(names, corners, strict=False))
    for line in problem.solution.splitlines():
        one, sign, other = re.split(" ([⊥∥]) ", re.sub("[Pp]lane ", "", line.split(",")[0]))
        (u, is_plane), (v, other_is_plane) = direction(one, at), direction(other, at)
        are_square = (sign == "⊥") == (is_plane == other_is_plane)
        assert u.any() and v.any()
        assert u @ v == 0 if are_square else not np.cross(u, v).any(), line
