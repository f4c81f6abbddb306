"""Solids that are joined, and things that share a measure."""

from gold_core.reading.things.scenes.folding import solid_made
from gold_core.reading.things.stage import Entity, Misread, Stage

_POINTED = ("cone", "hemisphere", "square pyramid", "rectangular pyramid")
_ROUND = ("cone", "hemisphere", "cylinder")


def stacking(stage: Stage) -> None:
    """Solids that are joined on one axis, and cubes that are set in a row."""
    solids = [e for e in stage.shaped(3) if e.is_shape_stated and e.shape != "lump"]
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
        and (
            solids[0].count.size == 2
            and cues
            or any(w.text in ("end to end", "side by side") for w in cues)
        )
    ):
        row, side = solid_made(stage, "cuboid", cues[0].at), stage.of(solids[0], "side")
        for span in ("length", "width", "height"):
            stage.link(
                stage.of(row, span),
                stage.copies(solids[0], side) if span == "length" else side,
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
