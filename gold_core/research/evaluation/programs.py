"""Executing a data set's published programs, and comparing them with its keys."""

from collections.abc import Sequence
from typing import Any

from gold_core.errors import InputError
from gold_core.programs import pgps9k, unigeo
from gold_core.programs.numbers import published_numbers
from gold_core.reasoning.answers import matches


def has_programs(rows: Sequence[dict[str, Any]]) -> bool:
    """Whether some lines are PGPS9K's or GeoQA's, with programs that can be executed."""
    return all(
        {"expression", "answer"} <= row.keys() or {"program", "value"} <= row.keys() for row in rows
    )


def executes_to_key(row: dict[str, Any]) -> bool:
    """Whether a line's program gives its key."""
    try:
        if "expression" in row:
            numbers = published_numbers(row["text"], row["parsing_sem_seqs"])
            return matches(pgps9k.execute(row["expression"], numbers), float(row["answer"]))
        return matches(unigeo.execute(row["program"], row["numbers"]), row["value"])
    except InputError:
        return False
