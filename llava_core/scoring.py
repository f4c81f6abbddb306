"""Scores of a model's replies and of the retriever, with 95% intervals."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scipy.stats import binomtest

from gold_core.models.loading import load
from gold_core.models.watching import Watcher
from gold_core.reasoning.answers import matches
from llava_core.problems import SolvedProblem
from llava_core.prompts import plain, solving_prompt
from llava_core.solver import Settings, answer_in, retrieve

_SEVERAL = re.compile(r"\(1\)|\\q?quad|, | and | or ")


class Marked(NamedTuple):
    """A reply, the value that was extracted from it, and the right one."""

    id: str
    reply: str
    value: float | None
    key: float

    @property
    def is_right(self) -> bool:
        """As the interface scores it."""
        return self.value is not None and matches(self.value, self.key)


def key_of(problem: SolvedProblem) -> float | None:
    """The number on the first line of a problem's answer, if that holds one and no more."""
    line = problem.answer.splitlines()[0]
    return None if _SEVERAL.search(line) else answer_in(f"Answer: {plain(line)}").value


def marks_of(problems: Sequence[SolvedProblem], settings: Settings, batch: int) -> Iterator[Marked]:
    """A local model's marked replies to problems that have keys, asked as the solver asks."""
    from llava_core.backbone import load_backbone  # these import torch and peft
    from llava_core.replies import replies

    watcher, prompts = Watcher(), []
    backbone = load(load_backbone, settings.model, settings.adapter_folder(), watcher=watcher)
    for problem in problems:
        picture = problem.picture()
        examples = [hit.problem for hit in retrieve(problem.text, picture, settings, watcher)]
        prompts.append(solving_prompt(problem.text, picture, examples))
    written = replies(backbone, prompts, settings.max_tokens, settings.calculator, batch)
    for problem, reply in zip(problems, written, strict=True):
        yield Marked(problem.id, reply, answer_in(reply).value, key_of(problem) or 0.0)


def verdicts(marks: Sequence[Marked]) -> dict[str, list[bool]]:
    """Right, wrong and unanswered apart, and whether an answer was extracted."""
    return {
        "right": [mark.is_right for mark in marks],
        "wrong": [mark.value is not None and not mark.is_right for mark in marks],
        "unanswered": [mark.value is None for mark in marks],
        "answer extracted": [mark.value is not None for mark in marks],
    }


def table(rows: Mapping[str, Sequence[bool]]) -> str:
    """Each row's count and share, with Wilson's interval."""
    lines, width = [], max(map(len, rows))
    for name, flags in rows.items():
        hits, total = sum(flags), len(flags)
        low, high = binomtest(hits, total).proportion_ci(method="wilson")
        share = f"{100 * hits / total:5.1f}% ({100 * low:.1f} to {100 * high:.1f})"
        lines.append(f"{name:<{width}}  {hits:>4} of {total}  {share}")
    return "\n".join(lines)
