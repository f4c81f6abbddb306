"""What labels say: names, and measures written as numbers, roots, fractions or algebra."""

from dataclasses import dataclass
from math import gcd, pi, sqrt
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

UNITS = ("cm", "cm", "m", "in.", "in", "ft", "mm", "yd", "km", "mi", "units")
GREEK = "αβγθφ"
SUBSCRIPTS = "₁₂₃₄₅₆₇₈₉"
ALPHABET = " '()+-./=°²³π√" + digits + ascii_uppercase + ascii_lowercase + GREEK + SUBSCRIPTS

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

    @classmethod
    def random(cls, rng: Random) -> "Wording":
        letters = rng.choice(["x", "x", "x", "xy", "xy", "xyz", "ab", _any_letters(rng)])
        return cls(
            rng,
            variables={letter: rng.randint(2, 14) for letter in letters},
            unit=f" {rng.choice(UNITS)}" if rng.random() < 0.22 else "",
            algebra=rng.choice([0, 0, 0.2, 0.5, 0.9]),
        )

    def length(self, value: float) -> str:
        if self.rng.random() >= self.algebra:
            return self._number(value) + self.unit
        text = self._expression(max(round(value), 1))
        return _bracketed(text) + self.unit if self.unit else text

    def degrees(self, value: float) -> str:
        rng = self.rng
        if rng.random() >= self.algebra:
            return f"{round(value, 1):g}°" if rng.random() < 0.1 else f"{value:.0f}°"
        text = self._expression(max(round(value), 1))
        return rng.choices([f"{_bracketed(text)}°", f"{text}°", text], [16, 1, 3])[0]

    def area(self, value: float) -> str:
        number = f"{value:.{self.rng.choice([0, 0, 1])}f}"
        name = self.rng.choice(["A", "A", "A", "Area"])
        return f"{name}={number}{self.unit.rstrip('.') or ' units'}²"

    def _number(self, value: float) -> str:
        rng = self.rng
        form = rng.choices(["whole", "decimal", "root", "fraction", "pi"], [66, 20, 8, 5, 1])[0]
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


def random_caption(rng: Random) -> str:
    """Text that strays into a figure's picture and is tied to nothing in it."""
    if rng.random() < 0.3:
        name = rng.choice(["".join(point_names(rng, 6)[4:])] * 3 + ["Perimeter", "r"])
        return f"{name}={Wording.random(rng).length(rng.uniform(2, 40))}"
    number = rng.randint(1, 40)
    phrases = ["Not to scale", "Find the value of x.", "Diagram not drawn accurately", "Answer"]
    phrases += [f"{word} {number}" for word in ("Figure", "Fig.", "Exercise", "Question")]
    return rng.choice([f"{number}.", f"({rng.choice('abcd123')})", rng.choice(phrases)])


def random_label(rng: Random) -> str:
    """Any text that a figure may print, about as often as figures print it."""
    wording = Wording.random(rng)
    length = rng.uniform(1, rng.choice([10, 10, 25, 25, 25, 40, 60, 120, 1200]))
    angle = rng.uniform(5, rng.choice([90, 180, 180, 350]))
    capital, letter = rng.choice(ascii_uppercase), rng.choice(rng.choice(["xyz", ascii_lowercase]))
    digit = rng.choice(SUBSCRIPTS[: rng.choice([2, 4, 9])])
    weights = {
        capital: 22,
        capital + rng.choice(["'", "'", "'", "''", digit, digit]): 3,
        letter + rng.choice(["", "", "", "°", "°", wording.unit]): 11,
        rng.choice("lllabdhrxS") + digit: 1,
        rng.choice(GREEK): 1.5,
        f"{rng.randint(1, 16)}": 5,
        f"{letter}={wording.length(length)}": 0.7,
        random_caption(rng): 1.2,
        wording.area(length * angle / 20): 1.5,
        wording.length(length): 32,
        wording.degrees(angle): 24,
    }
    return rng.choices(list(weights), list(weights.values()))[0]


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
