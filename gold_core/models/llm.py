"""The `llm` solver: a chat model is given GOLD's description, and asked for the answer."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gold_core.budget import Budget, Exhausted
from gold_core.errors import InputError
from gold_core.models import endpoint
from gold_core.models.endpoint import Message
from gold_core.models.errors import ModelUnavailable, NoReply
from gold_core.models.extraction import after_thinking, extract
from gold_core.models.instructions import Instruction, for_a_program, for_an_answer
from gold_core.models.loading import load
from gold_core.models.query import Proposal, Query
from gold_core.models.settings import ModelSettings
from gold_core.models.watching import Watcher
from gold_core.programs.laws import OPERATORS
from gold_core.programs.numbers import published_numbers
from gold_core.programs.pgps9k import execute

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"

_PROGRAM_SECONDS = 5.0
_OPERATOR = "|".join(sorted(OPERATORS))
_OPERAND = r"[NV]\d+|C\d+(?:\.\d+)?|[a-z]"
_PROGRAM = re.compile(
    rf"\b(?:(?:{_OPERATOR})\s+(?:(?:{_OPERAND})\s+){{1,20}}){{0,50}}Get\s+(?:{_OPERAND})\b"
)


class Settings(ModelSettings):
    """`GEOGLOSS_LLM_INSTRUCTION` chooses how the model is asked."""

    instruction: Instruction = "role"


def propose(problem: Query, watcher: Watcher) -> Proposal:
    """Ask the model, here or at the operator's endpoint."""
    settings = Settings.of("llm", model=DEFAULT_MODEL)
    chat = endpoint.chat if settings.endpoint else _chat_locally
    if settings.instruction != "program":
        reply = chat(settings, for_an_answer(problem, settings.instruction), watcher)
        return extract(reply, problem.choices)
    numbers = _numbers(problem)
    return _executed(chat(settings, for_a_program(problem, numbers), watcher), numbers)


def _numbers(problem: Query) -> tuple[str, ...]:
    symbols = problem.diagram.symbols if problem.diagram else ()
    labels = [f"= {s.text}" for s in symbols if s.role in ("len", "degree", "area")]
    return tuple(published_numbers(problem.text, labels))


def _executed(reply: str, numbers: tuple[str, ...]) -> Proposal:
    """The value of a reply's last program. Our own interpreter solves it as equations."""
    if not (programs := _PROGRAM.findall(after_thinking(reply))):
        return Proposal(reply=reply, message="The model's reply holds no program.")
    program = " ".join(programs[-1].split())
    try:
        value = execute(program, numbers, Budget(_PROGRAM_SECONDS).check)
        return Proposal(value, program=program, numbers=numbers, reply=reply)
    except Exhausted:
        return Proposal(reply=reply, message="The model's program takes too long to execute.")
    except InputError as error:
        return Proposal(reply=reply, message=f"The model's program can't be executed. {error}")


def _chat_locally(settings: ModelSettings, messages: Sequence[Message], watcher: Watcher) -> str:
    model, tokenizer = load(_chat_model, settings.model, watcher=watcher)
    from gold_core.models.generation import generate  # imports torch, as an endpoint need not

    inputs = tokenizer.apply_chat_template(
        list(messages), add_generation_prompt=True, return_dict=True, return_tensors="pt"
    )
    if inputs["input_ids"].shape[1] + settings.max_tokens > tokenizer.model_max_length:
        raise NoReply("The problem is longer than the model can read.")
    return generate(
        model, tokenizer, inputs.to(model.device), watcher, max_new_tokens=settings.max_tokens
    )


def _chat_model(folder: Path) -> tuple[Any, Any]:
    from transformers import AutoModelForCausalLM, AutoTokenizer

    from gold_core.models.generation import device, fastest_type

    tokenizer = AutoTokenizer.from_pretrained(folder)
    if not tokenizer.chat_template:
        raise ModelUnavailable("The model of GEOGLOSS_LLM_MODEL is no chat model.")
    model: Any = AutoModelForCausalLM.from_pretrained(folder, dtype=fastest_type(device()))
    return model.to(device()), tokenizer
