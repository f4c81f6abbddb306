"""Which options a server takes. Nothing tells a reasoning model from others but its refusals."""

import re
from dataclasses import dataclass, replace
from typing import Any

import httpx2

from gold_core.models.settings import ModelSettings

# Tried in turn: what most servers take, with room to think; what OpenAI's reasoning models take;
# and what fits a small model's context.
_LIMITS = (("max_tokens", 8192), ("max_completion_tokens", 25_000), ("max_tokens", 1024))
_THINKING_SECONDS = 300.0
_OF_THE_LIMIT = re.compile(r"max_\w*tokens|context")

_learnt: dict[ModelSettings, "Dialect"] = {}


@dataclass(frozen=True)
class Dialect:
    """One way to ask a server. What the operator has set is kept in each."""

    settings: ModelSettings
    limit: int = 0
    takes_temperature: bool = True

    @classmethod
    def of(cls, settings: ModelSettings) -> "Dialect":
        """The one that worked last, or else the usual one."""
        return _learnt.get(settings, cls(settings))

    def remember(self) -> None:
        """Start from this one next time, unless it is short of room for this problem's sake."""
        if self.limit < len(_LIMITS) - 1:
            _learnt[self.settings] = self

    @property
    def options(self) -> dict[str, Any]:
        """The request's fields."""
        name, usual = _LIMITS[self.limit]
        most = self.settings.max_tokens if self._is_set("max_tokens") else usual
        return {name: most} | ({"temperature": 0} if self.takes_temperature else {})

    @property
    def timeout(self) -> float:
        """Seconds of silence. A model that refuses the usual options thinks without a word."""
        is_usual = self._is_set("timeout") or self == Dialect(self.settings)
        return self.settings.timeout if is_usual else _THINKING_SECONDS

    def after(self, refusal: httpx2.Response) -> "Dialect | None":
        """The one to try next, if the server refused an option."""
        if refusal.status_code not in (400, 422):
            return None
        if self.takes_temperature and "temperature" in refusal.text:
            return replace(self, takes_temperature=False)
        last = len(_LIMITS) - 1 - self._is_set("max_tokens")
        if self.limit < last and _OF_THE_LIMIT.search(refusal.text):
            return replace(self, limit=self.limit + 1)
        return None

    def _is_set(self, name: str) -> bool:
        return name in self.settings.given
