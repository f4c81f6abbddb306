"""Settling what shape each thing has."""

from gold_core.algebra.expressions import degrees, number
from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.events import has
from gold_core.reading.things.implying import implied_shape, stand_on
from gold_core.reading.things.letters import name_letters
from gold_core.reading.things.owners import NOT_GEOMETRIC
from gold_core.reading.things.sizes import size_of, unit_dimension
from gold_core.reading.things.stage import MATERIALS, ORDINALS, Entity, Misread, Stage

# The sorts that say nothing more of a shape.
_PLAIN_SORTS = {"any", "equal", "similar", "concentric", "empty", "full", "open", "acute", "obtuse"}
_PLAIN_SORTS |= {"spaced"}


def settle_stated_shapes(stage: Stage) -> None:
    """Turn the words for shapes into the catalogue's, as for `a regular hexagon`."""
    for entity in list(stage.entities):
        entity.nouns = entity.nouns or ["thing"]  # as for `the larger one`
        if entity.base and entity.base not in stage.entities:
            stage.entities.append(entity.base)
    _count_listed_sides(stage)
    for count in [m for m in stage.spoken("number") if m.has("side") and not stage.shaped()]:
        if (thing := count.thing) and stage.spoken("angle"):
            thing.shape, thing.is_shape_stated = "polygon", True
    for entity in list(stage.entities):
        shape, sorts = entity.shape or "", entity.sorts - _PLAIN_SORTS
        is_crossed = stage.find("cue:square", "qual:vertical") and stage.spoken("diagonal")
        if shape == "4" and is_crossed and all(m.has("area", "diagonal") for m in stage.spoken()):
            entity.shape = shape = "kite"  # its area is found as a kite's is
            stage.use("cue:square", "qual:vertical")
        twins = [
            m
            for m in stage.measures
            if m.has("side") and m.has("#2", "each")
            if m.has("equal") or m.has("slant") and m.rank is None and shape == "triangle"
        ]
        if (
            shape == "triangle"
            and not sorts
            and any(m.has("#2") for m in twins)
            and len(stage.shaped()) == 1
        ):
            sorts = {"isosceles"}
            stage.places = [place for place in stage.places if place not in twins]
            for twin in twins:
                twin.bag = twin.bag - {"#2", "slant"} | {"equal"}
        legs = [m for m in stage.spoken("leg") if m.rank is not None and entity in m.near[:1]]
        if shape == "triangle" and not sorts and len({size_of(stage, leg) for leg in legs}) == 2:
            sorts = {"right"}  # only a right triangle has two legs that differ
            for base in [e for e in stage.playing("base") if e.shape == "triangle"]:
                base.sorts.add("right")
        sides = [
            m for m in stage.spoken("side") if m.bag <= {"side", "length"} and m.rank is not None
        ]
        if shape == "trapezium" and len(sides) == 2 == len(stage.spoken("side", "base")):
            stage.guess("the two sides were taken to be the parallel ones")
            for side in sides:
                side.bag = {"parallel", "side"}
        if shape == "kite" and all(measure.has("angle") for measure in stage.spoken()):
            shape = "4" if stage.spoken("equal") else shape
            stage.places = [p for p in stage.places if p.bag - {"#2"} != {"equal", "angle"}]
        if shape.isdigit() or shape == "polygon":
            is_regular = "regular" in sorts or _seems_regular(stage, entity)
            entity.shape = "regular polygon" if is_regular else "polygon"
            if shape.isdigit():
                reason = (
                    f"A {entity.nouns[0]} has {shape} sides" if len(entity.nouns) == 1 else "Given"
                )
                stage.link(stage.of(entity, "number side"), number(int(shape)), reason)
                entity.tags.add(f"#{shape}")
        elif shape == "triangle" and "half equilateral" in sorts:
            entity.shape = "right triangle"
            stage.link(stage.named(entity, "first angle"), degrees(30), "Given")
        elif shape in ("triangle", "trapezium") and sorts:
            named = " ".join([*sorted(set(" ".join(sorts).split())), shape]).replace(
                "regular", "equilateral"
            )
            if named not in SHAPES:
                raise Misread(entity.at)
            entity.shape = named
        elif shape == "ring" and stage.find("cue:bend") and not stage.spoken("inner", "outer"):
            entity.shape = "circle"
        elif shape == "sphere" and not entity.is_shape_stated and stage.spoken("central"):
            entity.shape = "circle"  # a great circle of the Earth
        elif shape == "circle" and sorts == {"three quarter"}:
            entity.shape = "sector"
            stage.link(
                stage.named(entity, "central angle"), degrees(270), "Three quarters of a turn"
            )
        elif shape == "segment":
            entity.shape = "chord"
        elif sorts - {"right", "hollow", "regular"} and not entity.base:
            raise Misread(entity.at)
    name_letters(stage)


def _count_listed_sides(stage: Stage) -> None:
    """A plot of no stated shape whose sides are listed has that many."""
    sides = [m for m in stage.spoken("side") if m.rank is not None and stage.word_of(m)]
    owner = sides[0].thing if sides else None
    is_flat = not stage.shaped() and not stage.spoken("volume", "capacity", "height", "depth")
    is_flat &= has(stage.words, "'sides") and not has(stage.words, "'surface area")
    if owner and is_flat and len(sides) > 2 and sides[-1].rank == len(sides) - 1:
        owner.shape, owner.is_shape_stated = str(len(sides)) if sides[3:] else "triangle", True
        owner.sorts.add("any")


def _seems_regular(stage: Stage, polygon: Entity) -> bool:
    """Whether a polygon has an apothem, or one value for each of its angles or sides."""
    parts = stage.spoken("angle", "side")
    if stage.spoken("apothem"):
        return True
    if any(m.has("other", "remaining", "equal") or m.rank for m in parts) or "any" in polygon.sorts:
        return False
    if any(m.has("angle") for m in parts):
        return any(m.has("each") for m in parts if m.has("angle"))
    sides = [m for m in parts if not m.has("number", "longest", "shortest", *ORDINALS)]
    is_alone = not any(e.is_shape_stated for e in stage.shaped(2) if e is not polygon)
    is_one_side = len(sides) == 1 and len(parts) <= 1 + bool(stage.spoken("number"))
    if polygon.shape == "4" or not is_alone or not is_one_side:
        return False
    if not sides[0].has("each") or stage.spoken("area", "volume"):
        stage.guess(f"the {polygon.nouns[0]} was taken to be regular")
    return True


def infer_shapes(stage: Stage) -> None:
    """Give a thing the shape that its measures imply, and tie a solid to its base."""
    unowned = [
        m
        for m in stage.spoken()
        if m.owner is None and not m.is_asked and not m.has(*NOT_GEOMETRIC)
    ]
    if unowned and not any(stage.measures_of(e) or e.shape for e in stage.entities):
        figure = stage.enter("figure", None)
        for measure in unowned:
            measure.owner = figure
    _merge_floors(stage)
    screens = stage.playing("screen")
    for screen in screens[1:] if len(stage.spoken("size", "diagonal")) == 1 else ():
        stage.merge(screen, screens[0])  # a television and its screen
    for screen in stage.playing("screen"):
        for size in [m for m in stage.spoken() if m.bag == {"size"} and m.owner in (screen, None)]:
            size.bag, screen.shape = {"diagonal"}, screen.shape or "rectangle"
            stage.use("cue:across")
            stage.take_places("diagonal")
    for size in [m for m in stage.asked() if m.bag == {"size"} and m.owner]:
        unit = stage.goal_of(size).unit or stage.unit  # `how large is it, in square metres`
        size.bag = (
            {unit_dimension(unit)} if unit_dimension(unit) in ("area", "volume") else size.bag
        )
    for size in [m for m in stage.spoken("size") if m.owner and m.owner.shape == "cylinder"]:
        if any(m.owner is size.owner for m in stage.spoken("radius", "diameter")):
            size.bag = {"length"}  # `a 50-foot hose`
    for disc in stage.playing("disc", "wheel"):
        for size in [measure for measure in stage.measures_of(disc) if measure.bag == {"size"}]:
            size.bag = {"diameter"} if disc.shape == "circle" else size.bag
            stage.assumptions.append(f"The size of the {disc.nouns[0]} is its diameter.")
    measured = [e for e in stage.entities if stage.measures_of(e, is_asked=False)]
    for entity in stage.entities:
        own = stage.measures_of(entity)
        is_main = entity in measured[:1] and not _serves_another(stage, entity)
        if is_main or entity.shape and len(stage.shaped()) == 1:
            own += [
                m
                for m in stage.spoken()
                if m.is_asked
                and (m.owner is None or m.owner.plays("liquid", "filling") and m.has("volume"))
            ]
        if (
            entity.dimension == 2
            and stage.find("cue:spin", "cue:roll")
            or _bears_a_layer(stage, entity)
        ):
            own = [m for m in own if not m.has("volume")]
        own = [m for m in own if not (m.is_asked and m.has("amount") and stage.playing("coating"))]
        is_girded = stage.find("prep:around") and any(m.has("radius", "diameter") for m in own)
        if entity.plays("cord") and (stage.find("cue:bend") or stage.shaped(2)):
            own = stage.measures_of(entity, is_asked=False)
        if entity.shape in ("angle", "turn", "collection"):
            continue
        if entity.shape or entity in measured or is_girded and not stage.shaped():
            entity.shape = implied_shape(stage, entity, own)
        if entity.shape and len(stage.measures_of(entity, is_asked=False)) > 1:
            entity.roles -= {"covering"}
    for entity in stage.entities:
        if entity.base:
            stand_on(stage, entity, entity.base)
    for cue in stage.find("cue:open", "cue:tube"):
        before = [e for e in stage.mentioned(0, cue.at + 1) if e.dimension == 3]
        for solid in before[-1:] or stage.shaped(3)[:1]:
            solid.sorts.add(cue.value)
            cue.is_used = True
    for bowl in stage.playing("bowl"):
        bowl.sorts |= (
            {"open"} if bowl.shape == "hemisphere" and not stage.spoken("total") else set()
        )


def _serves_another(stage: Stage, entity: Entity) -> bool:
    """Whether a thing only edges a stated shape, or is the sheet that a solid is made from."""
    if entity.dimension == 2 or "sheet" in entity.nouns and not entity.shape:
        return any(solid.is_shape_stated or solid.plays("vessel") for solid in stage.shaped(3))
    return entity.plays("edging") and any(shape.is_shape_stated for shape in stage.shaped(2))


def _bears_a_layer(stage: Stage, entity: Entity) -> bool:
    """Whether a volume is that of the concrete or the mulch on a thing, whose depth is given."""
    depths = stage.spoken("thickness", "depth")
    is_layer = len(depths) == 1 and depths[0].owner and depths[0].owner.plays("filling", "covering")
    return bool(is_layer) and entity.dimension < 3 and not entity.plays("vessel", *MATERIALS)


def _merge_floors(stage: Stage) -> None:
    """The one room of a question with no heights is its floor."""
    rooms, floors = stage.playing("room"), stage.playing("floor")
    is_flat = not stage.spoken("height", "volume", "depth") and not stage.shaped(3)
    is_flat &= all(len(stage.measures_of(room, is_asked=False)) < 3 for room in rooms)
    is_measured = any(stage.measures_of(e, is_asked=False) or e.shape for e in rooms + floors)
    if (
        len(rooms) == len(floors) == 1
        and is_flat
        and not floors[0].shape
        and rooms != floors
        and is_measured
    ):
        floors[0].roles.clear()
        stage.merge(floors[0], rooms[0])


def sections(stage: Stage) -> None:
    """A thing of which only the cross-section is spoken is that plane shape."""
    is_long = bool(
        stage.spoken("volume", "capacity", "amount", "mass", "cost") or stage.playing("liquid")
    )
    is_long = is_long or any(measure.bag == {"length"} for measure in stage.spoken())
    for thing in [e for e in stage.entities if e.base and not e.is_shape_stated and not is_long]:
        base, areas = thing.base, stage.spoken("area")
        if (
            not base
            or not stage.find("measure:section")
            or not all(m.has("section") for m in areas)
        ):
            continue
        thing.shape, thing.is_shape_stated, thing.base = base.shape, True, None
        stage.merge(base, thing)
        thing.roles.clear()
        for measure in stage.spoken("section"):
            measure.bag.discard("section")
