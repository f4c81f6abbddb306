"""What a solid stands on, where its words bring that in apart from the solid."""

from itertools import combinations

from gold_core.algebra.expressions import multiply
from gold_core.reading.things.events import has
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_REGULAR = {"regular polygon": "apothem", "equilateral triangle": "inradius"}


def _said_of(stage: Stage, entity: Entity) -> list[Measure]:
    """The measures that are a thing's, or are said next to it, before owners are settled."""
    return [m for m in stage.spoken() if m.thing is entity]


def find_bases(stage: Stage) -> None:
    """Give a prism or a pyramid the plane shape that is named apart, and a frustum its ends."""
    solids = [e for e in stage.entities if e.shape in ("prism", "pyramid")]
    for solid in solids:
        edges = [m for m in _said_of(stage, solid) if m.bag == {"dimension"}]
        if solid.shape == "prism" and not solid.base and len(edges) == 3:
            solid.shape = "cuboid"
        elif len(solids) == 1:
            _claim_base(stage, solid)
            _equal_edges(stage, solid)
    for lying in [e for e in stage.entities if e.base and e.shape in (None, "prism")]:
        _wide_prism(stage, lying)
    _three_faces(stage)
    for base in stage.playing("base"):
        if base.shape == "polygon" and all(m.has("area") for m in _said_of(stage, base)):
            stage.unshape(base)
            base.shape = "region"
    for entity in stage.entities:
        _as_frustum(stage, entity)
        _as_prism(stage, entity)
    for cone in [e for e in stage.entities if e.shape in ("cone", "cylinder")][:1]:
        _axial_section(stage, cone)


def _wide_prism(stage: Stage, prism: Entity) -> None:
    """A wedge or a ramp is as `wide` as another prism is long."""
    widths = [m for m in _said_of(stage, prism) if m.bag == {"width"}]
    own = _said_of(stage, prism.base) if prism.base else []
    is_based = any(m.has("base", "side", "leg") for m in own)
    if widths and is_based and not any(m.bag == {"length"} for m in stage.spoken()):
        widths[0].bag, widths[0].owner = {"length"}, prism


def _three_faces(stage: Stage) -> None:
    """The three faces that meet at a corner of a cuboid."""
    areas = [m for m in stage.spoken("face") if m.has("area") and m.rank is not None]
    boxes = [entity for entity in stage.entities if entity.shape == "cuboid"]
    if len(areas) == 3 and len(boxes) == 1:
        for area, pair in zip(areas, combinations(("length", "width", "height"), 2), strict=True):
            area.meaning = multiply(*(stage.named(boxes[0], span) for span in pair))


def _claim_base(stage: Stage, solid: Entity) -> None:
    flats = stage.shaped(2)
    if len(flats) != 1 or flats[0].count or any(not w.is_used for w in stage.find("cue")):
        return
    (flat,), base = flats, solid.base
    is_known = stage.words[flat.at].is_("det:the") and not flat.tags
    if base and is_known and flat.shape == base.shape and flat.nouns == [flat.shape]:
        flat.sorts |= base.sorts
        for measure in _said_of(stage, flat):
            measure.owner = flat
        stage.merge(base, flat)
    elif base or not stage.take_places("section", "base"):
        return
    solid.base = flat
    flat.roles.add("base")


def _equal_edges(stage: Stage, pyramid: Entity) -> None:
    """`all its edges are 6 cm` are those of the base, and those that slope."""
    if pyramid.shape != "pyramid" or stage.spoken("slant", "lateral") and not stage.spoken("area"):
        return
    is_risen = any(not m.is_asked for m in stage.spoken("height", "slant", "lateral", "volume"))
    for edge in _said_of(stage, pyramid) if not is_risen else ():
        words = stage.words[edge.at : edge.end]
        is_every = edge.has("each") and not edge.has("base") and has(words, "'edge", "'edges")
        if is_every and stage.fact_of(edge):
            edge.bag = {"side"}
            stage.state(stage.measure({"lateral", "side"}, edge.at, pyramid).key, edge.key, edge.at)


def _as_frustum(stage: Stage, entity: Entity) -> None:
    """A vessel that is one width at the top and another at the bottom."""
    widths = [m for m in _said_of(stage, entity) if m.has("radius", "diameter")]
    is_tapered = any(m.has("top") for m in widths) and any(m.has("bottom", "base") for m in widths)
    ends = [m for m in stage.spoken("radius", "diameter") if m.owner and m.owner.nouns == ["end"]]
    if entity.plays("vessel", "tent") and [m.rank for m in ends] == [0, 1] and not stage.shaped():
        is_tapered = True
        for width in ends:
            width.owner, width.is_of_many = entity, False
    if is_tapered and not entity.is_shape_stated:
        entity.shape, entity.is_shape_stated = "frustum", True
    if entity.shape == "pyramid frustum" and not entity.is_drawn:
        stage.link(stage.named(entity, "width"), stage.named(entity, "length"), "It is square")


def _as_prism(stage: Stage, entity: Entity) -> None:
    """A store or a pond that is known by its floor's area is taken to have upright walls."""
    has_floor = any(m.bag == {"base", "area"} for m in _said_of(stage, entity))
    if has_floor and not stage.shaped() and stage.spoken("height", "depth"):
        entity.shape, entity.is_shape_stated = "prism", True
    sections = [m for m in _said_of(stage, entity) if m.bag == {"section", "area"}]
    if (
        entity.shape == "cuboid"
        and sections
        and not any(m.has("height") for m in _said_of(stage, entity))
    ):
        entity.shape = "prism"  # a bar, whose length runs from end to end
    if sections and not stage.shaped() and any(m.has("length") for m in stage.spoken()):
        entity.shape, entity.is_shape_stated = "prism", True
    if entity.shape == "circle" and stage.faces and len(_said_of(stage, entity)) > 1:
        entity.shape = "cylinder"
    spans = _said_of(stage, entity) if entity.shape == "cylinder" else []
    if any(m.has("diameter", "radius") for m in spans) and not any(
        m.has("height", "length", "depth") for m in spans
    ):
        for width in [m for m in spans if m.bag == {"width"}]:
            width.bag = {"height"}  # a roller or a bale lies on its side


def _axial_section(stage: Stage, solid: Entity) -> None:
    """The section through the axis is as wide and as high as the solid."""
    said = [m for m in stage.spoken("axial") if m.bag == {"axial", "section"}]
    flats = stage.shaped(2)
    if not said or len(flats) != 1:
        return
    across, up = ("base", "height") if solid.shape == "cone" else ("length", "width")
    if flats[0].shape == "isosceles right triangle":
        across, up = "hypotenuse", ""
    elif flats[0].shape not in ("square", "equilateral triangle", "isosceles triangle"):
        raise Misread(said[0].at, "say which side is the height")
    stage.facts = [fact for fact in stage.facts if fact.equation.left != said[0].key]
    for measure in said:
        measure.meaning = measure.key
    diameter, reason = stage.named(solid, "diameter"), "The section is through the axis"
    stage.link(diameter, stage.of(flats[0], across), reason)
    height = stage.of(flats[0], up) if up else stage.named(solid, "radius")
    stage.link(stage.named(solid, "height"), height, reason)


def regular_pyramids(stage: Stage) -> None:
    """A pyramid on a regular base has slanting measures, once its apex is over the centre."""
    for pyramid in [e for e in stage.shaped(3) if e.shape == "pyramid" and e.base]:
        base = pyramid.base
        is_slanted = stage.spoken("slant", "lateral") or has(stage.words, "'surface area")
        if base and base.shape in _REGULAR and is_slanted:
            pyramid.shape = "regular pyramid"
            pairs = {"side": "side", "base perimeter": "perimeter", "apothem": _REGULAR[base.shape]}
            for own, name in pairs.items():
                stage.link(stage.named(pyramid, own), stage.named(base, name), "It is the base's")
