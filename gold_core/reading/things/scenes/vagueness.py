"""Words that leave a solid's volume or area open, however well its measures are given."""

from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Misread, Stage

_FILLED = "cue:full|cue:empty|'filled|'to_the_brim"
HOW_FULL = f"'nearly|'almost|'partly|'partially|'mostly prep:to? {_FILLED}"
_SOME_FACES = "'some|'several|'certain|cue:some det|of* measure:face|'sides|@wall"
_PART_FILLED = (
    "story:fill det? 'part|'some|cue:some of?",
    "prep:to 'a_certain|'some measure:depth|measure:height",
)
_LEAKS = ("'leaking", "'leaky", "'cracked")


def vagueness(stage: Stage) -> None:
    """Refuse `nearly full`, `some faces`, or a wall or a leak of no stated size."""
    words = stage.words
    if not stage.shaped(3):
        return
    is_sized = bool(
        any(map(stage.fact_of, stage.spoken("depth")))
        or bool(stage.asked("depth"))
        or stage.find("cue:sink", "cue:rise")
        or stage.result
    )
    is_sized = is_sized or any(stage.measures_of(e, False) for e in stage.playing("liquid"))
    if not is_sized and (said := first_run(words, HOW_FULL, *_PART_FILLED)):
        raise Misread(said[0].at, "it is not said how full it is")
    if said := first_run(words, _SOME_FACES):
        raise Misread(said[0].at, "say which faces are meant")
    rates = [word for word in words if word.per]
    if (
        len(rates) == 1
        and has(words, "story:fill")
        and (said := first_run(words, "|".join(_LEAKS)))
    ):
        raise Misread(said[0].at, "it is not said how fast it leaks")
    said = first_run(words, "amount prep:below|prep:from det 'rim|'brim|qual:top")
    if said and stage.playing("liquid"):
        raise Misread(said[0].at, "it is measured from the top")
    for area in stage.spoken("area") if any(e.is_drawn for e in stage.entities) else ():
        is_surface = has(words[area.at : area.end], "'surface area") and not area.has("lateral")
        if is_surface and area.owner and area.owner.dimension == 2:
            raise Misread(area.at, "a plane shape is named, but a solid is drawn")
    _check_walls(stage)


def _check_walls(stage: Stage) -> None:
    """A hollow thing that is measured only outside has no known inside."""
    is_inside = stage.spoken("inner", "thickness", "capacity") or stage.find("prep:inside")
    is_walled = any(not m.is_asked for m in stage.spoken("inner", "thickness"))
    is_of_stuff = any(
        m.has("mass")
        or m.has("volume", "amount")
        and m.owner
        and m.owner.plays("filling", "covering")
        for m in stage.spoken()
        if m.is_asked
    )
    for solid in stage.shaped(3) if not is_walled else ():
        is_outer = any(m.has("outer") for m in stage.measures_of(solid, is_asked=False))
        is_hollow = "hollow" in solid.sorts or solid.plays("pipe") and is_outer
        is_thick = has(stage.words, "extent:thickness") and bool(is_inside)
        is_thick = is_thick and has(stage.words, "prep:outside", "qual:outer")
        if is_hollow and is_of_stuff and is_outer or is_thick and solid.plays("vessel"):
            raise Misread(solid.at, "its wall is not given")
