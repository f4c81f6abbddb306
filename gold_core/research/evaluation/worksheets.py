"""Whether the problems of generated worksheets are found, each with its figure and its words."""

from collections.abc import Iterable, Iterator

import numpy as np
from PIL import Image

from gold_core.synthesis.worksheets import Place, Printed, worksheet
from gold_core.vision.image.picture import PictureSource, load_pages
from gold_core.vision.image.plane import share_inside
from gold_core.vision.page.worksheet import WorksheetProblem, read_worksheet

_WHOLE = 0.98  # of a figure's box must be in its crop
_STRAY = 0.02  # of another's may be


def worksheet_scores(layout: str, seeds: Iterable[int], is_scanned: bool) -> dict[str, float]:
    """Shares of a layout's problems. A scanned worksheet is pictures of its pages."""
    rows, extra = list[dict[str, bool]](), 0
    for seed in seeds:
        data, printed = worksheet(layout, seed)
        scans = (Image.fromarray(np.asarray(page)) for page in load_pages(data))  # no own text
        files: list[PictureSource] = list(scans) if is_scanned else [data]
        pages = list(read_worksheet(files))
        found = [problem for page in pages for problem in page.problems]
        rows += _judged(printed, found, pages[0].picture.size)
        extra += max(0, len(found) - len(printed))
    shares = {f"{name} %": 100 * sum(row[name] for row in rows) / len(rows) for name in rows[0]}
    return {"problems": len(rows), "problems too many": extra} | shares


def _judged(
    printed: list[Printed], found: list[WorksheetProblem], size: tuple[int, int]
) -> Iterator[dict[str, bool]]:
    figures = {one.figure for one in printed if one.figure}
    for one in printed:
        read = next((problem for problem in found if problem.number == one.number), None)
        shares = {figure: _share_in(figure, read, size) for figure in figures}
        is_whole = shares.pop(one.figure) > _WHOLE if one.figure else not (read and read.figure)
        is_alone = max(shares.values(), default=0) < _STRAY
        is_exact = bool(read and _bare(read.question.text) == _bare(one.text))
        yield {
            "found, with its own figure": bool(read) and is_whole and is_alone,
            "text read exactly": is_exact,
            "text misread with no doubt": bool(
                read and not is_exact and not read.question.doubtful_words
            ),
            "choices and marks right": bool(
                read and (read.question.choices, read.marks) == (one.choices, one.marks)
            ),
        }


def _share_in(figure: Place, problem: WorksheetProblem | None, size: tuple[int, int]) -> float:
    box = np.multiply(figure[1], (*size, *size))
    crops = [crop for page, crop in (problem.crops if problem else ()) if page == figure[0]]
    return max((float(share_inside(box, np.array(crop))) for crop in crops), default=0)


def _bare(text: str) -> str:
    return text.replace(" ", "")
