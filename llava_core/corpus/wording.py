"""The sentences of generated questions, and of the descriptions of their figures."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from llava_core.corpus.family import Family

UNITS = ("", "", "", "cm", "cm", "cm", "m", "m", "in", "ft", "mm", "yd")
_SPELT = {
    "cm": "centimeters",
    "m": "meters",
    "in": "inches",
    "ft": "feet",
    "mm": "millimetres",
    "yd": "yards",
}
_SHOWN = {"leaning_pyramid": "pyramid", "cut_sphere": "sphere cut by a plane"}
_OPENINGS = (
    "{A} has {having}.",
    "{A} has {having}.",
    "The {noun} shown has {having}.",
    "As shown in the figure, {a} has {having}.",
    "The diagram shows {a} with {having}.",
    "Consider {a} with {having}.",
    "In {a}, {being}.",
    "The figure shows {a}. It is given that {being}.",
    "For the {noun} below, {being}.",
)
_REQUESTS = (
    "Find {goal}.",
    "Find {goal}.",
    "What is {goal}?",
    "What is {goal}?",
    "Calculate {goal}.",
    "Work out {goal}.",
    "Determine {goal}.",
    "Compute {goal}.",
    "Then {goal} is ____.",
)
_PLACES = ("", "", "", " shown", " below", " in the diagram", " pictured")
_CLOSINGS = (
    "Round to the nearest tenth.",
    "Round your answer to the nearest hundredth, if necessary.",
    "Give an exact answer.",
    "Show your work.",
    "The figure is not drawn to scale.",
    "Give your answer to 3 significant figures.",
)


def with_unit(value: str, unit: str, power: int) -> str:
    """A value as a label or an answer has it: `12 cm²`."""
    return f"{value} {unit}{('', '²', '³')[power - 1]}" if unit and power else value


def listed(parts: Sequence[str]) -> str:
    """`a, b and c`."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


class Wording:
    """Words one question. `stated` are the givens that its text holds; the figure has the rest."""

    def __init__(self, family: Family, stated: Mapping[str, str], unit: str, rng: Random) -> None:
        self.family, self.unit, self.rng = family, unit, rng
        self.noun = rng.choice((family.nouns or family.name).split("|"))
        self.is_spelt = bool(unit) and rng.random() < 0.25
        symbols = list(stated)
        if rng.random() < 0.3:
            rng.shuffle(symbols)
        self.givens = [(self._name(s), self._amount(s, stated[s]), s) for s in symbols]

    def question(self, goal: str, answer: str, unknown: str = "") -> str:
        """The whole text. `unknown` is the letter that stands for the goal in the figure."""
        rng = self.rng
        sentences = self._story(goal) if self.family.stories else self._plain(goal)
        if unknown:
            named = [f"the value of {unknown}", unknown, f"the {self._name(goal)} {unknown}"]
            sentences = [*self._setting(), self._request(rng.choice(named))]
        if "π" in answer and rng.random() < 0.2:
            sentences.append(rng.choice(["Leave your answer in terms of π.", "Use 3.14 for π."]))
        elif rng.random() < 0.2:
            sentences.append(rng.choice(_CLOSINGS))
        return " ".join(sentences)

    def _setting(self) -> list[str]:
        told = [self.rng.choice(self.family.stories)] if self.family.stories else []
        if self.givens:
            being = self._being()
            told.append(self.rng.choice([f"{being[0].upper()}{being[1:]}.", f"Suppose {being}."]))
        return told

    def _story(self, goal: str) -> list[str]:
        name = self._name(goal)
        named = self.rng.choice([name, f"the length of {name}"]) if name == goal else f"the {name}"
        return [*self._setting(), self._request(named)]

    def _plain(self, goal: str) -> list[str]:
        rng, name, one = self.rng, self._name(goal), _indefinite(self.noun)
        if not self.givens:
            noun = self.noun if rng.random() < 0.55 else rng.choice(self._vague_nouns())
            subject = f"the {name} of {rng.choice(['the', 'the', 'this'])} {noun}"
            return [
                self._request(rng.choice([subject + rng.choice(_PLACES)] * 6 + [f"the {name}"]))
            ]
        if rng.random() < 0.35:
            tail = rng.choice([f"with {self._having()}", f"if {self._being()}"])
            return [self._request(f"the {name} of {one} {tail}")]
        opening = rng.choice(_OPENINGS).format(
            a=one,
            A=one[0].upper() + one[1:],
            noun=self.noun,
            having=self._having(),
            being=self._being(),
        )
        subject = rng.choice([f"its {name}", f"the {name} of the {self.noun}", f"the {name}"])
        return [opening, self._request(subject)]

    def _vague_nouns(self) -> list[str]:
        """What a question may call a shape that its figure shows."""
        name = self.family.name
        if " on a " in name or name == "house":
            return ["solid", "composite solid", "composite figure"]
        broad = [noun for noun in ("prism", "pyramid") if name.endswith(noun)]
        broad += ["prism"] * (name == "cuboid") + ["triangular prism"] * (
            "triangular prism" in name
        )
        return [*broad, *broad, "figure", "solid" if self.family.is_solid else "shape"]

    def _request(self, goal: str) -> str:
        requests = (
            _REQUESTS if self.givens and not re.search(" (if|with) ", goal) else _REQUESTS[:-1]
        )
        return self.rng.choice(requests).format(goal=goal)

    def _having(self) -> str:
        form = self.rng.choice(["{one} of {amount}", "{one} of {amount}", "{name} {amount}"])
        return listed(
            [form.format(one=_indefinite(n), name=n, amount=amount) for n, amount, _ in self.givens]
        )

    def _being(self) -> str:
        verb = self.rng.choice(["is", "is", "is", "equals"])
        return listed(
            [
                f"{name} = {amount}" if name == symbol else f"the {name} {verb} {amount}"
                for name, amount, symbol in self.givens
            ]
        )

    def _name(self, symbol: str) -> str:
        return self.rng.choice(self.family.quantity(symbol).names)

    def _amount(self, symbol: str, value: str) -> str:
        power = self.family.quantity(symbol).power
        if self.is_spelt and power:
            return f"{value} {('', 'square ', 'cubic ')[power - 1]}{_SPELT[self.unit]}"
        return with_unit(value, self.unit, power)


def description(family: Family, labels: Mapping[str, str]) -> str:
    """What a figure shows, for the image–context set."""
    subject = _SHOWN.get(family.shape, family.shape) if family.stories else family.name
    sentences = [f"The figure shows {_indefinite(subject)}."]
    if family.names:
        sentences.append(f"Its named points are {listed(family.names.split())}.")
    measures = [f"the {family.quantity(s).names[0]} is {text}" for s, text in labels.items()]
    sentences.append(f"By its labels, {listed(measures)}." if labels else "No measure is labelled.")
    return " ".join(sentences)


def _indefinite(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiouL' else 'a'} {noun}"
