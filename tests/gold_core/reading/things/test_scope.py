"""Standard problems, changed by a word or two that the standard answer would pass over."""

import pytest

from gold_core.budget import Budget
from gold_core.reading.things.reader import read
from gold_core.reasoning import solve
from gold_core.text.question import passages

FIELD, TANK = "A rectangular field is 70 m by 40 m.", "A tank is 3 m by 2 m by 1 m."
TILED = "A floor 8 m by 6 m is covered with square tiles of side 2 m."
PATH = "A lawn 9 m by 7 m has a path 1 m wide around it."


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"{FIELD} A hedge is planted along the back. How long is the hedge?", "where it goes"),
        (f"{FIELD} Lu walks round it and then round it again. How far does she walk?", "again"),
        (f"{FIELD} It contains a pond. Find the area of the grass.", "no room"),
        (f"{FIELD} Find the area around it.", "around"),
        (f"{FIELD} Turf costs $5 per m². What does it cost to fence the field?", "no one rate"),
        (f"{FIELD} Turf costs $5 per m². What does it cost to turf the verge?", "verge"),
        (f"{TANK} It contains some water. Find the volume of the water.", "how much"),
        (f"{TILED} How many tiles are at the corners?", "corner"),
        (f"{PATH} How much turf is needed?", "asked of the path"),
        (f"{TANK} Mo paints one side of it. What area does he paint?", "which faces"),
        ("A tin bowl has radius 4 cm. Tin weighs 7 g per cm³. What does the bowl weigh?", "wall"),
        ("A goat is tied by a 9 m rope to a post near a shed. What area can it graze?", "how far"),
        ("A flag 3 m by 2 m is red and white. What area is red?", "how much is red"),
        ("A leaf is 8 cm long and 3 cm wide. Find its area.", "taken to be a rectangle"),
        ("A barn is 9 m long, 6 m wide and 5 m high at the ridge. Find its volume.", "shape"),
        ("A cube of edge 5 cm stands on a desk. What area can be seen?", "hide no face"),
        ("A cube has edge 5 cm. One face is painted. What area is painted?", "which faces"),
        ("A hut is 5 m long, 4 m wide and 3 m high. What area must be painted?", "face of the hut"),
        ("The largest circle is cut from a square of side 8 cm. What area is cut off?", "waste"),
        ("Part of a wire 36 cm long is bent into a square. Find its area.", "how much of it"),
        ("A trapezium has sides 4 and 6 and height 5. Find its area.", "parallel"),
        (
            "From a balcony 40 m from a tower, the angle of elevation of its top is 25°. How tall"
            " is the tower?",
            "ground level",
        ),
        (
            "A 5 m ladder leans against a wall with its foot 3 m from the wall. How high is the"
            " wall?",
            "top of the wall",
        ),
    ],
)
def test_what_a_scene_takes_for_granted_is_named(text, why):
    problem = read(None, passages(text)[0], Budget(5))
    assert why in " ".join([*(unread.why for unread in problem.unread), *problem.doubts])


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Half the diagonals of a rhombus are 5 and 12. Find its area.", 120),
        (
            "A hall window is a rectangle 1.2 m wide and 2 m tall with a semicircle on top. Find"
            " the area of glass in the window.",
            2.9655,
        ),
        (
            "Find the length of the major arc of a circle of radius 6 cut off by a central angle"
            " of 60°.",
            31.416,
        ),
        ("A cube has side 2 cm and another has side 4 cm. Find the ratio of their volumes.", 0.125),
        (
            "A lawn is 12 m by 7 m. A path 1 m wide runs along its two longer sides. Find the area"
            " of the path.",
            24,
        ),
    ],
)
def test_the_part_that_the_words_pick_is_answered(text, key):
    assert solve(None, text).value == pytest.approx(key, rel=1e-4)
