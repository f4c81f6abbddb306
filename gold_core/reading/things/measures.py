"""Measures with their owners: `the radius of the base of the cone`."""

from gold_core.algebra.expressions import Expr, number
from gold_core.reading.things.events import has
from gold_core.reading.things.heads import Heads
from gold_core.reading.things.phrases import phrase_at
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_TURNS = {"complement": 90, "supplement": 180}
_ENDS = ("qual:top", "qual:bottom")
_PARTS = ("side", "angle", "leg", "diagonal", "complement", "supplement")
_PICKS = tuple(
    f"qual:{pick}" for pick in ("longest", "shortest", "other", "third", "fourth", "fifth")
)

Tail = tuple[set[str], Entity | None]  # more senses for a measure, and its owner


class Measures(Heads):
    """Reads measures, with their owners."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._share_of: Expr | None = None  # as in `of half a circle`

    def measures(self, are_listed: bool = True) -> list[Measure]:
        """Read `the length and width of the base of the box`, or `the box's length`."""
        start, owner = self.at, None
        if self.head_end(start) is None:
            if not self._is_possessor():
                return []
            owner = self.entity()
            self.accept("own")
        self._skip_sizes_of_two()
        found = self.head()
        while are_listed and (ahead := self._next_head()):
            if ahead - self.at == 2 and len(found) == 1 and self.stage.words[ahead].is_("det"):
                break  # `, and the area` starts a clause
            self.at = ahead
            found += self.head()
        bag: set[str] = set()
        if owner is None or self.word().is_("of") and self.head_end(self.at + 1):
            bag, owner = self._tail()
        if self.word().is_("qual:old") and self.word(1).is_("stop") and self.accept("qual"):
            bag = bag | {"old"}  # `the area of the square originally`
        for measure in found:
            self._finish(measure, bag, owner)
        self._share_of = None
        return found

    def _skip_sizes_of_two(self) -> None:
        """Read the start of `the measures of the smaller and the larger angle`."""
        ahead = self.ahead_of("det")
        is_sizes = self.word(ahead).is_("measure:size", "measure:length")
        end = self.head_end(self.at + ahead + 2) if self.word(ahead + 1).is_("of") else None
        if is_sizes and end and has(self.stage.words[self.at : end], "and"):
            self.use_to(self.at + ahead + 2)

    def _is_possessor(self) -> bool:
        """Whether a thing comes before its measure: `the box's length`, `the water level`."""
        phrase = phrase_at(self.stage, self.at)
        if not phrase or (last := phrase.words[-1]).is_("measure"):
            return False
        after = self.stage.words[phrase.end]
        if after.is_("own"):
            return self.head_end(phrase.end + 1) is not None
        is_plain = phrase.article != "a" and not last.is_plural and not phrase.sizes
        return after.is_("measure") and (is_plain or last.plays("floor", "liquid"))

    def _finish(self, measure: Measure, bag: set[str], owner: Entity | None) -> None:
        turns = measure.bag & _TURNS.keys()
        if turns and not bag <= {"angle", "size", "plural"}:
            if measure.is_plural:
                raise Misread(measure.at, "name the angles one at a time")
            measure.taken_from, measure.bag = _TURNS[turns.pop()], set()
        measure.is_of_many = "many" in bag
        measure.bag |= bag - {"plural", "many"}
        is_its_own = self.stage.words[measure.at].is_("det:its")
        measure.owner = (
            measure.owner if is_its_own and self._is_listed(measure) else owner or measure.owner
        )
        measure.end = self.at
        measure.is_plural |= "plural" in bag
        measure.share = self._share_of
        half_shapes = {number(0.5): "semicircle", number(0.25): "quarter circle"}
        if (
            owner
            and owner.shape == "circle"
            and measure.bag == {"perimeter"}
            and measure.share in half_shapes
        ):
            owner.shape, measure.share = half_shapes[measure.share], None
        if measure.share and not measure.has("area", "volume"):
            raise Misread(measure.at)

    def _is_listed(self, measure: Measure) -> bool:
        """Whether `and the` follows a measure, as in `its radius and the length of the fence`."""
        joint, article = self.stage.words[measure.at + 2 : measure.at + 4]
        return joint.is_("and") and article.is_("det:the")

    def _next_head(self) -> int | None:
        """Where the next of a list of measures starts, unless it has a value of its own."""
        ahead = self.ahead_of("comma", "and")
        end = self.head_end(self.at + ahead) if ahead else None
        if end is None:
            return None
        noun, value, joint, other, after = self.stage.words[end - 1 : end + 4]
        if self.word(ahead).is_("det:a") and value.is_("of") and joint.unit:
            return None  # `the same base and a height of 3 cm`
        are_paired = joint.is_("and", "comma") and other.is_("amount") and not noun.is_plural
        are_paired &= not after.is_("extent", "measure", "prep:in")
        return self.at + ahead if are_paired or not value.is_("amount") else None

    def _tail(self) -> Tail:
        """Read `of the base of the cone`, or `in the triangle` after an angle."""
        is_within = self.word().is_("prep:in") and self.word(-1).is_("measure:angle")
        if self.word(-1).text.startswith("distance ") and (owner := self._owner()):
            return owner  # `the distance round the pond`
        if is_within and (phrase := phrase_at(self.stage, self.at + 1)) and phrase.names_a_shape:
            self.at += 1
            return set(), self.entity()
        if not self.word().is_("of"):
            return set(), None
        start, self.at = self.at, self.at + 1
        if self.word().is_("which"):
            self.word().kind, self.at = "filler", self.at + 1
            return set(), self.focus
        if self._angle_of_a_size():
            return set(), None
        self._part_of_a_shape()
        if other := self.another():
            return set(), other
        if tail := self.these() or self._inner_measure() or self._end() or self._owner():
            return tail
        self.at = start
        return set(), None

    def _angle_of_a_size(self) -> bool:
        """Read the rest of `the complement of a 19° angle`."""
        size, is_turn = self.word(1), self.word(-2).is_("measure:complement", "measure:supplement")
        if not (is_turn and size.unit == "°" and self.word(2).is_("measure:angle")):
            return False
        self.stage.state(self.new_measure({"angle"}, size.at).key, self.stage.amount(size), size.at)
        self.use_to(self.at + 3)
        return True

    def another(self) -> Entity | None:
        """`of another`: a second thing like the only one so far."""
        is_alone = self.word().text == "another" and self.word(1).is_(
            "stop", "comma", "and", "prep"
        )
        if not is_alone or len(shaped := self.stage.shaped()) != 1 or shaped[0].is_plural:
            return None
        other = self.stage.enter(shaped[0].nouns[0], shaped[0].shape, self.at)
        self.accept("qual")
        return other

    def _part_of_a_shape(self) -> None:
        """Read the `half` of `half a circle`."""
        word = self.word()
        whole = word.is_share and phrase_at(self.stage, self.at + 1 + self.word(1).is_("of"))
        if whole and whole.words[-1].is_("shape") and word.unit != "%":
            self.at, word.is_used = whole.start, True
            self._share_of = word.number or number(float(word.value))

    def these(self) -> Tail | None:
        """`each of them`, `the larger one`: of the sides or angles that were last named."""
        listed = [m for m in self.stage.measures if m.has(*_PARTS) and not m.is_asked]
        are_things = any(e.count for e in self.stage.entities) or len(self.stage.shaped()) > 1
        is_picked = self.word().is_("det:the") and self.word(1).is_(*_PICKS)
        if (
            listed
            and listed[-1].has("equal")
            and [self.word(n).text for n in range(3)] == ["one", "of", "them"]
        ):
            self.use_to(self.at + 3)
            return listed[-1].bag & {*_PARTS, "equal"}, listed[-1].owner
        end = self.at + 1 + is_picked
        end += self.stage.words[end].text in ("one", "them", "those", "these")
        is_alone = self.stage.words[end].is_("stop", "comma", "filler:if", "be")
        if (
            not (is_picked or self.word().is_("det:each"))
            or not is_alone
            or are_things
            or not listed
        ):
            return None
        pick = self.word(is_picked).value
        self.use_to(end)
        bag = listed[-1].bag & {*_PARTS, *(() if is_picked else ("equal",))}
        is_paired = bag & {"complement", "supplement"}
        return ({"angle"} if is_paired else bag) | {pick}, listed[-1].owner

    def _inner_measure(self) -> Tail | None:
        """`of the base`: a measure that only says more of the one before it."""
        start, phrase = self.at - 1, phrase_at(self.stage, self.at)
        measures, facts = len(self.stage.measures), len(self.stage.facts)
        is_thing = phrase and phrase.words[-1].is_("measure")
        if is_thing or not (inner := self.measures(are_listed=False)):
            return None
        is_last = len(self.stage.measures) == measures + len(inner)
        if inner[0].taken_from or inner[0].share or is_last and len(self.stage.facts) > facts:
            raise Misread(start)
        bag = {sense for measure in inner for sense in measure.bag}
        bag |= {"many"} if inner[0].is_of_many else set()
        bag |= {"plural"} if inner[0].is_plural else set()
        outer = self.stage.measures[measures - 1]
        outer.on, outer.faces = outer.on or inner[0].on, outer.faces or inner[0].faces
        if is_last:
            del self.stage.measures[measures:]
        else:
            inner[0].is_implied, inner[0].meaning, inner[0].on = True, number(0), None
        return bag, inner[0].owner

    def _end(self) -> Tail | None:
        """`of the top of the tank`, `of its top and bottom`."""
        is_end = self.word().is_("det") and self.word(1).is_(*_ENDS)
        if not (self.word().is_(*_ENDS) or is_end and not phrase_at(self.stage, self.at)):
            return None
        self.skip("det")
        senses = {self.word().value}
        self.accept("qual")
        if self.word().is_("and") and self.word(1 + self.word(1).is_("det")).is_(*_ENDS):
            self.skip("and", "det", *_ENDS)
            senses = {"top", "both", "#2"}
        bag, owner = self._tail()
        return bag | senses, owner

    def _owner(self) -> Tail | None:
        self.at += 2 * (self.word().is_("name") and self.word(1).is_("own"))  # `of Ann's garden`
        phrase = phrase_at(self.stage, self.at)
        is_counted = phrase and (not phrase.sizes or self.word(-2).is_("measure:number"))
        if self.word().is_("amount") and not is_counted or not (owner := self.entity()):
            return None
        self.focus = owner
        is_part = owner.plays("whole", "floor", "wall", "base") and self.word().is_("of")
        if is_part and phrase_at(self.stage, self.at + 1):
            self.at += 1
            self.entity()
        is_each = phrase and self.stage.words[phrase.start].text.split()[0] == "each"
        is_many = phrase and phrase.words[-1].is_plural and not is_each
        return {"many"} if is_many else set(), owner

    def spread(self, measure: Measure, count: int) -> list[Measure]:
        """A plural measure as so many single ones."""
        if (stated := [s for s in measure.bag if s[0] == "#"]) and stated != [f"#{count}"]:
            raise Misread(measure.at, "the number of values is not the number named")
        measure.bag -= {*stated, "each"}
        found = [
            measure,
            *(self.stage.measure(measure.bag, measure.at, measure.owner) for _ in range(count - 1)),
        ]
        for rank, one in enumerate(found):
            one.near, one.rank, one.is_plural, one.end = measure.near, rank, False, measure.end
        return found
