"""`geogloss worksheet`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from annotate.commands.console import ForceOption, progress, tell
from gold_core.errors import InputError

if TYPE_CHECKING:
    from gold_core.vision.page.worksheet import WorksheetProblem


def worksheet(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="PDFs, or pictures of pages, in order.")
    ],
    out: Annotated[
        Path,
        typer.Option(
            metavar="PROBLEMS.jsonl", help="Gets one problem a line. Figures go beside it."
        ),
    ],
    force: ForceOption = False,
) -> None:
    """Split pages into problems, for batch and mark."""
    from annotate.output import Output
    from gold_core.formats.destinations import replacing
    from gold_core.vision.image.own_text import as_png
    from gold_core.vision.page.worksheet import read_worksheet

    pages = [f"{file.name}, page {n + 1}" for file in files for n in range(_pages_of(file))]
    lines: list[dict[str, Any]] = []
    notes, bare = [], dict(enumerate(pages))
    with Output(out, ["worksheet", *files], force=force).staged() as put:
        for page in progress(read_worksheet(files), "Reading", len(pages)):
            for problem in page.problems:
                line = _line(problem, {line["id"] for line in lines}, len(lines))
                if problem.figure:
                    line["image"] = f"{out.stem}-figures/{line['id']}.png"
                    with replacing(out.parent / line["image"], put) as draft:
                        draft.write_bytes(as_png(problem.figure))
                lines.append(line)
                notes += _notes(problem, line["id"])
                bare.pop(problem.page, None)
        if not lines:
            raise InputError("No problem was found: the pages hold no question that can be read.")
        with replacing(out, put) as draft:
            text = "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines)
            draft.write_text(text, encoding="utf-8")
    tell(*notes, *(f"{page}: no problem starts here." for page in bare.values()))
    print(f"Wrote {len(lines)} problem{'s' * (len(lines) != 1)} to {out}.")


def _pages_of(file: Path) -> int:
    from gold_core.vision.image.picture import count_pages

    try:
        return count_pages(file)
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from None


def _line(problem: "WorksheetProblem", taken: set[str], index: int) -> dict[str, Any]:
    """A batch line. Where numbers start again, the second 1 is `1-2`."""
    name = problem.number or str(index + 1)
    names = (name if n == 1 else f"{name}-{n}" for n in range(1, len(taken) + 2))
    extras = {
        "choices": problem.question.choices,
        "doubtful_words": problem.question.doubtful_words,
        "marks": problem.marks,
    }
    return {
        "id": next(one for one in names if one not in taken),
        "text": problem.question.text,
        "page": problem.page + 1,
    } | {field: value for field, value in extras.items() if value}


def _notes(problem: "WorksheetProblem", name: str) -> list[str]:
    if not problem.question.text:
        return [f"Problem {name}: no question was found for it."]
    words = ", ".join(problem.question.doubtful_words)
    return [f"Problem {name}: check what was read unsurely: {words}"] if words else []
