"""Solids that are joined, and things that share a measure."""

from gold_core.algebra.expressions import add
from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.folding import solid_made
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word

_PYRAMIDS = ("pyramid", "square pyramid", "rectangular pyramid")
_POINTED = ("cone", "hemisphere", *_PYRAMIDS)
_ROUND = ("cone", "hemisphere", "cylinder")
_CAPS = {"roof", "top", "cap", "lid", "dome", "end", "tip", "nose"}
_WIDTHS = ("radius", "diameter", "side", "width", "dimension", "across", "size")
_OF_THE_WHOLE = ("volume", "capacity", "area", "amount", "mass", "cost")


def stacking(stage: Stage) -> None:
    """Solids that are joined on one axis, and cubes that are set in a row."""
    solids = [e for e in stage.shaped(3) if e.is_shape_stated and e.shape != "lump"]
    cues = stage.find("cue:join") or [
        w for w in stage.find("story:make") if stage.words[w.at + 1].is_("prep:from", "of")
    ]
    if stage.result or not solids or not (cues or _is_capped(stage, solids)):
        return
    if solids[0].shape == "cube" and solids[0].count and _is_a_row(stage, solids[0].count):
        _row(stage, solids[0], cues[0].at)
    elif [solid.shape for solid in solids] == ["cuboid", "prism"] and "roof" in solids[1].nouns:
        _gable(stage, *solids)
    elif parts := _parts(stage, solids):
        stage.use("cue:join", "qual:top", "qual:bottom")
        faces = {"base", "face", "top", "each", "flat"}
        stage.places = [place for place in stage.places if not place.bag <= faces]
        whole = stage.result = _whole(stage, solids)
        whole.shape, whole.is_derived = "compound", True
        whole.parts = [(part, False) for part in parts]
        _share_widths(stage, whole, list(dict.fromkeys(parts)))
        asked = stage.asked()
        if asked and all(m.owner in parts for m in asked) and not stage.measures_of(whole):
            stage.result = None  # only a part is asked about


def _is_capped(stage: Stage, solids: list[Entity]) -> bool:
    """Whether a second solid is named as a roof or an end, with no verb of joining."""
    if len(solids) != 2:
        return False
    is_placed = any("end" in e.nouns for e in stage.playing("spot")) or stage.find("qual:top")
    is_placed = is_placed or first_run(
        stage.words[solids[0].at : solids[1].at], "story:put prep:on"
    )
    is_pointed = any(solid.shape in _POINTED for solid in solids)
    return bool(is_pointed and is_placed or _CAPS & {*solids[1].nouns})


def _is_a_row(stage: Stage, count: Word) -> bool:
    is_lined = has(stage.words, "'end to end", "'side by side", "'row")
    return bool(stage.find("cue:join")) and (count.size == 2 or is_lined)


def _row(stage: Stage, cubes: Entity, at: int) -> None:
    row, side = solid_made(stage, "cuboid", at), stage.of(cubes, "side")
    for span in ("length", "width", "height"):
        size = stage.copies(cubes, side) if span == "length" else side
        stage.link(stage.of(row, span), size, "The cubes stand in a row")
    stage.use("cue:join")


def _gable(stage: Stage, walls: Entity, roof: Entity) -> None:
    """A triangular prism that lies along a cuboid. A ridge's height is from the floor."""
    if not roof.base or "triangle" not in (roof.base.shape or ""):
        raise Misread(roof.at)
    of, reason = stage.of, "The roof covers the walls"
    if not any(m.has("base", "width", "side") for m in stage.measures_of(roof.base)):
        stage.link(of(roof.base, "base"), of(walls, "width"), reason)
    stage.link(stage.named(roof, "height"), of(walls, "length"), reason)
    for height in stage.given("height"):
        if height.has("total") or stage.words[height.at + 1].is_("prep:above"):
            if not height.has("total") and not has(stage.sentence(height.at), "@floor", "@ground"):
                raise Misread(height.at)
            height.meaning = add(of(walls, "height"), of(roof.base, "height"))
        elif height.owner is roof:
            height.owner = roof.base
    whole = stage.derive("building", "lump", walls.at)
    parts = add(of(walls, "volume"), of(roof, "volume"))
    stage.link(of(whole, "volume"), parts, "The volume is the sum of the parts")
    for measure in [m for m in stage.asked() if m.owner is not roof]:
        measure.owner = whole
    stage.use("cue:join")
    stage.take_places("length")
    for floor in stage.playing("floor"):
        floor.roles.clear()


def _parts(stage: Stage, solids: list[Entity]) -> list[Entity]:
    """The solids in their order along the axis. One at each end is there twice."""
    ends = [e for e in stage.playing("spot") if "end" in e.nouns]
    first, parts = solids[0], sorted(solids, key=lambda e: e.shape in _POINTED)
    is_pair = first.count and first.count.size == 2 and all(e.shape == first.shape for e in solids)
    if first.count and is_pair and first.shape in _POINTED and len(solids) < 3:
        if not any(place.has("base", "face") for place in stage.places):
            raise Misread(first.at, "it is not said where they meet")
        first.count.is_used, first.count, first.is_plural = True, None, False
        solids[-1].tags -= {"other"}
        return [first, solids[-1]]
    if len(parts) != 2:
        return [parts[1], parts[0], parts[2]] if len(parts) == 3 else parts * (len(parts) > 3)
    is_at_both = any(end.is_plural or stage.words[end.at].is_("det:each") for end in ends)
    doubled = [e for e in parts[1:] if e.count or e.is_plural or is_at_both and e.shape in _POINTED]
    if doubled and doubled[0].count and doubled[0].count.size != 2:
        raise Misread(doubled[0].at)
    for entity in (*doubled, *ends) if doubled else ():
        if entity.count:
            entity.count.is_used = True
    return [*doubled, *parts]


def _whole(stage: Stage, solids: list[Entity]) -> Entity:
    """The thing that the parts make: one named before them, or whose name the first part bears."""
    first = solids[0]
    unshaped = [e for e in stage.entities if not e.is_shape_stated and e.at < first.at]
    named = [e for e in unshaped if not e.plays("person", "spot")]
    whole = next(iter(named or [e for e in stage.playing("whole") if not e.shape]), None)
    whole = whole or stage.enter("solid", None)
    is_host = not has(stage.words[first.at : first.at + 3], "shape", "shaped")
    if is_host or first.count:
        whole.count, whole.number, first.count = first.count, first.number, None
        whole.roles |= first.roles & {"tent", "vessel"}
    for measure in stage.measures_of(first) if is_host else ():
        is_own = has(stage.words[measure.at : measure.end], "shape", "shaped")
        if measure.has(*_OF_THE_WHOLE) and not measure.has("base", "lateral") and not is_own:
            measure.owner = whole
    return whole


def _share_widths(stage: Stage, whole: Entity, parts: list[Entity]) -> None:
    """A part with no width of its own is as wide as the part that it meets."""
    widest = stage.take_places("diameter") if any(p.has("longest") for p in stage.places) else []
    stage.places = [
        p
        for p in stage.places
        if not (p.has("same", "equal") and p.has("radius", "diameter", "base"))
    ]
    for measure in stage.spoken():
        _place(stage, measure, whole, parts)
    sized = [p for p in parts if any(m.has(*_WIDTHS) for m in stage.measures_of(p, False))]
    below, of = (sized or parts)[0], stage.of
    for part in (part for part in parts if part not in sized and part is not below):
        shapes = {part.shape, below.shape}
        if shapes <= {*_ROUND}:
            stage.link(of(part, "radius"), of(below, "radius"), "The parts meet at one circle")
        elif shapes <= {"cube", *_PYRAMIDS[:2]}:
            part.shape = "square pyramid" if part.shape == "pyramid" else part.shape
            stage.link(of(part, "side"), of(below, "side"), "The parts meet at one square")
        elif below.shape == "cuboid" and part.shape in _PYRAMIDS:
            spans = ("side", "side") if part.shape == "square pyramid" else ("length", "width")
            part.shape = "rectangular pyramid" if part.shape == "pyramid" else part.shape
            for own, span in zip(spans, ("length", "width"), strict=True):
                stage.link(of(part, own), of(below, span), "The parts meet at one face")
        elif below.shape == "cube" and part.shape in _ROUND and (widest or "longest" in part.tags):
            stage.link(of(part, "diameter"), of(below, "side"), "It is as wide as the face")
        else:
            raise Misread(part.at, "its width is not given")
    for group in stage.playing("whole"):
        if group is not whole and not group.shape and not group.tags - {"new"}:
            stage.merge(group, whole)


def _place(stage: Stage, measure: Measure, whole: Entity, parts: list[Entity]) -> None:
    """Give a measure that is said of no part to the one that can have it, or to each."""
    opening = stage.sentence(measure.at)[0]
    if measure.has("total") and measure.has("height", "length"):
        measure.owner = whole
    elif measure.owner in parts:
        return
    elif measure.has("radius", "diameter") and not measure.is_asked:
        measure.owner = next((part for part in parts if part.shape in _ROUND), None)
    elif measure.has("slant"):
        measure.owner = next((part for part in parts if part.shape in ("cone", *_PYRAMIDS)), None)
    elif measure.has("height") and opening.is_("det:each") and stage.fact_of(measure):
        size = stage.take(measure)
        for part in parts:
            stage.state(stage.of(part, "height"), size, measure.at)


def sameness(stage: Stage) -> None:
    """`the same perimeter as`, `equal areas`."""
    for place in [
        p
        for p in stage.places
        if p.has("same", "equal") and not p.has("angle", "time", "number")
        if not p.has("side") or p.has("same") and p.has("length")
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
