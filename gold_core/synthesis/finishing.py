"""From a drawn canvas to a picture: stray text, borders and wear."""

from dataclasses import replace
from random import Random

from PIL import Image

from gold_core.synthesis import grids, handwriting, scenery, wear
from gold_core.synthesis.canvas import Canvas
from gold_core.synthesis.printing import Printer
from gold_core.synthesis.recording import View


def finished(canvas: Canvas, printer: Printer) -> tuple[Image.Image, View]:
    """The picture, and how positions on the canvas map into it."""
    style, rng = canvas.style, canvas.rng
    if "caption" in style.wear:
        (printer.print_notice if style.liberal else printer.print_caption)()
    if "foreign" in style.wear:
        scenery.draw_foreign_words(canvas)
    if "frame" in style.wear and not printer.layout.sketch.lattice:
        printer.print_notes(grids.draw_frame(canvas))
    if "compass" in style.wear and (note := scenery.draw_compass(canvas)):
        printer.print_notes([note])
    if "pencil" in style.wear:
        handwriting.scribble(canvas)
    view = _framed(canvas, rng)
    pixels = canvas.paint(view.corner, view.width, view.height)
    if "perspective" in style.wear:
        # A circle is recorded as a circle, so it may not be squashed much.
        pixels, matrix = wear.perspective(pixels, rng, 0.025 if printer.layout.circles else 0.09)
        view = replace(view, width=pixels.shape[1], height=pixels.shape[0], matrix=matrix)
    for name, flaw in wear.FLAWS.items():
        if name in style.wear:
            pixels = flaw(pixels, style.em, rng)
    return Image.fromarray(pixels), view


def _framed(canvas: Canvas, rng: Random) -> View:
    inked, style = canvas.inked(), canvas.style
    left, top, right, bottom = (round(style.em * rng.uniform(*style.border)) + 1 for _ in range(4))
    width, height = round(inked.size.real) + left + right, round(inked.size.imag) + top + bottom
    return View(inked.low - complex(left, top), width, height)
