"""LoRA on a vision–language model: where it goes, the loss it learns from, and its folder."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from gold_core.errors import InputError
from llava_core.backbone import IGNORED
from llava_core.recipes import Recipe

_LANGUAGE = r".*(text|language)_model\..*_proj"
_CONNECTOR = r".*(connector\..*\.proj|multi_modal_projector\.linear_\d)"
_VISION = r".*vision_(model|tower)\..*layers\.({})\..*(_proj|fc\d)"


class ReplyLoss(nn.Module):
    """The loss on the replies' tokens. No logits are computed for prompts, which are longer."""

    def __init__(self, adapted: Any) -> None:
        super().__init__()
        self.adapted = adapted

    def forward(self, input_ids: Tensor, pixel_values: Tensor, labels: Tensor) -> Tensor:
        """Padding is on the right, where causal attention needs no mask to ignore it."""
        model, taught = self.adapted.get_base_model(), labels[:, 1:] != IGNORED
        targets, places = labels[:, 1:][taught], taught.nonzero(as_tuple=True)
        output = model.model(input_ids=input_ids, pixel_values=pixel_values, use_cache=False)
        return cross_entropy(model.lm_head(output.last_hidden_state[places]).float(), targets)


def with_lora(model: Any, recipe: Recipe, start: Path | None = None) -> Any:
    """A model with a new adapter, or with the one in the folder `start`, ready to train."""
    if recipe.recompute:
        model.activation_checkpointing_enable()
    if start:
        try:
            return PeftModel.from_pretrained(model, adapter_in(start), is_trainable=True)
        except (RuntimeError, ValueError) as error:
            raise InputError(f"The adapter in {start.name} is for another model.") from error
    targets = [_LANGUAGE]
    if recipe.vision_layers:
        layers = range(model.config.vision_config.num_hidden_layers)[-recipe.vision_layers :]
        targets += [_CONNECTOR, _VISION.format("|".join(map(str, layers)))]
    config = LoraConfig(r=recipe.rank, lora_alpha=recipe.alpha, target_modules="|".join(targets))
    return get_peft_model(model, config)


def adapter_in(folder: Path) -> Path:
    """The folder, once it is known to hold an adapter."""
    if not (folder / "adapter_model.safetensors").is_file():
        raise InputError(f"There is no adapter in {folder.name}.")
    return folder


def save_adapter(adapted: Any, base: str, folder: Path) -> None:
    """Write an adapter as peft reads it, in half precision."""
    config = deepcopy(adapted.peft_config["default"])
    config.base_model_name_or_path, config.inference_mode = base, True
    config.save_pretrained(str(folder))
    weights = get_peft_model_state_dict(adapted, save_embedding_layers=False)
    partial = folder / "adapter_model.partial"
    save_file({name: weight.half().cpu() for name, weight in weights.items()}, partial)
    partial.replace(partial.with_suffix(".safetensors"))
