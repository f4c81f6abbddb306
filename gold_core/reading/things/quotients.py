"""A rate that is asked for: a density, or a price or a yield for each unit."""

from gold_core.algebra.expressions import divide
from gold_core.problem.wording import POWERS, unit_of
from gold_core.reading.things.materials import extent
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.sizes import in_unit, unit_dimension
from gold_core.reading.things.stage import Measure, Misread, Stage


def quotients(stage: Stage) -> None:
    """Divide a mass or a cost that is given by a measure of the thing."""
    for density in stage.spoken("density"):
        _density(stage, density)
    for price in stage.asked("cost", "speed", "mass"):
        _unit_price(stage, price)


def _density(stage: Stage, density: Measure) -> None:
    masses = stage.given("mass")
    word = stage.word_of(masses[0]) if masses else None
    if not density.is_asked or not word or not word.number:
        raise Misread(density.at)
    stage.take(masses[0])
    own = unit_of("volume", stage.length)
    asked = next((unit.value for unit in stage.use("density")), f"{word.unit}/{own}")
    mass, volume = asked.split("/")
    size = in_unit(extent(stage, main_thing(stage), "volume"), own, volume)
    density.meaning = divide(in_unit(word.number, word.unit, mass), size)
    goal = stage.goal_of(density)
    goal.unit, goal.kind, goal.label = asked, "rate", "density"


def _unit_price(stage: Stage, price: Measure) -> None:
    each = next((word for word in stage.sentence(price.at) if word.is_("per")), None)
    sense = "mass" if price.has("mass") else "cost"
    costs = stage.given(sense)
    word = stage.word_of(costs[0]) if len(costs) == 1 else None
    if not (each and each.per and each.per.size == 1 and word and word.number):
        return
    if (dimension := unit_dimension(each.per.unit)) not in POWERS:
        return
    stage.take(costs[0])
    size = extent(stage, main_thing(stage), dimension)
    size = in_unit(size, unit_of(dimension, stage.length), each.per.unit)
    goal = stage.goal_of(price)
    unit = (goal.unit or stage.unit if sense == "mass" else None) or word.unit
    price.meaning, each.is_used = divide(in_unit(word.number, word.unit, unit), size), True
    goal.unit, goal.kind, goal.label = unit, "rate", f"{sense} of each {each.per.unit}"
