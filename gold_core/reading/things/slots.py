"""Which attributes of a shape some words for a measure can mean."""

from collections.abc import Iterator
from functools import cache

from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.aliases import ALIASES
from gold_core.reading.things.lexicon import SENSES

Bag = frozenset[str]

_SIZED = {
    "square": "side",
    "cube": "side",
    "line": "length",
    "angle": "size",
    "chord": "length",
    "tangent": "length",
}
_IDLE = {"each", "same", "corresponding", "new", "old", "real", "bare", "amount", "remaining"}
_IDLE |= {"beside", "shaded", "share", "horizontal", "both"}
PLACES = {"first": 0, "second": 1, "third": 2}
CHOOSERS = frozenset({*PLACES, "other", "longest", "shortest", "sum", "equal"})


def _senses(name: str) -> Bag:
    """The bag that the words of an attribute's name make."""
    words = [SENSES.get(word) or SENSES.get(word.removesuffix("s")) for word in name.split()]
    bag = {s for w in words if w and w.kind in ("measure", "qual") for s in w.value.split()}
    bag |= {"longest" if w.value[0] == "+" else "shortest" for w in words if w and w.kind == "more"}
    bag |= {f"={word}" for word in name.split() if len(word) == 1}
    return frozenset(bag - _IDLE - {"length"} or bag)


@cache
def _table(shape: str) -> dict[Bag, tuple[str, ...]]:
    names = SHAPES[shape].attributes
    table: dict[Bag, tuple[str, ...]] = {_senses(name): (name,) for name in reversed(list(names))}
    for shapes, lines in ALIASES.items():
        for line in lines.splitlines() if shape in shapes.split(", ") else ():
            words, meant = line.split(":")
            slots = tuple(slot.strip() for slot in meant.split("|"))
            if all(slot in names for slot in slots):
                table.update({frozenset(bag.split()): slots for bag in words.split(",")})
    if "volume" in names:
        table.setdefault(frozenset({"capacity"}), ("volume",))
    if "base area" in names:
        for words in ("section area", "section", "bottom area", "top area"):
            table.setdefault(frozenset(words.split()), ("base area",))
    if "lateral area" in names:
        for words in ("side area", "lateral face area"):
            table[frozenset(words.split())] = ("lateral area",)
    for bag, name in (("perimeter", "base perimeter"), ("size", _SIZED.get(shape, ""))):
        if name in names:
            table.setdefault(frozenset({bag}), (name,))
    return table


def _readings(bag: set[str], shape: str) -> Iterator[Bag]:
    """A bag, and then with fewer and fewer of the senses that may say nothing."""
    left = {sense for sense in bag - _IDLE if sense[0] != "#"}
    yield frozenset(left)
    if left == {"total", "length"}:
        yield frozenset({"length"})
    optional = ["size", "length", "total", "vertical", "minor"] + ["central"] * ("height" in left)
    if "angle" not in left and "hollow" not in shape and shape != "ring":
        optional += ["inner", "outer"]
    if SHAPES[shape].dimension == 3 and "area" not in left:
        optional += ["base", "section"] + ["top", "bottom"] * (shape != "frustum")
    if SHAPES[shape].dimension == 2 and left & {"area", "perimeter", "radius", "diameter"}:
        optional += ["top", "face", "flat"] + ["side"] * ("area" in left and "#2" not in bag)
    for sense in optional:
        if sense in left and len(left) > 1:
            left = left - {sense}
            yield frozenset(left)
    if "base" in bag and "length" in bag and len(left) == 1:
        yield frozenset({"length"})


def slots_of(shape: str, bag: set[str]) -> tuple[str, ...]:
    """The attribute that a bag names, or the several that it chooses among; else none."""
    table, attributes = _table(shape), SHAPES[shape].attributes
    if SHAPES[shape].dimension == 3 and {"base", "length"} <= bag and "length" in attributes:
        return ("length",)
    counts = {sense for sense in bag if sense[0] == "#"}
    is_some = counts - {"#12"} and "number" not in bag
    for reading in _readings(bag, shape):
        if reading in table and not (is_some and table[reading][0].endswith("sum")):
            return table[reading]
    is_other = bag & CHOOSERS == {"other"} and "perimeter" not in bag
    for slots in filter(None, map(table.get, _readings(bag - CHOOSERS, shape))):
        is_twin = is_other and attributes[slots[0]] in ("length", "angle")
        if len(slots) > 1 or "sum" in bag and counts or is_twin:
            return slots
    return ()
