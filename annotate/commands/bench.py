"""`geogloss bench`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from annotate.commands.console import ForceOption
from gold_core.errors import InputError

Part = Literal[
    "answer",
    "read",
    "start",
    "memory",
    "visitors",
    "limits",
    "edit",
    "queue",
    "class",
    "homework",
    "sizes",
    "loop",
    "heads",
    "doubts",
]


def bench(
    part: Annotated[
        Part,
        typer.Argument(
            metavar="PART",
            help="answer: picture to answer, by stage. "
            "read: reading a question, with its figure already parsed. "
            "start: a cold solve and the server's launch, beside importing torch. "
            "memory: the server over 1,000 problems. visitors: 20 at once for five minutes. "
            "limits: the server's refusals and largest pictures, under a cap of 4 GB. "
            "edit: acknowledging an edit. "
            "queue: opening a short and a long queue. loop: correcting and fine-tuning. "
            "class: checking 30 solutions. homework: marking 30 students on 10 questions. "
            "sizes: each input at ten times its usual size. "
            "heads: GOLD's relation heads against ours. "
            "doubts: how the doubtful list meets the real errors.",
        ),
    ] = "answer",
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help="A data set as for eval. For heads and doubts, Geometry3K's val."
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For loop: gets the fine-tuned weights.")
    ] = None,
    scale: Annotated[
        float,
        typer.Option(min=0, metavar="X", help="For memory and visitors: run X times as long."),
    ] = 1.0,
    force: ForceOption = False,
) -> None:
    """Run a benchmark on this machine."""
    scores = _measured(part, data, out, scale, force)
    width = max(map(len, scores))
    for name, value in scores.items():
        print(f"{name:<{width}}{value:>10.1f}")


def _measured(
    part: Part, data: Path | None, out: Path | None, scale: float, force: bool
) -> dict[str, float]:
    if part == "answer":
        from gold_core.research.evaluation.speed import stage_times

        return stage_times(_problems(data))
    if part == "read":
        from gold_core.research.evaluation.reading_speed import reading_times

        return reading_times(data)
    if part == "class":
        from gold_core.research.evaluation.class_speed import class_times

        return class_times()
    if part == "homework":
        from gold_core.research.evaluation.class_speed import homework_times

        return homework_times()
    if part == "sizes":
        from gold_core.research.evaluation.sizes import size_costs

        return size_costs()
    if part in ("heads", "doubts"):
        return _on_unseen_figures(part, data)
    if part == "loop":
        if out is None:
            raise InputError("The loop needs --out for the weights that it trains.")
        from annotate.bench.rehearsal import rehearse
        from annotate.output import PARSER_FILES, Output

        with Output(out, ["bench"], force=force).in_place(*PARSER_FILES):
            return rehearse(out)
    return _of_the_server(part, data, scale)


def _of_the_server(part: Part, data: Path | None, scale: float) -> dict[str, float]:
    from annotate.bench import crowd, editing, limits, resources

    if part == "start":
        return resources.start_times(_problems(data))
    if part == "memory":
        return resources.memory_growth(_problems(data), max(1, round(1000 * scale)))
    if part == "limits":
        return limits.under_a_cap()
    if part == "visitors":
        return crowd.crowd(_problems(data), seconds=300 * scale)
    return editing.edit_latency() if part == "edit" else editing.queue_opening()


def _on_unseen_figures(part: Part, split: Path | None) -> dict[str, float]:
    from gold_core.research.datasets.cases import read_cases
    from gold_core.research.datasets.geometry3k import figures
    from gold_core.research.training.ablation import ablation
    from gold_core.research.training.calibrating import doubts_on
    from gold_core.research.training.trainable import load_trainable

    unseen = {case.id for case in read_cases(split) if case.is_unseen} if split else set()
    if not split or not unseen:
        raise InputError(f"The {part} need --data with Geometry3K's val folder.")
    held = [figure for figure in figures(split) if figure.id in unseen]
    if part == "doubts":
        return doubts_on(load_trainable(), held)
    return ablation(load_trainable(), list(figures(split.parent / "train", distinct=True)), held)


def _problems(data: Path | None) -> list[tuple[Path, str]]:
    from gold_core.research.datasets.cases import read_cases
    from gold_core.synthesis.examples import load_examples

    if data is None:
        return [(example.image, example.text) for example in load_examples()] * 5
    if problems := [(case.image, case.text) for case in read_cases(data) if case.image]:
        return problems
    raise InputError(f"{data.name} has no problems with pictures.")
