"""Plane shapes that are joined along their sides, or that overlap."""

from gold_core.algebra.expressions import Expr, add, multiply, number, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.stage import BOXY, Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word


def joined_shapes(stage: Stage) -> None:
    """A rectangle with semicircles or triangles on its sides, or any shapes side by side."""
    parts = [e for e in stage.shaped(2) if e.is_shape_stated]
    if len(parts) > 2 and parts[0].shape == "polygon" and stage.find("cue:join"):
        stage.unshape(parts.pop(0))
    ends = [e for e in parts if e.shape == "semicircle"]
    is_joined = (
        stage.find("cue:join")
        or any(stage.words[w.at - 1].is_("prep:on") for w in stage.find("qual:top"))
        or any(
            w.is_("story:make", "story:draw") and stage.words[w.at + 1].is_("prep:on")
            for w in stage.words
        )
        and any(place.has("side") for place in stage.places)
        and not stage.find("prep:inside", "prep:in", "cue:remove")
        or ends
        and any(e.shape in BOXY for e in parts)
        or any(
            w.is_("story:make") and stage.words[w.at + 1].is_("prep:from", "of", "prep:by")
            for w in stage.words
        )
    )
    if overlaps := stage.use("cue:overlap") if parts else []:
        parts += [e for e in stage.shaped(2) if e.shape == "region" and e.at > overlaps[0].at]
        *covers, common = sorted(parts, key=lambda e: e.at > overlaps[0].at)
        if (
            sum(e.count.size or 0 if e.count else 1 for e in covers) != 2
            or common.at < overlaps[0].at
        ):
            raise Misread(overlaps[0].at)
        union, areas = (
            stage.derive("whole shape", "region", overlaps[0].at),
            [stage.copies(e, stage.of(e, "area")) for e in covers],
        )
        stage.link(
            stage.of(union, "area"),
            subtract(add(*areas), stage.of(common, "area")),
            "The overlap is counted once",
        )
    for group in stage.entities:
        if group.count and len(group.members) == group.count.size:
            group.count.is_used, group.shape = True, None
    splits = [
        w
        for w in stage.find("cue:divide")
        if stage.words[w.at + 1].is_("prep:into") and not w.is_used
    ]
    if (
        splits
        and len(parts) > 1
        and all(e.at > splits[0].at and stage.measures_of(e, False) for e in parts)
    ):
        is_joined, splits[0].is_used = True, True
    if (
        len(parts) < 2
        or not is_joined
        or stage.result
        or any(e.shape == "sloping line" for e in parts)
    ):
        return
    body = next((e for e in parts if e.shape in BOXY), parts[0])
    others = [e for e in parts if e is not body]
    stage.use("cue:join", "qual:top", "prep:outside")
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
    for one in (whole, body):
        one.roles -= {"border", "opening"}
    for count in [
        m for m in stage.measures_of(whole, is_asked=False) if m.bag == {"number", "side"}
    ]:
        stage.take(count)
    shared = [_shared_edge(stage, body, other) for other in others]
    stage.link(
        stage.of(whole, "area"),
        add(*(stage.copies(e, stage.of(e, "area")) for e in parts)),
        "The area is the sum of the parts",
    )
    for height in [m for m in stage.spoken("height") if _is_overall(stage, m) and len(others) == 1]:
        rise = "radius" if others[0].shape == "semicircle" else "height"
        height.meaning = add(stage.of(body, "height"), stage.of(others[0], rise))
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
            stage.copies(e, multiply(2, edge))
            for e, edge in zip(others, shared, strict=True)
            if edge
        ]
        outline = subtract(
            add(*(stage.copies(e, stage.of(e, "perimeter")) for e in parts)), add(*hidden)
        )
        stage.link(
            stage.of(whole, "perimeter"),
            outline,
            "An edge where two parts meet is no part of the outline",
        )
    elif stage.spoken("perimeter"):
        raise Misread(body.at, "it is not said where the parts meet")


def _is_overall(stage: Stage, height: Measure) -> bool:
    """Whether a height is the total one, or that of the peak above the ground."""
    sentence = stage.sentence(height.at)
    is_of_the_peak = has(sentence, "'peak", "'apex", "'ridge") and has(
        sentence, "@ground", "@floor"
    )
    return height.has("total") or is_of_the_peak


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
        e.is_plural and stage.words[e.at].size != 1 or stage.words[e.at].is_("det:each")
        for e in ends
    )
    if is_each and not other.count:
        count = (
            4
            if body.shape == "square" and sides and not any(p.has("opposite", "#2") for p in sides)
            else 2
        )
        other.count = Word("amount", "", "", 0, 0, number=number(count))
        if (
            body.shape == "rectangle"
            and sides
            and not any(p.has("shortest", "longest", "width") for p in sides)
        ):
            raise Misread(other.at)
    for end in ends:
        if end.count and other.count and end.count.size == other.count.size:
            end.count.is_used = True
    if other.shape not in edges or body.shape not in BOXY:
        return None
    edge = stage.of(other, edges[other.shape])
    if any(
        m.has("diameter", "radius", "base", "side")
        for m in stage.measures_of(other, is_asked=False)
    ):
        if ends and body.shape == "rectangle" and len(stage.measures_of(body, False)) == 1:
            stage.link(stage.of(body, "width"), edge, "It spans the end of the rectangle")
        return edge
    senses = {sense for place in sides for sense in place.bag}
    has_height = any(m.has("height") for m in stage.measures_of(body))
    is_on_top = has(stage.words, "'topped", "'surmounted", "'on top of", "qual:top")
    side = (
        "side"
        if body.shape == "square"
        else "longest side"
        if "longest" in senses
        else "shortest side"
        if "shortest" in senses or ends and not is_on_top
        else "length"
        if has_height and is_on_top and any(m.bag == {"length"} for m in stage.measures_of(body))
        else "width"
        if "width" in senses or has_height and any(m.has("width") for m in stage.measures_of(body))
        else None
    )
    if side is None:
        raise Misread(other.at, "it is not said which side it is on")
    stage.link(edge, stage.of(body, side), f"It stands on a side of the {body.shape}")
    return edge


def running_track(stage: Stage) -> None:
    """Two straights and two semicircular ends enclose a rectangle and a circle."""
    straights, ends = (
        stage.playing("straight"),
        [e for e in stage.entities if e.shape == "semicircle"],
    )
    if (
        len(straights) != 1
        or not straights[0].is_plural
        or len(ends) != 1
        or any(e.count and e.count.size != 2 for e in straights + ends)
    ):
        return
    (straight,), (end,) = straights, ends
    straight.shape, end.count, end.is_plural = "line", None, False
    track = next(iter(stage.playing("border")), None) or stage.enter("track", None)
    track.shape, track.is_derived, stage.result = "region", True, track
    track.roles.clear()
    length = stage.of(straight, "length")
    outline = add(multiply(2, length), multiply(2, stage.of(end, "arc")))
    area = add(multiply(length, stage.of(end, "diameter")), multiply(2, stage.of(end, "area")))
    stage.link(stage.of(track, "perimeter"), outline, "Two straights and two arcs")
    stage.link(stage.of(track, "area"), area, "A rectangle and two semicircles")
    stage.use("cue:join")
    for word in stage.words:
        word.is_used |= word.size == 2 and word.is_count
    for measure in stage.spoken("length", "distance"):
        if measure.is_asked and (measure.has("turns") or measure.owner is track):
            measure.owner, measure.bag = track, {"perimeter"}
