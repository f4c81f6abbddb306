"""Vectors, each as the directed segment that its letters or its components give."""

from gold_core.algebra.expressions import Expr, add, multiply
from gold_core.problem.coordinates import measure
from gold_core.reading.coordinates import atoms, motions
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.nouns.entries import Complements, enter_noun
from gold_core.reading.coordinates.scene import Ref, Scene, amount, group, need


def vectors(c: Cursor, found: tuple[Ref, ...] = ()) -> Readings:
    """What follows `vector` or `vectors`: `AB`, `(3, 4)` or `a = (3, 4)`, and more such."""
    for thing, rest in _vector(c):
        for more in atoms.separators(rest):
            yield from vectors(more, (*found, thing))
        yield group((*found, thing)), rest


def _vector(c: Cursor) -> Readings:
    for line, rest in atoms.atom(c, "segment"):
        yield line._replace(note="vector"), rest
    letters = [(t.value[0], rest) for t, rest in c.take("names") if t.value[0].islower()]
    for letter, named in [*letters, ("", c)]:
        for start in named.maybe("="):
            for token, rest in (*start.take("pair"), *start.take("vector")):
                yield from rest.do(_from_the_origin, token.value, letter)
        if letter in c.scene.places:
            yield Ref("line", c.scene.places[letter], note="vector"), named


def _from_the_origin(scene: Scene, steps: tuple[Expr, ...], letter: str = "") -> Ref:
    need(not scene.motions and letter not in scene.places)
    line = scene.join(scene.origin().name, scene.literal("at", "point", steps).name, "vector")
    scene.places |= {letter: line.name} if letter else {}
    return scene.mention("line", line)


def angle_between(scene: Scene, one: Ref, other: Ref) -> Expr:
    """The angle of two vectors, once they start at one point."""
    need("acute" not in scene.text)
    (start, end), (tail, head) = scene.ends(one), scene.ends(other)
    if tail != start:
        steps = motions.part_of(scene, other, "vector").amounts
        scene.state("translation", head := scene.new("point").name, start, *steps)
    return measure("angle", end, start, head)


@enter_noun("dot")
def _dot_product(scene: Scene, given: Complements) -> Ref:
    need([thing.note for thing in given.things] == ["vector"] * 2)
    pair = (motions.part_of(scene, thing, "vector").amounts for thing in given.things)
    return amount(add(*map(multiply, *pair)))
