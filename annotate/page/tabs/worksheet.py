"""A worksheet, split into problems for the solving and checking tabs. Nothing of it is stored."""

from base64 import b64encode
from dataclasses import asdict
from io import BytesIO
from typing import Annotated

from PIL import Image
from pydantic import Field

from annotate.page.calls import Reply, Upload
from annotate.workspace import Workspace
from gold_core.errors import InputError
from gold_core.vision.image.own_text import as_png
from gold_core.vision.image.picture import MAX_PAGES, count_pages

_PAGE_SIDE = 1600


def open_worksheet(
    _workspace: Workspace, files: Annotated[list[Upload], Field(min_length=1, max_length=MAX_PAGES)]
) -> Reply:
    """The pages of some files, and their problems, each with its own figure."""
    from gold_core.vision.page.worksheet import read_worksheet  # loads the text's networks

    if sum(count_pages(file.data) for file in files) > MAX_PAGES:
        raise InputError(f"A worksheet may have at most {MAX_PAGES} pages.")
    pages, problems = [], []
    for page in read_worksheet([file.data for file in files]):
        shown = page.picture.copy()
        shown.thumbnail((_PAGE_SIDE, _PAGE_SIDE))
        shown.save(photo := BytesIO(), "JPEG", quality=80)
        pages.append(_encoded(photo.getvalue()) | _size(page.picture))
        problems += [
            {
                **{name: getattr(problem, name) for name in ("number", "marks", "page", "box")},
                "question": asdict(problem.question),
                "figure": problem.figure
                and _encoded(as_png(problem.figure)) | _size(problem.figure),
            }
            for problem in page.problems
        ]
    return {"pages": pages, "problems": problems}


def _encoded(data: bytes) -> Reply:
    return {"data": b64encode(data).decode()}


def _size(picture: Image.Image) -> Reply:
    return {"width": picture.width, "height": picture.height}
