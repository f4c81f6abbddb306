"""What the heights, distances and angles of an outdoor scene are parts of."""

from gold_core.algebra.expressions import Expr
from gold_core.reading.things.stage import Measure, Misread, Stage

_AIRBORNE = ("plane", "aeroplane", "airplane", "balloon", "kite", "helicopter", "drone", "bird")
_SCENERY = (
    "cue:lean",
    "cue:against",
    "qual:top",
    "qual:bottom",
    "qual:vertical",
    "qual:horizontal",
)


def use_scenery(stage: Stage) -> None:
    stage.use(*_SCENERY, "qual:same")
    stage.places = [
        p
        for p in stage.places
        if not p.bag <= {"base", "side", "top", "bottom", "shadow", "height"}
    ]
    for word in stage.find("cue:join"):
        word.is_used = word.text.lower().startswith(("attach", "on top", "join", "mount"))
    for entity in stage.playing("wall", "opening", "border", "hole"):
        entity.roles -= {"opening", "border"}


def role_of(stage: Stage, measure: Measure) -> str:
    """Which part of the right triangle a measure is."""
    words = stage.words
    after = [w for w in stage.sentence(measure.at) if w.at > measure.at]
    stop = next(
        (
            n
            for n, w in enumerate(after)
            if w.is_("comma", "filler:if", "ask", "how")
            or w.is_("and")
            and words[w.at + 2].is_("qual:top", "qual:bottom")
            and not measure.has("angle")
            and not any(v.is_("prep:between") for v in after)
            or w.is_("amount")
            and w is not stage.word_of(measure)
        ),
        len(after),
    )
    after, owner = after[:stop], measure.owner
    if measure.has("angle", "elevation", "depression"):
        at_end = [w for w in after[:4] if w.is_("qual:top") and words[w.at - 2].is_("prep:at")]
        if (at_end or measure.has("vertex")) and not measure.has("elevation", "depression"):
            return "angle vertical"
        sides = [
            w
            for w in after
            if w.is_("qual:vertical", "qual:horizontal", "noun")
            and not (w.is_("noun") and ("slope" in w.value or "spot" in w.value))
        ]
        sides = [w for w in sides if w.at >= measure.end]
        is_level = (
            measure.has("elevation", "depression")
            or not sides
            or any(w.is_("qual:horizontal") or w.value in ("ground", "floor") for w in sides[:2])
        )
        if not is_level and not any(w.is_("have", "prep:between", "prep:to") for w in after):
            raise Misread(measure.at, "say what the angle is made with")
        return "angle elevation" if is_level else "angle vertical"
    if (
        measure.has("height", "depth")
        or measure.has("vertical")
        or measure.has("bare")
        and words[measure.at - 1].is_("story:reach", "cue:rise")
    ):
        stage.use("cue:rise")
        return "vertical height"
    if (
        measure.has("distance", "base", "shadow", "width", "horizontal")
        or after[:1]
        and after[0].is_("qual:horizontal")
    ):
        source = next(
            (
                w
                for w in after
                if w.is_("noun", "qual:top")
                and w.at > next((v.at for v in after if v.is_("prep:from")), 0)
            ),
            None,
        )
        if (
            source
            and source.value in ("ground", "floor")
            and not measure.has("horizontal", "shadow")
        ):
            return "vertical height"
        is_aloft = any(w.is_("qual:top") or w.text in _AIRBORNE for w in after[:9]) or bool(
            owner and owner.nouns and owner.nouns[0] in _AIRBORNE
        )
        is_from_above = any(m.has("depression") for m in stage.measures) and not stage.spoken(
            "elevation"
        )
        is_aloft |= is_from_above and any(
            w.is_("noun") and w.value in ("person", "eye") or w.text in ("him", "her")
            for w in after[:9]
        )
        is_level = measure.has("horizontal", "shadow", "base", "width") or any(
            w.is_("qual:horizontal", "prep:below", "measure:base") or w.text == "foot"
            for w in after
        )
        is_sighted = any(m.has("elevation", "depression") for m in stage.measures)
        if is_aloft and not is_level and (is_sighted or source and source.is_("qual:top")):
            raise Misread(measure.at, "say whether the distance is horizontal")
        return "distance"
    is_gone = any(
        w.is_("story:go", "story:fly", "story:reach", "prep:along")
        for w in [*words[max(0, measure.at - 2) : measure.at], *after[:1]]
    )
    if measure.has("length", "size", "amount") and (
        is_gone or not measure.has("bare") or owner and owner.plays("slope")
    ):
        is_upright = (
            owner
            and not owner.plays("slope", "person", "vehicle", "spot")
            and not measure.has("bare")
            and not measure.is_asked
            or measure.is_asked
            and owner
            and owner.plays("thing")
        )
        return (
            "vertical height"
            if is_upright and (not stage.playing("slope") or measure.has("size"))
            else "length"
        )
    raise Misread(measure.at)


def eye_level(stage: Stage, measures: list[Measure]) -> Expr | None:
    """The height that an observer looks from, which is taken out of the measures."""
    heights = [m for m in measures if m.has("height", "size")]
    for measure in heights if len(heights) > 1 else ():
        sentence = stage.sentence(measure.at)
        is_eye = any(
            w.is_("noun")
            and (
                w.value == "eye"
                or w.text == "line of sight"
                and stage.words[w.at + 1].text == "starts"
            )
            for w in sentence
        ) and not any(m is not measure and stage.words[m.at] in sentence for m in heights)
        if not measure.is_asked and (
            is_eye or measure.owner and measure.owner.plays("person", "eye")
        ):
            measures.remove(measure)
            return stage.take(measure)
    return None
