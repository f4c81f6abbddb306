"""One thing made into another: bent, melted, rolled, folded, spun or stacked."""

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, subtract
from gold_core.reading.things.scenes.regions import copies
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_POINTED = ("cone", "hemisphere", "square pyramid", "rectangular pyramid")
_ROUND = ("cone", "hemisphere", "cylinder")


def bending(stage: Stage) -> None:
    """A wire is as long as the perimeter of each shape that it is bent into."""
    shapes = [e for e in stage.shaped(2) if not e.plays("piece")]
    cords = [e for e in stage.playing("cord", "edging") if e not in shapes]
    is_reused = (
        len(shapes) > 1
        and (cords or stage.playing("cord"))
        and stage.find("story:make", "cue:melt")
    )
    if (
        not (stage.find("cue:bend") or is_reused)
        or stage.shaped(3)
        or not shapes
        or stage.find("cue:remove", "cue:divide")
    ):
        return
    stage.use("cue:bend", "cue:melt", "qual:same")
    lengths = [copies(shape, stage.of(shape, "perimeter")) for shape in shapes]
    for measure in stage.spoken("length", "size"):
        if (
            measure.owner
            and measure.owner.plays("cord", "edging")
            and (measure.owner in cords or measure.owner.shape != "rectangle")
        ):
            measure.meaning = lengths[0]
    for length in lengths[1:]:
        stage.link(length, lengths[0], "Bending keeps the length")
    stage.result = shapes[-1]
    for measure in stage.spoken("area"):
        if measure.owner in cords or measure.owner is None and not measure.is_asked:
            named = [
                e for e in stage.mentioned(0, stage.sentence(measure.at)[-1].at) if e in shapes
            ]
            measure.owner = named[-1] if named else None


def melting(stage: Stage) -> None:
    """What is melted, or dug out and spread, keeps its volume."""
    cues = (
        stage.find("cue:melt")
        or [w for w in stage.find("story:draw") if stage.words[w.at + 1].is_("prep:into")]
        or stage.find("story:dig")
        and stage.find("story:spread")
    )
    for cord in stage.playing("cord") if cues else ():
        cord.shape = cord.shape or "cylinder"
    for platform in stage.shaped(2) if cues and cues[0].is_("story:spread") else ():
        platform.shape = {"rectangle": "cuboid", "circle": "cylinder"}.get(
            platform.shape or "", platform.shape
        )
    for coin in stage.playing("coin") if cues else ():
        coin.shape = "cylinder"
    solids = [e for e in stage.shaped(3) if e.is_shape_stated or stage.measures_of(e)]
    if not cues or len(solids) < 2:
        return
    stage.use("cue:melt", "story:cast")
    turn = next(
        (
            w.at
            for w in stage.words[cues[0].at :]
            if w.is_("prep:into", "story:make", "like", "story:spread")
        ),
        cues[0].at,
    )
    sources = [e for e in solids if e.at < turn]
    if len(sources) in (0, len(solids)):
        sources = solids[:1] if len(solids) == 2 else []
    targets = [e for e in solids if e not in sources]
    if not sources:
        raise Misread(cues[0].at)
    stage.result = targets[-1]
    counted = next((m for m in stage.spoken("number") if m.is_asked and m.owner in solids), None)
    if counted and counted.owner:
        own, other = (targets, sources) if counted.owner in targets else (sources, targets)
        if len(own) > 1:
            raise Misread(counted.at)
        ratio = divide(_volume(stage, other), stage.of(counted.owner, "volume"))
        counted.meaning = apply("floor" if own is targets else "ceil", ratio)
        goal = stage.goal_of(counted)
        goal.kind, goal.label = "count", "number"
    else:
        stage.link(_volume(stage, targets), _volume(stage, sources), "The volume stays the same")


def _volume(stage: Stage, solids: list[Entity]) -> Expr:
    return add(*(copies(solid, stage.of(solid, "volume")) for solid in solids))


def _made(stage: Stage, shape: str, at: int) -> Entity:
    """The solid that an event makes: the one that the words name, or a new one."""
    named = [
        e
        for e in stage.entities
        if e.shape == shape
        or not e.is_shape_stated
        and e.plays("vessel", "pipe", "whole")
        and e.at > at
    ]
    for other in named[1:]:
        stage.merge(other, named[0])
    made = named[0] if named else stage.enter(shape, shape, at)
    made.shape, stage.result = shape, made
    return made


def halving(stage: Stage) -> None:
    """A sheet that is folded in half has half its area."""
    cues, flat = stage.find("cue:fold"), stage.shaped(2)
    halves = [w for cue in cues for w in stage.words[cue.at : cue.at + 4] if w.is_("factor:0.5")]
    if halves and len(flat) == 1 and not stage.result:
        folded = stage.derive(f"folded {flat[0].nouns[0]}", "region", cues[0].at)
        stage.link(
            stage.of(folded, "area"), divide(stage.of(flat[0], "area"), 2), "It is folded in half"
        )
        for measure in stage.spoken():
            if measure.is_asked and not measure.has("area"):
                raise Misread(measure.at, "it depends on where the fold is")
            measure.owner = folded if measure.is_asked and not measure.has("old") else measure.owner
        halves[0].is_used = cues[0].is_used = True


def folding(stage: Stage) -> None:
    """A sheet rolled into a tube or a cone, or folded into an open box."""
    cues, flat = stage.find("cue:roll", "cue:fold", "cue:bend"), stage.shaped(2)
    if (
        not cues
        or not flat
        or stage.result
        and stage.result.shape != "sector"
        or not stage.shaped(3)
        and not stage.playing("vessel")
    ):
        return
    sheet = next(
        (e for e in flat if e.shape in ("sector", "semicircle", "quarter circle")), flat[0]
    )
    if sheet.shape in ("sector", "semicircle", "quarter circle"):
        cone = _made(stage, "cone", cues[0].at)
        stage.link(
            stage.of(cone, "slant height"),
            stage.of(sheet, "radius"),
            "The radius becomes the slant height",
        )
        stage.link(
            stage.of(cone, "perimeter"),
            stage.of(sheet, "arc"),
            "The arc becomes the rim of the base",
        )
        stage.use("cue:remove", "cue:open")
    elif len(flat) == 2 and any(word.text == "corner" for word in stage.words):
        _open_box(stage, flat, cues[0].at)
    elif (
        len(flat) == 1
        and sheet.shape in ("rectangle", "square")
        and any(e.shape == "cylinder" for e in stage.entities)
    ):
        _tube(stage, sheet, _made(stage, "cylinder", cues[0].at))
    else:
        return
    stage.use("cue:roll", "cue:fold", "cue:bend")


def _open_box(stage: Stage, flat: list[Entity], at: int) -> None:
    def size(entity: Entity) -> float:
        sizes = [word.size or 0 for m in stage.measures_of(entity) if (word := stage.word_of(m))]
        return max(sizes, default=0)

    corner, sheet = sorted(flat, key=size)
    if corner.shape != "square" or sheet.shape not in ("rectangle", "square"):
        raise Misread(at)
    box, side = _made(stage, "cuboid", at), stage.of(corner, "side")
    box.sorts.add("open")
    for span in ("length", "width"):
        stage.link(
            stage.of(box, span),
            subtract(stage.of(sheet, span), multiply(2, side)),
            "A square is cut from each end",
        )
    stage.link(stage.of(box, "height"), side, "The flaps are as high as the squares")
    stage.use("cue:remove", "cue:open", "qual:remaining")
    stage.take_places("side")
    for entity in (corner, *stage.playing("spot")):
        if entity.count and entity.count.size == 4:
            entity.count.is_used = True


def _tube(stage: Stage, sheet: Entity, tube: Entity) -> None:
    height, rim = stage.of(tube, "height"), stage.of(tube, "perimeter")
    along = [
        p
        for p in stage.take_places("length", "width", "side")
        if stage.words[p.at - 1].is_("prep:along")
    ]
    if sheet.shape == "square" or along and along[0].bag in ({"length"}, {"width"}):
        first = "width" if along and along[0].has("width") else "length"
        stage.link(rim, stage.of(sheet, first), "The edge that is rolled becomes the circumference")
        stage.link(
            height,
            stage.of(sheet, "length" if first == "width" else "width"),
            "The other edge is the height",
        )
    elif any(
        m.has("height", "radius", "perimeter") for m in stage.measures_of(tube, is_asked=False)
    ):
        stage.link(
            stage.of(tube, "lateral area"),
            stage.of(sheet, "area"),
            "The sheet becomes the curved surface",
        )
    else:
        raise Misread(sheet.at, "say which edge becomes the height")
    stage.use("cue:not", "cue:overlap")


def spinning(stage: Stage) -> None:
    """A rectangle, a right triangle or a semicircle that turns about a side sweeps out a solid."""
    cues, flat = stage.find("cue:spin"), stage.shaped(2)
    shapes = {
        "rectangle": "cylinder",
        "square": "cylinder",
        "right triangle": "cone",
        "semicircle": "sphere",
        "circle": "sphere",
    }
    if not cues or cues[0].is_used or len(flat) != 1 or flat[0].shape not in shapes:
        return
    (figure,), at = flat, cues[0].at
    solid = _made(stage, shapes[figure.shape or ""], at)
    cues[0].is_used = True
    for turn in [m for m in stage.spoken("angle") if (w := stage.word_of(m)) and w.size == 360]:
        stage.take(turn)
    stage.take_places("turns")
    axes = [
        m
        for m in stage.places + stage.spoken()
        if m.at > at
        and not m.is_asked
        and m.owner in (figure, None)
        and stage.words[m.at].sentence == cues[0].sentence
    ]
    stage.take_places("side", "leg", "length", "width", "diameter")
    if solid.shape == "sphere":
        stage.link(
            stage.of(solid, "radius"), stage.of(figure, "radius"), "It turns about a diameter"
        )
        return
    noun = "leg" if solid.shape == "cone" else "side"
    height, sides = (
        stage.of(solid, "height"),
        [stage.of(figure, f"{rank} {noun}") for rank in ("longest", "shortest")]
        if figure.shape != "square"
        else [stage.of(figure, "side")] * 2,
    )
    stage.link(
        height, _axis(stage, figure, axes, noun, at), "The side that it turns about is the height"
    )
    stage.link(
        stage.of(solid, "radius"), subtract(add(*sides), height), "The other side is the radius"
    )


def _axis(stage: Stage, figure: Entity, axes: list[Measure], noun: str, at: int) -> Expr:
    if figure.shape == "square":
        return stage.of(figure, "side")
    for axis in axes:
        if axis.meaning is None and stage.fact_of(axis):
            return stage.take(axis)
        if ranks := axis.bag & {"longest", "shortest"}:
            return stage.of(figure, f"{ranks.pop()} {noun}")
        if axis.bag in ({"length"}, {"width"}):
            return stage.of(figure, min(axis.bag))
    raise Misread(at, "say which side it turns about")


def stacking(stage: Stage) -> None:
    """Solids that are joined on one axis, and cubes that are set in a row."""
    solids = [e for e in stage.shaped(3) if e.is_shape_stated]
    cues = stage.find("cue:join") or [
        w for w in stage.find("story:make") if stage.words[w.at + 1].is_("prep:from", "of")
    ]
    ends = [e for e in stage.playing("spot") if "end" in e.nouns]
    if stage.result or not (
        cues
        or len(solids) == 2
        and (ends or stage.find("qual:top"))
        and solids[1].shape in _POINTED
    ):
        return
    if (
        solids
        and solids[0].shape == "cube"
        and solids[0].count
        and any(w.text in ("end to end", "side by side") for w in cues)
    ):
        row, side = _made(stage, "cuboid", cues[0].at), stage.of(solids[0], "side")
        for span in ("length", "width", "height"):
            stage.link(
                stage.of(row, span),
                copies(solids[0], side) if span == "length" else side,
                "The cubes stand in a row",
            )
        stage.use("cue:join")
        return
    if len(solids) < 2:
        return
    stage.use("cue:join", "qual:top", "qual:bottom")
    stage.places = [p for p in stage.places if not p.bag <= {"base", "face", "top", "each"}]
    whole = next(
        (
            e
            for e in stage.entities
            if not e.is_shape_stated and not e.plays("person", "spot") and e.at < solids[0].at
        ),
        None,
    )
    whole = (
        whole
        or next((e for e in stage.playing("whole") if not e.shape), None)
        or stage.enter("solid", None)
    )
    parts = sorted(solids, key=lambda e: e.shape in _POINTED)
    doubled = [
        e
        for e in parts
        if e.count
        or e.is_plural
        or any(end.is_plural or stage.words[end.at].is_("det:each") for end in ends)
        and e.shape in _POINTED
    ]
    if len(parts) == 3:
        parts = [parts[1], parts[0], parts[2]]
    elif doubled and (doubled != parts[1:] or doubled[0].count and doubled[0].count.size != 2):
        raise Misread(doubled[0].at)
    elif doubled:
        parts = [parts[1], *parts]
        for entity in (doubled[0], *ends):
            if entity.count:
                entity.count.is_used = True
    whole.shape, whole.is_derived, stage.result = "compound", True, whole
    whole.parts = [(part, False) for part in parts]
    _share_widths(stage, whole, list(dict.fromkeys(parts)))


def _share_widths(stage: Stage, whole: Entity, parts: list[Entity]) -> None:
    """A part with no width of its own is as wide as the part that it meets."""
    stage.places = [
        p
        for p in stage.places
        if not (p.has("same", "equal") and p.has("radius", "diameter", "base"))
    ]
    widths = ("radius", "diameter", "side", "width", "dimension", "across")
    for measure in stage.spoken("radius", "diameter"):
        if measure.owner not in parts and not measure.is_asked:
            measure.owner = next((part for part in parts if part.shape in _ROUND), None)
    for measure in stage.spoken("slant"):
        if measure.owner not in parts:
            measure.owner = next(
                (part for part in parts if part.shape in ("cone", "square pyramid")), None
            )
    for measure in stage.spoken("total"):
        if measure.has("height", "length"):
            measure.owner = whole
    sized = [
        part
        for part in parts
        if any(m.has(*widths) for m in stage.measures_of(part, is_asked=False))
    ] or parts[:1]
    for part in (part for part in parts if part not in sized):
        if part.shape in _ROUND and sized[0].shape in _ROUND:
            stage.link(
                stage.of(part, "radius"),
                stage.of(sized[0], "radius"),
                "The parts meet at one circle",
            )
        elif {part.shape, sized[0].shape} <= {"cube", "square pyramid", "pyramid"}:
            part.shape = "square pyramid" if part.shape == "pyramid" else part.shape
            stage.link(
                stage.of(part, "side"), stage.of(sized[0], "side"), "The parts meet at one square"
            )
        else:
            raise Misread(part.at, "its width is not given")
    for group in stage.playing("whole"):
        if group is not whole and not group.shape and not group.tags - {"new"}:
            stage.merge(group, whole)


def sameness(stage: Stage) -> None:
    """`the same perimeter as`, `equal areas`."""
    for place in [
        p for p in stage.places if p.has("same", "equal") and not p.has("side", "angle", "time")
    ]:
        shaped = stage.shaped()
        named = [
            e
            for e in stage.mentioned(
                stage.sentence(place.at)[0].at, stage.sentence(place.at)[-1].at
            )
            if e in shaped
        ]
        pair = named if len(named) == 2 else shaped
        if len(pair) == 2:
            stage.places.remove(place)
            listed = [p for p in stage.places if p.end == place.end and not p.has("same", "equal")]
            for measure in (place, *listed):
                senses = " ".join(measure.bag - {"same", "equal"}).replace(
                    "base",
                    "base area"
                    if pair[0].dimension == 3 and measure.bag <= {"base", "same", "equal"}
                    else "base",
                )
                stage.link(stage.of(pair[0], senses), stage.of(pair[1], senses), "Given")
            stage.places = [p for p in stage.places if p not in listed]
