"""A small figure with a picture of it, for the tests of the edits and of the page.

C            A right triangle ABC with D on AB, labelled AB = 3 and AC = 5, beside a circle
|  \\        about O through E and F. The picture also has a blot of ink that the
B--D--A      diagram lacks. Points and labels have their names in their ids: `pA`, `sA`, `s5`.
"""

from io import BytesIO

from PIL import Image, ImageDraw

from gold_core.diagram import (
    Candidate,
    Circle,
    Diagram,
    Incidence,
    Line,
    Link,
    Point,
    Symbol,
    Target,
)

SIZE = (480, 320)
POINTS = {
    "A": (240, 260),
    "B": (60, 260),
    "C": (60, 60),
    "D": (120, 260),
    "O": (370, 110),
    "E": (430, 110),
    "F": (370, 170),
}
LINES = {"lAB": "ADB", "lBC": "BC", "lAC": "AC"}
BLOT = (330.5, 250.5)


def segment(ends):
    return Target(kind="segment", points=tuple(f"p{name}" for name in ends))


def angle(names):
    return Target(kind="angle", points=tuple(f"p{name}" for name in names))


def point(name):
    return Target(kind="point", points=(f"p{name}",))


def target_of(diagram, symbol):
    return next((link.target for link in diagram.links if link.symbol == symbol), None)


def relations_of(diagram, point_id):
    return {i.shape: i.kind for i in diagram.incidences if i.point == point_id}


def element(diagram, element_id):
    return next((found for found in diagram.elements if found.id == element_id), None)


def _label(text, role, x, y):
    return Symbol(
        id=f"s{text}", kind="text", role=role, text=text, box=(x - 9, y - 9, x + 9, y + 9)
    )


def _readings(*pairs):
    return tuple(Candidate(target=segment(ends), role="len", confidence=c) for ends, c in pairs)


DIAGRAM = Diagram(
    width=SIZE[0],
    height=SIZE[1],
    points=tuple(Point(id=f"p{name}", x=x, y=y) for name, (x, y) in POINTS.items()),
    lines=tuple(
        Line(id=line, start=POINTS[run[0]], end=POINTS[run[-1]]) for line, run in LINES.items()
    ),
    circles=(Circle(id="c0", x=370, y=110, radius=60),),
    symbols=(
        *(_label(name, "point", POINTS[name][0] - 18, POINTS[name][1] + 18) for name in "ABCDOE"),
        _label("3", "len", 170, 282),
        _label("5", "len", 170, 145),
        Symbol(id="sRight", kind="perpendicular", box=(60, 244, 76, 260), confidence=0.7),
        Symbol(id="sArrow", kind="arrow", box=(200, 110, 230, 130)),
    ),
    incidences=(
        *(
            Incidence(point=f"p{name}", shape=line, kind="online" if name == "D" else "endpoint")
            for line, run in LINES.items()
            for name in run
        ),
        Incidence(point="pO", shape="c0", kind="center"),
        *(Incidence(point=f"p{name}", shape="c0", kind="oncircle") for name in "EF"),
    ),
    links=(
        *(Link(symbol=f"s{name}", target=point(name)) for name in "ABCDOE"),
        Link(symbol="s3", target=segment("AB"), confidence=0.72),
        Link(
            symbol="s5",
            target=segment("AC"),
            confidence=0.6,
            candidates=_readings(("AC", 0.6), ("BC", 0.3), ("AD", 0.1)),
        ),
        Link(symbol="sRight", target=angle("ABC")),
    ),
)


def picture(number=0):
    """The figure as a PNG, with other bytes for each number."""
    image = Image.new("RGB", SIZE, "white")
    draw = ImageDraw.Draw(image)
    for line in DIAGRAM.lines:
        draw.line([line.start, line.end], "black", 2)
    draw.circle(POINTS["O"], 60, outline="black", width=2)
    draw.rectangle((329, 249, 331, 251), "black")
    for symbol in DIAGRAM.symbols:
        draw.text((symbol.box[0] + 4, symbol.box[1]), symbol.text, "black", font_size=15)
    image.putpixel((0, 0), (255, 255 - number // 256, 255 - number % 256))
    image.save(data := BytesIO(), "PNG")
    return data.getvalue()
