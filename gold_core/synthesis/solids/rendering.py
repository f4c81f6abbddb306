"""From a scene to a picture, with its annotation in the plane layers and as solids."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from gold_core.diagram import Dimension, Solid
from gold_core.diagram.solids import MEASURES
from gold_core.synthesis.canvas import Canvas, Extent
from gold_core.synthesis.finishing import finished
from gold_core.synthesis.plane import arc
from gold_core.synthesis.printing import Printed
from gold_core.synthesis.recording import Figure, View, record
from gold_core.synthesis.solids.annotating import (
    Placed,
    angle_at,
    measure_of,
    other_notes,
    placed_labels,
)
from gold_core.synthesis.solids.catalogue import SETTINGS
from gold_core.synthesis.solids.labelling import label_at_random
from gold_core.synthesis.solids.looks import Look, random_look
from gold_core.synthesis.solids.measuring import Measure, SolidPrinter
from gold_core.synthesis.solids.scene import Body, Corner, Scene
from gold_core.synthesis.solids.shading import shade, toned
from gold_core.synthesis.solids.wireframe import SolidLayout, Wireframe
from gold_core.synthesis.style import Style

_TRIES = 10  # for a legible view of one kind of solid
_GAP = 0.36  # ems between two points; hidden edges crowd a solid more than a plane figure


def random_solid(style: Style, rng: Random) -> Figure:
    """Any solid of the catalogue, labelled as a book might."""
    while True:
        setting = rng.choices(list(SETTINGS), list(SETTINGS.values()))[0]
        look, words = random_look(style, rng), rng.getrandbits(32)
        for _ in range(_TRIES):
            scene = setting(rng)
            label_at_random(scene, Random(words), style)
            if drawn := rendered(scene, style, look, rng):
                return drawn


def rendered(
    scene: Scene, style: Style, look: Look, rng: Random, *, takes_any_view: bool = False
) -> Figure | None:
    """A scene's picture, or None if its lines and points would be hard to tell apart."""
    style = replace(style, size=style.size * _enlargement(scene), dash=look.dash)
    shows_hidden = look.shows_hidden if scene.shows_hidden is None else scene.shows_hidden
    look = replace(look, has_outline=look.has_outline or shows_hidden)
    frame = Wireframe(scene, style, shows_hidden)
    placed = placed_labels(frame, look, rng)
    layout = frame.layout()
    if not (takes_any_view or (frame.has_clear_curves() and layout.is_legible(_GAP * style.em))):
        return None
    canvas = Canvas(style, rng)
    faces = shade(canvas, frame, look)
    _draw_lines(canvas, frame, look, is_filled=bool(faces))
    printer = _print(canvas, frame, layout, look, placed)
    picture, view = finished(canvas, printer)
    ids = {body: f"solid{n}" for n, body in enumerate(scene.bodies) if body.kind}
    diagram = record(layout, printer.printed, faces, style, view).replace(
        solids=[_solid(frame, body, ids, view) for body in ids],
        dimensions=list(_dimensions(printer.printed, ids, view)),
    )
    return Figure.of(picture, diagram, printer.printed)


def _enlargement(scene: Scene) -> float:
    if _is_pair(scene):
        return 1.7
    return 1.3 if len(scene.bodies) > 1 or scene.names else 1.05


def _is_pair(scene: Scene) -> bool:
    return sum(not (body.on or body.out_of) for body in scene.bodies) > 1


def _draw_lines(canvas: Canvas, frame: Wireframe, look: Look, is_filled: bool) -> None:
    style, rng = canvas.style, canvas.rng
    ink = rng.choice([style.ink, style.fill.edge]) if is_filled else style.ink
    width, dash = style.stroke * style.em, look.dash * style.em
    guide_ink = rng.choice([ink, style.helper_ink])
    for guide in frame.guides:
        canvas.stroke(guide[:2], guide_ink, width * 0.85, dash * guide.is_dashed)
    if is_filled and not look.has_outline:
        ink, width = toned(style, look.depth * rng.uniform(1.5, 2)), 0.6
    for run, path in zip(frame.runs, frame.paths, strict=True):
        if run.is_hidden:
            canvas.stroke(path, ink, width * look.hidden_weight, dash)
        else:
            canvas.stroke(path, ink, width)
    if style.hollow:
        for run, path in zip(frame.runs, frame.paths, strict=True):
            if not run.is_hidden:
                canvas.stroke(path, style.paper, width * 0.55)
    named = map(frame.view, frame.scene.names.values()) if style.dots == "named" else ()
    for dot in (*frame.dots, *named):
        canvas.solid(arc(dot, min(style.dot_radius, 0.2) * style.em)[::4], style.dot_ink)


def _print(
    canvas: Canvas, frame: Wireframe, layout: SolidLayout, look: Look, placed: list[Placed]
) -> SolidPrinter:
    printer, view = SolidPrinter(canvas, layout), frame.view
    feet = list(_feet(frame, placed)) if look.marks_feet else []
    for foot in feet:
        if not angle_at(frame, layout, foot) and canvas.rng.random() < 0.6:
            here = view(foot.vertex)
            printer.print_square(here, view(foot.one) - here, view(foot.other) - here)
    measures = [measure_of(one, frame, layout, look, canvas.rng) for one in placed]
    near = [measure for measure in measures if measure.target and not measure.is_apart]
    printer.print_notes([*other_notes(frame, layout, frame.scene.squares + feet), *near])
    for measure in measures:
        if measure.is_apart:
            printer.print_apart(measure)
    for measure in measures:
        if measure.body and not measure.ends:
            paths = frame.outline(measure.body) if _is_pair(frame.scene) else frame.paths
            printer.print_below(measure, Extent.of(*paths))
    return printer


def _feet(frame: Wireframe, placed: list[Placed]) -> Iterator[Corner]:
    """The right angles at the feet of the heights that are drawn."""
    for span in (one.span for one in placed if one.span):
        if span.square is not None and frame.is_drawn(frame.view(span.start), frame.view(span.end)):
            yield Corner(span.end, span.start, span.start + span.square)


def _solid(frame: Wireframe, body: Body, ids: dict[Body, str], view: View) -> Solid:
    assert body.kind
    return Solid(
        id=ids[body],
        kind=body.kind,
        outline=tuple(tuple(map(view.place, path.tolist())) for path in frame.outline(body)),
        corners=tuple(view.place(frame.view(corner)) for corner in body.corners),
        on=ids[body.on] if body.on else None,
        out_of=ids[body.out_of] if body.out_of else None,
    )


def _dimensions(printed: list[Printed], ids: dict[Body, str], view: View) -> Iterator[Dimension]:
    for n, note in enumerate(symbol.note for symbol in printed):
        if isinstance(note, Measure) and note.body and note.body.kind:
            measure = note.measure if note.measure in MEASURES[note.body.kind] else "segment"
            span = (view.place(note.ends[0]), view.place(note.ends[1])) if note.ends else None
            yield Dimension(symbol=f"s{n}", solid=ids[note.body], measure=measure, span=span)
