"""A bank of solved examples with its index, and the folder that stores both with the adapters."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import torch
from PIL import Image
from safetensors.torch import load_file, save_file
from torch import Tensor

from gold_core.diagram.record import Frozen
from gold_core.models.loading import load
from gold_core.models.watching import Watcher
from llava_core.problems import SolvedProblem, read_problems, write_problems
from llava_core.prompts import plain
from llava_core.retriever.towers import Adapters, Encoders, Features

NEIGHBOURS = 5

_SAME_PICTURE = 0.98  # cosine; allows for a copy that was saved or scaled anew
_SPARE = 50  # further candidates, in case the nearest are the query itself


class Hit(NamedTuple):
    """An example, and the cosine between it and the query."""

    problem: SolvedProblem
    similarity: float


class _Manifest(Frozen):
    version: Literal[1] = 1
    text_model: str
    image_model: str

    @classmethod
    def read(cls, folder: Path) -> "_Manifest":
        return cls.model_validate_json((folder / "retriever.json").read_bytes())


@dataclass(frozen=True)
class Retriever:
    """`index` holds the adapters' vectors for each problem of the `bank`."""

    encoders: Encoders
    adapters: Adapters
    bank: Sequence[SolvedProblem]
    index: Features

    @classmethod
    def over(
        cls,
        bank: Sequence[SolvedProblem],
        features: Features,
        encoders: Encoders,
        adapters: Adapters,
    ) -> "Retriever":
        """Index a bank whose features are known."""
        with torch.no_grad():
            return cls(encoders, adapters, bank, adapters(features))

    @classmethod
    def load(cls, folder: Path) -> "Retriever":
        """The retriever that `save` wrote."""
        manifest = _Manifest.read(folder)
        weights = load_file(folder / "towers.safetensors")
        adapters = Adapters(
            *(weights[f"{tower}.1.weight"].shape[1] for tower in ("text", "picture"))
        )
        adapters.load_state_dict(weights)
        index = {
            name: part.float() for name, part in load_file(folder / "index.safetensors").items()
        }
        encoders = Encoders(manifest.text_model, manifest.image_model)
        bank = read_problems(folder / "bank.jsonl.gz")
        return cls(encoders, adapters.eval(), bank, Features(**index))

    def save(self, folder: Path) -> None:
        """Write all that `load` needs but the encoders, which go by name."""
        write_problems(map(SolvedProblem.with_thumbnail, self.bank), folder / "bank.jsonl.gz")
        for name, tensors in (
            ("towers", self.adapters.state_dict()),
            ("index", self.index._asdict()),
        ):
            halved = {key: tensor.half() for key, tensor in tensors.items()}
            save_file(halved, folder / f"{name}.safetensors")
        text_model, image_model = self.encoders.names
        manifest = _Manifest(text_model=text_model, image_model=image_model)
        (folder / "retriever.json").write_text(manifest.model_dump_json(indent=2) + "\n", "utf-8")

    @torch.no_grad()
    def search(self, text: str, picture: Image.Image | None, count: int = 1) -> list[Hit]:
        """The examples most like a problem, which is itself never one of them."""
        query = self.adapters(self.encoders.features([text], [picture]))
        return self._nearest(query, self.index.joined(), [text], count)

    def with_neighbours(self) -> list[SolvedProblem]:
        """The bank, with each problem's five most similar others."""
        vectors, problems = self.index.joined(), []
        for row, problem in enumerate(self.bank):
            query = self.index.rows(torch.tensor([row]))
            hits = self._nearest(query, vectors, _wordings(problem), NEIGHBOURS, problem)
            neighbours = tuple(hit.problem.id for hit in hits)
            problems.append(problem.model_copy(update={"neighbours": neighbours}))
        return problems

    def _nearest(
        self,
        query: Features,
        vectors: Tensor,
        wordings: Iterable[str],
        count: int,
        own: SolvedProblem | None = None,
    ) -> list[Hit]:
        """Leaves out the query in any of its wordings, and, if it has one, its own solution.

        A wording without numbers, such as "Find x.", is the query only beside the same picture.
        """
        said = set(map(_key, wordings))
        scores, rows = (vectors @ query.joined()[0]).topk(min(count + _SPARE, len(self.bank)))
        hits: list[Hit] = []
        for score, row in zip(scores.tolist(), rows.tolist(), strict=True):
            problem = self.bank[row]
            shared = said & set(map(_key, _wordings(problem)))
            is_query = shared and (any(map(_has_numbers, shared)) or self._looks_like(query, row))
            if not is_query and not (own and own.solution == problem.solution):
                hits.append(Hit(problem, score))
            if len(hits) == count:
                break
        return hits

    def _looks_like(self, query: Features, row: int) -> bool:
        """Whether nothing in the pictures tells two problems apart."""
        one, other = query.pictures[0], self.index.pictures[row]
        return not (one.any() and other.any()) or bool(one @ other > _SAME_PICTURE)


def retriever_in(folder: str, watcher: Watcher) -> Retriever:
    """The retriever of a folder or a hub name, loaded once in a process."""
    manifest = load(_Manifest.read, folder, watcher=watcher)
    Encoders(manifest.text_model, manifest.image_model, watcher)  # the watcher sees them arrive
    return load(Retriever.load, folder, watcher=watcher)


def _wordings(problem: SolvedProblem) -> tuple[str, ...]:
    return problem.text, *problem.paraphrases


def _key(text: str) -> str:
    return plain(text).casefold()


def _has_numbers(text: str) -> bool:
    return any(map(str.isdecimal, text))
