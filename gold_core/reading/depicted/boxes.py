"""A cuboid of which only two faces or three edges are drawn, and a stack of cubes."""

from collections import Counter

import numpy as np

from gold_core.algebra.expressions import multiply, number
from gold_core.reading.depicted.aspects import name_frame
from gold_core.reading.depicted.scene import Scene, middle_of, named, run_of, size_of
from gold_core.reading.implied.flat import Flat, middle
from gold_core.reading.implied.stacks import Stack, stack_in
from gold_core.reading.things.events import ASKING, has

_BOX = ("shape:cuboid", "@=cuboid")
_EDGES = {"level": "length", "upright": "height", "sloping": "width"}
_FACES = ("measure:face", "'view", "'views", "'front")
_PAINT = ("story:cover", "@coating", "'red", "'colored", "'coloured")
_MOST_POINTS = 250


def two_faces(scene: Scene) -> bool:
    """Two faces of a cuboid share one edge, and so give all three."""
    flat = Flat(scene.diagram)
    if not scene.says(*_BOX) or not scene.says(*_FACES) or scene.diagram.solids:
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


def stack(scene: Scene) -> bool:
    """Equal cubes that are stacked, or that a painted block is cut into."""
    flat, cubes = Flat(scene.diagram), [w for w in scene.words if w.value == "cube"]
    is_many = any(w.is_plural or scene.words[w.at + 1].is_plural for w in cubes)
    if not is_many or len(scene.diagram.points) > _MOST_POINTS or not (found := stack_in(flat)):
        return False
    is_placed = scene.says("'corner", "@wall", "@ground", "@floor", "'table", "'desk")
    if is_placed or scene.says("story:need", "'at least", "cue:remove") and not found.shapes:
        return False
    cube = scene.thing("cube", "cube", "det:each", "'small", "'one", "'unit")
    whole = scene.thing(
        "solid", "lump", "@whole", "shape:cuboid", "'large", "'big", "det:its", "it"
    )
    scene.things.insert(0, (whole, ("det:its",)))
    scene.things.append((cube, ("shape:cube",)))
    edge = min(abs(run_of(label)) for label in scene.lengths) if scene.lengths else 0
    for label in named(scene.lengths, "level", "upright")[-1:]:
        if edge < 1.2 * found.edge:
            scene.give(cube, "side", label, is_sure=False)
    volume = multiply(found.cubes, scene.of(cube, "volume"))
    scene.link(whole, "volume", volume, f"The picture shows {found.cubes} cubes")
    area = multiply(found.faces, scene.of(cube, "face area"))
    scene.link(whole, "surface area", area, f"Its surface is {found.faces} faces of cubes")
    if found.may_hide:
        scene.assume("The stack may hide more cubes than those that hold it up.")
    scene.allow("cue:join", "qual:equal", "qual:same", "measure:size", "'layer", "qual:vertical")
    scene.allow("'thick", "'arranged", "shape:cuboid", "'several", counts=[1, found.cubes])
    return not scene.says(*_PAINT) or _painted(scene, found)


def _painted(scene: Scene, found: Stack) -> bool:
    """How many cubes of a block that is painted all over have so many painted faces."""
    asking = [w for cue in scene.stage.find(*ASKING)[-1:] for w in scene.stage.sentence(cue.at)]
    counts = [word.size for word in asking if word.is_("amount")] or [0.0] * has(asking, "cue:not")
    if not found.shapes or len(counts) != 1 or has(asking, "'at least", "'at most", "more"):
        return False
    sizes = [*(np.ptp(list(found.heights), axis=0) + 1), max(found.heights.values())]
    painted = Counter(
        sum((n == 0) + (n == size - 1) for n, size in zip(place, sizes, strict=True))
        for place in np.ndindex(*sizes)
    )
    many = number(painted[int(counts[0] or 0)])
    scene.topic("number of cubes", "count", many, ("shape:cube",), ("blank", "many:many"))
    scene.stage.facts.clear()
    scene.link(scene.things[-1][0], "side", number(1), "One small cube is the unit")
    scene.allow(*_PAINT, "cue:remove", "cue:divide", "'surface", "measure:face", "'line", "'lines")
    scene.allow(*["cue:not"] * (counts == [0]), counts=[counts[0] or 0])
    return True
