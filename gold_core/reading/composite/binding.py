"""Binding noun phrases to the pieces of a drawing."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from itertools import combinations

import shapely

from gold_core.algebra.expressions import Expr
from gold_core.diagram import Symbol
from gold_core.problem.figure import Names
from gold_core.problem.pieces import Drawing, Piece
from gold_core.reading.composite import components, facts, labelled, sizes, strips, unseen
from gold_core.reading.composite.choosing import choose, classes, tiles
from gold_core.reading.composite.enclosures import WIRE
from gold_core.reading.composite.rates import Rate
from gold_core.reading.composite.refusals import Ambiguous, fail, vague
from gold_core.reading.composite.syntax import REGIONS, Mention
from gold_core.reading.plane import regions
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.token import POINT_NAME

_TONES = ("shaded", "unshaded")
_GROUND = ("grass", "grassland", "turf", "lawn", "garden")
_PIVOT = re.compile(r"\b(?:about|a?round) (?:the )?(?:point )?([A-Z])\b")
_ROUGH = 2.0
_GUESS = "“{}” could mean another part of the figure: check the assumptions."


@dataclass
class Discourse:
    """A problem as far as it has been read, and what its words have pointed at."""

    problem: Reading
    drawing: Drawing
    text: str
    labels: tuple[Symbol, ...]
    whole_text: str = ""  # with its instructions
    spoken: list[tuple[Mention, list[Piece]]] = field(default_factory=list)
    topic: list[list[Piece]] = field(default_factory=list)  # what `it` may mean, likeliest first
    things: tuple[str, ...] = ()  # everyday words that were given no shape, in order
    wholes: tuple[str, ...] = ()  # those that are said to be made of shapes
    pending: list[Mention] = field(default_factory=list)  # that only their sizes tell apart
    rates: list[Rate] = field(default_factory=list)
    removed: list[Piece] | None = None  # what was cut away, if anything was
    enclosed: tuple[Piece, ...] = ()  # what one wire goes round, in turn
    walls: int | None = 0  # sides that need no fence; None if that is unclear
    has_seams: bool = False  # whether cutting or joining changes a perimeter
    cuts: tuple[str, ...] = ()  # the lines that a shape is cut along
    ends: Names = ()  # of the routes
    unseen: tuple[dict[str, Expr], ...] = ()  # the measures of routes and of imagined shapes
    journey: Expr | None = None  # how far someone has gone
    stops: Names = ()  # on the way
    travelled: frozenset[int] = frozenset()  # where the words start that have told of it
    spare: Expr | None = None  # what is left of the wire
    is_restored: bool = False  # whether what was cut away had to be drawn again

    def copy(self) -> Discourse:
        """One that can be added to without changing this."""
        return replace(
            self, problem=self.problem.copy(), spoken=[*self.spoken], pending=[*self.pending]
        )

    def doubt(self, words: str) -> None:
        """Note that what some words mean is a guess."""
        if (sentence := _GUESS.format(words)) not in self.problem.doubts:
            self.problem.doubts.append(sentence)

    def doubt_word(self, word: str) -> None:
        """Note that an unknown word is taken to tell a story."""
        self.problem.doubts.append(f"“{word}” is taken to change nothing: check that it doesn't.")

    @property
    def whole(self) -> Piece:
        """All that the figure encloses."""
        return self.drawing.region(range(len(self.drawing.faces)))

    def it(self, *, is_plural: bool = False, is_shape: bool = False) -> list[Piece]:
        """What a pronoun means: the first that fits, of what the last sentence spoke of."""
        if any(found[0].kind == "imagined" for found in self.topic):
            last, found = next(one for one in self.spoken[::-1] if one[1][0].kind == "imagined")
            if is_plural and last.count > 1:
                return found * last.count
            self.doubt("it")
            return found
        options = [g for g in self.topic if not (is_shape and g[0].kind == "region")] or self.topic
        options = [group for group in options if bool(group[1:]) == is_plural] or options
        if options and options[0][1:] and not (is_plural or is_shape) and self._has_parts:
            self.doubt("it")  # the field has semicircular ends
            return [self.drawing.region(self._body(Mention(0)))]
        is_one = options and options[0][0].kind != "region" and not options[0][1:]
        if is_plural and is_one and re.search(r"(?i)\b(?:they|them|their)\b", self.text):
            vague()
        if not options and (noun := self.lone_noun):
            return self.bind(Mention(0, 0, noun))
        if not options:
            return [self.drawing.region(self._body(Mention(0)))] if self.things else fail()
        said = next((said for said, found in self.spoken[::-1] if found is options[0]), None)
        is_whole = options[0][0].faces == self.whole.faces and not (is_shape or is_plural)
        if said and said.noun == "figure" and is_whole and components.is_component(self.text, said):
            return options[0]
        if said and not (is_shape or is_plural) and self._is_a_part(said, options[0]):
            is_inside = any(found[0].faces == self.whole.faces for found in options)
            if components.is_component(self.text, said) and not is_inside and self._is_joined_up:
                return [self.drawing.region(self._body(Mention(0)))]
            self.doubt("it")
        if len({frozenset().union(*(piece.faces for piece in group)) for group in options}) > 1:
            self.doubt("it")
        return options[0]

    def _is_a_part(self, said: Mention, pieces: list[Piece]) -> bool:
        """Whether a shape is named among others, and the drawing holds more than it."""
        faces = frozenset().union(*(piece.faces for piece in pieces))
        is_less = bool(faces) and faces < self.whole.faces and pieces[0].kind != "region"
        return is_less and not said.labels and components.has_company(self.text, said)

    @property
    def _has_parts(self) -> bool:
        """Whether one thing is said to have the shapes that are spoken of."""
        return (
            bool(self.things and re.search(r"\b(?:has|with)\b", self.text)) and self._is_joined_up
        )

    @property
    def _is_joined_up(self) -> bool:
        """Whether the figure is all in one, with nothing inside it."""
        has_holes = any(shapely.get_num_interior_rings(f.shape) for f in self.drawing.faces)
        return not (has_holes or self.drawing.is_in_pieces)

    @property
    def lone_noun(self) -> str:
        """What the drawing looks like, if it is all one plain shape."""
        is_one = self.drawing.faces and self._is_one_piece
        nouns = ("rectangle", "parallelogram", "trapezoid", "triangle", "circle", "semicircle")
        found = (n for n in nouns for p in self.drawing.shapes(n) if p.faces == self.whole.faces)
        return next(found, "") if is_one else ""

    def call(self, words: Mention, pieces: list[Piece]) -> None:
        """Take a phrase to mean some pieces."""
        facts.describe(self.problem, self.drawing, pieces, words)
        self.spoken.append((words, pieces))

    def bind(self, words: Mention) -> list[Piece]:
        """The pieces that a phrase means."""
        if words.noun == "wire":
            return [WIRE]
        if words.noun == "route":
            return [unseen.route(self, words)]
        if found := unseen.imagined(self, words):
            return found
        if found := unseen.supposed(self, words):
            return found
        if words.count > len(words.labels) > 0:  # two trapezoids ABCD: one stands for both
            words = replace(words, labels=[])
        if words.noun == "same":  # the larger one
            nouns = [said.noun for said, _ in self.spoken if said.noun not in ("", *REGIONS)]
            words = replace(words, noun=nouns[-1] if nouns else "polygon")
        if words.labels:
            found = [labelled.piece(self, words, label) for label in words.labels]
        elif words.noun in REGIONS or (words.colour and not words.noun) or self._is_rest(words):
            found = self._regions(words)
        elif words.noun:
            found = self._shapes(words)
        else:
            found = self._thing(words) if words.thing else self.it(is_plural=words.is_plural)
        self.call(replace(words, limits=[]) if words.limits else words, found)
        if words.limits and found[0].kind != "region":
            outside = (self._limited(word, self._all(others)) for word, others in words.limits)
            found = [self.drawing.region(_union(found).intersection(*outside) or fail())]
        if words.limits:
            self.spoken.append((words, found))
        return found

    def _is_rest(self, words: Mention) -> bool:
        """`The remaining card` is a region, and `the remaining hexagon` a shape."""
        return "remaining" in words.kinds and not words.noun

    def recall(self, words: Mention) -> list[Piece]:
        """The pieces that a phrase was bound to, or else is now."""
        earlier = next((found for said, found in self.spoken if said is words), [])
        return earlier if earlier and earlier[0].kind != "region" else self.bind(words)

    def _all(self, phrases: list[Mention]) -> list[Piece]:
        return [piece for words in phrases for piece in self.bind(words)]

    def quoted(self, words: Mention) -> str:
        """A phrase as it was written."""
        return " ".join(self.text[words.start : words.end].split())

    def _thing(self, words: Mention) -> list[Piece]:
        """`The lawn` is what was called so, or else a figure that is all one piece."""
        for said, found in reversed(self.spoken):
            if said.thing == words.thing and not words.places:
                is_picked = words.size and words.size != said.size
                is_first = said is self.spoken[0][0] and not self.things[1:]
                if is_first and self._is_joined_up and self._is_a_part(said, found):
                    self.doubt(self.quoted(words))  # a rectangular window with a semicircular top
                    if components.is_component(self.text, said):
                        return [self.drawing.region(self._body(words))]
                return choose(found, words, self.whole) or fail() if is_picked else found
        if words.thing in strips.NOUNS and self.drawing.faces[1:]:
            path = strips.find(self.drawing)
            if not (self.drawing.figure.shades and path.faces in map(self._coloured, _TONES)):
                self.doubt(self.quoted(words))
            return [path]
        paths = [found[0] for _, found in self.spoken if found[0].names == ("strip",)]
        if paths and words.thing in _GROUND:
            self.doubt(self.quoted(words))
            return [self.drawing.region(self.whole.faces - paths[0].faces)]
        is_plain = not (words.size or words.places or words.is_plural)
        is_only = not any(said.thing for said, _ in self.spoken)
        is_only &= self._is_one_piece or (set(self.things) == {words.thing} and self._is_solid)
        if not (is_plain and (is_only or words.thing in self.wholes)):
            raise Ambiguous
        if words.thing not in self.things[:1] + self.wholes:
            self.doubt(self.quoted(words))
        return [self.drawing.region(self._body(words))]

    @property
    def _is_one_piece(self) -> bool:
        return not self.drawing.is_in_pieces and self.drawing.is_undivided(self.whole)

    @property
    def _is_solid(self) -> bool:
        """Whether the figure is all in one, with nothing inside it, shaded or written on it."""
        has_words = any(len(s.text) > 3 and s.text.isalpha() for s in self.labels)
        return self._is_joined_up and not (has_words or self.drawing.figure.shades or self.spoken)

    def note_unseen(self, kind: str, measures: dict[str, Expr]) -> Piece:
        """A piece that has only some measures."""
        self.unseen += (measures,)
        return Piece(kind, (str(len(self.unseen) - 1),), frozenset(), shapely.Point())

    def imagine(self, words: Mention, measures: dict[str, Expr]) -> None:
        """Take a phrase to mean a shape that is not drawn."""
        rest = {name[5:]: size for name, size in measures.items() if name.startswith("rest ")}
        if rest:
            self.spoken.append((Mention(0, 0, "rest"), [self.note_unseen("imagined", rest)]))
        self.spoken.append((words, [self.note_unseen("imagined", measures)]))

    def _coloured(self, colour: str) -> frozenset[int]:
        faces = self.drawing.faces
        chosen = regions.coloured_faces(self.drawing.figure, faces, colour)
        return frozenset(n for n, face in enumerate(faces) if face in chosen)

    def _regions(self, words: Mention) -> list[Piece]:
        drawing, faces = self.drawing, self.whole.faces
        is_picked = (
            words.colour
            or words.limits
            or set(words.kinds) - {"original"}
            or words.noun == "overlap"
        )
        if words.colour:
            faces = self._coloured(words.colour)
        if "remaining" in words.kinds and (self.removed or not words.colour):
            paths = [found[0] for _, found in self.spoken if found[0].names == ("strip",)]
            faces -= _union(self.removed or paths or fail())
        if words.noun == "overlap" or "overlapping" in words.kinds:
            faces &= self._overlap(words)
        for word, others in words.limits if words.noun != "overlap" else ():
            faces &= self._limited(word, self._all(others))
        if not is_picked and words.noun == "figure" and not (words.is_plural or words.count):
            faces = self._body(words)
        elif not is_picked:
            options = [drawing.region([n]) for n in range(len(drawing.faces))[::-1]]
            is_chosen = words.count or words.each or words.is_plural or words.size or words.places
            if not (is_chosen or len(options) == 1):
                self.doubt(self.quoted(words))  # `the region` is the one that stands out
                return (
                    [drawing.region(self._coloured("shaded"))] if drawing.figure.shades else vague()
                )
            return self._earlier(words) or self._chosen(options, words)
        region = drawing.region(faces or fail())
        parts = sorted(drawing.parts_of(region), key=lambda part: -part.area)
        if parts[1:] and (words.places or words.size or words.each in ("each", "one")):
            return self._chosen(parts, words)
        return [region]

    def _body(self, words: Mention) -> frozenset[int]:
        """`The figure`: all of it, but for holes in its shading and what only gives a height."""
        if self.is_restored and self.removed:
            return self.whole.faces - _union(self.removed)
        if self.removed is not None:
            raise Ambiguous("it doesn't say whether that is before the cut or after it")
        faces = self.drawing.faces
        is_named = any(found[0].kind != "region" for _, found in self.spoken)
        is_all = re.search(r"\b(?:whole|entire|combined)\b", self.quoted(words))
        if is_all and self.drawing.figure.shades and self._are_joined_on():
            return self.whole.faces
        body = (
            faces
            if (is_named and not self.drawing.figure.shades) or self._are_joined_on()
            else regions.body(self.problem, faces)
        )
        if self.drawing.figure.shades and self._coloured("unshaded"):
            self.doubt(self.quoted(words) or "the figure")
        return frozenset(n for n, face in enumerate(faces) if face in body)

    def _are_joined_on(self) -> bool:
        """Whether each unshaded face is a whole shape that was named, and lies on the outline."""
        faces = self.drawing.faces
        bare = self._coloured("unshaded") if self.drawing.figure.shades else frozenset()
        named = {p.faces for _, found in self.spoken for p in found if p.kind == "polygon"}
        edges = {edge for face in faces for edge in face.edges}
        return bool(bare) and all(
            frozenset({n}) in named and any(e.reversed() not in edges for e in faces[n].edges)
            for n in bare
        )

    def _overlap(self, words: Mention) -> frozenset[int]:
        owners = [p for _, others in words.limits for one in others for p in self.bind(one)]
        owners = owners or next((found for _, found in self.spoken[::-1] if found[1:]), [])
        return frozenset().union(*(a.faces & b.faces for a, b in combinations(owners, 2)))

    def _limited(self, word: str, pieces: list[Piece]) -> frozenset[int]:
        covered = _union(pieces)
        if word == "outside":
            return self.whole.faces - covered
        if word == "common to":
            return covered.intersection(*(piece.faces for piece in pieces))
        if word == "between":
            outer, *inner = sorted(pieces, key=lambda piece: -piece.area)
            return outer.faces - _union(inner) if inner and outer.faces == covered else fail()
        return covered

    def _shapes(self, words: Mention) -> list[Piece]:
        options = self.drawing.shapes(words.noun, words.kinds)
        if len(options) < max(1, words.count):  # it is drawn roughly
            options = self.drawing.shapes(words.noun, words.kinds, slack=_ROUGH)
        if words.colour:
            filled = self._coloured(words.colour)
            options = [piece for piece in options if piece.faces and piece.faces <= filled]
        if words.within and words.within.noun not in REGIONS:
            held = _union(self.bind(words.within))
            options = [piece for piece in options if piece.faces and piece.faces < held]
        is_one_within = words.within and not (words.size or words.is_plural or words.each)
        if (words.is_inner or is_one_within) and len(tiles(options)) == len(options) > 1:
            rim = self.drawing.outer_edges(self.whole)
            options = [p for p in options if rim.isdisjoint(self.drawing.outer_edges(p))] or vague()
        if ends := set(POINT_NAME.findall(words.side)):
            options = [p for p in options if ends <= set(p.names[p.kind == "sector" :])]
        if words.thing and not (words.size or words.colour) and strips.is_surrounding(self.text):
            options = [piece for piece in options if piece.faces != self.whole.faces] or options
        if words.swept:
            centres = {p.names[0]: self.drawing.figure.circles[p.names[0]].centre for p in options}
            options = [
                piece
                for piece in options
                for end in piece.names[1:]
                if {*words.swept} in ({end}, {end, centres[piece.names[0]]})
                if {*_PIVOT.findall(self.text)} <= {centres[piece.names[0]]}
            ]
        found = [] if words.side or words.within or words.swept else self._earlier(words)
        if not found and len(options) < max(1, words.count):
            raise NotUnderstood(f"the figure shows no such {words.noun}")
        found = found or self._chosen(options, words)
        sized = {said.size[:5] for said, pieces in self.spoken if pieces == found}
        if {words.size[:5], *sized} >= {"large", "small"} and words.size:
            raise NotUnderstood(f"the figure shows no second {words.noun}")
        if words.colour and len(found) == 1 and not (words.size or words.places or words.each):
            parts = self.drawing.parts_of(self.drawing.region(self._coloured(words.colour)))
            if any(found[0].faces < part.faces for part in parts):
                self.doubt(self.quoted(words))
        is_new = all(found != pieces or not said.size for said, pieces in self.spoken)
        if is_new and len(found) == 1 and options[1:] and found[0].kind != "ring":
            name = sizes.name_of(self.problem, found[0])
            self.problem.assume(f"“{self.quoted(words)}” is taken to be {name}.")
        return found

    def _earlier(self, words: Mention) -> list[Piece]:
        """What the same words meant before, or a choice among several that were spoken of."""
        for said, found in reversed(self.spoken):
            if found[0].kind == "imagined":
                continue
            if words.article == "a":  # a small rectangle is any of those that are alike
                if (
                    said.noun == words.noun
                    and (said.is_alike or said.each)
                    and words.size in ("", said.size)
                ):
                    return found if words.size else []
                continue
            if said.noun != words.noun or words.count not in (0, len(found)):
                continue
            own = (words.size[:5], words.colour, words.places)
            is_several = words.is_plural or bool(words.each)
            if own in (("", "", []), (said.size[:5], said.colour, said.places)):
                if is_several == bool(found[1:]) and (
                    words.each != "one" or not classes(found)[1:]
                ):
                    return found
            elif (
                found[1:]
                and not (words.colour or said.size)
                and (words.places or classes(found)[1:])
            ):
                return choose(found, words, self.whole)
        return []

    def _chosen(self, options: list[Piece], words: Mention) -> list[Piece]:
        is_repeated = words.article == "a" and "each" in self.text and len(classes(options)) == 1
        if not (found := choose(options, words, self.whole)) and is_repeated:
            return options  # at each corner there is a quadrant
        outlined = [piece for piece in options if self.drawing.is_outlined(piece)]
        if not found and len(outlined) < len(options):  # a dashed height makes no shape
            found = choose(outlined, words, self.whole)
        if not found:
            raise Ambiguous(f"it doesn't say which {words.noun} that is")
        is_loose = words.size in ("larger", "smaller") and len(classes(options)) > 3
        is_loose &= found[0].faces != self.whole.faces and not words.count
        is_outer = not (words.size or words.places or words.colour or found[1:]) and options[1:]
        if is_loose or (is_outer and found[0].faces != self.whole.faces):
            self.doubt(self.quoted(words))
        return found


def _union(pieces: list[Piece]) -> frozenset[int]:
    if not all(piece.faces for piece in pieces):
        raise NotUnderstood("the figure doesn't draw all of that shape")
    return frozenset().union(*(piece.faces for piece in pieces))
