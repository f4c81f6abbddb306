"""The `assisted` solver: a model restates the problem, and the symbolic solver solves that."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from pydantic import BaseModel, Field, ValidationError, field_validator

from gold_core import reasoning
from gold_core.models import endpoint
from gold_core.models.errors import ModelUnavailable, NoReply
from gold_core.models.extraction import after_thinking
from gold_core.models.query import Proposal, Query
from gold_core.models.restating import after_a_failure, for_a_restatement
from gold_core.models.settings import ModelSettings, is_remote
from gold_core.models.watching import Watcher
from gold_core.result import Result
from gold_core.text.spelling import normalise

_TRIES = 3
_MOST_OBJECTS = 20  # that are looked at in one reply
_NUMBER = re.compile(r"(?<![\w^.])\d+(?:\.\d+)?")
_NO_ENDPOINT = (
    "The assisted solver needs a large model: set GEOGLOSS_ASSISTED_ENDPOINT and "
    "GEOGLOSS_ASSISTED_MODEL, or those of the llm solver."
)
_NO_RESTATEMENT = "The model's reply holds no JSON object with givens and a goal."
_DOUBT = (
    "A language model restated the problem, and this is the answer to its restatement. Compare "
    "the givens and the goal with the question. To accept them, give them back as the question."
)


class _Restatement(BaseModel):
    givens: tuple[str, ...] = Field(default=(), max_length=200)
    goal: str = Field(min_length=1)

    @field_validator("givens", mode="before")
    @classmethod
    def _as_lines(cls, givens: object) -> object:
        return givens.splitlines() if isinstance(givens, str) else givens

    @property
    def text(self) -> str:
        return "\n".join([*self.givens, self.goal])


def propose(problem: Query, watcher: Watcher) -> Proposal:
    """Ask for a restatement, and for another while the symbolic solver can't read it."""
    if not is_remote("assisted"):
        raise ModelUnavailable(_NO_ENDPOINT)
    settings = ModelSettings.of("assisted", model="default")  # a server of one model takes any name
    messages, best = for_a_restatement(problem), Proposal()
    for attempt in range(_TRIES):
        if attempt:
            watcher.on_text("\n\n")
        try:
            reply = endpoint.chat(settings, messages, watcher)
        except NoReply:
            if best.restated is None:
                raise
            break
        fault = _NO_RESTATEMENT
        best = replace(best, reply=reply, message=fault) if best.restated is None else best
        if restatement := _restatement_in(reply):
            result = _solved(restatement, problem)
            best, fault = Proposal(reply=reply, restated=result), result.message
            if result.status not in ("unsolved", "error"):
                break
        messages = [*messages, *after_a_failure(after_thinking(reply), fault)]
    return best


def _restatement_in(reply: str) -> _Restatement | None:
    """The last JSON object that is one, whatever words or fences stand round it."""
    said = after_thinking(reply)
    for start in [*re.finditer(r'\{\s*"', said)][: -_MOST_OBJECTS - 1 : -1]:
        with suppress(ValueError, ValidationError, RecursionError):
            found = json.JSONDecoder(strict=False).raw_decode(said, start.start())[0]
            return _Restatement.model_validate(found)
    return None


def _solved(restatement: _Restatement, problem: Query) -> Result:
    """Its result holds the model's own sentences, so that giving them back gives this answer."""
    doubts = [_DOUBT, *_changed_numbers(restatement.text, problem)]
    result = reasoning.solve(problem.diagram, restatement.text, problem.choices, doubts=doubts)
    return result.model_copy(update={"givens": restatement.givens, "goal": restatement.goal})


def _changed_numbers(restated: str, problem: Query) -> list[str]:
    """Where a person should look first."""
    labels = " ".join(symbol.text for symbol in problem.diagram.symbols) if problem.diagram else ""
    asked, drawn, said = map(_numbers, (problem.text, labels, restated))
    listed = _numbers(" ".join(problem.choices))
    changes = {
        "It has numbers that the problem lacks": [n for n in said if n not in asked + drawn],
        "It leaves out": [n for n in asked if n not in said + drawn + listed],
    }
    return [f"{what}: {', '.join(numbers)}." for what, numbers in changes.items() if numbers]


def _numbers(text: str) -> list[str]:
    return list(dict.fromkeys(_NUMBER.findall(normalise(text))))
