"""A trained T5 as it is stored, and its beam search."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from peft import PeftModel, get_peft_model_state_dict
from safetensors.torch import save_file
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, LogitsProcessorList

from gold_core.assets import ASSETS
from gold_core.models.generation import device, stopping
from gold_core.models.loading import load
from gold_core.models.t5.clauses import View
from gold_core.models.t5.grammar import WellFormed
from gold_core.models.t5.prompts import Prompt
from gold_core.models.t5.recipe import Recipe, recipe_in
from gold_core.models.t5.samples import Language
from gold_core.models.watching import Watcher

SHIPPED = ASSETS / "t5"
BEAMS = 10
MOST_READ = 512  # tokens
MOST_WRITTEN: dict[Language, int] = {"pgps9k": 64, "unigeo": 96, "proof": 256}


class Beam(NamedTuple):
    """What the model wrote, and its log-probability."""

    text: str
    score: float


class Generator(NamedTuple):
    """A model that writes programs, and the view of a figure that it was trained on."""

    model: Any
    tokenizer: Any
    view: View

    def can_read(self, text: str) -> bool:
        """Whether a prompt is short enough to be read whole."""
        return len(self.tokenizer(text, verbose=False).input_ids) <= MOST_READ

    def beams(
        self, prompts: Sequence[Prompt], watcher: Watcher, language: Language = "pgps9k"
    ) -> list[list[Beam]]:
        """For each prompt, ten programs, the likeliest first."""
        texts = [prompt.text for prompt in prompts]
        grammars = [WellFormed(self.tokenizer, prompts)] if language == "pgps9k" else []
        inputs = self.tokenizer(
            texts, padding=True, truncation=True, max_length=MOST_READ, return_tensors="pt"
        )
        with torch.inference_mode():
            found = self.model.generate(
                **inputs.to(self.model.device),
                num_beams=BEAMS,
                num_return_sequences=BEAMS,
                max_new_tokens=MOST_WRITTEN[language],
                logits_processor=LogitsProcessorList(grammars),
                length_penalty=0.0,
                do_sample=False,
                output_scores=True,
                return_dict_in_generate=True,
                stopping_criteria=stopping(watcher),
            )
        written = self.tokenizer.batch_decode(
            found.sequences, skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        beams = list(map(Beam, written, found.sequences_scores.tolist()))
        return [beams[start : start + BEAMS] for start in range(0, len(beams), BEAMS)]


def open_generator(trained: Path, watcher: Watcher, base: str | None = None) -> Generator:
    """The model of a folder that `train-t5` wrote. `base` stands in for its recipe's."""
    recipe = recipe_in(trained)
    name = base or recipe.base if recipe.rank else str(trained)
    return load(_build, name, trained if recipe.rank else None, recipe.view, watcher=watcher)


def _build(folder: Path, adapter: Path | None, view: View) -> Generator:
    model, tokenizer = pretrained(folder)
    if adapter:
        model = PeftModel.from_pretrained(model, adapter, torch_device="cpu").merge_and_unload()
    return Generator(model.to(device()).eval(), tokenizer, view)


def pretrained(folder: Path, dropout: float = 0.0) -> tuple[Any, Any]:
    """A folder's model, in full precision because T5 overflows in half, and its tokenizer."""
    model = AutoModelForSeq2SeqLM.from_pretrained(
        folder,
        dtype=torch.float32,
        use_safetensors=True,
        attn_implementation="eager",
        dropout_rate=dropout,
    )
    return model, AutoTokenizer.from_pretrained(folder)


def save(model: Any, tokenizer: Any, recipe: Recipe, out: Path) -> None:
    """Write an adapter in half precision, or else the whole model."""
    if recipe.rank:
        weights = get_peft_model_state_dict(model, save_embedding_layers=False)
        halves = {name: weight.detach().half().cpu() for name, weight in weights.items()}
        save_file(halves, partial := out / "adapter_model.partial", metadata={"format": "pt"})
        partial.replace(out / "adapter_model.safetensors")
        model.active_peft_config.base_model_name_or_path = recipe.base
        model.active_peft_config.save_pretrained(out)
    else:
        model.save_pretrained(out)
        tokenizer.save_pretrained(out)
    recipe.write(out)
