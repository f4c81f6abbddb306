"""Reading back the sentences in which a problem about things is shown as understood."""

import ast
import re

from gold_core.algebra.expressions import (
    PI,
    Equation,
    Expr,
    Operation,
    apply,
    degrees,
    number,
    quantities,
    variable,
)
from gold_core.problem.facts import Given
from gold_core.problem.record import Goal, Problem
from gold_core.problem.shapes import SHAPES
from gold_core.problem.tallies import tallies_of, tally
from gold_core.problem.things import Part, Thing, attribute
from gold_core.problem.wording import (
    CURRENCIES,
    POWERS,
    SHAPE_WORDS,
    full_name,
    goal_name,
    kind_of,
    sentences,
    unit_of,
)
from gold_core.reading.things.sizes import unit_dimension
from gold_core.text.question import Passage
from gold_core.text.units import METRES, UNITS, length_unit

_SHAPE_OF = {SHAPE_WORDS.get(name, name): name for name in SHAPES}
_THING = re.compile(
    rf"The ([\w ']+?) is an? ({'|'.join(sorted(_SHAPE_OF, key=len, reverse=True))})"
    r"(?: of the (.+))?"
)
_GOAL = re.compile(r"Find (?:the (?P<label>[a-z ]+), )?(?P<value>.+?)(?:, in (?P<unit>\S+))?")
_TOKEN = re.compile(r"(?P<name>@\d+)|(?P<number>\d+(?:\.\d+)?(?:e[-+]?\d+)?)°?|[a-zα-ω]+|\S")
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_FUNCTIONS = {"max": 8, "min": 8, "floor": 1, "ceil": 1, "sqrt": 1}  # and their most operands
_FUNCTIONS |= {"sin": 1, "cos": 1, "tan": 1}
_LONGEST = 600  # characters of a sentence


def restated(passage: Passage) -> Problem | None:
    """The problem, if every sentence is one that `wording` prints."""
    lines = [" ".join(words.split()).strip(", ") for words in re.split(r"\.(?!\d)", passage.text)]
    lines = [sentence for sentence in lines if sentence]
    named = [match for sentence in lines if (match := _THING.fullmatch(sentence))]
    if not named or max(map(len, lines)) > _LONGEST:
        return None
    things = {match[1]: Thing(match[1], _SHAPE_OF[match[2]], _parts(match[3])) for match in named}
    reader = _Reader(things, passage.instructions.unit)
    try:
        for sentence in lines:
            if not _THING.fullmatch(sentence):
                reader.read(sentence)
    except (SyntaxError, ValueError, KeyError, RecursionError):
        return None
    is_whole = all(
        bool(thing.parts) == (thing.shape == "compound")
        and all(part.thing in things and _is_solid(things[part.thing]) for part in thing.parts)
        for thing in things.values()
    )
    if not reader.goals or not is_whole or len(reader.units) > 1:
        return None
    unit, listed = next(iter(reader.units), None), tuple(things.values())
    return Problem(
        text=passage.typed,
        things=listed,
        givens=tuple(Given(fact, "question") for fact in reader.facts),
        goals=tuple(reader.goals),
        instructions=passage.instructions,
        sentences=sentences(listed, reader.facts, unit),
        unit=unit,
    )


def _is_solid(thing: Thing) -> bool:
    return SHAPES[thing.shape].dimension == 3 and thing.shape not in ("compound", "lump")


def _sign(unit: str) -> str:
    money = (sign for sign, word in CURRENCIES.items() if word == unit)
    return next(money, unit.replace("^2", "²").replace("^3", "³"))


def _parts(words: str | None) -> tuple[Part, ...]:
    pieces = re.split(r" (with|less) the ", words) if words else []
    return tuple(
        Part(name, joint == "less")
        for name, joint in zip(pieces[::2], ["", *pieces[1::2]], strict=False)
    )


class _Reader:
    def __init__(self, things: dict[str, Thing], unit: str | None) -> None:
        self._things, self._unit = things, unit
        self._names = {
            f"{name} of the {thing.name}": attribute(thing.name, name)
            for thing in things.values()
            for name in SHAPES[thing.shape].attributes
        } | {name: variable(name) for name in ("scale factor", "change in length")}
        counts = (tally(t.name, n) for t in things.values() for n in tallies_of(t))
        self._names |= {full_name(count): count for count in counts}
        longest_first = sorted(self._names, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, longest_first)))
        self.facts: list[Equation] = []
        self.goals: list[Goal] = []
        self.units: set[str] = set()

    def read(self, sentence: str) -> None:
        if goal := _GOAL.fullmatch(sentence):
            self._ask(goal)
        elif (unit := sentence.removeprefix("The unit of length is the ")) in METRES:
            self.units.add(unit)
        elif sentence.endswith((" is obtuse", " is acute")):
            angle = self._expression(sentence.rpartition(" is ")[0])
            bound = "max" if sentence.endswith("obtuse") else "min"
            self.facts.append(Equation(angle, apply(bound, angle, degrees(90))))
        else:
            left, right = sentence.split(" = ")
            value, _, unit = right.rpartition(" ")
            unit = _sign(unit)
            subject = self._expression(left)
            if base := length_unit(unit) if unit in UNITS else None:
                if unit != unit_of(
                    kind_of(quantities(subject)[0], self._things) if quantities(subject) else "",
                    base,
                ):
                    raise ValueError(unit)
                self.units.add(base)
            self.facts.append(Equation(subject, self._expression(value if base else right)))

    def _ask(self, goal: re.Match[str]) -> None:
        value, unit = self._expression(goal["value"]), _sign(goal["unit"] or "") or self._unit
        kinds = {kind_of(quantity, self._things) for quantity in quantities(value)}
        divisors = value.operands[1:] if isinstance(value, Operation) and value[0] == "/" else ()
        is_ratio = unit == "%" or bool(quantities(*divisors))
        kind = (
            "rate"
            if goal["label"]
            else unit_dimension(unit)
            or (kinds.pop() if len(kinds) == 1 and not is_ratio else "share")
        )
        if (
            not quantities(value)
            or kind in POWERS
            and kinds
            and value[0] == "attribute"
            and kind not in kinds
        ):
            raise ValueError(goal[0])
        self.goals.append(Goal(goal_name(value, goal["label"], unit), value, unit=unit, kind=kind))

    def _expression(self, text: str) -> Expr:
        """The words are spelt as Python's arithmetic, to be parsed and never run."""
        names = list(self._names)
        text = self._pattern.sub(lambda match: f"@{names.index(match[0])} ", text)
        text = re.sub(r"√([\d.]+)", r"√(\1)", text)
        text = text.replace("°", "")
        spelt_out, is_after_value = [], False
        for token in _TOKEN.finditer(text):
            word = token["number"] or token[0].replace("@", "_").replace("√", "sqrt")
            opens = word[0].isalnum() or word[0] in "(_"
            spelt_out += ["*"] * (is_after_value and opens) + [word.replace("^", "**")]
            is_after_value = (opens and word != "(" or word == ")") and word not in _FUNCTIONS
        return self._node(ast.parse(" ".join(spelt_out), mode="eval").body, names)

    def _node(self, node: ast.expr, names: list[str]) -> Expr:
        match node:
            case ast.Constant(value=int() | float() as value) if value < 1e15:
                return number(value)._replace(value=float(value))
            case ast.Name(id=word) if word[0] == "_":
                return self._names[names[int(word[1:]) % len(names)]]
            case ast.Name(id=letter) if len(letter) == 1:
                return PI if letter == "π" else variable(letter)
            case ast.Call(func=ast.Name(id=name), args=parts) if 0 < len(parts) <= _FUNCTIONS[name]:
                return Operation(name, tuple(self._node(part, names) for part in parts))
            case ast.BinOp(left=left, op=sign, right=right):
                return Operation(
                    _OPERATORS[type(sign)], (self._node(left, names), self._node(right, names))
                )
        raise ValueError(ast.unparse(node))
