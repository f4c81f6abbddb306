"""The faces, edges and vertices of a prism, a pyramid or any polyhedron, counted."""

from gold_core.algebra.expressions import Expr, add, multiply, number
from gold_core.reading.things.events import has, only, taken
from gold_core.reading.things.runs import first_run, runs
from gold_core.reading.things.scenes.telling import asked_part, conclude
from gold_core.reading.things.stage import Stage
from gold_core.reading.things.word import Word

_COUNTED = {"faces": "faces", "edges": "edges", "vertices": "vertices", "corner": "vertices"}
_NOUN = "|".join(f"'{noun}" for noun in _COUNTED)
# For a base with n sides: the multiple of n, and how many more.
_ON_A_BASE = {
    "prism": {"faces": (1, 2), "edges": (3, 0)},
    "pyramid": {"faces": (1, 1), "edges": (2, 0)},
}
_SIDES = {"triangle": 3, "square": 4, "rectangle": 4, "cube": 4, "cuboid": 4, "tetrahedron": 3}
_TELLING: tuple[str, ...] = (
    "'polyhedron",
    "'euler",
    "'rule",
    "'formula",
    "'theorem",
    "'solid",
    "measure:number",
)
_TELLING += ("shape", "shaped", "sort:regular", "sort:right", "sort:any", "stop", "comma")


def counted_parts(stage: Stage) -> bool:
    """Take a question that only counts the parts of a solid."""
    goal = asked_part(stage)
    asked = first_run(goal, f"many:many {_NOUN}", f"measure:number of {_NOUN}")
    given = [(run[0][0], run[1][0]) for run in runs(stage.words, f"amount {_NOUN}")]
    said = [*asked, *(word for pair in given for word in pair)]
    if not asked or not only([word for word in stage.words if word not in said], *_TELLING):
        return False
    shapes = [word.value for word in stage.find("shape", "shaped")]
    kind = {"cube": "prism", "cuboid": "prism", "tetrahedron": "pyramid"}.get(
        *shapes[-1:] * 2 or ("", "")
    )
    if (
        shapes
        and kind not in _ON_A_BASE
        or len(set(shapes)) > 2
        or not all(c.is_count for c, _ in given)
    ):
        return False
    solid = stage.enter(kind or "polyhedron", "polyhedron")
    parts = {name: stage.named(solid, f"number of {name}") for name in _COUNTED.values()}
    for count, noun in given:
        stage.state(parts[_name(noun)], taken(stage, count), count.at)
    if kind:
        _stand_on_a_base(stage, parts, kind, shapes[0])
    elif not has(stage.words, "'polyhedron", "'solid"):
        return False
    return conclude(stage, parts[_name(asked[-1])], "count")


def _name(noun: Word) -> str:
    return _COUNTED[noun.text.lower()]


def _stand_on_a_base(stage: Stage, parts: dict[str, Expr], kind: str, base: str) -> None:
    count = int(base) if base.isdigit() else _SIDES.get(base)
    sides = (
        number(count) if count else stage.named(stage.enter("base", "polygon"), "number of sides")
    )
    for name in ("faces", "edges"):
        times, more = _ON_A_BASE[kind][name]
        value = add(sides, more) if more else multiply(times, sides)
        stage.link(parts[name], value, f"The {name} of a {kind} are counted from its base")
