"""Standard problems in less usual words. Their keys are model-labelled."""

import pytest

from gold_core.reasoning import solve


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (
            "A tank with a base 10 cm by 8 cm is 7 cm high and holds water 6 cm deep. A steel "
            "cube with edge 5 cm sinks to the bottom. By how many cm does the water level rise?",
            1,
        ),
        (
            "A circle of diameter 10 cm is cut from a square of side 10 cm. What percentage of "
            "the square is left over? Round to the nearest whole per cent.",
            21.46,
        ),
        (
            "A right pyramid has a square base of side 6 cm and each sloping edge is 6 cm. Find "
            "the angle a sloping edge makes with the base.",
            45,
        ),
        (
            "Noor wants to enclose a 7 m by 4 m rectangular area. How much fencing does she need?",
            22,
        ),
        (
            "A wheel has a diameter of 50 cm. It rolls along a 40 m hallway. How many turns does "
            "the wheel make?",
            25.46,
        ),
        (
            "The angle of elevation of the top of a mast is 30°. After walking 10 m towards it, "
            "the angle becomes 60°. Find the height of the mast.",
            8.66,
        ),
    ],
)
def test_a_less_usual_wording_is_read(text, key):
    result = solve(None, text)
    assert (result.status, result.value) == ("verified", pytest.approx(key, rel=0.004))
