"""What was found in a picture, drawn over it as a PNG."""

from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Arc, Rectangle
from PIL import Image

from gold_core.diagram import Diagram, Symbol, all_names, printed_names
from gold_core.formats.placing import middle, usual_place

# Okabe and Ito's colours, which colour-blind people can tell apart.
_COLOURS = {
    "points": "#D55E00",
    "lines": "#0072B2",
    "circles": "#009E73",
    "symbols": "#E69F00",
    "links": "#CC79A7",
}
_LONG_SIDE = 8  # inches, so that strokes and text look the same on pictures of any size
_DPI = 120


def draw_overlay(picture: Image.Image, diagram: Diagram) -> bytes:
    """The faded picture under its points, lines, circles, symbols and links, with a legend."""
    inches = _LONG_SIDE / max(picture.size)
    figure = Figure((picture.width * inches, picture.height * inches), _DPI)
    axes = figure.add_axes((0, 0, 1, 1))
    faded = picture.copy()
    faded.thumbnail((_LONG_SIDE * _DPI, _LONG_SIDE * _DPI))
    axes.imshow(faded, extent=(0, picture.width, picture.height, 0), alpha=0.5)
    axes.autoscale(False)
    axes.set_axis_off()
    _draw_shapes(axes, diagram)
    _draw_points(axes, diagram)
    for symbol in diagram.symbols:
        _draw_symbol(axes, symbol)
    _draw_links(axes, diagram)
    handles = [Line2D([], [], color=colour, lw=4, label=name) for name, colour in _COLOURS.items()]
    axes.legend(handles=handles, loc="upper center", bbox_to_anchor=(0.5, -0.02), ncols=5)
    figure.savefig(png := BytesIO(), format="png", bbox_inches="tight")
    return png.getvalue()


def _draw_shapes(axes: Axes, diagram: Diagram) -> None:
    for line in diagram.lines:
        xs, ys = zip(line.start, line.end, strict=True)
        axes.plot(xs, ys, "--" if line.dashed else "-", color=_COLOURS["lines"], lw=2)
    for circle in diagram.circles:
        centre, size = (circle.x, circle.y), 2 * circle.radius
        for start, sweep in circle.arcs or [(0, 360)]:
            arc = Arc(centre, size, size, theta1=start, theta2=start + sweep)
            axes.add_patch(arc).set(color=_COLOURS["circles"], linewidth=2)
    for shade in diagram.shades:
        _write(axes, "shaded", (shade.x, shade.y), _COLOURS["symbols"])


def _draw_points(axes: Axes, diagram: Diagram) -> None:
    """A name that the figure doesn't print stands in brackets."""
    names, printed = all_names(diagram), printed_names(diagram)
    for point in diagram.points:
        axes.plot(point.x, point.y, "o", color=_COLOURS["points"], mec="white", ms=8, zorder=3)
        if point.id not in printed:
            _write(axes, f"({names[point.id]})", (point.x, point.y), _COLOURS["points"])


def _draw_symbol(axes: Axes, symbol: Symbol) -> None:
    if symbol.box:
        left, top, right, bottom = symbol.box
        box = Rectangle((left, top), right - left, bottom - top, fill=False, lw=1.5)
        axes.add_patch(box).set_color(_COLOURS["symbols"])
        strokes = f" ×{symbol.strokes}" if symbol.strokes > 1 else ""
        _write(axes, symbol.text or symbol.kind + strokes, (left, top), _COLOURS["symbols"])


def _draw_links(axes: Axes, diagram: Diagram) -> None:
    """A dotted line from each symbol to the middle of what it speaks of."""
    for symbol, link in diagram.readings():
        if symbol.box:
            start, end = middle(symbol.box), usual_place(diagram, link.target)
            xs, ys = (start.real, end.real), (start.imag, end.imag)
            axes.plot(xs, ys, ":D", color=_COLOURS["links"], lw=2, markevery=[1], ms=4, zorder=2.5)


def _write(axes: Axes, text: str, at: tuple[float, float], colour: str) -> None:
    plate = {"boxstyle": "round,pad=0.15", "fc": "white", "ec": colour, "alpha": 0.85}
    axes.annotate(
        text, at, (2, 4), textcoords="offset points", size=9, bbox=plate, parse_math=False
    )
