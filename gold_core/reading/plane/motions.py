"""Folds, turns, shifts and enlargements: a verb, and what each of its prepositions brings."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from gold_core.algebra.expressions import Equation, Expr, constant, multiply, number
from gold_core.problem.facts import dimension_of, is_angular, length, relation
from gold_core.problem.figure import Names
from gold_core.reading.plane import images
from gold_core.reading.plane.amounts import amounts
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Clause, NotUnderstood, Phrase, Thing

Roles = dict[str, tuple[Phrase, ...]]  # by the link that brings each; what is moved is `""`


def state_motion(problem: Reading, verb: str, clause: Clause) -> None:
    """Give what a motion keeps equal. Its roles may come in any order, each once."""
    roles = {link.word: link.objects for link in clause.links}
    if len(roles) < len(clause.links):
        raise NotUnderstood
    own = roles.pop(verb)
    roles |= {"": clause.subjects or own} | ({"by": own} if clause.subjects and own else {})
    move, allowed = MOTIONS[verb]
    if not roles.keys() <= {"", *allowed}:
        raise NotUnderstood
    move(problem, roles)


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


def _rotate(problem: Reading, roles: Roles) -> None:
    (pivot,) = _one(problem, roles, "about", "point")
    moved = _moved(problem, roles, pivot)
    if any(pivot in pair for pair in moved):
        raise NotUnderstood
    for point, image in moved:
        problem.figure.join(pivot, point)
        problem.figure.join(pivot, image)
        problem.give(Equation(length(pivot, point), length(pivot, image)))
    turns: list[Expr] = [problem.figure.angle(point, pivot, image) for point, image in moved]
    _give_size(problem, "rotation angle", turns, roles.get("by", roles.get("through", ())))


def _translate(problem: Reading, roles: Roles) -> None:
    moved = _moved(problem, roles)
    for pair in moved:
        problem.figure.join(*pair)
    for (a, image_of_a), (b, image_of_b) in zip(moved, moved[1:] + moved[:1], strict=True):
        images.shifted(problem, (a, b), (image_of_a, image_of_b))
    if "along" in roles:
        images.shifted(problem, _one(problem, roles, "along", "segment"), moved[0])
    shifts: list[Expr] = [length(*pair) for pair in moved]
    _give_size(problem, "translation distance", shifts, roles.get("by", ()))


def _enlarge(factor: Expr | None, problem: Reading, roles: Roles) -> None:
    """Every length grows by one factor. What was given before is restated of the new figure."""
    factors = [factor] if factor else amounts(problem, roles.get("by", ()))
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


def _moved(problem: Reading, roles: Roles, pivot: str = "") -> list[Names]:
    """Each vertex that moves, with its image. The polygon and its image are congruent."""
    source, image = (_one(problem, roles, role, "polygon") for role in ("", "giving"))
    if len(source) != len(image):
        raise NotUnderstood
    if all(point in image or f"{point}'" in image for point in source):
        image = tuple(f"{point}'" if f"{point}'" in image else point for point in source)
    elif pivot in source and pivot in image:  # it may stand first in one name alone
        source, image = (tuple(sorted(p, key=lambda name: name != pivot)) for p in (source, image))
    moved: list[Names] = [pair for pair in zip(source, image, strict=True) if pair[0] != pair[1]]
    if len(moved) < 2:
        raise NotUnderstood
    problem.give(relation("congruent", source, image))
    problem.folded += moved
    return moved


def _give_size(problem: Reading, noun: str, sizes: list[Expr], by: tuple[Phrase, ...]) -> None:
    problem.motions = problem.motions | {noun: sizes[0]}
    for pair in pairwise(sizes + amounts(problem, by)):
        problem.give(Equation(*pair))


MOTIONS: dict[str, tuple[Callable[[Reading, Roles], None], tuple[str, ...]]] = {
    "fold": (_fold, ("along", "about", "giving")),
    "rotate": (_rotate, ("about", "by", "through", "giving")),
    "doubled": (partial(_enlarge, number(2)), ()),
    "tripled": (partial(_enlarge, number(3)), ()),
    "halved": (partial(_enlarge, number(0.5)), ()),
    "enlarged": (partial(_enlarge, None), ("by",)),
    "translate": (_translate, ("by", "along", "giving")),
}
