"""The vision–language model, its LoRA adapter, and its inputs: SmolVLM and LLaVA-1.5 alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from peft import PeftModel
from torch import Tensor
from transformers import AutoModelForImageTextToText, AutoProcessor

from gold_core.models.generation import device, fastest_type
from llava_core.prompts import Prompt

IGNORED = -100  # the label of a token that costs no loss

_USUAL_SIDE = 512


class Formatter:
    """Turns prompts into a model's inputs. The picture is never split into tiles."""

    def __init__(self, folder: Path) -> None:
        self.processor = AutoProcessor.from_pretrained(folder, backend="pil")
        self.tokenizer = self.processor.tokenizer
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
        pictures = self.processor.image_processor
        if tile := getattr(pictures, "max_image_size", None):
            self.side = tile["longest_edge"]
            pictures.do_image_splitting, pictures.do_resize = False, False
        else:
            crop = getattr(pictures, "crop_size", None)
            self.side = crop["height"] if crop else _USUAL_SIDE

    def inputs(self, prompts: Sequence[Prompt]) -> dict[str, Tensor]:
        """A batch to generate from."""
        return dict(self._encoded(prompts, padding=True, padding_side="left", return_tensors="pt"))

    def samples(
        self, prompts: Sequence[Prompt], replies: Sequence[str], end: int, longest: int
    ) -> dict[str, Tensor]:
        """A batch to learn from, padded on the right. Its pixels are bytes: see `normalised`."""
        encoded = self._encoded(prompts, do_rescale=False, do_normalize=False)
        written = self.tokenizer([f" {reply}" for reply in replies], add_special_tokens=False)
        tokens, labels = [], []
        for prompt, reply in zip(encoded["input_ids"], written["input_ids"], strict=True):
            taught = [*reply, end][:longest]
            tokens.append(torch.tensor([*prompt, *taught]))
            labels.append(torch.tensor([IGNORED] * len(prompt) + taught))
        pad = torch.nn.utils.rnn.pad_sequence
        return {
            "input_ids": pad(tokens, batch_first=True, padding_value=end),
            "labels": pad(labels, batch_first=True, padding_value=IGNORED),
            "pixel_values": torch.stack([torch.tensor(p).byte() for p in encoded["pixel_values"]]),
        }

    def normalised(self, pixels: Tensor) -> Tensor:
        """Bytes as the processor would have scaled them. On the device, this costs nothing."""
        pictures = self.processor.image_processor
        mean, spread = (
            torch.tensor(values, device=pixels.device)[:, None, None]
            for values in (pictures.image_mean, pictures.image_std)
        )
        return (pixels * pictures.rescale_factor - mean) / spread

    def _encoded(self, prompts: Sequence[Prompt], **options: Any) -> Mapping[str, Any]:
        texts = [self._chat(prompt.text) for prompt in prompts]
        pictures = [[prompt.picture(self.side)] for prompt in prompts]
        return self.processor(text=texts, images=pictures, **options)

    def _chat(self, text: str) -> str:
        """One turn of the model's chat. A control token in a visitor's text is broken up."""
        for token in self.tokenizer.get_added_vocab():
            if len(token) > 1 and not token.isspace():
                text = text.replace(token, f"{token[0]} {token[1:]}")
        content = [{"type": "image"}, {"type": "text", "text": text}]
        turn = {"role": "user", "content": content}
        return self.processor.apply_chat_template([turn], add_generation_prompt=True)


@dataclass(frozen=True)
class Backbone:
    """A model on its device, with what prepares its inputs."""

    model: Any
    formatter: Formatter

    @property
    def end(self) -> int:
        """The token that ends a reply."""
        ends = self.model.generation_config.eos_token_id
        return ends if isinstance(ends, int) else ends[-1]

    def inputs(self, prompts: Sequence[Prompt]) -> dict[str, Tensor]:
        """A batch to generate from, on the model's device and in its type."""
        inputs = self.formatter.inputs(prompts)
        inputs["pixel_values"] = inputs["pixel_values"].to(self.model.dtype)
        return {name: tensor.to(self.model.device) for name, tensor in inputs.items()}


def load_backbone(folder: Path, adapter: Path | None = None) -> Backbone:
    """A model from its folder, with an adapter merged into its weights."""
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for every length of sequence
    model: Any = AutoModelForImageTextToText.from_pretrained(folder, dtype=fastest_type(device()))
    model.to(device())
    if adapter:
        model = PeftModel.from_pretrained(model, adapter).merge_and_unload()
    return Backbone(model.eval(), Formatter(folder))
