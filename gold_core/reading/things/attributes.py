"""Giving each measure of a thing the attribute that it means."""

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, subtract
from gold_core.problem.shapes import SHAPES
from gold_core.problem.tallies import tally
from gold_core.problem.things import attribute
from gold_core.reading.things.events import has
from gold_core.reading.things.placement import check_placement
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.slots import CHOOSERS, PLACES, Bag, slots_of
from gold_core.reading.things.stage import Asked, Entity, Measure, Misread, Stage

_RANKED = ("longest", "shortest", "longer", "shorter", "largest", "smallest", "larger")
_EACH_OR_ALL = "say whether each or all are meant"

Slots = tuple[str, ...]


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
            is_foreign = measure.name and measure.name not in SHAPES[self._shape].attributes
            if is_foreign and measure.name.startswith(("number of ", "order of ")):
                measure.meaning = tally(self._entity.name, measure.name)
                continue
            if is_foreign:
                raise Misread(measure.at, f"the {self._entity.name} has no such measure")
            if measure.name:
                measure.meaning = self._of(measure.name)
            elif chosen := self._chosen(measure, slots := self._slots(measure)):
                choosing.append((measure, chosen))
            else:
                one = self._exposed(slots[0], measure)
                measure.meaning = self._repeated(measure, slots[0], one)
                self._taken.update([] if measure.is_implied else slots)
        if self._shape == "rectangle" and self._is_told_by_name(own):
            choosing.sort(
                key=lambda pair: -size_of(self._stage, pair[0]) * pair[0].has("dimension")
            )
        if self._shape == "ellipse":
            choosing.sort(key=lambda pair: -size_of(self._stage, pair[0]))
        for measure, slots in sorted(choosing, key=lambda pair: pair[0].faces is not None):
            measure.meaning = (
                self._facing(measure, slots, own) if measure.faces else self._choose(measure, slots)
            )
        if "triangle" in self._shape:
            spoken = [measure for measure in own if not measure.is_implied]
            check_placement(self._entity, spoken, "base" in self._unordered)

    def _is_told_by_name(self, own: list[Measure]) -> bool:
        """Whether `4 cm by 6 cm` has a length that is spoken of, which is then the longer."""
        spoken = [m for m in self._stage.measures if not m.is_implied and m.owner]
        is_named = any(
            m.bag in ({"length"}, {"width"}) and m.owner.dimension for m in spoken if m.owner
        )
        return is_named and sum(measure.has("dimension") for measure in own) == 2

    def _of(self, name: str) -> Expr:
        return attribute(self._entity.name, name)

    def _slots(self, measure: Measure) -> Slots:
        if measure.bag == {"length", "bare"} and self._shape not in ("line", "chord", "tangent"):
            raise Misread(measure.at, "it is not said what it measures")
        if not (slots := slots_of(self._shape, measure.bag)):
            raise Misread(measure.at, f"the {self._entity.name} has no such measure")
        return slots

    def _chosen(self, measure: Measure, slots: Slots) -> Slots:
        """The slots to choose among. A given `shorter side` fills a slot like any other."""
        if len(slots) > 1:
            return slots
        group = slots_of(self._shape, measure.bag - CHOOSERS)
        is_ranked = measure.has("longest", "shortest") and not measure.is_implied
        return group if is_ranked and len(group) > 1 and slots[0].startswith(_RANKED) else ()

    def _repeated(self, measure: Measure, name: str, one: Expr) -> Expr:
        """`the total length of two radii` is twice one radius; with no `total` it is in doubt."""
        if measure.is_implied or measure.has("number") or measure.rank is not None:
            return one
        is_summed = measure.has("total", "sum") or measure.has("both") and measure.has("area")
        is_summed |= measure.has("volume") and has(
            self._stage.words[measure.at : measure.end], "'such"
        )
        is_of_many = measure.is_of_many or is_summed and self._is_theirs_together(measure)
        if name.endswith("sum"):
            is_summed = is_of_many = False
        if is_of_many and (is_summed or measure.is_asked):
            if not (self._entity.number and is_summed):
                raise Misread(measure.at, _EACH_OR_ALL)
            if self._entity.count:
                self._entity.count.is_used = True
            return multiply(self._entity.number, one)
        if is_summed and (measure.count or measure.is_plural):
            if not measure.count:
                raise Misread(measure.at, "it is not said how many there are")
            return multiply(measure.count, one)
        is_each = measure.has("each", "other", "remaining", "equal") or not measure.is_asked
        if not is_each and (measure.count or measure.is_plural and measure.has("area")):
            raise Misread(measure.at, _EACH_OR_ALL)
        return one

    def _is_theirs_together(self, measure: Measure) -> bool:
        """`their total area`, or `they have a total area`, with no `each`."""
        words = self._stage.words[measure.at - 1 : measure.at + 1]
        is_theirs = any(word.text.lower() in ("their", "have") for word in words)
        earlier = self._stage.before(measure.at)
        is_each = not measure.is_asked and has(earlier, "'each")
        return self._entity.is_plural and is_theirs and not is_each and not measure.has("each")

    def _exposed(self, name: str, measure: Measure) -> Expr:
        """An attribute. The surface of an open solid lacks a face, and that of a tube two."""
        if name == "lateral area" and measure.has("face"):
            return self._lateral_faces(measure)
        is_surface = name == "surface area" and self._shape != "compound"
        is_open, is_tube = (is_surface and sort in self._entity.sorts for sort in ("open", "tube"))
        if (
            is_tube
            and self._shape == "cylinder"
            or is_open
            and self._shape in ("cone", "hemisphere")
        ):
            return self._of("lateral area")
        has_a_lid = "base area" in SHAPES[self._shape].attributes and self._shape != "frustum"
        if is_open and has_a_lid and "hollow" not in self._shape:
            return subtract(self._of(name), self._of("base area"))
        if is_open or is_tube:
            raise Misread(measure.at, "it is not clear which faces are meant")
        return self._of(name)

    def _lateral_faces(self, measure: Measure) -> Expr:
        """All the lateral faces, or one of a square pyramid's four."""
        is_square = self._shape == "square pyramid"
        if measure.is_plural and not measure.has("each") and measure.count in (0, 4 * is_square):
            measure.bag.discard("#4")
            measure.is_plural = False
            return self._of("lateral area")
        if not is_square or measure.count:
            raise Misread(measure.at, "it is not clear which faces are meant")
        return divide(self._of("lateral area"), 4)

    def _choose(self, measure: Measure, slots: Slots) -> Expr:
        free = [slot for slot in slots if slot not in self._taken]
        is_ranked = measure.has("longest", "shortest")
        if is_ranked and measure.has(*PLACES):
            raise Misread(measure.at)
        if measure.is_of_many and measure.is_asked:
            raise Misread(measure.at, _EACH_OR_ALL)
        if measure.has("equal") and measure.rank is None and not measure.has("sum", "total"):
            return self._twin(measure)
        if measure.has("sum") or measure.has("total") and measure.is_plural:
            return self._summed(measure, slots, free)
        is_pair = is_ranked and self._shape in ("rectangle", "parallelogram")
        is_each = measure.has("each") and measure.has("slant", "lateral") and measure.rank is None
        if (measure.is_plural or is_each) and not measure.has("equal") and not is_pair:
            return self._several(measure, free if measure.has("other", "remaining") else [*slots])
        if is_ranked and (measure.rank is None or measure.is_asked):
            return self._ranked(measure, slots, free)
        if place := measure.bag & PLACES.keys():
            return self._fill(slots[min(PLACES[place.pop()], len(slots) - 1)], measure.bag)
        return self._next(measure, slots, free)

    def _fill(self, slot: str, remembered: set[str]) -> Expr:
        """Take a slot, which the same senses will mean again."""
        self._taken.add(slot)
        if remembered:
            self._memory[frozenset(remembered)] = slot
        return self._of(slot)

    def _twin(self, measure: Measure) -> Expr:
        """One of the parts that were said to be equal."""
        for twin in self._stage.measures:
            if twin.has("equal") and twin.rank is not None and twin.meaning:
                return twin.meaning
        raise Misread(measure.at)

    def _summed(self, measure: Measure, slots: Slots, free: list[str]) -> Expr:
        count = measure.count or len(slots)
        summed = free[:count] if measure.has("other") or count < len(slots) else slots
        if len(summed) != count or measure.has("equal", "longest", "shortest"):
            raise Misread(measure.at)
        return add(*map(self._of, summed))

    def _ranked(self, measure: Measure, slots: Slots, free: list[str]) -> Expr:
        """The longest or the shortest of some slots."""
        is_longest, is_other = measure.has("longest"), measure.has("other")
        is_filled = set(slots) & self._taken - set(self._memory.values())
        is_fixed = measure.is_asked or is_filled or "half equilateral" in self._entity.sorts
        if is_fixed and not (is_other and len(free) == 1):
            exact = slots_of(self._shape, measure.bag - {"other"})
            if len(exact) == 1 and exact[0] not in slots:
                return self._of(exact[0])
            return apply("max" if is_longest else "min", *map(self._of, slots))
        if len(slots) == 3 and self._shape == "cuboid":
            raise Misread(measure.at)
        end = 0 if is_longest == (len(slots) == 2) else -1
        return self._fill(free[0] if is_other and free else slots[end], measure.bag)

    def _next(self, measure: Measure, slots: Slots, free: list[str]) -> Expr:
        """The next free slot, unless these words have named one before."""
        word = measure.bag & {"height", "depth", "thickness", "base"}
        is_listed = measure.rank is not None or measure.has("dimension", "side")
        name = set() if is_listed or "base" in slots[0] else word
        is_the_other = measure.has("other") and len(slots) == 2 and measure.rank is None
        name = {"other", slots[0]} if is_the_other else name
        if is_the_other and measure.is_asked and (unknown := self._not_given(slots)):
            return self._of(unknown)
        if slot := self._memory.get(frozenset(name)):
            return self._of(slot)
        upright = self._memory.get(frozenset({"height"}))
        if not free and word == {"base"} and upright and len(slots) == 2:
            return self._of(slots[slots[0] == upright])
        if not free:
            raise Misread(measure.at, f"the {self._entity.name} has no more of these")
        slot = free[-1] if word == {"height"} else free[0]
        self._unordered.add(slot)
        return self._fill(slot, name)

    def _not_given(self, slots: Slots) -> str | None:
        """The one of two slots that is given no number, if the other is."""
        given = {m.meaning for m in self._stage.measures if self._stage.word_of(m)}
        open_ones = [slot for slot in slots if self._of(slot) not in given]
        return open_ones[0] if len(open_ones) == 1 else None

    def _facing(self, measure: Measure, slots: Slots, others: list[Measure]) -> Expr:
        """The angle opposite a side of some length, or the side opposite an angle of some size."""
        facing = slots_of(self._shape, {"side" if measure.has("angle") else "angle"})
        for other in others:
            word, meaning = self._stage.word_of(other), other.meaning
            is_faced = word and measure.faces and word.size == measure.faces.size
            if is_faced and meaning and meaning[1][-1] in facing:
                place = facing.index(meaning[1][-1])
                return self._of(slots[1 - place if measure.has("beside") else place])
        raise Misread(measure.at, "it is not clear what it is opposite")

    def _several(self, measure: Measure, slots: list[str]) -> Expr:
        """A plural with one value, or asked for, stands for each of its slots."""
        is_alike = (
            measure.has("each")
            or self._stage.sentence_has(measure.at, "det:each")
            and "trapezium" in self._shape
        )
        if not slots or not (measure.is_asked or is_alike):
            raise Misread(measure.at)
        first, *others = map(self._of, slots)
        self._taken.update(slots)
        for other in others[::-1]:
            if measure.is_asked:
                goal = self._stage.goal_of(measure)
                copy = Asked(other, goal.at, goal.unit)
                self._stage.goals.insert(self._stage.goals.index(goal) + 1, copy)
            else:
                self._stage.link(other, first, "Given")
        return first
