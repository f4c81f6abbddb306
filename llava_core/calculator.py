"""A calculator for a model as it writes: small ones choose formulas better than they multiply."""

from typing import Any

import torch
from transformers import LogitsProcessor, LogitsProcessorList

from llava_core.arithmetic import worked_out

_LOOK_BACK = 80  # tokens


def calculator(tokenizer: Any) -> LogitsProcessorList:
    """For one call of `generate`: once a line reads `… = π × 3² =`, it is ended with `9π`."""
    return LogitsProcessorList([_Calculator(tokenizer)])


def result_due(text: str) -> str | None:
    """The value that should follow a text, if it ends on a calculation between equals signs."""
    parts = text.rpartition("\n")[2].split("=")
    return worked_out(parts[-2].strip()) if len(parts) > 2 and not parts[-1] else None


class _Calculator(LogitsProcessor):
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._dictated: dict[int, list[int]] = {}  # by row of the batch

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        forced = {}
        for row, tokens in enumerate(input_ids[:, -_LOOK_BACK:].tolist()):
            if dictated := self._dictated.get(row) or self._result_after(tokens):
                forced[row], self._dictated[row] = dictated[0], dictated[1:]
        if forced:
            scores = scores.clone()
            scores[list(forced)] = -torch.inf
            scores[list(forced), list(forced.values())] = 0
        return scores

    def _result_after(self, tokens: list[int]) -> list[int]:
        if not self._tokenizer.decode(tokens[-1:]).endswith("="):
            return []
        if (result := result_due(self._tokenizer.decode(tokens))) is None:
            return []
        # A text's first token may be spelt differently, so the result is encoded after its sign.
        sign, line = self._tokenizer(["=", f"= {result}\n"], add_special_tokens=False)["input_ids"]
        return line[len(sign) :]
