"""The paper's three training sets, built from a corpus."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gold_core.errors import InputError
from llava_core.problems import SolvedProblem
from llava_core.prompts import DESCRIBE, Prompt, solving_prompt


class Sample(NamedTuple):
    """One thing to learn: a reply to a question about a problem, or without one a description."""

    problem: SolvedProblem
    question: str | None
    reply: str
    example: SolvedProblem | None = None

    @property
    def size(self) -> int:
        """Its length in characters, for batching with others of like length."""
        shown = len(self.example.text) + len(self.example.reply) if self.example else 0
        return shown + len(self.question or "") + len(self.reply)

    def prompt(self, variation: int = 0) -> Prompt:
        """What the model is shown. A sketch is drawn anew for each `variation`."""
        figure = self.problem.picture(variation)
        if self.question is None:
            return Prompt(DESCRIBE, figure)
        return solving_prompt(self.question, figure, [self.example] if self.example else [])


def context_set(problems: Sequence[SolvedProblem]) -> Iterator[Sample]:
    """Image–context: a figure and its description, in each of its wordings."""
    for problem in problems:
        if problem.context and (problem.image or problem.sketch):
            for context in (problem.context, *problem.context_paraphrases):
                yield Sample(problem, None, context)


def question_set(problems: Sequence[SolvedProblem]) -> Iterator[Sample]:
    """Question–answer: a problem and its worked solution, in each of its wordings."""
    for problem in problems:
        for question in (problem.text, *problem.paraphrases):
            yield Sample(problem, question, problem.reply)


def meta_set(problems: Sequence[SolvedProblem]) -> Iterator[Sample]:
    """Meta-training: a problem after one solved example, once for each of its neighbours."""
    by_id = {problem.id: problem for problem in problems}
    for problem in problems:
        wordings = (problem.text, *problem.paraphrases)
        for rank, neighbour in enumerate(problem.neighbours):
            if neighbour in by_id:
                question = wordings[rank % len(wordings)]
                yield Sample(problem, question, problem.reply, by_id[neighbour])


SETS = {"qa": question_set, "context": context_set, "meta": meta_set}
_NEEDS = {
    "context": "no problem has both a figure and a context",
    "meta": "no problem has neighbours, which `geogloss train-retriever` finds",
}


def samples_of(corpora: Sequence[Sequence[SolvedProblem]], sets: Iterable[str]) -> list[Sample]:
    """The samples of the named sets, from several corpora."""
    samples: list[Sample] = []
    for name in dict.fromkeys(sets):
        if name not in SETS:
            raise InputError(f"There is no set {name!r}: choose from {', '.join(SETS)}.")
        if not (found := [sample for problems in corpora for sample in SETS[name](problems)]):
            raise InputError(f"The {name} set is empty: {_NEEDS[name]}.")
        samples += found
    return samples
