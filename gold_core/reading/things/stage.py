"""What has been read so far: the things on stage, and what is said and asked of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    multiply,
    number,
    quantities,
    variable,
)
from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.word import Word

MATERIALS = ("covering", "filling", "liquid", "coating")


# What a noun says of a thing's faces, or that its length and width make no rectangle.
TRAITS = frozenset({"closed", "lidless", "sunken", "standing", "sleeve", "shapely"})
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
BOXY = ("rectangle", "square")
SAME_AMOUNT = variable("change in length")  # that several lengths change by


class Misread(Exception):
    """Some words could not be placed. If they are minor, the problem is worked without them."""

    def __init__(self, at: int, why: str = "", is_minor: bool = False) -> None:
        self.at, self.why, self.is_minor = at, why, is_minor


@dataclass(eq=False)
class Entity:
    """A thing as the words present it. `mentions` are the places of the words that name it."""

    nouns: list[str]
    shape: str | None = None
    is_shape_stated: bool = False
    roles: set[str] = field(default_factory=set)
    tags: set[str] = field(default_factory=set)  # what tells it from others: `smaller`, `B`
    sorts: set[str] = field(default_factory=set)  # `isosceles`, `hollow`
    mentions: list[int] = field(default_factory=list)
    count: Word | None = None  # of copies
    is_plural: bool = False
    number: Expr | None = None  # of copies, kept once a scene has used the count
    members: list[Entity] = field(default_factory=list)
    base: Entity | None = None  # the plane figure that a solid stands on
    parts: list[tuple[Entity, bool]] = field(default_factory=list)  # each with whether it is cut
    is_drawn: bool = False
    laps: Expr | None = None  # how many times something goes round it
    open_side: Expr | None = None  # that a wall stands on, and so needs no fence
    inner_fence: Expr | None = None  # the length of one that divides it
    traits: set[str] = field(default_factory=set)  # of the `TRAITS`
    is_derived: bool = False  # made by a scene, and so named by no noun
    name: str = ""

    @property
    def at(self) -> int:
        """Where it is brought in."""
        return self.mentions[0] if self.mentions else 0

    @property
    def dimension(self) -> int:
        """2 for a plane shape and 3 for a solid; 0 while it has no shape."""
        return SHAPES[self.shape].dimension if self.shape in SHAPES else 0

    def forget_shape(self) -> None:
        """Let a scene say what it is instead."""
        self.shape, self.is_shape_stated = None, False

    def plays(self, *roles: str) -> bool:
        """Whether its nouns give it one of some roles or traits."""
        return not (self.roles.isdisjoint(roles) and self.traits.isdisjoint(roles))


@dataclass(eq=False)
class Measure:
    """Some words for an attribute, as a `bag` of their senses: `{base, radius}`.

    Without an `owner` of its own, it belongs to the first of `near` that can have it. A scene may
    give it a `meaning`; else it means the attribute that the bag names.
    """

    bag: set[str]
    at: int
    key: Quantity
    owner: Entity | None = None
    near: list[Entity] = field(default_factory=list)
    is_plural: bool = False
    rank: int | None = None  # its place in a list of values
    is_asked: bool = False
    is_implied: bool = False  # by a scene, not by words
    change: str = ""  # asked for: `+`, `-`, `?` or `*`
    meaning: Expr | None = None
    is_of_many: bool = False  # as in `the area of the four squares`
    taken_from: int = 0  # degrees, for the complement or the supplement of what the bag names
    share: Expr | None = None  # of the thing, if it measures only that much of it
    faces: Word | None = None  # the size of the side or the angle that it is opposite
    on: Measure | None = None  # the side that a height stands on
    name: str = ""  # of the attribute, where a scene gives that
    end: int = 0

    @property
    def count(self) -> int:
        """How many its words count, as `two sides` does; 0 if they don't."""
        return next((int(sense[1:]) for sense in self.bag if sense[0] == "#"), 0)

    @property
    def thing(self) -> Entity | None:
        """Its owner, or else what it was said next to."""
        return self.owner or next(iter(self.near), None)

    def has(self, *senses: str) -> bool:
        """Whether its bag holds one of some senses."""
        return not self.bag.isdisjoint(senses)


class Fact(NamedTuple):
    """An equation over measures and amounts. One with a `reason` is implied by the story."""

    equation: Equation
    at: int
    reason: str = ""
    elements: tuple[str, ...] = ()
    confidence: float = 1.0


@dataclass(eq=False)
class Asked:
    """A goal. `kind` and `unit` are set where its words or a scene settle them."""

    value: Expr
    at: int
    unit: str | None = None
    kind: str = ""
    label: str = ""  # for what is no attribute: `cost`, `number of tiles`


class Change(NamedTuple):
    """Some measures, or else a whole thing, changed by an operator: `+`, `-`, `*` or `=`."""

    measures: list[Measure]
    entity: Entity | None
    operator: str
    by: Expr
    at: int


class Allowance(NamedTuple):
    """A factor on a cost, or else on a material, and the percentage that gives it."""

    is_on_cost: bool
    factor: Expr
    word: Word


class Stage:
    """The words of a passage, and everything that has been made of them."""

    def __init__(self, words: list[Word], unit: str | None = None) -> None:
        self.words, self.unit = words, unit  # the unit that the instructions ask for
        self.first_amount = next(
            (w.at for w in words if w.is_("amount", "proportion") and w.text.lower() != "one"), 0
        )
        self.entities: list[Entity] = []
        self.measures: list[Measure] = []
        self.places: list[Measure] = []  # named with no value, as in `along its longer side`
        self.amounts: list[Word] = []
        self.facts: list[Fact] = []
        self.goals: list[Asked] = []
        self.changes: list[Change] = []
        self.endings: list[Callable[[], None]] = []  # of the events that scenes took whole
        self.allowances: list[Allowance] = []
        self.jobs: list[tuple[Entity, str]] = []  # the length, area or volume that each takes
        self.spare: tuple[Word, Expr] | None = (
            None  # a length of edging that a knot or a join takes
        )
        self.assumptions: list[str] = []
        self.guesses: list[str] = []  # sentences, which leave the answer unverified
        self.length: str | None = None  # the unit to work in
        self.scale_units: dict[str, str | None] = {}  # that a scale gives a map and the real thing
        self.labelled_in: str | None = None  # the unit of lengths that are given without one
        self.speed_unit: tuple[str, str] | None = None  # of length and of time, if one is asked for
        self.order = 0  # of the answers: 1 for the smallest first, and -1 for the largest
        self.right_angle = ""  # its letter, in a triangle with sides a, b and c
        self.is_sloping = False  # by a gradient that the words give
        self.faces: dict[str, set[str]] = {}  # of a solid: `left` out, `added`, or the `only` ones
        self.faces_said_in: set[int] = set()  # the sentences that name them
        self.is_all_over = False  # every face, by the words
        self.has_picture = False
        self.is_one_part = False  # of several, so that the stem may say more than it needs
        self.rivals: list[Entity] = []  # that a bare goal could be about, as well as the result
        self.result: Entity | None = None  # what a story ends with, which a bare goal is about

    def enter(self, noun: str, shape: str | None, at: int = 0) -> Entity:
        """Put a thing on stage."""
        self.entities.append(Entity([noun], shape, shape is not None, mentions=[at]))
        return self.entities[-1]

    def derive(self, noun: str, shape: str, at: int) -> Entity:
        """Put on stage what a story makes, as its result."""
        self.result = self.enter(noun, shape, at)
        self.result.is_derived = True
        return self.result

    def measure(self, bag: set[str], at: int, owner: Entity | None = None) -> Measure:
        """A new measure."""
        key = Quantity("measure", (str(len(self.measures)),))
        self.measures.append(Measure(set(bag), at, key, owner, end=at + 1))
        return self.measures[-1]

    def of(self, entity: Entity, senses: str) -> Expr:
        """An attribute that a scene speaks of, by the senses of its words."""
        measure = self.measure(set(senses.split()), entity.at, entity)
        measure.is_implied = True
        return measure.key

    def named(self, entity: Entity, name: str) -> Expr:
        """The same, by its name in the catalogue."""
        key = self.of(entity, name)
        self.measures[-1].name = name
        return key

    def member(self, group: Entity, tags: set[str]) -> Entity:
        """The one of several things that has some tags."""
        if found := next((one for one in group.members if tags & one.tags), None):
            return found
        if len(group.members) == (group.count.size if group.count else None):
            others = [one for one in group.members if one.tags == {"other"}]
            if not others and tags != {"other"}:
                raise Misread(group.at, "it is not clear which one is meant")
            found = (others or group.members)[-1]
            found.tags |= tags
            return found
        one = Entity(list(group.nouns), group.shape, group.is_shape_stated, set(group.roles))
        one.tags, one.sorts, one.mentions = set(tags), set(group.sorts), [group.at]
        group.members.append(one)
        self.entities.append(one)
        return one

    def amount(self, word: Word) -> Quantity:
        """An amount, to be converted once the working units are known."""
        word.is_used = True
        self.amounts.append(word)
        return Quantity("amount", (str(len(self.amounts) - 1),))

    def factor(self, word: Word) -> Expr:
        """A multiple or a share, whether it is a word such as `half` or an amount."""
        word.is_used = True
        return self.amount(replace(word)) if word.number else number(float(word.value))

    def state(self, left: Expr, right: Expr, at: int) -> None:
        """Record what the words say."""
        self.facts.append(Fact(Equation(left, right), at))

    def link(self, left: Expr, right: Expr, reason: str) -> None:
        """Record what the story implies."""
        self.facts.append(Fact(Equation(left, right), 0, reason))

    def guess(self, choice: str) -> None:
        """Record a choice that the words don't settle."""
        self.guesses.append(f"{choice[0].upper()}{choice[1:]}.")

    def allowing(self, value: Expr, is_cost: bool) -> Expr:
        """A cost with its tax and discount, or an amount of material with its waste."""
        for allowance in self.allowances:
            if allowance.is_on_cost == is_cost:
                allowance.word.is_used, value = True, multiply(value, allowance.factor)
        return value

    def copies(self, entity: Entity, each: Expr) -> Expr:
        """A measure of a thing, for as many of it as there are."""
        if entity.count and entity.count.number:
            entity.count.is_used = True
            return multiply(entity.count.number, each)
        if entity.is_plural:
            raise Misread(entity.at, "it is not said how many there are")
        return each

    def spoken(self, *senses: str) -> list[Measure]:
        """The measures in the words that have no meaning yet, and one of some senses if any."""
        return [
            measure
            for measure in self.measures
            if not measure.is_implied and measure.meaning is None
            if not senses or measure.has(*senses)
        ]

    def asked(self, *senses: str) -> list[Measure]:
        """Those of them that are asked for."""
        return [measure for measure in self.spoken(*senses) if measure.is_asked]

    def given(self, *senses: str) -> list[Measure]:
        """Those of them that are not."""
        return [measure for measure in self.spoken(*senses) if not measure.is_asked]

    def measures_of(self, entity: Entity, is_asked: bool | None = None) -> list[Measure]:
        """The measures in the words that a thing owns."""
        return [m for m in self.spoken() if m.owner is entity and is_asked in (None, m.is_asked)]

    def measures_in(self, *expressions: Expr) -> list[Measure]:
        """The measures that some expressions hold."""
        named = quantities(*expressions)
        return [self.measures[int(q.names[0])] for q in named if q.kind == "measure"]

    def fact_of(self, measure: Measure) -> Fact | None:
        """The fact that gives a measure its value."""
        return next(
            (f for f in self.facts if f.equation.left == measure.key and not f.reason), None
        )

    def word_of(self, measure: Measure) -> Word | None:
        """The amount that a measure is said to be, if it is a plain one."""
        fact = self.fact_of(measure)
        value = fact.equation.right if fact else None
        is_plain = isinstance(value, Quantity) and value.kind == "amount"
        return (
            self.amounts[int(value.names[0])] if is_plain and isinstance(value, Quantity) else None
        )

    def take(self, measure: Measure) -> Expr:
        """The value that a measure is said to have, which then is no longer a fact."""
        if not (fact := self.fact_of(measure)):
            raise Misread(measure.at)
        self.facts.remove(fact)
        measure.meaning = fact.equation.right
        return fact.equation.right

    def take_places(self, *senses: str) -> list[Measure]:
        """The places that have one of some senses, now accounted for."""
        found = [place for place in self.places if place.has(*senses)]
        self.places = [place for place in self.places if place not in found]
        return found

    def goal_of(self, measure: Measure) -> Asked:
        """The goal that holds a measure."""
        return next(goal for goal in self.goals if measure in self.measures_in(goal.value))

    def present(self, measure: Measure, kind: str, label: str) -> Asked:
        """Say what sort of answer a measure's goal has, and what it is called."""
        goal = self.goal_of(measure)
        goal.kind, goal.label = kind, label
        return goal

    def use_pairs(self) -> None:
        """Account for the `two` of whatever comes in twos."""
        for entity in self.entities:
            if entity.count and entity.count.size == 2:
                entity.count.is_used = True

    def find(self, *senses: str) -> list[Word]:
        """The words that have one of some senses."""
        kinds = {sense.partition(":")[0] for sense in senses}  # a quick first test
        return [word for word in self.words if word.kind in kinds and word.is_(*senses)]

    def use(self, *senses: str) -> list[Word]:
        """The same, now accounted for."""
        found = self.find(*senses)
        for word in found:
            word.is_used = True
        return found

    def playing(self, *roles: str) -> list[Entity]:
        """The things that have one of some roles."""
        return [entity for entity in self.entities if entity.plays(*roles)]

    def shaped(self, dimension: int = 0) -> list[Entity]:
        """The things that are plane shapes or solids, other than the bases of solids."""
        bases = [entity.base for entity in self.entities]
        return [
            entity
            for entity in self.entities
            if entity.dimension > 1
            and dimension in (0, entity.dimension)
            and entity not in bases
            and not entity.plays("source")
            and not (entity.members and entity.shape)
        ]

    def sentence(self, at: int) -> list[Word]:
        """The words of the sentence that holds a place."""
        return [word for word in self.words if word.sentence == self.words[at].sentence]

    def after(self, at: int) -> list[Word]:
        """The rest of the sentence, after a place."""
        return [word for word in self.sentence(at) if word.at > at]

    def before(self, at: int) -> list[Word]:
        """The start of the sentence, before a place."""
        return [word for word in self.sentence(at) if word.at < at]

    def named_in(self, at: int) -> list[Entity]:
        """The things that the sentence which holds a place names, in order."""
        sentence = self.sentence(at)
        return list(self.mentioned(sentence[0].at, sentence[-1].at))

    def sentence_has(self, at: int, *senses: str) -> bool:
        """Whether the sentence that holds a place has a word with one of some senses."""
        return any(word.is_(*senses) for word in self.sentence(at))

    def mentioned(self, start: int, end: int) -> Iterator[Entity]:
        """The things that are named between two places, in order."""
        places = [
            (at, n) for n, e in enumerate(self.entities) for at in e.mentions if start <= at < end
        ]
        yield from dict.fromkeys(self.entities[n] for _, n in sorted(places))

    def unshape(self, entity: Entity) -> None:
        """Take back a thing's shape, with what that shape alone implied."""
        entity.shape, entity.is_shape_stated = None, False
        self.facts = [
            fact
            for fact in self.facts
            if not (
                fact.reason and any(m.owner is entity for m in self.measures_in(*fact.equation))
            )
        ]

    def merge(self, entity: Entity, into: Entity) -> None:
        """Take two things to be one."""
        into.nouns += [noun for noun in entity.nouns if noun not in into.nouns]
        into.mentions = sorted(into.mentions + entity.mentions)
        into.roles |= entity.roles
        into.traits |= entity.traits
        into.sorts |= entity.sorts
        into.base = into.base or entity.base
        for measure in self.measures:
            measure.owner = into if measure.owner is entity else measure.owner
            measure.near = [into if near is entity else near for near in measure.near]
        self.entities.remove(entity)
