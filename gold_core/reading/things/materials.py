"""How much of a thing a job takes: fencing its perimeter, carpet its area, water its volume."""

from gold_core.algebra.expressions import Expr, add, divide, multiply, subtract
from gold_core.reading.things.edges import edged_part
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.faces import shown_area
from gold_core.reading.things.sizes import unit_dimension
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_BY_ROLE = {"edging": "length", "covering": "area", "liquid": "volume", "filling": "volume"}
_SHEET_STUFF = ("steel", "aluminium", "aluminum", "wood", "plywood", "copper", "brass", "iron")
_BY_VERB = {
    "enclose": "length",
    "cover": "area",
    "hold": "volume",
    "fill": "volume",
    "dig": "volume",
}


def extent(stage: Stage, thing: Entity, dimension: str) -> Expr:
    """The length, area or volume of a thing that is edged, covered or filled."""
    stage.jobs.append((thing, dimension))
    if dimension == "volume" and "hollow" in (thing.shape or "") and _is_its_stuff(stage, thing):
        whole = stage.of(thing, "volume")
    elif dimension == "volume" and (depths := layer_depths(stage, thing)):
        whole = multiply(stage.of(thing, "area"), stage.take(depths[0]))
    elif dimension == "volume":
        is_held = stage.playing("liquid", "air") or stage.find(
            "story:hold", "story:fill", "measure:capacity", "prep:inside"
        )
        is_solid_stuff = "hollow" in (thing.shape or "") and not is_held
        whole = stage.of(thing, "volume" if is_solid_stuff else "capacity")
    elif dimension == "length" and thing.shape == "figure":
        is_way = [m.bag for m in stage.spoken() if m.owner and m.owner.shape] == [{"length"}]
        whole = stage.of(thing, "length" if is_way else "perimeter")
    elif dimension == "length" and stage.find("cue:across") and stage.find("story:go"):
        whole = stage.of(thing, "diagonal")
        stage.use("cue:across")
    elif dimension == "length":
        if thing.shape in ("cube", "cuboid") and has(stage.words, "'ribbon", "'wrapped", "'tied"):
            raise Misread(thing.at, "it is not clear which way it goes round")
        whole = stage.of(
            thing,
            "side sum"
            if thing.shape in ("cube", "cuboid") and not thing.plays("room", "vessel")
            else "perimeter",
        )
        if part := edged_part(stage, thing):
            whole = part
        elif thing.shape == "square" and _has_three_sides_fenced(stage):
            stage.take_places("side")
            whole = multiply(3, stage.of(thing, "side"))
            stage.use("cue:against")
        elif thing.open_side:
            whole = subtract(whole, thing.open_side)
        elif thing.shape == "rectangle" and stage.find("cue:against") and stage.playing("wall"):
            raise Misread(thing.at, "say which side is against the wall")
        whole = add(whole, thing.inner_fence) if thing.inner_fence else whole
        whole = multiply(thing.laps, whole) if thing.laps else whole
        if stage.spare:
            stage.spare[0].is_used, whole = True, add(whole, stage.spare[1])
        gaps = [
            stage.copies(e, stage.take(m))
            for e in stage.playing("opening")
            if e is not thing
            for m in stage.measures_of(e)
            if m.has("width", "size", "length")
        ]
        _check_openings(stage, thing, gaps)
        stage.use(*["cue:not", "cue:left", "extent:across"] * bool(gaps))
        whole = subtract(whole, add(*gaps)) if gaps else whole
    else:
        whole = shown_area(stage, thing) if thing.dimension == 3 else stage.of(thing, "area")
        gaps = [
            stage.of(e, "area")
            if e.shape == "region" and not e.count and not has(stage.sentence(e.at), "det:each")
            else stage.copies(e, stage.of(e, "area"))
            for e in stage.playing("opening")
            if e is not thing and stage.measures_of(e)
        ]
        _check_openings(stage, thing, gaps)
        for opening in stage.playing("opening") if gaps else ():
            opening.shape = opening.shape or "region"
        stage.use(*["cue:not", "cue:remove", "cue:left"] * bool(gaps))
        whole = subtract(whole, add(*gaps)) if gaps else whole
        if thing.dimension == 2 and stage.take_places("both"):
            whole = multiply(2, whole)
        for coats in stage.playing("coat")[:1]:
            whole = stage.copies(coats, whole)
        if thing.dimension == 2 and stage.use("cue:twofold"):
            whole = multiply(2, whole)
    return stage.allowing(stage.copies(thing, whole) if thing.count else whole, is_cost=False)


def _is_its_stuff(stage: Stage, thing: Entity) -> bool:
    """Whether the concrete that is asked for is that of `a concrete pipe`."""
    return any(stuff.nouns[0] in thing.nouns for stuff in stage.playing("filling"))


def _check_openings(stage: Stage, thing: Entity, gaps: list[Expr]) -> None:
    """A gate or a window that comes after the measures, and has none, may take up some of it."""
    for opening in stage.playing("opening") if not gaps and not thing.plays("opening") else ():
        if opening.at > thing.at and not has(
            stage.sentence(opening.at), "cue:not", "'ignore", "'ignoring"
        ):
            raise Misread(opening.at, "its size is not given")


def layer_depths(stage: Stage, thing: Entity) -> list[Measure]:
    """The depths given for whatever is spread over a plane shape."""
    depths = stage.spoken("depth", "thickness", "height") if thing.dimension == 2 else []
    return [depth for depth in depths if not depth.is_asked and depth.owner is not thing]


def _has_three_sides_fenced(stage: Stage) -> bool:
    """Whether the words leave one side of a square to a wall."""
    is_walled = stage.find("cue:against") and stage.playing("wall")
    is_cornered = has(stage.words, "'corner")
    sides = [place for place in stage.places if place.has("side")]
    is_one = all(place.has("#3") or not place.is_plural for place in sides)
    if is_walled and stage.has_picture:
        stage.guess("the wall was taken to be one side")
    return any(place.has("#3") for place in sides) or bool(is_walled and is_one and not is_cornered)


def materials(stage: Stage) -> None:
    """Give a meaning to the measures of materials, and to `how much` with no measure named."""
    for measure in stage.spoken():
        owner = measure.owner
        if (
            owner
            and owner.dimension > 1
            and measure.bag == {"amount"}
            and (
                stage.words[measure.at + 2].is_("of")
                or owner is stage.result
                or owner.plays("disc")
            )
        ):
            measure.bag = {"volume" if owner.dimension == 3 else "area"}
        if (
            owner
            and not owner.shape
            and "longest" in owner.tags
            and measure.has("length")
            and stage.find("story:put", "story:fit")
        ):
            measure.owner, measure.bag = main_thing(stage), {"diagonal"}
            if measure.owner.dimension == 3 and _lies_flat(stage):
                measure.bag.add("base")
            continue
        if (
            owner
            and owner.shape
            and (owner.is_shape_stated or not owner.plays("covering"))
            or measure.has("cost", "mass", "time", "number", "density")
        ):
            continue
        if (
            owner
            and owner.plays("wall", "floor")
            and measure.has("area")
            and not stage.measures_of(owner, is_asked=False)
            or measure.has("area")
            and owner is None
            and measure.is_asked
            and stage.playing("wall", "floor")
            and stage.shaped(3)
        ):
            measure.meaning = extent(stage, main_thing(stage), "area")
        elif _is_covered_surface(stage, measure):
            measure.meaning = extent(stage, stage.shaped(3)[0], "area")
        elif _is_covered_flat(stage, measure):
            measure.meaning = extent(stage, main_thing(stage), "area")
        elif dimension := _dimension(stage, measure):
            _as_extent(stage, measure, dimension)


def _lies_flat(stage: Stage) -> bool:
    """Whether a rod has to stay on the floor of its room or its box."""
    floor = "prep:on|prep:along|prep:across det 'floor|qual:bottom|measure:base"
    said = first_run(stage.words, floor, "'flat|qual:horizontal")
    leave_out(said)
    stage.take_places(*["base"] * bool(said))
    return bool(said)


def _is_covered_surface(stage: Stage, measure: Measure) -> bool:
    """Whether a goal is like `the area to be painted`, of the only solid."""
    is_area = measure.is_asked and not measure.owner and measure.bag <= {"area", "total"}
    is_covered = has(stage.after(measure.at), "story:cover")
    return is_area and is_covered and len(stage.shaped(3)) == 1


def _is_covered_flat(stage: Stage, measure: Measure) -> bool:
    """Whether a goal is like `the area to be painted`, of a wall with a door or of both sides."""
    is_area = measure.is_asked and not measure.owner and measure.bag <= {"area", "total"}
    is_covered = stage.sentence_has(measure.at, "story:cover") or bool(stage.find("cue:twofold"))
    has_openings = any(stage.measures_of(opening) for opening in stage.playing("opening"))
    both = [place for place in stage.places if place.has("both")] or stage.find("cue:twofold")
    is_both_sides = bool(both) and len(stage.shaped(2)) == 1
    is_pierced = has_openings and len(stage.shaped(2)) > 1
    return is_area and is_covered and not stage.result and (is_pierced or is_both_sides)


def _as_material(stage: Stage, measure: Measure) -> list[str]:
    """What a thing's roles, or else its being needed for a job, make it a measure of."""
    owner = measure.owner
    if owner is None:
        return []
    is_stuff = owner.plays("filling") and owner.nouns[0] in _SHEET_STUFF
    if measure.bag == {"amount"} and is_stuff and _is_thin_walled(stage):
        stage.guess(f"the {owner.nouns[0]} was taken to be a thin sheet")
        return ["area"]
    if roles := [dimension for role, dimension in _BY_ROLE.items() if owner.plays(role)]:
        return roles
    is_needed = stage.words[measure.end].is_("be", "which", "filler", "story")
    is_needed &= stage.sentence_has(measure.at, "story:need", "story:use")
    if not measure.is_asked or owner.shape or stage.measures_of(owner, is_asked=False):
        return []
    if measure.has("length"):
        is_round = stage.sentence_has(owner.at, "story:enclose", "prep:around")
        if any(place.has("lateral") and place.has("side") for place in stage.places):
            return ["length"]
        return ["length"] * (is_round and len(stage.shaped()) == 1 and not stage.shaped()[0].count)
    return ["area"] * (is_needed and (measure.has("area") or "sheet" in owner.nouns))


def _is_thin_walled(stage: Stage) -> bool:
    """Whether the one solid is a vessel that is made, and has no thickness or unit of volume."""
    is_made = stage.find("story:make") and not stage.find("story:fill", "cue:melt", "story:hold")
    is_vessel = [solid.plays("vessel") for solid in stage.shaped(3)] == [True]
    is_by_volume = stage.spoken("thickness", "inner") or unit_dimension(stage.unit) == "volume"
    return bool(is_made and is_vessel and not is_by_volume)


def _dimension(stage: Stage, measure: Measure) -> str | None:
    owner = measure.owner
    stated = next(
        (sense for sense in ("length", "area", "volume") if measure.has(sense)),
        "volume" if measure.has("capacity") else None,
    )
    roles = _as_material(stage, measure)
    is_packed = owner and owner.plays("pack") and (stage.spoken("number", "cost") or not roles)
    if (
        not stage.shaped()
        or is_packed
        or owner
        and (owner.plays("coating") or is_unit(stage, owner))
    ):
        return None
    if roles and (stated or measure.has("amount", "size")):
        return stated or roles[0]
    if (
        not measure.has("amount", "capacity")
        and not (measure.has("distance") and stage.find("prep:around"))
        or owner
        and stage.measures_of(owner, is_asked=False)
    ):
        return None
    verbs = [_BY_VERB[w.value] for w in stage.words if w.is_("story") and w.value in _BY_VERB]
    if (
        measure.has("distance")
        or stated == "length"
        and not verbs
        and not stage.find("prep:around")
    ):
        return "length" if measure.has("distance") else None
    return stated or (verbs[-1] if verbs else None)


def is_unit(stage: Stage, entity: Entity) -> bool:
    """Whether a thing's amounts only state a rate, as in `1 litre of paint covers 5 m²`."""
    stated = [
        m
        for m in stage.measures_of(entity, is_asked=False)
        if m.has("bare", "cost", "mass", "capacity")
    ]
    return len(stated) > 1 and not entity.is_shape_stated


def _is_trim(stage: Stage, stuff: Entity) -> bool:
    return stage.sentence_has(stuff.at, "prep:around") and not stage.find("story:cover")


def _as_extent(stage: Stage, measure: Measure, dimension: str) -> None:
    owner = measure.owner
    if measure.has("extra"):
        raise Misread(measure.at, "it is not said than what")
    if owner and owner.plays("covering"):
        owner.shape = None
    thing = main_thing(stage, measure.at if measure.is_asked else None)
    is_drawn_with = owner and owner.plays("cord") and stage.sentence_has(owner.at, "story:draw")
    if is_drawn_with and thing.shape == "circle" and not stage.find("prep:around"):
        raise Misread(measure.at, "it may be the radius or the circumference")
    widths = (
        [m for m in stage.measures_of(owner) if m.has("width")]
        if owner and owner.plays("covering")
        else []
    )
    if widths and dimension == "length":
        measure.meaning = divide(extent(stage, thing, "area"), stage.take(widths[0]))
    elif dimension == "volume" and thing.dimension == 2 and not layer_depths(stage, thing):
        return
    elif owner and owner.plays("covering") and dimension == "length" and not _is_trim(stage, owner):
        raise Misread(measure.at)
    else:
        measure.meaning = extent(stage, thing, dimension)
