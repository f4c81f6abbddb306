"""Noun phrases: a determiner, adjectives, a noun with its complements, and what describes it."""

from collections.abc import Iterator
from typing import NamedTuple

from gold_core.algebra.expressions import constant, multiply, number, quantities
from gold_core.problem.coordinates import AXES, X, Y, measure
from gold_core.reading.coordinates import (
    actors,
    atoms,
    moves,
    places,
    predicates,
    referring,
    returning,
    vectors,
)
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import as_number, equate
from gold_core.reading.coordinates.nouns import NOUNS, Complements
from gold_core.reading.coordinates.relations import QUALITIES, qualify
from gold_core.reading.coordinates.scene import Ref, Scene, amount, group, need
from gold_core.reading.coordinates.shapes import SIDES
from gold_core.reading.coordinates.tokens import Token

# After these, a name or a value is the noun's owner, as in `length AB`, and not what it is.
_OWNED = {"distance", "length", "angle", "median", "altitude", "diagonal", "chord", "hypotenuse"}
_OWNED |= {"vector", "ratio", "coordinates", "equation", "value", "area"}
# These can be plural for one unknown thing, which may have several solutions.
_MAY_BE_PLURAL = ("coordinates", "value", "equation", "tangent", "x", "y", "slope", "finish")
_MAX_MEMBERS = 8


class Opening(NamedTuple):
    """A phrase's determiner, and the adjectives, counts and ordinals before its noun."""

    determiner: str
    words: frozenset[str] = frozenset()


class Head(NamedTuple):
    """A noun of `NOUNS` with the words before it."""

    noun: str
    opening: Opening


def noun_phrase(c: Cursor, found: tuple[Ref, ...] = (), is_last: bool = False) -> Readings:
    """One phrase or a list of them, the longest first. No comma goes on from `A and B`."""
    for thing, rest in single(c):
        for more in atoms.separators(rest) if len(found) < _MAX_MEMBERS else ():
            joint = c.tokens.text[rest.at : more.at]
            if not (is_last and "," in joint):
                yield from noun_phrase(more, (*found, thing), "and" in joint)
        yield group((*found, thing)), rest


def single(c: Cursor) -> Readings:
    """A phrase that is no list, though it may be plural."""
    for thing, rest in _unowned(c):
        for start in rest.past("'s"):
            for nouns, after in heads(start):
                prepositions = NOUNS[nouns[-1].noun][0]
                for given, end in complements(
                    after, prepositions, Complements({"of": thing}, set())
                ):
                    yield from _meant(nouns, given, end)
        yield thing, rest


def _unowned(c: Cursor) -> Readings:
    for opening, rest in openings(c):
        yield from _of_a_kind(opening, rest)
        for token, after in rest.take("word"):
            if not token.value.endswith(("ed", "ing")) and any(after.take("stretch")):
                yield from _of_a_kind(opening, after)
        yield from _shaped(opening, rest)
        for start in (*rest.after("noun", "vector"), *rest.after("nouns", "vector")):
            for thing, after in vectors.vectors(start) if opening.words <= {"2"} else ():
                yield from described(thing, after)
        for thing, after in (*_quadrant(opening, rest), *places.place(opening, rest)):
            yield from described(thing, after)
        for thing, after in moves.motion_phrase(opening, rest):
            yield from described(thing, after)
    for nouns, rest in heads(c):
        for thing, after in _completed(nouns, rest):
            yield from described(thing, after)
    for thing, rest in atoms.atom(c):
        yield from described(thing, rest)
    for rest in c.past("it"):
        yield from ((thing, rest) for thing in referring.candidates(c.scene, rest))
    for point, rest in c.do(Scene.new, "point") if any(c.past("where")) else ():
        yield from predicates.gapped(point, rest)
    yield from _multiple(c)


def openings(c: Cursor) -> Iterator[tuple[Opening, Cursor]]:
    """The ways to read the words before a noun."""
    for token, rest in c.take("link", "the", "a", "its", "another"):
        is_pointing = c.tokens.text[c.at : rest.at].split()[-1].lower() in ("this", "that")
        yield from _adjectives(Opening("this" if is_pointing else token.value), rest)
    yield from _adjectives(Opening(""), c)


def _adjectives(opening: Opening, c: Cursor) -> Iterator[tuple[Opening, Cursor]]:
    found = [(token.value, rest) for token, rest in c.take("adjective")]
    found += [(f"ordinal {token.value}", rest) for token, rest in c.take("ordinal")]
    for token, after in c.take("amount"):
        if count := atoms.counted(token, c.tokens.text):
            found.append((count, after))
            for of in after.after("preposition", "of"):
                found += [(f"{count} of", rest) for rest in of.past("the", "its")]
    for word, rest in found:
        if word not in opening.words or word == "plain":
            yield from _adjectives(opening._replace(words=opening.words | {word}), rest)
    yield opening._replace(words=opening.words - {"plain"}), c


def described(thing: Ref, c: Cursor, least: int = 0, is_first: bool = True) -> Readings:
    """A thing with the phrases that describe it.

    One that is fixed already leaves them to an earlier noun if it can, as `y = 2x` does in
    `the line parallel to y = 2x through A`.
    """
    is_fixed = _is_fixed(c.scene, thing)
    if is_fixed and not least:
        yield thing, c
    if thing.kind not in ("number", "ratio", "vector") or c.scene.gap is None and least:
        for start in [c] if is_first else [*atoms.separators(c), c]:
            for changed, rest in predicates.description(thing, start, start.at > c.at):
                yield from described(changed, rest, 0, False)
    elif thing.amounts in ((X,), (Y,)):
        yield from _of_a_point(thing, c)
    elif thing.kind == "ratio":
        yield from predicates.gapped(thing, c)
    if not is_fixed and not least:
        yield thing, c


def _of_a_point(letter: Ref, c: Cursor) -> Readings:
    """`y where the line meets the y-axis`, `y on line M`."""
    for point, start in c.do(Scene.new, "point"):
        coordinate = amount(measure("x" if letter.amounts == (X,) else "y", point.name))
        yield from ((coordinate, rest) for _, rest in predicates.gapped(point, start))
        for curve, rest in (
            found for on in start.after("preposition", "on") for found in single(on)
        ):
            for placed in rest.then(Scene.state, "at", point, X, Y) if curve.kind == "line" else ():
                yield from ((letter, end) for end in placed.then(Scene.state, "on", point, curve))


def _is_fixed(scene: Scene, thing: Ref) -> bool:
    if thing.kind not in ("point", "line", "circle"):
        return thing.kind == "group" and all(_is_fixed(scene, one) for one in thing.each)
    name = scene.find(thing.name)
    if name[0] != "#" or scene.said("graph", name) or scene.said("at", name):
        return True
    if through := scene.said("through", name):
        return all(_is_fixed(scene, Ref("point", end)) for end in through[0].names[1:])
    named = [(c.names, *(q.names for q in quantities(*c.amounts))) for c in scene.conditions]
    count = sum(any(name in names for names in parts) for parts in named)
    return thing.kind != "circle" and (count > 1 or bool(scene.said("midpoint", name)))


def _of_a_kind(opening: Opening, c: Cursor) -> Readings:
    """`the line y = 2x`, `points A and B`, `a circle with centre O`, `the triangle`."""
    for is_plural in (False, True):
        for token, rest in c.take("kinds" if is_plural else "kind"):
            noun = token.value
            kind = "polygon" if noun in SIDES else noun
            for start in rest.over(",", "being", "colon"):
                for thing, named in (atoms.atoms if is_plural else atoms.atom)(start, kind):
                    for made in named.then(referring.apposed, thing, noun, opening.words):
                        yield from described(thing, made)
            if any(c.take("place")) and not referring.spoken_of(c.scene, "polygon"):
                continue  # a `base` with no letters is no side
            if opening.determiner not in ("this", "its"):
                for thing, made in rest.do(referring.introduced, noun, opening.words, is_plural):
                    yield from described(thing, made, least=1)
            if opening.determiner in ("the", "this", "", *["its"] * (noun != "point")):
                for thing, made in rest.do(referring.recalled, noun, *opening, is_plural):
                    yield from ((thing, end) for end in (*actors.as_drawn(made), made))
            is_first = not referring.spoken_of(c.scene, noun)
            if opening.determiner in ("a", "another") or (is_first and opening.determiner != "its"):
                yield from rest.do(referring.introduced, noun, opening.words, is_plural)


def _shaped(opening: Opening, c: Cursor) -> Readings:
    """`a triangular field`, `a circular pond`. The noun will do for it from then on."""
    for token, start in c.take("shaped"):
        nouns = (found for at in (*start.after("word"), start) for found in _lone_nouns(at))
        for word, rest in nouns:
            for thing, made in rest.do(referring.introduced, token.value, opening.words, False):
                for named in made.then(Scene.mention, f"the {word.value.lower()}", thing):
                    for other, after in atoms.atom(named, thing.kind):
                        for end in after.then(equate, thing, other):
                            yield from described(thing, end)
                    yield from described(thing, named)


def _lone_nouns(c: Cursor) -> Iterator[tuple[Token, Cursor]]:
    yield from c.take("word")
    for token, rest in (
        *c.take("kind", "polygon"),
        *c.take("travel", "go"),
        *c.take("noun", "area"),
    ):
        yield token._replace(value=c.tokens.text[c.at : rest.at].split()[-1]), rest


def _quadrant(opening: Opening, c: Cursor) -> Readings:
    for rest in c.after("noun", "quadrant"):
        numbers = [(word[-1], rest) for word in opening.words if word.startswith("ordinal")]
        numbers += [(token.value, after) for token, after in rest.take("roman")]
        if len(opening.words) < 2:
            yield from ((Ref("quadrant", note=n), after) for n, after in numbers[:1])


def heads(c: Cursor, found: tuple[Head, ...] = ()) -> Iterator[tuple[tuple[Head, ...], Cursor]]:
    """Nouns that share their complements: `the centre and radius`."""
    for opening, start in openings(c):
        if found and not opening.determiner:
            opening = opening._replace(determiner=found[-1].opening.determiner)
        for kind, more in (("noun", frozenset[str]()), ("nouns", frozenset(["plural"]))):
            for token, rest in start.take(kind):
                nouns = (*found, Head(token.value, opening._replace(words=opening.words | more)))
                for after in atoms.separators(rest) if len(nouns) < 3 else ():
                    yield from heads(after, nouns)
                yield nouns, rest


def complements(
    c: Cursor, prepositions: tuple[str, ...], given: Complements
) -> Iterator[tuple[Complements, Cursor]]:
    """Phrases after some prepositions, each at most once, and the adverbs among them."""
    adverbs = ("respectively", "internally", "externally", "again")
    for start in c.maybe(","):
        for token, rest in start.take("link", *adverbs):
            more = given._replace(words=given.words | {token.value})
            yield from complements(rest, prepositions, more)
    for rest in c.after("relation", "produced") if given.phrases else ():
        yield from complements(rest, prepositions, given._replace(words=given.words | {"produced"}))
    starts = [("", c)] if "-" in prepositions and not given.phrases else []
    for linked in c.maybe("being", "cut"):
        starts += [(t.value, rest) for t, rest in linked.take("preposition", "", *prepositions)]
    if "after" in prepositions:
        starts += [("after", rest) for rest in c.past("after")]
    for preposition, start in starts:
        if preposition not in given.phrases:
            for thing, rest in noun_phrase(start):
                more = given._replace(phrases=given.phrases | {preposition: thing})
                yield from complements(rest, prepositions, more)
    yield given, c


def _completed(nouns: tuple[Head, ...], c: Cursor) -> Readings:
    """Nouns with their name or value, if one follows, and their complements."""
    noun = nouns[-1].noun
    prepositions = tuple(set.intersection(*(set(NOUNS[head.noun][0]) for head in nouns)))
    for start in c.maybe(",") if noun in ("vertex", "end") else [c]:
        for named, rest in atoms.atoms(start) if not nouns[1:] else ():
            if noun in _OWNED:
                for given, after in complements(
                    rest, prepositions, Complements({"of": named}, set())
                ):
                    yield from _meant(nouns, given, after)
                continue
            for given, after in complements(rest, prepositions, Complements({}, set())):
                if noun in ("vertex", "end") and _only_says_whose(after.scene, named, given):
                    yield named, after
                    owners = (a for of in after.past("with") for a in of.past("a", "the"))
                    yield from ((named, end) for at in owners for end in at.after("word"))
                for thing, meant in _meant(nouns, given, after):
                    for end in meant.then(equate, thing, named):
                        yield named, end
    yield from returning.way_home(nouns, c)
    yield from _set_off(nouns, c)
    for given, rest in complements(c, prepositions, Complements({}, set())):
        yield from _meant(nouns, given, rest)


def _only_says_whose(scene: Scene, points: Ref, given: Complements) -> bool:
    """Whether some points have no owner, or one whose vertices they are named as already."""
    owner = given.phrases.get("of", Ref("polygon"))
    corners = scene.corners.get(scene.find(owner.name), [point.name for point in points.each])
    are_its = all(point.kind == "point" and point.name in corners for point in points.each)
    return owner.kind == "polygon" and are_its and not given.words


def _set_off(nouns: tuple[Head, ...], c: Cursor) -> Readings:
    """Nouns that go on with a clause or a participle: `the ratio in which`, `the area enclosed`."""
    noun = nouns[0].noun
    if noun == "ratio" and not nouns[1:]:
        for ratio, rest in c.do(referring.unknown_ratio):
            for spelt, after in [(ratio, rest), *atoms.atom(rest)]:
                yield from predicates.gapped(spelt, after)
    if noun == "angle" and not nouns[1:]:
        for angle, rest in c.do(lambda scene: amount(scene.letter())):
            yield from predicates.gapped(angle, rest, ("which",))
    for start in (at for by in c.after("relation", "bounded") for at in by.past("after")):
        for shape, rest in single(start) if noun == "area" else ():
            yield from rest.do(owned, nouns, shape)
    if noun == "area" and any(c.take("relation", "bounded")):
        for region, rest in c.do(referring.introduced, "polygon", frozenset(), False):
            for _, after in described(region, rest, least=1):
                yield from after.do(owned, nouns, region)
    if nouns == (Head("tangent", Opening("a")),) and any(c.after("verb", "touch")):
        yield from c.do(lambda scene: scene.mention("tangent", scene.new("line")))
    if noun == "image" and not nouns[1:]:
        yield from moves.image_after(c)


def _meant(nouns: tuple[Head, ...], given: Complements, c: Cursor) -> Readings:
    """What nouns mean. With no `of`, they are of something that was spoken of."""
    determiner = nouns[0].opening.determiner
    if not given.phrases and not nouns[1:] and determiner in ("the", "this"):
        yield from c.do(referring.recalled_by_noun, nouns[0].noun, nouns[0].opening.words)
    if given.phrases and determiner != "its":
        yield from c.do(_apply, nouns, given)
    if c.scene.viewpoint and "from" not in given.phrases and "of" in given.phrases:
        seen = given._replace(phrases=given.phrases | {"from": c.scene.viewpoint})
        yield from c.do(_apply, nouns, seen) if "from" in NOUNS[nouns[0].noun][0] else ()
    if "of" not in given.phrases:
        fits = [
            (owner, reading)
            for owner, rest in referring.owners(c, nouns[0].noun)
            for reading in rest.do(
                _apply, nouns, given._replace(phrases={"of": owner} | given.phrases)
            )
        ]
        # What was no subject is the owner only if nothing else of its kind could be.
        for owner, reading in fits:
            rivals = {
                (thing[:4], *rest.scene.conditions)
                for other, (thing, rest) in fits
                if other.kind == owner.kind
            }
            subjects = (c.scene.now(subject) for subject in c.scene.subjects)
            if len(rivals) == 1 or owner.name in (subject.name for subject in subjects):
                yield reading


def owned(scene: Scene, nouns: tuple[Head, ...], owner: Ref) -> Ref:
    """What some nouns are of an owner."""
    return _apply(scene, nouns, Complements({"of": owner}, set()))


def between(scene: Scene, nouns: tuple[Head, ...], start: Ref, end: Ref) -> Ref:
    """What some nouns are from one place to another."""
    return _apply(scene, nouns, Complements({"from": start, "to": end}, set()))


def _apply(scene: Scene, nouns: tuple[Head, ...], given: Complements) -> Ref:
    return group([_apply_one(scene, head, given) for head in nouns])


def _apply_one(scene: Scene, head: Head, given: Complements) -> Ref:
    words = {*head.opening.words, *given.words}
    if "1 of" in words:
        words = words - {"1 of", "plural"} | {"1"}
    words = {word.removesuffix(" of") for word in words}
    given = Complements(dict(given.phrases), words | {"indefinite"} if head[1][0] == "a" else words)
    if given.takes("new"):
        given.phrases["of"] = referring.as_it_is_now(scene, given.phrases.get("of"))
    elif given.takes("original"):
        need("of" in given.phrases)
        given.phrases["of"] = referring.as_it_was(scene, given.phrases["of"])
    thing = NOUNS[head.noun][1](scene, given)
    is_plural = given.takes("plural")
    need(not is_plural or thing.kind in ("group", "vertices") or head.noun in _MAY_BE_PLURAL)
    if given.takes("possible") or is_plural and thing.kind == "number":
        scene.wants_all = True
        thing = thing._replace(note="values") if thing.kind == "number" else thing
    while quality := given.takes(*QUALITIES):
        need(
            quality not in ("greatest", "least") or head.noun not in ("angle", "length", "distance")
        )
        qualify(scene, thing, quality)
    given.takes("indefinite")
    given.takes("respectively")
    given.takes("2" if thing.note == "values" else str(len(thing.each)))
    need(not given.words)
    return scene.mention(head.noun, thing) if thing.kind != "number" else thing


def _multiple(c: Cursor) -> Readings:
    """`twice the length of AB`, `three times AB`, `two thirds of AB`."""
    factors = [(number(float(token.value)), rest) for token, rest in c.take("multiple")]
    for token, after in c.take("amount"):
        size = None if token.unit else constant(token.value)
        factors += [(token.value, rest) for rest in after.past("times") if size]
        if size and size < 1:
            factors += [(token.value, rest) for rest in after.after("preposition", "of")]
    for factor, start in factors:
        for thing, rest in single(start):
            if thing.name not in AXES:
                yield from rest.do(
                    lambda s, f, t: amount(multiply(f, as_number(s, t))), factor, thing
                )
