"""Whether the places of an outdoor story are those of its right triangle.

The scenes know one upright thing and one place on the ground, and take any noun to name them.
"""

from collections.abc import Iterator

from gold_core.reading.things.bystanders import bystanders
from gold_core.reading.things.events import has
from gold_core.reading.things.leftovers import is_in_goal
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.uprights import is_airborne
from gold_core.reading.things.stage import Entity, Misread, Stage

_UP_HIGH = "'window|'balcony|'bridge|'roof|'rooftop|'ledge|'deck|'terrace|'platform|'ladder|'hill"
_PERCH = f"prep:from|prep:on det !prep|comma|stop* {_UP_HIGH}"
_PARTWAY = "prep:from det:a 'window|'balcony|'ledge|'floor|'point prep:in|prep:on|of det"
_NOT_FROM_THE_EYE = (
    "qual:top|@thing prep:from det 'feet|@ground be",
    "'lies|'lying|'kneels|'sits|'crouches",
    "extent:distance|extent:height prep:above det @eye",
)
_FIXED_PARTWAY = "prep:from|prep:to det:a noun|unknown prep:on det @thing|@wall"
_AT_THE_TOP = ("qual:top", "story:reach", "'roof", "'peak", "'summit", "'tip", "'edge")


def unplaced_outdoors(stage: Stage) -> Iterator[Misread]:
    """The nouns that may stand for another place than the scene took them for."""
    lines = [entity for entity in stage.entities if entity.shape == "sloping line"]
    if stage.has_picture:
        return
    if said := first_run(stage.words, "measure:shadow amount? extent? prep:on|prep:up det @wall"):
        yield Misread(said[-1].at, "the shadow does not lie on level ground")
    if len(lines) != 1:
        return
    heights = [m for m in stage.measures if m.has("height", "size") and not m.is_implied]
    heights = [m for m in heights if not (m.owner and m.owner.plays("slope"))]
    is_downward = any(m.has("depression") for m in stage.measures)
    is_upward = any(m.has("elevation") and not m.is_implied for m in stage.measures)
    if len(heights) == 1 and (upright := heights[0].owner):
        height, noun, is_whole = heights[0], upright.nouns[0], upright.plays("thing", "wall")
        perch = first_run(stage.words, _PERCH)[-1:] if is_upward and is_whole else []
        for place in (word for word in perch if word.text != noun):
            yield Misread(place.at, f"the {place.text} was taken to be at ground level", True)
        if is_downward and (said := first_run(stage.words, _PARTWAY)) and height.has("size"):
            yield Misread(said[2].at, f"the {said[2].text} was taken to be at the top", True)
        is_met = lines[0].plays("ladder") or is_upward or first_run(stage.words, _FIXED_PARTWAY)
        if is_upward and height.is_asked and _is_stacked(stage, upright):
            yield Misread(height.at, f"the {noun} was taken to be all of the height", True)
        if (
            is_met
            and is_whole
            and not is_airborne(noun)
            and height.is_asked
            and _is_only_met(stage, upright)
        ):
            yield Misread(height.at, f"the top of the {noun} was taken to be meant", True)
    if len(heights) < 2:
        yield from _raised(stage)
    is_standing = len(heights) > 1 and any(m.owner and m.owner.plays("person") for m in heights)
    if is_upward and is_standing and (said := first_run(stage.words, *_NOT_FROM_THE_EYE)):
        yield Misread(said[0].at, "it is not clear whether the eye's height counts")
    yield from _newcomers(stage)


def _is_only_met(stage: Stage, upright: Entity) -> bool:
    """Whether a thing's height is asked, though nothing is said to be at its top."""
    if has(stage.words, *_AT_THE_TOP, "measure:shadow", "prep:up", "prep:above"):
        return False
    seen = [m.owner for m in stage.measures if m.has("elevation") and m.owner]
    return bool(stage.playing("slope")) or any(
        thing is not upright and not thing.plays("spot", "person", "sun") for thing in seen
    )


def _is_stacked(stage: Stage, upright: Entity) -> bool:
    """Whether a thing stands on another or carries one, as a statue and its plinth do."""
    said = first_run(stage.words, "@thing be|story:put+ prep:on|'on_top_of det:a noun|unknown")
    if not said or is_airborne(said[0].text) or said[-1].plays("ground", "land", "spot", "border"):
        return False
    return upright.nouns[0] in (said[0].text, said[-1].text) and not stage.find("prep:above")


def _raised(stage: Stage) -> Iterator[Misread]:
    """A ladder on a box, or a lighthouse on a cliff, starts from a height that is not given."""
    idle = {e.at: e for e in bystanders(stage) if e.plays("thing", "vessel")}
    for on in stage.find("prep:on"):
        is_stood = has(stage.words[on.at - 1 : on.at], "'stands", "'stood", "'standing", "'sits")
        under = idle.get(on.at + 1) if is_stood and stage.playing("ladder") else None
        over = idle.get(on.at - 2) if stage.words[on.at - 3].is_("prep:from") else None
        if thing := under or over:
            yield Misread(thing.at, f"the {thing.nouns[0]} was taken to have no height", True)


def _newcomers(stage: Stage) -> Iterator[Misread]:
    """A goal that names a thing for the first time may mean one that is somewhere else."""
    things = [e for e in stage.entities if e.plays("thing") and e.mentions and not e.is_derived]
    earlier = [e for e in things if not is_in_goal(stage, e.at)]
    for thing in things if earlier and not stage.playing("slope") else ():
        is_new = thing not in earlier and thing.at > max(m.at for m in stage.amounts or stage.words)
        if is_new and stage.words[thing.at].is_("det:the") and thing.nouns[0] != "shore":
            yield Misread(thing.at, f"nothing says where the {thing.nouns[0]} is", True)
