"""From the pixels of a joined solid, or of a prism on any face, to its answer."""

import math

import pytest
from PIL import Image, ImageDraw, ImageFont

import gold_core
from gold_core.reading.space.profiles import Span, profile_of

VOLUME, AREA = "Find the volume of the solid.", "Find the surface area of the solid."
PI = math.pi


def drawn(paths, labels, arcs=()):
    image = Image.new("RGB", (520, 440), "white")
    pen = ImageDraw.Draw(image)
    for path in paths:
        pen.line(path, fill="black", width=2)
    for box, start, end in arcs:
        pen.arc(box, start, end, fill="black", width=2)
    for text, at in labels:
        pen.text(at, text, "black", ImageFont.load_default(22), anchor="mm")
    return image


def prism(face, seen, labels):
    """A face, with the edges behind the corners `seen`."""
    back = [(face[n][0] + 70, face[n][1] - 55) for n in seen]
    lateral = [[face[n], end] for n, end in zip(seen, back, strict=True)]
    return drawn([[*face, face[0]], back, *lateral], labels)


def pool():
    face = [(80, 170), (380, 170), (380, 350), (260, 350), (80, 250)]
    labels = [("10", (230, 186)), ("6", (364, 260)), ("4", (320, 368)), ("3", (64, 210))]
    return prism(face, [0, 1, 2], [*labels, ("5", (432, 338))])


def hexagonal():
    turns = [n * PI / 3 for n in range(6)]
    face = [(220 + 120 * math.cos(turn), 260 + 120 * math.sin(turn)) for turn in turns]
    return prism(face, [4, 5, 0, 1], [("4", (220, 382)), ("9", (330, 352))])


def steeple():
    walls = [[(100, 240), (100, 380), (300, 380), (300, 240), (100, 240)]]
    walls.append([(300, 380), (390, 320), (390, 180), (300, 240)])
    roof = [[corner, (245, 30)] for corner in ((100, 240), (300, 240), (390, 180))]
    rule = [[(440, 30), (440, 210)], [(430, 30), (450, 30)], [(430, 210), (450, 210)]]
    labels = [("8", (200, 398)), ("6", (360, 366)), ("5", (84, 310)), ("7", (456, 120))]
    return drawn(walls + roof + rule, labels)


def tiers():
    sides = [
        [(x, top), (x, top + 110)] for top, xs in ((250, (70, 410)), (140, (160, 320))) for x in xs
    ]
    arcs = [((160, 120, 320, 160), 0, 360), ((160, 230, 320, 270), 0, 180)]
    arcs += [((70, 205, 410, 295), -62, 242), ((70, 315, 410, 405), 0, 180)]
    radii = [[(240, 140), (320, 140)], [(240, 360), (410, 360)]]
    labels = [("3", (278, 106)), ("4", (144, 178)), ("5", (428, 305)), ("7", (325, 346))]
    return drawn(sides + radii, labels, arcs)


def truncated():
    top = [(170, 150), (290, 150), (345, 110), (225, 110), (170, 150)]
    walls = [[(170, 150), (70, 370), (330, 370), (290, 150)], [(330, 370), (449, 283), (345, 110)]]
    height = [[(257, y), (257, y + 9)] for y in range(130, 326, 15)]
    labels = [("12", (200, 388)), ("6", (285, 94)), ("9", (243, 250))]
    return drawn([top, *walls, *height], labels)


def ball():
    dashes = [((70, 165, 410, 275), start, start + 5) for start in range(0, 360, 9)]
    outline = ((70, 50, 410, 390), 0, 360)
    return drawn([[(240, 220), (410, 220)]], [("6 cm", (320, 204))], [outline, *dashes])


@pytest.mark.parametrize(
    ("image", "question", "value"),
    [
        (pool, VOLUME, 5 * (60 - 9)),
        (hexagonal, "Find the volume of the regular hexagonal prism.", 9 * 24 * 3**0.5),
        (steeple, VOLUME, 240 + 112),
        (steeple, "The solid consists of a box with a pyramid on top. Find its volume.", 352),
        (tiers, AREA, 2 * PI * (49 + 35 + 12)),
        (truncated, VOLUME, 756),
        (ball, "Find the volume of the sphere.", 288 * PI),
    ],
)
def test_a_solid_is_answered_from_its_picture(image, question, value):
    result = gold_core.solve(image(), question)
    assert result.value == pytest.approx(value), result.message


def profile(face, *spans):
    corners = [(30 * x, -30 * y) for x, y in face]
    back = [(x + 50, y - 40) for x, y in corners]
    return profile_of(corners + back, [Span((corners[a], corners[b]), n) for a, b, n in spans])


def area(found):
    return sum((one + other) / 2 * height for one, other, height in found.strips)


TEE = [(2, 0), (4, 0), (4, 3), (6, 3), (6, 5), (0, 5), (0, 3), (2, 3)]


def test_a_face_is_worked_out_from_its_labels_and_not_from_its_drawing():
    found = profile(TEE, (0, 1, 3), (1, 2, 8), (3, 4, 1), (4, 5, 10), (5, 6, 1))
    assert (area(found), found.perimeter, found.is_by_look) == (34, 38, False)


def test_corners_are_taken_to_be_level_only_where_the_labels_leave_it_open():
    found = profile(TEE, (0, 1, 3), (1, 2, 8), (3, 4, 1), (4, 5, 10))
    assert (area(found), found.is_by_look) == (34, True)


def test_a_face_with_too_few_labels_or_with_wrong_ones_is_left_open():
    assert profile(TEE, (1, 2, 8), (3, 4, 1), (4, 5, 10)) is None
    assert profile(TEE, (0, 1, 12), (1, 2, 8), (3, 4, 1), (4, 5, 10)) is None


def test_a_sloping_edge_gives_what_the_others_leave_open():
    found = profile(
        [(0, 0), (6, 0), (6, 2), (2, 5), (0, 5)], (0, 1, 7), (1, 2, 2), (2, 3, 5), (3, 4, 3)
    )
    assert (area(found), found.perimeter) == (pytest.approx(29), pytest.approx(22))
