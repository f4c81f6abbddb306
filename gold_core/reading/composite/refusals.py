"""Why a phrase can't be bound to the drawing."""

from typing import NoReturn

from gold_core.text.grammar import NotUnderstood


class Ambiguous(NotUnderstood):
    """The drawing shows such shapes, but the words don't say which."""


def vague() -> NoReturn:
    """Refuse a phrase that fits several regions."""
    raise Ambiguous("it doesn't say which region that is")


def fail() -> NoReturn:
    """Refuse a phrase that fits nothing."""
    raise NotUnderstood("the figure shows no such part")
