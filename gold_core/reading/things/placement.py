"""Whether the words say enough of where a triangle's sides and angles lie."""

from gold_core.reading.things.stage import Entity, Measure, Misread

_SIDES = {"base", "second side", "third side", "first leg", "second leg"}
_ANGLES = {"first angle", "second angle", "third angle"}


def check_placement(triangle: Entity, measures: list[Measure], is_base_chosen: bool) -> None:
    """It must be said which side faces which angle, or bears the height."""
    named = {name for measure in measures if (name := _attribute(measure))}
    legs = [measure for measure in measures if _attribute(measure) in ("first leg", "second leg")]
    if triangle.shape == "right triangle":
        _check_legs(legs, named)
        is_said = all(
            m.has("opposite", "adjacent") and not m.has("shortest", "longest") for m in legs
        )
    else:
        is_said = any(m.has("included") for m in measures) and len(named & _ANGLES) == 1
    is_said |= all(m.faces for m in measures if m.has("side", "leg"))
    is_said |= all(m.faces for m in measures if m.has("angle"))
    has_angle = named & _ANGLES or "half equilateral" in triangle.sorts
    if named & _SIDES and has_angle and not is_said:
        raise Misread(measures[-1].at, "say which side is opposite the angle")
    if triangle.shape == "triangle" and "exterior angle" in named:
        _check_exterior_angle(measures)
    if triangle.shape == "triangle" and {"height", "second side"} <= named and is_base_chosen:
        raise Misread(measures[-1].at, "say which side the height stands on")


def _attribute(measure: Measure) -> str:
    meaning = measure.meaning
    return str(meaning[1][1]) if meaning and meaning[0] == "attribute" else ""


def _check_legs(legs: list[Measure], named: set[str]) -> None:
    """Two `sides` of a right triangle might be a leg and the hypotenuse."""
    placing = ("shortest", "vertical", "opposite", "adjacent")
    vague = [leg for leg in legs if leg.has("side") and not leg.has(*placing)]
    if vague and not any(leg.has("included") for leg in legs) and "hypotenuse" not in named:
        raise Misread(vague[0].at, "say whether these are the legs")


def _check_exterior_angle(measures: list[Measure]) -> None:
    inner = [measure for measure in measures if measure.has("angle") and not measure.has("outer")]
    is_third = any(m.has("outer") and m.has("third", "opposite") for m in measures)
    if not is_third and not all(measure.has("opposite", "adjacent") for measure in inner):
        raise Misread(inner[0].at, "say which angle the exterior one is beside")
