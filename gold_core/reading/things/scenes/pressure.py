"""Pressure, which is the force on each unit of the area that it acts on."""

from gold_core.algebra.expressions import Expr, divide, multiply
from gold_core.problem.wording import unit_of
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import asked_part
from gold_core.reading.things.sizes import in_unit
from gold_core.reading.things.stage import Asked, Misread, Stage
from gold_core.reading.things.word import Word

_NEWTONS = "'n|'newton|'newtons"
_PER_AREA = (f"{_NEWTONS} '/ 'm|'cm|'mm '^ '2", f"{_NEWTONS} per", "'pa|'pascal|'pascals")
_TELLING = ["'force", "'pressure", "'exert", "'exerts", "'exerted", "'act", "'acts", "'acting"]
_TELLING += ["'applied", "'produces", "'weighs", "'weight", "'weighing", "'downward"]


def pressure(stage: Stage) -> bool:
    """Take the force and the pressure. The grammar reads what the area is."""
    goal = asked_part(stage)
    if not has(stage.words, "'pressure") or not goal:
        return False
    asked = next((w.text for w in goal if w.text in ("pressure", "force") or w.is_("measure")), "")
    said = first_run(stage.words, *(f"amount? {unit}" for unit in _PER_AREA))
    stress, per = (said[0].number if said else None), _area_unit(said)
    leave_out(said)
    forces = first_run(stage.words, f"amount {_NEWTONS}")
    force, at = forces[0].number if forces else None, goal[0].at
    if (force is None, stress is None) != (asked == "force", asked == "pressure"):
        return False
    leave_out(first_run(stage.words, "'stands|'rests|'standing|'resting prep:on det:its 'base"))
    leave_out([*forces, *first_run(stage.words, f"prep:in {_NEWTONS}")])
    leave_out(word for word in stage.words if has([word], *_TELLING))
    if has(goal, "unknown", "name"):
        return False
    if asked in ("force", "pressure"):
        leave_out(word for word in goal if word.is_("ask", "how", "many"))
    if not stage.find("shape", "shaped", "prep:by"):
        stage.enter("surface", "region")
    if not (force and stress) and not stage.find("amount"):
        return False

    def ending() -> None:
        stage.length = stage.length or (per or "")[:-1]
        own = unit_of("area", stage.length)
        area = in_unit(_area(stage, at), own, per or own)
        if force and stress:
            stage.link(area, divide(force, stress), "Pressure is force ÷ area")
        elif stress:
            stage.goals.append(Asked(multiply(stress, area), at, "N", "rate", "force"))
        elif force and own:
            unit = f"N/{per or own}"
            stage.goals.append(Asked(divide(force, area), at, unit, "rate", "pressure"))

    stage.endings.append(ending)
    return True


def _area_unit(words: list[Word]) -> str | None:
    if not words:
        return None
    rate = next((word.per.unit for word in words if word.per), None)
    return rate or (f"{words[-3].text}²" if words[-1].text == "2" else "m²")


def _area(stage: Stage, at: int) -> Expr:
    """A flat shape's area, or that of the base of a solid which has only one way to stand."""
    things = [e for e in stage.entities if e.shape and stage.measures_of(e)] or stage.shaped()
    if len(things) != 1 or things[0].count or things[0].is_plural or stage.changes:
        raise Misread(at, "it is not clear what the force acts on")
    if things[0].dimension == 2:
        return stage.of(things[0], "area")
    is_based = things[0].shape == "cuboid" and len(stage.measures_of(things[0])) == 2
    is_based &= bool(stage.find("measure:base"))
    if things[0].shape not in ("cube", "cylinder", "prism") and not is_based:
        raise Misread(at, "it is not said which face it stands on")
    return stage.of(things[0], "base area")
