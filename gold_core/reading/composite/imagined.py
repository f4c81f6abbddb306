"""Shapes that a story makes out of a drawn one, and that the drawing need not show.

A rule is keyed by the way of making, the old shape and the new. From the old shape's measures and
a count, it gives the new one's, with those of what is left as `rest area` and `rest perimeter`.
"""

from collections.abc import Callable

from gold_core.algebra.expressions import (
    Expr,
    add,
    apply,
    divide,
    multiply,
    square,
    subtract,
    variable,
)
from gold_core.text.grammar import NotUnderstood

Sizes = dict[str, Expr]
Old = Callable[[str], Expr]
Rule = Callable[[Old, int], Sizes]


def rectangle(length: Expr, width: Expr) -> Sizes:
    """The measures of a rectangle."""
    sizes = {"length": length, "width": width, "area": multiply(length, width)}
    return sizes | {"perimeter": multiply(2, add(length, width))}


def _square(side: Expr) -> Sizes:
    return {"side": side, "area": square(side), "perimeter": multiply(4, side)}


def _sector(old: Old, radius: Expr, share: int) -> Sizes:
    """One of some equal parts of a circle, or all of it."""
    arc = divide(multiply(2, old("π"), radius), share)
    sizes = {"radius": radius, "diameter": multiply(2, radius), "arc": arc}
    sizes["area"] = divide(multiply(old("π"), square(radius)), share)
    if share == 1:
        return sizes | {"perimeter": arc}
    return sizes | {
        "perimeter": add(arc, sizes["diameter"]),
        "central angle": divide(old("turn"), share),
    }


def _least(old: Old) -> Expr:
    return apply("min", old("length"), old("width"))


def _square_from(old: Old, _: int) -> Sizes:
    longest = apply("max", old("length"), old("width"))
    return _square(_least(old)) | {"rest perimeter": multiply(2, longest)}


def _semicircle_from(old: Old, _: int) -> Sizes:
    longest = apply("max", old("length"), old("width"))
    return _sector(old, apply("min", divide(longest, 2), _least(old)), 2)


def _on_a_base(pick: str, share: int) -> Rule:
    def rule(old: Old, _: int) -> Sizes:
        base = apply(pick, old("top base"), old("bottom base"))
        area = multiply(base, old("height"))
        return {"base": base, "height": old("height"), "area": divide(area, share)}

    return rule


def _half(old: Old, _: int) -> Sizes:
    return {"area": divide(old("area"), 2)}


def in_a_row(side: Expr, count: int) -> Expr:
    """The length of the rectangle that some squares make."""
    if count not in (2, 3, 5, 7):  # others can be laid in several ways
        raise NotUnderstood("it doesn't say how they are laid")
    return multiply(count, side)


def _root(count: int) -> int:
    if round(count**0.5) ** 2 != count:
        raise NotUnderstood("so many squares make no square")
    return round(count**0.5)


def _only(count: int, rule: Rule) -> Rule:
    def checked(old: Old, said: int) -> Sizes:
        if said != count:
            raise NotUnderstood("so many parts make no such shape")
        return rule(old, said)

    return checked


def _doubled(base: Callable[[Old], Expr]) -> Rule:
    return _only(
        2,
        lambda old, _: {
            "area": multiply(2, old("area")),
            "base": base(old),
            "height": old("height"),
        },
    )


def _two_triangles(old: Old, count: int) -> Sizes:
    sides = [old(f"{which} side") for which in ("first", "second", "third")]
    return _twice(old, count) | _back_to_back(old, sides)


def _two_rectangles(old: Old, count: int) -> Sizes:
    return _twice(old, count) | _back_to_back(old, [old("length"), old("width")])


def _back_to_back(old: Old, sides: list[Expr]) -> Sizes:
    """Two copies have the longest perimeter when they share their shortest side."""
    return {
        f"{pick}perimeter": multiply(2, subtract(old("perimeter"), apply(seam, *sides)))
        for picks, seam in ((("largest", "longer"), "min"), (("smallest", "shorter"), "max"))
        for pick in picks
    }


def _twice(old: Old, _: int) -> Sizes:
    return {"area": multiply(2, old("area"))}


def _unrolled(old: Old, _: int) -> Sizes:
    sizes = rectangle(multiply(old("π"), old("radius")), old("radius"))
    return sizes | {"base": sizes["length"], "height": sizes["width"]}


def _pushed(old: Old, _: int) -> Sizes:
    return {"perimeter": old("perimeter")}


def _upright(old: Old, _: int) -> Sizes:
    sides = old("first side"), old("second side")
    return rectangle(apply("max", *sides), apply("min", *sides))


RULES: dict[tuple[str, str, str], Rule] = {
    ("largest", "rectangle", "square"): _square_from,
    ("largest", "rectangle", "circle"): lambda old, _: _sector(old, divide(_least(old), 2), 1),
    ("largest", "rectangle", "semicircle"): _semicircle_from,
    ("largest", "rectangle", "quadrant"): lambda old, _: _sector(old, _least(old), 4),
    ("largest", "square", "circle"): lambda old, _: _sector(old, divide(old("side"), 2), 1),
    ("largest", "square", "quadrant"): lambda old, _: _sector(old, old("side"), 4),
    ("largest", "semicircle", "circle"): lambda old, _: _sector(old, divide(old("radius"), 2), 1),
    ("largest", "semicircle", "triangle"): lambda old, _: {"area": square(old("radius"))},
    ("largest", "circle", "square"): lambda old, _: {
        "area": multiply(2, square(old("radius"))),
        "diagonal": old("diameter"),
    },
    ("largest", "trapezoid", "triangle"): _on_a_base("max", 2),
    ("largest", "trapezoid", "parallelogram"): _on_a_base("min", 1),
    **{("largest", old, "triangle"): _half for old in ("rectangle", "square", "parallelogram")},
    **{("level", old, "triangle"): _half for old in ("rectangle", "parallelogram")},
    ("level", "triangle", "parallelogram"): _twice,
    ("level", "triangle", "rectangle"): _twice,
    ("level", "rectangle", "parallelogram"): lambda old, _: {"area": old("area")},
    ("level", "parallelogram", "rectangle"): lambda old, _: {"area": old("area")},
    ("joined", "triangle", "parallelogram"): _only(2, _two_triangles),
    ("joined", "triangle", "figure"): _only(2, _two_triangles),
    ("joined", "rectangle", "rectangle"): _only(2, _two_rectangles),
    ("joined", "rectangle", "square"): _only(2, lambda old, _: _square(old("length"))),
    ("joined", "triangle", "rectangle"): _only(2, _twice),
    ("joined", "trapezoid", "parallelogram"): _doubled(
        lambda old: add(old("top base"), old("bottom base"))
    ),
    ("joined", "square", "rectangle"): lambda old, n: rectangle(
        in_a_row(old("side"), n), old("side")
    ),
    ("joined", "square", "square"): lambda old, n: _square(multiply(_root(n), old("side"))),
    ("joined", "semicircle", "circle"): _only(2, lambda old, _: _sector(old, old("radius"), 1)),
    ("joined", "quadrant", "circle"): _only(4, lambda old, _: _sector(old, old("radius"), 1)),
    ("parted", "circle", "sector"): lambda old, n: _sector(old, old("radius"), n),
    ("parted", "circle", "semicircle"): _only(2, lambda old, n: _sector(old, old("radius"), n)),
    ("parted", "circle", "quadrant"): _only(4, lambda old, n: _sector(old, old("radius"), n)),
    ("parted", "square", "rectangle"): _only(
        2, lambda old, _: rectangle(old("side"), divide(old("side"), 2))
    ),
    ("parted", "rectangle", "square"): lambda old, _: _square(old("width")),
    ("parted", "square", "square"): lambda old, n: _square(divide(old("side"), _root(n))),
    **{
        ("parted", old, "triangle"): _only(2, _half)
        for old in ("square", "rectangle", "parallelogram")
    },
    ("rearranged", "circle", "rectangle"): _unrolled,
    ("rearranged", "circle", "parallelogram"): _unrolled,
    ("rearranged", "parallelogram", "rectangle"): lambda old, _: rectangle(
        old("level side"), divide(old("area"), old("level side"))
    ),
    ("joined", "sector", "circle"): lambda old, _: _sector(old, old("radius"), 1),
    ("bent", "wire", "square"): lambda old, _: _square(divide(old("perimeter"), 4)),
    ("bent", "wire", "triangle"): lambda old, _: {"side": divide(old("perimeter"), 3)},
    ("bent", "wire", "circle"): lambda old, _: _sector(
        old, divide(old("perimeter"), multiply(2, old("π"))), 1
    ),
    ("pulled", "parallelogram", "rectangle"): _upright,
    ("pulled", "rectangle", "parallelogram"): _pushed,
    ("pulled", "square", "parallelogram"): _pushed,
    ("pulled", "square", "rhombus"): _pushed,
}


SUPPOSED = ("square", "rectangle", "circle", "triangle", "parallelogram")


def free(noun: str, kinds: list[str], pi: Expr, *, is_by_area: bool) -> Sizes:
    """The measures of a shape whose own are still unknown. An area gives no negative length."""
    area: Expr = variable("area")
    if noun == "circle":
        radius = apply("sqrt", divide(area, pi)) if is_by_area else variable("radius")
        sizes = _sector({"π": pi}.__getitem__, radius, 1)
        return (
            sizes | {"circumference": sizes["perimeter"]} | ({"area": area} if is_by_area else {})
        )
    if noun == "square":
        return (
            _square(apply("sqrt", area)) | {"area": area}
            if is_by_area
            else _square(variable("side"))
        )
    if noun == "rectangle":
        return rectangle(variable("length"), variable("width"))
    if "equilateral" in kinds:
        return {"side": variable("side"), "perimeter": multiply(3, variable("side"))}
    sizes = {"base": variable("base"), "height": variable("height")}
    area = multiply(*sizes.values())
    return sizes | {"area": divide(area, 2) if noun == "triangle" else area}


def sizes_of(way: str, nouns: tuple[str, str], old: Old, count: int) -> Sizes:
    """The measures of a new shape."""
    if not (rule := RULES.get((way, *nouns))):
        raise NotUnderstood(f"it is not known how such a {nouns[0]} gives a {nouns[1]}")
    sizes = rule(old, count)
    if way == "largest":
        sizes["rest area"] = subtract(old("area"), sizes["area"])
    for name in ("area", "perimeter") if way in ("pulled", "rearranged") else ():
        if name in sizes:
            pair = sizes[name], old(name)
            sizes[f"change in {name}"] = subtract(apply("max", *pair), apply("min", *pair))
    return sizes | ({"circumference": sizes["perimeter"]} if "perimeter" in sizes else {})
