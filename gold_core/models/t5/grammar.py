"""Keeping a beam search to well-formed programs, so that no beam is spent on anything else."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import torch
from transformers import LogitsProcessor

from gold_core.models.t5 import spelling
from gold_core.models.t5.prompts import Prompt
from gold_core.programs.laws import OPERATORS, takes
from gold_core.text.values import number_in

_CONSTANTS = [
    f"C{value}" for value in (0.5, *range(1, 13), 30, 45, 60, 90, 120, *range(180, 1441, 180))
]
_MOST_OPERANDS = 12
_END = ""
Tokens = tuple[int, ...]


class Grammar:
    """The programs that can be written for one prompt."""

    def __init__(self, prompt: Prompt) -> None:
        numbers = {f"N{n}": text for n, text in enumerate(prompt.numbers[: len(spelling.NUMBERS)])}
        variables = prompt.variables[: len(spelling.VARIABLES)]
        self._unknown = [*variables, *(n for n, text in numbers.items() if number_in(text) is None)]
        self._known = [*(n for n in numbers if n not in self._unknown), *_CONSTANTS]

    def after(self, words: Sequence[str]) -> list[str]:
        """The words that may come next, "" being the end. Each step must hold an unknown."""
        if not words:
            return sorted(OPERATORS)
        if "Get" in words[:-1]:
            return [_END]
        used = len({word for word in words if word.startswith("V")})
        intermediates = [f"V{n}" for n in range(min(used + 1, len(spelling.INTERMEDIATES)))]
        if words[-1] == "Get":
            return [*self._unknown, *intermediates[:used]]
        start = max(n for n, word in enumerate(words) if word in OPERATORS)
        operator, *operands = words[start:]
        room = [n for n in range(len(operands) + 1, _MOST_OPERANDS + 1) if takes(operator, n)]
        has_unknown = any(word not in self._known for word in operands)
        allowed = [*self._unknown, *intermediates] if room else []
        if room and (has_unknown or room[-1] > len(operands) + 1):
            allowed += self._known
        if has_unknown and takes(operator, len(operands)):
            allowed += [*sorted(OPERATORS), "Get"]
        return allowed


class _Reading(NamedTuple):
    """One way to read a beam's tokens: its words, and the tokens that the last one still lacks."""

    words: tuple[str, ...] = ()
    rest: Tokens = ()


class _Follower:
    """Follows the beams of one prompt through its grammar, token by token."""

    def __init__(self, tokenizer: Any, prompt: Prompt) -> None:
        self._tokenizer, self._prompt, self._grammar = tokenizer, prompt, Grammar(prompt)
        self.next_tokens = cache(self._next_tokens)
        self._tokens_of = cache(self._spelt)

    def _next_tokens(self, written: Tokens) -> dict[int, list[_Reading]]:
        readings = self.next_tokens(written[:-1]).get(written[-1], []) if written else [_Reading()]
        found = defaultdict(list)
        for words, (token, *rest) in self._continued(readings):
            found[token].append(_Reading(words, tuple(rest)))
        return dict(found)

    def _continued(self, readings: list[_Reading]) -> Iterator[_Reading]:
        for words, rest in readings:
            if rest:
                yield _Reading(words, rest)
            else:
                for word in self._grammar.after(words):
                    yield _Reading((*words, word), self._tokens_of(word))

    def _spelt(self, word: str) -> Tokens:
        if word == _END:
            return (self._tokenizer.eos_token_id,)
        text = spelling.spell_program(word, self._prompt.variables)
        return tuple(self._tokenizer(text, add_special_tokens=False).input_ids)


class WellFormed(LogitsProcessor):
    """For `generate`: rules out each token with which a beam could not become a program."""

    def __init__(self, tokenizer: Any, prompts: Sequence[Prompt]) -> None:
        self._followers = [_Follower(tokenizer, prompt) for prompt in prompts]

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        beams = len(input_ids) // len(self._followers)
        allowed = torch.zeros(scores.shape, dtype=torch.bool)
        for row, (_, *written) in enumerate(input_ids.tolist()):
            allowed[row, list(self._followers[row // beams].next_tokens(tuple(written)))] = True
        return scores.masked_fill(~allowed.to(scores.device), -torch.inf)
