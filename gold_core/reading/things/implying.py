"""The shape that a thing's measures imply, where the words name none or only part of one."""

from gold_core.reading.things.events import has
from gold_core.reading.things.owners import HOLLOW
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_UPRIGHT = {"height", "depth", "thickness"}


def implied_shape(stage: Stage, entity: Entity, own: list[Measure]) -> str | None:
    senses = {sense for measure in own for sense in measure.bag}
    changing = [measure for change in stage.changes for measure in change.measures]
    own = [m for m in own if not (m.has("dimension") and (m.change or m in changing))]
    sizes = [m for m in own if not m.has("diagonal", "number") and not _is_of_a_job(stage, m)]
    listed = sum(
        m.has("dimension", "side") and not m.is_asked and bool(stage.fact_of(m)) for m in sizes
    )
    named = {sense for m in sizes if not m.has("dimension", "side") for sense in m.bag} & {
        "length",
        "width",
        "across",
        *_UPRIGHT,
    }
    count = max(len(named), listed + len(named & _UPRIGHT) if listed > 1 else listed + len(named))
    is_solid = (
        bool(senses & {"volume", "capacity", "lateral", "depth"})
        or any(e.plays("liquid") for e in stage.entities)
        and entity.plays("vessel")
    )
    shape = entity.shape
    if not shape and senses & {"radius", "diameter"}:
        shape = (
            "circle"
            if not is_solid and not senses & _UPRIGHT or entity.plays("vessel", "cord", "hole")
            else None
        )
        shape = "cylinder" if entity.plays("cord") or entity.nouns[0] == "rod" else shape
    elif not shape and {"longest", "shortest", "side", "perimeter"} <= senses:
        shape = "rectangle" if all(m.is_plural for m in own if m.has("side")) else None
    elif (
        (entity.shape, count) == ("cuboid", 2)
        and entity.plays("piece")
        and not stage.find("extent:height", "measure:volume", "measure:height")
    ):
        shape = "rectangle" if not entity.is_shape_stated and stage.find("story:cover") else shape
    elif not shape and "square" in senses:
        shape = "square"
    elif (
        not shape
        and count > 1
        and (count > 2 or not entity.plays("room", "border") or not senses & _UPRIGHT)
    ):
        shape = "rectangle"
    elif (
        not shape
        and count == 1
        and senses & {"length", "width"}
        and senses & {"area", "perimeter"}
        and not entity.plays("border", "edging", "covering")
    ):
        is_plot = entity.plays("room", "land", "floor")
        shape = "rectangle" if is_plot or len(senses & {"length", "width"}) > 1 else None
    stated = {sense for m in own if not m.is_asked for sense in m.bag} - {
        "bare",
        "total",
        "cost",
        "mass",
    }
    if (
        not shape
        and not entity.plays("pack", "coating", "liquid", "filling", "covering", "edging", "border")
        and not entity.count
    ):
        shape = (
            "lump"
            if stated and stated <= {"volume", "capacity"}
            else "region"
            if stated and stated <= {"area", "perimeter"}
            else None
        )
    is_surface = any(has(stage.words[m.at : m.end], "'surface area") for m in own)
    if shape == "circle" and is_surface and not (entity.shape or entity.roles or senses & _UPRIGHT):
        raise Misread(entity.at, "it may be a circle or a sphere")
    if entity.plays("base") or entity.dimension == 2 and stage.find("cue:spin"):
        return shape
    if shape == "circle" and (senses & _UPRIGHT or is_solid and entity.plays("vessel")):
        shape = "cylinder"
    if shape == "rectangle" and (
        count > 2
        or is_solid
        and entity.plays("vessel", "room")
        or senses & {"volume", "capacity"}
        or entity.plays("room")
        and {"base", "height"} <= senses
    ):
        shape = "cuboid"
    if (
        shape == "square"
        and senses & {"depth", "thickness", "volume", "capacity"}
        or shape == "square"
        and "height" in senses
        and entity.plays("vessel", "room")
    ):
        entity.base = stage.enter("base", "square", entity.at)
        entity.base.roles.add("base")
        for measure in own:
            measure.owner = entity.base if measure.has("side") else measure.owner
        shape = "cuboid"
    is_hollow = (
        {"inner", "outer"} <= senses or "thickness" in senses and bool(senses & {"inner", "outer"})
    )
    if shape in HOLLOW and (
        is_hollow or shape == "circle" and senses & {"inner", "outer"} and "width" in senses
    ):
        return HOLLOW[shape]
    if (
        {"inner", "outer"} <= senses
        and shape not in ("ring", "regular polygon", "polygon", "triangle")
        and not entity.plays("border")
        or "hollow" in entity.sorts
        and senses & {"volume", "area"}
        and not senses & {"inner"}
    ):
        raise Misread(entity.at, "its wall is not given")
    return shape


def stand_on(stage: Stage, solid: Entity, base: Entity) -> None:
    """Tie a solid to the plane figure that it stands on."""
    base.nouns = base.nouns[:1]
    reason = f"The {base.nouns[0]} is a {base.shape}"
    if solid.shape == "pyramid" and base.shape in ("square", "rectangle"):
        solid.shape = "square pyramid" if base.shape == "square" else "rectangular pyramid"
    elif solid.shape in (None, "prism", "rectangle"):
        solid.shape = {"circle": "cylinder", "square": "cuboid", "rectangle": "cuboid"}.get(
            base.shape or "", "prism"
        )
    if solid.shape in ("prism", "pyramid"):
        stage.link(stage.of(solid, "base area"), stage.of(base, "area"), reason)
        if solid.shape == "prism":
            stage.link(stage.of(solid, "base perimeter"), stage.of(base, "perimeter"), reason)
        return
    for length in stage.measures_of(solid) if solid.shape == "cuboid" else ():
        if length.bag == {"length"} and "section" in base.nouns[0]:
            length.bag = {"height"}  # it lies on its side
    for measure in stage.measures_of(base):
        measure.owner, measure.bag = solid, measure.bag | {"base"}
        if solid.shape == "cuboid" and base.shape == "square" and measure.has("side", "size"):
            measure.bag = {"length"}
    if solid.shape == "cuboid" and base.shape == "square":
        stage.link(stage.of(solid, "width"), stage.of(solid, "length"), reason)
    base.shape, base.is_shape_stated, solid.base = None, False, None


def _is_of_a_job(stage: Stage, measure: Measure) -> bool:
    is_of_a_diagonal = measure.is_asked and bool(stage.find("cue:across"))
    is_edging = measure.has("amount") and bool(stage.find("prep:around"))
    return measure.owner is None and (is_edging or is_of_a_diagonal)
