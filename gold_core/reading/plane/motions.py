"""Folds, turns, shifts and enlargements: a verb, and what each of its prepositions brings."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, pairwise

from gold_core.algebra.expressions import Equation, Expr, constant, multiply, number
from gold_core.problem.facts import dimension_of, is_angular, length, relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import images, incidence, symmetry
from gold_core.reading.plane.amounts import amounts
from gold_core.reading.plane.placing import guess
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Clause, NotUnderstood, Phrase, Thing

Roles = dict[str, tuple[Phrase, ...]]  # by the link that brings each; what is moved is `""`


_FIRST_TURN = 0.5 - 0.87j  # by which new images are first placed
_ANY_LINE, _ANY_POINT = (Thing("line"),), (Thing("point"),)  # which leave only a congruence


def state_motion(problem: Reading, verb: str, clause: Clause) -> None:
    """Give what a motion keeps equal. Its roles may come in any order, each once."""
    links = list(clause.links)
    if [link.word for link in links[-2:]] == ["giving"] * 2:  # to △DCE, to form ACED
        refer_all(problem, links.pop().objects)
    roles = {link.word: link.objects for link in links}
    if len(roles) < len(links):
        raise NotUnderstood
    own = roles.pop(verb)
    if not clause.subjects and not any(isinstance(phrase, Thing) for phrase in own):  # it is turned
        clause = clause._replace(subjects=_last_moved(problem))
    if source := _source(roles, own if clause.subjects else ()):
        if "giving" in roles:
            raise NotUnderstood
        roles |= {"": source, "giving": clause.subjects}
        roles |= {"by": own} if own not in ((), source) else {}
    else:
        roles |= {"": clause.subjects or own}
        roles |= {"by": own} if clause.subjects and own else {}
    move, allowed = MOTIONS[verb]
    if not roles.keys() <= {"", *allowed}:
        raise NotUnderstood
    move(problem, roles)
    problem.topic = Clause(roles[""], ())


def _last_moved(problem: Reading) -> tuple[Phrase, ...]:
    """What the last clause brought in, or else the last polygon."""
    if [part.kind for part in dict.fromkeys(problem.mentioned)] == ["segment"]:
        return (Thing(labels=("".join(problem.mentioned[0].names),)),)
    return problem.topic.subjects if len(problem.in_focus) == 1 else (Thing("polygon"),)


def _source(roles: Roles, own: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """What the subject is the image of, if the clause opens with the image."""
    match roles.get("is"):
        case (Thing("image", (), (), owners),):
            del roles["is"]
            return owners
    named = own if any(isinstance(phrase, Thing) for phrase in own) else ()
    return roles.pop("obtained from", ()) or named


def _one(problem: Reading, roles: Roles, role: str, kind: str) -> Names:
    parts = refer_all(problem, roles.get(role, ()))
    if [part.kind.replace("line", "segment") for part in parts] != [kind]:
        raise NotUnderstood
    return parts[0].names


def _fold(problem: Reading, roles: Roles) -> None:
    """With no crease of its own, a fold needs one that another clause names."""
    refer_all(problem, roles[""])
    if axis := next((role for role in ("along", "about") if role in roles), None):
        images.crease(problem, _one(problem, roles, axis, "segment"), None)
    elif not problem.creases and ("giving" in roles or not problem.folded):
        raise NotUnderstood("no crease is named")
    if "giving" in roles:
        images.folded_part(problem, _one(problem, roles, "giving", "polygon"))


def _reflect(count: int, problem: Reading, roles: Roles) -> None:
    """A part and its mirror image. Where `count` parts will do, one may be its own image."""
    if roles.get("about", _ANY_LINE) == _ANY_LINE and "giving" in roles and "along" not in roles:
        _moved(problem, roles)
        return
    axis = _one(problem, roles, "about" if "about" in roles else "along", "segment")
    parts = refer_all(problem, roles[""] + roles.get("giving", ()))
    if len(parts) == count == 1:
        symmetry.of_itself(problem, parts[0], axis)
    elif len(parts) == 2 and parts[0].kind == parts[1].kind:
        symmetry.of_each_other(problem, parts[0].names, parts[1].names, axis)
    else:
        raise NotUnderstood


def _rotate(problem: Reading, roles: Roles) -> None:
    if roles.get("about", _ANY_POINT) == _ANY_POINT:
        _moved(problem, roles)
        return
    (pivot,) = _one(problem, roles, "about", "point")
    moved = _moved(problem, roles, pivot)
    if any(pivot in pair for pair in moved):
        raise NotUnderstood
    for point, image in moved:
        at = problem.figure.at
        guess(problem.figure, image, at[pivot] + (at[point] - at[pivot]) * _FIRST_TURN)
        problem.figure.join(pivot, point)
        problem.figure.join(pivot, image)
        problem.give(Equation(length(pivot, point), length(pivot, image)))
    for pair, other in pairwise(moved) if problem.figure.unplaced else ():
        problem.give(
            relation("same turn", (pair[0], pivot, pair[1]), (other[0], pivot, other[1])), "drawn"
        )
    turns: list[Expr] = [problem.figure.angle(point, pivot, image) for point, image in moved]
    problem.everyday = problem.everyday | {"pivot": Referent("point", (pivot,))}
    _give_size(problem, "rotation angle", turns, roles.get("by", roles.get("through", ())))


def _move_rigidly(problem: Reading, roles: Roles) -> None:
    _moved(problem, roles)


def _translate(problem: Reading, roles: Roles) -> None:
    figure, moved = problem.figure, _moved(problem, roles)
    track = _one(problem, roles, "along", "segment") if "along" in roles else ()
    for point, image in moved:
        if track and point in track and image in figure.unplaced:
            _slide(problem, point, image, track)
        figure.join(point, image)
    for (a, image_of_a), (b, image_of_b) in combinations(moved, 2):
        images.shifted(problem, (a, b), (image_of_a, image_of_b))
        images.shifted(problem, (a, image_of_a), (b, image_of_b))
        if figure.unplaced:
            problem.give(relation("same shift", (a, image_of_a), (b, image_of_b)), "drawn")
    if track:
        images.shifted(problem, track, moved[0])
    shifts: list[Expr] = [length(*pair) for pair in moved]
    _give_size(problem, "translation distance", shifts, roles.get("by", ()))


def _slide(problem: Reading, point: str, image: str, track: Names) -> None:
    """An end of the segment that a translation goes along stays on its line."""
    incidence.put_on(problem, image, Referent("extension" if point == track[1] else "line", track))


def _enlarge(factor: Expr | None, problem: Reading, roles: Roles) -> None:
    """Every length grows by one factor. What was given before is restated of the new figure."""
    factors = [factor] if factor else amounts(problem, roles.get("by", ()))
    if roles.keys() & {"giving", "about"}:
        _give_enlargement(problem, roles, factors)
        return
    if roles[""] != (Thing("every length"),):
        wholes = [set(part.names) for part in refer_all(problem, roles[""])]
        if factor or wholes != [problem.figure.at.keys()]:
            raise NotUnderstood
    if problem.has_asked or len(factors) != 1 or not (constant(factors[0]) or 0) > 0:
        raise NotUnderstood

    for n, given in enumerate(problem.givens):
        if not isinstance(given.fact, Equation) or is_angular(*given.fact):
            continue
        left, right = given.fact
        power = dimension_of(left)
        if power and constant(right) is not None:
            problem.givens[n] = given._replace(
                fact=Equation(left, multiply(*factors * power, right))
            )
        elif power is None or power != dimension_of(right):
            raise NotUnderstood
    problem.is_enlarged = True


def _give_enlargement(problem: Reading, roles: Roles, factors: list[Expr]) -> None:
    """The image comes first, so that `the scale factor` is from the polygon to it."""
    if [part.kind for part in refer_all(problem, roles[""])] == ["segment"] and len(factors) == 1:
        source, image = (_one(problem, roles, role, "segment") for role in ("", "giving"))
        problem.give(Equation(length(*image), multiply(factors[0], length(*source))))
        return
    source, image = (_one(problem, roles, role, "polygon") for role in ("", "giving"))
    if len(source) != len(image) or factors[1:]:
        raise NotUnderstood
    problem.give(relation("similar", image, source))
    problem.everyday = problem.everyday | {"image": Referent("polygon", image)}
    if "about" in roles:
        images.dilation_center(problem, _one(problem, roles, "about", "point"), None)
    for factor in factors:
        problem.give(Equation(length(*image[:2]), multiply(factor, length(*source[:2]))))


def _moved(problem: Reading, roles: Roles, pivot: str = "") -> list[Names]:
    """Each point that moves, with its image. A segment or a polygon is congruent to its image."""
    parts = refer_all(problem, roles[""] + roles.get("giving", ()))
    kinds = {part.kind for part in parts}
    if len(parts) != 2 or kinds not in ({"point"}, {"segment"}, {"polygon"}):
        raise NotUnderstood
    source, image = (part.names for part in parts)
    if len(source) != len(image):
        raise NotUnderstood
    if all(point in image or f"{point}'" in image for point in source):
        image = tuple(f"{point}'" if f"{point}'" in image else point for point in source)
    elif pivot in source and pivot in image:  # it may stand first in one name alone
        source, image = (tuple(sorted(p, key=lambda name: name != pivot)) for p in (source, image))
    moved: list[Names] = [pair for pair in zip(source, image, strict=True) if pair[0] != pair[1]]
    if len(moved) < max(1, len(source) - 1):
        raise NotUnderstood
    if len(source) > 2:
        problem.give(relation("congruent", source, image))
    elif len(source) == 2:
        problem.give(Equation(length(*source), length(*image)))
    problem.everyday = problem.everyday | {"image": parts[1]}
    problem.folded += moved
    return moved


def _give_size(problem: Reading, noun: str, sizes: list[Expr], by: tuple[Phrase, ...]) -> None:
    problem.motions = problem.motions | {noun: sizes[0]}
    for pair in pairwise(sizes + amounts(problem, by)):
        problem.give(Equation(*pair))


MOTIONS: dict[str, tuple[Callable[[Reading, Roles], None], tuple[str, ...]]] = {
    "fold": (_fold, ("along", "about", "giving")),
    "rotate": (_rotate, ("about", "by", "through", "giving")),
    "reflect": (partial(_reflect, 2), ("along", "about", "giving")),
    "symmetric": (partial(_reflect, 1), ("about", "giving")),
    "doubled": (partial(_enlarge, number(2)), ()),
    "tripled": (partial(_enlarge, number(3)), ()),
    "halved": (partial(_enlarge, number(0.5)), ()),
    "enlarged": (partial(_enlarge, None), ("by", "giving", "about")),
    "moved": (_move_rigidly, ("giving",)),
    "translate": (_translate, ("by", "along", "giving")),
}
