"""A local model's replies to many prompts at once, for scoring."""

from collections.abc import Iterator, Sequence

import torch

from llava_core.backbone import Backbone
from llava_core.calculator import calculator
from llava_core.prompts import Prompt


def replies(
    backbone: Backbone, prompts: Sequence[Prompt], max_tokens: int, calculates: bool, batch: int
) -> Iterator[str]:
    """The greedy reply to each prompt, in order."""
    tokenizer = backbone.formatter.tokenizer
    for start in range(0, len(prompts), batch):
        inputs = backbone.inputs(prompts[start : start + batch])
        with torch.inference_mode():
            output = backbone.model.generate(
                **inputs,
                do_sample=False,
                max_new_tokens=max_tokens,
                logits_processor=calculator(tokenizer) if calculates else None,
            )
        written = output[:, inputs["input_ids"].shape[1] :].tolist()
        yield from map(str.strip, tokenizer.batch_decode(written, skip_special_tokens=True))
