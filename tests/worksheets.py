"""Worksheets made of the project's own examples."""

from io import BytesIO

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from PIL import Image

from gold_core.synthesis.examples import load_examples
from gold_core.synthesis.screenshots import paragraph

EXAMPLES = {example.title: example for example in load_examples()}
EXTERIOR, CHORDS = EXAMPLES["Exterior angle"], EXAMPLES["Crossing chords"]
QUESTIONS = ("Find x.", "Two chords cross in the circle. Find x.")
FONT = FontProperties(family="DejaVu Sans", size=24)


def picture_of(example):
    return Image.open(example.image).convert("RGB")


def two_problems():
    """A page with a heading and two numbered problems, and the boxes of their pictures."""
    page, boxes, top = Image.new("RGB", (760, 1200), "white"), [], 80
    page.paste(paragraph("Chapter review of angles and circles", FONT, 700), (120, 10))
    for number, example in enumerate((EXTERIOR, CHORDS)):
        text, figure = (
            paragraph(f"{number + 1}. {QUESTIONS[number]}", FONT, 700),
            picture_of(example),
        )
        page.paste(text, (30, top))
        top += text.height + 15
        page.paste(figure, (90, top))
        boxes.append((90, top, 90 + figure.width, top + figure.height))
        top += figure.height + 30
    return page.crop((0, 0, page.width, top)), boxes


def pdf(*pages):
    """Pages of up to four rows, each a line of text or a picture."""
    with PdfPages(data := BytesIO()) as document:
        for items in pages:
            page = Figure((8.27, 11.69))
            for row, item in enumerate(items):
                if isinstance(item, str):
                    page.text(0.1, 0.88 - 0.25 * row, item)
                else:
                    page.add_axes((0.2, 0.85 - 0.25 * row, 0.3, 0.25)).imshow(
                        item, interpolation="none"
                    )
                    page.axes[-1].set_axis_off()
            document.savefig(page)
    return data.getvalue()
