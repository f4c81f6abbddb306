"""What stands beside a cost or a count: fixed charges, a budget, or a stock in hand."""

from gold_core.algebra.expressions import Expr, multiply
from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.sizes import unit_dimension
from gold_core.reading.things.stage import Measure, Misread, Stage

_SMALL_CHANGE = "'cents|'pence|'paise"


def take_fees(stage: Stage) -> list[Expr]:
    """The fixed charges, as for delivery, that a total cost takes in."""
    costs = stage.spoken("cost")
    is_total = any(m.is_asked and (m.has("total") or says_in_all(stage, m)) for m in costs)
    fees = [m for m in costs if not m.is_asked and m.owner and m.owner.plays("fee")]
    return [stage.take(fee) for fee in fees if is_total]


def take_purse(stage: Stage) -> Expr | None:
    """The money that someone has or pays with, if what is left of it is asked for."""
    goals = stage.asked("cost", "amount")
    had = [m for m in stage.spoken("cost") if has(stage.words[m.at - 3 : m.at], "have", "'budget")]
    had = [measure for measure in had if stage.word_of(measure) and not _is_of_a_unit(measure)]
    if len(goals) != 1 or len(had) != 1:
        return None
    if not stage.sentence_has(goals[0].at, "cue:left", "qual:remaining"):
        return None
    goals[0].bag, goals[0].owner = {"cost"}, None
    stage.use("cue:left", "qual:remaining")
    return stage.take(had[0])


def take_stock(stage: Stage) -> Expr | None:
    """How many someone has already, if it is asked how many more are needed."""
    goals = [
        measure for measure in stage.spoken("extra") if measure.has("number") and measure.owner
    ]
    counted = [e for e in stage.entities if e.count and stage.words[e.count.at - 1].is_("have")]
    if not goals:
        return None
    if len(counted) != 1 or not (count := counted[0].count) or not goals[0].owner:
        raise Misread(goals[0].at, "it is not said how many there are already")
    if counted[0].nouns[0] not in goals[0].owner.nouns:
        raise Misread(count.at)
    count.is_used, counted[0].count = True, None
    alike = [e for e in stage.entities if e.nouns[0] == counted[0].nouns[0]]
    goals[0].owner = next((e for e in alike if stage.measures_of(e, is_asked=False)), counted[0])
    return count.number


def _is_of_a_unit(measure: Measure) -> bool:
    return bool(measure.owner and measure.owner.plays("pack", "piece"))


def says_in_all(stage: Stage, cost: Measure) -> bool:
    return any(
        word.text in ("altogether", "in total", "in all") for word in stage.sentence(cost.at)
    )


def small_change(stage: Stage) -> None:
    """A cost that is asked for in cents is a hundred times that in dollars."""
    said = first_run(stage.words, f"prep:in|many:many {_SMALL_CHANGE}")
    for goal in stage.goals if said else ():
        if unit_dimension(goal.unit) == "cost":
            goal.value, goal.unit = multiply(goal.value, 100), said[1].text
            said[1].is_used = True
