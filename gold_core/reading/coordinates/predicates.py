"""What is said of a thing: after it in its noun phrase, or by the verb of its clause."""

from collections.abc import Iterator

from gold_core.problem.coordinates import AXES
from gold_core.reading.coordinates import (
    actors,
    atoms,
    clauses,
    courses,
    journeys,
    moves,
    offsets,
    phrases,
    places,
    referring,
)
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import as_point, as_points, equal, equate
from gold_core.reading.coordinates.nouns import Complements
from gold_core.reading.coordinates.relations import QUALITIES, RELATIONS
from gold_core.reading.coordinates.scene import Ref, Scene, amount, need
from gold_core.reading.coordinates.shapes import SIDES


def description(thing: Ref, c: Cursor, is_continued: bool) -> Readings:
    """One phrase that describes a thing, and the thing as it leaves it."""
    for start in c.maybe(","):
        for rest in start.past("which"):
            yield from verb_phrase(thing, rest)
        for rest in start.past("whose"):
            yield from ((thing, end) for end in _property(thing, rest))
    for start in c.over("being"):
        yield from _state(thing, start)
        if start.at > c.at:
            yield from _is(thing, start, atoms.atoms(start))
    for start in c.past("colon") if thing.kind in ("line", "circle", "group", "vertices") else ():
        yield from _is(thing, start, atoms.atoms(start))
    for rest in c.past("with"):
        yield from ((thing, end) for end in _properties(thing, rest))
        yield from _side_of(thing, rest)
    for rest in (at for comma in c.past(",") for at in comma.past("with")):
        for after in _properties(thing, rest) if thing.kind in ("line", "polygon") else ():
            yield from ((thing, end) for end in after.past(","))
    for start in c.maybe(",") if thing.kind == "circle" else ():  # a circle, centre O, radius 5
        if any(start.take("noun", "centre", "radius")):
            for after in _properties(thing, start):
                yield from ((thing, end) for end in after.maybe(","))
    if thing.each[0].kind == "point":
        yield from gapped(thing, c)
    yield from moves.after_motion(thing, c)
    yield from actors.obtained(thing, c)
    if any(c.tokens.text[c.at : rest.at].endswith("ing") for rest in c.after("travel", "go")):
        yield from journeys.journey(thing, c)  # a ship sailing north
    if is_continued:
        yield from verb_phrase(thing, c)
    yield from ((thing, rest) for rest in clauses.bracketed(c))


def gapped(thing: Ref, c: Cursor, links: tuple[str, ...] = ("where",)) -> Readings:
    """A clause in which a verb lacks the thing: `the point where the line meets the x-axis`."""
    for start in c.past(*links):
        for rest in clauses.with_gap(thing, start):
            yield thing, rest.noting(subjects=c.scene.subjects)


def _side_of(thing: Ref, c: Cursor) -> Readings:
    """`side AB of the triangle`, `the join of A and B`."""
    if thing.kind == "line" and c.scene.said("through", thing.name):
        for ends, rest in phrases.noun_phrase(c):
            joined = Complements({"": ends}, set())
            yield from ((thing, end) for end in rest.then(RELATIONS["join"][1], thing, joined))
        for owner, rest in phrases.single(c):
            is_side = lambda s, o: need(set(s.ends(thing)) <= set(s.vertices(o)))  # noqa: E731
            yield from ((thing, end) for end in rest.then(is_side, owner))


def verb_phrases(
    subject: Ref, c: Cursor, is_finite: bool = True, is_first: bool = True
) -> Readings:
    """One verb phrase or several. Later ones may leave out `is` before an adjective."""
    verbless = _complement if is_first else _state
    firsts = [verb_phrase(subject, c)] + ([] if is_finite else [verbless(subject, c)])
    for changed, rest in (reading for first in firsts for reading in first):
        for more in rest.over(",", "and", "then"):
            if more.at > rest.at:
                yield from verb_phrases(changed, more, False, False)
        yield changed, rest
        if changed.kind in ("line", "circle"):
            yield from phrases.described(changed, rest, least=1)


def verb_phrase(subject: Ref, c: Cursor) -> Readings:
    """A verb and what follows it."""
    for start in c.maybe("then"):
        for token, rest in start.take("verb"):
            yield from ((subject, end) for end in _related(token.value, subject, rest))
        yield from moves.passive(subject, start)
        yield from journeys.journey(subject, start)
        for token, verb in start.take("travel", "leave", "reach") if subject.kind == "line" else ():
            for point, rest in (
                p for at in verb.after("preposition", "at", "from") for p in phrases.single(at)
            ):
                yield from (
                    (subject, end)
                    for end in rest.then(_ends_at, subject, token.value == "reach", point)
                )
    for rest in c.past("be"):
        for start in rest.over("being", "then", "colon", "ordered"):
            yield from _complement(subject, start)
            is_led_on = any(start.past("so")) and not any(start.past("with"))
            if (start.at > rest.at or is_led_on) and subject.kind != "number":
                yield subject, start
    is_a_list = subject.kind == "group" and c.tokens.text[c.at :].lstrip().startswith("=")
    for rest in c.past("=") if not is_a_list else ():
        for other, after in phrases.noun_phrase(rest):
            is_size = {subject.kind, other.kind} <= {"line", "number"}
            for end in after.then(equal if is_size else equate, subject, other):
                yield from verb_phrase(other, end) if any(end.past("=")) else ()
                yield subject, end
    for name in ("greater", "less", "unequal", "parallel", "perpendicular"):
        for token, rest in c.take("relation", name):
            if not c.tokens.text[token.end - 1].isalpha():  # a sign is its own verb
                yield from ((subject, end) for end in _related(name, subject, rest))
    for rest in (*c.after("verb", "make", "meet"), *c.past("cut")):
        yield from ((subject, end) for end in _intercepts(subject, rest))
    for start in c.past("see"):
        yield from ((subject, rest) for rest in offsets.sighting(subject, start))
    for start in c.past("reckon"):
        yield from ((subject, rest) for rest in offsets.reckoning(subject, start))
    for start in c.past("bear"):
        yield from ((subject, rest) for rest in offsets.bearing_from(subject, start))
    for rest in c.past("have"):
        yield from ((subject, end) for end in _properties(subject, rest))
        yield from ((subject, end) for end in offsets.position(subject, rest))


def _ends_at(scene: Scene, segment: Ref, is_last: bool, point: Ref) -> None:
    need(scene.said("through", segment.name))
    scene.merge(scene.ends(segment)[is_last], as_point(point))


def _complement(subject: Ref, c: Cursor) -> Readings:
    """What may follow `is`."""
    yield from _state(subject, c)
    yield from moves.passive(subject, c)
    yield from journeys.journey(subject, c)
    for opening, start in phrases.openings(c):
        for token, rest in start.take("kinds"):
            for made in rest.then(_are, subject, token.value, opening.words):
                yield from phrases.described(subject, made)
        if opening.words == {str(len(subject.each))} and subject.each[0].kind == "point":
            yield from ((subject, rest) for rest in places.plural_words(start))
        if opening.words and not opening.determiner and subject.kind == "polygon":
            yield from start.do(referring.apposed, subject, "polygon", opening.words)
    for rest in (end for the in c.past("a", "the") for end in the.after("kind", "point")):
        is_led_on = any(rest.past("so")) and not any(rest.past("with"))
        yield from [(subject, rest)] if subject.kind == "point" and is_led_on else ()
    for start in c.maybe("respectively"):
        yield from _is(subject, start, phrases.noun_phrase(start))
    for bearing, rest in courses.direction(c) if subject.kind == "number" else ():
        yield from ((subject, end) for end in rest.then(equal, subject, bearing))


def _is(subject: Ref, c: Cursor, others: Readings) -> Readings:
    for other, rest in others:
        for start in rest.over(",", "respectively", "ordered"):
            tail = c.tokens.text[rest.at : start.at].rstrip()
            if not tail.endswith(","):
                both = [ordered(t) if "order" in tail else t for t in (subject, other)]
                yield from ((subject, end) for end in start.then(equate, *both))


def ordered(thing: Ref) -> Ref:
    """Vertices as they are after `taken in order`."""
    return thing._replace(note=thing.note or "consecutive") if thing.kind == "vertices" else thing


def _are(scene: Scene, subject: Ref, noun: str, words: frozenset[str]) -> None:
    kind = "polygon" if noun in SIDES else {"segment": "line"}.get(noun, noun)
    need(all(thing.kind == kind for thing in subject.each))
    referring.apposed(scene, subject, noun, words)


def _state(subject: Ref, c: Cursor) -> Readings:
    """An adjective, a participle or a preposition, with what completes it."""
    yield from ((subject, rest) for rest in offsets.position(subject, c))
    yield from moves.obtained(subject, c)
    for size, after in courses.stretch(c) if subject.kind == "line" else ():
        for rest in after.past("long"):
            yield from ((subject, end) for end in rest.then(equal, subject, amount(size)))
    for token, rest in c.take("relation"):
        yield from ((subject, end) for end in _related(token.value, subject, rest))


def _related(name: str, subject: Ref, c: Cursor, is_repeat: bool = False) -> Iterator[Cursor]:
    """A relation with its complements. `and` may bring more: `meets l at A and m at B`."""
    prepositions, meaning = RELATIONS[name]

    def state(scene: Scene, given: Complements) -> None:
        given = Complements(dict(given.phrases), set(given.words))
        meaning(scene, subject, given)
        need(not given.words)

    for start in c.maybe("together"):
        for given, rest in phrases.complements(start, prepositions, Complements({}, set())):
            if is_repeat and len(given.phrases) < 2:
                continue
            for end in rest.then(state, given):
                for more in atoms.separators(end) if len(given.phrases) > 1 else ():
                    yield from _related(name, subject, more, True)
                yield end


def _intercepts(owner: Ref, c: Cursor) -> Iterator[Cursor]:
    """`an intercept of 3 on the y-axis`, `intercepts 3 and 4 on the axes`."""
    for nouns, rest in phrases.heads(c):
        for start in rest.maybe("of", kind="preposition") if nouns[0].noun == "intercepts" else ():
            for sizes, after in atoms.atoms(start):
                for axes, end in (
                    a for on in after.after("preposition", "on") for a in atoms.atoms(on)
                ):
                    if all(axis.name in AXES for axis in axes.each):
                        crossing = Complements({"": axes, "at": sizes}, set())
                        for met in end.then(RELATIONS["meet"][1], owner, crossing):
                            yield from met.maybe("respectively")


def _properties(owner: Ref, c: Cursor) -> Iterator[Cursor]:
    for rest in _property(owner, c):
        for more in atoms.separators(rest):
            yield from _properties(owner, more)
        yield rest


def _property(owner: Ref, c: Cursor) -> Iterator[Cursor]:
    """`gradient 2`, `its centre on the x-axis`, `a positive slope`, `AB as a diameter`."""
    for nouns, rest in phrases.heads(c):
        for thing, meant in rest.do(phrases.owned, nouns, owner):
            for start in meant.over("as", ",", "colon", "being", prepositions=("of",)):
                yield from (end for _, end in _is(thing, start, phrases.noun_phrase(start)))
                yield from (end for _, end in _state(thing, start))
            yield from (end for _, end in verb_phrase(thing, meant))
            for aside in (r for comma in meant.maybe(",") for r in comma.past("ordered")):
                for start in aside.maybe(","):
                    yield from (end for _, end in verb_phrase(ordered(thing), start))
            for start in meant.past("with", "whose"):
                yield from _property(thing, start)
            if nouns[0].opening.words & QUALITIES.keys():
                yield meant
            for start in meant.past("as") if " same " in c.tokens.text[c.at : rest.at] else ():
                for other, after in phrases.single(start):
                    for theirs, end in after.do(phrases.owned, nouns, other):
                        yield from end.then(equate, thing, theirs)
    yield from _intercepts(owner, c)
    for rest in c.after("relation", "right angled"):
        yield from _related("right angled", owner, rest)
    for start in c.after("relation", "equal"):
        for nouns, rest in phrases.heads(start):
            for things, meant in rest.do(phrases.owned, nouns, owner):
                yield from _related("equal", things, meant)
    for value, rest in atoms.atoms(c):
        if owner.kind in ("line", "polygon") and value.kind == "group":
            yield from rest.then(_has_corners, owner, value)
        for start in rest.past("as"):
            for nouns, after in phrases.heads(start):
                for thing, meant in after.do(phrases.owned, nouns, owner):
                    yield from meant.then(equate, thing, value)
    for nouns, rest in phrases.heads(c) if owner.kind == "circle" else ():
        if nouns[0].noun == "end":
            for start in rest.maybe("of", kind="preposition"):
                diameters = [
                    after for words, after in phrases.heads(start) if words[0][0] == "diameter"
                ]
                for after in (
                    end
                    for found in diameters
                    for end in found.over("be", "as", prepositions=("at",))
                ):
                    ends = owner._replace(kind="diameter")
                    yield from (end for _, end in _is(ends, after, phrases.noun_phrase(after)))


def _has_corners(scene: Scene, owner: Ref, points: Ref) -> None:
    """`PQRS has P(1, 2) and Q(3, 4)` only says where they are."""
    need({scene.find(as_point(point)) for point in points.each} <= set(as_points(scene, (owner,))))
