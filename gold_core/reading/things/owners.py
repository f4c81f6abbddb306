"""Settling whose each measure is."""

from itertools import pairwise

from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.events import has
from gold_core.reading.things.groups import (
    share_a_total,
    share_out,
    share_with_base,
    spread_over_members,
)
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.slots import slots_of
from gold_core.reading.things.stage import MATERIALS, Entity, Measure, Misread, Stage

NOT_GEOMETRIC = ("cost", "mass", "time", "turns", "density", "speed", "scale", "shadow", "extent")
HOLLOW = {"circle": "ring", "cylinder": "hollow cylinder", "sphere": "hollow sphere"}
HOLLOW |= {"hemisphere": "hollow hemisphere"}


def can_have(entity: Entity, measure: Measure) -> bool:
    """Whether a measure could be a thing's."""
    if (
        entity.plays("spot", "ground", "sun")
        and not entity.is_shape_stated
        or entity.plays("person", "animal")
        and not measure.has("height", "size", "shadow", "distance")
    ):
        return False
    if entity.shape not in SHAPES or measure.has(*NOT_GEOMETRIC) or not entity.is_shape_stated:
        return True
    shapes = [
        entity.shape,
        HOLLOW.get(entity.shape or ""),
        {"pyramid": "square pyramid"}.get(entity.shape or ""),
    ]
    shapes += ["sector"] * (entity.shape == "circle" and measure.has("arc", "central")) + [
        "cylinder"
    ] * (
        entity.shape == "circle"
        and (
            measure.has("depth", "thickness")
            or measure.bag == {"height"}
            and entity.nouns[0] != "circle"
            and not entity.plays("wheel", "land", "base", "portion")
        )
    )
    shapes += ["cuboid"] * (
        entity.shape in ("rectangle", "square")
        and (
            measure.has("volume", "capacity", "depth")
            or measure.has("base")
            and entity.plays("vessel")
        )
    )
    bags = (
        [measure.bag, measure.bag - {"base", "section"}] if entity.plays("base") else [measure.bag]
    )
    is_listed = (
        entity.shape == "polygon"
        or measure.has("angle")
        and entity.dimension == 3
        or measure.has("angle", "side")
        and entity.shape == "isosceles triangle"
    )
    return (
        is_listed
        or measure.on is not None
        or any(slots_of(shape, bag) for shape in shapes if shape for bag in bags)
    )


def own_givens(stage: Stage) -> None:
    """Give each stated measure to the nearest thing that can have it."""
    _drop_announcements(stage)
    _merge_packs(stage)
    if any("open" in entity.sorts for entity in stage.entities) or stage.find("cue:open"):
        had = [p for p in stage.places if p.bag == {"base"} and stage.words[p.at - 1].is_("have")]
        stage.places = [p for p in stage.places if p not in had]  # `with a base but no lid`
    for measure in stage.spoken():
        share_out(stage, measure)
        _give_to_the_job(stage, measure)
    for amount in stage.spoken("amount") if len(coatings := stage.playing("coating")) == 1 else ():
        amount.owner = amount.owner or (coatings[0] if amount.has("volume") else None)
    for measure in stage.spoken():
        if (
            measure.owner
            and measure.owner.plays("spot")
            and measure.has("radius", "diameter", "area", "perimeter")
            and stage.shaped(3)
        ):
            if measure.owner.count and measure.owner.count.size == 2:
                measure.owner.count.is_used = True
            if measure.has("area") and measure.is_of_many:
                measure.bag |= {"#2", "both"}
            measure.is_of_many = False
            measure.owner, measure.near = None, []
            measure.bag |= {"base"} if measure.has("area") else set()
        if (
            measure.rank is not None
            and measure.owner is None
            and measure.near
            and measure.near[0].count
        ):
            measure.owner = measure.near[0]
        if not measure.is_asked and measure.owner is None:
            options = [one for near in measure.near for one in _with_base(stage, near)]
            others = [entity for entity in stage.shaped() if can_have(entity, measure)]
            options = [e for e in options if not (others and _is_a_bystander(stage, e, measure))]
            measure.owner = next(
                (e for e in options if can_have(e, measure)),
                others[0] if len(others) == 1 else None,
            )
    for girth in [m for m in stage.spoken("perimeter") if m.owner and m.owner.plays("cord")]:
        is_said_of_it = stage.words[girth.at - 2].is_("it") and len(stage.shaped()) == 1
        girth.owner = stage.shaped()[0] if is_said_of_it else girth.owner  # `it is 3 m round`
    walled = [m.owner for m in stage.spoken("inner", "outer") if m.owner]
    for thickness in stage.spoken("thickness") if walled else ():
        if not (thickness.owner and thickness.owner.shape):
            thickness.owner = walled[0]
    for entity in list(stage.entities):
        spread_over_members(stage, entity)
        share_a_total(stage, entity)
        share_with_base(stage, entity)


def _is_a_bystander(stage: Stage, entity: Entity, measure: Measure) -> bool:
    """Whether `the length` follows a sentence about a thing with no shape, beside one that has."""
    shapes = [shape for shape in stage.shaped() if shape.is_shape_stated]
    if entity.shape or len(shapes) != 1 or not stage.words[measure.at].is_("det:the", "det:each"):
        return False
    is_named = entity in stage.mentioned(stage.sentence(measure.at)[0].at, measure.at)
    is_measured = any(
        other.owner is entity for other in stage.spoken("length", "width", "dimension", "size")
    )
    is_stuff = entity.plays(*MATERIALS) and measure.has("side", "radius", "diameter")
    return not is_named and (
        is_stuff or not is_measured and entity.roles <= {"thing"} and entity.at > shapes[0].at
    )


def _drop_announcements(stage: Stage) -> None:
    """`Find the area of each rectangle` names the thing that a later sentence brings in."""
    for early in list(stage.entities):
        own = [m for m in stage.spoken() if early in (m.owner, *m.near[:1])]
        if (
            not own
            or not all(m.is_asked for m in own)
            or early.tags
            or early.is_drawn
            or not stage.words[early.at].is_("det:each", "det:the")
        ):
            continue
        end = stage.sentence(early.at)[-1].at
        later = [e for e in stage.entities if e.at > end and e.shape == early.shape]
        if early.is_shape_stated and len(later) == 1:
            stage.merge(early, later[0])


def _merge_packs(stage: Stage) -> None:
    """`sold in packs, and a pack covers` speaks of one kind of pack, and `a litre` of the paint."""
    packs = [
        e for e in stage.playing("pack") if not e.is_shape_stated and not e.count and not e.tags
    ]
    for pack in packs[1:]:
        is_bare = not any(
            m.owner is packs[0] or m.near[:1] == [packs[0]]
            for m in stage.spoken()
            if not m.is_asked
        )
        kinds = [
            {dimension_of(stage.word_of(m)) for m in stage.spoken() if m.thing is one}
            for one in (pack, packs[0])
        ]
        if pack.nouns[0] == packs[0].nouns[0] and (is_bare or not kinds[0] & kinds[1] - {""}):
            stage.merge(pack, packs[0])
    for amount, area in pairwise(stage.spoken("bare")):
        is_rate = amount.has("volume", "mass") and stage.words[amount.at + 1].is_("story:cover")
        if is_rate and area.at == amount.at + 2 and not amount.owner and stage.playing("coating"):
            amount.owner = area.owner = stage.playing("coating")[0]


def _give_to_the_job(stage: Stage, measure: Measure) -> None:
    """The area that there is `enough` for is the one shape's, and a ceiling's height the room's."""
    shapes = [entity for entity in stage.shaped(2) if not entity.plays("piece")]
    before = stage.words[max(0, measure.at - 6) : measure.at]
    is_enough = has(before, "'enough") and before[-1].is_("story:cover")
    if is_enough and measure.has("area") and len(shapes) == 1:
        measure.owner = shapes[0]
    owner, rooms = measure.thing, stage.playing("room")
    is_ceiling = owner and owner.nouns == ["ceiling"] and measure.bag in ({"size"}, {"height"})
    is_ceiling = (
        is_ceiling or owner and owner.plays("wall") and owner.is_plural and measure.bag == {"size"}
    )
    if owner and is_ceiling and len(rooms) == 1:
        measure.owner, measure.bag = rooms[0], {"height"}
        owner.roles -= set() if owner.mentions[1:] else {"floor"}


def _with_base(stage: Stage, entity: Entity) -> list[Entity]:
    solids = [other for other in stage.entities if other.base is entity]
    return [entity, *([entity.base] if entity.base else solids)]


def main_thing(stage: Stage, at: int | None = None) -> Entity:
    """What a question is about when it doesn't say: a story's result, or the only shape."""
    shaped = stage.shaped()
    if at is not None:
        sentence = stage.sentence(at)
        named = [
            e
            for e in stage.mentioned(at, sentence[-1].at)
            if e in shaped and not e.plays("piece", "opening")
        ]
        if named and (
            stage.result is None
            or stage.result in named
            or len(named[0].mentions) > 1
            and not stage.result.is_derived
        ):
            return stage.result if stage.result in named else named[0]
    if stage.result:
        return stage.result
    options = [e for e in shaped if stage.measures_of(e) or e.is_drawn] or shaped
    for roles in (("piece", "opening"), ("pack",)):
        options = [e for e in options if not e.plays(*roles)] or options
    if len(options) != 1:
        raise Misread(at or 0, "it is not clear which thing is meant")
    return options[0]


def _could_name_anything(entity: Entity) -> bool:
    return not entity.tags and entity.roles <= {"thing", "land", "border", "ground"}


def _says_it(stage: Stage, measure: Measure) -> bool:
    is_how = stage.words[measure.at].is_("how") and stage.words[measure.at + 3].is_("it")
    return is_how or has(stage.words[measure.at : measure.end], "det:its")


def own_goals(stage: Stage) -> None:
    """Give each measure that is asked for to the thing that it can be about."""
    for measure in stage.spoken():
        owner = measure.owner
        is_changed = has(stage.words[measure.at : measure.end], "qual:new") and not stage.changes
        if measure.is_asked and owner and is_changed and stage.result:
            owner = measure.owner = stage.result  # `the folded napkin`
        if (
            not measure.is_asked
            or owner
            and (owner.shape or stage.measures_of(owner, is_asked=False))
        ):
            continue
        is_unseen = stage.has_picture and not any(entity.is_drawn for entity in stage.entities)
        made = stage.result if stage.result and stage.result.is_derived else None
        if owner and made and not stage.has_picture and _could_name_anything(owner):
            stage.guess(f"the {owner.nouns[0]} was taken to be the {made.nouns[0]}")
        elif owner and (is_unseen or not owner.plays("whole") or owner.tags - {"new"}):
            raise Misread(
                measure.at, f"nothing is said of the {owner.nouns[0] if owner.nouns else 'thing'}"
            )
        bases = [e.base for e in stage.entities]
        options = [
            e
            for e in stage.entities
            if e.shape
            and can_have(e, measure)
            and (e not in bases or not any(can_have(s, measure) for s in stage.shaped()))
        ]
        options = options or [e for e in stage.entities if stage.measures_of(e, is_asked=False)]
        unstated = [
            e
            for e in options
            if not any(m.bag == measure.bag for m in stage.measures_of(e, is_asked=False))
        ]
        named = [
            e
            for e in measure.near[:1]
            if e in options
            and stage.words[max(at for at in e.mentions if at <= measure.at or at == e.at)].sentence
            == stage.words[measure.at].sentence
        ]
        result = [stage.result] if stage.result in options else []
        its = [e for e in measure.near[:1] if e in options and _says_it(stage, measure)]
        for choice in (result, named, unstated, options, its):
            if len(choice) == 1:
                measure.owner = choice[0]
                break
        else:
            raise Misread(measure.at, "it is not clear which thing is meant")
