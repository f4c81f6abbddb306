"""`geogloss bench`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from gold_core.errors import InputError

Part = Literal["answer", "edit", "queue", "class", "loop", "heads"]


def bench(
    part: Annotated[
        Part,
        typer.Argument(
            metavar="PART",
            help="answer: picture to answer, by stage. edit: acknowledging an edit. "
            "queue: opening a short and a long queue. loop: correcting and fine-tuning. "
            "class: checking 30 solutions. heads: GOLD's relation heads against ours.",
        ),
    ] = "answer",
    data: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A data set as for eval. For heads, Geometry3K's val."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For loop: gets the fine-tuned weights.")
    ] = None,
) -> None:
    """Run a benchmark on this machine."""
    scores = _measured(part, data, out)
    width = max(map(len, scores))
    for name, value in scores.items():
        print(f"{name:<{width}}{value:>10.1f}")


def _measured(part: Part, data: Path | None, out: Path | None) -> dict[str, float]:
    if part == "answer":
        from gold_core.evaluation.speed import stage_times

        return stage_times(_problems(data))
    if part == "class":
        from gold_core.evaluation.class_speed import class_times

        return class_times()
    if part == "heads":
        return _ablation(data)
    if part == "loop":
        if out is None:
            raise InputError("The loop needs --out for the weights that it trains.")
        from annotate.rehearsal import rehearse

        return rehearse(out)
    from annotate.page.bench import edit_latency, queue_opening

    return edit_latency() if part == "edit" else queue_opening()


def _ablation(split: Path | None) -> dict[str, float]:
    from gold_core.evaluation.datasets import read_cases
    from gold_core.training.ablation import ablation
    from gold_core.training.geometry3k import figures
    from gold_core.vision.parser import load_parser

    unseen = {case.id for case in read_cases(split) if case.is_unseen} if split else set()
    if not split or not unseen:
        raise InputError("The heads need --data with Geometry3K's val folder.")
    taught = list(figures(split.parent / "train", distinct=True))
    return ablation(load_parser(), taught, [f for f in figures(split) if f.id in unseen])


def _problems(data: Path | None) -> list[tuple[Path, str]]:
    from gold_core.evaluation.datasets import read_cases
    from gold_core.synthesis.examples import load_examples

    if data is None:
        return [(example.image, example.text) for example in load_examples()] * 5
    if problems := [(case.image, case.text) for case in read_cases(data) if case.image]:
        return problems
    raise InputError(f"{data.name} has no problems with pictures.")
