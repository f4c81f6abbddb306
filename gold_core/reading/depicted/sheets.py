"""A drawn sheet that is made into a solid: an open box, a drum, or a cylinder's wall."""

from gold_core.algebra.expressions import add, degrees, multiply, subtract
from gold_core.diagram.solids import named_measure
from gold_core.reading.depicted.scene import Scene, named, run_of, size_of, way_of
from gold_core.reading.space.labels import measures_in
from gold_core.reading.things.labelled import Label, amount_in
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.sizes import dimension_of

_SHEET = ("shape:rectangle", "shaped:rectangle", "shape:square", "qual:shaded")
_MAKING = ("cue:remove", "cue:fold", "cue:join", "cue:roll", "cue:bend", "qual:new")
_BOXES = ("@vessel", "shape:cuboid", "shape:cube", "it", "det:its")
_COINCIDING = ("'coincides", "'coincide", "'meets", "'joined")
_UNROLLED = ("story:spread", "cue:roll", "'expanded", "'flattened", "'net", "'opened", "'opens")
_ROUND = ("shape:cylinder", "shaped:cylinder", "@=cylinder")
_SMALL = 0.42  # of the sheet's side, for a corner
_OFF = 0.12


def folded_box(scene: Scene) -> bool:
    """A sheet less a square at each corner folds up into an open box."""
    if not scene.says("'corner", "'four") or not scene.says("cue:remove"):
        return False
    if not scene.says("cue:fold", "story:make", "'welded") or not (labels := _off_solids(scene)):
        return False
    is_cube, is_square = scene.says("shape:cube"), not scene.says(*_SHEET[:2], "shape:cuboid")
    box = scene.thing("box", "cube" if is_cube else "cuboid", *_BOXES)
    sheet = scene.thing("sheet", "rectangle")
    corner = scene.thing("corner", "square", "shape:square")
    small = [x for x in labels if abs(run_of(x)) < _SMALL * abs(run_of(labels[0]))]
    sides = [named([x for x in labels if x not in small], way) for way in ("level", "upright")]
    if max(map(len, sides)) > 1 or len({label.text for label in small}) > 1:
        return False
    for name, found in zip(("length", "width"), sides, strict=True):
        for label in found:
            scene.give(sheet, name, label, is_sure=_spans_the_sheet(scene, label))
    if not all(sides) and (is_square or is_cube):
        scene.link(sheet, "width", scene.of(sheet, "length"), "The sheet is a square")
    for label in small:
        scene.give(corner, "side", label)
    for solid in scene.diagram.solids:
        scene.give_all(box, scene.labels(solid) if solid.kind == "cuboid" else ())
    for symbol in (one for one in measures_in(scene.diagram.symbols) if one.id not in scene.used):
        if (word := amount_in(symbol.text)) and dimension_of(word) == "area":
            area = Label(symbol.id, symbol.text, "area", symbol.confidence, None, word)
            scene.give(corner, "area", area, is_sure=False)
    cut = scene.of(corner, "side")
    scene.link(box, "height", cut, "The flaps are as high as the squares are wide")
    for name in ("length",) if is_cube else ("length", "width"):
        rest = subtract(scene.of(sheet, name), multiply(2, cut))
        scene.link(box, "side" if is_cube else name, rest, "A square is cut from each end")
    shown = subtract(scene.of(box, "surface area"), scene.of(box, "base area"))
    if is_cube and scene.says("'surface area"):
        return False  # of five faces or of six
    scene.topic("area of the open box", "area", shown, ("'surface area",))
    scene.topic("area of the open box", "area", shown, ("many",), ("@covering",), ("story:use",))
    if scene.says("prep:inside", "qual:inner") != scene.says("prep:outside", "qual:outer"):
        scene.topic("area of the open box", "area", shown, ("measure:area",), ("story:cover",))
        scene.allow("qual:inner", "qual:outer")
    scene.allow("qual:remaining", "'uncovered")
    scene.allow(*_SHEET, *_MAKING, "cue:open", "det:each", "qual:same", "qual:equal", counts=[4])
    scene.allow("measure:size", "'sides", "'lines", "'dashed", "'dotted")
    return True


def _off_solids(scene: Scene) -> list[Label]:
    """The lengths that are on no drawing of the finished box."""
    boxes = [solid for solid in scene.diagram.solids if solid.kind == "cuboid"]
    theirs = {label.symbol for solid in boxes for label in scene.labels(solid)}
    return [label for label in scene.lengths if label.symbol not in theirs]


def _spans_the_sheet(scene: Scene, label: Label) -> bool:
    """Whether no line that runs its way is longer than what a label measures."""
    run = run_of(label)
    lines = (complex(*line.end) - complex(*line.start) for line in scene.diagram.lines)
    return all(abs((line / run).real) < 1 + _OFF for line in lines)


def drum(scene: Scene) -> bool:
    """A sheet holds a cylinder's ends beside its wall, whose length is their circumference."""
    circles = [circle for circle in scene.diagram.circles if not circle.arcs]
    if len(circles) not in (1, 2) or not scene.says(*_ROUND):
        return False
    ends = [complex(*end) for line in scene.diagram.lines for end in (line.start, line.end)]
    if not ends or not scene.says("cue:remove", "qual:shaded", "story:make"):
        return False
    low = complex(min(at.real for at in ends), min(at.imag for at in ends))
    size = complex(max(at.real for at in ends), max(at.imag for at in ends)) - low
    across = 2 * circles[0].radius
    rows = round(size.imag / across)
    columns = len(circles) // max(rows, 1)
    at_ends = (min(c.x - low.real, low.real + size.real - c.x) < 0.6 * across for c in circles)
    is_laid = rows * columns == len(circles) and abs(size.imag / across - rows) < _OFF
    if not is_laid or not all(at_ends) or size.real / across - columns < 1.1 * rows:
        return False
    cylinder = scene.thing("cylinder", "cylinder", "noun", "shape:cylinder", "it", "det:its")
    sheet = scene.thing("sheet", "rectangle", *_SHEET[:2])
    scene.things.insert(0, (end := scene.thing("end", "circle"), ("shape:circle", "shaped:circle")))
    scene.things.insert(1, (sheet, _SHEET[:2]))
    sizes = {size.real: (sheet, "length"), across: (end, "diameter"), across / 2: (end, "radius")}
    sizes |= {size.real - columns * across: (cylinder, "base perimeter")}
    for label in scene.lengths:
        drawn = abs(run_of(label))
        options = sizes | {size.imag: (sheet, "width")} if label.measure == "upright" else sizes
        if abs((nearest := min(options, key=lambda s: abs(s - drawn))) / drawn - 1) < _OFF:
            scene.give(*options[nearest], label)
    diameter = scene.of(cylinder, "diameter")
    scene.link(end, "diameter", diameter, "The circle is an end")
    length = add(scene.of(cylinder, "base perimeter"), multiply(columns, diameter))
    scene.link(sheet, "length", length, "The wall lies beside the ends")
    scene.link(sheet, "width", multiply(rows, diameter), "The ends span the sheet")
    scene.link(cylinder, "height", scene.of(sheet, "width"), "The wall spans the sheet")
    scene.allow(*_SHEET, *_MAKING, "'ends", "'bases", "'strip", counts=[len(circles)])
    return len(circles) == 2 or not scene.says("'surface area")


def wall(scene: Scene) -> bool:
    """A cylinder's wall unrolls to a rectangle, as long as its rim and as high as itself."""
    is_round = scene.says(*_ROUND)
    is_of_wall = scene.says("qual:lateral", "measure:side", "'wall", "'label")
    seam = _seam(scene)
    if not is_round or not (seam or is_of_wall and scene.says(*_UNROLLED)):
        return False
    if len(scene.flat.rectangles) != 1:
        return False
    (corners,) = scene.flat.rectangles
    sheet = scene.thing("rectangle", "rectangle", "shape:rectangle", "shape:square")
    cylinder = scene.thing("cylinder", "cylinder", "shape:cylinder", "noun", "it", "det:its")
    scene.things.sort(key=lambda thing: thing[0] is sheet)
    is_beside = any(solid.kind == "cylinder" for solid in scene.diagram.solids)
    is_square = scene.says("shape:square")
    for label in scene.lengths:
        ends = [complex(*end) for end in label.span or ()]
        if all(min(abs(end - corner) for corner in corners) < 6 for end in ends):
            name = "width" if label.measure == (seam or "upright") else "length"
            scene.give(sheet, name, label, is_sure=is_beside or is_square or bool(seam))
    for solid in (one for one in scene.diagram.solids if one.kind == "cylinder"):
        scene.give_all(cylinder, (x for x in scene.labels(solid) if x.symbol not in scene.used))
    scene.link(cylinder, "base perimeter", scene.of(sheet, "length"), "The rim unrolls to a side")
    scene.link(cylinder, "height", scene.of(sheet, "width"), "The other side is the height")
    if is_square:
        scene.link(sheet, "width", scene.of(sheet, "length"), "It is a square")
    scene.allow(*_UNROLLED, "qual:lateral", "measure:side", "'surface", "'view", "'gives", "points")
    scene.allow(*_COINCIDING, "cue:remove", "measure:height")
    scene.things.append((scene.stage.enter("figure", None), ("points",)))
    return True


def _seam(scene: Scene) -> str:
    """Which way the two lettered sides run that are said to meet."""
    at = scene.points
    said = [w.text for w in scene.stage.find("points") if len(w.text) == 2 and {*w.text} <= {*at}]
    ways = {way_of(at[name[0]] - at[name[1]]) for name in said}
    return ways.pop() if scene.says(*_COINCIDING) and len(said) == 2 and len(ways) == 1 else ""


def sector(scene: Scene) -> bool:
    """A sector rolls up into a cone, whose rim is its arc."""
    arcs = [circle for circle in scene.diagram.circles if len(circle.arcs) == 1]
    if (
        len(arcs) != 1
        or not scene.says("shape:cone", "shaped:cone", "@tent")
        or scene.diagram.solids
    ):
        return False
    if len(scene.diagram.circles) > 1 or scene.says("cue:overlap", "qual:remaining", "cue:left"):
        return False
    if first_run(scene.words, "cue:remove prep:from|prep:out det shape:sector"):
        return False
    cone = scene.thing("cone", "cone", "shape:cone", "shaped:cone", "story:hold", "measure:volume")
    sheet = scene.thing("sector", "sector", "shape:sector", "shape:circle", "'fan")
    is_closed = scene.says("qual:bottom", "measure:base") and scene.says("'add", "'added", "'close")
    scene.topic("base area", "area", scene.of(cone, "base area"), ("shaped:circle",) * is_closed)
    sweep = arcs[0].arcs[0][1]
    for label in scene.lengths:
        if abs(abs(run_of(label)) / arcs[0].radius - 1) < _OFF:
            scene.give(sheet, "radius", label)
    for symbol in (one for one in measures_in(scene.diagram.symbols) if one.id not in scene.used):
        label = Label(symbol.id, symbol.text, "", symbol.confidence, None, amount_in(symbol.text))
        if symbol.text.endswith("°") and abs(size_of(label) - sweep) < 25:
            scene.give(sheet, "central angle", label)
        elif named_measure(symbol.text, "sphere") == "radius":
            scene.give(sheet, "radius", label)
    is_square = any(mark.kind == "perpendicular" for mark in scene.diagram.symbols)
    if is_square and abs(sweep % 180 - 90) < 10:
        angle = degrees(90 if sweep < 180 else 270)
        scene.link(sheet, "central angle", angle, "Its radii are at right angles")
    for share in (w for w in scene.words if w.is_share and w.size and not w.unit):
        if abs(360 * (share.size or 0) - sweep) < 25:
            turn = multiply(scene.stage.amount(share), degrees(360))
            scene.link(sheet, "central angle", turn, "It is that share of a full turn")
    scene.link(cone, "slant height", scene.of(sheet, "radius"), "A radius runs up the cone")
    scene.link(cone, "base perimeter", scene.of(sheet, "arc length"), "The arc becomes the rim")
    scene.allow(*_MAKING, "measure:side", "'radii", "qual:inner", "'taping", "'taped", counts=[2])
    scene.allow("qual:lateral", "'surface", "'lateral surface area")
    scene.allow(*["'add", "qual:bottom"] * is_closed)
    return True


def base(scene: Scene) -> bool:
    """A drawn circle is the base of a cylinder or a cone that the words tell of."""
    diagram, bottom = scene.diagram, ("measure:base", "qual:bottom")
    if [circle.arcs for circle in diagram.circles] != [()] or diagram.solids:
        return False
    is_said = first_run(scene.words, "prep:as|be det|plain* measure:base|qual:bottom")
    if not is_said or not scene.says("shape:circle", "shaped:circle"):
        return False
    is_cone = scene.says("shape:cone", "shaped:cone")
    if is_cone == scene.says(*_ROUND[:2]) and (is_cone or not scene.says("@vessel", "cue:open")):
        return False
    shape = "cone" if is_cone else "cylinder"
    solid = scene.thing(shape, shape, f"shape:{shape}", f"shaped:{shape}", "measure:height")
    scene.things.append((disc := scene.thing("circle", "circle", "shape:circle"), ()))
    scene.things.append((solid, ("noun", "unknown", "it", "det:its", "extent:height")))
    scene.give_round(solid)
    scene.link(disc, "radius", scene.of(solid, "radius"), "The circle is the base")
    if scene.says(*_SHEET[:2]):
        rim, tall = scene.of(solid, "base perimeter"), scene.of(solid, "height")
        scene.topic("area of the wall", "area", multiply(rim, tall), _SHEET[:2], ("measure:area",))
        scene.topic("length of the wall", "length", rim, _SHEET[:2], ("'long", "'length"))
    for word in is_said:
        word.is_used = True
    scene.allow(*bottom, "shaped:circle", *_SHEET[:2] * (not is_cone), "'additionally")
    return not (is_cone and scene.says(*_SHEET[:2]))
