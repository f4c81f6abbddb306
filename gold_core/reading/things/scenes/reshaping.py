"""One thing made into another of the same length or volume: bent or melted."""

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, number, subtract
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Entity, Misread, Stage

_REARRANGED = ("'rearranged", "'reassembled", "'assembled", "'arranged", "'pieced", "cue:join")


_NOT_ALL_OF_IT = (
    "'part|'some_of of? det @cord",
    "prep:into det:a !stop|comma|and+ and det:a sort* shape stop",
)


def bending(stage: Stage) -> None:
    """A wire is as long as the perimeter of each shape that it is bent into."""
    shapes = [e for e in stage.shaped(2) if not e.plays("piece")]
    cords = [e for e in stage.playing("cord", "edging") if e not in shapes]
    if [shape.shape for shape in shapes] == ["rectangle", "parallelogram"]:
        _pulled(stage, *shapes)
    if len(shapes) == 1 and cords and _is_made_in_part(stage, cords[0], shapes[0]):
        return
    if len(shapes) == 2 and cords and _is_shared(stage, cords[0], shapes):
        return
    is_reused = (
        len(shapes) > 1
        and not stage.playing("map")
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
    if said := first_run(stage.words, *_NOT_ALL_OF_IT):
        raise Misread(said[0].at, "it is not said how much of it is used")
    stage.use("cue:bend", "cue:melt", "qual:same")
    lengths = [stage.copies(shape, stage.of(shape, "perimeter")) for shape in shapes]
    for measure in stage.spoken("length", "size"):
        if (
            measure.owner
            and measure.owner.plays("cord", "edging")
            and (measure.owner in cords or measure.owner.shape != "rectangle")
        ):
            measure.meaning = lengths[0]
    for measure in stage.spoken("length") if len(shapes) == 1 and cords else ():
        if measure.is_asked and any(word.text.startswith("straighten") for word in stage.words):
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


def rearranging(stage: Stage) -> None:
    """A circle's thin sectors make a rectangle, half its circumference long and its radius wide."""
    verbs = [word for word in stage.words if has([word], *_REARRANGED)]
    kinds = {word.value for word in stage.find("shape", "shaped")} - {"sector"}
    if not verbs or kinds not in ({"circle", "rectangle"}, {"circle", "parallelogram"}):
        return
    cuts = stage.find("cue:remove", "cue:divide")
    if not cuts or not has(stage.words, "shape:sector", "qual:equal", "'approximate"):
        return
    made = next((word for word in stage.words[verbs[0].at :] if word.is_("shape")), verbs[0])
    between = stage.words[cuts[0].at : made.at]
    leave_out(
        w for w in between if not w.unit and not w.is_("shape:circle", "measure", "det", "stop")
    )

    def ending() -> None:
        if len(stage.shaped()) != 2:
            raise Misread(made.at)
        circle, strip = sorted(stage.shaped(), key=lambda entity: entity.shape or "")
        long, wide = ("length", "width") if strip.shape == "rectangle" else ("base", "height")
        half = divide(stage.of(circle, "perimeter"), 2)
        stage.link(stage.named(strip, long), half, "Half of the arcs lie along each long side")
        stage.link(
            stage.named(strip, wide), stage.of(circle, "radius"), "Each sector is a radius long"
        )

    if made.is_("shape:rectangle", "shape:parallelogram"):
        stage.endings.append(ending)


def _pulled(stage: Stage, frame: Entity, slanted: Entity) -> None:
    """A frame that is pulled out of square keeps its sides."""
    verbs = [w for w in stage.words if has([w], "'pulled", "'pushed", "'stretched")]
    if verbs and stage.words[slanted.at - 1].is_("prep:into"):
        stage.link(
            stage.of(slanted, "perimeter"), stage.of(frame, "perimeter"), "Its sides stay the same"
        )
        stage.result = slanted
        stage.link(stage.of(slanted, "base"), stage.of(frame, "length"), "Its sides stay the same")
        if any(m.bag == {"height"} for m in stage.measures_of(slanted, is_asked=False)):
            stage.guess("the height was taken to stand on the frame's length")
        leave_out(verbs)


def _is_made_in_part(stage: Stage, cord: Entity, shape: Entity) -> bool:
    """Tie a wire to a shape that each of its equal pieces makes, or that leaves some over."""
    lengths = [
        m
        for m in stage.spoken("length", "size")
        if (m.owner is not shape or m.has("bare")) and stage.word_of(m)
    ]
    spare = [
        m for m in lengths if has(stage.words[m.end : m.end + 3], "cue:left", "qual:remaining")
    ]
    pieces = [e for e in stage.playing("portion", "whole") if e.count and "equal" in e.sorts]
    own = [measure for measure in lengths if measure not in spare and measure.owner is cord]
    if (
        len(own) != 1
        or len(spare) + len(pieces) != 1
        or not stage.find("cue:bend", "story:make", "prep:around")
    ):
        return False
    if stage.find("times", "measure:turns", "factor"):
        return False
    outline = stage.of(shape, "perimeter")
    if pieces and (shape.count or not stage.words[pieces[0].mentions[-1]].is_("det:each")):
        return False
    used = stage.copies(pieces[0] if pieces else shape, outline)
    own[0].meaning, stage.result = add(used, *map(stage.take, spare)), shape
    leave_out(stage.find("cue:bend", "cue:remove", "cue:divide", "cue:left", "qual:remaining"))
    leave_out(word for word in stage.find("cue:some") if word.text in ("part of it", "some of"))
    return True


def _is_shared(stage: Stage, cord: Entity, shapes: list[Entity]) -> bool:
    """Tie a wire to the two shapes that its two pieces make."""
    lengths = [m for m in stage.measures_of(cord) if m.has("length", "size")]
    pieces = [e for e in stage.entities if e.plays("portion", "whole") and e.count]
    is_cut = [piece.count.size for piece in pieces if piece.count] == [2]
    is_rest = stage.find("qual:remaining") and not stage.find("cue:left")
    is_made = stage.find("cue:bend", "story:make")
    if len(lengths) != 1 or not (is_cut or is_rest) or not is_made or any(e.count for e in shapes):
        return False
    outlines = [stage.of(shape, "perimeter") for shape in shapes]
    lengths[0].meaning = add(*outlines)
    for piece in pieces:
        if piece.count:
            piece.count.is_used = True
        if "equal" in piece.sorts:
            stage.link(outlines[0], outlines[1], "The pieces are equal")
    for entity in stage.entities:
        entity.tags -= {"remaining"}
    for word in stage.use("cue:bend", "cue:remove", "cue:divide", "qual:remaining", "qual:other"):
        word.kind = "filler"
    return True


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
    stage.result, kept = targets[-1], _share_kept(stage)
    counted = next((m for m in stage.asked("number") if m.owner in solids), None)
    for measure in stage.spoken() if len(sources) == 1 else ():
        is_past = (
            measure.is_asked and not measure.owner and stage.words[measure.at - 1].text == "was"
        )
        if is_past or has(stage.words[measure.at : measure.end], "qual:old"):
            measure.owner = sources[0]
    if stage.is_one_part and not counted and any(e.is_plural and not e.count for e in solids):
        return  # their number is for another part
    if counted and counted.owner:
        own, other = (targets, sources) if counted.owner in targets else (sources, targets)
        if len(own) > 1:
            raise Misread(counted.at)
        volume = _volume(stage, other)
        volume = (
            multiply(kept, volume)
            if kept and own is targets
            else divide(volume, kept)
            if kept
            else volume
        )
        ratio = divide(volume, stage.of(counted.owner, "volume"))
        counted.meaning = apply("floor" if own is targets else "ceil", ratio)
        stage.present(counted, "count", "number")
    else:
        volume = multiply(kept, _volume(stage, sources)) if kept else _volume(stage, sources)
        stage.link(_volume(stage, targets), volume, "The volume stays the same")


def _share_kept(stage: Stage) -> Expr | None:
    """What is left to cast when `a tenth of the metal is lost`."""
    said = first_run(stage.words, "amount|factor of det? noun|it|measure:volume be 'lost|'wasted")
    if not said or not said[0].is_share:
        return None
    lost = stage.factor(said[0])
    leave_out([*said, *stage.find("qual:remaining")])
    stage.take_places("volume")
    return subtract(number(1), lost)


def _volume(stage: Stage, solids: list[Entity]) -> Expr:
    return add(*(stage.copies(solid, stage.of(solid, "volume")) for solid in solids))
