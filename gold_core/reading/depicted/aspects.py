"""The things that are asked of one drawn solid beside its own measures: its wire, its footprint."""

from itertools import combinations

from gold_core.algebra.expressions import PI, divide, multiply, subtract
from gold_core.diagram import Solid
from gold_core.problem.shapes import SHAPES
from gold_core.reading.depicted.scene import Scene, way_of
from gold_core.reading.things.stage import Entity
from gold_core.reading.things.twins import outline_of

_AREA = ("measure:area", "@covering", "unit")
_BOXES, _ROUND = ("cube", "cuboid"), ("cylinder", "cone")
_RODS = ("@edging", "'bar", "'stick", "'rod", "'strip", "'straw", "'straws")
_TAKING = ("'occupy", "'occupies", "'occupied")
_SEEN = ("'seen", "'viewed", "'view", "'looking", "'observed")
_RANKS = {
    "'maximum": "largest",
    "'largest": "largest",
    "'minimum": "smallest",
    "'least": "smallest",
}
_OUTER, _INNER = ("qual:outer", "prep:outside"), ("qual:inner", "prep:inside")


def name_aspects(scene: Scene, solid: Solid, thing: Entity) -> bool:
    """Name the one aspect that the words speak of, if they do."""
    aspects = (name_frame, _faces, _footprint, _view, _roll, _bore, _shelter)
    return any(aspect(scene, thing) for aspect in aspects) or _lettered(scene, solid, thing)


def name_frame(scene: Scene, thing: Entity) -> bool:
    """The wire along all of a box's edges, or the three edges at one corner."""
    is_framed = "edge sum" in SHAPES[thing.shape or "lump"].attributes
    if not is_framed or scene.says("'tied", "'bow", "prep:around", "measure:area"):
        return False
    edges = scene.of(thing, "edge sum")
    scene.allow(*["det:each"] * (thing.shape == "cube"))
    if (
        thing.shape in _BOXES
        and scene.says("qual:vertex", "'corner")
        and scene.says("measure:sum", "qual:total")
    ):
        scene.topic("sum of three edges", "length", divide(edges, 4), ("qual:vertex", "'corner"))
        scene.allow("qual:vertex", "'meeting", "'intersecting", "qual:same", counts=[1, 3])
        return True
    is_along_all = scene.says("measure:side") and scene.says("det:each")
    if not scene.says(*_RODS) or not (is_along_all or scene.says("'frame", "'framed")):
        return False
    scene.topic("length of all edges", "length", edges, _RODS)
    scene.allow("'frame", "'strip", "qual:total", "det:each", "measure:side", "cue:join")
    scene.allow(counts=[1, 12 if thing.shape in _BOXES else 8])
    return not scene.says("cue:left")


def _faces(scene: Scene, thing: Entity) -> bool:
    if not scene.says("measure:face") or scene.says(*_SEEN):
        return False
    ranks = [rank for rank in ("longest", "shortest") if scene.says(f"qual:{rank}")]
    if thing.shape == "cuboid" and len(ranks) == 1:
        name = {"longest": "largest face area", "shortest": "smallest face area"}[ranks[0]]
        scene.topic(name, "area", scene.of(thing, name), ("measure:face",), (f"qual:{ranks[0]}",))
        scene.allow(f"qual:{ranks[0]}")
    elif thing.shape == "cube" and scene.says("'one", "det:each"):
        face = scene.of(thing, "face area")
        scene.topic("area of a face", "area", face, ("measure:face",), ("'one", "det:each"))
        scene.allow("det:each", counts=[1])
    elif (
        "pyramid" in (thing.shape or "") and scene.says("shaped:triangle") and scene.says("'faces")
    ):
        sloping = scene.of(thing, "lateral area")
        scene.topic("lateral area", "area", sloping, ("'faces",), ("measure:area",))
        scene.allow("shaped:triangle", counts=[4])
    else:
        return False
    return True


def _footprint(scene: Scene, thing: Entity) -> bool:
    ground = ("@ground", "@floor", "@land", "'table", "'desk")
    is_covered = scene.says("'cover", "'covers", "'contact", *_TAKING)
    is_standing = thing.shape in (*_BOXES, *_ROUND, "hemisphere") and not scene.says("'possible")
    ranks = [name for mark, name in _RANKS.items() if scene.says(mark)] * (thing.shape == "cuboid")
    face = f"{ranks[0]} face area" if len(ranks) == 1 else "base area"
    if not is_standing or not (is_covered and scene.says(*ground)):
        return False
    scene.topic("area that it stands on", "area", scene.of(thing, face), ground + _TAKING, _AREA)
    scene.allow(*[*_RANKS] * (len(ranks) == 1))
    scene.allow(*ground, *["qual:flat", "measure:face"] * (thing.shape == "hemisphere"))
    return not scene.says("cue:roll", "measure:turns", "@roller")


def _view(scene: Scene, thing: Entity) -> bool:
    is_above, is_front = scene.says("qual:top", "prep:above"), scene.says("'front")
    if thing.shape not in (*_BOXES, *_ROUND) or not scene.says(*_SEEN) or is_above == is_front:
        return False
    if is_above or thing.shape == "cube":
        area = scene.of(thing, "base area")
    elif thing.shape in _ROUND:
        area = scene.of(thing, "axial section area")
    else:
        area = multiply(scene.of(thing, "length"), scene.of(thing, "height"))
    scene.topic("area of the view", "area", area, ("measure:area",))
    flat = (f"shape:{name}" for name in ("triangle", "rectangle", "square", "circle"))
    scene.allow(*_SEEN, "'front", "qual:top", "sort:isosceles", *flat)
    return not scene.says("'surface area", "measure:volume", "measure:perimeter")


def _roll(scene: Scene, thing: Entity) -> bool:
    is_rolled = scene.says("@roller", "cue:roll") and scene.says("measure:turns")
    if thing.shape != "cylinder" or not is_rolled:
        return False
    scene.topic("area rolled", "area", scene.of(thing, "lateral area"), (*_AREA, "story:cover"))
    scene.allow(
        *["cue:sink"] * scene.says("@coating"),
        "measure:turns",
        "cue:roll",
        "cue:spin",
        "cue:full",
        "qual:total",
        counts=[1],
    )
    scene.allow("'front", "'road", "'press", "'pressed", "'presses", "@ground")
    return True


def _bore(scene: Scene, thing: Entity) -> bool:
    is_inner, is_outer = scene.says(*_INNER), scene.says(*_OUTER)
    if thing.shape != "hollow cylinder" or is_inner == is_outer or scene.says("qual:total"):
        return False
    if scene.says("cue:including") or is_outer and not scene.says("qual:lateral"):
        return False
    radius = scene.of(thing, "inner radius" if is_inner else "outer radius")
    curved = multiply(2, PI, radius, scene.of(thing, "height"))
    side = _INNER if is_inner else _OUTER
    scene.topic(f"{'inner' if is_inner else 'outer'} curved area", "area", curved, _AREA, side)
    return True


def _shelter(scene: Scene, thing: Entity) -> bool:
    """A half cylinder that is a trough or a tunnel has no flat face."""
    nouns = ("'trough", "'greenhouse", "'polytunnel", "'hangar", "'tent")
    if thing.shape != "half cylinder" or not scene.says(*nouns) or not scene.says(*_AREA):
        return False
    if scene.says("qual:total", "'closed", "'lid", "@floor", "qual:lateral", "measure:volume"):
        return False
    if not scene.says("'trough") and not (scene.says("'end") and scene.says("cue:including")):
        return False
    flat = multiply(scene.of(thing, "diameter"), scene.of(thing, "height"))
    shown = subtract(scene.of(thing, "surface area"), flat)
    scene.topic("area without the flat face", "area", shown, _AREA)
    scene.allow(*nouns, *_OUTER, "cue:including", "@liquid", "cue:open", counts=[2])
    return True


def _lettered(scene: Scene, solid: Solid, thing: Entity) -> bool:
    """The section through a round solid's axis and its sides, where its corners have letters."""
    said = {word.text for word in scene.stage.find("points")}
    if thing.shape not in _ROUND or not said:
        return False
    left, _, right, _ = outline_of(solid).bounds
    slack, at = 0.06 * (right - left), scene.points
    for name in (one for one in said if {*one} <= at.keys()):
        runs = [at[one] - at[other] for one, other in combinations(name, 2)]
        is_across = abs(max(abs(run.real) for run in runs) - (right - left)) < slack
        is_side = all(min(at[p].real - left, right - at[p].real) < slack for p in name)
        if len(name) == (4 if thing.shape == "cylinder" else 3) and is_across:
            measure, kind = "axial section area", "area"
        elif len(name) == 2 and is_side and way_of(runs[0]) != "sloping":
            measure, kind = "diameter" if is_across else "height", "length"
        else:
            continue
        needs = [("measure:area",)] * (kind == "area")
        scene.topic(name, kind, scene.of(thing, measure), (f"'{name.lower()}",), *needs)
        scene.allow(f"'{name.lower()}", "'axis", "'passing", "measure:axial section")
        scene.allow("shape:rectangle", "shape:triangle", "measure:diameter", "measure:base")
    return not scene.says("measure:perimeter") and bool(scene.topics)
