"""A drawn solid to which nothing happens: the words describe it, or tie it with a ribbon."""

from copy import copy

from gold_core.algebra.expressions import add, multiply
from gold_core.diagram import Solid
from gold_core.reading.depicted.aspects import name_aspects
from gold_core.reading.depicted.scene import Scene, named, size_of
from gold_core.reading.things.events import has
from gold_core.reading.things.pictures import Picture
from gold_core.reading.things.shaping import infer_shapes
from gold_core.reading.things.stage import Entity

_HOLLOW = (
    *("@hole", "sort:hollow", "cue:remove", "cue:left", "qual:remaining", "qual:inner"),
    *("qual:outer", "cue:faces", "'front", "'from front to back", "qual:centre", "'middle"),
)
_SLOPING = ("@floor", "cue:lean", "'deep", "'shallow", "'sloping", "shape:trapezium")
_JOINED = ("cue:join", "qual:top", "qual:bottom", "'roof", "'combined", "'composite")
_BOX = ("shape:cuboid", "shape:prism", "shaped:rectangle", "shape:rectangle", "shaped:cuboid")
_ROUND = ("shape:cylinder", "shaped:cylinder", "shaped:circle", "shape:circle")
_HALF = ("factor:0.5", "shape:half cylinder", "shape:semicircle", "shaped:semicircle", *_ROUND)
_TRIANGULAR = ("shape:prism", "shape:triangle", "shaped:triangle", "sort:right", "sort:isosceles")
_TRAPEZOIDAL = ("shape:prism", "shaped:trapezium", "sort:right", *_SLOPING)
_STEPPED = (*_BOX, *_JOINED, "shape:cube", "cue:remove", "cue:left", "qual:remaining")
_TRUNCATED = ("cue:remove", "cue:divide", "qual:top", "qual:parallel", "qual:remaining", "'base")
# The words that only describe each kind, beside its name.
_DESCRIBING: dict[str, tuple[str, ...]] = {
    "cuboid": _BOX,
    "cylinder": _ROUND,
    "cone": ("shaped:circle", "sort:right"),
    "pyramid": ("shape:square", "shaped:square", "shaped:rectangle", "sort:right", "sort:regular"),
    "hemisphere": ("factor:0.5", "shape:sphere"),
    "hollow hemisphere": (*_HOLLOW, "shape:hemisphere", "shaped:hemisphere"),
    "pipe": (*_HOLLOW, *_ROUND),
    "half cylinder": _HALF,
    "quarter cylinder": ("factor:0.25", "shape:quarter circle", *_ROUND),
    "sector prism": ("shape:sector", "shape:prism", "cue:remove", *_ROUND),
    "drilled prism": (*_HOLLOW, *_BOX, *_ROUND, "shape:cube"),
    "hollow prism": (*_HOLLOW, *_BOX, "shape:square", "shape:cube"),
    "arched prism": (*_JOINED, *_BOX, *_HALF),
    "gabled prism": (*_JOINED, *_BOX, *_TRIANGULAR, "shaped:5"),
    "triangular prism": _TRIANGULAR,
    "right triangular prism": _TRIANGULAR,
    "trapezoidal prism": _TRAPEZOIDAL,
    "right trapezoidal prism": _TRAPEZOIDAL,
    "stepped prism": _STEPPED,
    "prism": (*_STEPPED, *_TRIANGULAR, *_TRAPEZOIDAL),
    "frustum": ("shape:cone", "shaped:cone", *_TRUNCATED),
    "pyramid frustum": ("shape:pyramid", "shape:square", "shape:frustum", *_TRUNCATED),
}
_FRACTIONS = {"quarter cylinder": 0.25, "half cylinder": 0.5, "three-quarter cylinder": 0.75}
_FRACTIONS |= {"hemisphere": 0.5}
_HOLLOW_KINDS = ("pipe", "hollow hemisphere", "drilled prism", "hollow prism")
_HOLDING = ("@liquid", "measure:capacity", "story:hold", "story:fill", "@air")
_BARE = (
    *("@vessel", "@tent", "@room", "@pipe", "@ground", "@floor", "@wall", "story:put", "'roof"),
    *("qual:inner", "qual:top", "qual:bottom", "'painted", "'covered", "cue:open"),
)
_LOOSE = "The words were taken only to describe the solid as it is drawn."


def as_drawn(scene: Scene) -> bool:
    """A measure of the one solid, or compound, that the labels measure."""
    solids, stage = scene.diagram.solids, scene.stage
    if not solids or not all(solid.on or solid.out_of for solid in solids[1:]):
        return False
    is_hollow = any(solid.kind in _HOLLOW_KINDS or solid.out_of for solid in solids)
    if any(solid.sections for solid in solids) or is_hollow and scene.says(*_HOLDING):
        return False
    if _has_other_things(scene) or not (whole := _enter(scene)):
        return False
    scene.things.append((whole, ("noun", "shape", "it", "unknown")))
    for solid in solids:
        scene.allow(f"shape:{solid.kind}", f"shaped:{solid.kind}", *_describing(solid))
        for word in stage.find("amount"):
            word.is_used |= not word.unit and word.size == _FRACTIONS.get(solid.kind)
    scene.allow(*["shape:cube", "shaped:cube"] * any(e.shape == "cube" for e in stage.entities))
    scene.allow("cue:full", "'casting", "'poured", "qual:section", "measure:section")
    if len(solids) == 1:
        scene.give_letters(whole, solids[0])
    if len(solids) > 1 or not name_aspects(scene, solids[0], whole):
        is_filled = scene.says("story:fill", "story:hold", "cue:full")
        if scene.topics[len(scene.stage.find("letter")) :] or not _is_whole(scene):
            return False
        others = scene.nouns(
            "@liquid", "@filling", "@covering", "@coating", "@whole", "shape", *scene.allowed
        )
        is_held = (
            scene.says("@liquid")
            or scene.says("@filling")
            and scene.says("@vessel")
            and not is_hollow
        )
        if len(others) > 1 or is_held and (not is_filled or scene.says("'part", "'some")):
            return False
        scene.allow(*["qual:inner", "qual:outer"] * (not is_hollow))
    if scene.says("cue:remove", "cue:divide", "cue:join") and len(solids) == 1:
        scene.assume(_LOOSE)
    return True


def _enter(scene: Scene) -> Entity | None:
    """The whole of the picture, read by itself but for whether it has a cube."""
    stage, solids = scene.stage, scene.diagram.solids
    words, cubes = stage.words, stage.find("shape:cube", "shaped:cube")
    stage.words = [copy(word) for word in (*cubes[: len(solids) - 1], words[-1])]
    picture = Picture(stage, scene.diagram, scene.passage, is_solid=True)
    if not stage.entities:
        return None
    whole, labels = stage.result or stage.entities[0], scene.labels(solids[0])
    edges = {size_of(label) for label in named(labels, "length", "width", "height")}
    if cubes and whole.shape == "cuboid" and len(edges) < 2 and not scene.says("shape:cuboid"):
        whole.shape = "cube"
    picture.measure(stage)
    infer_shapes(stage)
    stage.words = words
    scene.used |= {tie.symbol for tie in scene.diagram.dimensions}
    scene.given += [(whole, x.measure, x) for solid in solids for x in scene.labels(solid)]
    return None if picture.unread else whole


def _is_whole(scene: Scene) -> bool:
    """Whether an area that is spoken of is a measure of the solid, and not of some faces."""
    is_of_area = scene.says("measure:area", "@covering", "@coating", "story:cover")
    if not is_of_area or scene.says("measure:volume", "measure:capacity"):
        return True
    if scene.says("qual:lateral", "measure:base", "qual:section", "measure:section"):
        return scene.says("measure:area") and not scene.says("@covering", "story:cover", "cue")
    is_all = scene.says("'surface area") or scene.says("qual:outer", "qual:total")
    return is_all and not scene.says(*_BARE)


def _describing(solid: Solid) -> tuple[str, ...]:
    joint = _HOLLOW if solid.out_of else (*_JOINED, "det:each") if solid.on else ()
    return (*_DESCRIBING.get(solid.kind, ()), *joint)


def _has_other_things(scene: Scene) -> bool:
    """Whether something is put in the solid or beside it, or there are several of it."""
    if scene.says("qual:old", "'removed part", "'tip") and scene.says("cue:remove", "cue:divide"):
        return True
    is_several = any(w.is_plural and w.is_("shape") for w in scene.words)
    is_placed = has(scene.words, "story:put", "story:take", "prep:near", "prep:out")
    return len(scene.diagram.solids) == 1 and (is_several or is_placed)


def ribbon(scene: Scene) -> bool:
    """A ribbon goes round a parcel once for each section that is drawn, and may have a bow."""
    solids, tied = scene.diagram.solids, ("'ribbon", "'string", "'rope", "'tape", "'cord")
    if [solid.kind for solid in solids] != ["cuboid"] or not scene.says(*tied):
        return False
    if not solids[0].sections or not scene.says(
        "'tied", "'tie", "'tying", "'bundled", "story:cover"
    ):
        return False
    box = scene.thing("box", "cuboid", "noun")
    scene.give_all(box, scene.labels(solids[0]))
    edges = ("length", "width", "height")
    loops = [
        multiply(2, add(*(scene.of(box, name) for name in edges if name != across)))
        for across, _ in solids[0].sections
        if across in edges
    ]
    knots = ("'bow", "'knot", "'joint", "'knotting")
    if scene.says(*knots) and (spare := scene.take(*knots)):
        loops.append(scene.stage.amount(spare))
    elif scene.says(*knots) or len(loops) < len(solids[0].sections):
        return False
    scene.topic("length of the ribbon", "length", add(*loops), tied)
    scene.assume("The ribbon was taken to go right round the box wherever it is drawn.")
    scene.allow("'tied", "'tie", "'tying", "'cross", "'both", "'ways", "'passing", *knots)
    return True
