"""What is left of a shape or a solid when pieces are taken out, and equal pieces of one."""

import math

from gold_core.algebra.expressions import Expr, add, multiply, number, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.scenes.fitting import asks_for_the_rest
from gold_core.reading.things.scenes.hollows import hollow_out
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.stage import BOXY, Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word

_SPANS = {"length", "width", "height", "dimension", "side", "radius", "diameter"}


def remainders(stage: Stage) -> None:
    """What is left of a shape or a solid when pieces are taken out."""
    _hole_in_a_ring(stage)
    cuts = [w for w in stage.find("cue:remove", "cue:not") if not w.is_used]
    holes = stage.playing("hole")
    if (
        not (cuts or holes or asks_for_the_rest(stage))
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
    if (
        not things
        or any(thing.shape in ("angle", "polygon", "sloping line") for thing in things)
        or any(m.has("number") for m in stage.spoken())
    ):
        return
    if [thing.shape for thing in things if thing.shape != "frustum"] == ["cone", "cone"]:
        return  # a tip, more likely than a hollow
    whole = _whole(stage, things)
    pieces = [e for e in things if e is not whole]
    for piece in pieces:
        if _least_span(stage, piece) > (_least_span(stage, whole) or math.inf):
            raise Misread(piece.at, "it is too large to be cut from the other")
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
        piece.roles -= {"hole", "opening"}
    for word in stage.find("prep:between", "prep:outside"):
        word.is_used = True
    corners = _at_corners(stage, pieces)
    if whole.dimension == 2:
        stage.places = [place for place in stage.places if place.bag != {"side"} or place.is_plural]
    for vague in [m for m in stage.asked() if m.bag == {"size"}]:
        vague.bag = {"area" if whole.dimension == 2 else "volume"}
    if _asks_for_the_piece(stage, pieces):
        return
    for cut in stage.spoken("share"):  # `what fraction was cut out` is of the pieces
        later = [word for word in stage.sentence(cut.at) if word.at >= cut.at]
        is_kept = stage.find("qual:remaining") or any("fitted" in one.roles for one in pieces)
        if is_kept and has(later, "'thrown away", "'discarded"):
            continue
        if has(later, "cue:remove", "'used") and not has(
            later, "cue:left", "cue:not", "qual:remaining"
        ):
            if not pieces or whole.dimension == 3:
                raise Misread(cut.at)
            cut.meaning = add(*(stage.copies(piece, stage.of(piece, "area")) for piece in pieces))
            return
    is_solid = whole.dimension == 3
    rest = stage.derive(
        "remaining solid" if is_solid else "remaining part",
        "lump" if is_solid else "region",
        whole.at,
    )
    size = "volume" if is_solid else "area"
    if (
        is_solid
        and len(pieces) == 1
        and not pieces[0].count
        and "lump" not in (pieces[0].shape, whole.shape)
    ):
        hollow_out(stage, rest, whole, pieces[0])
    else:
        taken = [stage.copies(piece, stage.of(piece, size)) for piece in pieces] or [
            multiply(share or number(0), stage.of(whole, size))
        ]
        if any(piece.dimension != whole.dimension for piece in pieces):
            raise Misread(pieces[0].at)
        stage.link(
            stage.of(rest, size),
            subtract(stage.of(whole, size), add(*taken)),
            "The whole less what is taken away",
        )
    for measure in stage.spoken():
        if _is_of_rest(stage, measure, whole, pieces):
            measure.owner = rest
            if measure.has("perimeter"):
                _rest_perimeter(stage, rest, whole, pieces, corners, measure)
            elif (
                not measure.has(size, "amount", "cost", "mass", "extent", "number")
                and not rest.parts
            ):
                raise Misread(measure.at)


def _least_span(stage: Stage, thing: Entity) -> float:
    """How wide a rectangle, a square or a circle is at its narrowest; 0 if that isn't given."""
    spans = [
        size_of(stage, measure) * (1 + measure.has("radius"))
        for measure in stage.measures_of(thing, is_asked=False)
        if measure.bag - {"each", "square"} <= _SPANS
    ]
    needed = {"rectangle": 2, "square": 1, "circle": 1}.get(thing.shape or "")
    return min(spans) if len(spans) == needed else 0


def _hole_in_a_ring(stage: Stage) -> None:
    rings = [entity for entity in stage.shaped() if entity.shape == "ring"]
    for hole in stage.playing("hole") if len(rings) == 1 else ():
        own = stage.measures_of(hole)
        if all(measure.bag in ({"radius"}, {"diameter"}) for measure in own):
            for measure in stage.measures_of(rings[0]):
                measure.bag |= {"outer"} if measure.has("radius", "diameter") else set()
            for measure in own:
                measure.bag.add("inner")
            hole.roles.clear()
            stage.merge(hole, rings[0])


def _asks_for_the_piece(stage: Stage, pieces: list[Entity]) -> bool:
    """`the volume removed` is a measured piece's own; what is cut away from round one is waste."""
    for measure in [m for m in stage.asked() if not m.has("remaining", "extent")]:
        after = next(
            w for w in stage.words[measure.end :] if not w.is_("be", "which", "filler", "have")
        )
        if after.is_("cue:remove") and (
            not pieces or any(stage.measures_of(e, is_asked=False) for e in pieces)
        ):
            if (
                len(pieces) != 1
                or pieces[0].count
                or not stage.measures_of(pieces[0], is_asked=False)[1:]
                and pieces[0].shape == "cylinder"
            ):
                raise Misread(measure.at)
            measure.owner = stage.result = pieces[0]
            return True
    return False


def _whole(stage: Stage, things: list[Entity]) -> Entity:
    """The thing that the others are in, or are cut from."""
    things = [thing for thing in things if not thing.plays("hole")] or things
    if fitted := [e for e in things if not e.plays("fitted")] if stage.playing("fitted") else []:
        return fitted[0]
    if len(larger := [e for e in things if "longest" in e.tags]) == 1 and any(
        "shortest" in e.tags for e in things
    ):
        return larger[0]
    if sorted(e.shape or "" for e in things) == ["circle", "sector"]:
        return next(e for e in things if e.shape == "circle")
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
        is_direct = any(stage.mentioned(word.at, word.at + 2)) or not word.is_("prep:in")
        is_direct = is_direct or has(stage.words[word.at : word.at + 4], "of")
        opens = (
            word is sentence[0]
            and is_direct
            or stage.words[word.at + 1].is_("of")
            and word.is_("cue")
        )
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
            and has(stage.sentence(word.at), "cue:remove")
        ):
            word.is_used = True
            return stage.factor(word)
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
            pieces[0].count = Word("amount", "", "", 0, 0, number=number(4))
        return True
    return False


def _is_of_rest(stage: Stage, measure: Measure, whole: Entity, pieces: list[Entity]) -> bool:
    owner, sentence = measure.owner, stage.sentence(measure.at)
    if measure.has("extent"):
        return measure.has("share")
    if measure.is_asked and owner is whole and has(sentence, "'now"):
        return True
    is_marked = measure.has("remaining", "new") or bool(owner and owner.tags & {"remaining", "new"})
    if owner in pieces and not is_marked and owner in stage.mentioned(measure.at, measure.end):
        return False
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


def _bite(stage: Stage, piece: Entity, corners: bool) -> Expr | None:
    """The outline that is lost to a quarter circle at a corner, or a semicircle in a side."""
    is_in_a_side = piece.shape == "semicircle" and stage.find("measure:side")
    is_cornered = piece.shape == "quarter circle" and corners
    return stage.of(piece, "diameter") if is_cornered or is_in_a_side else None


def _rest_perimeter(
    stage: Stage, rest: Entity, whole: Entity, pieces: list[Entity], corners: bool, measure: Measure
) -> None:
    outline = stage.of(whole, "perimeter")
    if corners and whole.shape in BOXY and all(piece.shape in BOXY for piece in pieces):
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
    elif (
        len(pieces) == 1 and whole.shape in BOXY and (straight := _bite(stage, pieces[0], corners))
    ):
        gain = stage.copies(pieces[0], subtract(stage.of(pieces[0], "arc"), straight))
        outline, reason = add(outline, gain), "An arc takes the place of the straight edges"
    else:
        raise Misread(measure.at, "it depends on where the cut is")
    stage.link(stage.of(rest, "perimeter"), outline, reason)
