"""What labels say: names, and measures written as numbers, roots, fractions or algebra."""

from dataclasses import dataclass, replace
from math import gcd, pi, sqrt
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

UNITS = ("cm", "cm", "m", "in.", "in", "ft", "mm", "yd", "km", "mi", "units")
GREEK = "αβγθφ"
SUBSCRIPTS = "₁₂₃₄₅₆₇₈₉"
CIRCLED = "①②③④"
ALPHABET = " %'()+,-./:=?°²³π√∠" + digits + ascii_uppercase + ascii_lowercase
ALPHABET += GREEK + SUBSCRIPTS + CIRCLED

_ANY_UNITS = {" cm": 46, " m": 20, " dm": 4, " mm": 5, " km": 3, " ft": 5, " in": 3, " in.": 2}
_ANY_UNITS |= {" yd": 1, " mi": 1, "'": 2, "''": 2, " feet": 1, " inches": 1, " units": 1}
_ANY_UNITS |= dict.fromkeys([" meters", " metres", " miles", " yards"], 1)

# How often algebra takes each form: 3x+5, 12-x, 2(x+1), 1.5x, (2/3)x, (x+1)/2, x²-4, 2x+y.
_EXPRESSIONS = {"linear": 50, "less": 3, "product": 2, "decimal": 2}
_EXPRESSIONS |= {"part": 6, "quotient": 2, "square": 2, "two": 7}


@dataclass
class Wording:
    """One figure's way of writing measures. Its algebra is true for one value of each variable."""

    rng: Random
    variables: dict[str, int]
    unit: str
    algebra: float
    plain: bool = False  # whole numbers and decimals alone
    comma: str = ""  # "decimal" or "thousands", if it writes commas for one of those

    @classmethod
    def random(cls, rng: Random) -> "Wording":
        letters = rng.choice(["x", "x", "x", "xy", "xy", "xyz", "ab", _any_letters(rng)])
        return cls(
            rng,
            variables={letter: rng.randint(2, 14) for letter in letters},
            unit=f" {rng.choice(UNITS)}" if rng.random() < 0.22 else "",
            algebra=rng.choice([0, 0, 0.2, 0.5, 0.9]),
        )

    @classmethod
    def liberal(cls, rng: Random, tight: bool) -> "Wording":
        """As books at large write, with more units. `tight` leaves no gap before one."""
        unit = rng.choices(list(_ANY_UNITS), list(_ANY_UNITS.values()))[0]
        algebra = rng.choice([0] * 9 + [0.3, 0.9])
        return replace(
            cls.random(rng),
            unit=("m" if tight and unit == " m" else unit)
            if rng.random() < (0.3 if algebra else 0.66)
            else "",
            algebra=algebra,
            plain=rng.random() < 0.75,
            comma=rng.choices(["", "decimal", "thousands"], [12, 1, 12])[0],
        )

    @property
    def spelt_unit(self) -> str:
        """The unit as it follows a letter or a bracket."""
        return {"m": " m", "'": " ft", "''": " in"}.get(self.unit, self.unit)

    def length(self, value: float) -> str:
        if self.rng.random() >= self.algebra:
            return self._punctuated(self._number(value)) + self.unit
        text = self._expression(max(round(value), 1))
        return _bracketed(text) + self.spelt_unit if self.unit else text

    def degrees(self, value: float) -> str:
        rng = self.rng
        if rng.random() >= self.algebra:
            return f"{round(value, 1):g}°" if rng.random() < 0.1 else f"{value:.0f}°"
        text = self._expression(max(round(value), 1))
        return rng.choices([f"{_bracketed(text)}°", f"{text}°", text], [16, 1, 3])[0]

    def area(self, value: float) -> str:
        number = f"{value:.{self.rng.choice([0, 0, 1])}f}"
        name = self.rng.choice(["A", "A", "A", "Area"])
        return f"{name}={number}{self.spelt_unit.rstrip('.') or ' units'}²"

    def bare_area(self, value: float) -> str:
        unit = self.unit.rstrip(".") if 0 < len(self.unit.strip(" .'")) < 3 else ""
        return f"{max(round(value), 1)}{unit}{'²' * bool(unit)}"

    def _punctuated(self, number: str) -> str:
        if self.comma == "decimal":
            return number.replace(".", ",")
        return f"{int(number):,}" if self.comma and number.isdecimal() else number

    def _number(self, value: float) -> str:
        rng = self.rng
        form = rng.choices(["whole", "decimal", "root", "fraction", "pi"], [66, 20, 8, 5, 1])[0]
        if self.plain and form != "decimal":
            form = "whole"
        if form == "root":
            radicand = rng.choice([2, 2, 3, 3, 3, 5, 6, 7, 10, 13, rng.choice([11, 17, 29, 41])])
            half = "/2" if rng.random() < 0.08 else ""
            factor = value / sqrt(radicand) * (2 if half else 1)
            return _times(round(factor), f"√{radicand}") + half
        if form == "fraction":
            return _fraction(value, rng.choice([2, 2, 3, 4, 5, 8]), mixed=rng.random() < 0.7)
        if form == "pi":
            return _times(round(value / pi), "π")
        places = rng.choice([1, 1, 1, 2]) if form == "decimal" or value < 2 else 0
        return f"{round(value, places):g}"

    def _expression(self, value: int) -> str:
        rng = self.rng
        letter, known = rng.choice(list(self.variables.items()))
        form = rng.choices(list(_EXPRESSIONS), list(_EXPRESSIONS.values()))[0]
        if form == "less":
            factor = rng.choice([1, 1, 2, 3, 4, 5])
            return f"{value + factor * known}-{_times(factor, letter)}"
        if form == "product" and (divisors := [n for n in range(2, 10) if value % n == 0]):
            factor = rng.choice(divisors)
            return _times(factor, _bracketed(_plus(letter, value // factor - known, rng)))
        if form == "decimal" and known % 2 == 0:
            halves = rng.choice([1, 3, 5, 7, 9])
            return _plus(f"{halves / 2}{letter}", value - halves * known // 2, rng)
        if form == "part" and (divisors := [n for n in range(2, 8) if known % n == 0]):
            below = rng.choice(divisors)
            above = rng.choice([n for n in range(1, 6) if gcd(n, below) == 1])
            return _plus(f"({above}/{below}){letter}", value - above * known // below, rng)
        if form == "quotient":
            below = rng.randint(2, 5)
            return f"{_bracketed(_plus(letter, value * below - known, rng))}/{below}"
        if form == "square":
            return _plus(f"{letter}²", value - known**2, rng)
        most = rng.choice([rng.randint(1, 9), rng.randint(2, 9), rng.randint(2, 20)])
        factor = min(max(round(value / known * rng.uniform(0.8, 1.5)), 1), most)
        other, second = rng.choice(list(self.variables.items()))
        rest = value - factor * known
        if form == "two" and other != letter:
            terms = [(a, (value - a * known) // second) for a in range(1, 20)]
            if exact := [
                (a, b) for a, b in terms if a * known + b * second == value and 0 < abs(b) < 20
            ]:
                a, b = rng.choice(exact)
                return f"{_times(a, letter)}{'+' if b > 0 else '-'}{_times(abs(b), other)}"
        return _plus(_times(factor, letter), rest, rng)


def point_names(rng: Random, count: int) -> list[str]:
    """Different names for so many points: a run of the alphabet, or any letters."""
    start = rng.choice([0, 0, 0, rng.randrange(26), rng.randrange(26)])
    letters = list(ascii_uppercase[start:] + ascii_uppercase[:start])
    if rng.random() < 0.15:
        rng.shuffle(letters)
    if rng.random() < 0.07:
        suffix = rng.choice(["'", "'", "'", "₁", "₂"])
        letters = letters[: (count + 1) // 2]
        letters += [letter + suffix for letter in letters]
    return letters[:count]


def line_letters(rng: Random) -> list[str]:
    """Names for the lines of one figure, in order of use."""
    numbered = [f"l{digit}" for digit in SUBSCRIPTS]
    return list(rng.choice(["lmnpqt", "abcdef", "mntlkj", "pqrstu", "jklmnp", numbered]))


def _any_letters(rng: Random) -> list[str]:
    return rng.sample("abcdfghkmnpqrstuvwxyz", rng.randint(1, 3))


def _times(factor: int, term: str) -> str:
    return f"{factor}{term}" if factor > 1 else term


def _plus(term: str, constant: int, rng: Random) -> str:
    if constant > 0 and rng.random() < 0.08:
        return f"{constant}+{term}"
    return f"{term}{constant:+d}" if constant else term


def _bracketed(expression: str) -> str:
    return expression if expression.isalnum() else f"({expression})"


def _fraction(value: float, below: int, mixed: bool) -> str:
    above = max(round(value * below), 1)
    common = gcd(above, below)
    above, below = above // common, below // common
    if below == 1:
        return str(above)
    whole, rest = divmod(above, below)
    return f"{whole} {rest}/{below}" if mixed and whole else f"{above}/{below}"
