"""Two drawn things that share a measure: one is recast, carved, scaled or bent into the other."""

from itertools import pairwise

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, subtract
from gold_core.diagram import Solid
from gold_core.problem.shapes import SHAPES
from gold_core.problem.wording import POWERS
from gold_core.reading.depicted.scene import Scene, run_of, size_of
from gold_core.reading.implied.flat import Flat, Polygon, sides
from gold_core.reading.things.events import ASKING, clauses_of, has
from gold_core.reading.things.labelled import Label
from gold_core.reading.things.scenes.similar import SCALE
from gold_core.reading.things.stage import Entity, Misread
from gold_core.reading.things.twins import outline_of, tags_of

_PLAIN = ("cuboid", "cylinder", "cone", "sphere", "hemisphere")
_RECAST = ("cue:melt", "'cast", "'transformed")
_UPRIGHT = ("cube", "cuboid", "cylinder")
_WIRE = ("'wire", "'rope", "'string")
_BENT = (
    "cue:bend",
    "cue:melt",
    "'apart",
    "'frame",
    "'length",
    "qual:same",
    "qual:equal",
    "qual:total",
    "'left",
    "'right",
)
_CARVED = ("cue:remove", "cue:divide", "'processed", "'turned")
_WASTE = ("'removed", "'shaved", "'wasted", "'waste", "'shavings", "'cut off", "'cut away", "'off")
_LEFT = ("qual:remaining", "cue:left")
_EVEN = ("shape:square", "shape:rhombus", "sort:equilateral", "sort:regular")
_PAIRED = ("shape:rectangle", "shaped:rectangle", "shape:parallelogram", "sort:isosceles")
_FLAT = (*_EVEN, *_PAIRED, "shape:triangle", "shape:trapezium", "shape:5", "shape:6")
_SCALING = ("Lengths are in proportion", "Areas scale by the square", "Volumes scale by the cube")
_BALLS = ("@=sphere", "shape:sphere", "shaped:sphere")
_MOST = "qual:longest"


def _free_pair(scene: Scene) -> list[Solid]:
    """Two solids that stand apart, from left to right."""
    solids = sorted(scene.diagram.solids, key=lambda solid: outline_of(solid).centroid.x)
    is_whole = not any(s.on or s.out_of or s.strays or s.sections for s in solids)
    return solids if len(solids) == 2 and is_whole and not scene.says("@liquid") else []


def _things(scene: Scene, pair: list[Solid]) -> list[Entity]:
    """A thing for each of two solids of different shapes, of which one may be a cube."""
    shapes: list[str] = [solid.kind for solid in pair]
    named = [w.value for w in scene.stage.find("shape", "shaped") if w.value in ("cube", "cuboid")]
    even = [n for n, solid in enumerate(pair) if _may_be_a_cube(scene, solid)]
    if "cube" in named and even:
        shapes[even[-1 if named[0] == "cuboid" else 0]] = "cube"
    if shapes[0] == shapes[1] or not {*shapes} <= {*_PLAIN, "cube"}:
        raise Misread(0)
    things = [scene.thing(shape, shape, f"shape:{shape}", f"shaped:{shape}") for shape in shapes]
    for thing, solid in zip(things, pair, strict=True):
        scene.give_all(thing, scene.labels(solid))
    if "cuboid" in shapes:
        scene.things.append((things[shapes.index("cuboid")], ("shaped:rectangle", "shape:prism")))
    return things


def _may_be_a_cube(scene: Scene, solid: Solid) -> bool:
    edges = [x for x in scene.labels(solid) if x.measure in ("length", "width", "height")]
    return solid.kind == "cuboid" and len({*map(size_of, edges)}) < 2


def recast(scene: Scene) -> bool:
    """A solid that is melted into another keeps its volume."""
    if not scene.says(*_RECAST) or not (pair := _free_pair(scene)):
        return False
    first, second = _things(scene, pair)
    scene.link(second, "volume", scene.of(first, "volume"), "Recasting keeps the volume")
    scene.allow(*_RECAST, "'billet", "'ingot")
    return not any(word.is_plural and word.is_("shape") for word in scene.words)


def transferred(scene: Scene) -> bool:
    """The drawn solid, or what fills it, goes into another that only the words measure."""
    solids, moves = scene.diagram.solids, scene.stage.find("cue:melt", "cue:pour")
    if [solid.kind in _PLAIN and not solid.strays for solid in solids] != [True] or not moves:
        return False
    into = next((w for w in scene.words[moves[0].at :] if w.is_("prep:into")), None)
    named = [w for w in scene.stage.find("shape", "shaped") if w.value in (*_PLAIN, "cube")]
    before = {w.value for w in named if into and w.at < into.at}
    after = {w.value for w in named if into and w.at > into.at} - before
    drawn, is_poured = solids[0], moves[0].is_("cue:pour")
    shape = "cube" if before == {"cube"} and _may_be_a_cube(scene, drawn) else drawn.kind
    is_many = any(w.is_plural and w.is_("shape", "noun") for w in scene.words)
    if len(after) != 1 or before - {shape} or shape in after or is_many or drawn.sections:
        return False
    (other,) = after
    is_some = any(w.text == "some" and scene.words[w.at + 1].is_("be", "of") for w in scene.words)
    if is_some or scene.says("'already"):
        return False
    if is_poured and (other not in _UPRIGHT or not scene.says("cue:full", "story:fill")):
        return False
    own = [f"'{w.text.lower()}" for w in scene.heads() if into and w.at > into.at][:1]
    own *= not has(scene.words[: into.at if into else 0], *own)
    if is_poured:
        liquid = scene.thing("liquid", "prism", "@liquid", "@filling")
    second = scene.thing(other, other, f"shape:{other}", f"shaped:{other}", *own)
    first = scene.thing(shape, shape, f"shape:{shape}", f"shaped:{shape}", "qual:old")
    scene.give_all(first, scene.labels(drawn))
    if is_poured:
        scene.link(liquid, "base area", scene.of(second, "base area"), "It covers the floor")
    reason = "The volume stays the same"
    scene.link(liquid if is_poured else second, "volume", scene.of(first, "volume"), reason)
    scene.allow("cue:pour" if is_poured else "cue:melt", "cue:full", "cue:empty", "measure:time")
    scene.has_undrawn, scene.at_first = True, (first, moves[0].at)
    return True


def wire(scene: Scene) -> bool:
    """One length of wire makes a box's edges, and another box's or a plane figure's too."""
    boxes = [solid for solid in scene.diagram.solids if solid.kind == "cuboid"]
    if not scene.says(*_WIRE) or scene.says("cue:remove", "'tied") or not boxes:
        return False
    length = scene.of(scene.thing("wire", "line"), "length")
    if pair := _free_pair(scene):
        frames = _things(scene, pair)
    elif len(boxes) == 1 and scene.says(*_FLAT):
        frames = [_frame(scene, boxes[0])]
        if (around := _perimeter(scene)) is not None:
            scene.stage.link(length, around, "The wire goes round the figure")
    else:
        return False
    for frame in frames:
        if frame.shape not in ("cube", "cuboid"):
            return False
        scene.link(frame, "edge sum", length, "The wire makes every edge")
    scene.topic("length of the wire", "length", length, _WIRE)
    scene.topic("perimeter", "length", length, ("measure:perimeter",), _FLAT)
    scene.things.append((scene.stage.enter("figure", None), _FLAT))
    scene.allow(*_BENT, *_FLAT, "'nothing", "'left over", counts=[2] * bool(pair))
    return True


def _frame(scene: Scene, box: Solid) -> Entity:
    is_cube = _may_be_a_cube(scene, box) and not scene.says("shape:cuboid")
    if is_cube and not scene.says("shape:cube", "shaped:cube") and len(scene.labels(box)) < 3:
        scene.assume("The frame was taken to be a cube, as it is drawn.")
    shape = "cube" if is_cube else "cuboid"
    marks = (f"shape:{shape}", "@whole", "'frame", "'surface area", "measure:volume")
    frame = scene.thing(shape, shape, *marks)
    scene.give_all(frame, scene.labels(box))
    return frame


def _perimeter(scene: Scene) -> Expr | None:
    """The sides of the one labelled polygon beside a box, if its name gives the unlabelled ones."""
    flat, labels = scene.flat, [x for x in scene.lengths if x.symbol not in scene.used]
    faces = [face for face in flat.faces if any(_label_of(flat, s, labels) for s in sides(face))]
    if len(faces) != 1:
        return None
    own: dict[str, Expr] = {}
    for label in filter(None, (_label_of(flat, side, labels) for side in sides(faces[0]))):
        side = scene.thing("side", "line")
        scene.give(side, "length", label)
        own[label.symbol] = scene.of(side, "length")
    twins = [_twin(scene, flat, faces[0], n, labels) for n in range(len(faces[0]))]
    return add(*(own[twin.symbol] for twin in twins if twin)) if all(twins) else None


def _label_of(flat: Flat, side: tuple[complex, complex], labels: list[Label]) -> Label | None:
    spans = ((x, complex(*x.span[0]), complex(*x.span[1])) for x in labels if x.span)
    return next((label for label, *ends in spans if flat.is_same(side, (ends[0], ends[1]))), None)


def _twin(scene: Scene, flat: Flat, face: Polygon, n: int, labels: list[Label]) -> Label | None:
    """A side's own label, or that of a side which the figure's name makes equal to it."""
    around = sides(face)
    equal = around if scene.says(*_EVEN[1:]) or not scene.says(*_PAIRED, "shape:trapezium") else []
    equal = equal * scene.says(*_EVEN)
    if scene.says(*_PAIRED):
        equal += [around[n - 2]] if len(face) == 4 else around
    length = abs(around[n][1] - around[n][0])
    found = (_label_of(flat, side, labels) for side in (around[n], *equal))
    return next((x for x in found if x and abs(abs(run_of(x)) / length - 1) < 0.08), None)


def carving(scene: Scene) -> bool:
    """The largest cylinder, cone or ball in a cube, or the largest cone in a cylinder."""
    solids = sorted(scene.diagram.solids, key=lambda solid: -outline_of(solid).area)
    if not solids or not scene.says(*_CARVED) or not scene.says(_MOST, "cue:inscribe"):
        return False
    outer = "cube" if _may_be_a_cube(scene, solids[0]) and scene.says("'cube", "'cubic") else ""
    outer = outer or "cylinder" * (solids[0].kind == "cylinder")
    if solids[0].kind == "cuboid" and not _may_be_a_cube(scene, solids[0]):
        return _cube_from(scene, solids[0]) and len(solids) == 1
    said = {word.value for word in scene.stage.find("shape", "shaped")} - {outer}
    said = said or {solid.kind for solid in solids[1:]}
    if not outer or len(said) != 1 or (inner := said.pop()) not in ("cylinder", "cone", "sphere"):
        return False
    if (outer, inner) == ("cylinder", "sphere") or any(s.kind != inner for s in solids[1:]):
        return False
    made = ("@whole",) * (not scene.says(f"shape:{inner}", *_LEFT))
    carved = scene.thing(inner, inner, f"shape:{inner}", f"shaped:{inner}", *made)
    block = scene.thing(outer, outer, f"shape:{outer}", f"shaped:{outer}", "qual:old")
    for thing, solid in zip((block, carved), solids, strict=False):
        scene.give_all(thing, scene.labels(solid))
    for name in ("diameter", "height")[: 1 + (inner != "sphere")]:
        room = scene.of(block, "side" if outer == "cube" else name)
        scene.link(carved, name, room, f"The largest {inner} just fits in the {outer}")
    return _carved(scene, block, carved)


def _cube_from(scene: Scene, solid: Solid) -> bool:
    cube = scene.thing("cube", "cube", "shape:cube", "shaped:cube")
    block = scene.thing("cuboid", "cuboid", "qual:old")
    scene.give_all(block, scene.labels(solid))
    least = apply("min", *(scene.of(block, name) for name in ("length", "width", "height")))
    scene.link(cube, "side", least, "The largest cube has the shortest edge")
    rest = subtract(scene.of(block, "volume"), scene.of(cube, "volume"))
    scene.topic("volume left", "volume", rest, _LEFT, ("measure:volume", "unit", "many"))
    if any(has(c, *_LEFT) and not has(c, *ASKING) for c in clauses_of(scene.stage)):
        return False
    scene.allow(*_CARVED, _MOST, *_LEFT * (not scene.says("measure:area", "measure:side")))
    return scene.says("shape:cube") and not scene.says(*_WASTE[:-1])


def _carved(scene: Scene, block: Entity, carved: Entity) -> bool:
    waste = subtract(scene.of(block, "volume"), scene.of(carved, "volume"))
    scene.topic("volume removed", "volume", waste, _WASTE, ("measure:volume", "unit", "many"))
    scene.allow(*_CARVED, *_WASTE, _MOST, "cue:inscribe")
    return not scene.says("measure:area") or not scene.says(*_WASTE)


def packed_balls(scene: Scene) -> bool:
    """Balls that are drawn in a tube are as wide as it is."""
    tubes = [solid for solid in scene.diagram.solids if solid.kind == "cylinder"]
    others = [solid for solid in scene.diagram.solids if solid not in tubes]
    if len(tubes) != 1 or not (tubes[0].strays or others) or not scene.says(*_BALLS):
        return False
    if scene.says("@liquid") or any(s.kind != "sphere" or scene.labels(s) for s in others):
        return False
    ball = scene.thing("ball", "sphere", *_BALLS)
    tube = scene.thing("cylinder", "cylinder", "shape:cylinder", "noun")
    scene.give_all(tube, scene.labels(tubes[0]))
    scene.link(ball, "radius", scene.of(tube, "radius"), "Each ball touches the wall")
    if not scene.says("cue:inscribe"):
        scene.assume("The balls were taken to be as wide as the cylinder.")
    scene.allow("cue:inscribe", "story:fit", "det:each", "qual:equal", counts=[1, 2, 3, 4])
    return True


def similar(scene: Scene) -> bool:
    """Two similar solids have one scale factor."""
    pair = _free_pair(scene) if scene.says("sort:similar") else []
    if not pair or pair[0].kind != pair[1].kind or pair[0].kind not in _PLAIN:
        return False
    tags = dict(zip(scene.diagram.solids, tags_of(scene.diagram), strict=True))
    pair.sort(key=lambda solid: "longest" in tags[solid])
    if "longest" not in tags[pair[1]]:
        return False
    things = []
    for before, word in pairwise(scene.words):
        if word.text == "A" and before.is_("shape", "noun"):
            word.kind, word.value = "letter", "A"
    for solid, rank, size in zip(pair, ("shortest", "longest"), ("smaller", "larger"), strict=True):
        letters = [f"letter:{tag}" for tag in tags[solid] if tag.isupper()]
        marks = (f"qual:{rank}", f"'{size}", *letters)
        things.append(scene.thing(f"{size} {solid.kind}", solid.kind, *marks))
        scene.give_all(things[-1], scene.labels(solid))
        scene.give_letters(things[-1], solid)
    _give_in_order(scene, things)
    _scale(scene, *things)
    order = [w for w in scene.words if w.is_("qual:shortest", "qual:longest", "more")][-2:]
    are_small = [w.is_("qual:shortest", "more:-") for w in order]
    if are_small in ([True, False], [False, True]):
        up = SCALE if are_small[0] else divide(1, SCALE)
        if scene.says("prep:from") and not scene.says("measure:area", "measure:volume"):
            scene.topic("scale factor", "share", up, ("measure:scale",))
    scene.allow("sort:similar", "'pair", "shape:prism", "letter", "more", "'one", counts=[1, 2])
    return True


def _scale(scene: Scene, small: Entity, large: Entity) -> None:
    shape = SHAPES[small.shape or ""]
    known = [measure.name for measure in scene.stage.measures if measure.owner in (small, large)]
    for name in dict.fromkeys([*known, *shape.defining, "surface area", "volume"]):
        power = POWERS[shape.attributes[name]]
        factor = apply("^", SCALE, power) if power > 1 else SCALE
        scene.link(large, name, multiply(factor, scene.of(small, name)), _SCALING[power - 1])


def _give_in_order(scene: Scene, things: list[Entity]) -> None:
    """`with volumes of 8 and 27 respectively`: the less is the smaller solid's."""
    for measure in scene.stage.find("measure:area", "measure:volume"):
        after = [w for w in scene.stage.sentence(measure.at) if w.at > measure.at]
        sizes = [word for word in after if word.is_("amount") and word.size]
        if measure.is_plural and len(sizes) == 2 and sizes[0].unit == sizes[1].unit:
            name = "volume" if measure.value == "volume" else "surface area"
            for thing, size in zip(things, sorted(sizes, key=lambda w: w.size or 0), strict=True):
                scene.stage.state(scene.of(thing, name), scene.stage.amount(size), size.at)
            scene.allow(f"'{measure.text.lower()}")
