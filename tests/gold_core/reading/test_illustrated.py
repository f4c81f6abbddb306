"""Stories whose measures are in a picture of a ladder, a tree or a tower."""

import math

import pytest

from gold_core.diagram import Diagram, Leader, Line, Link, Point, Symbol, Target
from gold_core.pipeline import read_and_solve
from gold_core.reasoning import solve


def picture(strokes, labels):
    """Strokes and loose labels, as a cluttered picture is read: nothing is linked."""
    ends = list(dict.fromkeys(end for stroke in strokes for end in stroke))
    return Diagram(
        width=600,
        height=500,
        points=[Point(id=f"p{n}", x=x, y=y) for n, (x, y) in enumerate(ends)],
        lines=[Line(id=f"l{n}", start=a, end=b) for n, (a, b) in enumerate(strokes)],
        symbols=[
            Symbol(id=f"s{n}", kind="text", role="len", text=text, box=(x - 9, y - 7, x + 9, y + 7))
            for n, (text, (x, y)) in enumerate(labels.items())
        ],
    )


GROUND, WALL = ((20, 400), (580, 400)), ((400, 400), (400, 60))
BRICKS = [((430, 400), (430, 60)), *(((400, y), (430, y)) for y in range(60, 400, 40))]
RAILS = [((240, 400), (400, 100)), ((230, 395), (392, 92))]
SIGHT = ((60, 400), (400, 100))
LEAVES = [((350, 300), (400, 100)), ((450, 300), (400, 100)), ((350, 300), (450, 300))]
ON_LADDER, ON_FLOOR, ON_WALL = (285, 240), (320, 420), (455, 250)


def ladder(labels):
    return picture([GROUND, WALL, *BRICKS, *RAILS], labels)


def tree(labels, *more):
    return picture([GROUND, ((400, 400), (400, 300)), SIGHT, *LEAVES, *more], labels)


LADDER = ladder({"13 ft": ON_LADDER, "5 ft": ON_FLOOR})
LEANS = "A ladder rests against a brick wall."
TAN = math.tan(math.radians(40))
POST = ((230, 400), (230, 250))
EYE = [((60, 450), (400, 450)), ((60, 450), (60, 400)), ((400, 450), (400, 400))]


@pytest.mark.parametrize(
    ("diagram", "text", "value"),
    [
        (LADDER, f"{LEANS} How far up the wall does it reach?", 12),
        (LADDER, f"{LEANS} Find the angle that it makes with the ground.", 67.380),
        (LADDER, f"{LEANS} What angle does it make with the wall?", 22.620),
        (LADDER, f"{LEANS} Find the height that it reaches, in inches.", 144),
        (ladder({"8 m": ON_WALL, "6 m": ON_FLOOR}), f"{LEANS} How long is the ladder?", 10),
        (ladder({"6 m": ON_FLOOR}), "A 10 m ladder leans on a wall. How high does it reach?", 8),
        (ladder({"4 m": ON_LADDER, "60°": (275, 385), "d": ON_FLOOR}), f"{LEANS} Find d.", 2),
        (
            ladder({"4 m": ON_LADDER, "30°": (388, 160)}),
            f"{LEANS} How far is its foot from the base of the wall?",
            2,
        ),
        (
            tree({"40°": (120, 383), "20 m": (230, 420)}),
            "Ola sights the top of a tree. Work out the height of the tree.",
            20 * TAN,
        ),
        (
            tree({"40°": (120, 383), "20 m": (230, 470), "2 m": (35, 425)}, *EYE),
            "Ola sights the top of a tree. Work out the height of the tree.",
            20 * TAN + 2,
        ),
        (
            tree({"2 m": (255, 330), "3 m": (145, 420), "6 m": (315, 420)}, POST),
            "A post and a tree cast shadows that end together. How tall is the tree?",
            6,
        ),
    ],
)
def test_a_story_takes_its_measures_from_the_picture(diagram, text, value):
    result = solve(diagram, text)
    assert (result.status, result.value) == ("verified", pytest.approx(value, rel=1e-4))
    again = solve(diagram, "\n".join([*result.givens, result.goal]))
    assert again.value == pytest.approx(value, rel=1e-4)


def test_a_broken_tree_was_as_tall_as_its_two_parts():
    diagram = picture(
        [GROUND, ((400, 400), (400, 100)), RAILS[0]], {"15 m": ON_WALL, "8 m": ON_FLOOR}
    )
    text = "A pole snaps, and its tip rests on the ground. Find its original height."
    assert solve(diagram, text).value == pytest.approx(32)


def test_a_dimension_line_says_what_its_label_spans():
    plain = tree({"2 m": (255, 330), "3 m": (145, 420), "9 m": (315, 450)}, POST)
    at = {place: point for point, place in plain.positions.items()}
    head = Symbol(id="s9", kind="head_len", box=(55, 445, 65, 455))
    whole = Target(kind="segment", points=(at[60, 400], at[400, 400]))
    spanned = plain.replace(
        symbols=[*plain.symbols, head],
        links=[Link(symbol="s2", target=whole)],
        leaders=[Leader(symbol="s2", via=("s9",))],
    )
    text = "A post and a tree cast shadows that end together. How tall is the tree?"
    assert solve(spanned, text).value == pytest.approx(6)


@pytest.mark.parametrize(
    "words",
    [
        "How high is the wall?",
        "How high is the middle of the ladder?",
        "How far is the top of the ladder from the top of the wall?",
        "Its foot is pulled further out. How high does it reach?",
        "Its foot slips 2 ft. How high does it reach?",
        "A man climbs up it. How high is he above the ground?",
        "How high would a longer ladder reach?",
        "How long is the ladder?",
        "Find the angle with the ground, and the height reached.",
        "Find the obtuse angle that it makes with the ground.",
        "Find the total height of three such walls.",
    ],
)
def test_what_the_picture_does_not_settle_is_never_sure(words):
    result = solve(LADDER, f"{LEANS} {words}")
    assert result.status in ("unsolved", "unverified")


def test_a_label_with_no_place_withholds_the_answer():
    diagram = ladder({"13 ft": ON_LADDER, "5 ft": ON_FLOOR, "3 ft": (40, 60)})
    assert solve(diagram, f"{LEANS} How far up the wall does it reach?").value is None


def test_the_diagram_that_is_shown_has_the_sides_that_the_steps_use():
    text = f"{LEANS} How far up the wall does it reach?"
    shown, result = read_and_solve(None, text, diagram=LADDER)
    spans = {s.text: {shown.positions[p] for p in k.target.points} for s, k in shown.readings()}
    assert spans["5 ft"] < spans["13 ft"] | {(max(spans["13 ft"])[0], min(spans["13 ft"])[1])}
    assert {e for step in result.steps for e in step.elements} <= {e.id for e in shown.elements}
    assert read_and_solve(None, text, diagram=shown)[1].steps[-1] == result.steps[-1]


def test_a_scene_that_leaves_the_goal_free_is_not_called_undetermined():
    result = solve(tree({"20 m": (230, 420)}), "Ola sights a tree. Find the height of the tree.")
    assert result.status == "unsolved"


def test_the_last_step_does_not_repeat_the_question():
    text = f"{LEANS} What angle does it make with the wall? Round to the nearest degree."
    assert solve(LADDER, text).steps[-1].statement == "The answer ≈ 23°"
