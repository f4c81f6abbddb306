"""The things of a word problem: each has a shape of the catalogue, and that shape's attributes."""

from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Quantity


class Link(NamedTuple):
    """An equation that a story implies, such as a melted solid keeping its volume."""

    equation: Equation
    reason: str


class Part(NamedTuple):
    """A thing that is joined to the others of a compound solid, or cut out of the first."""

    thing: str
    is_cut: bool = False


class Thing(NamedTuple):
    """`name` is the question's word for it, and `shape` a key of `shapes.SHAPES`."""

    name: str
    shape: str
    parts: tuple[Part, ...] = ()
    links: tuple[Link, ...] = ()


def attribute(thing: str, name: str) -> Quantity:
    """One attribute of a thing, as an unknown."""
    return Quantity("attribute", (thing, name))
