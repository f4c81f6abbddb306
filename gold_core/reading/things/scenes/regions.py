"""Plane regions: a path round a lawn, a shape inside another, pieces cut out or joined on."""

from gold_core.algebra.expressions import (
    Expr,
    add,
    apply,
    divide,
    multiply,
    number,
    square,
    subtract,
)
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_SPANS = {"rectangle": ("length", "width"), "square": ("side",), "circle": ("radius",)}
_BOXY = ("rectangle", "square")
# For a shape that just fits inside another: the measure of each that is the same.
_FITS = {
    ("circle", "square"): ("diameter", "side"),
    ("circle", "rectangle"): ("diameter", "shortest side"),
    ("circle", "regular polygon"): ("radius", "apothem"),
    ("square", "rectangle"): ("side", "shortest side"),
    ("square", "circle"): ("diagonal", "diameter"),
    ("rectangle", "circle"): ("diagonal", "diameter"),
    ("sphere", "cube"): ("diameter", "side"),
    ("cube", "sphere"): ("diagonal", "diameter"),
    ("cuboid", "sphere"): ("diagonal", "diameter"),
    ("cone", "cube"): ("diameter height", "side side"),
    ("cylinder", "cube"): ("diameter height", "side side"),
    ("cone", "cylinder"): ("radius height", "radius height"),
    ("sphere", "cylinder"): ("radius diameter", "radius height"),
}
_CENTRED = ("triangle", "right triangle", "equilateral triangle", "regular polygon")


def copies(entity: Entity, each: Expr) -> Expr:
    """A measure of a thing, for as many of it as there are."""
    if entity.count and entity.count.number:
        entity.count.is_used = True
        return multiply(entity.count.number, each)
    if entity.is_plural:
        raise Misread(entity.at, "it is not said how many there are")
    return each


def borders(stage: Stage) -> None:
    """A path of even width round a shape, inside or outside it."""
    is_edged = bool(stage.find("prep:around", "story:enclose"))
    edging = [
        e
        for e in stage.entities
        if e.plays("border")
        or is_edged
        and not e.shape
        and not e.plays("opening", "person", "covering", "edging")
    ]
    paths = [
        e
        for e in edging
        if e.shape != "ring"
        and any(m.has("width", "size") or m.bag == {"length", "bare"} for m in stage.measures_of(e))
        and not any(
            m.has("length", "dimension") and not m.has("bare") for m in stage.measures_of(e)
        )
    ]
    hosts = [e for e in stage.shaped(2) if e not in paths and not e.plays("piece")]
    if len(paths) != 1 or len(hosts) != 1 or hosts[0].shape not in _SPANS:
        return
    (path,), (host,) = paths, hosts
    path.shape, path.is_shape_stated, stage.result = "figure", True, path
    path.roles -= {"border", "edging"}
    stage.use("prep:outside")
    width = stage.of(path, "width")
    for measure in stage.measures_of(path):
        measure.bag = {"width"} if measure.bag in ({"size"}, {"length", "bare"}) else measure.bag
    if path.count and path.count.size == 2 and host.shape in _BOXY:
        _crossroads(stage, path, host, width)
        return
    is_inside = (
        bool(stage.find("prep:inside") or stage.take_places("inner"))
        or "margin" in path.nouns
        or any(w.text == "within" for w in stage.words)
    )
    is_around = (
        stage.find("prep:around", "prep:outside", "story:enclose", "prep:along")
        or stage.take_places("each")
        or path.nouns[0] in ("frame", "border", "margin")
    )
    if not (is_inside or is_around) or path.count:
        raise Misread(path.at, "say where it runs")
    other = stage.enter(f"{'inner' if is_inside else 'outer'} {host.shape}", host.shape, path.at)
    for span in _SPANS[host.shape or ""]:
        gain = width if span == "radius" else multiply(2, width)
        reason = (
            f"The {path.nouns[0]} lies on both sides"
            if span != "radius"
            else "The circles have one centre"
        )
        stage.link(
            stage.of(other, span),
            apply("-" if is_inside else "+", stage.of(host, span), gain),
            reason,
        )
    outer, inner = (host, other) if is_inside else (other, host)
    area = subtract(stage.of(outer, "area"), stage.of(inner, "area"))
    stage.link(stage.of(path, "area"), area, "The outer shape less the inner one")
    stage.places = [
        p
        for p in stage.places
        if not p.bag <= {"side", "each", "#4", "perimeter", "outer", "width"}
    ]
    for measure in stage.spoken():
        sentence = stage.sentence(measure.at)
        named = set(stage.mentioned(measure.at, sentence[-1].at))
        is_both = (
            {path, host} <= named
            and measure.has("area", "perimeter")
            and any(
                w.is_("and") or w.text in ("including", "together", "with")
                for w in sentence
                if measure.at < w.at < measure.end + 3
            )
        )
        if (
            is_both
            or measure.has("outer")
            or measure.has("total")
            and measure.owner is None
            or measure.owner
            and measure.owner.tags & {"outer"}
        ):
            measure.owner, measure.bag = outer, measure.bag - {"outer", "side"} or {"perimeter"}
        elif (
            is_inside
            and measure.is_asked
            and (
                measure.has("remaining", "inner")
                or measure.owner
                and measure.owner.tags & {"remaining", "inner"}
                or stage.use("cue:left", "cue:not")
            )
        ):
            measure.owner, measure.bag = inner, measure.bag - {"inner"}
            stage.use("qual:remaining")
    if (
        stage.take_places("outer")
        or any(
            w.is_("prep:outside") and w.sentence == stage.words[g.at].sentence and w.at > g.at
            for w in stage.words
            for g in stage.goals
        )
        and stage.playing("edging")
    ):
        stage.result = outer


def _crossroads(stage: Stage, path: Entity, host: Entity, width: Expr) -> None:
    if not stage.use("qual:centre", "qual:parallel", "qual:second") or not path.count:
        raise Misread(path.at)
    path.count.is_used = True
    stage.use("sort:right")
    stage.take_places("parallel", "side", "angle")
    spans = [stage.of(host, span) for span in (_SPANS[host.shape or ""] * 2)[:2]]
    area = subtract(add(*(multiply(width, span) for span in spans)), square(width))
    stage.link(stage.of(path, "area"), area, "Two strips, less the square where they cross")


def fitting(stage: Stage) -> None:
    """The largest shape that fits in another, or one that is inscribed in it."""
    shaped = stage.shaped()
    cues = stage.find("cue:inscribe", "cue:circumscribe")
    largest = [
        e
        for e in shaped
        if "longest" in e.tags
        and stage.words[e.at + 1].text.split()[0] in ("largest", "biggest", "greatest")
        and not stage.measures_of(e, is_asked=False)
    ]
    if len(shaped) != 2 or not (cues or largest):
        return
    if cues:
        named = list(stage.mentioned(stage.sentence(cues[0].at)[0].at, cues[0].at + 2))
        first = next((e for e in named[::-1] if e in shaped), shaped[0])
        inner = first if cues[0].value == "inscribe" else shaped[shaped[0] is first]
        cues[0].is_used = True
    else:
        inner = largest[0]
    outer = shaped[shaped[0] is inner]
    pair = inner.shape or "", outer.shape or ""
    default = (
        ("radius", "inradius")
        if pair[0] == "circle" and pair[1] in _CENTRED
        else ("circumradius", "radius")
        if pair[1] == "circle" and pair[0] in _CENTRED
        else None
    )
    if not (fit := _FITS.get(pair, default)) or inner.count:
        raise Misread(inner.at)
    ours, theirs = (words.split() if inner.dimension == 3 else [words] for words in fit)
    for own, other in zip(ours, theirs, strict=True):
        stage.link(
            stage.of(inner, own),
            stage.of(outer, other),
            f"The {inner.shape} just fits the {outer.shape}",
        )
    inner.roles.add("fitted")
    if not _asks_for_the_rest(stage):
        stage.use("cue:remove")
        stage.result = inner if largest else None


def _asks_for_the_rest(stage: Stage) -> bool:
    words = stage.find("cue:left", "cue:not", "qual:remaining")
    between = [
        w
        for g in stage.spoken("area", "volume")
        if g.is_asked
        for w in stage.sentence(g.at)
        if w.is_("prep:between", "prep:outside") and w.at > g.at
    ]
    return bool(words or between or any(word.text.startswith("wast") for word in stage.words))


def remainders(stage: Stage) -> None:
    """What is left of a shape or a solid when pieces are taken out."""
    cuts = [w for w in stage.find("cue:remove", "cue:not") if not w.is_used]
    holes = stage.playing("hole")
    if (
        not (cuts or holes or _asks_for_the_rest(stage))
        or stage.result
        and stage.result.shape != "sector"
        and not holes
        or stage.playing("liquid")
        or stage.playing("opening", "wall")
        and stage.shaped(3)
    ):
        return
    for hole in holes:
        senses = {sense for m in stage.measures_of(hole) for sense in m.bag}
        hole.shape = hole.shape or (
            "region" if "area" in senses else "lump" if "volume" in senses else None
        )
    things = [
        e for e in stage.shaped() if e.is_shape_stated or stage.measures_of(e, is_asked=False)
    ]
    if not things or any(m.has("number") for m in stage.spoken()):
        return
    whole = _whole(stage, things, cuts)
    pieces = [e for e in things if e is not whole]
    share = None if pieces else _share_taken(stage)
    if not pieces and share is None:
        return
    for word in stage.use(
        "cue:remove",
        "cue:left",
        "cue:not",
        "qual:remaining",
        "qual:centre",
        "qual:central",
        "qual:second",
    ) + [w for w in stage.words if w.text.startswith("wast")]:
        word.is_used = True
    for piece in pieces:
        piece.roles.discard("hole")
    for word in stage.find("prep:between", "prep:outside"):
        word.is_used = True
    corners = _at_corners(stage, pieces)
    is_solid = whole.dimension == 3
    rest = stage.derive(
        "remaining solid" if is_solid else "remaining part",
        "lump" if is_solid else "region",
        whole.at,
    )
    size = "volume" if is_solid else "area"
    if is_solid and len(pieces) == 1 and not pieces[0].count and pieces[0].shape != "lump":
        _hollow_out(stage, rest, whole, pieces[0])
    else:
        taken = [copies(piece, stage.of(piece, size)) for piece in pieces] or [
            multiply(share or number(0), stage.of(whole, size))
        ]
        if any(piece.dimension != whole.dimension for piece in pieces):
            raise Misread(pieces[0].at)
        stage.link(
            stage.of(rest, size),
            subtract(stage.of(whole, size), add(*taken)),
            "The whole less what is taken away",
        )
    last = max([word.at for word in cuts] + [piece.at for piece in holes] or [0])
    for measure in stage.spoken():
        if _is_of_rest(stage, measure, whole, pieces, last):
            measure.owner = rest
            if measure.has("perimeter"):
                _rest_perimeter(stage, rest, whole, pieces, corners, measure)
            elif (
                not measure.has(size, "amount", "cost", "mass", "extent", "number")
                and not rest.parts
            ):
                raise Misread(measure.at)


def _whole(stage: Stage, things: list[Entity], cuts: list) -> Entity:  # type: ignore[type-arg]
    """The thing that the others are in, or are cut from."""
    if fitted := [e for e in things if not e.plays("fitted")] if stage.playing("fitted") else []:
        return fitted[0]
    if vessels := [e for e in things if e.plays("vessel") and e.dimension == 3]:
        return vessels[0]
    for word in stage.find(
        "prep:from", "prep:in", "prep:inside", "prep:out", "prep:through", "prep:on", "cue:remove"
    ):
        sentence = stage.sentence(word.at)
        before, after = (
            next((e for e in stage.mentioned(*span) if e in things), None)
            for span in ((sentence[0].at, word.at), (word.at, word.at + 9))
        )
        opens = word is sentence[0] or stage.words[word.at + 1].is_("of") and word.is_("cue")
        if after and after is not before and (before and not word.is_("cue") or opens):
            return after
    return things[0]


def _share_taken(stage: Stage) -> Expr | None:
    """`a quarter of it is removed`."""
    for word in stage.words:
        is_share = (
            word.is_("factor")
            and float(word.value) < 1
            or word.is_("amount")
            and word.unit in (None, "%")
            and not word.is_count
        )
        if (
            (is_share or word.unit == "%")
            and not word.is_used
            and stage.words[word.at + 1].is_("of", "det")
            and any(w.is_("cue:remove") for w in stage.sentence(word.at))
        ):
            word.is_used = True
            return number(float(word.value)) if word.is_("factor") else stage.amount(word)
    return None


def _at_corners(stage: Stage, pieces: list[Entity]) -> bool:
    """Whether pieces come from corners. `each corner` counts four of them."""
    for corner in (e for e in stage.playing("spot") if "corner" in e.nouns):
        words = stage.words[corner.at : corner.at + 4]
        is_each = (
            words[0].is_("det:each")
            or corner.is_plural
            and (not corner.count or corner.count.size == 4)
        )
        if corner.count:
            corner.count.is_used = is_each or bool(
                pieces[0].count and pieces[0].count.size == corner.count.size
            )
        if is_each and len(pieces) == 1 and not pieces[0].count:
            pieces[0].count = type(words[0])("amount", "", "4", 0, 0, number=number(4))
        return True
    return False


def _is_of_rest(
    stage: Stage, measure: Measure, whole: Entity, pieces: list[Entity], last: int
) -> bool:
    owner, sentence = measure.owner, stage.sentence(measure.at)
    is_marked = measure.has("remaining", "new") or bool(owner and owner.tags & {"remaining", "new"})
    is_marked |= measure.is_asked and any(
        w.is_("cue:left", "cue:not", "prep:between", "prep:outside", "qual:remaining")
        and w.at > measure.at
        for w in sentence
    )
    if (
        is_marked
        or not measure.is_asked
        or measure.has("old")
        or owner in pieces
        or owner
        and "old" in owner.tags
    ):
        return is_marked
    if owner is whole and stage.words[measure.end - 1].is_("shape"):
        raise Misread(measure.at, "say whether the whole or what is left is meant")
    if owner and owner is not whole and not owner.plays("whole", "covering", "coating", "filling"):
        said = [
            w
            for w in stage.find("qual:remaining")
            if owner in stage.mentioned(w.at, stage.sentence(w.at)[-1].at)
        ]
        return bool(said)
    return not (owner and owner.plays("covering", "coating") and not measure.has("area"))


def _rest_perimeter(
    stage: Stage, rest: Entity, whole: Entity, pieces: list[Entity], corners: bool, measure: Measure
) -> None:
    outline = stage.of(whole, "perimeter")
    if corners and whole.shape in _BOXY and all(piece.shape in _BOXY for piece in pieces):
        reason = "Cutting a rectangle from a corner leaves the perimeter as it was"
    elif (
        len(pieces) == 1
        and pieces[0].plays("fitted")
        and (pieces[0].shape, whole.shape) == ("square", "rectangle")
    ):
        outline, reason = (
            subtract(outline, multiply(2, stage.of(pieces[0], "side"))),
            "Each long side is shorter by the square's side",
        )
    else:
        raise Misread(measure.at, "it depends on where the cut is")
    stage.link(stage.of(rest, "perimeter"), outline, reason)


def _hollow_out(stage: Stage, rest: Entity, whole: Entity, piece: Entity) -> None:
    piece.shape = "cylinder" if piece.shape == "circle" else piece.shape
    if piece.dimension != 3:
        raise Misread(piece.at)
    rest.shape, rest.parts = "compound", [(whole, False), (piece, True)]
    has_depth = any(m.has("height", "depth", "length") for m in stage.measures_of(piece))
    if stage.find("prep:through") and not has_depth and whole.shape in ("cube", "cylinder"):
        stage.link(
            stage.of(piece, "height"), stage.of(whole, "height"), "The hole goes right through"
        )
    elif piece.shape == "cylinder" and any(m.is_asked and m.has("area") for m in stage.spoken()):
        raise Misread(piece.at)


def joined_shapes(stage: Stage) -> None:
    """A rectangle with semicircles or triangles on its sides, or any shapes side by side."""
    parts = [e for e in stage.shaped(2) if e.is_shape_stated]
    if len(parts) > 2 and parts[0].shape == "polygon" and stage.find("cue:join"):
        stage.unshape(parts.pop(0))
    ends = [e for e in parts if e.shape == "semicircle"]
    is_joined = (
        stage.find("cue:join")
        or any(stage.words[w.at - 1].is_("prep:on") for w in stage.find("qual:top"))
        or ends
        and any(e.shape in _BOXY for e in parts)
        or any(
            w.is_("story:make") and stage.words[w.at + 1].is_("prep:from", "of", "prep:by")
            for w in stage.words
        )
    )
    if overlaps := stage.use("cue:overlap") if parts else []:
        *covers, common = sorted(parts, key=lambda e: e.at > overlaps[0].at)
        if (
            sum(e.count.size or 0 if e.count else 1 for e in covers) != 2
            or common.at < overlaps[0].at
        ):
            raise Misread(overlaps[0].at)
        union, areas = (
            stage.derive("whole shape", "region", overlaps[0].at),
            [copies(e, stage.of(e, "area")) for e in covers],
        )
        stage.link(
            stage.of(union, "area"),
            subtract(add(*areas), stage.of(common, "area")),
            "The overlap is counted once",
        )
    for group in (e for e in stage.entities if e.count and len(e.members) == e.count.size):
        group.count.is_used, group.shape = True, None  # type: ignore[union-attr]
    if len(parts) < 2 or not is_joined or stage.result:
        return
    body = next((e for e in parts if e.shape in _BOXY), parts[0])
    others = [e for e in parts if e is not body]
    stage.use("cue:join", "qual:top")
    if body.nouns[0] != body.shape and not stage.words[body.at + 1].is_("shaped"):
        named = stage.enter(body.nouns[0], None, body.at - 1)
        body.nouns = [body.shape or ""]
        for measure in stage.measures_of(body, is_asked=True):
            measure.owner = body if stage.words[measure.end - 1].is_("shape") else named
        stage.entities.insert(0, stage.entities.pop())
    whole = next(
        (
            e
            for e in stage.entities
            if not e.shape
            and not e.plays("person", "spot", "edging", "covering")
            and e.at < min(p.at for p in parts)
            and not e.tags
        ),
        None,
    )
    whole = whole or stage.enter("whole shape", None)
    whole.shape, whole.is_derived, stage.result = "region", True, whole
    whole.roles -= {"border", "opening"}
    shared = [_shared_edge(stage, body, other) for other in others]
    stage.link(
        stage.of(whole, "area"),
        add(*(copies(e, stage.of(e, "area")) for e in parts)),
        "The area is the sum of the parts",
    )
    for measure in stage.measures_of(whole, is_asked=False):
        measure.owner = (
            body
            if measure.has("length", "width")
            and not measure.has("total")
            and not ends[1:]
            and measure.has("width")
            else whole
        )
    if None not in shared and not body.count:
        hidden = [
            copies(e, multiply(2, edge)) for e, edge in zip(others, shared, strict=True) if edge
        ]
        outline = subtract(add(*(copies(e, stage.of(e, "perimeter")) for e in parts)), add(*hidden))
        stage.link(
            stage.of(whole, "perimeter"),
            outline,
            "An edge where two parts meet is no part of the outline",
        )
    elif stage.spoken("perimeter"):
        raise Misread(body.at, "it is not said where the parts meet")


def _shared_edge(stage: Stage, body: Entity, other: Entity) -> Expr | None:
    """The edge by which a part is joined to a rectangle."""
    edges = {
        "semicircle": "diameter",
        "equilateral triangle": "side",
        "isosceles triangle": "base",
        "triangle": "base",
        "square": "side",
    }
    sides = stage.take_places("side", "width", "length", "diameter", "base")
    ends = [e for e in stage.playing("spot") if "end" in e.nouns]
    is_each = any(p.has("each") for p in sides) or any(
        e.is_plural or stage.words[e.at].is_("det:each") for e in ends
    )
    if is_each and not other.count:
        count = (
            4
            if body.shape == "square" and sides and not any(p.has("opposite", "#2") for p in sides)
            else 2
        )
        other.count = type(stage.words[0])("amount", "", "", 0, 0, number=number(count))
        if (
            body.shape == "rectangle"
            and sides
            and not any(p.has("shortest", "longest", "width") for p in sides)
        ):
            raise Misread(other.at)
    for end in ends:
        if end.count and other.count and end.count.size == other.count.size:
            end.count.is_used = True
    if other.shape not in edges or body.shape not in _BOXY:
        return None
    edge = stage.of(other, edges[other.shape])
    if any(
        m.has("diameter", "radius", "base", "side")
        for m in stage.measures_of(other, is_asked=False)
    ):
        return edge
    senses = {sense for place in sides for sense in place.bag}
    has_height = any(m.has("height") for m in stage.measures_of(body))
    side = (
        "side"
        if body.shape == "square"
        else "longest side"
        if "longest" in senses
        else "shortest side"
        if "shortest" in senses or ends
        else "width"
        if "width" in senses or has_height and any(m.has("width") for m in stage.measures_of(body))
        else None
    )
    if side is None:
        raise Misread(other.at, "it is not said which side it is on")
    stage.link(edge, stage.of(body, side), f"It stands on a side of the {body.shape}")
    return edge


def dividing(stage: Stage) -> None:
    """A shape that is cut into equal pieces, or a ring between two circles."""
    circles = [e for e in stage.entities if e.shape == "circle"]
    if len(circles) == 2 and (
        stage.find("sort:concentric") or any(e.shape == "ring" for e in stage.entities)
    ):
        stage.use("sort:concentric", "prep:between")
        ring = next((e for e in stage.entities if e.shape == "ring"), None) or stage.derive(
            "ring", "ring", 0
        )
        stage.result = ring
        radii = [stage.of(circle, "radius") for circle in circles]
        for side, extreme in (("outer", "max"), ("inner", "min")):
            stage.link(
                stage.of(ring, f"{side} radius"),
                apply(extreme, *radii),
                "The ring lies between the circles",
            )
        return
    for cue in stage.find("cue:divide", "cue:remove"):
        pieces = [e for e in stage.mentioned(cue.at, cue.at + 3) if e.count and "equal" in e.sorts]
        wholes = [e for e in stage.shaped() if e not in pieces]
        if not pieces or len(wholes) != 1 or not pieces[0].count or not pieces[0].count.number:
            continue
        (piece,), (whole,), count = pieces, wholes, pieces[0].count.number
        cue.is_used = pieces[0].count.is_used = True
        piece.count, piece.is_plural, stage.result = None, False, piece
        piece.roles.discard("piece")
        reason = "The pieces are equal"
        if whole.shape == "circle" and piece.shape in (None, "sector"):
            piece.shape = "sector"
            stage.link(
                stage.of(piece, "radius"), stage.of(whole, "radius"), "It is part of the circle"
            )
            stage.link(stage.of(piece, "angle"), divide(number(360), count), reason)
        else:
            size = "volume" if whole.dimension == 3 else "area"
            piece.shape = piece.shape or ("lump" if whole.dimension == 3 else "region")
            stage.link(stage.of(piece, size), divide(stage.of(whole, size), count), reason)


def shares(stage: Stage) -> None:
    """`what fraction of the square is covered by the circle` compares areas, or volumes."""
    measures = stage.spoken("extent")
    for measure in measures:
        if measure.has("share"):
            later = [
                e for e in stage.mentioned(measure.at, stage.sentence(measure.at)[-1].at) if e.shape
            ]
            is_rest = bool(stage.result and stage.result.is_derived)
            measure.owner = stage.result if is_rest else later[-1] if later else None
        if measure.owner and measure.owner.dimension > 1:
            is_solid = measure.owner.dimension == 3
            measure.meaning = stage.of(measure.owner, "volume" if is_solid else "area")
