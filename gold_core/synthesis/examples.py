"""The examples on the page, each drawn to scale. Run this module to draw them again."""

import json
from dataclasses import dataclass
from math import cos, pi, radians, sin, sqrt, tan
from pathlib import Path
from random import Random

from PIL import Image

from gold_core.assets import ASSETS
from gold_core.diagram import Diagram
from gold_core.synthesis.colours import BLUE, FILLS, MAGENTA, PRINT_BLACK
from gold_core.synthesis.drawing import Drawing
from gold_core.synthesis.fonts import random_face
from gold_core.synthesis.plane import arc, between, polar
from gold_core.synthesis.sketch import region
from gold_core.synthesis.style import Style
from gold_core.synthesis.typeset import Lettering


@dataclass(frozen=True)
class Example:
    """A shipped picture with its question, its answer and its true diagram."""

    image: Path
    title: str
    text: str
    value: float
    diagram: Diagram


def load_examples(folder: Path = ASSETS / "examples") -> list[Example]:
    """The examples, in the order of the page."""
    listed, diagrams = (
        json.loads((folder / name).read_bytes()) for name in ("examples.json", "diagrams.json")
    )
    return [
        Example(
            folder / entry["image"],
            entry["title"],
            entry["text"],
            entry["value"],
            Diagram.model_validate(diagrams[entry["image"]]),
        )
        for entry in listed
    ]


def draw_examples(folder: Path = ASSETS / "examples") -> None:
    """Write the pictures, `examples.json` and `diagrams.json`."""
    folder.mkdir(parents=True, exist_ok=True)
    listed, diagrams = [], []
    for draw, title, text, value in _EXAMPLES:
        drawing = draw()
        figure = drawing.figure(_style(drawing))
        image = f"{title.lower().replace(' ', '-')}.png"
        figure.picture.quantize(128, dither=Image.Dither.NONE).save(folder / image, optimize=True)
        listed.append({"image": image, "title": title, "text": text, "value": round(value, 4)})
        diagrams.append(f'"{image}": {figure.diagram.model_dump_json(exclude_defaults=True)}')
    index = json.dumps(listed, ensure_ascii=False, indent=2)
    (folder / "examples.json").write_text(index + "\n", encoding="utf-8")
    (folder / "diagrams.json").write_text("{\n" + ",\n".join(diagrams) + "\n}\n", encoding="utf-8")


def _style(drawing: Drawing) -> Style:
    low, high = drawing.sketch.bounds()
    return Style(
        size=420 if (high - low).real > 1.1 * (high - low).imag else 340,
        em=32,
        lettering=Lettering(random_face(Random(1), "helvetica"), width=0.88, capital_width=0.95),
        stroke=0.09,
        ink=BLUE,
        helper_ink=MAGENTA,
        mark_ink=MAGENTA,
        text_ink=PRINT_BLACK,
        dot_ink=BLUE,
        fill=FILLS[0 if drawing.sketch.rings else 1],
        border=(0.6, 0.6),
    )


def _isosceles() -> Drawing:
    drawing = Drawing(A=1j * tan(radians(65)), B=-1, C=1, D=2.2)
    drawing.join("CABD")
    drawing.mark("bar", "AB", "AC")
    drawing.label(BAC="50°", ACD="x°")
    return drawing


def _parallels() -> Drawing:
    up = polar(70)
    drawing = Drawing(a=up - 1.8, b=up + 1.5, c=-1.45, d=1.85, e=-0.6 * up, f=1.6 * up, p=up, q=0)
    for line in ("ab", "cd", "ef"):
        drawing.sketch.line(*drawing.at(line))
    drawing.mark("parallel", "ab", "cd")
    drawing.label(apq="(3x+10)°", pqd="(5x-30)°")
    return drawing


def _inscribed_angle() -> Drawing:
    drawing = Drawing(A=polar(220), B=polar(320), C=polar(100), O=0)
    drawing.sketch.circle(0, 1)
    drawing.join("ACBOA")
    drawing.label(AOB="100°")
    return drawing


def _similar_triangles() -> Drawing:
    a, b, c = polar(56, 9), 0, 12
    drawing = Drawing(A=a, B=b, C=c, D=between(a, b, 2 / 3), E=between(a, c, 2 / 3))
    drawing.join("ABCA", "DE")
    drawing.mark("parallel", "DE", "BC")
    drawing.label(AD="6", DB="3", DE="8")
    return drawing


def _shaded_region() -> Drawing:
    drawing = Drawing(A=10j, B=10 + 10j, C=10, D=0, o=5 + 5j)
    drawing.join("ABCDA")
    drawing.sketch.circle(5 + 5j, 5)
    drawing.sketch.shaded.append(region(*drawing.at("ABCD")) - region(*arc(5 + 5j, 5)))
    drawing.label(DC="10")
    return drawing


def _tangent() -> Drawing:
    drawing = Drawing(O=0, P=13, T=complex(25, 60) / 13)
    drawing.sketch.circle(0, 5)
    drawing.join("OTPO")
    drawing.label(OT="5", TP="12")
    return drawing


def _parallelogram() -> Drawing:
    side = polar(60, 8)
    drawing = Drawing(A=0, B=12, C=12 + side, D=side, h=side.real)
    drawing.join("ABCDA")
    drawing.join("Dh", helper=True)
    drawing.sketch.shaded.append(region(*drawing.at("ABCD")))
    drawing.mark("perpendicular", "DhB")
    drawing.label(AD="8 cm", DC="12 cm", DAh="60°")
    return drawing


def _chords() -> Drawing:
    one, other = polar(18), polar(108)
    drawing = Drawing(A=-4 * one, B=6 * one, C=3 * other, D=-8 * other, E=0)
    drawing.sketch.circle(one - 2.5 * other, sqrt(5**2 + 2.5**2))
    drawing.join("AB", "CD")
    drawing.label(AE="4", EB="6", CE="3", ED="x")
    return drawing


def _altitude() -> Drawing:
    drawing = Drawing(A=-9, B=16, C=12j, D=0)
    drawing.join("ABCA", "CD")
    drawing.mark("perpendicular", "ACB", "CDB")
    drawing.label(AD="9", DB="16", CD="x")
    return drawing


def _trigonometry() -> Drawing:
    drawing = Drawing(P=0, Q=20 * cos(radians(35)), R=polar(35, 20))
    drawing.join("PQRP")
    drawing.mark("perpendicular", "PQR")
    drawing.label(PR="20", QR="x", RPQ="35°")
    return drawing


_EXAMPLES = (
    (_isosceles, "Exterior angle", "Find x.", 115),
    (_parallels, "Parallel lines", "Find x.", 20),
    (_inscribed_angle, "Inscribed angle", "In circle O, find m∠ACB.", 50),
    (_similar_triangles, "Similar triangles", "Find BC.", 12),
    (_tangent, "Tangent", "PT is tangent to circle O at T. Find OP.", 13),
    (_parallelogram, "Parallelogram", "Find the area of parallelogram ABCD.", 48 * sqrt(3)),
    (_chords, "Crossing chords", "Find x.", 8),
    (_altitude, "Altitude", "Find x.", 12),
    (_trigonometry, "Trigonometry", "Find x. Round to the nearest tenth.", 20 * sin(radians(35))),
    (
        _shaded_region,
        "Shaded region",
        "ABCD is a square. Find the area of the shaded region.",
        100 - 25 * pi,
    ),
)

if __name__ == "__main__":
    draw_examples()
