"""What "the figure" and "the shaded region" cover."""

from itertools import combinations, pairwise

import shapely

from gold_core.algebra.expressions import Expr
from gold_core.problem.boundaries import as_polygon, boundary, perimeter_of
from gold_core.problem.decomposing import area_of_faces
from gold_core.problem.faces import Face, find_faces
from gold_core.problem.facts import length, write
from gold_core.problem.figure import Figure, Names
from gold_core.problem.pieces import Drawing
from gold_core.problem.polygons import drawn_area
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood

_TONES = {"dark": "black", "light grey": "gray"}
_NEXT_TO = {"red": ("pink", "orange"), "pink": ("red", "purple"), "brown": ("orange", "red")}
_NEXT_TO |= {"teal": ("green", "blue"), "orange": ("red", "yellow"), "purple": ("pink", "blue")}
_GAP = 0.25  # of the figure's size


def measure(problem: Reading, picks: Names, noun: str) -> Expr:
    """The area or perimeter of the region that some adjectives pick: none means the figure."""
    figure = problem.figure
    drawing = Drawing(figure)
    if not (faces := drawing.faces):
        raise NotUnderstood("the figure encloses no region")
    problem.conventions |= {"outline"}
    _check_shading(figure, faces)
    is_guess = bool(picks) and not figure.shades
    if is_guess and picks[0] == "unshaded":
        chosen = []
    elif is_guess:  # among several faces, a guess is wrong too often
        chosen = whole if len(whole := body(problem, faces)) == 1 else []
    else:
        chosen = coloured_faces(figure, faces, picks[0]) if picks else body(problem, faces)
    if not (loops := boundary(figure, chosen)):
        raise NotUnderstood(f"no {' '.join(picks)} region was read in the figure")
    numbers = [faces.index(face) for face in chosen]
    expr = area_of_faces(drawing, numbers) if noun == "area" else perimeter_of(loops)
    if is_guess:
        problem.assume(
            f"No shading was read, so the {picks[0]} {noun} is taken to be {write(expr, figure)}."
        )
    return expr


def main_outlines(problem: Reading) -> list[Names]:
    """The polygons that bound the figure's separate pieces, from left to right."""
    figure = problem.figure.copy()
    figure.circles = {}
    bare = Reading(figure, problem.givens)
    loops = boundary(figure, body(bare, find_faces(figure)))
    outlines = [p for loop in loops if (p := as_polygon(loop)) and drawn_area(figure, p) > 0]
    outlines = [p for p in outlines if problem.figure.at.keys() >= set(p)]
    return sorted(outlines, key=lambda p: min(figure.at[point].real for point in p))


def coloured_polygon(problem: Reading, picks: Names) -> Names:
    """The polygon that `the blue figure` means."""
    figure = problem.figure
    faces = find_faces(figure)
    colour = picks[0] if picks else "shaded"
    loops = boundary(figure, _shaded(figure, faces, colour))
    if len(loops) != 1 or not as_polygon(loops[0]):
        raise NotUnderstood(f"the figure shows no {colour} polygon")
    return as_polygon(loops[0])


def coloured_faces(figure: Figure, faces: list[Face], word: str) -> list[Face]:
    """The faces that are `shaded`, `unshaded`, or of a colour."""
    _check_shading(figure, faces)
    if not figure.shades:
        raise NotUnderstood("no shading was read in the figure")
    return _shaded(figure, faces, word)


def _check_shading(figure: Figure, faces: list[Face]) -> None:
    spots = (shapely.Point(at.real, at.imag) for at, _ in figure.shades)
    closed = [face for face in faces if not _has_a_gap(figure, face)]
    is_enclosed = not figure.is_seen or all(any(f.shape.contains(s) for f in closed) for s in spots)
    if figure.is_shading_doubtful or not is_enclosed:
        raise NotUnderstood("the shading doesn't follow the lines and circles that were read")


def _has_a_gap(figure: Figure, face: Face) -> bool:
    """Whether two strokes end loosely side by side, so that the face is two that ran together."""
    ends = [edge.end for edge, after in pairwise(face.edges) if after == edge.reversed()]
    ends = [end for end in ends if end in figure.unlabelled]
    return any(figure.distance(*pair) < _GAP * figure.extent()[1] for pair in combinations(ends, 2))


def _shaded(figure: Figure, faces: list[Face], word: str) -> list[Face]:
    """A figure of one colour is that colour by any name, as people name a tint differently."""
    colours = {colour.replace("grey", "gray") for _, colour in figure.shades}
    word = _TONES.get(word, word) if colours == {"black", "gray"} else word
    if word not in colours and len(near := colours.intersection(_NEXT_TO.get(word, ()))) == 1:
        (word,) = near
    if word not in (*colours, "shaded", "unshaded") and (len(colours) > 1 or word == "light grey"):
        raise NotUnderstood(f"no {word} region was read in the figure")
    spots = [
        shapely.Point(at.real, at.imag)
        for at, colour in figure.shades
        if word not in colours or colour.replace("grey", "gray") == word
    ]
    filled = [face for face in faces if any(face.shape.contains(spot) for spot in spots)]
    return [face for face in faces if face not in filled] if word == "unshaded" else filled


def body(problem: Reading, faces: list[Face]) -> list[Face]:
    """The faces of the figure itself, without those that only a height outside it closes off."""
    figure = problem.figure
    if figure.shades and (filled := _shaded(figure, faces, "shaded")):
        return filled
    return [face for face in faces if not _is_scaffolding(problem, face, faces)] or faces


def _is_scaffolding(problem: Reading, face: Face, faces: list[Face]) -> bool:
    figure = problem.figure
    shared = {edge.reversed() for other in faces if other is not face for edge in other.edges}
    outer = [edge for edge in face.edges if edge not in shared and not edge.circle]
    dashed = [set(stroke.points) for stroke in figure.strokes if stroke.dashed]
    if dashed:
        seams = [set(edge[:2]) for edge in face.edges if edge in shared and not edge.circle]
        aids = [points for points in dashed if not any(seam <= points for seam in seams)]
        return any(set(edge[:2]) <= points for edge in outer for points in aids)
    triangle = as_polygon(list(face.edges))
    if len(triangle) != 3 or len(outer) != 2 or len(faces) != 2:
        return False
    (foot,) = set(outer[0][:2]) & set(outer[1][:2])
    ends = [point for point in triangle if point != foot]
    if abs(figure.opening(ends[0], foot, ends[1]) - 90) < 4:
        return _has_outside_height(problem, foot, ends)
    return not figure.is_seen and _only_gives_height(problem, foot, ends)


def _has_outside_height(problem: Reading, foot: str, ends: list[str]) -> bool:
    """Whether a square corner is the foot of a height on the extension of a labelled base."""
    figure, labelled = problem.figure, {equation.left for equation in problem.equations}
    bases = [figure.ray(foot, end) for end in ends if len(figure.ray(foot, end)) == 2]
    return any(length(*base) in labelled or length(foot, base[1]) not in labelled for base in bases)


def _only_gives_height(problem: Reading, tip: str, ends: list[str]) -> bool:
    """Whether a right triangle with two labels stands beside another, just to give it a height."""
    figure, labelled = problem.figure, {equation.left for equation in problem.equations}
    for foot, top in (ends, ends[::-1]):
        beyond = figure.ray(tip, foot)[1:]
        if len(beyond) == 1 and abs(figure.opening(tip, foot, top) - 90) < 4:
            wanted = {length(tip, foot), length(tip, top), length(foot, beyond[0])}
            return wanted == {quantity for quantity in labelled if quantity[0] == "length"}
    return False
