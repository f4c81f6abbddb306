"""The `llava` solver: retrieve, prompt in context, stream the reply, and extract its answer."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image
from pydantic import Field

from gold_core.models import endpoint
from gold_core.models.errors import ModelUnavailable, NoReply
from gold_core.models.extraction import after_thinking, extract
from gold_core.models.loading import folder_of, load
from gold_core.models.query import Proposal, Query
from gold_core.models.settings import ModelSettings
from gold_core.models.watching import Watcher
from gold_core.result import Retrieved
from llava_core.problems import PROVED, inline
from llava_core.prompts import Prompt, solving_prompt
from llava_core.recipes import DEFAULT_MODEL, SHIPPED_ADAPTER, SHIPPED_RETRIEVER

if TYPE_CHECKING:
    from llava_core.retriever.index import Hit

_ENDPOINT_SIDE = 768
_THUMBNAIL = 240
_LONGEST_QUESTION = 2000  # characters
_PROOF_ENDING = re.compile(rf"^Answer: *{PROVED}\.?\Z", re.MULTILINE | re.IGNORECASE)
_NO_PICTURE = "Geo-LLaVA reads the picture itself: give it the picture as well as the diagram."


class Settings(ModelSettings):
    """`GEOGLOSS_LLAVA_RETRIEVER`, `_EXAMPLES` and `_CALCULATOR`, beside those of every model."""

    retriever: str = str(SHIPPED_RETRIEVER)
    examples: int = Field(default=1, ge=0, le=5)
    calculator: bool = True

    def adapter_folder(self) -> Path | None:
        """The operator's adapter, or the shipped one for the default model. `none` means none."""
        if self.adapter is None:
            return SHIPPED_ADAPTER if self.model == DEFAULT_MODEL else None
        if self.adapter.lower() == "none":
            return None
        if not ((folder := folder_of(self.adapter)) / "adapter_model.safetensors").is_file():
            raise ModelUnavailable("GEOGLOSS_LLAVA_ADAPTER names no adapter.")
        return folder


def propose(problem: Query, watcher: Watcher) -> Proposal:
    """Ask the model, here or at the operator's endpoint."""
    settings = Settings.of("llava", model=DEFAULT_MODEL, max_tokens=256)
    if len(problem.text) > _LONGEST_QUESTION:
        raise NoReply(f"Geo-LLaVA reads questions of at most {_LONGEST_QUESTION:,} characters.")
    if problem.picture is None and problem.diagram and problem.diagram.symbols:
        raise NoReply(_NO_PICTURE)
    hits = retrieve(problem.text, problem.picture, settings, watcher)
    shown = tuple(map(_shown, hits))
    watcher.on_retrieved(shown)
    prompt = solving_prompt(problem.text, problem.picture, [hit.problem for hit in hits])
    try:
        reply = (_ask_endpoint if settings.endpoint else _ask_locally)(prompt, settings, watcher)
    except NoReply as error:
        return Proposal(reply=error.reply, message=str(error), retrieved=shown)
    return replace(answer_in(reply, problem.choices), retrieved=shown)


def answer_in(reply: str, choices: Sequence[str] = ()) -> Proposal:
    """What a reply answers. A proof has no value, and is only claimed."""
    if _PROOF_ENDING.search(after_thinking(reply)):
        return Proposal(answer="it is proved", reply=reply)
    return extract(reply, choices)


def retrieve(
    text: str, picture: Image.Image | None, settings: Settings, watcher: Watcher
) -> list["Hit"]:
    """The examples to show the model, if the settings ask for any."""
    if not settings.examples:
        return []
    with watcher.loading("Loading the retriever"):
        from llava_core.retriever.index import retriever_in  # imports torch

        retriever = retriever_in(settings.retriever, watcher)
    watcher.check()
    watcher.on_progress("Looking for a solved example")
    return retriever.search(text, picture, settings.examples)


def _shown(hit: "Hit") -> Retrieved:
    picture = hit.problem.as_example()
    return Retrieved(
        question=hit.problem.text,
        solution=hit.problem.reply,
        similarity=round(hit.similarity, 3),
        picture=inline(picture, _THUMBNAIL) if picture else None,
    )


def _ask_endpoint(prompt: Prompt, settings: Settings, watcher: Watcher) -> str:
    picture = endpoint.image_part(prompt.picture(_ENDPOINT_SIDE))
    content = [picture, {"type": "text", "text": prompt.text}]
    return endpoint.chat(settings, [{"role": "user", "content": content}], watcher)


def _ask_locally(prompt: Prompt, settings: Settings, watcher: Watcher) -> str:
    with watcher.loading("Starting Geo-LLaVA"):
        from gold_core.models.generation import generate  # these import torch and peft
        from llava_core.backbone import load_backbone
        from llava_core.calculator import calculator

        backbone = load(load_backbone, settings.model, settings.adapter_folder(), watcher=watcher)
    tokenizer = backbone.formatter.tokenizer
    return generate(
        backbone.model,
        tokenizer,
        backbone.inputs([prompt]),
        watcher,
        max_new_tokens=settings.max_tokens,
        logits_processor=calculator(tokenizer) if settings.calculator else None,
    )
