"""A drawn solid to which nothing happens: the words describe it, or tie it with a ribbon."""

import re
from copy import copy

from gold_core.algebra.expressions import add, multiply
from gold_core.diagram import Solid
from gold_core.problem.shapes import SHAPES
from gold_core.reading.depicted.aspects import name_aspects
from gold_core.reading.depicted.scene import Scene, named, size_of
from gold_core.reading.space.labels import measures_in
from gold_core.reading.things.events import clauses_of, has, leave_out
from gold_core.reading.things.pictures import Picture
from gold_core.reading.things.shaping import infer_shapes
from gold_core.reading.things.sizes import unit_dimension
from gold_core.reading.things.stage import Entity
from gold_core.reading.things.word import Word

_HOLLOW = (
    *("@hole", "sort:hollow", "cue:remove", "cue:left", "qual:remaining", "qual:inner"),
    *("qual:outer", "cue:faces", "'front", "'from front to back", "qual:centre", "'middle"),
)
_SLOPING = ("@floor", "cue:lean", "'deep", "'shallow", "'sloping", "shape:trapezium")
_JOINED = ("cue:join", "qual:top", "qual:bottom", "'roof", "'combined", "'composite")
_BOX = ("shape:cuboid", "shape:prism", "shaped:rectangle", "shape:rectangle", "shaped:cuboid")
_ROUND = ("shape:cylinder", "shaped:cylinder", "shaped:circle", "shape:circle")
_HALF = (
    "factor:0.5",
    "shape:prism",
    "shape:half cylinder",
    "shape:semicircle",
    "shaped:semicircle",
    *_ROUND,
)
_TRIANGULAR = ("shape:prism", "shape:triangle", "shaped:triangle", "sort:right", "sort:isosceles")
_TRAPEZOIDAL = ("shape:prism", "shaped:trapezium", "sort:right", "sort:isosceles", *_SLOPING)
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
_SOLIDS = {name for name, shape in SHAPES.items() if shape.dimension == 3}
_HOLLOW_KINDS = ("pipe", "hollow hemisphere", "drilled prism", "hollow prism")
_HOLDING = ("@liquid", "measure:capacity", "story:hold", "story:fill", "@air")
_STUFF = ("@liquid", "@filling", "@covering", "@coating", "@whole", "@edging", "@floor", "@facet")
_PARTLY = ("'part", "'some", "qual:bottom", "measure:depth", "'up to")
_CONTAINING = ("prep:in", "prep:inside", "prep:into", "prep:on", "prep:near", "have")
_UNFOLDED = ("'net", "cue:fold", "cue:roll", "'apart")
_SHOWN = re.compile(r"\b(?:shown|pictured|figure|diagram|picture)\b")
_LOOSE = "The words were taken only to describe the solid as it is drawn."


def as_drawn(scene: Scene) -> bool:
    """A measure of the one solid, or compound, that the labels measure."""
    solids, stage = scene.diagram.solids, scene.stage
    if not solids or not all(solid.on or solid.out_of for solid in solids[1:]):
        return False
    is_hollow = any(solid.kind in _HOLLOW_KINDS or solid.out_of for solid in solids)
    is_cut = scene.says("cue:remove", "cue:divide", "@liquid", "det:each", "'one")
    if is_cut and any(solid.sections for solid in solids) or is_hollow and scene.says(*_HOLDING):
        return False
    if _has_other_things(scene) or not (whole := _enter(scene)):
        return False
    scene.things.append((whole, ("noun", "shape", "it", "unknown")))
    for solid in solids:
        scene.allow(f"shape:{solid.kind}", f"shaped:{solid.kind}", *_describing(solid))
        for word in stage.find("amount"):
            word.is_used |= not word.unit and word.size == _FRACTIONS.get(solid.kind)
    scene.allow(*["shape:cube", "shaped:cube"] * any(e.shape == "cube" for e in stage.entities))
    if solids[0].sections:
        scene.allow("cue:join", "qual:equal", "qual:new")
    pass_over_its_net(scene)
    scene.allow("cue:full", "'casting", "'poured", "qual:section", "measure:section")
    if len(solids) == 1:
        scene.give_letters(whole, solids[0])
    is_aspect = len(solids) == 1 and name_aspects(scene, solids[0], whole)
    if not is_aspect and scene.topics[len(scene.stage.find("letter")) :]:
        return False
    if not is_aspect and not (_is_filled_if_asked(scene) and _names_only_it(scene, whole)):
        return False
    is_one_side = not all(side in scene.passage.normalised.text for side in ("inner", "outer"))
    scene.allow(*["qual:inner", "qual:outer"] * (is_one_side and not is_hollow and not is_aspect))
    if _is_made(scene) and _is_result(scene, solids[0], "cue:melt"):
        scene.allow("cue:melt", "'turning")
    if solids[0].kind in _FRACTIONS and _is_result(scene, solids[0], "cue:divide", "cue:remove"):
        scene.allow("cue:divide", "cue:remove", "'half", "qual:equal", counts=[1, 2, 4])
    if scene.says("cue:remove", "cue:divide") and len(solids) == 1:
        scene.assume(_LOOSE)
    return True


def folded(scene: Scene) -> bool:
    """The same, where the words may tell how its net is cut out and made up."""
    making = scene.stage.find("cue:fold", "cue:roll", "cue:join")
    cuts = [cut for cut in scene.stage.find("cue:remove") if making and cut.at < making[0].at]
    leave_out(making + cuts * (not scene.says("'corner")))
    scene.allow("'net", "qual:flat", "'dotted", "'dashed", "'lines")
    return as_drawn(scene)


def pass_over_its_net(scene: Scene) -> None:
    """A plane figure beside a solid adds nothing if each of its labels is on the solid too."""
    own = {label.text for _, _, label in scene.given}
    others = [one for one in measures_in(scene.diagram.symbols) if one.id not in scene.used]
    if others and all(one.text in own for one in others) and scene.says(*_UNFOLDED):
        scene.used |= {one.id for one in others}
        scene.allow(*_UNFOLDED, "'left", "'right", "qual:old")


def _is_filled_if_asked(scene: Scene) -> bool:
    """Whether a stuff that is named is the solid's own or all that it holds, and not a part."""
    heads, asked = scene.heads(), scene.asking()
    is_vessel = has(heads, "@vessel") and scene.diagram.solids[0].kind not in _HOLLOW_KINDS
    stuffs = {head.text for head in heads if head.plays("liquid", *["filling"] * is_vessel)}
    if not stuffs or scene.says("@covering", "measure:area", "'sheet", "'side"):
        return not any(head.plays("liquid") for head in asked)
    is_filled = scene.says("story:fill", "cue:full") or has(asked, "story:hold", "measure:capacity")
    is_filled |= has(asked, "@vessel") and not has(asked, "@liquid", "@filling")
    is_sheet = unit_dimension(scene.stage.unit or next((w.unit for w in asked if w.unit), None))
    return is_sheet == "area" or is_filled and len(stuffs) == 1 and not scene.says(*_PARTLY)


def _is_made(scene: Scene) -> bool:
    return scene.says("story:make", "cue:melt", "story:cast", "story:need") and not scene.says(
        "story:fill"
    )


def _is_result(scene: Scene, solid: Solid, *cues: str) -> bool:
    """Whether the drawn solid is what comes of an event: nothing before it is said to be drawn."""
    events = scene.stage.find(*cues)
    if not events or any(word.value == solid.kind for word in scene.words[: events[-1].at]):
        return False
    pointers = _SHOWN.finditer(scene.passage.normalised.text)
    is_shown = [pointer.start() > events[-1].start for pointer in pointers if pointer.start() > 3]
    asked = clauses_of(scene.stage)[-1]
    is_whole = solid.kind in _FRACTIONS and not has(asked, "'half", "@whole", "'piece", "it")
    return bool(is_shown) and all(is_shown) and not is_whole


def _names_only_it(scene: Scene, whole: Entity) -> bool:
    """Whether each thing that is named may be the solid, or else is never asked about."""
    heads = scene.heads(*_STUFF, "shape", "@map", "@portion", *scene.allowed)
    names = {head.text for head in heads}
    meant = {head.text for head in heads if head in scene.asking()}
    shapes = {head.value.partition("=")[2] for head in heads} - {"cuboid"}
    is_other = any(shape not in (whole.shape or "") for shape in shapes)
    if scene.says("@map") and meant or is_other and names - meant:
        return False
    if len(names) < 2:
        return True
    bearers = {head.text for head in heads if _has_shape(scene, head, whole)}
    is_contained = any(has(scene.words[max(0, h.at - 3) : h.at], *_CONTAINING) for h in heads[1:])
    if len(bearers) == 1 and meant == bearers or not is_contained and not meant:
        return True
    return not bearers and not is_contained and meant == {heads[0].text}


def _has_shape(scene: Scene, noun: Word, whole: Entity) -> bool:
    shapes = {whole.shape, "cuboid" if whole.shape == "cube" else ""}
    before = scene.words[max(0, noun.at - 3) : noun.at]
    is_described = any(w.is_("shape", "shaped") and w.value in shapes for w in before)
    return is_described and not has(before, "prep", "of") or noun.plays(*(f"={s}" for s in shapes))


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


def _describing(solid: Solid) -> tuple[str, ...]:
    joint = _HOLLOW if solid.out_of else (*_JOINED, "det:each") if solid.on else ()
    return (*_DESCRIBING.get(solid.kind, ()), *joint)


def _has_other_things(scene: Scene) -> bool:
    """Whether something is put in the solid or beside it, or there are several of it."""
    if scene.says("qual:old", "'removed part", "'tip") and scene.says("cue:remove", "cue:divide"):
        return True
    is_several = any(w.is_plural and w.is_("shape") and w.value in _SOLIDS for w in scene.words)
    is_placed = any(
        has(clause, "story:put", "'taken") and has(clause, "prep:in", "prep:into", "prep:out")
        for clause in clauses_of(scene.stage)
    )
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
