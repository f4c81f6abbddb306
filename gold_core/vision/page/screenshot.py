"""A picture that holds one problem: its question, and its figure if it has one."""

from PIL import Image

from gold_core.errors import InputError
from gold_core.vision.page.analysis import lay_out
from gold_core.vision.page.blocks import asks
from gold_core.vision.page.boxes import around
from gold_core.vision.page.cutout import Cutout, cut_out
from gold_core.vision.page.exercises import exercises_of
from gold_core.vision.page.sheet import Question


def read_screenshot(page: Image.Image) -> tuple[Question, Cutout | None]:
    """Of several problems, one alone may ask something: the others are cut off at the edge."""
    layout = lay_out(page, may_be_figure=True)
    if not (exercises := exercises_of([layout.blocks])):
        return Question(), cut_out(page, layout.sheet)
    questions = {exercise: exercise.question() for exercise in exercises}
    asking = [one for one, asked in questions.items() if asks(asked.text) or asked.choices]
    if len(meant := asking or exercises) > 1:
        raise InputError(
            f"The picture holds {len(meant)} problems. Crop it to one, or open it as a worksheet."
        )
    boxes = [box for block in meant[0].pictured for box in block.figures]
    cutout = cut_out(page, layout.sheet, layout.placed(around(boxes))) if boxes else None
    return questions[meant[0]], cutout
