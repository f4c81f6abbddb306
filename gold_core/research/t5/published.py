"""Samples out of files: ours, the `programs` export, and PGPS9K and UniGeo as published."""

import json
import pickle
import re
from pathlib import Path
from typing import Any

from gold_core.errors import InputError
from gold_core.models.t5.samples import Sample
from gold_core.programs.numbers import published_numbers
from gold_core.research.datasets.cases import read_rows

_PUBLISHED = {"expression", "manual_program", "proving_sequence"}
_UNIGEO = re.compile(r"(?P<proof>R_)|g_|gougu_|cal_")


def read_samples(path: Path) -> list[Sample] | None:
    """The samples of a file; None if it lists problems whose programs are yet to be derived."""
    records = _records(path)
    if "text" in records[0] and not _is_published(records[0]):
        return None
    samples = []
    for number, row in enumerate(records, 1):
        try:
            samples.append(_sample(row))
        except (KeyError, IndexError, TypeError, ValueError):
            raise InputError(
                f"Record {number} of {path.name} is not a problem with a program."
            ) from None
    return samples


def _is_published(row: dict[str, Any]) -> bool:
    return bool(_PUBLISHED & row.keys() or _UNIGEO.match(str(row.get("program"))))


def _records(path: Path) -> list[dict[str, Any]]:
    """PGPS9K is one JSON object of records, and UniGeo a pickled list. The rest is JSON Lines."""
    if path.suffix.lower() not in (".json", ".pk"):
        return read_rows(path)
    try:
        with path.open("rb") as file:
            found = (
                _PlainUnpickler(file).load() if path.suffix.lower() == ".pk" else json.load(file)
            )
    except OSError as error:
        raise InputError(f"{path.name} can't be read: {error.strerror}.") from None
    except Exception:  # a damaged pickle raises all kinds
        raise InputError(f"{path.name} is neither PGPS9K's JSON nor UniGeo's pickle.") from None
    records = list(found.values()) if isinstance(found, dict) else found
    if not (records and isinstance(records, list) and all(isinstance(r, dict) for r in records)):
        raise InputError(f"{path.name} holds no problems.")
    return records


def _sample(row: dict[str, Any]) -> Sample:
    if "expression" in row:
        clauses = [*row["parsing_stru_seqs"], *row["parsing_sem_seqs"]]
        return Sample(
            question=row["text"],
            description=" ".join(f"{clause}." for clause in clauses),
            program=row["expression"],
            numbers=tuple(published_numbers(row["text"], row["parsing_sem_seqs"])),
            value=row["answer"],
            figure=row.get("diagram", ""),
        )
    if "manual_program" in row:
        return Sample(
            question=row["English_problem"],
            program=" ".join(row["manual_program"]),
            numbers=row["numbers"],
            value=row["choice_nums"][row["label"]],
            language="unigeo",
        )
    if "proving_sequence" in row:
        program = " ".join(row["proving_sequence"])
        return Sample(question=row["input_text"], program=program, language="proof")
    if "text" in row and (unigeo := _UNIGEO.match(row["program"])):
        row = row | {"question": row["text"], "language": "proof" if unigeo["proof"] else "unigeo"}
    return Sample.model_validate(row)


class _Skipped:
    """Stands in for whatever a pickle would import. In UniGeo's those are numpy's pictures."""

    def __init__(self, *_: object) -> None:
        pass

    def __setstate__(self, _: object) -> None:
        pass


class _PlainUnpickler(pickle.Unpickler):
    """Builds lists, dicts, texts and numbers alone, so a file can't make it run anything."""

    def find_class(self, module: str, name: str) -> type:
        return _Skipped
