"""A cuboid of which only two faces or three edges are drawn, and the cubes that fill one."""

from gold_core.algebra.expressions import apply, divide, multiply, subtract
from gold_core.reading.depicted.aspects import name_frame
from gold_core.reading.depicted.plain import pass_over_its_net
from gold_core.reading.depicted.scene import Scene, middle_of, size_of
from gold_core.reading.depicted.stacks import PAINT
from gold_core.reading.implied.flat import middle
from gold_core.reading.things.events import clauses_of, has
from gold_core.reading.things.labelled import labels_on
from gold_core.reading.things.sizes import dimension_of

_BOX = ("shape:cuboid", "@=cuboid")
_EDGES = {"level": "length", "upright": "height", "sloping": "width"}
_FACES = ("measure:face", "'view", "'views", "'front", "'sides")


def two_faces(scene: Scene) -> bool:
    """Two faces of a cuboid share one edge, and so give all three."""
    flat = scene.flat
    if not scene.says(*_BOX) or not scene.says(*_FACES, "story:see") or scene.diagram.solids:
        return False
    if len(flat.faces) != 2 or len(flat.rectangles) != 2 or len(scene.lengths) != 4:
        return False
    centres = sorted(map(middle, flat.rectangles), key=lambda at: at.real + at.imag)
    own = [
        {
            label.measure: label
            for label in scene.lengths
            if min(centres, key=lambda at: abs(at - middle_of(label))) == centre
        }
        for centre in centres
    ]
    if any(labels.keys() != {"level", "upright"} for labels in own):
        return False
    shared = [way for way in own[0] if size_of(own[0][way]) == size_of(own[1][way])]
    if len(shared) != 1:
        return False
    box = scene.thing("cuboid", "cuboid", "noun", "shape:cuboid", "it", "det:its")
    for way, label in own[0].items():
        scene.give(box, _EDGES[way], label)
    scene.give(box, "width", own[1]["level" if shared == ["upright"] else "upright"])
    scene.used.add(own[1][shared[0]].symbol)
    if scene.says("measure:base", "measure:height", "measure:width", "qual:lateral"):
        scene.assume("The first face was taken to be the front.")
    name_frame(scene, box)
    scene.allow(*_FACES, "measure:side", "'left", "'right", "qual:top", "qual:same", counts=[2])
    scene.allow("cue:represent", "qual:adjacent", "shape:rectangle")
    return True


def three_edges(scene: Scene) -> bool:
    """The edges that meet at one corner of a cuboid."""
    labels = scene.lengths
    if not scene.says(*_BOX) or not scene.says("qual:vertex", "'corner") or scene.diagram.solids:
        return False
    if len(scene.diagram.lines) != 3 or sorted(x.measure for x in labels) != sorted(_EDGES):
        return False
    box = scene.thing("cuboid", "cuboid", "noun", "shape:cuboid", "it", "det:its")
    for label in labels:
        scene.give(box, _EDGES[label.measure], label)
    scene.allow("qual:vertex", "measure:side", "'meeting", "'intersect", "qual:same", counts=[1, 3])
    return True


def paired(scene: Scene) -> bool:
    """Two copies of a drawn box are joined at their largest faces, or at their smallest."""
    solids, ranks = scene.diagram.solids, scene.stage.find("qual:longest", "qual:shortest")
    ranks = [word for word in ranks if word.text not in ("large", "larger", "big", "small")]
    is_plain = [s.kind == "cuboid" and not s.strays and not s.sections for s in solids] == [True]
    is_two = [word.size for word in scene.stage.find("amount") if word.size != 1] == [2]
    if not (is_plain and is_two and len(ranks) == 1 and scene.says("cue:join", "qual:total")):
        return False
    is_copied = scene.says("qual:equal", "qual:same", "'such", "'like", "'these")
    if not is_copied or scene.says("measure:face", "cue:open") or ranks[0] not in scene.asking():
        return False
    box = scene.thing("cuboid", "cuboid")
    scene.give_all(box, scene.labels(solids[0]))
    is_lost = has(scene.asking(), "change:-", "more:-", "cue:save")
    is_largest = ranks[0].is_("qual:longest") == is_lost
    hidden = multiply(2, scene.of(box, f"{'largest' if is_largest else 'smallest'} face area"))
    whole = subtract(multiply(2, scene.of(box, "surface area")), hidden)
    scene.topic("area", "area", hidden if is_lost else whole, ("measure:area", "@covering"))
    scene.allow("cue:join", "qual:total", "qual:equal", "qual:same", "'several", counts=[1, 2])
    scene.allow("qual:longest", "qual:shortest", "qual:new", *["change:-", "cue:save"] * is_lost)
    return True


def packed(scene: Scene) -> bool:
    """How many cubes of some size a drawn box holds, or is cut into."""
    solids, cubes = scene.diagram.solids, scene.stage.find("shape:cube")
    is_plain = [s.kind == "cuboid" and not s.strays and not s.sections for s in solids] == [True]
    sizes = [w for w in scene.stage.find("amount") if dimension_of(w) in ("length", "volume")]
    if not is_plain or len(sizes) != 1 or not any(cube.is_plural for cube in cubes):
        return False
    if not any(cube.is_plural and abs(cube.at - sizes[0].at) < 7 for cube in cubes):
        return False
    if scene.says("measure:face", "'sides", "cue:melt", "'layer") or not (size := sizes[0]).size:
        return False
    cube, labels = scene.thing("small cube", "cube"), scene.labels(solids[0])
    is_cube = len({*map(size_of, labels)}) == 1 and not all(cube.is_plural for cube in cubes)
    is_cube |= sum(bool(x.ticks) for x in labels_on(scene.diagram, solids[0])) > 5
    box = scene.thing("box", "cube" if is_cube else "cuboid")
    scene.give_all(box, labels)
    pass_over_its_net(scene)
    name = "side" if dimension_of(size) == "length" else "volume"
    scene.stage.state(scene.of(cube, name), scene.stage.amount(size), size.at)
    edges = (scene.of(box, "side" if is_cube else edge) for edge in _EDGES.values())
    rows = (apply("floor", divide(edge, scene.of(cube, "side"))) for edge in edges)
    scene.topic("number of cubes", "count", multiply(*rows), ("shape:cube",))
    scene.allow("cue:remove", "cue:divide", "story:fit", "measure:side", "measure:length")
    scene.allow("measure:volume", "qual:total", "qual:longest", "qual:equal", "extent:length")
    return not scene.says(*PAINT) or not has(clauses_of(scene.stage)[-1], *PAINT)
