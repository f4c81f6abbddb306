"""Liquid in drawn vessels: before and after, beside a solid, turned over, or in a cone."""

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, number, subtract
from gold_core.diagram import Solid
from gold_core.diagram.solids import LEVEL
from gold_core.reading.depicted.scene import Scene, middle_of, named, size_of
from gold_core.reading.things.events import ASKING, clauses_of, has
from gold_core.reading.things.labelled import Label, with_levels
from gold_core.reading.things.stage import Entity, Misread
from gold_core.reading.things.twins import outline_of

_UPRIGHT = ("cuboid", "cylinder")
_BODIES = ("cube", "cuboid", "cylinder", "cone", "sphere")
_ACROSS = ("length", "width", "radius", "diameter")
_LEVELS = ("water height", "empty height")
_OUT = ("cue:remove", "'removing", "'lifted", "prep:out")
_SPILLS = tuple(f"'{verb}{end}" for verb in ("overflow", "spill") for end in ("", "s", "ed", "ing"))
_MOVES = ("cue:rise", "cue:fall", "change:+", "change:-", "'drops", "'dropped", "'drop")
_DEEP = ("measure:height", "measure:depth", "extent:height", "extent:depth")
_WET = ("@liquid", "'level", "'surface", "cue:full", "qual:inner", "'sealed", "'closed", "'tightly")
_SINKING = ("cue:sink", "qual:bottom", "'irregular", "change:?", "qual:old", "'ignoring")
_STOOD = ("'stood", "'turned", "'tipped", "'upright", "'vertically", "'rotated", "'erected")
_INVERTED = ("'inverted", "'inverting", "'upside", "'upside down")
_ROOM = ("'another", "more:+", "'additional", "'extra", "cue:empty", "'added", "'add")


def _vessels(scene: Scene, *wet: str) -> list[Solid]:
    """The upright solids from left to right, less those that are drawn inside another."""
    outlines = {solid.id: outline_of(solid) for solid in scene.diagram.solids}
    free = [
        solid
        for solid in scene.diagram.solids
        if not any(
            other is not own and other.buffer(4).contains(own)
            for own in [outlines[solid.id]]
            for other in outlines.values()
        )
    ]
    free.sort(key=lambda solid: outlines[solid.id].centroid.x)
    return (
        free
        if scene.says("@liquid", "'experiment", *wet) and not any(solid.on for solid in free)
        else []
    )


def _labels(scene: Scene, solid: Solid) -> list[Label]:
    own = [x._replace(measure=scene.renamed.get(x.symbol, x.measure)) for x in scene.labels(solid)]
    return with_levels(solid, own)


def _vessel(scene: Scene, solids: list[Solid], *marks: str, noun: str = "container") -> Entity:
    """One vessel, with the measures of each drawing of it."""
    vessel = scene.thing(noun, solids[0].kind, *marks)
    for solid in solids:
        scene.give_all(vessel, (x for x in _labels(scene, solid) if x.measure not in _LEVELS))
    scene.allow(*_WET)
    return vessel


def _layer(scene: Scene, noun: str, vessel: Entity, *marks: str) -> Entity:
    layer = scene.thing(noun, "prism", *marks)
    reason = f"It has the cross-section of the {vessel.nouns[0]}"
    scene.link(layer, "base area", scene.of(vessel, "base area"), reason)
    return layer


def _height(scene: Scene, noun: str, label: Label) -> Expr:
    line = scene.thing(noun, "line")
    scene.give(line, "height", label)
    return scene.of(line, "height")


def _depth(scene: Scene, solid: Solid, vessel: Entity, noun: str) -> Expr | None:
    """How deep the liquid is by a label, or by the words if it fills the vessel."""
    labels = named(_labels(scene, solid), *_LEVELS)
    if not labels:
        return scene.of(vessel, "height") if _is_full(scene, solid) else None
    if labels[0].measure == "water height":
        return _height(scene, noun, labels[0])
    return subtract(scene.of(vessel, "height"), _height(scene, f"gap over the {noun}", labels[0]))


def _is_full(scene: Scene, solid: Solid) -> bool:
    return not solid.sections and scene.says("cue:full", "story:fill")


def _body(scene: Scene, vessel_kind: str, drawn: Solid | None = None) -> Entity:
    """The solid that is sunk: of the shape that the words name beside the vessel's."""
    said = {word.value for word in scene.stage.find("shape", "shaped") if word.value in _BODIES}
    usual = "sphere" if scene.says("@=sphere") else "lump"
    shapes = said - {vessel_kind} or {drawn.kind if drawn else usual}
    if len(shapes) > 1 or any(w.is_plural and w.is_("shape", "noun") for w in scene.words):
        raise Misread(0)
    heads = scene.heads("@vessel", "@liquid", "@whole", "shape", "'experiment")
    moved = [c for c in clauses_of(scene.stage) if has(c, "cue:sink", "story:put", *_OUT, *ASKING)]
    if len({head.text for head in heads if any(head in clause for clause in moved)}) > 1:
        raise Misread(0)
    shape = shapes.pop()
    if drawn and drawn.kind != shape and (drawn.kind, shape) != ("cuboid", "cube"):
        raise Misread(0)
    own = [f"shape:{shape}", f"shaped:{shape}"] * (shape != vessel_kind)
    nouns = (
        "@portion",
        "@filling",
        "@thing",
        "@whole",
        "@=sphere",
        "@piece",
        "@covering",
        "unknown",
    )
    body = scene.thing("object" if shape == "lump" else shape, shape, *own, *nouns)
    scene.give_all(body, scene.labels(drawn) if drawn else ())
    return body


def displacement(scene: Scene) -> bool:
    """One vessel with a solid in its liquid and without it."""
    pair = _vessels(scene)
    if len(pair) != 2 or pair[0].kind != pair[1].kind or pair[0].kind not in _UPRIGHT:
        return False
    dips, pours = scene.stage.find("cue:sink"), scene.stage.find("cue:pour")
    is_poured = pours and not (dips and pours[-1].at < dips[0].at)
    if not scene.says("cue:sink", "story:put", "'experiment", *_OUT) or is_poured:
        return False
    if scene.says(*_SPILLS):
        return False
    inside = [s for s in scene.diagram.solids if s not in pair and scene.labels(s)]
    pair = [_as_vessel(scene, solid, other) for solid, other in (pair, pair[::-1])]
    body = _body(scene, pair[0].kind, *inside[:1])
    vessel = _vessel(scene, pair, "@vessel", f"shape:{pair[0].kind}")
    rise = _layer(scene, "displaced liquid", vessel, "@liquid")
    shares = [next((share for _, share in solid.sections), 0) for solid in pair]
    if abs(shares[0] - shares[1]) < 0.02 or any(len(solid.sections) > 1 for solid in pair):
        return False
    high, low = pair if shares[0] < shares[1] else pair[::-1]
    gaps = [named(_labels(scene, solid), "empty height") for solid in (high, low)]
    if gaps[1] and (gaps[0] or _is_full(scene, high)):
        moved = _height(scene, "gap without it", gaps[1][0])
        moved = subtract(moved, _height(scene, "gap with it", gaps[0][0])) if gaps[0] else moved
    else:
        over = _depth(scene, high, vessel, "liquid with it")
        under = _depth(scene, low, vessel, "liquid without it")
        if over is None or under is None:
            return False
        moved = subtract(over, under)
    scene.link(rise, "height", moved, "The change in level")
    reason = "A sunken solid displaces its own volume"
    scene.link(body, "volume", scene.of(rise, "volume"), reason)
    scene.topic("change in level", "length", scene.of(rise, "height"), _MOVES, _DEEP)
    scene.topic("volume displaced", "volume", scene.of(rise, "volume"), _MOVES, ("@liquid",))
    scene.things[:] = [(e, marks) for e, marks in scene.things if e is not rise]
    scene.allow(*_SINKING, *_OUT, *_MOVES, "measure:volume", "cue:pour")
    _no_liquid_asked(scene)
    return True


def dipped(scene: Scene) -> bool:
    """A solid goes into one drawn vessel or out of it, and the words tell how the level moves."""
    solids = _vessels(scene)
    if len(solids) != 1 or solids[0].kind not in _UPRIGHT or scene.says("cue:pour", *_SPILLS):
        return False
    is_out = scene.says("cue:fall", "change:-", *_OUT)
    is_in = scene.says("cue:rise", "change:+") or not is_out
    if is_in == is_out or not scene.says("cue:sink", *_OUT):
        return False
    body, vessel = _body(scene, solids[0].kind), _vessel(scene, solids, "@vessel")
    scene.things.append((vessel, (f"shape:{solids[0].kind}",)))
    if body.shape == "sphere":
        scene.give_round(body)
    if not scene.says("'submerged", "'immersed", "'completely", "'fully"):
        scene.assume("The solid was taken to be wholly under the liquid.")
    rise = divide(scene.of(body, "volume"), scene.of(vessel, "base area"))
    depth = _depth(scene, solids[0], vessel, "liquid at first")
    is_final = any(w.is_("prep:to") and scene.words[w.at + 1].is_("amount") for w in scene.words)
    if scene.says("prep:from") and is_final or depth is None and is_final:
        return False
    if depth is not None and not scene.says("qual:old"):
        level = (add if is_in else subtract)(depth, rise)
        scene.topic("depth of the liquid", "length", level, _DEEP + _MOVES, ("prep:to", "'now"))
        if is_final and (solids[0].strays or scene.diagram.solids[1:]):
            scene.assume("The picture was taken to show the level before it moves.")
    scene.topic("change in level", "length", rise, _MOVES)
    scene.allow(*_SINKING, *_OUT, *_MOVES)
    _no_liquid_asked(scene)
    return True


def _as_vessel(scene: Scene, solid: Solid, other: Solid) -> Solid:
    """A drawing of which only the liquid, or the gap over it, was made out. The other shows so."""
    own, others = (outline_of(one).bounds for one in (solid, other))
    tall, over, under = others[3] - others[1], own[1] - others[1], others[3] - own[3]
    is_alike = abs((own[2] - own[0]) / (others[2] - others[0]) - 1) < 0.05
    is_part = abs(min(over, under)) < 0.05 * tall and max(over, under) > 0.1 * tall
    if solid.sections or not other.sections or not (is_alike and is_part):
        return solid
    boxes = {symbol.id: symbol.box for symbol in scene.diagram.symbols}
    for label in named(scene.labels(solid), "height"):
        is_beside_gap = under > over and (boxes[label.symbol] or own)[3] < own[3]
        scene.renamed[label.symbol] = "empty height" if is_beside_gap else "water height"
    scene.assume("Both drawings were taken to be of the same vessel.")
    rises = (abs(y - v) for x, y in other.corners for u, v in other.corners if abs(x - u) < 3)
    share = max(over, under) / (max(rises, default=0) or tall)
    return solid.model_copy(update={"sections": ((LEVEL, share if over > under else 1 - share),)})


def _no_liquid_asked(scene: Scene) -> None:
    """Only its rise is known by that name, so a measure of the liquid is no thing's."""
    scene.things.insert(0, (scene.stage.enter("liquid", None), ("@liquid",)))


def sinking(scene: Scene) -> bool:
    """A vessel with liquid, and beside it the solid that is put in."""
    pair = sorted(_vessels(scene), key=lambda solid: (not solid.sections, -outline_of(solid).area))
    if len(pair) != 2 or pair[0].kind not in _UPRIGHT or pair[1].sections:
        return False
    if not scene.says("cue:sink", "story:put") or scene.says("cue:pour", *_OUT[:3]):
        return False
    bases = [{(x.text, x.measure) for x in named(scene.labels(solid), *_ACROSS)} for solid in pair]
    if bases[0] and bases[0] == bases[1]:  # the liquid as it was before, for no solid fits so
        raise Misread(0)
    body = _body(scene, pair[0].kind, pair[1])
    vessel = _vessel(scene, pair[:1], "@vessel")
    depth, volume = _depth(scene, pair[0], vessel, "liquid"), scene.of(body, "volume")
    tall = [size_of(x) for x in scene.labels(pair[1]) if x.measure != "radius"]
    deep = [size_of(x) for x in named(_labels(scene, pair[0]), "water height", "height")]
    if not scene.says("'submerged", "'immersed") and max(tall, default=0) > min(deep, default=0):
        scene.assume("The solid was taken to be wholly under the liquid.")
    base = scene.of(vessel, "base area")
    if scene.says(*_SPILLS) and depth is not None:
        room = multiply(base, subtract(scene.of(vessel, "height"), depth))
        scene.topic("volume that spills", "volume", subtract(volume, room), _SPILLS)
    elif not scene.says(*_SPILLS) and pair[0].sections:
        if depth is not None and not scene.says("prep:by") and scene.says("prep:to", "'now"):
            raised = add(depth, divide(volume, base))
            scene.topic("depth of the liquid", "length", raised, _DEEP, ("prep:to", "'now"))
        scene.topic("rise in level", "length", divide(volume, base), _MOVES)
    scene.allow(*_SINKING, *_MOVES, *_SPILLS, "'left", "'right")
    _no_liquid_asked(scene)
    return True


def pouring(scene: Scene) -> bool:
    """The liquid on the left goes into the vessel on the right, which may be the same one."""
    pair = _vessels(scene)
    is_stood = scene.says(*_STOOD) and not scene.says("cue:pour", *_INVERTED)
    if len(pair) != 2 or pair[1].kind not in _UPRIGHT or scene.says("cue:sink", *_SPILLS):
        return False
    if not (is_stood or scene.says("cue:pour")) or scene.says("det:a") and scene.says("'some of"):
        return False
    is_upright = pair[0].kind in _UPRIGHT
    if not is_upright and (pair[0].kind != "cone" or not _is_full(scene, pair[0])):
        return False
    source = _vessel(scene, pair[:1], noun="first container")
    target = _vessel(scene, pair[1:], noun="second container")
    if is_stood:
        if {solid.kind for solid in pair} != {"cuboid"}:
            return False
        if len(named(scene.labels(pair[1]), "length", "width")) < 2:
            is_flank = scene.says("'left", "'right") and not scene.says("qual:shortest")
            flank = multiply(scene.of(source, "width"), scene.of(source, "height"))
            face = flank if is_flank else scene.of(source, "smallest face area")
            scene.link(target, "base area", face, "It now stands on an end")
    elif not _is_poured_rightwards(scene, pair):
        return False
    if (depth := _depth(scene, pair[0], source, "liquid at first")) is None:
        return False
    held = multiply(scene.of(source, "base area"), depth)
    layer = _layer(scene, "liquid", target, "@liquid")
    volume = held if is_upright else scene.of(source, "volume")
    scene.link(layer, "volume", volume, "The liquid keeps its volume")
    scene.allow(*_STOOD, "cue:pour", "cue:empty", "'left", "'right", "'hand", "measure:face")
    scene.allow("det:each", "qual:shortest", "qual:bottom", "measure:base", "letter", "'time")
    scene.things.insert(1, scene.things.pop())
    scene.things.append((scene.stage.enter("vessel", None), ("@vessel", "shape", "letter")))
    scene.things.sort(key=lambda thing: thing[0] is not layer)
    return True


def _is_poured_rightwards(scene: Scene, pair: list[Solid]) -> bool:
    """Whether the words leave no doubt that the right one is empty at first, and gets it all."""
    into = next((word.at for word in scene.stage.find("prep:into")), len(scene.words))
    after = scene.words[into : into + 7]
    is_back = any(w.text in ("left", "A") or w.value == pair[0].kind != pair[1].kind for w in after)
    has_own = pair[1].sections and not any(
        symbol.text.startswith("?") for symbol in scene.diagram.symbols
    )
    return not is_back and not has_own


def inverted_bottle(scene: Scene) -> bool:
    """The liquid of an upright bottle and the gap of an inverted one both fill its wide part."""
    if not scene.says("'bottle") or not scene.says(*_INVERTED):
        return False
    upright = sorted(named(scene.lengths, "upright"), key=lambda label: middle_of(label).real)
    widths = named(scene.lengths, "level")
    if len(upright) != 2 or len(widths) > 1 or not upright[0].span or not upright[1].span:
        return False
    ends = [y for line in scene.diagram.lines for _, y in (line.start, line.end)]
    (_, foot), (top, _) = (sorted(y for _, y in x.span or ()) for x in upright)
    slack = 0.08 * (max(ends) - min(ends))
    if foot < max(ends) - slack or top > min(ends) + slack:
        return False
    shape = "cylinder" if widths or scene.says("measure:radius", "measure:diameter") else "prism"
    liquid, bottle = scene.thing("liquid", "prism", "@liquid"), scene.thing("bottle", shape, "noun")
    scene.link(liquid, "base area", scene.of(bottle, "base area"), "It fills the wide part")
    scene.give(liquid, "height", upright[0], is_sure=False)
    whole = add(scene.of(liquid, "height"), _height(scene, "gap", upright[1]))
    scene.link(bottle, "height", whole, "Its liquid and its empty part together make a prism")
    for label in widths:
        scene.give(bottle, "diameter", label)
    scene.allow(*_WET, *_INVERTED, "'capped", "'turned", "'upright", "shaped:cylinder")
    return True


def filled_cone(scene: Scene) -> bool:
    """The liquid in a cone that stands on its tip is a similar cone."""
    solids = _vessels(scene)
    if [(s.kind, [name for name, _ in s.sections]) for s in solids] != [("cone", [LEVEL])]:
        return False
    liquid = scene.thing("liquid", "cone", "@liquid")
    vessel = _vessel(scene, solids, "@vessel", "shape:cone", "it")
    if (depth := _depth(scene, solids[0], vessel, "level")) is None:
        return False
    scene.link(liquid, "height", depth, "The liquid reaches that level")
    share = apply("^", divide(scene.of(liquid, "height"), scene.of(vessel, "height")), number(3))
    whole, held = scene.of(vessel, "volume"), scene.of(liquid, "volume")
    scene.stage.link(held, multiply(share, whole), "Similar volumes go as the cube of the height")
    scene.topic("volume to be added", "volume", subtract(whole, held), _ROOM)
    is_all = scene.says("story:hold") and not scene.says(*_ROOM)
    scene.topic("capacity", "volume", whole, ("filler:modal",) * is_all, ("story:hold",))
    scene.allow(*_ROOM)
    return True


def poured_in(scene: Scene) -> bool:
    """How far below its top the liquid in one upright vessel stands."""
    solids, gap = _vessels(scene), ("qual:top", "'rim", "'mouth", "'opening")
    if len(solids) != 1 or solids[0].kind not in _UPRIGHT or not scene.says(*gap):
        return False
    if scene.says("cue:sink", "cue:remove", "prep:out") or not scene.says(
        "prep:from", "prep:below"
    ):
        return False
    vessel = _vessel(scene, solids, "@vessel", "shape")
    liquid = _layer(scene, "liquid", vessel, "@liquid")
    scene.things.reverse()
    if solids[0].sections and (depth := _depth(scene, solids[0], vessel, "level")) is not None:
        if scene.says("cue:pour"):
            return False
        scene.link(liquid, "height", depth, "The liquid reaches that level")
    room = subtract(scene.of(vessel, "height"), scene.of(liquid, "height"))
    scene.topic("gap over the liquid", "length", room, gap, ("prep:from", "prep:below"))
    scene.allow(*gap, "cue:pour", "cue:empty")
    return True


def topped_up(scene: Scene) -> bool:
    """How much more the one upright vessel takes than the liquid that is drawn in it."""
    solids = _vessels(scene, "cue:full", "story:fill")
    if len(solids) != 1 or solids[0].kind not in _UPRIGHT or not solids[0].sections:
        return False
    vessel = _vessel(scene, solids, "@vessel", "shape")
    if not scene.says(*_ROOM) or (depth := _depth(scene, solids[0], vessel, "liquid")) is None:
        return False
    room = multiply(scene.of(vessel, "base area"), subtract(scene.of(vessel, "height"), depth))
    scene.topic("volume to be added", "volume", room, _ROOM)
    for word in scene.words:
        word.is_used |= word.text in ("partly", "partially")
    scene.allow(*_ROOM, "cue:pour", "qual:top")
    _no_liquid_asked(scene)
    return scene.says("story:fill", "story:hold", "cue:full") and not scene.says("cue:empty")


def wetted(scene: Scene) -> bool:
    """The liquid in an upright vessel touches its floor, and its wall up to the level."""
    solids, touching = _vessels(scene), ("'contact", "'touches", "'touching", "'wet", "'wetted")
    if len(solids) != 1 or solids[0].kind not in _UPRIGHT or not scene.says(*touching):
        return False
    vessel = _vessel(scene, solids, "@vessel", "shape")
    if not solids[0].sections or (depth := _depth(scene, solids[0], vessel, "liquid")) is None:
        return False
    wall = multiply(scene.of(vessel, "base perimeter"), depth)
    wet = add(scene.of(vessel, "base area"), wall)
    scene.topic("area that is wet", "area", wet, touching, ("measure:area", "unit"))
    scene.allow(*touching)
    _no_liquid_asked(scene)
    return not scene.says("qual:lateral", "measure:side", "@wall")
