"""Costs, times, masses and counts: a thing's measure, carried through a chain of rates."""

from collections.abc import Iterator
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, number, subtract
from gold_core.problem.wording import unit_of
from gold_core.reading.things.counts import spacing, whole_ones
from gold_core.reading.things.events import has
from gold_core.reading.things.materials import extent, is_unit, layer_depths
from gold_core.reading.things.money import says_in_all, take_fees, take_purse, take_stock
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.sizes import dimension_of, in_unit, unit_dimension
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word

Node = str | Entity  # a dimension, or a thing that is counted


class Side(NamedTuple):
    """So much of one thing: `12 m²`, or one tin."""

    node: Node
    amount: Expr
    unit: str | None


class Rate(NamedTuple):
    """Two amounts that go together, and the word or measure that says so."""

    sides: tuple[Side, Side]
    source: Word | Measure | None


Chain = list[tuple[Side, Side, Rate]]


def rates(stage: Stage) -> None:
    """Give a meaning to each cost, time, mass or number, stated or asked for."""
    spacing(stage)
    for saving in stage.spoken("saving") if has(stage.words, "'cheaper") else ():
        saving.bag.add("cost")
    stock = take_stock(stage)
    fees, purse = take_fees(stage), take_purse(stage)
    units = _counted(stage)
    packs = list(_packed(stage, units))
    totals = [
        m for m in stage.spoken() if _node(stage, m, units) and (m.is_asked or m.owner not in units)
    ]
    if not totals:
        if stage.is_one_part:
            _leave_for_other_parts(stage, units, packs)
        for price in [w for w in stage.words if w.per and dimension_of(w) == "cost"]:
            if not price.is_used and not stage.spoken("number", "extent"):
                price.is_used = True
                stage.guess("the price was taken not to matter")
        return
    if _is_only_a_price(stage, totals, units):
        stage.take(totals[0])
        stage.guess(f"the {'time' if totals[0].has('time') else 'price'} was taken not to matter")
        return
    known = [*_stated(stage), *packs, *_scattered(stage, units)]
    known += [rate for unit in units for rate in _of_each(stage, unit)]
    known += list(_off_a_roll(stage, units))
    stated = {_node(stage, total, units) for total in totals if not total.is_asked}
    are_jobs = any(total.is_asked and _node(stage, total, units) in stated for total in totals)
    for total in totals:
        _carry(stage, total, _of_the_job(stage, total, totals, known) if are_jobs else known, units)
        if fees and total.meaning and total.is_asked and total.has("cost"):
            total.meaning = add(total.meaning, *fees)
        if total.meaning and total.has("cost"):
            total.meaning = stage.allowing(total.meaning, is_cost=True)
        if stock and total.meaning and total.has("extra"):
            total.meaning = subtract(total.meaning, stock)
        if purse and total.meaning and total.is_asked and total.has("cost"):
            total.meaning = subtract(purse, total.meaning)


def _of_the_job(
    stage: Stage, total: Measure, totals: list[Measure], known: list[Rate]
) -> list[Rate]:
    """Of two jobs, the one that is paid for has the rate beside it, and the other the rest."""
    paid = {stage.words[other.at].sentence for other in totals if not other.is_asked}
    beside = [r for r in known if isinstance(r.source, Word) and r.source.sentence in paid]
    is_apart = all(stage.words[m.at].sentence not in paid for m in totals if m.is_asked)
    if len(totals) != 2 or len(known) != 2 or not is_apart or len(beside) != 1:
        raise Misread(totals[0].at, "it is not clear what it is the total of")
    return [rate for rate in known if (rate is beside[0]) != total.is_asked]


def _is_only_a_price(stage: Stage, totals: list[Measure], units: list[Entity]) -> bool:
    """Whether one price or one ride's time is given, and no rate could tie it to the goal."""
    is_price = len(totals) == 1 and not totals[0].is_asked
    is_price &= totals[0].has("cost") or totals[0].has("time") and bool(stage.playing("slope"))
    return is_price and not units and not any(word.per for word in stage.words)


def _leave_for_other_parts(stage: Stage, units: list[Entity], packs: list[Rate]) -> None:
    """A price in the stem of a question is no fault in a part that asks only for an area."""
    for word in [w for w in stage.words if w.per] + [rate.source for rate in packs]:
        if isinstance(word, Word):
            word.is_used = True
    for unit in units:
        if not stage.measures_of(unit, is_asked=True):
            list(_of_each(stage, unit))


def _counted(stage: Stage) -> list[Entity]:
    """The things that come in units: tins, tiles, or a litre of paint."""
    asked = [
        m.owner
        for m in stage.asked("number")
        if m.bag <= {"number", "total", "shortest", "longest", "extra"}
    ]
    others = len(stage.shaped()) > 1
    return [
        entity
        for entity in stage.entities
        if entity in asked
        or is_unit(stage, entity)
        or stage.measures_of(entity, is_asked=False)
        and (
            entity.plays("piece")
            and others
            or entity.plays("pack", "coating")
            and not entity.is_shape_stated
            and all(
                m.has("bare", "cost", "mass", "capacity")
                or m.has("length", "size")
                and not entity.shape
                for m in stage.measures_of(entity, is_asked=False)
            )
            and others | (not entity.shape)
        )
    ]


def _node(stage: Stage, measure: Measure, units: list[Entity]) -> Node | None:
    if measure.has("number") and measure.owner in units:
        return measure.owner
    if (
        measure.is_asked
        and measure.owner
        and (measure.owner.plays("coating") or measure.owner in units)
        and measure.has("amount", "volume")
    ):
        return "volume" if measure.has("volume") else "amount"
    return next((sense for sense in ("cost", "mass", "time") if measure.has(sense)), None)


def _stated(stage: Stage) -> Iterator[Rate]:
    for word in stage.words:
        if word.per and word.number:
            top = Side(dimension_of(word), word.number, word.unit)
            bottom = Side(unit_dimension(word.per.unit), number(word.per.size), word.per.unit)
            pipes = [e for e in stage.shaped(3) if e.plays("pipe")]
            if (top.node, bottom.node) == ("length", "time") and pipes:
                run = in_unit(top.amount, top.unit, stage.length)
                top = Side(
                    "volume",
                    multiply(stage.of(pipes[0], "base area"), run),
                    unit_of("volume", stage.length),
                )
                pipes[0].roles.add("piece")
            yield Rate((top, bottom), word)


def _scattered(stage: Stage, units: list[Entity]) -> Iterator[Rate]:
    """`5 cabbages grow on each square metre`, `one tree for every 4 m²`."""
    for word in stage.find("per"):
        sentence = stage.sentence(word.at)
        things = [e for e in stage.mentioned(sentence[0].at, sentence[-1].at) if e in units]
        if word.per and len(things) == 1 and (things[0].count or not things[0].is_plural):
            count = stage.copies(things[0], number(1)) if things[0].count else number(1)
            room = Side(unit_dimension(word.per.unit), number(word.per.size), word.per.unit)
            yield Rate((Side(things[0], things[0].number or count, None), room), word)


def _packed(stage: Stage, units: list[Entity]) -> Iterator[Rate]:
    """`tiles are sold in boxes of 25`, `a pack holds 12 tiles`."""
    packs = [e for e in stage.playing("pack") if not e.is_shape_stated]
    pieces = [e for e in units if e not in packs and e.shape]
    for word in stage.words if packs and pieces else ():
        owner = next((e for e in stage.mentioned(word.at - 3, word.at) if e in packs), None)
        if (
            owner
            and word.is_count
            and word.number
            and not word.is_used
            and stage.words[word.at - 1].is_("of", "story:hold", "have")
        ):
            for other in [e for e in stage.entities if e.count is word and e is not pieces[0]]:
                stage.entities.remove(other)
            units += [owner] * (owner not in units)
            yield Rate((Side(owner, number(1), None), Side(pieces[0], word.number, None)), word)


def _off_a_roll(stage: Stage, units: list[Entity]) -> Iterator[Rate]:
    """A carpet of some width that is priced by its length covers that much for each unit."""
    is_by_length = any(w.per and unit_dimension(w.per.unit) == "length" for w in stage.words)
    for stuff in stage.playing("covering") if is_by_length else ():
        own = stage.measures_of(stuff, is_asked=False)
        if stuff not in units and [measure.bag for measure in own] == [{"width"}]:
            strip = Side("area", stage.take(own[0]), unit_of("area", stage.length))
            yield Rate((strip, Side("length", number(1), stage.length)), own[0])


def _of_each(stage: Stage, unit: Entity) -> Iterator[Rate]:
    one, has_size = Side(unit, number(1), None), False
    for measure in stage.measures_of(unit, is_asked=False):
        word = stage.word_of(measure)
        is_rate = (
            measure.has("bare", "cost", "mass", "capacity", "volume", "area") or not unit.shape
        )
        if word and word.number and word.unit and is_rate:
            stage.take(measure)
            has_size |= dimension_of(word) in ("area", "volume", "length")
            yield Rate((one, Side(dimension_of(word), word.number, word.unit)), measure)
    if unit.dimension > 1 and (
        stage.measures_of(unit, is_asked=False) or not has_size and unit.is_shape_stated
    ):
        size = "volume" if unit.dimension == 3 else "area"
        yield Rate((one, Side(size, stage.of(unit, size), unit_of(size, stage.length))), None)
    else:
        unit.forget_shape()


def _chains(node: Node, known: list[Rate]) -> Iterator[list[tuple[Side, Side, Rate]]]:
    """Every way of crossing rates, one after another, from a node."""
    for rate in known:
        for near, far in (rate.sides, rate.sides[::-1]):
            if near.node is node or near.node == node:
                yield [(near, far, rate)]
                for rest in _chains(far.node, [other for other in known if other is not rate]):
                    if all(step[1].node != node for step in rest):
                        yield [(near, far, rate), *rest]


def _carry(stage: Stage, total: Measure, known: list[Rate], units: list[Entity]) -> None:
    for counted in units:
        counted.roles.add("piece")
    wanted = _node(stage, total, units)
    owner = total.owner
    thing = (
        owner
        if owner
        and owner.dimension > 1
        and owner not in units
        and not owner.plays("covering")
        and not (stage.result and stage.result.is_derived)
        else main_thing(stage, total.at)
    )
    is_layered = thing.dimension == 3 or layer_depths(stage, thing)
    starts = ("volume", "area", "length") if is_layered else ("area", "length")
    chains = [
        (start, chain)
        for start in starts
        for chain in _chains(start, known[:6])
        if chain[-1][1].node is wanted
        or chain[-1][1].node == wanted
        or wanted == "amount"
        and chain[-1][1].node in ("volume", "mass")
    ]
    longest = [option for option in chains if len(option[1]) == max(len(c) for _, c in chains)]
    if wanted == "cost" and total.is_asked and (joint := _joint(stage, total, chains)):
        costs = [_along(stage, total, thing, *option) for option in joint]
        sums = [value for value, _ in costs]
        gap = subtract(apply("max", *sums), apply("min", *sums))
        _settle(stage, total, gap if total.has("saving") else add(*sums), costs[0][1], wanted)
        return
    if len(longest) > 1:
        longest = [
            option for option in longest if option[0] == _start_named(stage, total)
        ] or longest
    is_other_job = _job_asked(stage, total) not in ("", *(start for start, _ in longest))
    if len(longest) != 1 or is_other_job and thing.dimension == 2 and not is_layered:
        raise Misread(total.at, "no one rate leads to it")
    _settle(stage, total, *_along(stage, total, thing, *longest[0]), wanted)


def _joint(
    stage: Stage, total: Measure, chains: list[tuple[str, Chain]]
) -> list[tuple[str, Chain]]:
    """The separate costs of one thing, if their total or their difference is asked for."""
    rates = [id(rate) for _, chain in chains for _, _, rate in chain]
    is_joint = total.has("total", "saving") or says_in_all(stage, total)
    is_of_one = len([e for e in stage.shaped() if not e.plays("piece", "opening")]) == 1
    is_apart = len(chains) > 1 and len(set(rates)) == len(rates) and not stage.result
    is_a_choice = has(stage.words, "'or", "'either", "'choose", "'instead") and not total.has(
        "saving"
    )
    return chains if is_joint and is_of_one and is_apart and not is_a_choice else []


def _along(
    stage: Stage, total: Measure, thing: Entity, start: str, chain: Chain
) -> tuple[Expr, str | None]:
    """A thing's measure, carried through a chain, and the unit that it ends in."""
    value, unit = extent(stage, thing, start), unit_of(start, stage.length)
    for near, far, rate in chain:
        value = _crossed(in_unit(value, unit, near.unit), near, far)
        unit = far.unit
        if isinstance(far.node, Entity) and not far.node.plays("coating", "liquid", "filling"):
            value = (
                whole_ones(stage, value, far.node, thing, total)
                if len(chain) > 1 or total.is_asked
                else value
            )
        if isinstance(rate.source, Word):
            rate.source.is_used = True
    return value, unit


def _settle(
    stage: Stage, total: Measure, value: Expr, unit: str | None, wanted: Node | None
) -> None:
    word = stage.word_of(total)
    goal = stage.goal_of(total) if total.is_asked else None
    final = (goal.unit or stage.unit if goal else word.unit if word else None) or unit
    final = final if unit_dimension(final) == unit_dimension(unit) != "cost" else unit
    total.meaning = in_unit(value, unit, final)
    if goal and goal.unit == "gal" and stage.sentence_has(total.at, "story:buy"):
        total.meaning = apply("ceil", total.meaning)
        stage.guess("it was taken to be sold in whole gallons")
    stage.use("cue:empty")
    if goal:
        goal.unit, goal.kind = final, "rate"
        goal.label = wanted if isinstance(wanted, str) else "number"


def _job_asked(stage: Stage, total: Measure) -> str:
    """What the verb of a goal measures: `to fence` a length, and `to turf` an area."""
    verbs = {w.value for w in stage.sentence(total.at) if w.at > total.at and w.is_("story")}
    jobs = verbs & {"enclose", "cover"} if not has(stage.sentence(total.at), "'edge") else set()
    if len(jobs) != 1 or stage.result or not total.has("cost"):
        return ""
    return "length" if "enclose" in jobs else "area"


def _start_named(stage: Stage, total: Measure) -> str:
    words = stage.sentence(total.at)
    is_edged = any(w.is_("story:enclose") or w.is_("noun") and "edging" in w.value for w in words)
    return (
        "length"
        if is_edged
        else "area"
        if any(w.is_("story:cover") or w.is_("noun") and "covering" in w.value for w in words)
        else ""
    )


def _crossed(value: Expr, near: Side, far: Side) -> Expr:
    value = value if near.amount == number(1) else divide(value, near.amount)
    return value if far.amount == number(1) else multiply(value, far.amount)
