"""Right triangles: Pythagoras, the special ones, and the trigonometric ratios."""

from collections.abc import Iterator

from gold_core.algebra.expressions import Equation, Quantity, apply, degrees, multiply
from gold_core.problem.facts import length
from gold_core.programs.laws import law
from gold_core.reasoning.derivation.knowledge import RIGHT, Knowledge
from gold_core.reasoning.theorems.lines import twice
from gold_core.reasoning.theorems.theorem import Finding, Findings, Level, found, theorem


def right_triangles(known: Knowledge) -> Iterator[tuple[str, str, str, Equation]]:
    """Each right triangle, with its right angle in the middle, and the equation that says so."""
    for a, corner, b in known.corners:
        if right := known.right_angle(a, corner, b):
            yield a, corner, b, right


def _acute_angles(known: Knowledge) -> Iterator[tuple[Quantity, list[Quantity], Equation]]:
    """Each acute angle of a right triangle, with its opposite leg, adjacent leg and hypotenuse."""
    for first, corner, second, right in right_triangles(known):
        for a, b in ((first, second), (second, first)):
            sides = [length(corner, b), length(a, corner), length(a, b)]
            yield known.angle(corner, a, b), sides, right


@theorem("Pythagorean theorem")
def pythagoras(known: Knowledge) -> Findings:
    for a, corner, b, right in right_triangles(known):
        yield Finding(law("Gougu", length(a, corner), length(corner, b), length(a, b)), (right,))


@theorem("Converse of the Pythagorean theorem")
def pythagoras_converse(known: Knowledge) -> Findings:
    for a, corner, b in known.corners:
        angle = known.angle(a, corner, b)
        looks_right = abs(known.figure.opening(a, corner, b) - 90) <= known.tolerance
        if looks_right and known.value(angle) is None:
            squares = law("Gougu", length(a, corner), length(corner, b), length(a, b))
            yield from found(law("Equal", angle, RIGHT), known.follows(*squares.equation))


@theorem("30°-60°-90° triangle")
def thirty_sixty_ninety(known: Knowledge) -> Findings:
    for angle, (opposite, adjacent, hypotenuse), right in _acute_angles(known):
        if (size := known.value(angle)) in (30, 60):
            short, long = (opposite, adjacent) if size == 30 else (adjacent, opposite)
            premises, root = (right, Equation(angle, degrees(size))), apply("sqrt", 3)
            yield Finding(twice(short, hypotenuse), premises)
            longer = law("Gtan", long, short, degrees(60), wording=(long, multiply(root, short)))
            yield Finding(longer, premises)


@theorem("45°-45°-90° triangle")
def forty_five(known: Knowledge) -> Findings:
    for angle, (*legs, hypotenuse), right in _acute_angles(known):
        if half := known.measures(angle, 45):
            yield Finding(law("Equal", *legs), (right, half))
            for leg in legs:
                wording = hypotenuse, multiply(apply("sqrt", 2), leg)
                yield Finding(
                    law("Gsin", leg, hypotenuse, degrees(45), wording=wording), (right, half)
                )


@theorem("Geometric mean in a right triangle")
def geometric_mean(known: Knowledge) -> Findings:
    figure = known.figure
    for a, corner, b, right in right_triangles(known):
        for foot in figure.inner_points(a, b):
            if upright := known.right_angle(a, foot, corner) or known.right_angle(b, foot, corner):
                means = [
                    (length(a, foot), length(foot, b), length(corner, foot)),
                    (length(a, foot), length(a, b), length(corner, a)),
                    (length(b, foot), length(a, b), length(corner, b)),
                ]
                yield from (Finding(law("Geo_Mean", *mean), (right, upright)) for mean in means)


@theorem("The median to the hypotenuse is half of it")
def median_to_hypotenuse(known: Knowledge) -> Findings:
    for a, corner, b, right in right_triangles(known):
        for middle, halves in known.midpoints(a, b):
            yield Finding(twice(length(corner, middle), length(a, b)), (right, halves))


@theorem("Definition of sine", Level.RIGHT_TRIGONOMETRY)
def sine(known: Knowledge) -> Findings:
    for angle, (opposite, _, hypotenuse), right in _acute_angles(known):
        yield Finding(law("Gsin", opposite, hypotenuse, angle), (right,))


@theorem("Definition of cosine", Level.RIGHT_TRIGONOMETRY)
def cosine(known: Knowledge) -> Findings:
    for angle, (_, adjacent, hypotenuse), right in _acute_angles(known):
        yield Finding(law("Gcos", adjacent, hypotenuse, angle), (right,))


@theorem("Definition of tangent", Level.RIGHT_TRIGONOMETRY)
def tangent_ratio(known: Knowledge) -> Findings:
    for angle, (opposite, adjacent, _), right in _acute_angles(known):
        yield Finding(law("Gtan", opposite, adjacent, angle), (right,))
