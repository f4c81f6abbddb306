"""Which attribute of a shape a measure's words mean."""

from collections.abc import Iterator
from functools import cache

from gold_core.algebra.expressions import Expr, add, apply, multiply, subtract
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import attribute
from gold_core.reading.things.aliases import ALIASES
from gold_core.reading.things.lexicon import SENSES
from gold_core.reading.things.stage import Asked, Entity, Measure, Misread, Stage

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
_IDLE |= {"shaded", "share", "horizontal", "both"}
_PLACES = {"first": 0, "second": 1, "third": 2}
_CHOOSERS = frozenset({*_PLACES, "other", "longest", "shortest", "sum", "equal"})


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
        table.update(
            dict.fromkeys(
                map(frozenset, [("side", "area"), ("lateral", "face", "area")]), ("lateral area",)
            )
        )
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
        optional += ["top", "face", "flat"]
    for sense in optional:
        if sense in left and len(left) > 1:
            left = left - {sense}
            yield frozenset(left)
    if "base" in bag and "length" in bag and len(left) == 1:
        yield frozenset({"length"})


def slots_of(shape: str, bag: set[str]) -> tuple[str, ...]:
    """The attribute that a bag names, or the several that it chooses among; else none."""
    table = _table(shape)
    if (
        SHAPES[shape].dimension == 3
        and {"base", "length"} <= bag
        and "length" in SHAPES[shape].attributes
    ):
        return ("length",)
    is_some = any(sense[0] == "#" and sense != "#12" for sense in bag) and "number" not in bag
    for reading in _readings(bag, shape):
        if reading in table and not (is_some and table[reading][0].endswith("sum")):
            return table[reading]
    for reading in _readings(bag - _CHOOSERS, shape):
        is_counted = "sum" in bag and any(sense[0] == "#" for sense in bag)
        if (
            len(slots := table.get(reading, ())) > 1
            or slots
            and is_counted
            or slots
            and bag & _CHOOSERS == {"other"}
            and SHAPES[shape].attributes[slots[0]] in ("length", "angle")
            and "perimeter" not in bag
        ):
            return slots
    return ()


def name_attributes(stage: Stage, entity: Entity) -> None:
    """Give each of a thing's measures its meaning."""
    _Naming(stage, entity).run()


class _Naming:
    def __init__(self, stage: Stage, entity: Entity) -> None:
        self._stage, self._entity, self._shape = stage, entity, entity.shape or "line"
        self._taken: set[str] = set()
        self._unordered: set[str] = set()  # the slots that were filled in no stated order
        self._memory: dict[Bag, str] = {}

    def run(self) -> None:
        own = [m for m in self._stage.measures if m.owner is self._entity and m.meaning is None]
        choosing = []
        for measure in sorted(own, key=lambda measure: (measure.is_asked, measure.is_implied)):
            if measure.name:
                measure.meaning = attribute(self._entity.name, measure.name)
                continue
            if measure.bag == {"length", "bare"} and self._shape not in (
                "line",
                "chord",
                "tangent",
            ):
                raise Misread(measure.at, "it is not said what it measures")
            slots = slots_of(self._shape, measure.bag)
            if not slots:
                raise Misread(measure.at, f"the {self._entity.name} has no such measure")
            if chosen := self._chosen(measure, slots):
                choosing.append((measure, chosen))
            else:
                measure.meaning = self._repeated(
                    measure, slots[0], self._attribute(slots[0], measure)
                )
                self._taken.update([] if measure.is_implied else slots)
        for measure, slots in sorted(choosing, key=lambda pair: pair[0].faces is not None):
            measure.meaning = (
                self._facing(measure, slots, own) if measure.faces else self._choose(measure, slots)
            )
        self._check_order([measure for measure in own if not measure.is_implied])

    def _chosen(self, measure: Measure, slots: tuple[str, ...]) -> tuple[str, ...]:
        """The slots to choose among. A given `shorter side` fills a slot like any other."""
        if len(slots) > 1:
            return slots
        group = slots_of(self._shape, measure.bag - _CHOOSERS)
        is_ranked = measure.has("longest", "shortest") and not measure.is_implied
        return (
            group
            if is_ranked
            and len(group) > 1
            and slots[0].split()[0]
            in ("longest", "shortest", "longer", "shorter", "largest", "smallest", "larger")
            else ()
        )

    def _repeated(self, measure: Measure, name: str, one: Expr) -> Expr:
        """`the total length of two radii` is twice one radius; with no `total` it is in doubt."""
        counts = [int(sense[1:]) for sense in measure.bag if sense[0] == "#"]
        is_summed = measure.has("total", "sum") or measure.has("both") and measure.has("area")
        if measure.is_implied or measure.has("number") or measure.rank is not None:
            return one
        before = [word.text.lower() for word in self._stage.words[measure.at - 1 : measure.at + 1]]
        is_shared = (
            is_summed
            and self._entity.is_plural
            and not {"their", "have"}.isdisjoint(before)
            and not measure.has("each")
        )
        measure.is_of_many |= is_shared and not any(
            w.text == "each" and w.at < measure.at
            for w in self._stage.sentence(measure.at)
            if not measure.is_asked
        )
        if measure.is_of_many and (is_summed or measure.is_asked) and not name.endswith("sum"):
            if not (self._entity.number and is_summed):
                raise Misread(measure.at, "say whether each or all are meant")
            if self._entity.count:
                self._entity.count.is_used = True
            return multiply(self._entity.number, one)
        if is_summed and (counts or measure.is_plural) and not name.endswith("sum"):
            if not counts:
                raise Misread(measure.at, "it is not said how many there are")
            return multiply(counts[0], one)
        is_each = measure.has("each", "other", "remaining", "equal") or not measure.is_asked
        if not is_each and (counts or measure.is_plural and measure.has("area")):
            raise Misread(measure.at, "say whether each or all are meant")
        return one

    def _attribute(self, name: str, measure: Measure) -> Expr:
        own = attribute(self._entity.name, name)
        sorts = self._entity.sorts if name == "surface area" and self._shape != "compound" else ()
        if (
            "tube" in sorts
            and self._shape == "cylinder"
            or "open" in sorts
            and self._shape in ("cone", "hemisphere")
        ):
            return attribute(self._entity.name, "lateral area")
        if (
            "open" in sorts
            and "base area" in SHAPES[self._shape].attributes
            and "hollow" not in self._shape
            and self._shape != "frustum"
        ):
            return subtract(own, attribute(self._entity.name, "base area"))
        if "open" in sorts or "tube" in sorts:
            raise Misread(measure.at, "it is not clear which faces are meant")
        return own

    def _choose(self, measure: Measure, slots: tuple[str, ...]) -> Expr:
        name = self._entity.name
        free = [slot for slot in slots if slot not in self._taken]
        if measure.has("longest", "shortest") and measure.has(*_PLACES):
            raise Misread(measure.at)
        if measure.is_of_many and measure.is_asked:
            raise Misread(measure.at, "say whether each or all are meant")
        if measure.has("equal") and measure.rank is None and not measure.has("sum", "total"):
            twin = next(
                (
                    m
                    for m in self._stage.measures
                    if m.has("equal") and m.rank is not None and m.meaning
                ),
                None,
            )
            if not twin or not twin.meaning:
                raise Misread(measure.at)
            return twin.meaning
        if measure.has("sum") or measure.has("total") and measure.is_plural:
            count = next((int(sense[1:]) for sense in measure.bag if sense[0] == "#"), len(slots))
            summed = free[:count] if measure.has("other") or count < len(slots) else slots
            if len(summed) != count or measure.has("equal", "longest", "shortest"):
                raise Misread(measure.at)
            return add(*(attribute(name, slot) for slot in summed))
        if measure.is_plural and not measure.has("equal"):
            return self._several(
                measure, free if measure.has("other", "remaining") else list(slots)
            )
        if (ranks := measure.bag & {"longest", "shortest"}) and measure.rank is None:
            exact = slots_of(self._shape, measure.bag - {"other"})
            is_filled = bool(set(slots) & self._taken - set(self._memory.values()))
            is_filled = is_filled or "half equilateral" in self._entity.sorts
            if (measure.is_asked or is_filled) and not (measure.has("other") and len(free) == 1):
                if len(exact) == 1 and exact[0] not in slots:
                    return attribute(name, exact[0])
                return apply(
                    "max" if "longest" in ranks else "min",
                    *(attribute(name, slot) for slot in slots),
                )
            if len(slots) == 3 and self._shape == "cuboid":
                raise Misread(measure.at)
            is_first = ("longest" in ranks) == (len(slots) == 2)
            slot = free[0] if measure.has("other") and free else slots[0 if is_first else -1]
            self._memory[frozenset(measure.bag)] = slot
        elif place := measure.bag & _PLACES.keys():
            slot = slots[min(_PLACES[place.pop()], len(slots) - 1)]
            self._memory[frozenset(measure.bag)] = slot
        else:
            word = frozenset(measure.bag & {"height", "depth", "thickness", "base"})
            is_named = (
                word
                and measure.rank is None
                and "base" not in slots[0]
                and not measure.has("dimension", "side")
            )
            if is_named and word in self._memory:
                return attribute(name, self._memory[word])
            if not free:
                raise Misread(measure.at, f"the {name} has no more of these")
            slot = free[-1] if word == {"height"} else free[0]
            self._unordered.add(slot)
            if is_named:
                self._memory[word] = slot
        self._taken.add(slot)
        return attribute(name, slot)

    def _facing(self, measure: Measure, slots: tuple[str, ...], others: list[Measure]) -> Expr:
        """The angle opposite a side of some length, or the side opposite an angle of some size."""
        facing = slots_of(self._shape, {"side" if measure.has("angle") else "angle"})
        for other in others:
            word, meaning = self._stage.word_of(other), other.meaning
            if (
                word
                and measure.faces
                and word.size == measure.faces.size
                and meaning
                and meaning[1][-1] in facing
            ):
                return attribute(self._entity.name, slots[facing.index(meaning[1][-1])])
        raise Misread(measure.at, "it is not clear what it is opposite")

    def _several(self, measure: Measure, slots: list[str]) -> Expr:
        """A plural with one value, or asked for, stands for each of its slots."""
        if not slots or not (measure.is_asked or measure.has("each")):
            raise Misread(measure.at)
        first, *others = (attribute(self._entity.name, slot) for slot in slots)
        self._taken.update(slots)
        for other in others[::-1]:
            if measure.is_asked:
                goal = self._stage.goal_of(measure)
                copy = Asked(other, goal.at, goal.unit)
                self._stage.goals.insert(self._stage.goals.index(goal) + 1, copy)
            else:
                self._stage.link(other, first, "Given")
        return first

    def _check_order(self, measures: list[Measure]) -> None:
        """In a triangle, it must be said which side faces which angle, or bears the height."""
        named = {
            str(m.meaning[1][1]) for m in measures if m.meaning and m.meaning[0] == "attribute"
        }
        placed = {"base", "second side", "third side", "first leg", "second leg"} & named
        angles = {"first angle", "second angle", "third angle"} & named
        is_said = any(m.has("included") for m in measures) and len(angles) == 1
        if self._shape == "right triangle":
            legs = [
                m
                for m in measures
                if m.meaning and m.meaning[1][-1:] in (("first leg",), ("second leg",))
            ]
            is_said = all(
                m.has("opposite", "adjacent", "shortest", "longest") for m in legs
            ) and not (any(m.has("shortest", "longest") for m in legs))
            is_vague = [
                m
                for m in legs
                if m.has("side") and not m.has("shortest", "vertical", "opposite", "adjacent")
            ]
            if (
                is_vague
                and not any(m.has("included") for m in legs)
                and not any(m.meaning and m.meaning[1][-1] == "hypotenuse" for m in measures)
            ):
                raise Misread(is_vague[0].at, "say whether these are the legs")
        is_said |= all(m.faces for m in measures if m.has("side", "leg")) or all(
            m.faces for m in measures if m.has("angle")
        )
        is_free = "half equilateral" in self._entity.sorts
        if "triangle" in self._shape and placed and (angles or is_free) and not is_said:
            raise Misread(measures[-1].at, "say which side is opposite the angle")
        if "exterior angle" in named and self._shape == "triangle":
            inner = [m for m in measures if m.has("angle") and not m.has("outer")]
            is_placed = all(m.has("opposite", "adjacent") for m in inner) or any(
                m.has("outer") and m.has("third", "opposite") for m in measures
            )
            if not is_placed:
                raise Misread(inner[0].at, "say which angle the exterior one is beside")
        if (
            self._shape == "triangle"
            and "height" in named
            and "base" in self._unordered
            and "second side" in named
        ):
            raise Misread(measures[-1].at, "say which side the height stands on")
