"""Worksheets as PDFs, in the layouts that teachers use, with what each problem holds."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from random import Random
from string import ascii_lowercase

import matplotlib
import numpy as np
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure as Canvas
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from PIL import Image, ImageOps

from gold_core.diagram.record import Box, Diagram
from gold_core.synthesis.figure import generate

_PAPERS = ((595, 842), (612, 792))  # points
_FACES = (("STIXGeneral", "stix"), ("DejaVu Sans", "dejavusans"), ("DejaVu Serif", "dejavuserif"))
_WORD = re.compile(r"(?:\$[^$]+\$|\S)+")
# Sentences as they are typeset and as they should be read. Each # is a number.
_GIVENS = (
    (r"In the figure, $AB = #$ cm and $BC = #$ cm.", "In the figure, AB = # cm and BC = # cm."),
    (r"In $\triangle ABC$, $\angle B = #^\circ$.", "In △ABC, ∠B = #°."),
    (r"The area of the shape is # $\mathrm{cm}^2$.", "The area of the shape is # cm²."),
    (r"Side $\overline{PQ}$ has a length of $#\sqrt{3}$.", "Side PQ has a length of #√3."),
    (r"It is known that $DE = \dfrac{#}{7}$ of $DF$.", "It is known that DE = (#/7) of DF."),
    (
        r"The longest side measures $\sqrt{x + #}$ metres.",
        "The longest side measures √(x+#) metres.",
    ),
    (r"Suppose that $KL = x^2 + #$.", "Suppose that KL = x² + #."),
    ("A gardener has fenced a plot with # m of wire, and wants to know more about it.",) * 2,
)
_GOALS = (
    (r"Find the value of $x$.", "Find the value of x."),
    (r"What is the length of $\overline{AC}$?", "What is the length of AC?"),
    ("Work out the perimeter, correct to one decimal place.",) * 2,
    ("Calculate the size of the marked angle.",) * 2,
)
_INSTRUCTIONS = (
    ("Find the area of each figure.", "Find the area of the figure."),
    ("Solve for x. Round to the nearest tenth.",) * 2,
    ("Find the missing length in each diagram.", "Find the missing length in the diagram."),
)

Place = tuple[int, Box]  # a page, and a box in shares of its width and height


@dataclass(frozen=True)
class Printed:
    """What a problem of a worksheet holds."""

    number: str
    text: str
    figure: Place | None
    choices: tuple[str, ...] = ()
    marks: int | None = None


class _Setter:
    """Sets text and figures down the columns of as many pages as they take."""

    def __init__(self, rng: Random, columns: int) -> None:
        self.rng, self.pages, self.problems = rng, list[Canvas](), list[Printed]()
        self._paper, self._columns, self._margin = rng.choice(_PAPERS), columns, rng.uniform(40, 70)
        family, mathematics = rng.choice(_FACES)
        self.em = rng.uniform(9.5, 12.5)
        self._font = FontProperties(family=family, size=self.em, math_fontfamily=mathematics)
        self._leading, self._gutter = self.em * rng.uniform(1.3, 1.6), rng.uniform(20, 36)
        self.width = (self._paper[0] - 2 * self._margin + self._gutter) / columns - self._gutter
        self.indent, self.form = self.em * rng.uniform(1.9, 2.6), rng.choice(["{}.", "{})", "Q{}."])
        self._column, self.top = columns - 1, 0.0
        self._next_column()

    def _next_column(self) -> None:
        self._column = (self._column + 1) % self._columns
        if not self._column:
            self.pages.append(Canvas((self._paper[0] / 72, self._paper[1] / 72)))
            self.put("Geometry: practice for the unit test", 0, 36)
            self.put(f"Page {len(self.pages)}", 0.45 * self.width, self._paper[1] - 30)
        self.top = 80

    def room(self, height: float) -> None:
        """Go on to the next column unless this much is left."""
        if self.top + height > self._paper[1] - 70:
            self._next_column()

    def _left(self, x: float) -> float:
        return self._margin + self._column * (self.width + self._gutter) + x

    def put(self, text: str, x: float, baseline: float) -> None:
        """One line, `x` into the column."""
        place = (self._left(x) / self._paper[0], 1 - baseline / self._paper[1])
        self.pages[-1].text(*place, text, fontproperties=self._font)

    def write(self, text: str, x: float = 0, mark: str = "", width: float | None = None) -> None:
        """A paragraph, with a mark that hangs before it."""
        lines = [""]
        for word in _WORD.findall(text):
            longer = f"{lines[-1]} {word}".strip()
            size = text_to_path.get_text_width_height_descent(longer, self._font, "$" in longer)
            lines[-1:] = [longer] if size[0] < (width or self.width) - x else [lines[-1], word]
        for line in lines:
            extra = 0.7 * self.em * ("frac" in line)
            self.room(self._leading + 2 * extra)
            self.top += self._leading + extra
            self.put(mark, x - self.indent, self.top)
            self.put(line, x, self.top)
            self.top, mark = self.top + extra, ""

    def draw(self, x: float, width: float) -> Place:
        """A new figure, at most `width` wide and high."""
        figure = generate(self.rng.getrandbits(32), "textbook", solids=0)
        inked = ImageOps.invert(figure.picture).point(lambda value: value > 40).getbbox()
        picture = figure.picture.crop(inked)
        scale = width / max(picture.size)
        self.room(scale * picture.height + self.em)
        corner = np.array([self._left(x), self.top + self.em])

        def placed(positions: np.ndarray) -> Box:
            shares = (corner + scale * positions.clip(0, picture.size)) / self._paper
            return (*shares.min(axis=0).tolist(), *shares.max(axis=0).tolist())

        self._paste(picture, placed(np.array([(0, 0), picture.size])))
        self.top += scale * picture.height + 1.5 * self.em
        return len(self.pages) - 1, placed(_extremes(figure.diagram) - np.array(inked)[:2])

    def _paste(self, picture: Image.Image, box: Box) -> None:
        axes = self.pages[-1].add_axes((box[0], 1 - box[3], box[2] - box[0], box[3] - box[1]))
        axes.imshow(picture, aspect="auto", interpolation="none")
        axes.set_axis_off()

    def wording(self, givens: int, goals: int = 1) -> tuple[str, str]:
        """Some sentences, as they are typeset and as they should be read."""
        pairs = self.rng.sample(_GIVENS, givens) + self.rng.sample(_GOALS, goals)
        number = str(self.rng.randint(2, 89))
        typeset, read = (" ".join(one).replace("#", number) for one in zip(*pairs, strict=True))
        return typeset, read

    @property
    def number(self) -> str:
        """The next problem's."""
        return str(len(self.problems) + 1)


def _extremes(diagram: Diagram) -> np.ndarray:
    """The corners of all that a figure says, which a caption is no part of."""
    boxes = [symbol.box for symbol, _ in diagram.readings() if symbol.box]
    boxes += [(*line.start, *line.end) for line in diagram.lines]
    for circle in diagram.circles:
        reach = 0 if circle.arcs else circle.radius
        boxes.append((circle.x - reach, circle.y - reach, circle.x + reach, circle.y + reach))
    return np.reshape(boxes, (-1, 2))


def _listed(setter: _Setter) -> None:
    """Each figure is under its text, and some problems have none. Any may run on."""
    for _ in range(8):
        typeset, text = setter.wording(setter.rng.randint(1, 3))
        setter.write(typeset, setter.indent, setter.form.format(setter.number))
        size, figure = setter.rng.uniform(100, 170), None
        if setter.rng.random() < 0.8:
            figure = setter.draw(setter.rng.uniform(setter.indent, setter.width - size), size)
        setter.problems.append(Printed(setter.number, text, figure))
        setter.top += setter.em * setter.rng.uniform(0.5, 3)


def _beside(setter: _Setter) -> None:
    """Each figure is to the right of its text."""
    for _ in range(8):
        setter.room(170)
        top, (typeset, text) = setter.top, setter.wording(setter.rng.randint(1, 3))
        setter.write(typeset, setter.indent, setter.form.format(setter.number), setter.width - 170)
        end, setter.top = setter.top, top - setter.em
        setter.problems.append(Printed(setter.number, text, setter.draw(setter.width - 150, 140)))
        setter.top = max(setter.top, end) + setter.em


def _grid(setter: _Setter, is_lettered: bool = False) -> None:
    """Rows of figures, with no text but the instruction above them."""
    across = setter.rng.choice([2, 3])
    step = (setter.width - setter.indent) / across
    for group, (typeset, text) in enumerate(setter.rng.sample(_INSTRUCTIONS, 2), 1):
        setter.room(200)
        setter.write(typeset, setter.indent * is_lettered, setter.form.format(group) * is_lettered)
        for row in range(2):
            setter.room(170)
            top = end = setter.top + 2 * setter.em
            for cell in range(across):
                left, letter = (
                    setter.indent * is_lettered + cell * step,
                    ascii_lowercase[row * across + cell],
                )
                number = f"{group}({letter})" if is_lettered else setter.number
                setter.put(f"({letter})" if is_lettered else setter.form.format(number), left, top)
                setter.top = top - setter.em
                figure = setter.draw(left + 1.2 * setter.indent, min(140, step - 2 * setter.indent))
                setter.problems.append(Printed(number, text, figure))
                end = max(end, setter.top)
            setter.top = end


def _shared(setter: _Setter) -> None:
    """One figure serves several problems."""
    for _ in range(3):
        first, count = int(setter.number), setter.rng.randint(2, 4)
        setter.write(f"Use the figure below for Questions {first}–{first + count - 1}.")
        figure = setter.draw(setter.width / 3, 150)
        for _ in range(count):
            typeset, text = setter.wording(setter.rng.randint(0, 1))
            setter.write(typeset, setter.indent, setter.form.format(setter.number))
            setter.problems.append(Printed(setter.number, text, figure))
            setter.top += setter.em
        setter.top += setter.em


def _exam(setter: _Setter) -> None:
    """A stem and a figure, and then choices, or parts with marks and room for their answers."""
    rng = setter.rng
    for _ in range(6):
        typeset, text = setter.wording(rng.randint(1, 2), goals=0)
        setter.write(typeset, setter.indent, setter.number)
        figure = setter.draw(setter.width / 3, 150)
        choices, marks = tuple(map(str, rng.sample(range(2, 200), 4))), list[int]()
        for letter in "ab" if rng.random() < 0.5 else "":
            typeset, goal = setter.wording(0)
            marks.append(rng.randint(1, 4))
            setter.write(typeset, 2 * setter.indent, f"({letter})")
            setter.top += 3 * setter.em
            setter.write(f"{'.' * 24} [{marks[-1]}]", 0.6 * setter.width)
            text, choices = f"{text} ({letter}) {goal}", ()
        if choices:
            typeset, goal = setter.wording(0)
            setter.write(typeset, setter.indent)
            text = f"{text} {goal}"
        for letter, choice in zip("ABCD", choices, strict=False):
            setter.write(choice, 2 * setter.indent, f"({letter})")
        setter.problems.append(Printed(setter.number, text, figure, choices, sum(marks) or None))
        setter.top += 2 * setter.em


LAYOUTS: dict[str, tuple[Callable[[_Setter], None], int]] = {
    "list": (_listed, 1),
    "beside": (_beside, 1),
    "columns": (_listed, 2),
    "grid": (_grid, 1),
    "lettered": (lambda setter: _grid(setter, is_lettered=True), 1),
    "shared": (_shared, 1),
    "exam": (_exam, 1),
}


def worksheet(layout: str, seed: int) -> tuple[bytes, list[Printed]]:
    """A PDF in one of `LAYOUTS`, and its problems in order."""
    fill, columns = LAYOUTS[layout]
    fill(setter := _Setter(Random(f"{layout} {seed}"), columns))
    with matplotlib.rc_context({"pdf.fonttype": 42}), PdfPages(data := BytesIO()) as pages:
        for page in setter.pages:
            pages.savefig(page)
    return data.getvalue(), setter.problems
