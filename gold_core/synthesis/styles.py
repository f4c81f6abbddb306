"""Looks: how a publisher, a program or a hand draws the same geometry."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from gold_core.errors import InputError
from gold_core.synthesis.colours import (
    BLACK,
    BLUE,
    FILLS,
    GREY,
    MAGENTA,
    PRINT_BLACK,
    WHITE,
    Fill,
    dark,
    pale,
)
from gold_core.synthesis.publishers import board, contest, courseware, plot, primary
from gold_core.synthesis.style import Style, one_of, some
from gold_core.synthesis.typeset import random_lettering, textbook_lettering


def textbook(rng: Random) -> Style:
    """An American school book, as in Geometry3K: blue lines, magenta marks, Helvetica."""
    size, fill = rng.uniform(190, 440), rng.choice(FILLS[:4])
    ink = rng.choices([BLUE, (0, 102, 164), PRINT_BLACK], [6, 3, 1])[0]
    accent = PRINT_BLACK if ink == PRINT_BLACK else rng.choice([MAGENTA, MAGENTA, (226, 20, 100)])
    return Style(
        size,
        em=size / rng.uniform(7.5, 14),
        lettering=textbook_lettering(rng),
        stroke=rng.uniform(0.07, 0.105),
        ink=ink,
        helper_ink=accent,
        mark_ink=accent,
        text_ink=rng.choice([BLACK, PRINT_BLACK]),
        dot_ink=rng.choice([ink, ink, PRINT_BLACK]),
        paper=rng.choices([WHITE, (252, 248, 227), (253, 245, 232)], [30, 1, 1])[0],
        fill=fill,
        fills_outlines=rng.random() < 0.17,
        dash=rng.choice([0, *[rng.uniform(0.3, 0.5)] * 6]),
        dots="named" if rng.random() < 0.1 else "needed",
        dot_radius=rng.uniform(0.14, 0.22),
        arrowheads=rng.random() < 0.93,
        arcs=0.06,
        slanting=0.02,
        clutter=0.07,
        wear=some(rng, caption=0.1, coarse=0.15, jpeg=0.1),
    )


def exam(rng: Random) -> Style:
    """A small black scan from an exam paper, as in GeoQA: serif italics and few measures."""
    size, grey = rng.uniform(95, 200), rng.choice([0, 0, 0, rng.randint(20, 90)])
    ink, groups = (grey, grey, grey), ["times"] * 8 + ["bold", "helvetica", "song", "bold times"]
    return Style(
        size,
        em=max(size / rng.uniform(7, 12), rng.uniform(11, 14)),
        lettering=random_lettering(rng, *groups, italic=0.88),
        stroke=rng.choice([rng.uniform(0.055, 0.085)] * 3 + [rng.uniform(0.08, 0.12)]),
        ink=ink,
        helper_ink=ink,
        mark_ink=ink,
        text_ink=ink,
        fill=GREY._replace(tint=(rng.randint(140, 215),) * 3),
        hatched=rng.random() < 0.35,
        dash=rng.uniform(0.18, rng.choice([0.35, 0.35, 0.9])),
        dots="ticks" if rng.random() < 0.3 else "needed",
        dot_radius=rng.uniform(0.07, 0.16),
        arrowheads=rng.random() < 0.1,
        patchwork=rng.choice([0, 0, 0, 0, 0.3]),
        chevrons=True,
        mark_size=rng.uniform(0.7, 1),
        spacing=0.45,
        circle_bias=2.2,
        border=(0, rng.choice([0, 0.1, 0.6])),
        naming=0.96,
        marking=0.3,
        arcs=0.85,
        clutter=0.55,
        shading="some" if rng.random() < 0.08 else "given",
        subject="lattice" if rng.random() < 0.05 else "theorems",
        wear=some(rng, caption=0.06, foreign=0.08, scenery=0.3)
        + some(rng, blur=0.15, harsh=0.3, two_tone=0.12, noise=0.15, jpeg=0.35),
    )


def geogebra(rng: Random) -> Style:
    """Fat blue dots, grey lines, tinted polygons and green angles, often over a grid."""
    size, dot = rng.uniform(280, 480), rng.choice([(77, 77, 255), (21, 101, 192), (68, 68, 68)])
    ink = rng.choice([(70, 70, 70), (97, 97, 97), BLACK, (153, 51, 0), (21, 101, 192)])
    return Style(
        size,
        em=size / rng.uniform(13, 22),
        lettering=random_lettering(rng, "helvetica", "sans", italic=0.1),
        stroke=rng.uniform(0.08, 0.15),
        ink=ink,
        helper_ink=ink,
        mark_ink=rng.choice([(0, 100, 0), (0, 100, 0), ink]),
        text_ink=rng.choice([dot, BLACK]),
        dot_ink=dot,
        pattern="grid" if rng.random() < 0.4 else "plain",
        fill=rng.choice([Fill("orange", (240, 224, 216), ink), Fill("blue", (220, 232, 246), ink)]),
        fills_outlines=rng.random() < 0.55,
        fills_angles=True,
        dash=rng.uniform(0.4, 0.7),
        dots="named",
        dot_radius=rng.uniform(0.22, 0.32),
        dot_shape=rng.choice(["disc", "ring", "ring"]),
        subject="lattice" if rng.random() < 0.15 else "theorems",
        wide_arcs=rng.random() < 0.3,
        liberal=True,
        arrowheads=False,
        chevrons=True,
        mark_size=rng.uniform(1.1, 1.5),
        naming=0.95,
        arcs=1,
        clutter=0.25,
        wear=some(rng, coarse=0.15, jpeg=0.2),
    )


def tikz(rng: Random) -> Style:
    """Thin black lines and Computer Modern."""
    size = rng.uniform(240, 480)
    return Style(
        size,
        em=size / rng.uniform(10, 19),
        lettering=random_lettering(rng, "tex", "tex", "times", italic=0.95),
        stroke=rng.uniform(0.04, 0.085),
        mark_ink=rng.choice([BLACK, BLACK, BLACK, (220, 0, 0), (0, 0, 220)]),
        fill=rng.choice([GREY, rng.choice(FILLS)])._replace(edge=BLACK),
        fills_outlines=rng.random() < 0.1,
        fills_angles=rng.random() < 0.2,
        hatched=rng.random() < 0.2,
        dash=rng.uniform(0.12, rng.choice([0.4, 0.8])),
        dots=rng.choice(["needed", "named"]),
        dot_radius=rng.uniform(0.1, 0.18),
        arrowheads=rng.random() < 0.4,
        chevrons=rng.random() < 0.7,
        mark_size=rng.uniform(0.8, 1.3),
        naming=0.85,
        arcs=0.85,
        slanting=0.15,
        clutter=0.25,
        subject=one_of(rng, {"theorems": 15, "mensuration": 4, "lattice": 1}),
        span=rng.choice(["open", "solid", "stops", "brace"]),
        liberal=True,
        wear=some(rng, caption=0.1, coarse=0.2, jpeg=0.15),
    )


def worksheet(rng: Random) -> Style:
    """Any font and colours."""
    size, fill = rng.uniform(190, 440), rng.choice(FILLS)
    ink, accent = (rng.choice([BLACK, dark(rng)]) for _ in range(2))
    return replace(
        tikz(rng),
        size=size,
        em=size / rng.uniform(8, 17),
        lettering=random_lettering(rng, italic=0.5),
        stroke=rng.uniform(0.05, 0.16),
        ink=ink,
        helper_ink=rng.choice([ink, accent]),
        mark_ink=accent,
        text_ink=rng.choice([BLACK, BLACK, dark(rng)]),
        dot_ink=rng.choice([ink, accent]),
        paper=rng.choice([WHITE, WHITE, pale(rng)]),
        pattern="grid" if rng.random() < 0.12 else "plain",
        fill=fill,
        fills_outlines=rng.random() < 0.25,
        dot_radius=rng.uniform(0.15, 0.25),
        patchwork=rng.choice([0, 0, 0, 0.2]),
        naming=0.7,
        arcs=0.6,
        wide_arcs=rng.random() < 0.15,
        wear=some(rng, caption=0.2, scenery=0.12, blur=0.1, coarse=0.2, noise=0.1, jpeg=0.3),
    )


def photo(rng: Random) -> Style:
    """A printed page under a phone's camera."""
    printed = rng.choice([textbook, tikz, worksheet, board, primary, primary, exam, exam])(rng)
    zoom = max(1, rng.uniform(16, 24) / printed.em) if printed.size < 220 else 1
    flaws = some(rng, caption=0.2, foreign=0.35, pencil=0.5, show_through=0.4, perspective=0.85)
    flaws += some(
        rng, faded=0.5, shadow=0.9, shadow_edge=0.3, blur=0.7, coarse=0.4, noise=0.7, jpeg=0.7
    )
    return replace(
        printed, size=printed.size * zoom, em=printed.em * zoom, paper=pale(rng), wear=flaws
    )


def hand(rng: Random) -> Style:
    """Pen or pencil, often in an exercise book."""
    size, ink = rng.uniform(220, 420), rng.choice([(25, 45, 140), (30, 30, 35), (85, 85, 90)])
    return Style(
        size,
        em=size / rng.uniform(8, 14),
        lettering=random_lettering(rng, "casual", "sans", "hand", "hand", italic=0.4),
        stroke=rng.uniform(0.05, 0.1),
        ink=ink,
        helper_ink=ink,
        mark_ink=rng.choice([ink, ink, (200, 30, 40)]),
        text_ink=ink,
        dot_ink=ink,
        paper=rng.choice([WHITE, pale(rng)]),
        pattern=rng.choice(["plain", "plain", "grid", "ruled"]),
        fill=GREY._replace(edge=ink),
        hatched=True,
        arrowheads=rng.random() < 0.3,
        chevrons=True,
        wobble=rng.uniform(0.4, 1),
        subject="mensuration" if rng.random() < 0.3 else "theorems",
        span=rng.choice(["open", "bow"]),
        liberal=True,
        naming=0.8,
        arcs=0.9,
        slanting=0.15,
        wear=some(rng, shadow=0.6, blur=0.4, noise=0.6, jpeg=0.5, perspective=0.3),
    )


def poster(rng: Random) -> Style:
    """Hollow strokes on striped paper: easy for a person, and unlike every other style."""
    size, ink = rng.uniform(280, 400), (70, 20, 110)
    return Style(
        size,
        em=size / rng.uniform(10, 13),
        lettering=random_lettering(rng, "bold", italic=0),
        stroke=0.3,
        ink=ink,
        helper_ink=ink,
        mark_ink=(200, 40, 20),
        dot_ink=ink,
        paper=(255, 244, 205),
        pattern="stripes",
        fill=FILLS[0]._replace(edge=ink),
        hollow=True,
        dash=0,
        dot_radius=0.25,
        arrowheads=False,
        mark_size=1.3,
        naming=0.9,
    )


# Each style's share of the default mix. `poster` is kept out, to try fine-tuning on a new look.
_MIX: dict[Callable[[Random], Style], float] = {textbook: 22, exam: 15, primary: 13, board: 9}
_MIX |= {courseware: 9, contest: 7, photo: 8}
_MIX |= {worksheet: 5, plot: 4, tikz: 3, geogebra: 2.5, hand: 2.5, poster: 0}
STYLES: dict[str, Callable[[Random], Style]] = {style.__name__: style for style in _MIX}


def check_style(name: str | None) -> None:
    """Raise `InputError` for a name that no style has."""
    if name is not None and name not in STYLES:
        raise InputError(f"There is no style {name!r}: choose {', '.join(STYLES)}.")


def random_style(name: str | None, rng: Random) -> Style:
    """A look of the named style, or of any style in the default mix."""
    check_style(name)
    return STYLES[name or rng.choices(list(STYLES), list(_MIX.values()))[0]](rng)
