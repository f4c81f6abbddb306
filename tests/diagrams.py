"""Diagrams for tests: one that holds a little of everything, and random ones."""

from itertools import combinations

from hypothesis import strategies as st

from gold_core.diagram import (
    Candidate,
    Circle,
    Diagram,
    Incidence,
    Leader,
    Line,
    Link,
    Point,
    Shade,
    Symbol,
    Target,
)
from gold_core.formats.pgdp.schema import SYMBOL_CLASSES


def target(kind, points="", shape=None):
    return Target(kind=kind, points=tuple(points.split()), shape=shape)


def around(x, y):
    return x - 6, y - 6, x + 6, y + 6


def figure(points, runs=(), circles=()):
    """Points as {id: (x, y)}, lines as "p0 p1 p2", and circles as (centre, radius, "p1 p2")."""
    lines, rings, incidences = [], [], []
    for n, run in enumerate(map(str.split, runs)):
        lines.append(Line(id=f"l{n}", start=points[run[0]], end=points[run[-1]]))
        incidences += [(p, f"l{n}", "online" if p in run[1:-1] else "endpoint") for p in run]
    for n, (centre, radius, rim) in enumerate(circles):
        rings.append(Circle(id=f"c{n}", x=points[centre][0], y=points[centre][1], radius=radius))
        incidences += [
            (centre, f"c{n}", "center"),
            *((p, f"c{n}", "oncircle") for p in rim.split()),
        ]
    return Diagram(
        width=400,
        height=300,
        points=[Point(id=p, x=x, y=y) for p, (x, y) in points.items()],
        lines=lines,
        circles=rings,
        incidences=[Incidence(point=p, shape=shape, kind=kind) for p, shape, kind in incidences],
    )


def with_symbol(diagram, kind, linked=None, at=None, **fields):
    """The diagram with one more symbol, which stands at `at` and is linked to `linked`."""
    symbol = Symbol(id=f"s{len(diagram.symbols)}", kind=kind, box=at and around(*at), **fields)
    links = [Link(symbol=symbol.id, target=linked)] if linked else []
    return diagram.replace(symbols=[*diagram.symbols, symbol], links=[*diagram.links, *links])


def with_text(diagram, role, text, linked=None, at=None):
    return with_symbol(diagram, "text", linked, at, role=role, text=text)


def named(diagram, names):
    """The diagram with its first points labelled."""
    for point, name in zip(diagram.points, names, strict=False):
        at = point.x - 10, point.y - 10
        diagram = with_text(diagram, "point", name, target("point", point.id), at)
    return diagram


def right_triangle():
    """AB = 3 and BC = 4, with a right angle at B."""
    points = {"p0": (100, 50), "p1": (100, 200), "p2": (300, 200)}
    diagram = named(figure(points, ["p0 p1", "p1 p2", "p0 p2"]), "ABC")
    diagram = with_text(diagram, "len", "3", target("segment", "p0 p1"), (85, 125))
    diagram = with_text(diagram, "len", "4", target("segment", "p1 p2"), (200, 215))
    return with_symbol(diagram, "perpendicular", target("angle", "p0 p1 p2"), (108, 192))


def wheel():
    """Circle O with the diameters AC, from the left, and BD, from the top."""
    points = {
        "p0": (100, 150),
        "p1": (200, 50),
        "p2": (300, 150),
        "p3": (200, 250),
        "p4": (200, 150),
    }
    return named(figure(points, ["p0 p4 p2", "p1 p4 p3"], [("p4", 100, "p0 p1 p2 p3")]), "ABCDO")


def everything():
    """A wheel with each kind of element, relation and field."""
    diagram = with_text(wheel(), "degree", "(3x+5)°", target("angle", "p1 p4 p2"), (330, 40))
    diagram = with_symbol(diagram, "head", at=(215, 135))
    diagram = with_text(diagram, "len", "6√2", target("arc", "p2 p3", "c0"), (285, 230))
    diagram = with_text(diagram, "line", "m", target("line", shape="l0"), (320, 150))
    diagram = with_symbol(diagram, "bar", target("segment", "p0 p4"), (150, 150), strokes=2)
    diagram = with_text(diagram, "other", "<img src=x>", at=(30, 280))
    second = Candidate(target=target("point", "p1"), role="point", confidence=0.25)
    unsure = {"confidence": 0.7, "candidates": (second,)}
    return diagram.replace(
        shades=[Shade(id="h0", x=170, y=120, colour="blue", origin="person")],
        lines=[diagram.lines[0], diagram.lines[1].model_copy(update={"dashed": True})],
        circles=[diagram.circles[0].model_copy(update={"arcs": ((10.0, 300.0),)})],
        links=[diagram.links[0].model_copy(update=unsure), *diagram.links[1:]],
        leaders=[Leader(symbol="s5", via=("s6",))],
    )


_positions = st.tuples(st.floats(0, 400), st.floats(0, 300))
_ROLES = ["point", "line", "len", "angle", "degree", "area", "other"]


@st.composite
def diagrams(draw):
    """Valid diagrams, whose symbols may stand anywhere and speak of anything that they can."""
    grid = st.tuples(st.integers(1, 39), st.integers(1, 29))
    places = draw(st.lists(grid, min_size=3, max_size=6, unique=True))
    points = {f"p{n}": (10 * x, 10 * y) for n, (x, y) in enumerate(places)}
    pairs = draw(st.lists(st.sampled_from(list(combinations(points, 2))), min_size=1, unique=True))
    runs = [" ".join(pair) for pair in pairs]
    (ax, ay), (bx, by) = (points[point] for point in pairs[0])
    points["middle"] = (ax + bx) / 2, (ay + by) / 2
    runs[0] = runs[0].replace(" ", " middle ")
    runs.append(f"middle {next(point for point in points if point not in pairs[0])}")
    diagram = figure(points, runs, [("p0", draw(st.floats(1, 200)), "p1 p2")])
    arcs = draw(st.lists(st.tuples(st.floats(0, 359), st.floats(1, 359)), max_size=2))
    diagram = diagram.replace(circles=[diagram.circles[0].model_copy(update={"arcs": tuple(arcs)})])
    diagram = named(diagram, "ABCDEF"[: draw(st.integers(0, 6))])
    for _ in range(draw(st.integers(0, 8))):
        diagram = draw(_with_any_symbol(diagram))
    return diagram.replace(leaders=draw(_leaders(diagram)))


@st.composite
def _with_any_symbol(draw, diagram):
    kind, strokes = draw(st.just(("text", 1)) | st.sampled_from(list(SYMBOL_CLASSES.values())))
    fields = {"strokes": strokes}
    if kind == "text":
        fields |= {"role": draw(st.sampled_from(_ROLES[1:])), "text": draw(st.text(max_size=8))}
    order = draw(st.permutations(list(diagram.positions)))
    targets = {
        "line": target("line", shape=draw(st.sampled_from(diagram.lines)).id),
        "circle": target("circle", shape="c0"),
        "segment": target("segment", " ".join(order[:2])),
        "angle": target("angle", " ".join(order[:3])),
        "arc": target("arc", draw(st.sampled_from(["p1 p2", "p2 p1"])), "c0"),
        "region": target("region", " ".join(order[:4])),
    }
    allowed = Symbol(id="s", kind=kind, **fields).target_kinds
    linked = draw(st.sampled_from([*(targets[kind] for kind in allowed), None]))
    return with_symbol(diagram, kind, linked, draw(_positions | st.none()), **fields)


@st.composite
def _leaders(draw, diagram):
    pointers = [s.id for s in diagram.symbols if s.kind in ("arrow", "head", "head_len")]
    texts = [s.id for s in diagram.symbols if s.kind == "text"]
    if not (pointers and texts):
        return []
    via = st.lists(st.sampled_from(pointers), min_size=1, max_size=2, unique=True)
    led = draw(st.lists(st.sampled_from(texts), unique=True))
    return [Leader(symbol=text, via=draw(via)) for text in led]
