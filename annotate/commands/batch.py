"""`geogloss batch`."""

import json
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from annotate.commands.console import SolverOption, WeightsOption, progress, tell, use_weights
from gold_core.errors import InputError


def batch(
    problems: Annotated[Path, typer.Argument(metavar="IN.jsonl", help="One problem a line.")],
    out: Annotated[Path, typer.Option(metavar="OUT.jsonl", help="Gets one result a line.")],
    solver: SolverOption = "symbolic",
    resume: Annotated[
        bool, typer.Option("--resume", help="Keep the results in OUT.jsonl and go on from there.")
    ] = False,
    weights: WeightsOption = None,
) -> None:
    """Solve a file of problems, in order. A bad line gets an error result."""
    from annotate.batch_lines import read_lines, result_of
    from gold_core.language.registry import solver_named

    solver_named(solver)
    use_weights(weights)
    total = sum(1 for _ in read_lines(problems))
    statuses: Counter[str] = Counter()
    try:
        if out.exists() and out.samefile(problems):
            raise InputError("The results would overwrite the problems: choose another --out.")
        out.parent.mkdir(parents=True, exist_ok=True)
        done = _keep_whole_lines(out) if resume and out.is_file() else 0
        lines = islice(read_lines(problems), done, None)
        with out.open("a" if done else "w", encoding="utf-8", errors="backslashreplace") as file:
            for line in progress(lines, "Solving", max(total - done, 0)):
                result = result_of(line, problems.parent, solver)
                print(json.dumps(result, ensure_ascii=False), file=file, flush=True)
                statuses[result["status"]] += 1
    except OSError as error:
        raise InputError(f"{out.name} can't be written: {error.strerror}.") from None
    counts = [f"{count} {status}" for status, count in statuses.most_common()]
    tell(f"Results: {', '.join(counts + [f'{done} from before'] * bool(done)) or 'none'}.")


def _keep_whole_lines(out: Path) -> int:
    """Cut off a result that was half written, and count the rest."""
    with out.open("r+b") as file:
        lengths = [len(line) for line in file if line.endswith(b"\n")]
        file.truncate(sum(lengths))
    return len(lengths)
