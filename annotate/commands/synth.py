"""`geogloss synth`."""

import json
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from annotate.commands.console import ForceOption, brief_progress, tell
from gold_core.errors import InputError
from gold_core.formats import FORMATS

if TYPE_CHECKING:
    from gold_core.formats import Sample
    from gold_core.formats.destinations import Put
    from gold_core.synthesis import Figure

_FORMATS = [name for name in FORMATS if name != "programs"]
_STYLES = "textbook, exam, worksheet, tikz, geogebra, photo, hand or poster"


def synth(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets annotations and pictures.")],
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many figures.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="The first figure's seed.")] = 0,
    style: Annotated[
        str | None, typer.Option(metavar="S", help=f"{_STYLES}. [default: all but poster]")
    ] = None,
    solids: Annotated[
        float | None,
        typer.Option(metavar="SHARE", min=0, max=1, help="The share of solids. [default: 0.2]"),
    ] = None,
    format: Annotated[str, typer.Option(metavar="F", help=", ".join(_FORMATS))] = "geogloss",
    problems: Annotated[
        bool,
        typer.Option("--problems", help="Also set questions, and write problems.jsonl. Slower."),
    ] = False,
    force: ForceOption = False,
) -> None:
    """Draw random figures with exact annotations."""
    from annotate.output import Output
    from gold_core.formats import Notes, write_dataset
    from gold_core.synthesis.styles import check_style

    check_style(style)
    if format not in _FORMATS:
        raise InputError(f"There is no format {format!r}: choose {', '.join(_FORMATS)}.")
    if problems and out.suffix.lower() == ".zip":
        raise InputError("Problems are written to a folder, not to a zip.")
    if problems and solids:
        raise InputError("Problems are set on plane figures only: leave out --solids.")
    seeds = brief_progress(range(seed, seed + count), "Drawing", count)
    notes, lines = Notes(), list[dict[str, Any]]()
    samples = _problems(seeds, style, lines) if problems else _figures(seeds, style, solids)
    job = ["synth", format, ("seed", seed), ("style", style), ("problems", problems)]
    job += [("solids", str(solids))] * (solids is not None)
    with Output(out, job, force=force).staged() as put:
        names = write_dataset(samples, out, format, notes, put=put)
        if problems:
            pairs = zip(lines, names, strict=True)
            _write_lines(out, [line | {"image": name} for line, name in pairs], put)
    tell(*notes.lines)
    print(f"Drew {count} {'problem' if problems else 'figure'}{'s' * (count != 1)} into {out}.")


def _figures(seeds: Iterable[int], style: str | None, solids: float | None) -> Iterator["Sample"]:
    from gold_core.synthesis.figure import SOLIDS, generate

    share = SOLIDS if solids is None else solids
    for seed in seeds:
        yield _sample(f"{style or 'figure'}-{seed:06}", generate(seed, style, share))


def _problems(
    seeds: Iterable[int], style: str | None, lines: list[dict[str, Any]]
) -> Iterator["Sample"]:
    """Each problem's sample, while its batch line is added to `lines`."""
    from gold_core.synthesis.problems import pose

    for seed in seeds:
        name, problem = f"{f'{style}-' if style else ''}problem-{seed:06}", pose(seed, style)
        answer = {"value": problem.value, "program": problem.program, "numbers": problem.numbers}
        lines.append({"id": name, "text": problem.text, **answer})
        yield _sample(name, problem.figure, problem.text)


def _sample(name: str, figure: "Figure", question: str = "") -> "Sample":
    from gold_core.formats import Annotation, Sample

    figure.picture.save(picture := BytesIO(), "PNG")
    annotation = Annotation(file_name=f"{name}.png", prediction=figure.diagram, question=question)
    return Sample(annotation, picture.getvalue())


def _write_lines(out: Path, lines: list[dict[str, Any]], put: "Put") -> None:
    from gold_core.formats.destinations import open_destination

    text = "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines)
    with open_destination(out, put) as destination:
        destination.write("problems.jsonl", text.encode())
