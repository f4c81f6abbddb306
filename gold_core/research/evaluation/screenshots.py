"""Whether a solved problem stays solved when one screenshot holds its figure and its question."""

from collections import defaultdict
from collections.abc import Iterable

from gold_core.errors import InputError
from gold_core.pipeline import parse, solve
from gold_core.research.datasets.cases import Case
from gold_core.research.evaluation.answers import Outcome
from gold_core.research.evaluation.saving import outcome_from
from gold_core.synthesis.screenshots import Screenshot, screenshot
from gold_core.vision.image.picture import load_picture
from gold_core.vision.page.analysis import analyse_page


def screenshot_scores(cases: Iterable[Case]) -> dict[str, float]:
    """Shares of the problems that are solved as they come, and whose LaTeX can be typeset."""
    flags: dict[str, list[bool]] = defaultdict(list)
    count = 0
    for seed, case in enumerate(cases):
        if not case.image or case.key is None:
            continue
        figure = load_picture(case.image)
        choices = tuple(f"{case.key * share:.4g}" for share in (0.5, 1, 1.5, 2) if seed % 2)
        try:
            page = screenshot(figure, case.spellings[-1], choices, seed)
        except ValueError:
            continue
        if outcome_from(case, figure).is_right:
            count += 1
            for name, flag in _judged(case, page, choices).items():
                flags[name].append(flag)
    if not count:
        raise InputError("None of the problems is solved from its own picture.")
    return {"problems": count} | {f"{name} %": 100 * sum(f) / len(f) for name, f in flags.items()}


def _judged(case: Case, page: Screenshot, choices: tuple[str, ...]) -> dict[str, bool]:
    proposals = analyse_page(page.picture).proposals
    read = proposals[0].question if proposals else None
    try:
        diagram = parse(page.picture)
    except InputError:
        diagram = None
    typed = Outcome(case, solve(text=case.text, diagram=diagram))
    seen = Outcome(case, solve(text=read.text, diagram=diagram)) if read and read.text else None
    return {
        "right, with the question typed": typed.is_right,
        "wrong, with the question typed": typed.is_wrong,
        "right, with the question read": bool(seen and seen.is_right),
        "wrong, with the question read": bool(seen and seen.is_wrong),
        **({"choices read exactly": bool(read and read.choices == choices)} if choices else {}),
    }
