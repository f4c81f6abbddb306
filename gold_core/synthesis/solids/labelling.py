"""What a book says of a solid: measures, letters and marks, all of them true."""

from dataclasses import replace
from itertools import combinations
from math import acos, degrees
from random import Random
from string import ascii_uppercase

import numpy as np

from gold_core.synthesis.solids.scene import Body, Corner, Label, Scene
from gold_core.synthesis.solids.space import normalised
from gold_core.synthesis.style import Style
from gold_core.synthesis.texts import GREEK, Wording

_UNITS = ("cm",) * 9 + ("m", "m", "m", "mm", "mm", "dm", "in.", "in", "ft", "ft", "yd")
_LETTERS = {"height": "h", "slant height": "l", "length": "l", "width": "w", "diagonal": "d"}
_LETTERS |= {"radius": "r", "diameter": "d", "base": "b", "base height": "h"}
# For measures that run nowhere: the names that they go by, and the power of their unit.
_TOTALS = {"volume": (("V", "V", "Volume"), "³"), "surface area": (("S", "SA"), "²")}
_TOTALS |= {"base area": (("A", "Area"), "²"), "circumference": (("C",), "")}


def label_at_random(scene: Scene, rng: Random, style: Style) -> None:
    """Add labels and marks to a scene."""
    first, naming = scene.bodies[0], style.naming
    is_plain = len(scene.bodies) == 1 and not scene.edges
    if is_plain and 0 < len(first.corners) <= 8 and rng.random() < 0.38 * naming:
        _letter(scene, first, rng)
    elif is_plain and first.kind in ("cone", "sphere", "cylinder") and rng.random() < 0.15 * naming:
        _letter_round(scene, first, rng)
    if rng.random() < (0.5 if scene.names else 0.96):
        _measure(scene, _wording(style, rng))
    for body in scene.bodies:
        if rng.random() < (0.75 if str(body.kind).startswith(("right", "quarter")) else 0.08):
            scene.squares += body.squares[: rng.randint(1, 2)]
    if is_plain and first.angles and rng.random() < (0.1 if first.kind else 0.5):
        _add_angle(scene, rng.choice(first.angles), rng)
    if first.kind in ("cuboid", "pyramid", "triangular prism") and rng.random() < 0.25:
        _tick(scene, first)


def _wording(style: Style, rng: Random) -> Wording:
    """Solids have units more often than plane figures, and algebra seldom."""
    wording = Wording.liberal(rng, tight=style.lettering.word_gap == 0)
    if not style.liberal:
        wording = replace(
            Wording.random(rng), unit=f" {rng.choice(_UNITS)}" * (rng.random() < 0.72)
        )
    return replace(wording, algebra=rng.choice([0] * 14 + [0.6]))


def _measure(scene: Scene, wording: Wording) -> None:
    rng, unit = wording.rng, wording.spelt_unit
    scale, is_named = rng.uniform(5, rng.choice([12, 12, 25, 25, 90])), rng.random() < 0.1
    unknown, texts = rng.choice([0] * 8 + [0.25] * 6 + [1]), dict[float, str]()
    for body in scene.bodies:
        measures = [*filter(None, rng.choice(body.givens).split(","))]
        measures += [rng.choice(["volume", "volume", "surface area"])] * (rng.random() < 0.06)
        for measure in measures:
            if measure in _TOTALS:
                scene.labels.append(Label(body, measure, _total(measure, unit, rng)))
                continue
            length = next(span.length for span in body.spans if span.measure == measure)
            letter = _LETTERS.get(measure, "")
            text = _plain(length * scale, wording)
            if rng.random() < unknown and (free := {*letter, *"xya"} - {*texts.values()}):
                text = letter if letter in free and rng.random() < 0.6 else rng.choice(sorted(free))
                text += unit * (rng.random() < 0.3)
            text = texts.setdefault(round(length, 6), text)
            is_told = is_named and letter and text[0].isdigit() and measure[:4] != "base"
            scene.labels.append(Label(body, measure, f"{letter}={text}" if is_told else text))


def _plain(value: float, wording: Wording) -> str:
    """Books measure solids in whole numbers more often than plane figures."""
    is_whole = not wording.algebra and wording.rng.random() < 0.5
    return f"{max(round(value), 1)}{wording.unit}" if is_whole else wording.length(value)


def _total(measure: str, unit: str, rng: Random) -> str:
    """A volume or an area. Its number is not the drawing's."""
    names, power = _TOTALS[measure]
    number = rng.choice([rng.randint(4, 99), rng.randint(50, 2000), f"{rng.randint(2, 99)}π"])
    return f"{rng.choice(names)}={number}{unit.rstrip('.') + power if unit else ''}"


def _letter(scene: Scene, body: Body, rng: Random) -> None:
    corners, start = body.corners, rng.choice([0, 0, 0, 0, 9, 15])
    letters = list(ascii_uppercase[start : start + len(corners)])
    if "pyramid" in str(body.kind) or len(corners) % 2:
        letters[-1] = rng.choice(
            [one for one in (*"VVPPSE", letters[-1]) if one not in letters[:-1]]
        )
    elif rng.random() < 0.5:
        suffix, half = rng.choice("₁₁₁'"), letters[: len(corners) // 2]
        letters = half + [letter + suffix for letter in half]
    scene.names, scene.shows_hidden = dict(zip(letters, corners, strict=True)), True
    edges = [(span.start, span.end) for span in body.spans if span.is_edge]
    for name in [one for one in "MN" if one not in letters][: rng.choice([0, 0, 0, 1, 2])]:
        start_at, end_at = edges.pop(rng.randrange(len(edges)))
        scene.names[name] = (start_at + end_at) / 2
    pairs = list(combinations(scene.names.values(), 2))
    if body.kind == "pyramid" and rng.random() < 0.4:
        scene.names["O"] = centre = (corners[0] + corners[2]) / 2
        scene.joins += [(corners[0], corners[2]), (corners[1], corners[3]), (centre, corners[4])]
    elif rng.random() < 0.3:
        section = rng.sample(list(scene.names.values()), 3)
        scene.joins += combinations(section, 2)
        scene.tints += [np.array(section)] * (rng.random() < 0.35)
    else:
        scene.joins += rng.sample(pairs, rng.choice([0, 1, 2, 3]))


def _letter_round(scene: Scene, body: Body, rng: Random) -> None:
    radius, diameter = body.spans[:2]
    scene.names = {"O": radius.start, "A": diameter.start, "B": diameter.end}
    scene.joins.append((diameter.start, diameter.end))
    if body.kind == "cone":
        scene.names[rng.choice("PSVC")] = body.spans[-1].end
    if rng.random() < 0.3:
        scene.names, scene.joins = {"O": radius.start}, []


def _add_angle(scene: Scene, corner: Corner, rng: Random) -> None:
    arms = [normalised(end - corner.vertex) for end in (corner.one, corner.other)]
    size = degrees(acos(arms[0] @ arms[1]))
    scene.degrees.append(
        (corner, rng.choice([f"{size:.0f}°"] * 3 + ["θ", "x°", rng.choice(GREEK)]))
    )
    scene.joins += [(corner.vertex, corner.one), (corner.vertex, corner.other)]
    scene.shows_hidden = True


def _tick(scene: Scene, body: Body) -> None:
    """Mark edges that are equal though they are not parallel."""
    edges = [span for span in body.spans if span.is_edge and span.measure != "lateral edge"]
    for first in edges:
        equal = [span for span in edges if abs(span.length - first.length) < 1e-6]
        if len({span.measure for span in equal}) > 1:
            scene.ticks.append(equal)
            return
