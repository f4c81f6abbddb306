"""The retriever against its untrained towers and against BM25."""

import re
from collections.abc import Sequence

import numpy as np
from rank_bm25 import BM25Okapi

from llava_core.problems import SolvedProblem
from llava_core.retriever.index import Retriever
from llava_core.retriever.towers import Features
from llava_core.retriever.words import in_words


def compared(
    retriever: Retriever, stored: Features, queries: Sequence[SolvedProblem], asked: Features
) -> dict[str, list[bool]]:
    """For each method and query, whether the top example is of the query's kind.

    `stored` and `asked` are the encoders' features of the bank and of the queries.
    """
    bm25 = BM25Okapi([_words(problem) for problem in retriever.bank])
    scores = {
        "trained towers": retriever.adapters(asked).joined().detach() @ retriever.index.joined().T,
        "untrained towers": asked.joined() @ stored.joined().T,
        "BM25": np.stack([bm25.get_scores(_words(query)) for query in queries]),
    }
    kinds = np.array([problem.kind for problem in retriever.bank])
    wanted = np.array([query.kind for query in queries])
    return {
        method: (kinds[np.asarray(table).argmax(axis=1)] == wanted).tolist()
        for method, table in scores.items()
    }


def _words(problem: SolvedProblem) -> list[str]:
    return re.findall(r"[a-z]+", in_words(problem.text).lower())
