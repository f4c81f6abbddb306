"""Running a local model so that a watcher sees its text and can stop it."""

from collections.abc import Mapping
from typing import Any

import torch
from transformers import StoppingCriteria, StoppingCriteriaList, TextStreamer

from gold_core.models.errors import CUT_OFF, NoReply
from gold_core.models.watching import Watcher


def device() -> torch.device:
    """The accelerator if there is one, or else the CPU."""
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def fastest_type(on: torch.device) -> torch.dtype:
    """bfloat16 on an accelerator and on a CPU with instructions for it, or else float32."""
    # Older releases of torch don't tell.
    abilities: Mapping[str, Any] = getattr(torch.cpu, "get_capabilities", dict)()
    is_fast = on.type != "cpu" or abilities.get("avx512_bf16")
    return torch.bfloat16 if is_fast else torch.float32


def stopping(watcher: Watcher) -> StoppingCriteriaList:
    """For `generate`'s `stopping_criteria`: raises `Stopped` at the next token."""
    return StoppingCriteriaList([_Watched(watcher)])


def generate(
    model: Any, tokenizer: Any, inputs: Mapping[str, Any], watcher: Watcher, **options: Any
) -> str:
    """A decoder's greedy reply to one prompt, streamed. `options` go to `model.generate`.

    A reply that reaches `max_new_tokens` before its end raises `NoReply`.
    """
    streamer = _Streamer(tokenizer, watcher)
    watcher.check()
    watcher.on_progress("Writing")
    with torch.inference_mode():
        (tokens,) = model.generate(
            **inputs,
            **{"do_sample": False} | options,
            streamer=streamer,
            stopping_criteria=stopping(watcher),
        )
    reply = "".join(streamer.pieces).strip()
    if not has_ended(model, tokens[inputs["input_ids"].shape[1] :]):
        raise NoReply(CUT_OFF, reply)
    return reply


def has_ended(model: Any, written: torch.Tensor) -> bool:
    """Whether a model's new tokens hold one that ends a reply."""
    endings = model.generation_config.eos_token_id
    return endings is None or bool(torch.isin(written.cpu(), torch.tensor(endings)).any())


class _Watched(StoppingCriteria):
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def __call__(self, input_ids: Any, scores: Any, **_: Any) -> Any:
        self._watcher.check()
        return input_ids.new_zeros(len(input_ids), dtype=torch.bool)


class _Streamer(TextStreamer):
    def __init__(self, tokenizer: Any, watcher: Watcher) -> None:
        super().__init__(tokenizer, skip_prompt=True, skip_special_tokens=True)
        self._watcher = watcher
        self.pieces: list[str] = []

    def on_finalized_text(self, text: str, stream_end: bool = False) -> None:
        if text:
            self.pieces.append(text)
            self._watcher.on_text(text)
