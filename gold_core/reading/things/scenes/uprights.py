"""What the heights, distances and angles of an outdoor scene are parts of."""

from itertools import takewhile

from gold_core.algebra.expressions import Expr, number
from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.stage import Measure, Misread, Stage
from gold_core.reading.things.word import Word

RISE, RUN, LINE = "vertical height", "distance", "length"
_SCENERY: tuple[str, ...] = (
    "cue:lean",
    "cue:against",
    "cue:across",
    "qual:same",
    "qual:top",
    "qual:bottom",
)
_SCENERY += ("qual:vertical", "qual:horizontal")
_UPRIGHTS = ("pole", "flagpole", "tree", "tower", "building", "house", "mast", "post", "cliff")
_LEVEL_FLIGHT = ("prep:above", "prep:over", "qual:horizontal", "'overhead")
_PLACES = {"base", "side", "top", "bottom", "shadow", "height", "equal", "same"}


def use_scenery(stage: Stage) -> None:
    """Account for the words that only say how things stand."""
    stage.use(*_SCENERY, *["qual:other"] * has(stage.words, "'end"))
    stage.places = [place for place in stage.places if not place.bag <= _PLACES]
    for word in stage.find("cue:join"):
        word.is_used = word.text.lower().startswith(("attach", "on top", "join", "mount"))
    for entity in stage.playing("wall", "opening", "border", "hole"):
        entity.roles -= {"opening", "border"}


def role_of(stage: Stage, measure: Measure) -> str:
    """Which part of the right triangle a measure is."""
    after, before = _following(stage, measure), stage.words[measure.at - 1]
    if measure.has("angle", "elevation", "depression"):
        return _angle_role(stage, measure, after)
    is_along = any(w.is_("prep:along") and stage.words[w.at + 2].plays("slope") for w in after)
    if measure.has("direct", "slant") or is_along and measure.has("distance"):
        return LINE
    is_climb = measure.has("bare") and before.is_("story:reach", "cue:rise", "cue:fall")
    is_climb &= not before.text.startswith("exten")
    is_climb &= not has(after[:1], "prep:along") or bool(stage.spoken("slant"))
    is_climb |= (
        measure.has("bare")
        and before.is_("prep:at")
        and is_airborne(stage.words[before.at - 1].text)
    )
    is_climb |= measure.has("amount") and has(after, "cue:rise", "cue:fall")
    if is_climb or measure.has("height", "depth", "vertical"):
        stage.use("cue:rise", "cue:fall", "cue:sink")
        return RISE
    is_level = any(word.is_("qual:horizontal") for word in after[: 1 + has(after[:1], "extent")])
    is_level |= has(after[:1], "prep:along", "prep:across") and has(after[:3], "@ground", "@floor")
    if is_level:
        return RUN
    if measure.has("distance", "base", "shadow", "width", "horizontal"):
        return _distance_role(stage, measure, after)
    return _length_role(stage, measure, after)


def _following(stage: Stage, measure: Measure) -> list[Word]:
    """The rest of a measure's own clause."""
    after = stage.after(measure.at)
    is_span = measure.has("angle") or has(after, "prep:between")
    for n, word in enumerate(after):
        is_other_end = word.is_("and") and stage.words[word.at + 2].is_("qual:top", "qual:bottom")
        is_other_amount = word.is_("amount") and word is not stage.word_of(measure)
        is_new_clause = word.is_("comma", "filler:if", "ask", "how")
        is_new_clause |= word.is_("measure:angle") and not measure.has("angle")
        if is_new_clause or is_other_amount or is_other_end and not is_span:
            return after[:n]
    return after


def _angle_role(stage: Stage, measure: Measure, after: list[Word]) -> str:
    if measure.has("elevation", "depression"):
        return "angle elevation"
    is_at_top = any(w.is_("qual:top") and stage.words[w.at - 2].is_("prep:at") for w in after[:4])
    if is_at_top or measure.has("vertex") or has(after[:3], "'overhead", "'zenith"):
        return "angle vertical"
    met = first_run(
        stage.words[max(0, measure.at - 6) : measure.at], "story:reach det noun prep:at"
    )
    if has(met, "@wall", *(f"'{noun}" for noun in _UPRIGHTS)) and met[0].text.startswith(
        ("meet", "met")
    ):
        return "angle vertical"
    if first_run(after, "have it"):  # `leans against a wall, at 20° with it`
        named = [w for w in stage.sentence(measure.at) if w.at < measure.at and w.is_("noun")]
        if has(named[-1:], "@wall", *(f"'{noun}" for noun in _UPRIGHTS)):
            return "angle vertical"
    arms = [
        word
        for word in after
        if word.at >= measure.end and word.is_("qual:vertical", "qual:horizontal", "noun")
        if not word.plays("slope", "spot", "sun")
    ]
    if not arms or any(
        w.is_("qual:horizontal") or w.plays("ground", "floor", "liquid", "land", "stream")
        for w in arms[:2]
    ):
        stage.take_places("area")  # the surface
        return "angle elevation"
    is_upright = has(arms, "@wall", "qual:vertical", *(f"'{noun}" for noun in _UPRIGHTS))
    if (
        is_upright
        and has(after, "have", "prep:between", "prep:to")
        and not any(word.is_("qual:top") for word in after if word.at < arms[0].at)
    ):
        return "angle vertical"
    raise Misread(measure.at, "say what the angle is made with")


def _distance_role(stage: Stage, measure: Measure, after: list[Word]) -> str:
    start = next((word.at for word in after if word.is_("prep:from")), 0)
    source = next((w for w in after if w.is_("noun", "qual:top") and w.at > start), None)
    if measure.has("horizontal", "shadow") or first_run(after, "prep:over|prep:along det @ground"):
        return RUN
    if source and any(start < word.at < source.at for word in filter(_is_at_the_foot, after)):
        source = None if source.plays("ground", "floor") else source  # `its base on level ground`
    if source and source.plays("ground", "floor") and source.text != "street":
        return RISE
    is_spanned = has(after[:3], "prep:between", "prep:from")
    ends = [word for word in after if word.is_("qual:top") or word.plays("spot")]
    is_spanned &= len(ends) == 2 and has(stage.words[ends[1].at - 3 : ends[1].at], "prep:to", "and")
    if is_spanned and sum(word.is_("qual:top") for word in ends) == 1:
        return LINE  # from the end of a shadow to the top of a pole
    is_top = bool(source and source.is_("qual:top"))
    is_top &= not stage.spoken("angle") or measure.is_asked and stage.words[start + 2] is source
    if is_top and not any(map(_is_at_the_foot, after)) and not stage.playing("slope"):
        return LINE
    if measure.has("base", "width") or any(_is_at_the_foot(word) for word in after):
        return RUN
    if has(stage.words, "qual:elevation") and _is_to_a_perch(stage, measure, after):
        return LINE
    if not start and _is_travelled(stage, measure, after):
        return LINE
    is_sighted = any(other.has("elevation", "depression") for other in stage.measures)
    if _is_aloft(stage, measure, after) and (is_sighted or source and source.is_("qual:top")):
        raise Misread(measure.at, "say whether the distance is horizontal")
    return RUN


def _is_to_a_perch(stage: Stage, measure: Measure, after: list[Word]) -> bool:
    """Whether a distance is to something that sits at the top of the upright thing."""
    tops = [w.at for w in stage.words if w.text == "on top of" or w.text.startswith("perch")]
    tops += [
        w.at - 2 for w in stage.find("qual:top") if stage.words[w.at - 2].is_("prep:at", "prep:on")
    ]
    perched = [e for at in tops for e in list(stage.mentioned(max(0, at - 5), at))[-1:]]
    named = list(stage.mentioned(measure.at, after[-1].at + 1)) if after else []
    return any(entity in named and not entity.plays("thing", "person") for entity in perched)


def _is_at_the_foot(word: Word) -> bool:
    is_foot = word.text in ("foot", "bottom")
    return is_foot or word.is_("qual:horizontal", "prep:below", "measure:base")


def _is_travelled(stage: Stage, measure: Measure, after: list[Word]) -> bool:
    """`How far has it flown?` is along the slope, unless a line of sight is the slope."""
    is_sighted = any(other.has("elevation", "depression") for other in stage.measures)
    is_flown = (
        measure.is_asked and has(after[:6], "story:fly") and not has(stage.words, *_LEVEL_FLIGHT)
    )
    is_flown &= has(stage.words, "qual:depression") and has(after, "prep:to")
    return is_flown or not is_sighted and has(after[:6], "story:go", "story:fly")


def _is_aloft(stage: Stage, measure: Measure, after: list[Word]) -> bool:
    """Whether a distance is to something above the ground."""
    is_from_above = not any(other.has("elevation") for other in stage.measures)
    is_observer = has(after[:9], "@person", "@eye", "'him", "'her") or bool(
        measure.is_asked and first_run(after, "prep:from name stop")
    )
    is_observer |= measure.is_asked and bool(first_run(after, "'apart be it"))
    near = list(takewhile(lambda word: not word.is_("story:see"), after[:9]))
    is_high = any(word.is_("qual:top") or is_airborne(word.text) for word in near)
    is_own = bool(measure.owner and is_airborne(measure.owner.nouns[0]))
    return is_high or is_own or is_observer and is_from_above


def is_airborne(noun: str) -> bool:
    """Whether a noun names something that flies."""
    return noun.endswith(("plane", "balloon", "kite", "copter", "drone", "bird", "aircraft", "jet"))


def _length_role(stage: Stage, measure: Measure, after: list[Word]) -> str:
    owner, nearby = measure.owner, [*stage.words[max(0, measure.at - 2) : measure.at], *after[:1]]
    is_gone = has(nearby, "story:go", "story:fly", "story:reach", "prep:along")
    is_gone |= stage.words[measure.at].per is not None
    is_sloping = bool(owner and owner.plays("slope"))
    if measure.has("dimension") and is_gone:
        return LINE
    if not measure.has("length", "size", "amount"):
        raise Misread(measure.at)
    if measure.has("bare"):
        if not is_gone and not is_sloping:
            raise Misread(measure.at)
        return LINE
    if owner and owner.plays("thing") and stage.playing("cord") and not stage.word_of(measure):
        return RISE  # `a rope is 1 m longer than the pole`
    if owner is None or stage.playing("slope") and not measure.has("size"):
        return LINE
    if owner.nouns[0] in ("road", "trail", "path", "track", "driveway"):
        return LINE
    if owner.plays("person", "animal") and measure.has("size"):
        return RISE  # `a 6-foot man`
    is_upright = not owner.plays("slope", "person", "vehicle", "spot") and not measure.is_asked
    return RISE if is_upright or measure.is_asked and owner.plays("thing") else LINE


def eye_level(stage: Stage, measures: list[Measure]) -> Expr | None:
    """The height that an observer looks from, which is taken out of the measures."""
    for foot in measures:  # `the base of the ladder is 3 m above the ground`
        word = stage.word_of(foot)
        is_mounted = (
            foot.owner and foot.owner.plays("ladder") and stage.words[foot.at - 1].text == "mounted"
        )
        if (
            (foot.bag == {"base"} or is_mounted)
            and word
            and stage.words[word.at + 1].is_("prep:above")
        ):
            measures.remove(foot)
            return stage.take(foot)
    heights = [measure for measure in measures if measure.has("height", "size")]
    for measure in heights if len(heights) > 1 else ():
        sentence = stage.sentence(measure.at)
        is_alone = sum(stage.words[m.at] in sentence for m in heights if not m.is_asked) == 1
        is_eye = is_alone and any(_is_eye(stage, word) for word in sentence)
        is_observer = measure.owner and measure.owner.plays("person", "eye")
        if is_observer and not measure.is_asked and not stage.fact_of(measure):
            measures.remove(measure)  # `20 m higher than her hand`
            measure.meaning = number(0)
            return None
        if not measure.is_asked and (is_eye or is_observer):
            size = size_of(stage, measure)
            for again in [m for m in measures if m.owner and m.owner.plays("eye", "person")]:
                is_same = again is not measure and not again.has("distance")
                if is_same and size and size_of(stage, again) == size:
                    measures.remove(again)
                    stage.take(again)
            measures.remove(measure)
            return stage.take(measure)
    return None


def _is_eye(stage: Stage, word: Word) -> bool:
    starts = word.text == "line of sight" and stage.words[word.at + 1].text == "starts"
    return starts or word.plays("eye") or word.is_("story:hold")
