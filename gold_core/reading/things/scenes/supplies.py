"""What is left of a material after a job, or how much more of it the job needs."""

from gold_core.algebra.expressions import subtract
from gold_core.reading.things.materials import extent
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Stage

_MEASURED_BY = {"edging": "length", "covering": "area"}


def supplies(stage: Stage) -> None:
    """`She has 100 cm of ribbon and edges a card. How much is left?`"""
    for role, dimension in _MEASURED_BY.items():
        stuffs = [entity for entity in stage.playing(role) if not entity.is_shape_stated]
        owned = [measure for stuff in stuffs for measure in stage.measures_of(stuff)]
        had = [m for m in owned if dimension_of(stage.word_of(m)) == dimension]
        asked = [m for m in owned if m.is_asked and m.has("amount", dimension)]
        if len(owned) != 2 or len(had) != 1 or len(asked) != 1 or len(stage.shaped()) != 1:
            continue
        is_left = stage.sentence_has(asked[0].at, "cue:left", "qual:remaining")
        if not is_left and not asked[0].has("extra"):
            continue
        used, supply = extent(stage, main_thing(stage), dimension), stage.take(had[0])
        asked[0].meaning = subtract(supply, used) if is_left else subtract(used, supply)
        asked[0].bag.discard("remaining")
        stage.use("cue:left", "qual:remaining", "cue:bend", "cue:remove")
        for some in stage.find("cue:some"):
            some.is_used = some.text == "some of"
