"""From the pixels of a drawn solid to its answer."""

import math

import pytest
from PIL import Image, ImageDraw, ImageFont

import gold_core
from gold_core.diagram import Diagram
from tests.solids import drawn

VOLUME, AREA = "Find the volume of the solid.", "Find the surface area of the solid."
PI = math.pi


def picture(shape, **sizes):
    labels = {name: f"{size} cm" for name, size in sizes.items()}
    return drawn(
        shape, sizes | {"r": sizes.get("r", sizes.get("d", 2) / 2), "h": sizes.get("h", 8)}, labels
    ).picture


@pytest.mark.parametrize(
    ("shape", "sizes", "question", "value"),
    [
        ("cuboid", {"l": 9, "w": 5, "h": 6}, AREA, 258),
        ("wedge", {"a": 8, "b": 6, "h": 12}, VOLUME, 288),
        ("tent", {"b": 8, "t": 7, "l": 12}, "Find the volume of the tent.", 336),
        ("trough", {"a": 7, "b": 12, "t": 6, "l": 14}, VOLUME, 798),
        ("step", {"l": 12, "h": 9, "a": 5, "b": 4, "w": 7}, VOLUME, 511),
        ("house", {"w": 8, "h": 5, "l": 12, "t": 3}, VOLUME, 624),
        ("pyramid", {"a": 12, "s": 15}, "Find the surface area of the square pyramid.", 504),
        ("cylinder", {"r": 5, "h": 12}, "How many litres does the tank hold?", 0.3 * PI),
        ("cylinder", {"d": 8, "h": 12}, VOLUME, 192 * PI),
        ("tube", {"R": 9, "r": 5, "h": 12}, VOLUME, 672 * PI),
        ("cone", {"r": 5, "s": 13}, VOLUME, 100 * PI),
        ("cone_frustum", {"R": 9, "r": 6, "h": 12}, VOLUME, 684 * PI),
        ("sphere", {"d": 12}, AREA, 144 * PI),
        ("hemisphere", {"r": 6}, AREA, 108 * PI),
        ("silo", {"r": 6, "h": 15}, "Find the volume of the silo.", 684 * PI),
        ("rocket", {"r": 6, "h": 12, "t": 8}, AREA, 240 * PI),
        ("capsule", {"r": 3, "h": 12}, VOLUME, 144 * PI),
    ],
)
def test_a_solid_is_answered_from_its_picture(shape, sizes, question, value):
    result = gold_core.solve(picture(shape, **sizes), question)
    assert result.value == pytest.approx(value), result.message


def test_a_missing_measure_is_named():
    result = gold_core.solve(picture("cylinder", r=5), VOLUME)
    assert result.status == "undetermined"
    assert "height" in result.message


def test_a_lettered_cuboid():
    sizes = {"l": 12, "w": 4, "h": 3}
    figure = drawn("cuboid", sizes, {name: str(size) for name, size in sizes.items()}, "ABCDEFGH")
    assert gold_core.solve(figure.picture, "Find the length of AG.").value == pytest.approx(13)


def box(*, hole=False, note=""):
    """A plain cuboid, 9 by 4 by 5."""
    image = Image.new("RGB", (460, 360), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(24)
    front = [(80, 130), (300, 130), (300, 270), (80, 270)]
    pen.polygon(front, outline="black", width=2)
    pen.line([front[0], (150, 70), (370, 70), (370, 210), front[2]], fill="black", width=2)
    pen.line([front[1], (370, 70)], fill="black", width=2)
    for at, text in (((190, 290), "9"), ((352, 255), "4"), ((62, 200), "5"), ((50, 30), note)):
        pen.text(at, text, fill="black", font=font, anchor="mm")
    if hole:
        pen.polygon([(100, 250), (170, 250), (120, 170)], outline="black", width=2)
    return image


def lettered(image, *labels):
    for at, text in labels:
        ImageDraw.Draw(image).text(at, text, "black", ImageFont.load_default(22), anchor="mm")
    return image


def drilled():
    image = box()
    pen = ImageDraw.Draw(image)
    pen.ellipse((140, 150, 240, 250), outline="black", width=2)
    pen.line([(140, 200), (240, 200)], fill="black", width=2)
    return lettered(image, ((190, 184), "3"))


def hollow():
    image = box()
    ImageDraw.Draw(image).rectangle((125, 170, 255, 230), outline="black", width=2)
    return lettered(image, ((190, 214), "6"), ((140, 200), "2"))


def arched():
    image = Image.new("RGB", (480, 400), "white")
    pen = ImageDraw.Draw(image)
    pen.line([(80, 220), (80, 330), (260, 330), (260, 220)], fill="black", width=2)
    pen.arc((80, 130, 260, 310), 180, 360, fill="black", width=2)
    pen.arc((220, 50, 400, 230), 240, 360, fill="black", width=2)
    pen.line([(260, 330), (400, 250), (400, 140)], fill="black", width=2)
    pen.line([(125, 142), (265, 62)], fill="black", width=2)
    return lettered(image, ((170, 350), "8 m"), ((50, 275), "5 m"), ((355, 310), "12 m"))


def twins():
    image = Image.new("RGB", (520, 360), "white")
    pen = ImageDraw.Draw(image)
    for left, top, wide in ((40, 170, 90), (270, 60, 150)):
        right, deep = left + wide, wide // 6
        pen.ellipse((left, top - deep, right, top + deep), outline="black", width=2)
        pen.arc((left, 280 - deep, right, 280 + deep), 0, 180, fill="black", width=2)
        for x in (left, right):
            pen.line([(x, top), (x, 280)], fill="black", width=2)
    return lettered(image, ((165, 225), "6 cm"), ((462, 170), "12 cm"), ((90, 330), "V = 100"))


def sector():
    image = Image.new("RGB", (340, 340), "white")
    ImageDraw.Draw(image).pieslice((-160, 50, 300, 510), 270, 360, outline="black", width=2)
    return lettered(image, ((185, 302), "12"), ((108, 250), "90°"))


def cut_cone():
    image = Image.new("RGB", (440, 440), "white")
    pen = ImageDraw.Draw(image)
    pen.ellipse((60, 330, 340, 410), outline="black", width=2)
    pen.ellipse((130, 180, 270, 220), outline="black", width=2)
    pen.line([(60, 370), (130, 200)], fill="black", width=2)
    pen.line([(340, 370), (270, 200), (200, 200)], fill="black", width=2)
    for side in (-1, 1):
        for n in range(0, 170, 24):
            pen.line([(200 + side * 70 * t / 170, 30 + t) for t in (n, n + 12)], "black", 2)
    pen.line([(200, 370), (340, 370)], fill="black", width=2)
    return lettered(image, ((262, 356), "6"), ((258, 108), "5"), ((328, 278), "5"))


@pytest.mark.parametrize(
    ("image", "question", "value"),
    [
        (twins, "The two cylinders are similar. Find the volume of the larger cylinder.", 800),
        (sector, "The sector is rolled into a cone. Find the radius of the cone.", 3),
        (drilled, VOLUME, 4 * (45 - 2.25 * PI)),
        (hollow, AREA, 2 * 33 + 4 * (28 + 16)),
        (arched, VOLUME, 12 * (40 + 8 * PI)),
        (cut_cone, AREA, 90 * PI),
    ],
)
def test_pictures_drawn_by_other_means(image, question, value):
    result = gold_core.solve(image(), question)
    assert result.value == pytest.approx(value), result.message


def test_ink_or_a_measure_that_nothing_explains_leaves_no_answer():
    assert gold_core.solve(box(), VOLUME).value == pytest.approx(180)
    for image, words in ((box(hole=True), "not explained"), (box(note="27"), "27")):
        result = gold_core.solve(image, "Find the volume of the cuboid.")
        assert (result.status, result.value) == ("unsolved", None)
        assert words in result.message


def test_a_hole_that_may_not_go_through_is_unverified():
    result = gold_core.solve(hollow(), VOLUME)
    assert result.status == "unverified"
    assert "the shape of the hollow prism" in result.message


def test_a_note_gives_the_labels_their_unit():
    result = gold_core.solve(box(), "How many litres does the box hold? (Unit: dm)")
    assert (result.value, result.unit) == (pytest.approx(180), "L")
    assert gold_core.solve(box(), "How many litres does the box hold?").value is None


def test_a_noun_that_the_picture_denies_gets_no_answer():
    assert gold_core.solve(box(), "Find the volume of the cone.").value is None
    assert gold_core.solve(box(), "Find the volume of the triangular prism.").value is None


def test_a_plane_figure_has_no_solid_and_is_saved_as_before():
    image = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(image).polygon([(40, 260), (360, 260), (140, 40)], outline="black", width=2)
    diagram = gold_core.parse(image)
    assert not {"solids", "dimensions"} & diagram.model_dump().keys()
    assert Diagram.model_validate_json(diagram.model_dump_json()) == diagram
