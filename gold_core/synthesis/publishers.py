"""The looks of publishers who set mensuration: fills, dimension lines, units and few letters."""

from dataclasses import replace
from random import Random

from gold_core.synthesis.colours import (
    BLACK,
    PRINT_BLACK,
    WHITE,
    dark,
    grey_fill,
    mixed,
    pale,
    random_fill,
    vivid,
)
from gold_core.synthesis.style import Style, one_of, some
from gold_core.synthesis.typeset import Lettering, random_lettering


def primary(rng: Random) -> Style:
    """An East Asian primary book: black strokes, upright Times, grey or hatched faces."""
    lettering = random_lettering(
        rng, *["times"] * 3, "bold times", "bold times", "song", "sans", italic=0.25
    )
    lettering = replace(lettering, chinese=rng.random() < 0.12)
    style = _printed(rng, _tight(lettering, rng, 0.7), ems=(5, 17), stroke=(0.04, 0.13))
    return replace(
        style,
        subject=one_of(rng, {"theorems": 6, "mensuration": 12, "lattice": 2}),
        fill=grey_fill(rng) if rng.random() < 0.8 else random_fill(rng),
        shading="some" if rng.random() < 0.3 else "given",
        hatched=rng.random() < 0.3,
        span=rng.choice(["solid", "solid", "solid", "open", "stops", "bow", "bow", "brace"]),
        patchwork=rng.choice([0, 0, 0, 0.3]),
        naming=0.6,
        arcs=0.9,
        slanting=0.2,
        wear=some(rng, caption=0.15, foreign=0.12, scenery=0.06, compass=0.06, watermark=0.03)
        + some(rng, blur=0.15, coarse=0.3, tiny=0.06, harsh=0.15, noise=0.05, jpeg=0.35),
    )


def board(rng: Random) -> Style:
    """An examination board's paper or a drill sheet: black, with wide arcs and open arrows."""
    lettering = random_lettering(rng, "times", "times", "helvetica", "helvetica", "sans", "casual")
    style = _printed(rng, _tight(lettering, rng, 0.3), ems=(9, 25), stroke=(0.04, 0.13))
    return replace(
        style,
        subject=one_of(rng, {"theorems": 11, "mensuration": 7, "lattice": 2}),
        fill=grey_fill(rng) if rng.random() < 0.7 else random_fill(rng),
        fills_outlines=rng.random() < 0.12,
        hatched=rng.random() < 0.15,
        wide_arcs=rng.random() < 0.6,
        dot_shape=rng.choice(["disc", "disc", "cross"]),
        mark_size=rng.uniform(0.9, 1.7),
        span=rng.choice(["solid", "solid", "open", "open", "stops"]),
        arcs=0.92,
        wear=some(
            rng,
            caption=0.35,
            compass=0.03,
            scenery=0.08,
            coarse=0.2,
            harsh=0.1,
            noise=0.05,
            jpeg=0.2,
        ),
    )


def contest(rng: Random) -> Style:
    """A competition's figure, as Asymptote draws it: few labels, and grey or coloured faces."""
    lettering = random_lettering(rng, "tex", "tex", "tex", "times", "helvetica", italic=0.9)
    style = _printed(rng, lettering, ems=(7, 32), stroke=(0.035, 0.12))
    return replace(
        style,
        subject=one_of(rng, {"theorems": 8, "mensuration": 10, "lattice": 2}),
        fill=grey_fill(rng) if rng.random() < 0.8 else random_fill(rng),
        shading=one_of(rng, {"given": 5, "some": 5, "each": 1}),
        outlined=rng.random() < 0.88,
        dots=rng.choice(["needed", "needed", "named"]),
        mark_size=rng.uniform(0.55, 1.1),
        marking=0.6,
        arcs=0.6,
        clutter=0.3,
        wear=some(rng, caption=0.12, coarse=0.2, blur=0.1, jpeg=0.4),
    )


def courseware(rng: Random) -> Style:
    """An open textbook or a website: colour, with or without outlines, and illustrations."""
    lettering = random_lettering(
        rng, "sans", "sans", "helvetica", "tex", "serif", "bold", italic=0.6
    )
    style = _printed(rng, _tight(lettering, rng, 0.15), ems=(6, 22), stroke=(0.05, 0.19))
    ink = rng.choice([PRINT_BLACK, (35, 60, 80), dark(rng), vivid(rng)])
    accent = rng.choice([ink, (130, 130, 130), vivid(rng)])
    return replace(
        style,
        subject=one_of(rng, {"theorems": 9, "mensuration": 9, "lattice": 2}),
        ink=ink,
        helper_ink=accent,
        mark_ink=rng.choice([ink, accent]),
        text_ink=rng.choice([BLACK, BLACK, PRINT_BLACK, mixed(ink, BLACK, 0.3), dark(rng)]),
        dot_ink=rng.choice([ink, vivid(rng)]),
        paper=rng.choices([WHITE, pale(rng)], [9, 1])[0],
        fill=random_fill(rng, rng.choice([None, None, ink])),
        fills_outlines=rng.random() < 0.6,
        shading=one_of(rng, {"given": 8, "some": 1, "each": 1}),
        outlined=rng.random() < 0.78,
        motley=rng.random() < 0.06,
        wedges=rng.random() < 0.4,
        fills_angles=rng.random() < 0.2,
        wide_arcs=rng.random() < 0.15,
        naming=0.45,
        wear=some(rng, caption=0.08, illustration=0.25, coarse=0.2, jpeg=0.35),
    )


def plot(rng: Random) -> Style:
    """A figure that a script plotted: DejaVu, small labels, and now and then the axes left on."""
    lettering = random_lettering(rng, "plot", "plot", "plot", "times", italic=0.15)
    style = _printed(rng, _tight(lettering, rng, 0.4), ems=(12, 27), stroke=(0.07, 0.17))
    ink = rng.choice([BLACK, BLACK, (0, 0, 255), (31, 119, 180)])
    return replace(
        style,
        subject=one_of(rng, {"theorems": 9, "mensuration": 6, "lattice": 5}),
        ink=ink,
        helper_ink=rng.choice([ink, vivid(rng), (128, 128, 128)]),
        mark_ink=rng.choice([BLACK, vivid(rng)]),
        text_ink=rng.choice([BLACK, BLACK, BLACK, dark(rng)]),
        dot_ink=rng.choice([ink, (255, 0, 0)]),
        fill=random_fill(rng, ink),
        fills_outlines=rng.random() < 0.35,
        shading=one_of(rng, {"given": 8, "some": 2, "each": 1}),
        outlined=rng.random() < 0.85,
        motley=rng.random() < 0.2,
        dots=rng.choice(["needed", "named"]),
        dot_radius=rng.uniform(0.18, 0.32),
        arrowheads=False,
        spanning=0.08,
        border=(0.3, 2.5),
        wear=some(rng, caption=0.1, frame=0.3, careless=0.5, jpeg=0.1),
    )


def _printed(
    rng: Random, lettering: Lettering, ems: tuple[float, float], stroke: tuple[float, float]
) -> Style:
    """Black on white, so many `ems` across, with whatever dashes and dots."""
    across = ems[0] * (ems[1] / ems[0]) ** rng.betavariate(1.6, 1.3)
    size = max(rng.uniform(180, 400), across * rng.uniform(13, 17))
    width = stroke[0] * (stroke[1] / stroke[0]) ** rng.random()
    dotted = rng.random() < 0.2
    return Style(
        size,
        em=size / across,
        lettering=lettering,
        stroke=width,
        hatching=rng.choice(["lines", "lines", "lines", "crossed", "dots"]),
        pattern=one_of(rng, {"plain": 60, "grid": 2, "dots": 1}),
        dash=max(width * 1.8, 0.13) if dotted else rng.choice([0, *[rng.uniform(0.25, 0.7)] * 7]),
        dash_share=0.12 if dotted else rng.uniform(0.4, 0.65),
        helper_stroke=rng.uniform(0.6, 1),
        uneven=rng.random() < 0.12,
        dots="named" if rng.random() < 0.12 else "needed",
        dot_radius=max(rng.uniform(0.09, 0.2), width * 1.4),
        dot_shape=one_of(rng, {"disc": 8, "ring": 1}),
        arrowheads=rng.random() < 0.25,
        chevrons=rng.random() < 0.75,
        mark_size=rng.uniform(0.7, 1.4) * (across / 13) ** 0.3,
        spacing=0.5,
        span=rng.choice(["solid", "solid", "open", "open", "stops", "slashes", "brace"]),
        spanning=0.33,
        border=(0, rng.choice([0.1, 0.6, 1.5])),
        arcs=0.8,
        slanting=0.14,
        liberal=True,
    )


def _tight(lettering: Lettering, rng: Random, odds: float) -> Lettering:
    """As typed in a drawing program: at some odds, with no gap before a unit."""
    gap = 0 if rng.random() < odds else lettering.word_gap
    return replace(lettering, word_gap=gap, inline=rng.random() < 0.35)
