"""A drawn solid that is cut, or made of equal blocks, where only the picture says how."""

import math
from collections import Counter

import shapely

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, subtract
from gold_core.diagram import Solid
from gold_core.diagram.solids import PIECES
from gold_core.reading.depicted.scene import Scene, named, run_of, size_of, way_of
from gold_core.reading.things.events import ASKING, clauses_of, has
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Entity, Misread
from gold_core.reading.things.twins import outline_of

_EDGES = ("length", "width", "height")
_CUT = ("'cut", "'cuts", "'cutting", "cue:divide", "'saw", "'chopped", "'sawing")
_JOIN = ("cue:join", "'combined", "'together", "'assembled", "'spliced", "story:make")
_AREA = ("measure:area",)
_MORE, _LESS = ("change:+", "more:+", "'added"), ("change:-", "more:-", "cue:save")
_COMPARED = (
    *("than", "qual:old", "'compared", "measure:sum", "qual:total", "'surface area", "'result"),
    *("'resulting", "'causing", "'surface areas"),
)
_PIECES = (
    "'small",
    "'halves",
    "'half",
    "'equal",
    "qual:equal",
    "'smaller",
    "'several",
    "'sections",
)
_HOW = ("'line", "'lines", "'dashed", "'dotted", "qual:shaded", "'middle", "measure:section")
_ACROSS = ("qual:horizontal", "qual:parallel", "'crosswise", "measure:section", "'across")
_ALONG = ("measure:height", "measure:diameter", "qual:vertex", "'axis", "qual:vertical")
_RANKS = {
    "max": ("'maximum", "'greatest", "'largest", "'at most", "'most"),
    "min": ("'minimum", "'least", "'smallest", "'at least"),
}
_UNEVEN = 0.07  # of the whole, by which equal pieces may be drawn to differ


def _the_solid(scene: Scene, *kinds: str) -> Solid | None:
    solids = scene.diagram.solids
    is_plain = len(solids) == 1 and solids[0].kind in kinds and not solids[0].strays
    is_wet = scene.says("@liquid") and not scene.says("'tea", "'milk", "'juice", "'coffee")
    if not is_plain or is_wet:
        return None
    if solids[0].sections and not scene.diagram.dimensions:  # no dimension line lies outside it
        hull = outline_of(solids[0])
        ends = (
            shapely.Point(end) for line in scene.diagram.lines for end in (line.start, line.end)
        )
        if max(map(hull.distance, ends), default=0) > 0.2 * hull.area**0.5:
            raise Misread(0)  # only a part of it was made out
    return solids[0]


def _counts(solid: Solid) -> Counter[str]:
    """How many sections there are across each measure. A level is one, where nothing is wet."""
    return Counter(name if name in _EDGES else "height" for name, _ in solid.sections)


def _face(scene: Scene, solid: Entity, across: str) -> Expr:
    """The area of a section across one measure."""
    if solid.shape != "cuboid" or across == "height":
        return scene.of(solid, "base area")
    return multiply(*(scene.of(solid, name) for name in _EDGES if name != across))


def _shape(scene: Scene, solid: Solid) -> str:
    is_cube = any(
        w.value == "cube" and not w.is_plural for w in scene.stage.find("shape", "shaped")
    )
    return "cube" if is_cube and not scene.says("shape:cuboid") else solid.kind


def shortening(scene: Scene) -> bool:
    """A marked length off a prism takes only some of its wall, and may leave a cube."""
    if not (solid := _the_solid(scene, "cuboid", "cylinder")) or _counts(solid) != {"height": 1}:
        return False
    labels = scene.labels(solid)
    cut = named(labels, "piece height", "empty height")
    if len(cut) != 1 or not cut[0].span or not scene.says(*_LESS) or scene.says(*_MORE):
        return False
    is_top = min(y for _, y in cut[0].span) < min(y for x in solid.outline for _, y in x) + abs(
        run_of(cut[0])
    )
    if not is_top and solid.sections[0][1] < 0.5:
        return False
    whole = scene.thing(solid.kind, solid.kind, "qual:old", "'was")
    piece = scene.thing("piece", "prism")
    scene.things.append((scene.stage.enter("rest", None), ("noun", "shape", "it", "det:its")))
    scene.give_all(whole, (label for label in labels if label not in cut))
    scene.give(piece, "height", cut[0])
    lost = scene.of(piece, "height")
    if scene.says("shape:cube") and solid.kind == "cuboid":
        scene.link(whole, "width", scene.of(whole, "length"), "It becomes a cube")
        scene.link(whole, "height", add(scene.of(whole, "length"), lost), "It becomes a cube")
        scene.things.insert(0, (cube := scene.stage.enter("cube", "cube"), ("shape:cube",)))
        scene.link(cube, "side", scene.of(whole, "length"), "It becomes a cube")
        scene.allow("shape:cube", "change:=")
    wall = multiply(scene.of(whole, "base perimeter"), lost)
    scene.topic("decrease in surface area", "area", wall, _AREA, _LESS)
    slice_ = multiply(scene.of(whole, "base area"), lost)
    is_taken = ("cue:remove",) * (not scene.says("cue:left", "qual:remaining", "filler:after"))
    scene.topic("decrease in volume", "volume", slice_, ("measure:volume",), _LESS + is_taken)
    scene.allow(
        *_CUT, "cue:remove", *_LESS, *_COMPARED, "measure:height", "qual:top", "qual:shaded"
    )
    scene.allow("measure:length", "change:=")
    return True


def blocks(scene: Scene) -> bool:
    """Equal blocks that make up a cuboid or a cylinder."""
    if not (solid := _the_solid(scene, "cuboid", "cylinder")) or not solid.sections:
        return False
    counts = {name: _counts(solid)[name] + 1 for name in _EDGES}
    many, are_cubes = math.prod(counts.values()), _speaks_of_cubes(scene)
    if not _are_even(solid) or not (are_cubes or scene.says("qual:equal", "qual:same")):
        return False
    small = ("det:each", "'one", "'small", "'smaller")
    is_cube = are_cubes and len({*counts.values()}) == 1
    piece = scene.thing("piece", "cube" if are_cubes else solid.kind, *small)
    whole = scene.thing("whole", "cube" if is_cube else solid.kind, "noun", "shape", "it")
    scene.things.insert(1, (whole, ("'large", "'larger", "'big", "qual:old", "shape:cuboid")))
    scene.things.insert(2, (piece, ("shape:cube",) * (not is_cube)))
    for label in scene.labels(solid):
        name = label.measure.removeprefix("piece ")
        if (
            label.measure in PIECES
            or label.measure == "total edge length"
            and scene.says(*small[:2])
        ):
            scene.give(piece, name, label)
        else:
            scene.give(whole, name, label, is_sure=name in _EDGES or not are_cubes)
    for name in _EDGES if solid.kind == "cuboid" else ("radius", "height"):
        own = scene.of(piece, "side" if are_cubes else name)
        size = multiply(counts[name], own) if counts.get(name, 1) > 1 else own
        scene.link(whole, "side" if is_cube else name, size, "The pieces make up the whole")
    faces = (multiply(2 * n, _face(scene, whole, name)) for name, n in _counts(solid).items())
    is_cut = scene.says(*_CUT)
    change = _MORE if is_cut else _LESS
    scene.topic("change in surface area", "area", hidden := add(*faces), _AREA, change)
    total = add(scene.of(whole, "surface area"), hidden)
    scene.topic("surface area of the pieces", "area", total, ("'surface areas",))
    if scene.says("@covering"):
        scene.topic("area of the wrapping", "area", scene.of(whole, "surface area"), ("@covering",))
    scene.allow(*_CUT, *_JOIN, *change, *_COMPARED, *_PIECES, *_HOW, counts=[many, 1])
    scene.allow("qual:same", "qual:new", "measure:size", "'row", "shape:cuboid", "'multiple")
    return not (is_cut and scene.says(*_JOIN[:5]))


def _speaks_of_cubes(scene: Scene) -> bool:
    return any(w.is_plural and w.value == "cube" for w in scene.words) or any(
        word.is_("shaped:cube") and scene.words[word.at + 1].is_plural for word in scene.words
    )


def _are_even(solid: Solid) -> bool:
    for name in _EDGES:
        shares = [s for own, s in solid.sections if (own if own in _EDGES else "height") == name]
        if any(abs(s - n / (len(shares) + 1)) > _UNEVEN for n, s in enumerate(shares, 1)):
            return False
    return True


def sawing(scene: Scene) -> bool:
    """Each cut bares two faces: along the drawn sections, or down a round solid's axis."""
    solid = _the_solid(scene, "cuboid", "cylinder", "cone")
    if not solid or not scene.says(*_CUT) or scene.says(*_LESS, *_JOIN[:5]):
        return False
    labels = scene.labels(solid)
    sizes = [x.measure for x in labels] or [
        "length" for word in scene.stage.find("amount") if dimension_of(word) == "length"
    ]
    is_bar = _counts(solid).keys() == {"length"} and sizes == ["length"]
    shape = _shape(scene, solid)
    if is_bar and shape == "cuboid":  # its base is its cross-section
        shape, labels = "prism", [label._replace(measure="height") for label in labels]
        scene.allow("shape:cuboid", "shaped:rectangle")
    whole = scene.thing(shape, shape, "qual:old", "'was")
    scene.things.append((scene.stage.enter("piece", None), ("noun", "shape", "it", "det:each")))
    scene.give_all(whole, labels)
    scene.at_first = whole, next(word.at for word in scene.words if has([word], *_CUT))
    counts = _counts(solid)
    ranks = [rank for rank, marks in _RANKS.items() if scene.says(*marks)]
    is_lengthwise = scene.says(*_ALONG, "'lengthwise")
    pieces = math.prod(count + 1 for count in counts.values())
    if solid.kind != "cuboid" and not counts and is_lengthwise and not scene.says(*_ACROSS):
        pieces, faces = 2, multiply(2, scene.of(whole, "axial section area"))
        scene.allow(*_ALONG, "measure:base")
    elif len(ranks) == 1 and len(counts) > 1 and scene.says("'two"):
        drawn = [_face(scene, whole, name) for name in counts]
        pieces, faces = 2, multiply(2, apply(ranks[0], *drawn))
        scene.allow(*_RANKS[ranks[0]], counts=[1])
    elif len(ranks) == 1 and not counts and shape == "cuboid" and scene.says("'two"):
        face = f"{'largest' if ranks == ['max'] else 'smallest'} face area"
        pieces, faces = 2, multiply(2, scene.of(whole, face))
        scene.allow(*_RANKS[ranks[0]])
    elif counts:
        faces = add(*(multiply(2 * n, _face(scene, whole, name)) for name, n in counts.items()))
        scene.allow(*_ACROSS, "measure:base", *["'twice"] * (counts.total() == 2))
    else:
        return False
    scene.topic("increase in surface area", "area", faces, _AREA, _MORE)
    scene.topic("increase in surface area", "area", faces, _AREA, ("than",), ("'larger", "'bigger"))
    scene.allow(*["'larger", "'bigger"] * scene.says("than"))
    if pieces == 2 and not scene.says("qual:total", "'two faces", "'both"):
        bared = ("'exposed", "measure:section", "'cut surface", "'section")
        scene.topic("area of the cut", "area", divide(faces, 2), _AREA, bared, ("'one", *bared[1:]))
        scene.allow("'newly", "'exposed", "'once", counts=[1])
    is_halved = scene.says("'half", "qual:equal", "measure:diameter", "'axis")
    if is_halved and not counts and not ranks and not scene.says("measure:face", "'cut surface"):
        half = ("det:each", "'one", "'one half")
        scene.topic("volume of a half", "volume", divide(scene.of(whole, "volume"), 2), half)
        area = divide(add(scene.of(whole, "surface area"), faces), 2)
        scene.topic("surface area of a half", "area", area, ("'surface area",), half)
        scene.allow(counts=[0.5, 1])
    total = add(scene.of(whole, "surface area"), faces)
    scene.topic(
        "surface area of the pieces", "area", total, _AREA, ("measure:sum", "'surface areas")
    )
    scene.allow(*_CUT, *_MORE, *_COMPARED, *_PIECES, *_HOW, "total", counts=[pieces])
    scene.allow("'all", "'lengthwise", counts=[counts.total() or 1])
    return True


def wedges(scene: Scene) -> bool:
    """A cylinder's thin wedges, laid head to tail, make nearly a cuboid."""
    is_told = scene.says("shape:cylinder", "shaped:cylinder") and scene.says("shape:cuboid")
    rebuilt = ("'rearranged", "'reassembled", "'approximate", "'approximately", "'transformed")
    if not is_told or not scene.says(*_CUT) or not scene.says(*rebuilt, *_JOIN[:5]):
        return False
    block = scene.thing("cuboid", "cuboid", "shape:cuboid")
    cylinder = scene.thing("cylinder", "cylinder", "shape:cylinder", "shaped:cylinder", "qual:old")
    names = {"level": "length", "upright": "height", "sloping": "width"}
    for label in scene.lengths:
        if all(tie.symbol != label.symbol for tie in scene.diagram.dimensions):
            scene.give(block, names[label.measure], label, is_sure=False)
    for solid in scene.diagram.solids:
        for label in scene.labels(solid):
            if solid.kind == "cylinder":
                scene.give(cylinder, label.measure, label)
            elif label.span:
                scene.give(block, names[way_of(run_of(label))], label, is_sure=False)
    half = divide(scene.of(cylinder, "base perimeter"), 2)
    scene.link(block, "length", half, "Each long side is half of the circumference")
    scene.link(block, "width", scene.of(cylinder, "radius"), "Each wedge is a radius long")
    scene.link(block, "height", scene.of(cylinder, "height"), "The height stays the same")
    ends = scene.of(cylinder, "axial section area")
    scene.topic("increase in surface area", "area", ends, _AREA, _MORE)
    scene.allow(*_CUT, *_JOIN, *rebuilt, *_MORE, *_COMPARED, *_PIECES, counts=[8, 16, 32, 64])
    scene.allow("shape:sector", "measure:base")
    return True


def slanted_cut(scene: Scene) -> bool:
    """Two of a cylinder's slanting stumps make a whole one, so it has their mean height."""
    slanting = ("'obliquely", "'oblique", "'diagonally", "qual:slant", "'slantwise")
    sides, widths = named(scene.lengths, "upright"), named(scene.lengths, "level")
    if len(sides) != 2 or len(widths) != 1 or not scene.says("shape:cylinder", "shaped:cylinder"):
        return False
    if not scene.says(*slanting) or not scene.says(*_CUT, "cue:remove") or scene.says("qual:old"):
        return False
    even = scene.thing("even cylinder", "cylinder")
    stump = scene.thing("solid", "lump", "noun", "shape", "it", "det:its")
    heights = []
    for noun, label in zip(("long side", "short side"), sides, strict=True):
        scene.give(side := scene.thing(noun, "line"), "height", label)
        heights.append(scene.of(side, "height"))
    scene.give(even, "diameter", widths[0], is_sure=False)
    scene.link(even, "height", divide(add(*heights), 2), "Two such solids make a cylinder")
    scene.link(stump, "volume", scene.of(even, "volume"), "It is half of that cylinder")
    scene.allow(*slanting, *_CUT, "cue:remove", "cue:left", "qual:remaining")
    return not scene.says("measure:area")


def notch(scene: Scene) -> bool:
    """A cube out of a box's corner bares as much as it takes away."""
    corner = ("'corner", "qual:vertex")
    removed = ("cue:remove", "story:dig", "prep:out")
    if not (scene.says(*corner) and scene.says(*removed) and scene.says("shape:cube")):
        return False
    names = {"level": "length", "upright": "height", "sloping": "width"}
    if len(scene.lengths) < 2:
        return False
    *edges, small = sorted(scene.lengths, key=size_of, reverse=True)
    ways = [label.measure for label in edges]
    is_cube = not scene.says("shape:cuboid") and len({*map(size_of, edges)}) == 1
    if not is_cube and sorted(ways) != sorted(names):
        return False
    if size_of(small) >= min(map(size_of, edges)) or any(
        w.is_plural and w.is_("shape", "noun") for w in scene.words
    ):
        return False
    rest = scene.thing("remaining solid", "lump", "qual:remaining", "cue:left", "'now", "@whole")
    block = scene.thing("block", "cube" if is_cube else "cuboid")
    cube = scene.thing("small cube", "cube")
    scene.things.append((scene.stage.enter("thing", None), ("shape",)))
    for label in edges:
        scene.give(block, names[label.measure], label)
    scene.give(cube, "side", small, is_sure=False)
    left = subtract(scene.of(block, "volume"), scene.of(cube, "volume"))
    scene.link(rest, "volume", left, "The cube is taken away")
    reason = "The notch bares three faces like those that it takes away"
    scene.link(rest, "surface area", scene.of(block, "surface area"), reason)
    taken, left_over = (
        ("'removed", "'dug", "'small"),
        ("qual:remaining", "cue:left", "filler:after"),
    )
    scene.topic("volume removed", "volume", scene.of(cube, "volume"), ("measure:volume",), taken)
    if any(
        has(c, *ASKING) and has(c, *taken) and has(c, *left_over) for c in clauses_of(scene.stage)
    ):
        return False
    scene.allow(*corner, *removed, counts=[1])
    return True
