"""A place in a sentence, with the scene so far. Each rule of the grammar yields every way on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from gold_core.budget import Budget
from gold_core.reading.coordinates.scene import Ref, Scene
from gold_core.reading.coordinates.tokens import Token, Tokens
from gold_core.text.grammar import NotUnderstood

Meant = TypeVar("Meant")


class Cursor(NamedTuple):
    """The text from `at` to `end` is still to be read."""

    tokens: Tokens
    budget: Budget
    at: int
    end: int
    scene: Scene

    def take(self, kind: str, *values: str) -> Iterator[tuple[Token, Cursor]]:
        """Each next token of a kind, with one of some meanings if any are given."""
        for token in self.tokens.at(self.at):
            if token.kind == kind and token.end <= self.end and token.value in (values or token):
                self.budget.check()
                yield token, Cursor(self.tokens, self.budget, token.end, self.end, self.scene)

    def after(self, kind: str, *values: str) -> Iterator[Cursor]:
        """What follows such a token."""
        return (rest for _, rest in self.take(kind, *values))

    def past(self, *links: str) -> Iterator[Cursor]:
        """What follows one of some linking words."""
        return self.after("link", *links)

    def maybe(self, *links: str, kind: str = "link") -> Iterator[Cursor]:
        """The same, and then this place itself."""
        yield from self.after(kind, *links)
        yield self

    def over(self, *links: str, prepositions: tuple[str, ...] = ()) -> Iterator[Cursor]:
        """What follows any number of some linking words and prepositions, the furthest first."""
        reached, waiting = {self.at: self}, [self]
        while waiting:
            here = waiting.pop()
            for rest in (*here.past(*links), *here.after("preposition", "", *prepositions)):
                if rest.at not in reached:
                    reached[rest.at] = rest
                    waiting.append(rest)
        return (reached[at] for at in sorted(reached, reverse=True))

    def do(self, meaning: Callable[..., Meant], *parts: Any) -> Iterator[tuple[Meant, Cursor]]:
        """What a meaning makes of the scene and some parts; nothing if they don't fit it."""
        self.budget.check(2)
        scene = self.scene.copied()
        try:
            meant = meaning(scene, *parts)
        except NotUnderstood:
            return
        yield meant, Cursor(self.tokens, self.budget, self.at, self.end, scene)

    def then(self, meaning: Callable[..., Any], *parts: Any) -> Iterator[Cursor]:
        """The same, for a meaning that only changes the scene."""
        return (rest for _, rest in self.do(meaning, *parts))

    def noting(self, **changes: Any) -> Cursor:
        """This place, with some of the scene's fields changed."""
        scene = self.scene.copied()
        vars(scene).update(changes)
        return self._replace(scene=scene)

    @property
    def is_done(self) -> bool:
        """Whether nothing is left but asides."""
        return not self.tokens.text[self.at : self.end].strip() or any(
            self._replace(at=end).is_done for end in self.tokens.asides(self.at) if end <= self.end
        )


Readings = Iterator[tuple[Ref, Cursor]]
