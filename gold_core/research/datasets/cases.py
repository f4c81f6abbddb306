"""The problems of the public data sets, in one shape."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gold_core.errors import InputError
from gold_core.text.values import number_in

_SPELLINGS = ("compact_text", "problem_text", "annotat_text")


@dataclass(frozen=True)
class Case:
    """A problem with its key. A proof has no key, nor has a problem whose key is a word.

    A question with several parts has their keys in `parts`, and the first of them in `key`.
    """

    id: str
    spellings: tuple[str, ...]
    key: float | None
    image: Path | None = None
    forms: dict[str, Any] | None = None
    size: tuple[int, int] | None = None
    is_proof: bool = False
    is_unseen: bool = False
    construction: tuple[str, ...] = ()  # FormalGeo7K's clauses
    parts: tuple[float, ...] = ()
    kind: str = ""
    source: str = ""

    @property
    def text(self) -> str:
        """The question as it is usually typed."""
        return self.spellings[0]


def read_cases(path: Path) -> list[Case]:
    """The problems of a Geometry3K split's folder, or of a file with one problem a line."""
    try:
        if path.is_dir():
            return list(_geometry3k(path))
        rows = (row for row in read_rows(path) if "text" in row or "value" in row)
        return [_from_row(row, path.parent) for row in rows]
    except (OSError, KeyError, IndexError, TypeError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError(f"{path.name} is not a data set that can be evaluated.") from None


def read_rows(path: Path) -> list[dict[str, Any]]:
    """The objects of a JSON Lines file."""
    try:
        rows = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
    except OSError as error:
        raise InputError(f"{path.name} can't be read: {error.strerror}.") from None
    except ValueError:
        raise InputError(f"{path.name} is not a JSON Lines file.") from None
    if not rows or not all(isinstance(row, dict) for row in rows):
        raise InputError(f"{path.name} holds no problems.")
    return rows


def _geometry3k(split: Path) -> Iterator[Case]:
    forms = json.loads((split.parent / "diagrams.json").read_bytes())
    listing = split.parent / f"{split.name}_unseen.txt"
    unseen = listing.read_text(encoding="utf-8").split() if listing.is_file() else []
    for file in sorted(split.glob("*/data.json"), key=lambda file: file.parent.name.zfill(8)):
        data, name = json.loads(file.read_bytes()), file.parent.name
        key = data["precise_value"]["ABCD".index(data["answer"])]
        yield Case(
            id=name,
            spellings=tuple(data[spelling] for spelling in _SPELLINGS),
            key=float(key) if isinstance(key, int | float) else None,
            image=file.parent / "img_diagram.png",
            forms=forms[name],
            size=(data["img_width"], data["img_height"]),
            is_unseen=name in unseen,
        )


def _from_row(row: dict[str, Any], folder: Path) -> Case:
    """A line of FormalGeo7K, GeoQA or UniGeo's proofs, or a batch line with its key."""
    parts = tuple(map(float, row.get("parts", ())))
    key = row["value"] if "value" in row else number_in(str(row.get("answer", "")))
    return Case(
        id=str(row.get("id", "")),
        spellings=(str(row.get("text", "")),),
        key=parts[0] if parts else None if key is None else float(key),
        image=folder / row["image"] if row.get("image") else None,
        forms=row.get("diagram"),
        is_proof="proof" in row,
        construction=tuple(map(str, row.get("construction_cdl", ()))),
        parts=parts,
        kind=str(row.get("kind", "")),
        source=str(row.get("source", "")),
    )
