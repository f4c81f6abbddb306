"""What the model is asked: one picture and one text, the same in training and in use."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from gold_core.text.spelling import normalise
from llava_core.pictures import merged
from llava_core.problems import SolvedProblem

DESCRIBE = "Describe the figure and its labels."

_THINK = 'Solve it step by step. End with a line "Answer: ...".'
_LAYOUT = "The lowest figure belongs to the problem."
_LONGEST_EXAMPLE = 1500  # characters of its solution
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"<[Ii]mage\w*>", ""),
        (r"∼(?=[a-z])", ""),  # LaTeX's tie before a unit
        (r"\(\(([\w.√]+)\)/\(([\w.√]+)\)\)", r"(\1/\2)"),
        (r"√\((\d+)\)", r"√\1"),
        (r"\^(?:2|\(2\))(?!\d)", "²"),
        (r"\^(?:3|\(3\))(?!\d)", "³"),
        (r" +", " "),
        (r" (?=[.,²³])(?!\.\d)", ""),
    )
]


class Prompt(NamedTuple):
    """A text, the problem's figure, and the figures of the examples that the text holds."""

    text: str
    figure: Image.Image | None = None
    example_figures: tuple[Image.Image | None, ...] = ()

    def picture(self, side: int) -> Image.Image:
        """All the figures as one picture."""
        return merged(self.figure, self.example_figures, side)


def plain(question: str) -> str:
    """A question in the corpus's spelling, whether it was typed in LaTeX, ASCII or Unicode."""
    text = normalise(question)
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    return text.strip()


def solving_prompt(
    question: str, figure: Image.Image | None, examples: Sequence[SolvedProblem] = ()
) -> Prompt:
    """Ask for a chain of thought, after the solved examples if there are any."""
    shown = [f"Example: {plain(e.text)}\n{e.reply[-_LONGEST_EXAMPLE:]}\n\n" for e in examples]
    layout = f"{_LAYOUT}\n" if examples else ""
    text = f"{''.join(shown)}{layout}Problem: {plain(question)}\n{_THINK}"
    return Prompt(text, figure, tuple(example.as_example() for example in examples))
