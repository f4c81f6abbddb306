"""Counts, names, turns, bounds, charts and pressure. The keys are model-labelled."""

import pytest

from gold_core.reasoning import solve

ANSWERED = [
    ("Write down the number of lines of symmetry of a rhombus.", 2),
    ("How many mirror lines has a parallelogram?", 0),
    ("A rectangle is 8 cm long and 5 cm wide. How many lines of symmetry does it have?", 2),
    ("How many lines of symmetry has a scalene triangle?", 0),
    ("A regular polygon has rotational symmetry of order 10. Find each interior angle.", 144),
    (
        "A regular pentagon is rotated about its centre. What is the smallest angle of rotation "
        "that maps it onto itself?",
        72,
    ),
    ("What least turn is needed to carry a regular decagon onto itself?", 36),
    ("How many planes of symmetry has a regular hexagonal prism?", 7),
    ("How many vertices does a hexagonal prism have?", 12),
    ("A prism has 21 edges. How many vertices does it have?", 14),
    ("Using Euler's formula, find F if V = 10 and E = 15.", 7),
    ("How many edges does an octahedron have?", 12),
    ("Seven diagonals can be drawn from one vertex of a polygon. How many sides has it?", 10),
    ("Into how many triangles is an octagon divided by the diagonals from one vertex?", 6),
    ("How many triangles can be formed from 7 points, no three of which are collinear?", 35),
    ("Find the distance from A(1, -2, 4) to B(3, 1, -2).", 7),
    ("How many degrees are in three quarters of a turn?", 270),
    ("What fraction of a right angle is 30°?", 1 / 3),
    ("Mia faces east. She turns anticlockwise until she faces south. What angle is that?", 270),
    ("How many regular hexagons meet at a point in a tessellation?", 3),
    ("What is the least perimeter of a rectangle with area 49 m²?", 28),
    ("Find the largest area that a rectangle of perimeter 22 cm can have.", 30.25),
    ("A rope is 250 m long to the nearest 10 m. What is its least possible length?", 245),
    (
        "The area of a rectangle is 40 cm² to the nearest cm². Its length is 8 cm to the nearest "
        "cm. Find the upper bound for the width.",
        40.5 / 7.5,
    ),
    ("A square is measured as 5.1 cm instead of 5 cm. Find the percentage error in area.", 4.04),
    ("A force of 200 N acts on a square of side 50 cm. Find the pressure in N/m².", 800),
    ("A force of 90 N produces a pressure of 30 N/m². Find the area.", 3),
    ("A pie chart shows 60 pupils. 15 like tea and 20 like milk. Find the angle for milk.", 120),
    ("A pie chart shows 72 pupils. Football has an angle of 100°. How many chose football?", 20),
    ("An ellipse has semi-axes 3 and 5. Find the length of its major axis.", 10),
    ("Two sides of a triangle, 8 cm and 15 cm, enclose an angle of 90°. Find the third side.", 17),
    ("A parallelogram has sides 9 and 7. The longer sides are 5 apart. Find its area.", 45),
    ("Find the length of the longest chord of a circle of radius 4 cm.", 8),
    ("An inscribed angle intercepts an arc of 80°. Find the inscribed angle.", 40),
    ("In a circle of radius 9, an arc has length 2π. Find the degree measure of the arc.", 40),
    ("Two sides of a triangle are 4 and 9. The third side is an integer. Find its minimum.", 6),
    ("What type of angle is 135°?", "obtuse"),
    ("Which regular polygon has exterior angles of 90°?", "square"),
    ("What is the name of a prism with 18 edges?", "hexagonal prism"),
    ("How many lines of symmetry does a circle have?", "infinitely many"),
]


@pytest.mark.parametrize(("text", "key"), ANSWERED, ids=lambda case: str(case)[:50])
def test_it_is_answered_surely_and_reads_back(text, key):
    result = solve(None, text)
    again = solve(None, " ".join([*result.givens, result.goal]))
    assert result.status in ("verified", "computed")
    if isinstance(key, str):
        assert (result.value, result.answer, again.answer) == (None, key, key)
    else:
        assert [result.value, again.value] == pytest.approx([key, key], rel=1e-3)


@pytest.mark.parametrize(
    "text",
    [
        "How many lines of symmetry does a hexagon have?",
        "How many lines of symmetry can a parallelogram have?",
        "How many diagonal lines of symmetry does a square have?",
        "How many lines of symmetry does a square with a dot on one side have?",
        "A rectangle is 5 cm by 50 mm. How many lines of symmetry does it have?",
        "A parallelogram has an angle of 90°. How many lines of symmetry does it have?",
        "A triangle has two sides of 5 cm. How many lines of symmetry does it have?",
        "How many planes of symmetry does a cuboid 3 cm by 30 mm by 5 cm have?",
        "How many faces of a triangular prism are triangles?",
        "How many edges does each face of a cube have?",
        "How many faces does a cylinder have?",
        "A prism has 10 edges. How many faces does it have?",
        "What is the name of the base of a prism with 18 edges?",
        "How many lines can be drawn through 5 points?",
        "There are 8 points on a circle. How many lines can be drawn through each point?",
        "Ben faces north and turns to face west. Through what angle does he turn?",
        "A rectangle with integer sides has perimeter 22. Find its greatest possible area.",
        "How many diagonals of a rectangle are lines of symmetry?",
        "Sam makes a quarter turn clockwise. What angle anticlockwise is this?",
        "A rod is 12 cm long, rounded up to the nearest cm. Find the upper bound.",
        "A pie chart shows 60 pupils. The angle for tea is 90°. How many pupils are there?",
        "A door turns 90°. What fraction of a full turn is left?",
        "How many regular pentagons meet at a point in a tessellation?",
        "What is the greatest perimeter of a rectangle with area 36 cm²?",
        "A rectangle has area 36 cm² and even whole-number sides. Find its greatest perimeter.",
        "A farmer has 100 m of fence for two rectangular pens. What is the maximum area?",
        "A rod is 12 cm long to the nearest cm. Find the greatest possible error.",
        "A 50 cm rod is measured to within 2 cm. Find the percentage error.",
        "A cuboid 2 m by 3 m by 4 m weighs 240 N. Find the pressure on the ground.",
        "A pie chart shows 60 pupils. 15 are boys. Find the angle for girls.",
    ],
)
def test_it_has_no_answer(text):
    assert solve(None, text).answer is None
