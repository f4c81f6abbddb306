"""Unlettered figures as a parser would give them, drawn from coordinates."""

import cmath
import math

from gold_core.diagram import Circle, Diagram, Incidence, Line, Link, Point, Shade, Symbol, Target

ZOOM, MARGIN = 20, 200 + 200j


def outline(*corners):
    return list(zip(corners, (*corners[1:], corners[0]), strict=True))


def box(low, high):
    return outline(low, complex(high.real, low.imag), high, complex(low.real, high.imag))


def composite(lines=(), circles=(), shades=(), lengths=(), writing=(), points=(), names=None):
    """A circle is a centre and a radius, and for an arc a start and a sweep.

    A length is two ends and a label. Writing is a place and a text that is linked to nothing.
    `names` has the letters of some places.
    """
    places = [end for line in lines for end in line] + [*points, *(names or ())]
    for centre, radius, *arc in circles:
        turns = (arc[0], sum(arc)) if arc else ()
        places += [centre, *(centre + cmath.rect(radius, math.radians(t)) for t in turns)]
    ids = {z: f"p{n}" for n, z in enumerate(dict.fromkeys(map(_rounded, places)))}
    incidences = [
        Incidence(point=name, shape=f"l{n}", kind="endpoint" if z in (a, b) else "online")
        for n, (a, b) in enumerate(lines)
        for z, name in ids.items()
        if abs(z - a) + abs(z - b) < abs(a - b) + 1e-9
    ] + [
        Incidence(point=name, shape=f"c{n}", kind="center" if z == centre else "oncircle")
        for n, (centre, radius, *_) in enumerate(circles)
        for z, name in ids.items()
        if z == centre or abs(abs(z - centre) - radius) < 1e-4
    ]
    labels = [((a + b) / 2, text) for a, b, text in lengths] + [*writing]
    letters = [
        (Symbol(id=f"n{n}", kind="text", text=name, role="point"), ids[z])
        for n, (z, name) in enumerate((names or {}).items())
    ]
    filled = [shade if isinstance(shade, tuple) else (shade, "grey") for shade in shades]
    return Diagram(
        width=800,
        height=800,
        points=[Point(id=name, **_at(z)) for z, name in ids.items()],
        lines=[
            Line(id=f"l{n}", start=(*_at(a).values(),), end=(*_at(b).values(),))
            for n, (a, b) in enumerate(lines)
        ],
        circles=[
            Circle(id=f"c{n}", radius=ZOOM * radius, arcs=[arc] * bool(arc), **_at(centre))
            for n, (centre, radius, *arc) in enumerate(circles)
        ],
        shades=[Shade(id=f"f{n}", colour=colour, **_at(z)) for n, (z, colour) in enumerate(filled)],
        symbols=[
            Symbol(
                id=f"s{n}",
                kind="text",
                text=text,
                role="len" if n < len(lengths) else "other",
                box=(*_at(z - 0.2 - 0.2j).values(), *_at(z + 0.2 + 0.2j).values()),
            )
            for n, (z, text) in enumerate(labels)
        ]
        + [symbol for symbol, _ in letters],
        incidences=incidences,
        links=[
            Link(symbol=f"s{n}", target=Target(kind="segment", points=(ids[a], ids[b])))
            for n, (a, b, _) in enumerate(lengths)
        ]
        + [Link(symbol=s.id, target=Target(kind="point", points=(p,))) for s, p in letters],
    )


def _rounded(z):
    return complex(round(z.real, 6), round(z.imag, 6))


def _at(z):
    z = ZOOM * z + MARGIN
    return {"x": z.real, "y": z.imag}
