"""Which of the shapes that look the part a phrase means, by their number, size and place."""

import math
from collections.abc import Iterator

from gold_core.problem.pieces import Piece
from gold_core.reading.composite.syntax import Mention

_ALIKE = 0.12  # by which share the areas of shapes that are drawn alike may differ
_WAYS = {"left": -1, "right": 1, "top": -1j, "bottom": 1j}
_ASIDE = 0.08  # of the figure's size: the least gap between two places


def choose(pieces: list[Piece], words: Mention, whole: Piece) -> list[Piece]:
    """The pieces that some words single out, from those given largest first; none if in doubt."""
    if words.places:
        pieces = _placed(pieces, words, whole)
    if words.count > 1:
        return _counted(pieces, words)
    if words.size:
        pieces = _sized(pieces, words)
    if words.is_alike:
        alike = [group for group in classes(tiles(pieces)) if group[1:]]
        return alike[0] if len(alike) == 1 else []
    if words.is_plural or words.each:
        return _several(pieces, words)
    outermost = _outermost(pieces)
    return outermost if len(outermost) == 1 else []


def classes(pieces: list[Piece]) -> list[list[Piece]]:
    """The pieces in groups that are drawn alike, the largest first."""
    groups: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: -piece.area):
        if group := next((group for group in groups if _are_alike(group[0], piece)), None):
            group.append(piece)
        else:
            groups.append([piece])
    return groups


def tiles(pieces: list[Piece]) -> list[Piece]:
    """The pieces that hold no other."""
    return [p for p in pieces if not any(q is not p and _is_part(q, p) for q in pieces)]


def _outermost(pieces: list[Piece]) -> list[Piece]:
    return [p for p in pieces if not any(q is not p and _is_part(p, q) for q in pieces)]


def _is_part(part: Piece, whole: Piece) -> bool:
    if part.faces and whole.faces:
        return part.faces < whole.faces
    return part.area < whole.area and whole.holds(part)


def _are_alike(one: Piece, other: Piece) -> bool:
    return math.isclose(one.area, other.area, rel_tol=_ALIKE) and math.isclose(
        one.shape.length, other.shape.length, rel_tol=_ALIKE / 2
    )


def _several(pieces: list[Piece], words: Mention) -> list[Piece]:
    """`The squares` are those that are not just made of others. `One of` them must be like all."""
    smallest = tiles(pieces)
    if words.each == "one" or len(pieces) == len(smallest):
        return smallest if words.each != "one" or len(classes(smallest)) == 1 else []
    return [p for p in pieces if not _is_made_of(p, smallest)]


def _is_made_of(piece: Piece, others: list[Piece]) -> bool:
    parts = [other.faces for other in others if _is_part(other, piece)]
    return bool(parts) and frozenset().union(*parts) == piece.faces


def _counted(pieces: list[Piece], words: Mention) -> list[Piece]:
    """The first way of taking as many as are said that leaves no choice."""
    for options in _groupings(pieces, words):
        fitting = [group for group in options if len(group) == words.count]
        if words.is_alike:
            fitting = [group for group in fitting if len(classes(group)) == 1]
        if len(fitting) == 1:
            return fitting[0]
    return []


def _groupings(pieces: list[Piece], words: Mention) -> Iterator[list[list[Piece]]]:
    if words.size:
        yield [_sized(pieces, words)]
        if not words.size.startswith("small"):
            return
    smallest = tiles(pieces)
    yield from ([pieces], [smallest], [[p for p in pieces if len(p.faces) == 1]])
    yield [[p for p in pieces if not _is_made_of(p, smallest)]]
    yield from (classes(smallest), classes(pieces), [_outermost(pieces)])
    if len(_outermost(pieces)) == 1:
        yield from ([pieces[1:]], [_outermost(pieces[1:])])


def _sized(pieces: list[Piece], words: Mention) -> list[Piece]:
    groups = classes(pieces)
    if words.size == "medium":
        return groups[1] if len(groups) == 3 else []
    if words.size not in ("larger", "largest", "smaller", "smallest") or not groups:
        return []
    first, *others = groups if words.size.startswith("large") else groups[::-1]
    is_close = others and math.isclose(first[0].area, others[0][0].area, rel_tol=_ALIKE)
    return [] if is_close else first


def _placed(pieces: list[Piece], words: Mention, whole: Piece) -> list[Piece]:
    middle, size = _middle(whole), math.sqrt(whole.area)
    if words.places == ["middle"]:
        central = [p for p in pieces if abs(_middle(p) - middle) < _ASIDE * size]
        if len(central) == len(pieces) == 3:  # one inside another
            return central[1:2]
        return tiles(central) or (pieces[1:2] if len(classes(pieces)) == len(pieces) == 3 else [])
    way = sum(_WAYS.get(place, 0) for place in words.places)
    if not way or not pieces[1:]:
        return pieces if way else []
    reach = {n: ((_middle(p) - middle) / way).real for n, p in enumerate(pieces)}
    return [pieces[n] for n in reach if reach[n] > max(reach.values()) - _ASIDE * size]


def _middle(piece: Piece) -> complex:
    left, top, right, bottom = piece.shape.bounds
    return complex(left + right, top + bottom) / 2
