"""Five paraphrases of each text by a language model, less those that change what it says."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForImageTextToText,
    AutoTokenizer,
)

from gold_core.models.generation import device, fastest_type
from llava_core.problems import SolvedProblem
from llava_core.prompts import plain

WAYS = 5

_SHOWN = (
    (
        "A cone has a radius of 3 cm and a height of 8 cm. Find its volume.",
        "Given a cone whose radius is 3 cm and whose height measures 8 cm, what is its volume?",
    ),
    ("What is the area of the circle below?", "How large is the area of this circle?"),
    (
        "The figure shows a cube. By its labels, the edge is 5 m.",
        "This is a drawing of a cube, and its edge is marked as 5 m.",
    ),
    (
        "In triangle ABC, AB = 7 and BC = 9. Calculate the perimeter.",
        "Triangle ABC has AB = 7 and BC = 9. Can you work out its perimeter?",
    ),
)
_NUMBERS = re.compile(r"\d+(?:\.\d+)?|[π√]")
_NAMES = re.compile(r"\b(?:(?:[A-Z]\d?){2,}|[B-HJ-Zb-z]|[A-Z]\d|(?<=[a-z,] )A)\b|[α-ορ-ω]")
_TERMS = re.compile(
    r"\b(radi|diameter|height|slant|length|width|depth|edge|side|base|top|bottom|inner|outer|leg"
    r"|hypotenuse|diagonal|circumference|perimeter|area|surface|lateral|curved|volume|angle|tangent"
    r"|perpendicular|parallel|shortest|half|twice|not\b|square|cub|rectang|triang|trapez|hexagon"
    r"|circle|sector|prism|pyramid|tetrahedron|cylind|cone|frustum|sphere|hemisphere|prove"
    r"|(?:mm|cm|ft|yd|feet|inch|yard|centimet|millimet|met(?:er|re)))|[⊥∥°²³]",
    re.IGNORECASE,
)
_ASKING = re.compile(r"\?|_|\b(find|calculate|compute|determine|work out|prove|show that)\b", re.I)


def is_faithful(text: str, paraphrase: str) -> bool:
    """Whether a paraphrase keeps a text's numbers, names and geometric terms, and still asks.

    Each must come in the same order, or two measures could have changed places.
    """
    one, other = plain(text), plain(paraphrase)
    return (
        _NUMBERS.findall(one) == _NUMBERS.findall(other)
        and _NAMES.findall(one) == _NAMES.findall(other)
        and _terms(one) == _terms(other)
        and bool(_ASKING.search(one)) == bool(_ASKING.search(other))
    )


def _terms(text: str) -> list[str]:
    return list(dict.fromkeys(term[0].lower() for term in _TERMS.finditer(text)))


def kept(text: str, drafts: Sequence[str]) -> tuple[str, ...]:
    """The drafts that are faithful, whole and new."""
    whole = (draft for draft in drafts if draft.endswith((".", "?")) and draft != text)
    return tuple(dict.fromkeys(draft for draft in whole if is_faithful(text, draft)))


class Paraphraser:
    """Any language model, also that of a vision–language model. It goes on from shown pairs."""

    def __init__(self, folder: Path) -> None:
        sees = hasattr(AutoConfig.from_pretrained(folder), "vision_config")
        kind: Any = AutoModelForImageTextToText if sees else AutoModelForCausalLM
        self.model = kind.from_pretrained(folder, dtype=fastest_type(device())).to(device())
        self.tokenizer: Any = AutoTokenizer.from_pretrained(folder, padding_side="left")
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token

    @torch.inference_mode()
    def drafts(self, texts: Sequence[str]) -> list[list[str]]:
        """Five sampled rewordings of each text."""
        shown = "".join(f"Original: {one}\nReworded: {other}\n\n" for one, other in _SHOWN)
        prompts = [f"{shown}Original: {' '.join(text.split())}\nReworded:" for text in texts]
        inputs = self.tokenizer(prompts, padding=True, return_tensors="pt").to(self.model.device)
        longest = max(map(len, self.tokenizer(list(texts))["input_ids"]))
        line_end = self.tokenizer("a\n", add_special_tokens=False)["input_ids"][-1]
        output = self.model.generate(
            **inputs,
            do_sample=True,
            temperature=0.7,
            top_k=20,
            num_return_sequences=WAYS,
            max_new_tokens=longest + 12,
            eos_token_id=line_end,
            pad_token_id=line_end,
        )
        written = output[:, inputs["input_ids"].shape[1] :].tolist()
        replies = self.tokenizer.batch_decode(written, skip_special_tokens=True)
        lines = [reply.partition("\n")[0].strip() for reply in replies]
        return [lines[start : start + WAYS] for start in range(0, len(lines), WAYS)]


def paraphrased(
    problems: Sequence[SolvedProblem], paraphraser: Paraphraser, batch: int = 4, seed: int = 0
) -> Iterator[SolvedProblem]:
    """The problems with the kept paraphrases of their questions and their contexts."""
    torch.manual_seed(seed)
    texts = sorted({text for p in problems for text in (p.text, p.context) if text}, key=_length)
    found: dict[str, tuple[str, ...]] = {"": ()}
    for start in tqdm(range(0, len(texts), batch), desc="Paraphrasing", mininterval=2):
        some = texts[start : start + batch]
        found |= zip(some, map(kept, some, paraphraser.drafts(some)), strict=True)
    for problem in problems:
        fields = {"paraphrases": found[problem.text], "context_paraphrases": found[problem.context]}
        yield problem.model_copy(update=fields)


def share_kept(problems: Sequence[SolvedProblem]) -> float:
    """The share of the drafts for these problems' distinct texts that was kept."""
    found = {p.text: p.paraphrases for p in problems}
    found |= {p.context: p.context_paraphrases for p in problems if p.context}
    return sum(map(len, found.values())) / (WAYS * len(found))


def _length(text: str) -> tuple[int, str]:
    return len(text), text
