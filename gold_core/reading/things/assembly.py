"""Turning a stage into the record: things with names, and facts and goals in one unit."""

from collections import Counter

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    add,
    apply,
    constant,
    degrees,
    multiply,
    number,
    quantities,
    rewrite,
    subtract,
)
from gold_core.problem.facts import Given, Source
from gold_core.problem.record import Goal, Problem
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Link, Part, Thing
from gold_core.problem.wording import POWERS, goal_name, sentences, unit_of
from gold_core.reading.things.attributes import name_attributes
from gold_core.reading.things.sizes import dimension_of, unit_dimension
from gold_core.reading.things.stage import ORDINALS, Asked, Entity, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.question import Passage
from gold_core.text.units import METRES, converted, length_unit

_LENGTHS = ("length", "width", "height", "radius", "diameter", "dimension", "perimeter")
_TOLD_APART = {"longest": "larger", "shortest": "smaller"}
_KINDS: dict[tuple[float, float], str] = {
    (1, 0): "length",
    (2, 0): "area",
    (3, 0): "volume",
    (0, 1): "angle",
    (0, 0): "count",
}
Powers = tuple[float, float]  # of length and of angle


def choose_length_unit(stage: Stage) -> None:
    """Work in the unit that is asked for if the question uses it, else in its commonest one."""
    stated = [
        w.unit for w in stage.words + stage.amounts if w.is_("amount") and w.unit and not w.per
    ]
    for word in stage.amounts if stage.labelled_in else ():
        is_length = any(m.has(*_LENGTHS) and stage.word_of(m) is word for m in stage.measures)
        word.unit = word.unit or (stage.labelled_in if is_length else None)
    stated += [stage.labelled_in] if stage.labelled_in else []
    stated += [w.per.unit for w in stage.words if w.per]
    if not any(unit_dimension(unit) in POWERS for unit in stated):  # only a speed has a length
        stated += [w.unit for w in stage.words if w.per and w.unit in METRES and w.unit]
    used = [unit for unit in map(length_unit, stated) if unit]
    gone = [length_unit(w.unit or "") for w in stage.amounts if _is_travelled(stage, w)]
    asked = [length_unit(unit) for unit in (*(g.unit for g in stage.goals), stage.unit) if unit]
    is_measured = any(unit_dimension(unit) in POWERS for unit in stated)
    usual = max(
        used, key=lambda unit: (used.count(unit), unit not in gone, METRES[unit]), default=None
    )
    stage.length = next((unit for unit in asked if unit in used), usual)
    usual = (
        "m"
        if {"ha", "ares"} & set(stated)
        else "ft"
        if "acres" in stated or "acre" in stated
        else "cm"
    )
    stage.length = stage.length or (next(filter(None, asked), usual) if is_measured else None)


def _is_travelled(stage: Stage, amount: Word) -> bool:
    before = stage.words[amount.at - 1]
    return dimension_of(amount) == "length" and before.is_("story:go", "story:cover")


def _put_in_order(stage: Stage) -> None:
    values = [goal.value for goal in stage.goals]
    if not stage.order or len(values) < 2:
        return
    if len(values) > 3:
        raise Misread(stage.goals[0].at, "there are too many to put in order")
    least, most = apply("min", *values), apply("max", *values)
    middle = [subtract(add(*values), add(least, most))] * (len(values) - 2)
    for goal, value in zip(stage.goals, [least, *middle, most][:: stage.order], strict=True):
        goal.value = value


class Assembly:
    """Makes the record of a stage whose measures all have owners."""

    def __init__(self, stage: Stage, passage: Passage) -> None:
        self._stage, self._passage = stage, passage
        self._shapes: dict[str, str] = {}

    def problem(self) -> Problem:
        """The record, with nothing unread."""
        stage = self._stage
        entities = self._cast()
        for entity in entities:
            name_attributes(stage, entity)
        _put_in_order(stage)
        givens, links = [], []
        for fact in stage.facts:
            sides = [self._resolved(side) for side in fact.equation]
            if not fact.reason:
                self._check_dimensions(sides, fact.at)
                self._take_radians(sides, fact.at)
            left, right = map(self._converted, sides)
            equation = Equation(right, left) if not quantities(left) else Equation(left, right)
            if fact.reason:
                links.append(Link(equation, fact.reason))
            else:
                words = stage.sentence(fact.at)
                span = (
                    None if fact.elements else self._passage.span(words[0].start, words[-1].start)
                )
                source: Source = "figure" if fact.elements else "question"
                givens.append(Given(equation, source, fact.elements, span, fact.confidence))
        things = [
            Thing(e.name, e.shape or "", tuple(Part(p.name, cut) for p, cut in e.parts))
            for e in entities
        ]
        if not things:
            raise Misread(0, "it names no shape")
        things[-1] = things[-1]._replace(links=tuple(dict.fromkeys(links)))
        facts = [given.fact for given in givens] + [link.equation for link in links]
        return Problem(
            text=self._passage.typed,
            label=self._passage.label,
            things=tuple(things),
            givens=tuple(givens),
            goals=tuple(dict.fromkeys(self._goal(goal) for goal in stage.goals)),
            instructions=self._passage.instructions,
            sentences=sentences(
                things, [f for f in facts if isinstance(f, Equation)], stage.length
            ),
            assumptions=tuple(dict.fromkeys(stage.assumptions)),
            unit=stage.length,
            doubts=tuple(dict.fromkeys(stage.guesses)),
        )

    def _cast(self) -> list[Entity]:
        """The things that some fact or goal speaks of, each with a shape and a name of its own."""
        stage = self._stage
        spoken = [side for fact in stage.facts for side in fact.equation] + [
            g.value for g in stage.goals
        ]
        live, seen = stage.measures_in(*spoken), set()
        while live:
            measure = live.pop()
            if measure not in seen:
                seen.add(measure)
                live += stage.measures_in(measure.meaning) if measure.meaning else []
        for measure in stage.measures:
            if measure not in seen:
                measure.meaning = measure.meaning or measure.key
            elif (
                measure.meaning == measure.key
                or measure.meaning is None
                and (measure.owner is None or measure.change)
            ):
                raise Misread(measure.at, "it is not clear what it measures")
        owners = {m.owner for m in seen if m.meaning is None}
        owners |= {part for entity in owners if entity for part, _ in entity.parts}
        entities = [entity for entity in stage.entities if entity in owners]
        for entity in entities:
            senses = {sense for m in seen if m.owner is entity for sense in m.bag}
            entity.shape = entity.shape or (
                "line" if not senses & {"area", "volume", "perimeter"} else None
            )
            if entity.shape not in SHAPES:
                raise Misread(entity.at, "its shape is not given")
            entity.name = entity.nouns[0] if entity.nouns else entity.shape
            entity.name = entity.name if entity.name[0].isalpha() else entity.shape.split()[-1]
        for name, count in Counter(entity.name for entity in entities).items():
            namesakes = [entity for entity in entities if entity.name == name] * (count > 1)
            tags = [min((t for t in e.tags if t[0] != "#"), default="", key=len) for e in namesakes]
            is_told = "" not in tags and len(set(tags)) == len(tags)
            for n, (entity, tag) in enumerate(zip(namesakes, tags, strict=True)):
                tag = _TOLD_APART.get(tag, tag) if is_told else ORDINALS[min(n, 5)]
                entity.name = f"{name} {tag}" if tag.isupper() else f"{tag} {name}"
        self._shapes = {entity.name: entity.shape or "" for entity in entities}
        if len(self._shapes) < len(entities):
            raise Misread(entities[-1].at, "there are too many things")
        return entities

    def _resolved(self, expr: Expr) -> Expr:
        def meaning(quantity: Quantity) -> Expr:
            if quantity.kind != "measure":
                return quantity
            measure = self._stage.measures[int(quantity.names[0])]
            if measure.meaning is None:
                raise Misread(measure.at, "it is not clear what it measures")
            whole = self._resolved(measure.meaning)
            whole = subtract(degrees(measure.taken_from), whole) if measure.taken_from else whole
            return multiply(measure.share, whole) if measure.share else whole

        return rewrite(expr, meaning)

    def _converted(self, expr: Expr) -> Expr:
        def value(quantity: Quantity) -> Expr:
            if quantity.kind != "amount":
                return quantity
            word = self._stage.amounts[int(quantity.names[0])]
            assert word.number is not None
            unit = unit_of(dimension_of(word), self._stage.length)
            factor = (
                0.01
                if word.unit == "%"
                else converted(1, word.unit, unit)
                if word.unit and unit
                else 1
            )
            size, make = word.size, degrees if unit == "°" else number
            if size is not None and (
                factor != 1
                or isinstance(word.number, Number)
                and word.number.text != "π"
                or word.number[0] == "+"
                and round(size, 6) == size
            ):
                return make(size * (factor or 1))._replace(
                    value=float(f"{size * (factor or 1):.15g}")
                )
            return (
                word.number if factor == 1 else Operation("*", (number(factor or 1), word.number))
            )

        return rewrite(expr, value)

    def _powers(self, expr: Expr, at: int) -> Powers | None:
        """The dimension of an expression; None where a bare number or a letter leaves it open."""
        if isinstance(expr, Number) or expr[0] in ("variable", "tally"):
            return None
        if isinstance(expr, Quantity):
            is_amount = expr.kind == "amount"
            kind = (
                dimension_of(self._stage.amounts[int(expr.names[0])])
                if is_amount
                else SHAPES[self._shapes[expr.names[0]]].attributes[expr.names[1]]
            )
            return next((powers for powers, name in _KINDS.items() if name == kind), None)
        if expr.operator in ("sin", "cos", "tan"):
            return 0, 0
        parts = [self._powers(part, at) for part in expr.operands]
        known = [part for part in parts if part]
        if expr.operator in "*/" and known:
            signs = [1, -1] if expr.operator == "/" else [1] * len(parts)
            length, angle = (
                sum(s * p[n] for s, p in zip(signs, parts, strict=True) if p) for n in (0, 1)
            )
            return length, angle
        if expr.operator == "^" and parts[0]:
            return parts[0][0] * (constant(expr.operands[1]) or 1), parts[0][1]
        if len(set(known)) > 1:
            raise Misread(at, "its units don't match")
        return known[0] if known else None

    def _check_dimensions(self, sides: list[Expr], at: int) -> None:
        amounts = [
            self._stage.amounts[int(q.names[0])] for q in quantities(*sides) if q.kind == "amount"
        ]
        if any(dimension_of(word) in ("cost", "mass", "time") for word in amounts):
            if (
                isinstance(sides[0], Quantity)
                and sides[0].kind == "attribute"
                and not self._stage.find("story:pay")
            ):
                raise Misread(at, "its units don't match")
            return
        if not self._stage.sentence_has(at, "filler:numerically"):
            self._powers(Operation("-", tuple(sides)), at)
        units = {length_unit(w.unit) for w in self._stage.amounts if w.unit and not w.per} - {None}
        if (
            len(units) > 1
            and len(amounts) == 1
            and not amounts[0].unit
            and sides[1][0] == "amount"
            and (self._powers(sides[0], at) or (0,))[0]
        ):
            raise Misread(at, "it has no unit, and the others differ")

    def _take_radians(self, sides: list[Expr], at: int) -> None:
        """An angle that is a multiple of π, with no unit, is in radians."""
        if (
            isinstance(sides[1], Quantity)
            and sides[1].kind == "amount"
            and self._powers(sides[0], at) == (0, 1)
        ):
            word = self._stage.amounts[int(sides[1].names[0])]
            word.unit = word.unit or ("rad" if "π" in str(word.number) else None)

    def _goal(self, asked: Asked) -> Goal:
        stage, resolved = self._stage, self._resolved(asked.value)
        kind = asked.kind or _KINDS.get(self._powers(resolved, asked.at) or (9, 9), "")
        value, unit = self._converted(resolved), asked.unit
        if kind in (*POWERS, "angle"):
            scaled = [stage.scale_units.get(q.names[0]) for q in quantities(value)]
            options = (
                unit,
                stage.unit,
                *(unit_of(kind, own) for own in scaled if own),
                self._held_in(asked),
            )
            unit = next((u for u in options if unit_dimension(u) == kind), None)
            if (asked.unit or stage.unit) and not unit and len(stage.goals) == 1:
                base = length_unit(stage.unit or "") if not asked.unit else None
                if not base or self._passage.instructions.unit and not self._passage.label:
                    raise Misread(asked.at, "it is not measured in that unit")
                unit = unit_of(kind, base) if kind != "angle" else None
            own = unit_of(kind, stage.length)
            is_plain = value[0] == "attribute" or kind == "angle"
            unit = None if is_plain and unit == own else unit or (None if is_plain else own)
        is_named = isinstance(value, Quantity) and kind in (*POWERS, "angle") and not unit
        return Goal(
            goal_name(value, "" if is_named else asked.label, unit), value, unit=unit, kind=kind
        )

    def _held_in(self, asked: Asked) -> str | None:
        """The unit in which one capacity is given, if another is asked for."""
        units = {word.unit for word in self._stage.amounts if dimension_of(word) == "volume"}
        is_held = any(measure.has("capacity") for measure in self._stage.measures_in(asked.value))
        return units.pop() if is_held and len(units) == 1 else None
