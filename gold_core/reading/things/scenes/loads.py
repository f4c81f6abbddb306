"""How many loads, bottles or people one volume of loose stuff is for."""

from gold_core.algebra.expressions import apply, divide
from gold_core.reading.things.events import has, leave_out, taken
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import (
    answer,
    as_solid,
    asked_part,
    drop,
    measured,
    take_goal,
)
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Misread, Stage

_COUNTED = "how|measure:number many|of cue:full|qual:total|plain|amount|shaped* noun|unknown|times"
_ALL_OF_IT = ("story:need", "story:take", "'trips", "'loads", "'journeys", "'truckloads")
_WHOLE_ONES = ("'filled", "'allowed", "'made", "'served", "'accommodated", "'fill", "'serve")
_TOLD = (
    "@liquid",
    "@filling",
    "cue:full",
    "cue:pour",
    "cue:empty",
    "cue:remove",
    "'away",
    "'space",
)


def loads(stage: Stage) -> bool:
    """Take a count of portions. Of the two volumes, the portion is the smaller."""
    asked = asked_part(stage)
    counted = first_run(asked, _COUNTED)
    is_loose = has(stage.words, "@liquid", "@filling", "story:dig", "'filled") and not has(
        asked, "story:fit"
    )
    if not counted or not is_loose or has(stage.words, "cue:sink", "cue:melt", "cue:rise"):
        return False
    is_to_fill = bool(first_run(asked, "prep:to story:fill|cue:empty"))
    is_enough = is_to_fill or has(asked, *_ALL_OF_IT)
    if not is_enough and not has(asked, *_WHOLE_ONES):
        return False
    goal = take_goal(stage, asked)
    sizes = [w for w in stage.find("amount") if dimension_of(w) == "volume" and not w.per]
    volumes = [taken(stage, size) for size in sizes]
    for size in sizes:
        before = stage.words[max(0, size.at - 3) : size.at]
        drop(before, "measure:volume", "measure:capacity")
        leave_out(first_run(stage.words[size.at : size.at + 5], "prep:per|det:each unknown|noun"))
    for size in sizes:  # and what it is the size of, as in `a 5-litre watering can`
        leave_out(first_run(stage.words[size.at : size.at + 3], "amount unknown|story 'can"))
    leave_out([*sizes, *(word for word in counted if not word.is_("shaped", "noun"))])
    drop(asked, "qual:longest", "qual:shortest", "'allowed")
    drop(stage.words, *_TOLD)

    def ending() -> None:
        solids = [as_solid(stage, thing) for thing in measured(stage)]
        for volume in volumes:
            solids.append(stage.enter("amount", "lump", goal.at))
            stage.state(stage.named(solids[-1], "volume"), volume, goal.at)
        both = [stage.of(solid, "capacity") for solid in solids]
        if len(both) != 2 or any(solid.count for solid in solids):
            raise Misread(goal.at, "it is not clear what is shared out")
        ratio = divide(apply("max", *both), apply("min", *both))
        answer(stage, goal, apply("ceil" if is_enough else "floor", ratio), "count", "number")

    stage.endings.append(ending)
    return True
